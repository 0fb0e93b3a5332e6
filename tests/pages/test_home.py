"""The daily habit: streaks, the calendar and Past games."""

import json
from datetime import date

import pytest

from helpers import SAMPLES, link
from parlour import daily
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.pages.home.state import Home
from parlour.web.pages.oddball.state import OddBall
from parlour.web.scored import calendar
from parlour.web.scored import words as scored_words
from tabs import Disk, Tab


def answer(tab):
    return tab.type_guess("1 heavier").answer()


def at_home(tab):
    return tab.open(Home).today["oddball"]


def on(tab, *moment):
    tab.visit.clock.set(2027, 3, *moment)
    return tab


def test_a_streak_grows_waits_a_day_and_breaks():
    tab = Tab(Home)
    for day in (1, 2, 3):
        assert at_home(on(tab, day, 9))[::2] == (False, day - 1)
        assert at_home(answer(tab.open(OddBall, "today")))[::2] == (True, day)
    assert tab.today["higherlower"] == (False, "Whole deck, 52 cards", 0)
    assert at_home(on(tab, 5, 0)).streak == 0
    assert scored_words.tell_streaks(answer(tab.open(OddBall, "today")).state) == (
        "1-day streak",
        "Best streak: 3",
    )


def test_today_just_after_midnight_sets_yesterdays_game_aside_and_the_streak_lives():
    tab = on(Tab(Home), 1, 23, 50).open(OddBall, "today").hint()
    assert on(tab, 2, 0, 2).follow("today").question is None
    assert (tab.day, tab.past.unfinished) == (date(2027, 3, 2), "1 unfinished")
    answer(tab.open_game(tab.past.list_games()[0].id))
    assert at_home(tab)[::2] == (False, 1)


def test_a_flight_east_keeps_the_streak():
    tab = answer(on(Tab(Home), 1, 22).open(OddBall, "today"))
    in_london = tab.visit.clock.day
    tab.visit.clock.day = lambda time: in_london(time + 9 * 3_600_000)
    assert at_home(tab).streak == 1


def test_a_practice_replay_does_not_replace_the_days_result():
    tab = answer(Tab(OddBall, fragment="today"))
    tab.type("typed-code", link(*tab.game.setup)[5:]).play_code().confirm()
    assert answer(tab.hint().hint().hint().weigh()).game.practice
    assert at_home(tab).words == "Not proved after 0 weighings"


def test_the_calendar_opens_a_past_day_which_is_marked_late_and_mends_no_streak():
    tab = answer(on(Tab(Home), 3, 9).open(OddBall, "today"))
    answer(tab.open_day(date(2027, 3, 2)))
    assert tab.game.setup == daily.setup_for("oddball", date(2027, 3, 2))
    assert (
        scored_words.tell_streaks(tab.state)[0] == "Played late, so it doesn’t count for a streak"
    )
    tab.past.change_month(1)
    days = tab.past.list_days()
    assert [(day.mark, bool(day.code)) for day in days[:4]] == [
        ("", True),
        ("late", True),
        ("done", True),
        ("", False),
    ]
    assert days[1].label == "2 March 2027, played late: Not proved after 0 weighings"
    tab.past.change_month(-1)
    assert (len(days), len(tab.past.list_days()), at_home(tab).streak) == (31, 28, 1)


def test_past_games_come_unfinished_first_then_newest_first_a_page_at_a_time():
    tab = Tab(OddBall, fragment=link("prove", 30, 2**20)).hint()
    for balls in range(3, 13):
        answer(tab.follow(link("prove", balls, 2**20 + balls)))
    first = [row.game for row in tab.past.list_games()]
    assert first == [f"Prove it, {balls} balls" for balls in (30, 12, 11, 10, 9, 8, 7, 6)]
    tab.past.change_page(1)
    tab.past.change_page(1)
    assert (len(tab.past.list_games()), tab.past.name_page()) == (3, "Page 2 of 2")


def test_the_sample_of_a_daily_game_keeps_its_day():
    tab = on(Tab(Home, Disk(json.loads((SAMPLES / "v1-work" / "daily.json").read_text()))), 2, 9)
    assert at_home(tab).streak == 1


def test_a_friends_score_outlasts_a_visit_to_the_home_page_before_the_first_move():
    tab = Tab(OddBall, fragment=link(*daily.setup_for("oddball", date(2027, 3, 1))) + "&beat=3")
    assert tab.open(Home).open(OddBall, "today").beat == 3


def test_a_day_that_was_only_opened_on_time_is_played_late():
    tab = answer(on(on(Tab(Home), 1, 9).open(OddBall, "today"), 3, 9))
    assert tab.past.list_days()[0].mark == "late"
    assert scored_words.tell_streaks(tab.state) == (
        "Played late, so it doesn’t count for a streak",
        "",
    )


def test_a_day_that_is_played_early_is_marked_so_and_adds_to_no_streak():
    tab = answer(Tab(OddBall, fragment=link(*daily.setup_for("oddball", date(2027, 3, 2)))))
    square = on(tab, 2, 9).past.list_days()[1]
    assert square.mark == "early"
    assert square.label == "2 March 2027, played early: Not proved after 0 weighings"
    assert scored_words.tell_streaks(tab.state) == (
        "Played early, so it doesn’t count for a streak",
        "",
    )
    assert at_home(tab).streak == 0


@pytest.mark.parametrize("same_tab", [True, False])
def test_a_finished_daily_game_opens_again_only_on_its_day(same_tab):
    tab = Tab(HigherLower, fragment="today")
    while tab.playing:
        tab.call("higher")
    tab = tab if same_tab else Tab(Home, tab.disk)
    assert tab.open(Home).open(HigherLower).day == date(2027, 3, 1)
    assert on(tab.open(Home), 2, 9).open(HigherLower).current is None


def test_an_unfinished_daily_game_is_marked_and_resumes_the_next_day():
    tab = Tab(HigherLower, fragment="today").call("higher")
    assert on(tab.open(Home), 2, 9).open(HigherLower).day == date(2027, 3, 1)
    first, second, *_ = tab.past.list_days()
    assert (first.mark, first.label) == ("unfinished", "1 March 2027: Unfinished, 1 move")
    assert second.mark == ""


@pytest.mark.parametrize(("first_weekday", "first"), [(1, 8), (6, 6), (7, 7), (3, 10), (4, 4)])
def test_a_week_starts_on_its_first_weekday(first_weekday, first):
    week = calendar.week_of(date(2027, 3, 10), first_weekday)  # a Wednesday
    assert [day.day for day in week] == list(range(first, first + 7))


def test_a_daily_ending_shows_the_week_and_when_the_next_game_comes():
    tab = answer(on(Tab(Home), 3, 9).open(OddBall, "today").open_day(date(2027, 3, 1)))
    assert calendar.tell_next_game(calendar.this_week(tab.state)).startswith("Today’s game is")
    week = calendar.this_week(answer(tab.follow("today")).state)
    assert [square.mark for square in week] == ["late", "", "done", "", "", "", ""]
    assert calendar.tell_next_game(week) == "The next daily game comes at midnight."
