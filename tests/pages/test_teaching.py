"""A lesson goes out as one link, comes back as one from each pupil, and is marked."""

import json
import random

import pytest

from helpers import SAMPLES
from parlour import packing
from parlour.storage import backup
from parlour.teaching import handins, lessons
from parlour.web.common import classbar
from parlour.web.pages.data.state import YourData
from parlour.web.pages.lesson.state import Classroom
from parlour.web.pages.lesson.words import list_tasks
from parlour.web.pages.mark import words
from parlour.web.pages.oddball.state import OddBall
from pupils import (
    NINE,
    PlainMarker,
    do_balance,
    do_task,
    fields_of,
    forge,
    mark,
    outcomes,
    prove,
    sit_down,
    table,
    weigh,
)
from tabs import Disk, Tab
from tools import ROOT
from tools.manual import write_teaching


def test_the_manual_and_the_page_for_teachers_have_one_source():
    assert (ROOT / "docs" / "teaching.md").read_text("utf-8") == write_teaching(), (
        "python3 run.py manual"
    )


@pytest.mark.parametrize(
    "tasks", [[["lab", "ten-balls", True]], [["game", "X", True]], [["dance", "", True]], [[1]], []]
)
def test_a_bad_lesson_is_refused(tasks):
    letters = packing.write_letters({"title": "Bad", "tasks": tasks})
    assert Tab(Classroom, fragment=f"lesson={letters}").broken.startswith(
        "This lesson can't be opened."
    )


def test_class_work_is_apart_from_own_play_and_from_the_next_pupils():
    ana = do_task(sit_down("Ana"), 1, prove)
    assert outcomes(ana) == ["Proved in 2 weighings (par 2)", "Not started", "Not started"]
    own = Tab(OddBall, ana.disk, "code=BT4R-CPR1")
    assert (own.game.moves, own.game.practice, own.best) == ((), False, [])
    assert Tab(Classroom, ana.disk, "lesson=balance").pupil is None
    assert outcomes(ana.sign_out().type("pupil-name", "Ben").start()) == ["Not started"] * 3
    assert outcomes(sit_down(" ana ", disk=ana.disk))[0].startswith("Proved")
    assert outcomes(sit_down("Ana", "chance", ana.disk)) == ["Not started"] * 2


def test_a_task_has_its_bar_and_hides_the_coach():
    def look(tab):
        name, task, back = classbar.describe(tab.state)
        assert (name, task) == ("Ana", "Task 1: Odd Ball: Prove it, 9 balls")
        assert Tab(Classroom, tab.disk, back.partition("#")[2], tab.drafts).pupil.name == "Ana"
        assert "hides the coach" in weigh(tab, "1", "2").reload().hint().said

    do_task(sit_down("Ana"), 1, look)


def test_tries_are_counted_and_a_try_that_was_only_opened_is_none():
    tab = do_task(sit_down("Ana"), 1, lambda game: game.type_guess("1").answer())
    do_task(do_task(tab, 1, prove, again=True), 1, lambda game: None, again=True)
    assert list_tasks(tab.state)[0][1:4] == ("met", "Proved in 2 weighings (par 2)", "2 tries")


def test_an_unchanged_starter_is_not_started_though_its_hints_count():
    tab = do_task(sit_down("Ana"), 3, lambda lab: lab.hint().run())
    marker = mark(tab.hand_in().link)
    assert (words.write_row(marker.state, marker.rows[0]).cells[2][1:3], marker.programs) == (
        ("Not started", "1 hint"),
        [],
    )


def test_class_work_is_in_backups_and_one_pupils_can_be_deleted():
    tab = do_task(sit_down("Ana"), 1, prove)
    do_task(tab.sign_out().type("pupil-name", "Ben").start(), 1, prove)
    data = Tab(YourData).restore(backup.write_backup(tab.visit.store).encode())
    assert data.disk == tab.disk
    [ana] = [id for id, pupil in data.pupils.items() if pupil.name == "Ana"]
    data.delete_pupil(ana).confirm()
    assert data.disk == {key: text for key, text in tab.disk.items() if ana not in key}
    assert outcomes(sit_down("Ben", disk=data.disk))[0].startswith("Proved")


