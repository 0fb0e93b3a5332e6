"""Which work stands for a task and how good it is, for the pupil and for the teacher."""

from itertools import pairwise

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from parlour import packing
from parlour.storage import backup
from parlour.web.pages.data.state import YourData
from parlour.web.pages.lesson.state import Classroom
from parlour.web.pages.lesson.words import list_tasks
from parlour.web.pages.mark import words
from pupils import NINE, do_task, mark, outcomes, plan_thirds, prove, sit_down, table, weigh
from tabs import Disk, Tab
from works import CARDS, LONG_PLAN, call, guess, plan, slowly, trials

TASKS = [
    ["game", "BT4R-CPR1"],
    ["game", CARDS],
    ["plan", "prove-9"],
    ["lab", "nine-script"],
    ["experiment", "likelier"],
]
LESSON = packing.write_letters({"title": "All five", "tasks": [[*task, True] for task in TASKS]})
WEIGH, CALL, PLAN, CODE, TRIALS = range(1, 6)


def both_say(tab, number):
    """The stage, the outcome and the notes, on which the pupil and the teacher must agree."""
    marker = mark(tab.hand_in().link).run_programs().finish()
    said = list_tasks(tab.close().state)[number - 1][1:4]
    assert words.write_row(marker.state, marker.rows[0]).cells[number - 1][:3] == said
    return said


def tried(number, *works):
    tab = sit_down("Ana", LESSON)
    for attempt, work in enumerate(works):
        do_task(tab, number, work, again=attempt > 0)
    return tab


# For each task, from the worst work to the best.
LADDERS = {
    WEIGH: [
        (lambda tab: weigh(tab, "1-3", "4-6"), "begun", "Unfinished, 1 move", ""),
        (guess, "done", "Not proved after 0 weighings (par 2)", "unproved"),
        (
            lambda tab: prove(weigh(weigh(tab, "1-3", "4-6"), "4", "5")),
            "done",
            "Proved in 3 weighings (par 2)",
            "over-par",
        ),
        (prove, "met", "Proved in 2 weighings (par 2)", ""),
    ],
    CALL: [
        (call("higher"), "begun", "Unfinished, 1 move", ""),
        (call("lower"), "done", "Lost with 0 points (the computer: 2)", "call"),
        (call("higher", "lower", "higher"), "done", "Lost with 2 points (the computer: 2)", ""),
        (call("higher", "stick"), "done", "Won with 1 point (the computer: 2)", ""),
        (call("higher", "lower", "stick"), "met", "Won with 2 points (the computer: 2)", ""),
        (
            call("higher", "lower", "lower", "higher"),
            "met",
            "Won with 4 points (the computer: 2)",
            "call",
        ),
    ],
    PLAN: [
        (plan(_=("1-3", "4-6")), "begun", "0 of 9 cases covered.", ""),
        (plan(_=("1-3", "4-6"), L="12"), "begun", "3 of 9 cases covered.", ""),
        (LONG_PLAN, "done", "Complete in 3 weighings (par 2)", "opening:4"),
        (plan_thirds, "met", "Complete in 2 weighings (par 2)", ""),
    ],
    CODE: [
        (lambda lab: lab.run("print(1)"), "done", "0 of 9 balls found.", "unproved"),
        (lambda lab: lab.run(NINE), "met", "Goal met", ""),
    ],
    TRIALS: [(trials(1), "done", "1 trial", ""), (trials(100), "done", "100 trials", "")],
}


@pytest.mark.parametrize("number", LADDERS)
def test_each_piece_of_work_gets_its_grade(number):
    for work, stage, outcome, fault in LADDERS[number]:
        tab = tried(number, work)
        assert both_say(tab, number) == (stage, outcome, "")
        assert tab.assignments[number - 1].grade.fault == fault


@pytest.mark.parametrize("number", LADDERS)
def test_the_better_of_two_tries_stands_whichever_came_first(number):
    ladder = LADDERS[number]
    for (worse, *_), (better, stage, outcome, _fault) in pairwise(ladder):
        for works in ((worse, better), (better, worse)):
            assert both_say(tried(number, *works), number) == (stage, outcome, "2 tries")


def test_a_pencil_mark_is_no_try_and_an_unfinished_try_can_be_finished():
    tab = tried(WEIGH, prove, lambda game: game.aim("pencil").tap(1))
    assert both_say(tab, WEIGH) == ("met", "Proved in 2 weighings (par 2)", "")
    assert list_tasks(tab.state)[0].again_label == "Try again"
    do_task(tab, WEIGH, lambda game: weigh(game, "1", "2"), again=True)
    assert list_tasks(tab.state)[0].again_label == "Finish your new try"
    do_task(tab, WEIGH, prove, again=True)
    assert (both_say(tab, WEIGH)[2], tab.assignments[0].is_trying_again) == ("2 tries", False)


def test_neither_another_deal_nor_a_demonstration_is_the_task():
    def stray(tab):
        tab.deal().call("stick").follow(f"code={CARDS}&demo&desk={tab.desk.name}").next_move()

    assert both_say(tried(CALL, stray), CALL) == ("", "Not started", "")


def test_of_two_equal_tries_the_later_stands():
    tab = tried(CODE, lambda lab: lab.run("print(1)"), lambda lab: lab.edit("print(2)"))
    assert (tab.assignments[CODE - 1].effort.work.code, outcomes(tab)[CODE - 1]) == (
        "print(2)",
        "Not checked yet",
    )


