"""Opening a record of any kind by its key, and merging a backup's records with ours."""

from collections.abc import Container, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from parlour import saved
from parlour.language import _
from parlour.storage.keys import desk_of, key_for_copy, kind_of
from parlour.storage.kind import Kind
from parlour.storage.kinds import KINDS
from parlour.text import Refusal


class StoredRecord(NamedTuple):
    key: str
    fields: saved.Fields  # what is written, so that a field unknown here is not dropped

    @property
    def kind(self) -> Kind[Any]:
        return KINDS[kind_of(self.key)]

    @property
    def record(self) -> Any:
        return self.kind.unpack(self.fields)

    @property
    def in_progress(self) -> bool:
        return not self.kind.is_over(self.record)

    @property
    def deal(self) -> str:
        """The desk, kind and deal, if this game counts. Only one game of each deal may count."""
        return self._with_desk_and_kind(self.kind.deal(self.fields))

    @property
    def title(self) -> str:
        return self._with_desk_and_kind(self.kind.title(self.fields))

    @property
    def likeness(self) -> str:
        return self._with_desk_and_kind(self.kind.likeness(self.fields))

    def as_copy(self) -> "StoredRecord":
        return self._replace(fields=self.kind.as_copy(self.fields))

    def _with_desk_and_kind(self, name: str) -> str:
        return name and f"{desk_of(self.key)} {self.kind.name} {name}"


def open_record(key: str, text: str) -> StoredRecord:
    """Check any record, or raise Refusal."""
    fields = saved.loads(text)
    if kind_of(key) not in KINDS:
        raise saved.NewerError(_("It is from a newer version of Parlour."))
    KINDS[kind_of(key)].unpack(fields)
    return StoredRecord(key, fields)


def open_readable(texts: dict[str, str]) -> dict[str, StoredRecord]:
    opened = {}
    for key, text in texts.items():
        with suppress(Refusal):
            opened[key] = open_record(key, text)
    return opened


def merge(
    ours: Iterable[StoredRecord], theirs: Iterable[StoredRecord], taken: Container[str]
) -> list[StoredRecord]:
    """Merge two sets of records, losing nothing. Ours keep their keys, which addresses use.

    `taken` has the keys and the titles that are in use here.
    """
    merged = list(ours)
    for stored in theirs:
        joins = [(old, old.kind.join(old.fields, stored.fields)) for old in merged]
        # Prefer to merge with a record that already holds everything in this one.
        joins.sort(key=lambda join: join[1] != join[0].fields)
        for old, fields in joins:
            if fields is not None:
                merged[merged.index(old)] = StoredRecord(old.key, fields)
                break
        else:
            merged.append(_without_clash(stored, taken))
    return merged


def count_once(plays: list[StoredRecord], counted: str) -> list[StoredRecord]:
    """Mark all but one play as practice. Prefer a finished one, then the one that counted."""
    rivals = [play for play in plays if play.deal]
    if len(rivals) > 1:
        rivals.sort(key=lambda play: (play.in_progress, play.key != counted))
    return [
        StoredRecord(play.key, play.kind.as_practice(play.fields)) if play in rivals[1:] else play
        for play in plays
    ]


def _without_clash(stored: StoredRecord, taken: Container[str]) -> StoredRecord:
    if stored.key in taken:
        return stored.as_copy()._replace(key=key_for_copy(stored.key))
    return stored.as_copy() if stored.title in taken else stored
