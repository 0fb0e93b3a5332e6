"""Continue this work: from school to home, and back."""

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule

from parlour.codes import read_code
from parlour.storage.keys import kind_of
from parlour.storage.puzzles import ODDBALL
from parlour.teaching import handins, lessons
from parlour.teaching.handins import Feedback
from parlour.teaching.lessons import TaskSpec
from parlour.text import Refusal
from parlour.web.pages.lesson.continuing import continue_work
from parlour.web.pages.lesson.state import Classroom
from pupils import NINE, do_task, outcomes, plan_thirds, prove, sit_down, weigh
from tabs import Disk, Tab
from works import CARDS, LONG_PLAN, call, guess, plan, trials


def weigh_once(tab):
    weigh(tab, "1-3", "4-6")


def edit(code):
    return lambda lab: lab.edit(code)


# For each task: the best work, some that is worse, and some that is unfinished.
WORKS = {
    ("game", "BT4R-CPR1"): [prove, guess, weigh_once],
    ("game", CARDS): [call("higher", "lower", "lower", "higher"), call("lower"), call("higher")],
    ("plan", "prove-9"): [plan_thirds, LONG_PLAN, plan(_=("1-3", "4-6"))],
    ("lab", "nine-script"): [
        lambda lab: lab.run(NINE),
        lambda lab: lab.run("x = 1"),
        edit("y = 2"),
    ],
    ("experiment", "likelier"): [trials(100), trials(10), trials(1)],
    ("own", "print('Hi')"): [edit("a = 1"), edit("b = 2"), edit("c = 3")],
}
# The desks' numbers are not the tasks' places.
SPECS = [TaskSpec(*task, True, 20 - place) for place, task in enumerate(WORKS)]
LESSON = lessons.write_link(lessons.make_lesson("All six", specs=SPECS, id="six"))
LADDERS = dict(enumerate(WORKS.values(), start=1))


def hand_in(tab):
    letters = tab.hand_in().link.partition("handin=")[2]
    tab.close()
    return handins.read_link(letters, for_pupil=True)


def go_on(handed, disk=None, clock=None):
    tab = Tab(Classroom, disk, clock=clock)
    page, fragment = continue_work(tab.visit, handed).split("#")
    assert page == "class.html"
    return tab.open(Classroom, fragment)


def carry(tab, disk=None):
    return go_on(hand_in(tab), disk, tab.visit.clock)


def standing(tab):
    return [(each.effort.tries, each.grade, each.effort.newer) for each in tab.assignments]


def count_work(disk):
    return sum(kind_of(key) not in ("seed", "setting", "pupil") for key in disk)


@pytest.mark.parametrize("number", LADDERS)
def test_work_goes_from_school_to_home_and_back(number):
    best, worse, unfinished = LADDERS[number]
    school = do_task(sit_down("Ana", f"{LESSON}&class=9B"), number, best)
    home = carry(school)
    assert home.visit.pupil == school.visit.pupil
    assert (home.pupil.name, home.pupil.class_name, home.pupil.hand_ins) == ("Ana", "9B", 1)
    assert hand_in(home).efforts == hand_in(school).efforts
    for tries, work in enumerate([worse, unfinished], start=2):
        do_task(home, number, work, again=True)
        school = carry(home, school.disk)
        assert standing(school) == standing(home) == standing(carry(home))
        if number != 4:  # a program that misses its goal is not finished, so that try goes on
            assert school.assignments[number - 1].effort.tries == tries


def test_a_game_that_was_finished_at_home_is_one_game_at_school():
    school = do_task(sit_down("Ana", LESSON), 1, weigh_once)
    home = do_task(carry(school), 1, prove)
    assert outcomes(carry(home, school.disk))[0] == "Proved in 2 weighings (par 2)"
    assert count_work(school.disk) == count_work(home.disk) == 1
    games = home.visit.desk(f"{home.visit.pupil}-20-1").games(ODDBALL)
    assert games.has_dealt(read_code("BT4R-CPR1").seed)