@pytest.mark.parametrize("first", [True, False])
def test_help_in_any_try_is_reported(first):
    works = [lambda tab: guess(tab.hint()), prove]
    assert both_say(tried(WEIGH, *works[:: 1 if first else -1]), WEIGH)[2] == "with help · 2 tries"


@pytest.mark.parametrize(
    "spoil",
    [
        lambda lab: lab.reset(),
        lambda lab: lab.run("print(1)"),
        lambda lab: lab.edit("", whole=True),
    ],
)
def test_code_that_met_the_goal_is_what_is_handed_in_and_what_the_task_opens(spoil):
    tab = tried(CODE, lambda lab: spoil(lab.run(NINE)).hint())
    assert both_say(tab, CODE) == ("met", "Goal met", "1 hint")
    opened = []
    do_task(tab, CODE, lambda lab: opened.append(lab.code))
    assert opened == [NINE]


def test_a_tick_that_came_without_its_result_chooses_the_code_but_gives_no_grade():
    tab = tried(CODE, lambda lab: lab.edit("later = 1"))
    [key] = [key for key in tab.disk if ":program:" in key]
    tab.disk[f"{key}~0a"] = '{"v":1,"code":"ticked = 1","met":true}'
    assignment = tab.refresh().assignments[CODE - 1]
    assert (assignment.effort.work.code, assignment.grade.stage) == ("ticked = 1", "begun")


@pytest.mark.parametrize("number", [WEIGH, CALL, PLAN, TRIALS])
def test_after_a_restore_the_task_opens_the_work_that_the_lesson_describes(number):
    here = sit_down("Ana", LESSON)
    there = sit_down("Ana", LESSON, Disk(here.disk))
    (worse, *_), *_, (best, _stage, outcome, _fault) = LADDERS[number]
    here.visit.clock.set(2027, 4, 1)
    do_task(here, number, slowly if number == WEIGH else worse)
    do_task(there, number, best)
    Tab(YourData, here.disk).restore(backup.write_backup(there.visit.store).encode())
    assignment, opened = here.refresh().assignments[number - 1], []
    do_task(here, number, lambda tab: opened.append(on_show(tab, number)))
    assert (assignment.grade.outcome, opened) == (outcome, [assignment.effort.work])


def on_show(tab, number):
    return (
        tab.experimenter.shown if number == TRIALS else tab.plan if number == PLAN else tab.current
    )


def test_hand_ins_are_counted_so_a_clock_put_back_changes_nothing():
    tab = sit_down("Ana")
    early, saved = tab.hand_in().link, backup.write_backup(tab.visit.store).encode()
    tab.visit.clock.set(2020, 1, 1)
    middle = tab.close().hand_in().link
    Tab(YourData, tab.disk).restore(saved)
    tab.visit.clock.set(2019, 1, 1)
    late = do_task(tab.close(), 1, prove).hand_in().link
    rows = table(mark(middle, late, early).type("which", "all"))
    assert [row[1][:6] for row in rows] == ["Proved", "Not st", "Not st"]


STEPS = [
    *(
        (number, work)
        for number, ladder in LADDERS.items()
        for work, *_ in ladder
        if number != PLAN
    ),
    (WEIGH, lambda tab: tab.hint()),
    (PLAN, plan(_=("1-3", "4-6"))),
    (PLAN, plan(_=("1-4", "5-8"))),
    (PLAN, lambda tab: tab.finish()),
    (PLAN, lambda tab: tab.undo()),
    (CODE, lambda lab: lab.edit(lab.code + "(")),
    (CODE, lambda lab: lab.edit(NINE)),
    (CODE, lambda lab: lab.reset()),
    (CODE, lambda lab: lab.hint()),
]


class Homework(RuleBasedStateMachine):
    """One pupil, on two computers."""

    def __init__(self):
        super().__init__()
        self.tab = sit_down("Ana", LESSON)
        self.other = sit_down("Ana", LESSON, Disk(self.tab.disk))
        self.met = False

    @rule(step=st.sampled_from(STEPS), again=st.booleans())
    def work(self, step, again):
        number, work = step
        task = self.tab.assignments[number - 1]
        again = again and bool(task.again)
        if number in (WEIGH, CALL) and task.grade.stage in ("done", "met"):
            again = True  # a finished game takes no more moves
        do_task(self.tab, number, work, again)
        self.met |= outcomes(self.tab)[CODE - 1] == "Goal met"

    @rule()
    def reload(self):
        self.tab = self.tab.reload()

    @rule()
    def restore_on_the_other_computer(self):
        saved = backup.write_backup(self.tab.visit.store).encode()
        Tab(YourData, self.other.disk).restore(saved)
        self.tab, self.other = self.other.open(Classroom, self.other.fragment), self.tab

    @precondition(lambda self: any(each.grade.stage for each in self.tab.assignments))
    @rule()
    def hand_in(self):
        marker = mark(self.tab.hand_in().link)
        pupils = [row[1:4] for row in list_tasks(self.tab.close().state)]
        # A program that the pupil has not run has no grade until the teacher runs it.
        if pupils[CODE - 1][1] != "Not checked yet":
            marker.run_programs().finish()
        assert [cell[:3] for cell in words.write_row(marker.state, marker.rows[0]).cells] == pupils
        assert (pupils[CODE - 1][0] == "met") == self.met

    def teardown(self):
        self.hand_in()


TestHomework = Homework.TestCase
TestHomework.settings = settings(max_examples=25, stateful_step_count=25)
