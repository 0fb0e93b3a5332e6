"""The time and the date where the player is. Python's own clock may not know their time zone."""

from datetime import date, datetime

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
