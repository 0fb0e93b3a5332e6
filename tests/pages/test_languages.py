"""Catalogues are whole, and nothing that is saved depends on one."""

import ast
import random
from collections import Counter
from contextlib import contextmanager

import pytest

from madeup import as_language, made_up_catalogue
from parlour import language
from parlour.eightball import reader
from parlour.lab.challenges import CHALLENGES
from parlour.lab.judging import judge
from parlour.oddball import coach
from parlour.storage.lists import starter
from parlour.web.pages.eightball.state import EightBall
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.pages.mark import words
from parlour.web.pages.oddball.state import OddBall
from pupils import PlainMarker, do_balance, do_task
from tabs import Disk, Tab
from tools import ROOT, languages

TEMPLATE = languages.extract()
CATALOGUES = {
    path.stem: languages.read(path) for path in sorted((ROOT / languages.LOCALES).glob("*.po"))
}


@contextmanager
def speaking(catalogue):
    language.speak(as_language(catalogue))
    try:
        yield
    finally:
        language.speak(language.Language())


@pytest.mark.parametrize("code", CATALOGUES)
def test_no_message_is_missing_stale_or_malformed(code):
    assert list(languages.faults(CATALOGUES[code], TEMPLATE)) == [], "python3 run.py languages"


def test_each_kind_of_fault_is_noticed():
    catalogue = made_up_catalogue()
    catalogue.delete("Hand in")
    catalogue.add("Gone", "Gone")
    catalogue.get("Start").flags.add("fuzzy")
    catalogue.get("Hello, {name}.").string = "Hello, {nombre}."
    catalogue.get("Par <b>2</b>").string = "Par 2"
    kinds = [fault.partition(":")[0] for fault in languages.faults(catalogue, TEMPLATE)]
    assert sorted(kinds) == [
        "has other <tags> than the English",
        "has other {places} than the English",
        "missing",
        "no longer used",
        "stale (fuzzy)",
    ]


def test_every_marked_message_is_extracted_and_none_is_an_f_string():
    for path in (ROOT / "py" / "parlour").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "N_", "ngettext"):
                message = node.args[0]
                assert not isinstance(message, ast.JoinedStr | ast.BinOp), path
                assert not isinstance(message, ast.Constant) or message.value in TEMPLATE, (
                    message.value
                )


@pytest.mark.parametrize("code", CATALOGUES)
def test_each_language_has_a_classic_list_starters_and_words_for_the_categories(code):
    with speaking(CATALOGUES[code]):
        assert Counter(starter().responses.values()) == {"positive": 10, "vague": 5, "negative": 5}
        assert starter().responses.keys().isdisjoint(["It is certain", "Yes"])
        challenge = CHALLENGES["nine-script"]
        assert challenge.starter != challenge.code and challenge.is_starter(challenge.starter)
        assert judge("nine-script", challenge.starter)["fault"] == "no-answer"


@pytest.mark.parametrize(
    "text", ["Vale: positiva\nHm: dudosa\nNada: Negativo", "انطلق: إيجابي\nتريث: غامض\nقف: سلبي"]
)
def test_the_reader_knows_every_languages_categories_whichever_is_spoken(text):
    assert list(reader.read_bytes(text.encode()).responses.values()) == [
        "positive",
        "vague",
        "negative",
    ]


def test_arabic_has_six_plurals_and_keeps_a_range_left_to_right():
    with speaking(CATALOGUES["ar"]):
        assert [coach.count_balls(n) for n in (1, 2, 3, 11)] == [
            "كرة واحدة",
            "كرتان",
            "3 كرات",
            "11 كرة",
        ]
        assert "\u20681-4\u2069" in coach.name_pans("1-4", "5-8")


def play_everything(monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)
    monkeypatch.setattr("parlour.storage.games.fresh_seed", lambda: 2**20)
    pupil = do_task(do_balance("Ana"), 3, lambda lab: lab.hint(), again=True).hand_in()
    tab = Tab(OddBall, pupil.disk, "today").hint().hint().hint().weigh().aim("pencil").tap(1)
    tab.open(HigherLower).deal().show_odds(True).call("stick").type_name("Zoë").rename()
    tab.disk["parlour:list:mine"] = '{"v":1,"name":"Mine","responses":{"Go":"vague"}}'
    tab.open(EightBall).paste("Stop: no").import_to_current()
    return pupil.link, tab.disk


@pytest.mark.parametrize("code", ["made-up", "ar"])
def test_what_is_saved_and_handed_in_is_the_same_byte_for_byte(code, monkeypatch):
    with speaking(CATALOGUES.get(code) or made_up_catalogue()):
        link, disk = play_everything(monkeypatch)
    assert (link, disk) == play_everything(monkeypatch)
    teacher = Tab(PlainMarker, Disk(), link.partition("#")[2])
    assert (
        words.write_row(teacher.state, teacher.rows[0]).cells[0].outcome
        == "Proved in 2 weighings (par 2)"
    )
