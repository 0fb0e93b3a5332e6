"""The time and the date where the player is. Python's own clock may not know their time zone."""

from datetime import date, datetime
from functools import cache

import js


class LocalClock:
    def now(self) -> int:
        return int(js.Date.now())

    def day(self, time: int) -> date:
        moment = js.Date.new(float(time))
        return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())

    def moment(self, time: int) -> datetime:
        local, day = js.Date.new(float(time)), self.day(time)
        return datetime(day.year, day.month, day.day, local.getHours(), local.getMinutes())

    def first_weekday(self) -> int:
        return _ask_first_weekday()


@cache  # a format is slow to make
def _ask_first_weekday() -> int:
    """Some browsers have a method for this, some a property, and the rest get Monday."""
    locale = js.Intl.Locale.new(js.Intl.DateTimeFormat.new().resolvedOptions().locale)
    has_method = hasattr(locale, "getWeekInfo")
    week = locale.getWeekInfo() if has_method else getattr(locale, "weekInfo", None)
    return int(week.firstDay) if week else 1
