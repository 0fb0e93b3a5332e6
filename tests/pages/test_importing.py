"""Importing a list: the preview, and what can be overruled in it."""

import html
import random
import re

import pytest

from eightballs import add, make, note
from helpers import EXPECTED, SAMPLES
from parlour.eightball.reader.lines import LABEL_TAKERS
from parlour.eightball.reader.settings import CODE, NONE, SEPARATORS, WORD, ImportSettings
from parlour.web.pages.eightball.preview import Preview
from parlour.web.pages.eightball.state import EightBall
from tabs import Tab
from tools import ROOT

CLASSIC = EXPECTED["classic.txt"]
FORM = (SAMPLES / "lists" / "form-export.csv").read_bytes()
VALUES = {
    "split": ["", *SEPARATORS, ":", "-", *LABEL_TAKERS, CODE],
    "start": [1, 2, 3, 50],
    "titles": [False, True],
    "tidy": [False, True],
    "responses": [-1, 0, 1, 2],
    "categories": [-2, -1, 0, 1, 3],
}


def listed(tab):
    return list(tab.preview.responses())


@pytest.fixture
def tab():
    return Tab(EightBall)


def test_a_link_opens_in_the_preview_and_stores_nothing(tab):
    friend = Tab(EightBall, fragment=add(tab, "Café ☕").link.partition("#")[2])
    assert (friend.preview.responses(), friend.disk) == (CLASSIC | {"Café ☕": "positive"}, {})
    assert Tab(EightBall, fragment="list=abc").broken.startswith("This link is broken")


def test_the_columns_can_be_overruled(tab):
    preview = tab.read(FORM, "form.csv").preview
    assert preview.settings == ImportSettings(",", titles=True, responses=2, categories=3)
    assert preview.name_columns()[2] == "Your answer"
    assert set(tab.overrule(categories=NONE).preview.responses().values()) == {"vague"}
    tab.overrule(responses=1).overrule(categories=3)
    assert tab.preview.responses()["pupil3@example.com"] == "negative"


def test_the_text_can_be_split_at_anything_or_nothing(tab):
    assert listed(tab.paste("Yes, definitely\nNo, never")) == ["Yes, definitely", "No, never"]
    found = tab.overrule(split=",").preview.responses()
    assert found == {"definitely": "positive", "never": "negative"}
    tab = Tab(EightBall).paste("Go: positive\nStop: negative")
    assert tab.preview.settings.split == ":"
    assert listed(tab.overrule(split="")) == ["Go: positive", "Stop: negative"]


def test_titles_can_be_ticked_over_one_column_with_quotes(tab):
    tab.read(b'Ideas\n"Yes, go"\nPizza', "ideas.csv")
    assert listed(tab.overrule(titles=True)) == ["Yes, go", "Pizza"]


@pytest.mark.parametrize(("gap", "split"), [("\t", "\t"), (" - ", "-"), (" = ", WORD)])
def test_titles_can_be_ticked_over_labelled_lines(tab, gap, split):
    tab.paste(f"Hm{gap}Maybe\nGo on{gap}Yes\nStop{gap}No").overrule(titles=True)
    assert tab.preview.settings.split == split
    assert tab.preview.responses() == {"Go on": "positive", "Stop": "negative"}


def test_ticking_titles_keeps_the_chosen_columns(tab):
    tab.read(FORM, "form.csv").overrule(responses=1).overrule(titles=False).overrule(titles=True)
    assert listed(tab)[0] == "pupil1@example.com"


def test_a_mended_row_takes_its_category_from_a_column_that_is_chosen_later(tab):
    tab.read(FORM, "form.csv").overrule(categories=NONE).correct(0, text="Go!")
    assert tab.overrule(categories=3).preview.responses()["Go!"] == "positive"


@pytest.mark.parametrize("text", ["Pizza, pasta, salad", "Pizza, pasta\nsalad"])
def test_a_run_of_responses_is_split_at_its_commas(tab, text):
    assert listed(tab.paste(text).overrule(split=",")) == ["Pizza", "pasta", "salad"]


def test_nothing_is_cut_while_split_at_says_nothing(tab):
    assert tab.paste("Yes: do it\nNo: wait").preview.settings.split == WORD
    assert listed(tab.overrule(split="")) == ["Yes: do it", "No: wait"]


