"""What a kind of record says of itself, so that no other code need ask which kind it has."""

from collections.abc import Callable
from typing import Generic, TypeVar

from parlour import saved
from parlour.saved import Fields
from parlour.storage.keys import SETTINGS

_T = TypeVar("_T")


class Kind(Generic[_T]):
    """A kind overrides what it does in its own way, and is listed in kinds.py.

    `pack` must name every field that it knows, with False or empty text for one that is left out.
    Any other field of a stored record is from a later Parlour, and is kept as it is.
    """

    heading = ""  # a message: what "Your data" counts these under, if it does
    urgency = 2  # when room is short, a restore brings the lowest first

    def __init__(
        self, name: str, pack: Callable[[_T], Fields], unpack: Callable[[Fields], _T]
    ) -> None:
        self.name, self.pack, self.unpack = name, pack, unpack

    def count(self, n: int) -> str:
        """'2 lists', or nothing for a kind that goes without saying."""
        return ""

    def describe(self, id: str, record: _T) -> str:
        """The name of something that a person wrote, for when there is no room to restore it."""
        return ""

    def file(self, record: _T) -> tuple[str, str] | None:
        """A file's name and text, if the record can be kept as a file of its own."""
        return None

    def join(self, ours: Fields, theirs: Fields) -> Fields | None:
        """One version of a record that holds all of two, or None if they have gone apart."""
        return ours if ours == theirs else None

    def title(self, fields: Fields) -> str:
        """A name that a restored record must not take from one that is here."""
        return ""

    def as_copy(self, fields: Fields) -> Fields:
        """A restored record that must stand beside one that is here."""
        return fields

    def stand_ins(self) -> dict[str, _T]:
        """By id, what shows while no record of this kind is stored."""
        return {}

    def deal(self, fields: Fields) -> str:
        """What records share if they compete for one place in a table. Only one of them counts."""
        return ""

    def is_over(self, record: _T) -> bool:
        """Is there nothing left to resume?"""
        return True

    def can_resume(self, record: _T) -> bool:
        """Is it unfinished, and the player's own to finish?"""
        return False

    def as_practice(self, fields: Fields) -> Fields:
        """A record that has lost its place in a table to another of the same `deal`."""
        return fields

    def points_to(self, fields: Fields) -> str:
        """The id of another record, which this one names as the last to be worked on."""
        return ""

    def companion(self, desk: str, fields: Fields) -> str:
        """A key without which this record must not be restored."""
        return ""


class MinorKind(Kind[_T]):
    """A kind that nobody would want twice, so a restore keeps the record that is here."""

    def join(self, ours: Fields, theirs: Fields) -> Fields:
        return ours


class _SettingKind(MinorKind[str]):
    def points_to(self, fields: Fields) -> str:
        return str(fields.get("value", ""))


SETTING = _SettingKind(
    SETTINGS, lambda value: {"value": value}, lambda fields: saved.field(fields, "value", str, "")
)