def test_a_typical_hand_in_is_short_and_a_long_one_is_a_file():
    assert len(do_balance("Zoë Ångström").hand_in().link) < 1500
    noise = random.Random(1).randbytes(3000).hex()
    long = do_balance("Ana", f"x = '{noise}'").hand_in()
    name, text = long.state.as_file()
    assert (long.fits_a_link, name) == (False, "hand-in-Ana.txt")
    assert table(Tab(PlainMarker).add_file(name, text.encode("utf-16")))[0][3] == "Not checked yet"


def test_no_code_runs_until_it_is_asked_for_and_every_result_is_derived():
    cheat = fields_of(do_balance("Ben", "print(1)").hand_in().link)
    cheat["efforts"][2][1] |= {
        "met": True,
        "result": {"met": True, "fault": "", "tally": ["", 0, 0]},
    }
    tab = mark(do_balance("Ana").hand_in().link, forge(cheat))
    done = ["Proved in 2 weighings (par 2)", "Complete in 2 weighings (par 2)"]
    assert table(tab) == [["Ana", *done, "Not checked yet"], ["Ben", *done, "Not checked yet"]]
    judgement = tab.look(tab.rows[0].id, 2).open_works[0].program.judgement
    assert (judgement.code, judgement.runner.request, tab.runs.runner.request) == (NINE, None, None)
    assert words.tell_running(tab.run_programs().state) == "Running program 1 of 2…"
    assert [row[3] for row in table(tab.finish().reload())] == ["Goal met", "0 of 9 balls found."]
    assert judgement.verdict["met"]


def test_stop_and_a_python_that_never_starts_blame_no_pupil():
    tab = mark(do_balance("Ana").hand_in().link).run_programs()
    tab.runs.runner.fail("No Python.")
    assert (words.tell_running(tab.state), table(tab)[0][3]) == ("No Python.", "Not checked yet")
    tab.run_programs().runs.stop()
    assert (tab.runs.runner.request, len(tab.programs)) == (None, 1)


def test_links_are_found_in_cells_and_chat_and_a_damaged_one_is_named_by_its_line():
    ana, ben, cy = (sit_down(name).hand_in().link for name in ("Ana", "Ben", "Cy"))
    wrapped = f"{cy[:90]}\n{cy[90:]}"
    tab = mark(
        "Time,Link",
        f'9:00,"{ana}",ok',
        f"[9:01] Ben: here ({ben})!",
        ana[:-20],
        wrapped,
        "see mark.html#hand",
        ana,
    )
    assert [row[0] for row in table(tab)] == ["Ana", "Ben", "Cy"]
    assert tab.draft.refused == [
        f"Line {line}: Part of it is missing or changed." for line in (4, 7)
    ]
    assert (
        mark("Hello").said
        == "No hand-in link was found. Paste the whole link that a pupil sent you."
    )
    assert Tab(PlainMarker, fragment=ana.partition("#")[2]).rows[0].name == "Ana"
    assert Tab(PlainMarker, fragment="handin=abc").broken.startswith(
        "This hand-in can't be opened."
    )


def test_work_that_is_not_for_its_task_is_refused():
    fields = fields_of(do_balance("Ana").hand_in().link)
    fields["efforts"][1][1] |= {"balls": 3, "weighings": {}}
    assert mark(forge(fields)).draft.refused == [
        "Line 1: The work in it doesn't match the lesson's tasks."
    ]


def test_a_later_hand_in_is_shown_the_earlier_kept_and_namesakes_stay_two():
    ana = sit_down("Ana")
    early = ana.hand_in().link
    tab = mark(do_task(ana, 1, prove).hand_in().link, early, sit_down("Ana").hand_in().link)
    assert sorted(row[1][:6] for row in table(tab)) == ["Not st", "Proved"]
    assert [row[0] for row in table(tab)] == ["Ana", "Ana (2)"]
    assert len(table(tab.type("which", "all"))) == 3


