"""Making a game level by level, with its hints and solutions, in the lab and in a lesson."""

import json

from helpers import SAMPLES
from labs import PlainLab
from parlour import packing
from parlour.lab.challenges import CHALLENGES
from parlour.storage.programs import PROGRAM
from parlour.web.judgement import evidence
from parlour.web.pages.lesson.words import list_tasks
from parlour.web.pages.mark import words
from pupils import do_task, mark, sit_down, table
from tabs import Disk, Tab

LEVELS = CHALLENGES["make-higherlower"].levels
CODE = [level.solution for level in LEVELS]


def making():
    return Tab(PlainLab, fragment="challenge=make-higherlower")


def use_up_hints(tab):
    while tab.help.has_more_hints:
        assert not tab.help.offers_solution
        tab.hint()
    return tab


def test_the_level_follows_the_last_check_and_outlasts_edits_and_typing_slips():
    tab = making().run(CODE[2])
    assert (tab.help.hints, tab.met) == (LEVELS[3].hints, set())
    assert tab.run(CODE[2] + "(").reload().versions.levels_passed == 3
    assert tab.run(CODE[0]).versions.levels_passed == 1
    assert tab.reset().versions.levels_passed == 0
    assert (tab.run(CODE[5]).met, tab.help) == ({"make-higherlower"}, ((), 0, ""))


def test_each_level_has_hints_of_its_own():
    tab = making().hint().run(CODE[0])
    assert (tab.hints, tab.hint().hint().reload().hints) == ((), LEVELS[1].hints[:2])
    assert (tab.reset().hints, tab.versions.help) == (LEVELS[0].hints[:1], (3, (1, 2), False))


def test_the_code_that_has_got_furthest_is_kept_once():
    tab = making().run(CODE[1]).run(CODE[1] + "\n").run(CODE[0]).edit("x = 1")
    assert tab.others == [CODE[1]]


def test_a_solution_comes_after_the_last_hint_as_another_version():
    tab = Tab(PlainLab, fragment="challenge=nine-balls").edit("mine = 1")
    assert tab.show_solution().code == "mine = 1"
    use_up_hints(tab).show_solution()
    assert (tab.code, tab.others) == (CHALLENGES["nine-balls"].solution, ["mine = 1"])
    assert use_up_hints(making().run(CODE[0])).show_solution().code == CODE[1]


def test_a_solution_counts_as_help_even_once_it_is_deleted_and_needs_the_coach():
    def copy(lab):
        solution = use_up_hints(lab.edit("mine = 1")).show_solution().versions.id
        lab.open_version("make-higherlower").delete(solution).confirm()

    pupil = do_task(sit_down("Ana", "make-a-game"), 1, copy)
    marker = mark(pupil.hand_in().link)
    assert (
        list_tasks(pupil.state)[0].notes
        == words.write_row(marker.state, marker.rows[0]).cells[0].notes
        == "saw a solution"
    )
    unaided = packing.write_letters({"title": "Test", "tasks": [["lab", "nine-balls", False]]})
    seen = []
    do_task(sit_down("Ben", unaided), 1, lambda lab: seen.append(lab.hint().show_solution().code))
    assert seen == [CHALLENGES["nine-balls"].starter]


def test_the_level_reached_is_handed_in_and_the_task_opens_the_half_written_code():
    pupil = do_task(
        sit_down("Ana", "make-a-game"), 1, lambda lab: lab.run(CODE[2]).edit(CODE[2] + "if")
    )
    marker, opened = mark(pupil.hand_in().link).run_programs().finish(), []
    assert table(marker)[0][1] == list_tasks(pupil.state)[0].outcome == "3 of 6 levels passed."
    do_task(pupil.close(), 1, lambda lab: opened.append(lab.code))
    assert opened == [CODE[2] + "if"]


def test_a_class_s_mistakes_are_grouped_by_level():
    pupils = [
        do_task(sit_down("A", "make-a-game"), 1, lambda lab, n=n: lab.edit(CODE[n]))
        for n in (3, 3, 0)
    ]
    marker = mark(*(pupil.hand_in().link for pupil in pupils)).run_programs().finish()
    [(_task, (first, second))] = words.list_mistakes(marker.state)
    assert first.startswith(f"Level 2: {LEVELS[1].title}. 1 pupil: ")
    assert second.startswith(f"Level 5: {LEVELS[4].title}. 2 pupils: ")


def test_a_miss_has_its_cards_or_its_scale_and_can_be_stepped_through():
    tab = making().run("print(cards)\ninput()")
    assert [
        [bool(card) for card in evidence.deal_row(game)][:2] for game in tab.judgement.cases
    ] == [[True, False]] * 2
    assert tab.record().judgement.recording["moments"]
    tab.follow("challenge=make-oddball").run("input()\ninput()\nprint('left')\ninput()")
    assert all(evidence.set_scene(tab.judgement).weighing)


def test_help_from_two_browsers_is_joined_and_its_sample_opens():
    ours = {"code": "a", "hints": 2, "level_hints": [2]}
    theirs = {"code": "a", "hints": 1, "level_hints": [0, 1], "solution": True}
    assert PROGRAM.join(ours, theirs) == {
        "code": "a",
        "hints": 3,
        "level_hints": [2, 1],
        "solution": True,
    }
    tab = Tab(PlainLab, Disk(json.loads((SAMPLES / "v1-later" / "levels.json").read_text("utf-8"))))
    assert (tab.versions.levels_passed, tab.versions.help) == (1, (3, (2, 1), True))
