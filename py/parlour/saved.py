"""The envelope of everything that is saved: a JSON object that names its format's version."""

import json
from typing import Any, TypeVar

from parlour.codes import SEEDS
from parlour.language import _
from parlour.text import Refusal

VERSION = 1
_LATEST_TIME = 10**13  # milliseconds; the year 2286, which every system can still print
_LARGEST = 2**53  # a browser can't hold a larger whole number exactly

NEWER, DAMAGED = "newer", "damaged"

Fields = dict[str, Any]
_T = TypeVar("_T")


class NewerError(Refusal):
    """The record was written by a later Parlour, and only that one may touch it."""


def dumps(fields: Fields) -> str:
    """Write a record compactly. Fields that are False or empty text are left out."""
    kept = {name: value for name, value in fields.items() if value is not False and value != ""}
    return json.dumps({"v": VERSION, **kept}, ensure_ascii=False, separators=(",", ":"))


def loads(text: str) -> Fields:
    """Read a record's fields, or raise Refusal."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal(_("It is not valid JSON.")) from None
    if not isinstance(fields, dict) or field(fields, "v", int) < 1:
        raise Refusal(_("It doesn't say which version of Parlour saved it."))
    if fields["v"] > VERSION:
        raise NewerError(_("It is from a newer version of Parlour."))
    return fields


def field(fields: Fields, name: str, kind: type[_T], default: _T | None = None) -> _T:
    """One field, which must be exactly of this kind: True is not a number here."""
    value = fields.get(name, default)
    if type(value) is not kind or (isinstance(value, int) and abs(value) > _LARGEST):
        raise Refusal(_("Its {field} is missing or of the wrong kind.", field=name))
    return value


def seed_and_time(fields: Fields) -> tuple[int, int]:
    """The two fields that every saved game has."""
    if not 0 <= (seed := field(fields, "seed", int)) < SEEDS:
        raise Refusal(_("Its game number or its date is impossible."))
    return seed, read_time(field(fields, "time", int))


def read_time(time: object) -> int:
    if type(time) is not int or not 0 <= time < _LATEST_TIME:
        raise Refusal(_("Its game number or its date is impossible."))
    return time


def why_unreadable(error: ValueError) -> str:
    """Why a record can't be opened."""
    return NEWER if isinstance(error, NewerError) else DAMAGED
