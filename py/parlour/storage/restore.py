"""Bringing a backup's records into a store, so that nothing is lost and no game counts twice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from parlour import saved
from parlour.storage import versions
from parlour.storage.keys import desk_of, id_of, key_beside, kind_of, prefix_of, stem_of
from parlour.storage.kind import Kind
from parlour.storage.kinds import KINDS
from parlour.storage.store import Store
from parlour.storage.versions import Version, open_readable
from parlour.text import Refusal

UNREADABLE = "unreadable"  # counted as if it were a kind
_LAST = 9  # the urgency of a kind that this release doesn't know


class Restore:
    """Run `steps` to its end. The counters then say what became of the records, by kind."""

    def __init__(self, store: Store, records: dict[str, str]) -> None:
        self.added: Counter[str] = Counter()
        self.copied: Counter[str] = Counter()  # differed from the one here, so stand beside it
        self.carried_forward: Counter[str] = Counter()
        self.made_practice: Counter[str] = Counter()
        self.to_resume: Counter[str] = Counter()
        self.left_out: Counter[str] = Counter()  # for want of room
        self.writings_left_out: list[Version] = []  # those of them that have names
        self._store, self._records = store, records
        self._ours: dict[str, list[str]] = defaultdict(list)  # the keys of each stem
        self._titles: set[str] = set()  # of the records that were here
        self._counted: dict[str, str] = {}  # for each deal played here, the game that counts

    def steps(self) -> Iterator[None]:
        """Each step is short, and leaves the store whole."""
        for key, text in self._store.read_all().items():
            self._note_ours(key, text)
            yield
        theirs = defaultdict(list)
        for key in sorted(self._records):
            theirs[stem_of(key)].append(key)
        standing_in = [kind for kind in KINDS.values() if kind.stand_ins() and not self._all(kind)]
        for stem in self._most_wanted_first(theirs):
            self._restore(stem, {key: self._records[key] for key in theirs[stem]})
            yield
        for kind in standing_in:
            self._keep_stand_ins(kind)
        self._store.forget()

    def _note_ours(self, key: str, text: str) -> None:
        self._ours[stem_of(key)].append(key)
        if kind_of(key) in KINDS:
            with suppress(Refusal):  # it is not unpacked, which would mean playing a game again
                version = Version(key, saved.loads(text))
                self._titles |= {version.title} - {""}
                if version.deal:
                    self._counted.setdefault(version.deal, key)

    def _most_wanted_first(self, stems: Iterable[str]) -> list[str]:
        """Among equals, the record that was last worked on comes first."""
        named = set()
        for key, text in self._records.items():
            if kind := KINDS.get(kind_of(key)):
                with suppress(Refusal):
                    named.add(stem_of(kind.points_to(saved.loads(text))))

        def place(stem: str) -> tuple[int, bool]:
            kind = KINDS.get(kind_of(stem))
            return kind.urgency if kind else _LAST, id_of(stem) not in named

        return sorted(stems, key=place)

    def _restore(self, stem: str, texts: dict[str, str]) -> None:
        """Restore all the versions of one record."""
        ours = self._read(sorted({*self._ours[stem], *texts}))
        if texts == ours and len(texts) == 1:
            return
        theirs = open_readable(texts)
        for key, text in texts.items():
            if key not in theirs and text not in ours.values():
                written = self._write({key_beside(key) if key in ours else key: text})
                (self.added if written else self.left_out)[UNREADABLE] += 1
        if theirs:
            self._merge(open_readable(ours), theirs)

    def _merge(self, ours: dict[str, Version], theirs: dict[str, Version]) -> None:
        taken = {version.title for version in theirs.values()} & self._titles | {
            *self._read(theirs)
        }
        merged = versions.merge(ours.values(), theirs.values(), taken)
        # The same deal may have been started here too, as a game of its own.
        deal = max(version.deal for version in merged)
        counted = self._counted.get(deal, "")
        rivals = open_readable(self._read({counted} - {"", *ours}))
        settled = versions.count_once([*merged, *rivals.values()], counted)
        changed = [one for one in settled if one != (ours | rivals).get(one.key)]
        arriving = [version for version in changed if version.key not in rivals]
        if not self._write(self._texts_for(changed, theirs)):
            self.left_out.update(version.kind.name for version in arriving)
            self.writings_left_out += filter(describe, arriving)
            return
        self._tally(arriving, ours)
        self.made_practice.update(version.kind.name for version in changed if version not in merged)
        if counted:
            self._counted[deal] = next(version.key for version in settled if version.deal)

    def _texts_for(self, changed: list[Version], theirs: dict[str, Version]) -> dict[str, str]:
        texts = {}
        for version in changed:
            key, fields = version
            companion = version.kind.companion(desk_of(key), fields)
            if companion in self._records and self._store.read(companion) is None:
                texts[companion] = self._records[companion]
            texts[key] = self._records[key] if version == theirs.get(key) else saved.dumps(fields)
        return texts

    def _tally(self, arriving: list[Version], ours: dict[str, Version]) -> None:
        for version in arriving:
            if version.key in ours:
                self.carried_forward[version.kind.name] += 1
            else:
                (self.copied if ours else self.added)[version.kind.name] += 1
            if version.kind.can_resume(version.record):
                self.to_resume[version.kind.name] += 1

    def _keep_stand_ins(self, kind: Kind[Any]) -> None:
        """What was showing unstored, as the Classic list does, would vanish now that others are."""
        titles = {version.title for version in self._all(kind)}
        for id, record in kind.stand_ins().items():
            key, fields = stand_in = Version(prefix_of(kind.name) + id, kind.pack(record))
            if titles and stand_in.title not in titles:
                self._store.write(
                    key_beside(key) if self._read([key]) else key, saved.dumps(fields)
                )

    def _all(self, kind: Kind[Any]) -> list[Version]:
        return list(open_readable(self._store.read_all(prefix_of(kind.name))).values())

    def _read(self, keys: Iterable[str]) -> dict[str, str]:
        return {key: text for key in keys if (text := self._store.read(key)) is not None}

    def _write(self, texts: dict[str, str]) -> bool:
        """Write all or none, straight to the disk: what has no room must not wait in memory."""
        disk, undo = self._store.disk, []
        try:
            for key, text in texts.items():
                before = disk.read(key)
                disk.write(key, text)
                undo.append((key, before))
        except OSError:
            for key, before in reversed(undo):
                self._store.write(key, before)
            return False
        return True


def describe(version: Version) -> str:
    return version.kind.describe(id_of(version.key), version.record)
