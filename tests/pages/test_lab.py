"""The lab's page: its programs, their versions, and their addresses."""

import json

import pytest

from helpers import SAMPLES
from labs import THIRDS, PlainLab
from parlour.lab.challenges import CHALLENGES
from parlour.storage.programs import PROGRAM, Program
from parlour.web.judgement import charts
from parlour.web.judgement.words import tell_status
from parlour.web.pages.lab import course, words
from parlour.web.pages.lab.pasting import mend
from tabs import Disk, Tab

STARTER = CHALLENGES["nine-balls"].starter
KEPT = "Your earlier code is kept under Other versions."


@pytest.fixture
def tab():
    return Tab(PlainLab, fragment="challenge=nine-balls")


def sample(name):
    return Disk(json.loads((SAMPLES / name).read_text()))


def test_a_newcomer_lands_on_the_first_challenge_and_sees_them_all():
    tab = Tab(PlainLab)
    assert (tab.fragment, tab.disk) == ("challenge=first-answer", {})
    path = course.list_path({"fair-ball~1": Program("", met=True)})
    assert list(path) == ["My programs", "First steps", "Make the games", "Strategies", "Harder"]
    assert sum(map(len, path.values())) == len(CHALLENGES) + 1
    assert [stop[1:] for stop in path["First steps"][:2]] == [
        ("First answer", "challenge=first-answer", False),
        ("A fair ball", "challenge=fair-ball", True),
    ]


def test_code_is_saved_as_it_is_typed_and_a_new_tab_opens_the_latest(tab):
    assert tab.edit("x = 1").fragment == "program=nine-balls"
    tab.follow("challenge=five-cards").edit("y = 2")
    assert Tab(PlainLab, tab.disk).code == "y = 2"
    assert tab.back().code == "x = 1"
    assert "at most 100,000 characters" in tab.edit("#" * 100_001).said
    assert tab.reload().code == "x = 1"


def test_a_program_of_the_second_release_opens_with_its_copies():
    disk = sample("v1-added/lab.json")
    disk["parlour:program:five-cards~0a"] = '{"v":1,"code":"restored"}'
    stored = dict(disk)
    tab = Tab(PlainLab, disk)
    assert (tab.versions.name, tab.met, tab.others) == ("five-cards", {"five-cards"}, ["restored"])
    assert tab.code == 'def move(turned, run):\n\treturn "higher"  # é\n'
    assert disk == stored


def test_stored_versions_open_each_by_its_address_and_looking_changes_nothing():
    disk = sample("v1-work/programs.json")
    tab = Tab(PlainLab, disk)
    assert (tab.fragment, len(tab.hints), tab.met) == (
        "program=one-call~5f0c2a9e41b7",
        2,
        {"one-call"},
    )
    assert (
        words.describe(tab.versions.others["one-call"], tab.visit.clock)
        == "1 line · 1 March 2027, 12:00"
    )
    assert tab.follow("program=one-call").code == 'print("higher")\n'
    assert tab.follow("program=one-call~not-here").code.startswith('print("lower"')
    assert disk == sample("v1-work/programs.json")


def test_a_link_opens_a_challenge_and_never_brings_or_runs_code():
    tab = Tab(PlainLab, fragment="challenge=Whole-Deck.")
    assert (tab.versions.name, tab.runner.request) == ("whole-deck", None)
    assert "no challenge called" in tab.follow("challenge=ten-balls").broken
    assert "This link is broken" in tab.follow("challenge=nine-balls&code=print(1)").broken
    assert tab.disk == {}