def test_a_name_above_the_titles_can_be_skipped(tab):
    tab.paste("Year 5,\nIdee,Soort\nGa,yes\nStop,no").start_at("").start_at("2")
    assert tab.overrule(titles=True).preview.responses() == {"Ga": "positive", "Stop": "negative"}


def test_settings_that_give_no_list_say_why_and_can_be_changed_back(tab):
    tab.paste("Go\nStop").start_at("9")
    assert (tab.reload().preview.refusal, listed(tab)) == ("The file holds no responses.", [])
    assert "not valid JSON" in tab.start_at("1").overrule(split=CODE).preview.refusal
    assert listed(tab.overrule(split="")) == ["Go", "Stop"]
    assert tab.close().preview is None  # nothing is changed, so it doesn't ask


def test_the_menu_offers_each_way_to_split():
    menu = (ROOT / "site" / "eightball.html").read_text("utf-8").split('id="split-at"')[1]
    offered = re.findall('value="(.*?)"', html.unescape(menu.split("</select>")[0]))
    assert sorted(offered) == sorted(VALUES["split"])


@pytest.mark.parametrize("name", [name for name in EXPECTED if not name.startswith("refused")])
def test_a_control_changes_only_itself_and_can_be_changed_back(tab, name):
    """From the guess, and from each step of a seeded walk through the settings."""
    chance, preview = (
        random.Random(name),
        tab.read((SAMPLES / "lists" / name).read_bytes(), name).preview,
    )

    def shown():
        return preview.settings, preview.lines, preview.notices, preview.refusal

    assert preview.responses() == EXPECTED[name]
    preview.edit(0, text="Mended")
    for _ in range(6):
        before = shown()
        for control, value in preview.settings._asdict().items():
            preview.overrule(**{control: value})
            assert shown() == before
            preview.overrule(**{control: (other := chance.choice(VALUES[control]))})
            assert control == "split" or preview.settings == before[0]._replace(**{control: other})
            preview.overrule(**{control: value})
            assert shown() == before
        assert Preview(preview.source, preview.choices).lines == preview.lines
        control = chance.choice(list(VALUES))
        preview.overrule(**{control: chance.choice(VALUES[control])})


def test_a_link_stays_in_the_address_until_the_reader_has_come(tab):
    waiting, fragment = [], add(tab, "Soon").link.partition("#")[2]
    friend = Tab(EightBall)
    friend.state.load = lambda archive, then: waiting.append(then)
    friend.state.arrive(fragment)
    assert (friend.preview, friend.address.fragment) == (None, fragment)
    friend.state.perform(waiting.pop())
    assert ("Soon" in listed(friend), friend.address.fragment) == (True, "")


@pytest.mark.parametrize(
    ("text", "titles", "columns", "expected"),
    [
        (
            "Go,\nWait,\nHm,\nStop,no",
            False,
            [0, 1],
            {"Go": "vague", "Wait": "vague", "Hm": "vague", "Stop": "negative"},
        ),
        (
            "Answer,Positive,Vague,Negative\nGo,x,,\nHm,,x,\nStop,,,x",
            True,
            [0, -2],
            {"Go": "positive", "Hm": "vague", "Stop": "negative"},
        ),
        (
            "Who, Says, Because\nAnn, Go on, it is fun\nBob, Stop, it is late",
            True,
            [1, -1],
            {"Go on": "vague", "Stop": "vague"},
        ),
        (
            '"Go, go",yes\n"Hm,maybe\nStop,no',
            False,
            [0, 1],
            {"Go, go": "positive", '"Hm': "vague", "Stop": "negative"},
        ),
        ("Answer,Note\nGo,soon", False, [0, -1], {"Answer": "vague", "Go": "vague"}),
    ],
    ids=["mostly empty", "ticks", "pasted rows", "unclosed quote", "no titles"],
)
def test_any_table_can_be_imported_as_in_a_spreadsheet(tab, text, titles, columns, expected):
    tab.paste(text).overrule(split=",").overrule(titles=titles)
    assert columns[0] in tab.preview.name_columns()
    tab.overrule(responses=columns[0]).overrule(categories=columns[1])
    assert tab.reload().import_as_new().named.responses == expected


def test_an_unknown_word_is_mapped_once_for_all_its_rows(tab):
    tab.paste("Answer,Mood\nGo,Happy\nRun,happy\nStop,Sad")
    assert (list(tab.preview.words.values()), tab.preview.responses()) == (["Happy", "Sad"], {})
    tab.map_word("happy", "positive").map_word("sad", "negative")
    assert tab.preview.responses() == {"Go": "positive", "Run": "positive", "Stop": "negative"}


