"""The lab's page, with the judge called directly in place of a worker."""

import json

import pytest

from helpers import SAMPLES
from parlour.lab.challenges import CHALLENGES
from parlour.lab.judging import judge_to_json
from parlour.oddball import plan
from parlour.storage.programs import PROGRAM, Program
from parlour.web.pages.lab import words
from parlour.web.pages.lab.state import Lab
from tabs import Disk, Tab

THIRDS = (SAMPLES / "strategies" / "thirds.py").read_text()
STARTER = CHALLENGES["nine-balls"].starter


@pytest.fixture
def tab():
    return Tab(Lab)


def run(tab):
    tab.start()
    return tab.finish(json.loads(judge_to_json(tab.run.challenge, tab.run.code)))


def test_code_is_saved_as_it_is_typed_for_each_challenge(tab):
    assert (tab.program.code, tab.disk) == (STARTER, {})
    tab.write("x = 1").choose("five-cards").write("")
    tab = tab.reload()
    assert (tab.name, tab.program.code) == ("five-cards", "")
    assert tab.choose("nine-balls").program.code == "x = 1"
    assert tab.write("#" * 100_001).said == "A strategy can be at most 100,000 characters long."
    assert tab.program.code == "x = 1"


def test_a_saved_program_opens():
    records = json.loads((SAMPLES / "v1-added" / "lab.json").read_text())
    tab = Tab(Lab, Disk(records))
    assert (tab.name, tab.met) == ("five-cards", {"five-cards"})
    assert tab.program.code == 'def move(turned, run):\n\treturn "higher"  # é\n'


def test_a_link_opens_a_challenge_and_never_brings_or_runs_code():
    tab = Tab(Lab, fragment="challenge=Whole-Deck")
    assert (tab.name, tab.run) == ("whole-deck", None)
    assert "no challenge called" in tab.follow("challenge=nine-balls&code=print(1)").said
    assert "This link is broken" in tab.follow("code=print(1)").said
    assert (tab.name, tab.programs) == ("whole-deck", {})


def test_a_tick_is_earned_once_and_leads_on_to_what_is_left(tab):
    assert run(tab).status == "Every case is found in at most 4 weighings. The goal is 2."
    assert (tab.met, tab.next_challenge) == (set(), "")
    run(tab.choose("any-heavier").write(THIRDS))
    run(tab.choose("nine-balls").write(THIRDS))
    assert tab.go_on().name == "twelve-balls"
    assert tab.verdict is None
    run(tab.choose("nine-balls").write("oops"))
    assert tab.reload().met == {"nine-balls", "any-heavier"}


def test_a_run_ends_at_stop_or_with_its_challenge(tab):
    first = tab.start().run
    assert tab.status == "Running…"
    assert tab.start().run != first
    assert (tab.stop().said, tab.run) == ("Stopped.", None)
    assert tab.start().choose("five-cards").run is None


def test_a_case_is_stepped_through(tab):
    run(tab)
    assert words.name_case(tab.case, "prove", 9) == "Ball 5 of 9: 3 weighings, too many"
    assert tab.take_step(-1).step == 0
    assert words.tell_knowledge(tab.case, 0, "prove", 9) == "Still possible: 3-9."
    assert tab.take_step(1).take_step(1).take_step(1).step == 2
    assert words.tell_weighing(tab.case, 2) == '5 against 6: "left"'
    assert words.tell_knowledge(tab.case, 2, "prove", 9) == "Still possible: 5. It answers ball 5."
    assert (tab.show_case(0).case["answer"], tab.step) == (1, 0)


@pytest.mark.parametrize(
    ("ending", "name"),
    [
        ("return 1, 'heavier'", "Not proved: it could be 1 heavier; 2 lighter"),
        ("return 3, 'heavier'", "Wrong: it could be 1 heavier; 2 lighter"),
        ("return oops", "With 12 balls, it went wrong after this"),
    ],
)
def test_a_failing_case_is_named(tab, ending, name):
    run(tab.choose("twelve-balls").write(f"def find(count, weigh): weigh([1], [2]); {ending}"))
    assert words.name_case(tab.case, "either", 12) == name


def test_there_is_a_tree_for_one_count_if_it_is_whole_and_not_huge(tab):
    assert plan.check(plan.grow(run(tab).plan)) == (9, 9, 4)
    assert run(tab.write(STARTER.replace("return 9", "return nine"))).plan is None
    assert tab.step == 3
    assert run(tab.write(STARTER.replace("[1, 3,", "[1] * 500 + [3,"))).plan is None
    assert "at most 503 weighings" in tab.status
    assert run(tab.choose("any-heavier")).plan is None


def test_a_position_is_told_with_its_odds(tab):
    position = run(tab.choose("when-to-stick")).verdict["position"]
    assert position["turned"] == [10, 9, 8]
    assert words.tell_choice(position) == 'Here it chose "higher", but "stick" is better'
    assert words.tell_odds(position) == "Unseen: 22 higher (45%), 24 lower (49%), 3 equal (6%)."
    assert len(set(words.with_suits([7, 7, 2, 7, 7]))) == 5


def test_hints_come_one_at_a_time(tab):
    assert tab.hint().hints["nine-balls"] == 1
    assert tab.hint().hint().hint().hints == dict.fromkeys(CHALLENGES, 0) | {"nine-balls": 3}


def test_code_is_replaced_only_after_asking(tab):
    assert tab.open_file("a.py", b"\xef\xbb\xbfa = 1\r\n").program.code == "a = 1\n"
    assert tab.open_file("b.py", b"b = 2").question.words == 'Replace your code with "b.py"?'
    assert tab.close().reset().program.code == "a = 1\n"
    assert tab.confirm().program.code == STARTER
    assert tab.open_file("c.png", b"\x89PNG").said.startswith(
        'Can\'t open "c.png": it is not UTF-8'
    )


def test_another_tabs_typing_arrives_and_ends_a_question_about_the_old_code(tab):
    tab.write("mine").reset()
    Tab(Lab, tab.disk).write("theirs")
    tab.refresh()
    assert (tab.program.code, tab.question) == ("theirs", None)


def test_a_restored_copy_can_be_swapped_in_or_deleted(tab):
    tab.desk.records(PROGRAM).put("nine-balls~1", Program("restored", met=True))
    tab.write("mine").swap("nine-balls~1")
    assert (tab.program.code, tab.copies["nine-balls~1"].code) == ("restored", "mine")
    assert tab.delete("nine-balls~1").copies
    assert (tab.confirm().copies, tab.met) == ({}, {"nine-balls"})
