"""A language other than English: its catalogue, and the browser's numbers, dates and lists.

The lab's worker uses this too, so it asks nothing of the document.
"""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from typing import Any

import js
from pyodide.ffi import to_js

from parlour.language import Language, speak


def install(chosen: Any) -> None:
    """Switch to the `chosenLanguage` of scripts/language.js."""
    speak(_BrowserLanguage(chosen))


class _BrowserLanguage(Language):
    def __init__(self, chosen: Any) -> None:
        self.code, self.right_to_left, self._locale = chosen.code, chosen.rightToLeft, chosen.locale
        self.catalogue = GNUTranslations(BytesIO(chosen.catalogue.to_bytes()))

    def number(self, value: float, decimals: int) -> str:
        digits = {"minimumFractionDigits": decimals, "maximumFractionDigits": decimals}
        return str(_format("NumberFormat", self._locale, **digits)(value))

    def day(self, day: date) -> str:
        return self._date(day, dateStyle="long")

    def time(self, moment: datetime) -> str:
        return self._date(moment.replace(tzinfo=UTC), dateStyle="long", timeStyle="short")

    def month(self, day: date) -> str:
        return self._date(day, month="long", year="numeric")

    def weekday(self, day: date) -> str:
        return self._date(day, weekday="short")

    def listed(self, things: Sequence[str]) -> str:
        return str(_format("ListFormat", self._locale)(to_js(list(things))))

    def _date(self, day: date, **style: str) -> str:
        write = _format("DateTimeFormat", self._locale, timeZone="UTC", **style)
        return str(write(js.Date.new(day.isoformat())))


@cache  # a format is slow to make
def _format(class_name: str, locale: str, **options: str | int) -> Any:
    # Balls, cards and codes have these digits, and everyone's daily game follows this calendar.
    options |= {"numberingSystem": "latn", "calendar": "gregory"}
    return getattr(js.Intl, class_name).new(locale, to_js(options)).format
