from datetime import date

from parlour import daily


def test_the_best_streak_is_the_longest_run_of_days_there_has_been():
    days = {date(2027, 2, 27), date(2027, 2, 28), date(2027, 3, 1), date(2027, 3, 3)}
    assert (daily.best_streak(days), daily.streak(days, date(2027, 3, 4))) == (3, 1)
    assert daily.best_streak(set()) == 0