def test_open_and_reset_leave_the_earlier_version_in_the_list(tab):
    assert tab.open_file("a.py", b"\xef\xbb\xbfa = 1\r\n").code == "a = 1\n"
    assert tab.open_file("b.py", b"b = 2").note("code-note") == KEPT
    assert (tab.reset().reset().code, tab.question) == (STARTER, None)
    assert (tab.others, len(tab.disk)) == (["b = 2", "a = 1\n"], 3)
    assert tab.back().code == "b = 2"
    assert tab.open_version("nine-balls").others == ["b = 2"]
    assert Tab(PlainLab, tab.disk).code == "a = 1\n"
    assert tab.open_file("c.png", b"\x89PNG").said.startswith(
        'Can\'t open "c.png". It is not UTF-8'
    )


def test_deleting_all_the_code_keeps_it_however_that_is_done(tab):
    assert tab.edit("first").edit("", whole=True).others == ["first"]
    assert tab.edit("second").edit("t", whole=True).others == ["second", "first"]
    for code in ("third", "thir", "th", "t", ""):
        tab.edit(code)
    assert tab.edit("x").edit("").reload().others == ["third", "second", "first"]
    assert tab.code == ""


def test_undo_cannot_reach_another_version_or_another_tabs_typing(tab):
    """The editor forgets its history whenever `opening` changes."""
    typing = tab.opening
    assert tab.edit("mine").edit("mine, longer").opening == typing
    opened = tab.reset().opening
    assert opened != typing
    reopened = tab.open_version("nine-balls").opening
    assert reopened != opened
    Tab(PlainLab, tab.disk).edit("theirs")
    assert (tab.refresh().code, tab.opening != reopened) == ("theirs", True)


def test_two_tabs_that_type_at_once_keep_both(tab):
    other = Tab(PlainLab, tab.edit("x = 1").disk)
    other.edit("x = 12")
    tab.write("x = 13", "x = 1")
    assert (tab.code, tab.others) == ("x = 13", ["x = 12"])
    assert (other.reload().code, tab.reload().code) == ("x = 12", "x = 13")


def test_a_reload_keeps_each_tabs_challenge(tab):
    Tab(PlainLab, tab.disk).follow("challenge=five-cards").edit("theirs")
    assert tab.reload().versions.name == "nine-balls"


def test_versions_of_two_browsers_join_only_if_their_code_is_the_same():
    ours, theirs = {"code": "a", "hints": 1, "time": 5}, {"code": "a", "met": True, "hints": 2}
    assert PROGRAM.join(ours, theirs) == {"code": "a", "met": True, "hints": 2, "time": 5}
    assert PROGRAM.join(ours, {"code": "b"}) is None


def test_a_deleted_version_leaves_its_tick_and_hints(tab):
    tab.hint().run(THIRDS).reset().delete("nine-balls")
    assert tab.others == [THIRDS]
    tab = tab.confirm().reload()
    assert (tab.others, tab.met, len(tab.hints)) == ([], {"nine-balls"}, 1)


def test_code_that_meets_the_goal_is_kept_and_marked_however_it_is_edited(tab):
    stub = THIRDS[: THIRDS.index(":\n") + 2] + "    pass\n"
    opening = tab.run(THIRDS).opening
    assert (tab.edit(stub).others, tab.opening) == ([THIRDS], opening)
    [kept] = tab.reload().versions.others.values()
    assert words.describe(kept, tab.visit.clock).startswith("Goal met")
    assert not tab.versions.all[tab.versions.id].meets_goal
    assert len(tab.edit(THIRDS).edit(stub).edit(THIRDS).edit(stub).disk) == 2


def test_a_late_verdict_goes_to_the_code_that_was_judged(tab):
    tab.edit(THIRDS).check().edit("broken").finish()
    meets = {program.code: program.meets_goal for program in tab.versions.all.values()}
    assert (meets, Tab(PlainLab, tab.disk).code) == ({"broken": False, THIRDS: True}, "broken")


def test_a_version_is_told_by_a_line_of_its_own():
    assert (
        words.glimpse(Program("def find():\n\n    return 1\n"), {"main.py": "def find():\n"})
        == "return 1"
    )


