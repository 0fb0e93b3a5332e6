"""Bringing a backup's records into a store, so that nothing is lost and no game counts twice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from parlour import saved
from parlour.storage import merging
from parlour.storage.keys import base_key, desk_of, id_of, key_for_copy, kind_of, prefix_of
from parlour.storage.kind import Kind
from parlour.storage.kinds import KINDS
from parlour.storage.merging import StoredRecord, open_readable
from parlour.storage.store import Store
from parlour.text import Refusal

UNREADABLE = "unreadable"  # counted as if it were a kind
_LAST = 9  # the `restore_order` of a kind that this release doesn't know


class Restore:
    """Run `steps` to its end. The counters then say what became of the records, by kind."""

    def __init__(self, store: Store, records: dict[str, str]) -> None:
        self.added: Counter[str] = Counter()
        self.copied: Counter[str] = Counter()  # conflicted with ours, so were kept as copies
        self.carried_forward: Counter[str] = Counter()
        self.made_practice: Counter[str] = Counter()
        self.to_resume: Counter[str] = Counter()
        self.left_out: Counter[str] = Counter()  # for want of room
        self.named_left_out: list[StoredRecord] = []  # those of them that have names
        self._store, self._records = store, records
        self._ours: dict[str, list[str]] = defaultdict(list)  # our keys, grouped by base key
        self._titles: set[str] = set()  # of the records that were here
        self._likenesses: set[str] = set()  # of the same records
        self._counted: dict[str, str] = {}  # for each deal played here, the game that counts

    def steps(self) -> Iterator[None]:
        """Restore a little at a time. It is safe to stop after any step."""
        for key, text in self._store.read_all().items():
            self._index_ours(key, text)
            yield
        theirs = defaultdict(list)
        for key in sorted(self._records):
            theirs[base_key(key)].append(key)
        standing_in = [kind for kind in KINDS.values() if kind.stand_ins() and not self._all(kind)]
        for base in self._most_wanted_first(theirs):
            self._restore(base, {key: self._records[key] for key in theirs[base]})
            yield
        for kind in standing_in:
            self._keep_stand_ins(kind)
        self._store.forget()

    def _index_ours(self, key: str, text: str) -> None:
        self._ours[base_key(key)].append(key)
        if kind_of(key) in KINDS:
            with suppress(Refusal):  # it is not unpacked, which would mean playing a game again
                stored = StoredRecord(key, saved.loads(text))
                self._titles |= {stored.title} - {""}
                self._likenesses |= {stored.likeness} - {""}
                if stored.deal:
                    self._counted.setdefault(stored.deal, key)

    def _most_wanted_first(self, bases: Iterable[str]) -> list[str]:
        """Among equals, the record that was last worked on comes first."""
        named = set()
        for key, text in self._records.items():
            if kind := KINDS.get(kind_of(key)):
                with suppress(Refusal):
                    named.add(base_key(kind.points_to(saved.loads(text))))

        def place(base: str) -> tuple[int, bool]:
            kind = KINDS.get(kind_of(base))
            return kind.restore_order if kind else _LAST, id_of(base) not in named

        return sorted(bases, key=place)

    def _restore(self, base: str, texts: dict[str, str]) -> None:
        """Restore one record and all its copies."""
        ours = self._read(sorted({*self._ours[base], *texts}))
        if texts == ours and len(texts) == 1:
            return
        theirs = open_readable(texts)
        for key, text in texts.items():
            if key not in theirs and text not in ours.values():
                written = self._write({key_for_copy(key) if key in ours else key: text})
                (self.added if written else self.left_out)[UNREADABLE] += 1
        # One link or file, opened in two browsers, makes twins with different ids.
        new = {key: one for key, one in theirs.items() if one.likeness not in self._likenesses}
        if new:
            self._merge(open_readable(ours), new)

    def _merge(self, ours: dict[str, StoredRecord], theirs: dict[str, StoredRecord]) -> None:
        taken = {stored.title for stored in theirs.values()} & self._titles | {*self._read(theirs)}
        merged = merging.merge(ours.values(), theirs.values(), taken)
        # The same deal may have been started here too, as a game of its own.
        deal = max(stored.deal for stored in merged)
        counted = self._counted.get(deal, "")
        rivals = open_readable(self._read({counted} - {"", *ours}))
        settled = merging.count_once([*merged, *rivals.values()], counted)
        changed = [one for one in settled if one != (ours | rivals).get(one.key)]
        arriving = [stored for stored in changed if stored.key not in rivals]
        if not self._write(self._texts_for(changed, theirs)):
            self.left_out.update(stored.kind.name for stored in arriving)
            self.named_left_out += filter(describe, arriving)
            return
        self._tally(arriving, ours)
        self.made_practice.update(stored.kind.name for stored in changed if stored not in merged)
        if counted:
            self._counted[deal] = next(stored.key for stored in settled if stored.deal)

    def _texts_for(
        self, changed: list[StoredRecord], theirs: dict[str, StoredRecord]
    ) -> dict[str, str]:
        texts = {}
        for stored in changed:
            key, fields = stored
            required_key = stored.kind.required_key(desk_of(key), fields)
            if required_key in self._records and self._store.read(required_key) is None:
                texts[required_key] = self._records[required_key]
            texts[key] = self._records[key] if stored == theirs.get(key) else saved.dumps(fields)
        return texts

    def _tally(self, arriving: list[StoredRecord], ours: dict[str, StoredRecord]) -> None:
        for stored in arriving:
            if stored.key in ours:
                self.carried_forward[stored.kind.name] += 1
            else:
                (self.copied if ours else self.added)[stored.kind.name] += 1
            if stored.kind.can_resume(stored.record):
                self.to_resume[stored.kind.name] += 1

    def _keep_stand_ins(self, kind: Kind[Any]) -> None:
        """Save defaults, such as the Classic list, which would vanish once others are stored."""
        titles = {stored.title for stored in self._all(kind)}
        for id, record in kind.stand_ins().items():
            key, fields = stand_in = StoredRecord(prefix_of(kind.name) + id, kind.pack(record))
            if titles and stand_in.title not in titles:
                self._store.write(
                    key_for_copy(key) if self._read([key]) else key, saved.dumps(fields)
                )

    def _all(self, kind: Kind[Any]) -> list[StoredRecord]:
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


def describe(stored: StoredRecord) -> str:
    return stored.kind.describe(id_of(stored.key), stored.record)