def test_mistakes_are_grouped_and_two_pieces_stand_side_by_side_without_names():
    pupils = [
        do_task(sit_down(name), 1, lambda game: prove(weigh(game, "1-4", "5-8"))) for name in "AB"
    ]
    tab = mark(*(pupil.hand_in().link for pupil in [*pupils, do_balance("C")]))
    assert words.list_mistakes(tab.state) == [
        ("1. Odd Ball: Prove it, 9 balls", ("2 pupils opened with 4 against 4.",))
    ]
    tab.look(tab.rows[0].id, 0)
    assert words.head_look(tab.state)[0] == "A"
    again = tab.compare(tab.rows[2].id).reload()
    assert all(
        words.write_heading(again.state, each)[0].startswith("Pupil ") for each in again.open_works
    )
    assert (len(again.open_works), again.pen) == (2, None)


def test_experiments_are_pooled():
    def run(page):
        page.state.perform(lambda: page.experimenter.run(100))

    links = [do_task(sit_down(name, "chance"), 1, run).hand_in().link for name in "ABC"]
    [(title, pool)] = words.list_pools(mark(*links, sit_down("D", "chance").hand_in().link).state)
    assert (title[:13], len(pool.drawn)) == ("1. Experiment", 300)


def test_the_sheet_survives_a_reload_and_leaves_the_teachers_own_work_alone():
    own = dict(prove(Tab(OddBall, fragment="code=BT4R-CPR1")).disk)
    tab = mark(do_balance("Ana").hand_in().link, disk=Disk(own))
    assert table(Tab(PlainMarker, tab.disk)) == table(tab) != []
    assert (tab.remove_sheet().rows, tab.disk) == ([], own)


def test_limits_are_refused(monkeypatch):
    monkeypatch.setattr("parlour.teaching.sheet.MOST_HAND_INS", 1)
    tab = mark(*(sit_down(name).hand_in().link for name in "AB"))
    assert tab.draft.refused == ["Line 2: A sheet holds at most 1 hand-in."]
    assert "8 MB" in tab.add_file("big.csv", b" " * 2**23 + b" ").said
    assert mark(forge({"name": " " * handins.MOST_READ})).draft.refused == [
        "Line 1: It is too big."
    ]
    pupil = sit_down("Ana", "first-python")
    for number in (1, 2, 3):
        do_task(pupil, number, lambda lab: lab.edit("x" * 90_000))
    assert "at most 200 KB" in pupil.hand_in().said


def test_the_samples_of_class_work_and_links_open():
    sample = json.loads((SAMPLES / "v1-work" / "lessons.json").read_text("utf-8"))
    lesson, hand_in = sample.pop("lesson link"), sample.pop("hand-in link")
    assert [task.what for task in lessons.read_link(lesson).tasks()] == ["prove-9", "shakes"]
    assert outcomes(sit_down("Zoë", disk=Disk(sample)))[1:] == [
        "Complete in 2 weighings (par 2)",
        "Not checked yet",
    ]
    expected = [
        ["Zoë", "Proved in 2 weighings (par 2)", "Complete in 2 weighings (par 2)", "Goal met"]
    ]
    for tab in (mark(hand_in), Tab(PlainMarker, Disk(sample))):
        assert table(tab.run_programs().finish()) == expected


def test_the_sample_of_a_numbered_hand_in_and_a_judged_program_opens():
    sample = json.loads((SAMPLES / "v1-later" / "results.json").read_text("utf-8"))
    hand_in = mark(sample.pop("hand-in link")).rows[0].hand_in
    tab = sit_down("Zoë", "first-python", Disk(sample))
    assert (hand_in.number, tab.pupil.hand_ins) == (1, 1)
    assert outcomes(tab)[2:] == ["7 of 13 ranks get the likelier call.", "Not started", "Goal met"]


def test_the_ready_lessons_never_change():
    tasks = {
        name: [task.what for task in lessons.read_link(name).tasks()]
        for name in ("balance", "chance", "first-python")
    }
    assert tasks["balance"] + tasks["chance"] == [
        "BT4R-CPR1",
        "prove-9",
        "nine-script",
        "likelier",
        "FK0Y-DA29",
    ]
    assert tasks["first-python"] == [
        "first-answer",
        "fair-ball",
        "one-call",
        "three-balls",
        "nine-script",
    ]
