"""What is stored, and restoring or erasing it. Thousands of records are taken a slice at a time."""

import time
from collections import Counter
from collections.abc import Iterator

from parlour import saved
from parlour.storage.backup import read_backup
from parlour.storage.restore import Restore
from parlour.storage.versions import GAMES, Version, kind_of, open_version
from parlour.text import Refusal
from parlour.web.pages.data import words
from parlour.web.state import SLICE, State
from parlour.web.visit import Visit


class YourData(State):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.faults: dict[str, str] = {}  # why each unreadable key can't be read, so far
        self.left_out: list[Version] = []  # what the last restore had no room for, games aside
        self.kept: bool | None = None  # has the browser promised not to clear it? None: it can't
        self.job: Iterator[None] | None = None  # a restore or an erasure that is under way
        self._stored: Counter[str] = Counter()
        self._checked: dict[str, str] = {}  # each text that was found readable, by its key
        self._checking = self._check()
        visit.store.watchers.append(self._check_again)

    @property
    def counts(self) -> Counter[str]:
        """The records of each kind, without those found to be unreadable."""
        return self._stored - Counter(map(kind_of, self.faults))

    def work(self) -> bool:
        deadline = time.monotonic() + SLICE
        for _ in self.job or self._checking:
            if time.monotonic() > deadline:
                return True
        finished, self.job = self.job, None
        return finished is not None and self.work()

    def leave(self) -> None:
        """A job is finished, and not left half done."""
        for _ in self.job or ():
            pass
        self.visit.store.watchers.remove(self._check_again)

    def check_idle(self) -> None:
        if self.job:
            raise Refusal("Parlour is still busy with your data: try again in a moment.")

    def restore(self, file: bytes) -> None:
        self.check_idle()
        self.job = self._restore(Restore(self.visit.store, read_backup(file)))
        self.say("Restoring…")

    def erase(self) -> None:
        def begin() -> None:
            self.check_idle()
            self.job = self._erase()
            self.say("Erasing…")

        self.check_idle()
        self.ask("Erase every list, game, plan and program? This can't be undone.", "Erase", begin)

    def allow_shortcuts(self, allowed: bool) -> None:
        self.visit.settings.put("shortcuts", "on" if allowed else "off")
        self.shortcuts = allowed

    def note_kept(self, kept: bool, asked: bool = False) -> None:
        self.kept = kept
        if kept or asked:
            self.say(words.KEPT if kept else words.NOT_KEPT, "keep-note")

    def follow(self, fragment: str) -> None:
        """No link to this page carries anything."""

    def _restore(self, restore: Restore) -> Iterator[None]:
        yield from restore.steps()
        self.left_out = restore.writings_left_out
        self.say(words.report(restore))

    def _erase(self) -> Iterator[None]:
        """Remove every one of Parlour's keys, and no other."""
        store, drafts = self.visit.store, self.visit.drafts
        for key in store.list_keys():
            store.write(key, None)
            yield
        for id in drafts.all():
            drafts.remove(id)
        store.copies.clear()
        store.forget()
        self.shortcuts = True
        self.say("Everything is erased." if store.saving else "The browser refused to erase.")

    def _check_again(self, _key: str | None) -> None:
        self._checking = self._check()

    def _check(self) -> Iterator[None]:
        """Count the keys at once, and then open each record. Games are slow, so they go last."""
        kinds = {key: kind_of(key) for key in self.visit.store.list_keys()}
        self._stored = Counter(kinds.values())
        self.faults = {key: why for key, why in self.faults.items() if key in kinds}
        for key in sorted(kinds, key=lambda key: kinds[key] in (*GAMES, "seed")):
            text = self.visit.store.read(key)
            if text is not None and text != self._checked.get(key):
                self._check_record(key, text)
            yield

    def _check_record(self, key: str, text: str) -> None:
        try:
            open_version(key, text)
        except Refusal as refusal:
            self.faults[key] = saved.fault(refusal)
            self._checked.pop(key, None)
        else:
            self.faults.pop(key, None)
            self._checked[key] = text
