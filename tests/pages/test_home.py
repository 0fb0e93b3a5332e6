from helpers import link
from parlour.web.pages.home.state import Home
from parlour.web.pages.oddball.state import OddBall
from tabs import Tab


def answer(tab):
    return tab.type("guess", "1").answer().open(Home)


def test_a_streak_grows_waits_a_day_and_breaks():
    tab = Tab(Home)
    for day in (1, 2, 3):
        tab.visit.clock.set(2027, 3, day, 9)
        assert (tab.open(Home).puzzle.game, tab.puzzle.streak) == (None, day - 1)
        assert answer(tab.open(OddBall, "today")).puzzle.streak == day
        assert tab.puzzle.game.setup == tab.puzzle.setup
    assert (tab.deal.game, tab.deal.streak) == (None, 0)
    tab.visit.clock.set(2027, 3, 5, 0)
    tab.refresh()
    assert (tab.puzzle.game, tab.puzzle.streak) == (None, 0)


def test_a_game_that_runs_past_midnight_counts_for_the_day_it_began():
    tab = Tab(Home)
    tab.visit.clock.set(2027, 3, 1, 23, 59)
    tab.open(OddBall, "today")
    tab.visit.clock.set(2027, 3, 2, 0, 1)
    assert (answer(tab).puzzle.game, tab.puzzle.streak) == (None, 1)


def test_a_day_that_was_missed_can_be_played_but_mends_no_streak():
    tab = Tab(Home)
    yesterday = tab.puzzle.setup
    tab.visit.clock.set(2027, 3, 2, 9)
    assert answer(tab.open(OddBall, link(*yesterday))).puzzle.streak == 0