def test_a_worse_try_at_home_is_counted_and_doubles_nothing():
    school = do_task(sit_down("Ana", LESSON), 1, prove)
    school = carry(do_task(carry(school), 1, guess, again=True), school.disk)
    assert (school.assignments[0].effort.tries, count_work(school.disk)) == (2, 1)


def test_a_new_try_that_begins_as_the_best_did_stays_a_try_of_its_own():
    handed = hand_in(do_task(do_task(sit_down("Ana", LESSON), 1, prove), 1, weigh_once, again=True))
    first, *others = handed.efforts
    only_the_new = handed._replace(efforts=[first._replace(work=first.newer, newer=None), *others])
    assert go_on(handed, go_on(only_the_new).disk).assignments[0].effort == first


def test_an_old_hand_in_takes_nothing_away():
    tab = do_task(sit_down("Ana", LESSON), 1, weigh_once)
    old = hand_in(do_task(tab, 4, edit("old = 1")))
    hand_in(do_task(do_task(tab, 1, prove), 4, edit("new = 2")))
    before, tab = standing(tab), go_on(old, tab.disk)
    assert (standing(tab), tab.pupil.hand_ins) == (before, 2)
    assert tab.assignments[3].effort.work.code == "new = 2"


def test_help_in_a_try_that_stayed_at_school_is_still_reported():
    school = do_task(sit_down("Ana", LESSON), 1, lambda game: guess(game.hint()))
    home = carry(do_task(school, 1, prove, again=True))
    assert [effort.helped_elsewhere for effort in hand_in(home).efforts] == [True] + [False] * 5
    assert not home.assignments[0].effort.work.helped


def test_the_teachers_comment_stays_until_there_is_another():
    handed = hand_in(sit_down("Ana"))
    tab = go_on(handed._replace(feedback=Feedback("Good start.", [None] * 3)))
    assert go_on(handed._replace(number=5), tab.disk).pupil.comment == "Good start."


@pytest.mark.parametrize("id", ["", "a-1", "a:b", "A", "a~b", "a+", "a\n", "a" * 41])
def test_an_id_that_cannot_name_a_desk_is_refused(id):
    disk = Disk()
    with pytest.raises(Refusal, match="broken"):
        go_on(hand_in(sit_down("Ana"))._replace(pupil=id), disk)
    assert disk == {}


def test_a_pupil_of_another_lesson_is_left_alone():
    ben = sit_down("Ben", "chance")
    stored = dict(ben.disk)
    with pytest.raises(Refusal, match="a different lesson"):
        go_on(hand_in(sit_down("Ana"))._replace(pupil=ben.visit.pupil), ben.disk)
    assert ben.disk == stored


class FullDisk(Disk):
    room = 150


def test_full_storage_is_reported_and_seats_nobody():
    tab = Tab(Classroom, FullDisk())
    with pytest.raises(Refusal, match="storage is full"):
        continue_work(tab.visit, hand_in(do_task(sit_down("Ana"), 1, prove)))
    assert tab.visit.pupil == ""


class Travels(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.tab = sit_down("Ana", LESSON)
        self.disks = [self.tab.disk, Disk()]

    @rule(number=st.sampled_from([*LADDERS]), rung=st.integers(0, 2), hint=st.booleans())
    def try_a_task(self, number, rung, hint):
        def work(page):
            LADDERS[number][rung](page.hint() if hint and number in (1, 4) else page)

        do_task(self.tab, number, work, again=bool(self.tab.assignments[number - 1].again))

    @rule(place=st.integers(0, 1))
    def travel(self, place):
        last, clock = hand_in(self.tab), self.tab.visit.clock
        assert hand_in(go_on(last)).efforts == last.efforts
        before, disk = standing(self.tab), self.disks[place]
        self.tab = go_on(last, disk, clock)
        for (tries, grade, _), (tries_now, now, _) in zip(before, standing(self.tab), strict=True):
            assert (tries, grade.outcome, grade.helped) == (tries_now, now.outcome, now.helped)
        stored = dict(disk)
        assert go_on(last, disk).disk == stored


TestTravels = Travels.TestCase
TestTravels.settings = settings(
    max_examples=25, stateful_step_count=16, deadline=None, derandomize=True
)
