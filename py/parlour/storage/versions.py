"""Records of any kind, opened by their keys, and the versions of one record merged."""

from collections.abc import Container, Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from parlour import saved
from parlour.language import _
from parlour.storage.keys import desk_of, key_beside, kind_of
from parlour.storage.kind import Kind
from parlour.storage.kinds import KINDS
from parlour.text import Refusal


class Version(NamedTuple):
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
        """If it counts for a table, what it shares with its rivals for that place."""
        return self._among_its_kind(self.kind.deal(self.fields))

    @property
    def title(self) -> str:
        return self._among_its_kind(self.kind.title(self.fields))

    def as_copy(self) -> "Version":
        return self._replace(fields=self.kind.as_copy(self.fields))

    def _among_its_kind(self, name: str) -> str:
        return name and f"{desk_of(self.key)} {self.kind.name} {name}"


def open_version(key: str, text: str) -> Version:
    """Check any record, or raise Refusal."""
    fields = saved.loads(text)
    if kind_of(key) not in KINDS:
        raise saved.NewerError(_("It is from a newer version of Parlour."))
    KINDS[kind_of(key)].unpack(fields)
    return Version(key, fields)


def open_readable(texts: dict[str, str]) -> dict[str, Version]:
    opened = {}
    for key, text in texts.items():
        with suppress(Refusal):
            opened[key] = open_version(key, text)
    return opened


def merge(
    ours: Iterable[Version], theirs: Iterable[Version], taken: Container[str]
) -> list[Version]:
    """Versions that hold all that both sides do. Ours keep their keys, as addresses name them.

    `taken` has the keys and the titles that are in use here.
    """
    merged = list(ours)
    for version in theirs:
        joins = [(old, old.kind.join(old.fields, version.fields)) for old in merged]
        # For choice, it joins a version that it adds nothing to.
        joins.sort(key=lambda join: join[1] != join[0].fields)
        for old, fields in joins:
            if fields is not None:
                merged[merged.index(old)] = Version(old.key, fields)
                break
        else:
            merged.append(_newcomer(version, taken))
    return merged


def count_once(plays: list[Version], counted: str) -> list[Version]:
    """Of a deal's plays one counts: a finished one, and for choice the one that counted before."""
    rivals = [play for play in plays if play.deal]
    if len(rivals) > 1:
        rivals.sort(key=lambda play: (play.in_progress, play.key != counted))
    return [
        Version(play.key, play.kind.as_practice(play.fields)) if play in rivals[1:] else play
        for play in plays
    ]


def _newcomer(version: Version, taken: Container[str]) -> Version:
    if version.key in taken:
        return version.as_copy()._replace(key=key_beside(version.key))
    return version.as_copy() if version.title in taken else version
