"""Records of any kind, opened by their keys, and the versions of one record merged.

The versions of a record have keys with one stem: `<stem>`, `<stem>~<copy>`, `<stem>+`.
"""

import re
from collections.abc import Container
from contextlib import suppress
from typing import Any, NamedTuple

from parlour import saved
from parlour.higherlower import scores
from parlour.oddball import modes, saves
from parlour.storage.kinds import HIGHERLOWER, KINDS, ODDBALL
from parlour.storage.lists import LIST, LONGEST_NAME, shorten
from parlour.storage.store import PREFIX, new_id
from parlour.text import Refusal

GAMES = (HIGHERLOWER.name, ODDBALL.name)

_RESTORED = " (restored)"


class Version(NamedTuple):
    key: str
    fields: saved.Fields  # what is written, so that a field unknown here is not dropped
    record: Any  # as it was unpacked

    @property
    def kind(self) -> str:
        return kind_of(self.key)

    @property
    def moves(self) -> Any:
        return self.fields.get("moves", "")

    @property
    def in_progress(self) -> bool:
        if self.kind == HIGHERLOWER.name:
            return not scores.is_over(self.record)
        return self.kind == ODDBALL.name and not self.record.over

    def having(self, **fields: object) -> "Version":
        return self._replace(fields=self.fields | fields)


def kind_of(key: str) -> str:
    return key.removeprefix(PREFIX).partition(":")[0]


def stem_of(key: str) -> str:
    return re.split("[~+]", key, maxsplit=1)[0]


def key_beside(key: str) -> str:
    return f"{stem_of(key)}~{new_id()}"


def open_version(key: str, text: str) -> Version:
    """Unpack any record, or raise Refusal."""
    fields = saved.loads(text)
    if kind_of(key) not in KINDS:
        raise saved.NewerError("It is of a kind that this version doesn't know.")
    return Version(key, fields, KINDS[kind_of(key)].unpack(fields))


def open_readable(texts: dict[str, str]) -> dict[str, Version]:
    opened = {}
    for key, text in texts.items():
        with suppress(Refusal):
            opened[key] = open_version(key, text)
    return opened


def deal_of(key: str, fields: saved.Fields) -> str:
    """What games share if they start alike and compete for one table."""
    return str([kind_of(key), *map(fields.get, ("seed", "mode", "cards", "balls"))])


def counts(key: str, fields: saved.Fields) -> bool:
    """Is it a game for the player's tables?"""
    return kind_of(key) in GAMES and not (fields.get("practice") or fields.get("demo"))


def merge(
    ours: dict[str, Version], theirs: dict[str, Version], taken: Container[str], on_table: str
) -> list[Version]:
    """The fewest versions that hold all that both sides do. One of theirs moves off a taken key."""
    sides = [(it, False) for it in ours.values()] + [(it, True) for it in theirs.values()]
    # Of two that are joined the first keeps its key, so the game on the table stays there.
    first = (ours if on_table in taken or on_table in ours else theirs).get(on_table)
    merged: list[Version] = []
    for version, is_theirs in sorted(sides, key=lambda it: it[0] is not first):
        # Two lists that are both here are the player's business, however alike.
        for place, other in enumerate(merged if is_theirs or version.kind in GAMES else []):
            if joined := _join(other, version):
                merged[place] = joined
                break
        else:
            merged.append(_copy(version) if is_theirs and version.key in taken else version)
    return merged


def count_once(plays: list[Version], counted: str) -> list[Version]:
    """Of a deal's plays one counts: a finished one, and for choice the one that counted before."""
    counting = [play for play in plays if counts(play.key, play.fields)]
    extra = sorted(counting, key=lambda play: (play.in_progress, play.key != counted))[1:]
    return [play.having(practice=True) if play in extra else play for play in plays]


def _join(first: Version, second: Version) -> Version | None:
    """One version that holds all of both, or None if they have gone apart."""
    if first.kind in GAMES:
        return _join_games(first, second)
    if _substance(first) != _substance(second):
        return None
    return first.having(met=True) if second.fields.get("met") else first


def _join_games(first: Version, second: Version) -> Version | None:
    behind, ahead = sorted((second, first), key=lambda it: len(it.moves))  # on a tie, first leads
    same_deal = deal_of(first.key, first.fields) == deal_of(second.key, second.fields)
    if not same_deal or ahead.moves[: len(behind.moves)] != behind.moves:
        return None
    # A name or a mark of help is kept if either has it. Practice needs both, as it may be only
    # what `count_once` made of the game in a store where another play counted.
    marks = {name: it for name, it in behind.fields.items() if it and not ahead.fields.get(name)}
    fields, record = ahead.fields | marks, ahead.record
    if fields.get("practice") and not all(it.fields.get("practice") for it in (first, second)):
        del fields["practice"]
    if first.kind == ODDBALL.name and behind.record.pencil:
        pencil = modes.read_pencil(behind.record) | modes.read_pencil(record)
        record = modes.with_pencil(record, pencil)
        fields["pencil"] = saves.pack(record)["pencil"]
    return Version(first.key, fields, record)


def _copy(version: Version) -> Version:
    if version.kind == LIST.name:
        version = version.having(name=_plain_name(version) + _RESTORED)
    return version._replace(key=key_beside(version.key))


def _substance(version: Version) -> object:
    """All but a copy's mark and a program's tick. So a copy that comes home is recognised."""
    if version.kind == LIST.name:
        return _plain_name(version), version.record.responses
    return version.fields | {"met": False}


def _plain_name(named: Version) -> str:
    return shorten(named.record.name.removesuffix(_RESTORED), LONGEST_NAME - len(_RESTORED))
