"""Bringing a backup's records into a store, so that nothing is lost and no game counts twice."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from parlour import saved
from parlour.storage import versions
from parlour.storage.lists import LIST, STARTER
from parlour.storage.store import PREFIX, Store
from parlour.storage.versions import GAMES, Version, counts, deal_of, kind_of, open_readable
from parlour.text import Refusal

UNREADABLE = "unreadable"  # counted as if it were a kind

_CLASSIC_KEY = f"{PREFIX}{LIST.name}:classic"


class Restore:
    """Run `steps` to its end. The counters then say what became of the records, by kind."""

    def __init__(self, store: Store, records: dict[str, str]) -> None:
        self.added: Counter[str] = Counter()
        self.copied: Counter[str] = Counter()  # differed from the one here, so stand beside it
        self.carried_forward: Counter[str] = Counter()
        self.made_practice: Counter[str] = Counter()
        self.to_resume: Counter[str] = Counter()
        self.left_out: Counter[str] = Counter()  # for want of room
        self.writings_left_out: list[Version] = []  # the lists, plans and programs among those
        self._store, self._records = store, records
        self._ours: dict[str, list[str]] = defaultdict(list)  # the keys of each stem
        self._theirs: dict[str, list[str]] = defaultdict(list)  # likewise, until it is restored
        self._counted: dict[str, str] = {}  # for each deal played here, the game that counts

    def steps(self) -> Iterator[None]:
        """Each step is short, and leaves the store whole."""
        for key in self._store.list_keys():
            self._note_ours(key)
            yield
        for key in self._records:
            self._theirs[versions.stem_of(key)].append(key)
            yield
        showed_classic = not self._has_lists()
        yield from self._restore_each(LIST.name)
        if showed_classic and self._has_lists():
            self._keep_classic()
        # When room is short, what people wrote comes first. Each game brings its own seed.
        for kind in ("plan", "program", "setting"):
            yield from self._restore_each(kind)
        for kind in GAMES:
            self._restore(versions.stem_of(_on_table(kind, self._records)))
        yield from self._restore_each(*GAMES)
        yield from self._restore_each()
        self._store.forget()

    def _restore_each(self, *kinds: str) -> Iterator[None]:
        """With no kinds, all that is left."""
        for stem in list(self._theirs):
            if not kinds or kind_of(stem) in kinds:
                self._restore(stem)
            yield

    def _restore(self, stem: str) -> None:
        """Restore all the versions of one record."""
        ours = self._read(sorted(self._ours[stem]))
        texts = {key: self._records[key] for key in sorted(self._theirs.pop(stem, []))}
        if texts == ours and len(texts) == 1:
            return
        theirs = open_readable(texts)
        for key, text in texts.items():
            if key not in theirs and text not in ours.values():
                self._add(versions.key_beside(key) if key in ours else key, text, UNREADABLE)
        if kind_of(stem) in ("setting", "seed"):
            for key in theirs.keys() - self._read(theirs):
                self._add(key, texts[key], kind_of(key))
        elif theirs:
            self._merge(open_readable(ours), theirs)

    def _add(self, key: str, text: str, kind: str) -> None:
        (self.added if self._write({key: text}) else self.left_out)[kind] += 1

    def _merge(self, ours: dict[str, Version], theirs: dict[str, Version]) -> None:
        first = next(iter(theirs.values()))
        on_table = _on_table(first.kind, self._read([_table_setting(first.kind)]))
        merged = versions.merge(ours, theirs, self._read(theirs), on_table)
        # The same deal may have been started here too, as a game of its own.
        counted = self._counted.get(deal := deal_of(first.key, first.fields), "")
        rivals = open_readable(self._read({counted} - {"", *ours}))
        settled = versions.count_once([*merged, *rivals.values()], counted)
        was = {key: version.fields for key, version in (ours | rivals).items()}
        changed = [it for it in settled if it.fields != was.get(it.key)]
        absorbed = dict.fromkeys(ours.keys() - {it.key for it in settled})
        if not self._write(absorbed | self._texts_for(changed, theirs)):
            self.left_out.update(it.kind for it in changed if it.key not in rivals)
            self.writings_left_out += [it for it in changed if it.kind not in GAMES]
            return
        self._tally([it for it in changed if it.key not in rivals], ours)
        self.made_practice.update(it.kind for it in changed if it not in merged)
        if counted:
            self._counted[deal] = next((it.key for it in settled if counts(it.key, it.fields)), "")

    def _texts_for(self, changed: list[Version], theirs: dict[str, Version]) -> dict[str, str]:
        texts = {}
        for version in changed:
            seed = f"{PREFIX}seed:{version.kind}-{version.fields.get('seed')}"
            if seed in self._records and self._store.read(seed) is None:
                texts[seed] = self._records[seed]  # or the deal could be dealt again as if new
            key, as_it_came = version.key, version == theirs.get(version.key)
            texts[key] = self._records[key] if as_it_came else saved.dumps(version.fields)
        return texts

    def _tally(self, changed: list[Version], ours: dict[str, Version]) -> None:
        for version in changed:
            if version.key in ours:
                self.carried_forward[version.kind] += 1
            else:
                (self.copied if ours else self.added)[version.kind] += 1
            if version.in_progress and not version.fields.get("demo"):
                self.to_resume[version.kind] += 1

    def _note_ours(self, key: str) -> None:
        self._ours[versions.stem_of(key)].append(key)
        if kind_of(key) in GAMES:
            with suppress(Refusal):  # not unpacked, which would mean playing it again
                if counts(key, fields := saved.loads(self._store.read(key) or "")):
                    self._counted.setdefault(deal_of(key, fields), key)

    def _has_lists(self) -> bool:
        texts = self._read(self._store.list_keys(f"{PREFIX}{LIST.name}:"))
        return any(open_readable({key: text}) for key, text in texts.items())

    def _keep_classic(self) -> None:
        """An untouched Classic list is stored nowhere, and shows only while no other list is."""
        texts = self._read([_CLASSIC_KEY])
        renamed = any(it.record.name != STARTER.name for it in open_readable(texts).values())
        if renamed or not texts:
            key = versions.key_beside(_CLASSIC_KEY) if renamed else _CLASSIC_KEY
            self._store.write(key, saved.dumps(LIST.pack(STARTER)))

    def _read(self, keys: Iterable[str]) -> dict[str, str]:
        return {key: text for key in keys if (text := self._store.read(key)) is not None}

    def _write(self, texts: Mapping[str, str | None]) -> bool:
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


def _table_setting(kind: str) -> str:
    return f"{PREFIX}setting:{kind}-game"


def _on_table(kind: str, texts: dict[str, str]) -> str:
    """The key of the game that these records have on the table, or empty text."""
    key = _table_setting(kind)
    settings = open_readable({key: texts.get(key, "")})
    return f"{PREFIX}{kind}:{settings[key].record}" if settings else ""