def test_rewording_a_row_keeps_its_category(tab):
    tab.paste("It is certain\nVery doubtful").correct(0, text="It is so")
    assert tab.preview.responses() == {"It is so": "positive", "Very doubtful": "negative"}


def test_one_rule_for_repeats_and_none_goes_without_a_word(tab):
    make(tab, "Food", "Pizza\nSoup\npizza")
    assert list(tab.named.responses) == ["Pizza", "Soup"]
    assert note(tab).endswith('Left out 1 repeat: "pizza".')
    assert add(tab, "pizza").said == '"Pizza" is in the list already.'
    tab.paste("Stew\nSOUP\nstew")
    assert tab.preview.lines[2] == ("stew", "", 'Line 3 repeats "Stew".')
    assert list(tab.import_to_current().named.responses) == ["Pizza", "Soup", "Stew"]


def test_a_file_that_parlour_wrote_opens_whole(tab):
    tab.read(b"Pizza: vague\npizza: negative\n", "Food.txt").import_as_new()
    assert tab.named.responses == {"Pizza": "vague", "pizza": "negative"}
    assert listed(tab.read(b"Pizza\npizza\n", "Food.txt")) == ["Pizza"]


def test_a_pasted_link_opens_its_list(tab):
    link = make(Tab(EightBall), "Mine").link
    assert tab.paste(f"Try mine ({link})!").import_as_new().named == (
        "Mine",
        {"One": "positive", "Two": "positive"},
    )


def test_a_file_past_the_limit_is_refused_for_its_size(tab):
    assert note(tab.read(b"\0" * (8 * 2**20 + 1)), "import-note") == "The file is larger than 8 MB."


def test_lines_are_corrected_mended_or_left_out(tab):
    tab.paste(f"Go: yes\nNap: mabye\n{'x' * 301}: no\nGo: yes\nRun: nope\nYes: no\nHm: maybe")
    assert tab.preview.troubled == [1, 2, 3]
    tab.correct(0, text=" Go on ").correct(1, category="vague").correct(2, text="Short")
    tab.correct(5, category="").import_to_current()
    assert tab.named.responses == CLASSIC | {
        "Go on": "positive",
        "Nap": "vague",
        "Short": "negative",
    }
    assert note(tab) == 'Added 3 responses to "Classic".'


def test_a_preview_survives_a_reload_and_a_stray_paste_but_not_cancel(tab):
    tab.read(FORM, "form.csv").correct(0, text="Go!").overrule(categories=NONE)
    tab.correct(0, category="vague").correct(1, category="negative").type("import-name", "Year 5")
    expected = {"Go!": "vague", "Sleep on it": "negative", "No way": "vague"}
    assert tab.paste("stray").question.verb == "Replace"
    assert tab.close().read(b"\0\0\0", "x.png").preview.responses() == expected
    tab = tab.reload()
    assert (tab.dialog, tab.typed["import-name"]) == ("import-dialog", "Year 5")
    assert tab.preview.responses() == expected
    assert list(tab.paste("Other").confirm().preview.responses()) == ["Other"]
    assert (tab.close().reload().preview, tab.disk) == (None, {})


def test_cancel_asks_before_it_drops_corrections_and_back_keeps_them(tab):
    tab.paste("Go: yes").correct(0, text="Go on")
    assert tab.close().question.verb == "Throw away"
    tab.close().dialogs.return_to("")
    tab.refresh().dialogs.return_to("import-dialog")
    assert list(tab.refresh().preview.responses()) == ["Go on"]
    assert (tab.close().confirm().preview, tab.dialog) == (None, "")


def test_a_backup_is_sent_to_your_data(tab):
    tab.read((SAMPLES / "v1" / "backup.json").read_bytes(), "backup.json")
    assert '"Your data"' in note(tab, "import-note")


def test_an_encoding_that_can_only_be_guessed_is_named(tab):
    assert "Windows" not in str(Tab(EightBall).read(FORM, "form.csv").preview.notices)
    tab.read((SAMPLES / "lists" / "windows-1256.csv").read_bytes(), "list.csv")
    assert tab.reload().preview.notices[0].startswith("Read as Windows-1256.")