def test_hints_come_one_at_a_time_and_last(tab):
    assert len(tab.hint().reload().hints) == 1
    assert (len(tab.hint().hint().hint().hints), tab.help.has_more_hints, tab.code) == (
        3,
        False,
        STARTER,
    )
    assert tab.follow("challenge=five-cards").hints == ()


def test_a_class_task_has_its_own_code_and_counts_its_hints(tab):
    tab.edit("mine").seat("ana").follow("challenge=nine-balls&desk=ana")
    assert tab.code == STARTER
    tab.hint().edit("hers").reset().edit("hers, again")
    assert "desk=ana" in tab.fragment
    assert (tab.code, tab.met, tab.versions.help.hints) == ("hers, again", set(), 1)
    tab.follow("challenge=nine-balls&desk=ana-2&coach=off").hint()
    assert (tab.help.has_more_hints, tab.versions.all) == (False, {})
    assert (tab.follow("challenge=nine-balls").code, tab.hints) == ("mine", ())


def test_a_tick_is_earned_once_and_leads_on_to_what_is_left(tab):
    assert (tab.run().met, tab.next_challenge) == (set(), "")
    tab.follow("challenge=any-heavier").run(THIRDS).follow("challenge=nine-balls").run(THIRDS)
    assert tab.go_on().versions.name not in ("nine-balls", "any-heavier")
    assert tab.judgement.verdict is None
    assert tab.follow("challenge=nine-balls").run("oops").reload().met == {
        "nine-balls",
        "any-heavier",
    }


def test_a_run_ends_at_stop_or_with_its_challenge(tab):
    assert tell_status(tab.check().judgement) == "Checking…"
    assert (tab.stop().said, tab.runner.request) == ("Stopped.", None)
    assert tab.check().follow("challenge=five-cards").runner.request is None


def test_a_verdict_goes_out_of_date_and_a_late_one_is_not_scrolled_to(tab):
    assert (tab.run("x = 1").announced, tab.judgement.stale) == (1, False)
    assert tab.edit("x = 12").judgement.stale
    assert not tab.edit("x = 1").judgement.stale
    tab.check().edit("x = 123").finish()
    assert (tab.announced, tab.judgement.stale, tab.judgement.verdict["met"]) == (1, True, False)


def test_back_finds_the_verdict_as_it_was(tab):
    verdict = tab.run().judgement.verdict
    assert tab.open(PlainLab, tab.fragment).judgement.verdict == verdict
    assert tab.edit("x = 1").open(PlainLab, tab.fragment).judgement.verdict is None


@pytest.mark.parametrize(
    ("pasted", "mended"),
    [
        ("print(\u201cDon\u2019t\u201d)", 'print("Don\u2019t")'),
        ("x = [\u2018Don\u2019t\u2019, \u2018b\u2019]", "x = ['Don\u2019t', 'b']"),
        ('print(\u201cYes")', 'print("Yes")'),
        ("if x:\n\xa0\xa0y = 3 \u2013 1\u200b", "if x:\n  y = 3 - 1"),
        ("```python\nx = 1\n```\n", "x = 1\n"),
    ],
)
def test_a_paste_from_a_document_is_mended_and_that_is_said(tab, pasted, mended):
    assert tab.edit(pasted, pasted=True).code == mended
    assert "have been mended" in tab.note("code-note")
    assert tab.edit(pasted).code == pasted


def test_strings_and_comments_are_never_mended():
    code = (
        'a = "\u201cYes\u201d \u2013 no"  # it\u2019s\xa0\u2018so\u2019\nb = """\n```\n\u2013"""\n'
    )
    assert mend(code) == code


def test_a_chance_is_drawn_at_its_true_length():
    position = {"move": "higher", "worth": {"higher": 0.55, "lower": 0.4}}
    assert [bar.share for bar in charts.chart_worth(position, {"percent": True})] == [0.55, 0.4]
    assert [bar.share for bar in charts.chart_spread({"spread": {"0": 0.55, "1": 0.45}})] == [
        0.55,
        0.45,
    ]
