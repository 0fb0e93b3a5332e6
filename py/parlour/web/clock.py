"""The time and the date, where the player is."""

from datetime import date
from functools import cache
from typing import Any

import js


def now() -> int:
    """Milliseconds since 1970."""
    return int(js.Date.now())


def day(time: int) -> str:
    """A time's date, as the player's language writes it."""
    return str(_date_format().format(float(time)))


@cache
def _date_format() -> Any:
    return js.Intl.DateTimeFormat.new()  # slow to make


def today() -> date:
    """The date where the player is. Python's own clock may not know their time zone."""
    moment = js.Date.new()
    return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())
