"""The base class for kinds of record. Other code calls its methods, and never tests the kind."""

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

    heading = ""  # its heading in "Your data", or empty if it isn't counted there
    restore_order = 2  # when room is short, a restore brings the lowest first

    def __init__(
        self, name: str, pack: Callable[[_T], Fields], unpack: Callable[[Fields], _T]
    ) -> None:
        self.name, self.pack, self.unpack = name, pack, unpack

    def count(self, n: int) -> str:
        """A count such as '2 lists', or empty text if this kind is not reported to the player."""
        return ""

    def describe(self, id: str, record: _T) -> str:
        """The name of something that a person wrote, for when there is no room to restore it."""
        return ""

    def as_file(self, record: _T) -> tuple[str, str] | None:
        """A file's name and text, if the record can be kept as a file of its own."""
        return None

    def join(self, ours: Fields, theirs: Fields) -> Fields | None:
        """Merge two copies of a record into one, or return None if they conflict."""
        return ours if ours == theirs else None

    def title(self, fields: Fields) -> str:
        """A name that a restored record must not take from one that is here."""
        return ""

    def likeness(self, fields: Fields) -> str:
        """Text that is equal for twins: records that are the same, though their ids may differ.

        It is empty for a kind that has no twins. The fields may not have been checked.
        """
        return ""

    def as_copy(self, fields: Fields) -> Fields:
        """The fields for a restored record that is kept as a copy beside ours."""
        return fields

    def stand_ins(self) -> dict[str, _T]:
        """The defaults, by id, which are shown while no record of this kind is stored."""
        return {}

    def deal(self, fields: Fields) -> str:
        """The name of a game's deal, or empty text. Only one record of each deal counts."""
        return ""

    def is_over(self, record: _T) -> bool:
        """Is there nothing left to resume?"""
        return True

    def can_resume(self, record: _T) -> bool:
        """Is it unfinished, and the player's own to finish?"""
        return False

    def as_practice(self, fields: Fields) -> Fields:
        """The fields marked as practice, because another record of the same deal counts."""
        return fields

    def points_to(self, fields: Fields) -> str:
        """The id of another record, which this one names as the last to be worked on."""
        return ""

    def required_key(self, desk: str, fields: Fields) -> str:
        """The key of another record that must be restored together with this one."""
        return ""


class MinorKind(Kind[_T]):
    """A kind that is not worth a second copy, so a restore keeps the record that is here."""

    def join(self, ours: Fields, theirs: Fields) -> Fields:
        return ours


class _SettingKind(MinorKind[str]):
    def points_to(self, fields: Fields) -> str:
        return str(fields.get("value", ""))


SETTING = _SettingKind(
    SETTINGS, lambda value: {"value": value}, lambda fields: saved.field(fields, "value", str, "")
)
