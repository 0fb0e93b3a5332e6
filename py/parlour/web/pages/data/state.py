"""What is stored, and restoring or erasing it. Thousands of records are taken a slice at a time."""

from collections import Counter
from collections.abc import Iterator

from parlour import saved
from parlour.language import _
from parlour.storage.backup import read_backup
from parlour.storage.classwork import PUPIL, Pupil, delete_work
from parlour.storage.keys import desk_of, kind_of
from parlour.storage.kinds import KINDS
from parlour.storage.merging import StoredRecord, open_record
from parlour.storage.restore import Restore
from parlour.text import Refusal
from parlour.web.common.draft import Draft
from parlour.web.common.links import Link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.pages.data import words

_CHANGE, _CHECK = "change", "check"  # the two jobs


class YourData(State[Draft]):
    PAGE = "data"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, Draft())
        self.unreadable: dict[str, str] = {}  # the reason, for each such key found so far
        self.left_out: list[StoredRecord] = []  # what the last restore had no room for, games aside
        self._stored: Counter[str] = Counter()
        self._checked: dict[str, str] = {}  # each text that was found readable, by its key
        self._check_again(None)
        visit.store.watchers.append(self._check_again)

    @property
    def counts(self) -> Counter[str]:
        """The browser's own records of each kind, without those found to be unreadable."""
        return self._stored - _count_own(list(self.unreadable))

    @property
    def pupils(self) -> dict[str, Pupil]:
        return {} if self.busy else self.desk.records(PUPIL).all()

    @property
    def busy(self) -> bool:
        return _CHANGE in self.jobs

    @property
    def shortcuts(self) -> bool:
        return self.visit.settings.get("shortcuts") != "off"

    def follow(self, link: Link) -> None:
        """This page takes nothing from its link."""

    def leave(self) -> None:
        """A restore or an erasure is finished, and not left half done."""
        self.jobs.finish(_CHANGE)
        self.visit.store.watchers.remove(self._check_again)

    def check_idle(self) -> None:
        if self.busy:
            raise Refusal(_("Parlour is still busy with your data: try again in a moment."))

    def restore(self, file: bytes) -> None:
        self._begin(self._restore(Restore(self.visit.store, read_backup(file))), _("Restoring…"))

    def erase(self) -> None:
        self.check_idle()
        self.dialogs.ask(
            _(
                "Erase every list, game, plan, program, experiment, lesson and mark sheet?"
                " This can't be undone."
            ),
            _("Erase"),
            lambda: self._begin(self._erase(), _("Erasing…")),
        )

    def delete_pupil(self, id: str) -> None:
        def delete() -> None:
            delete_work(self.visit.store, id)
            self.desk.records(PUPIL).remove(id)

        self.check_idle()
        if pupil := self.pupils.get(id):
            question = _("Delete all of {name}’s work at this lesson?", name=pupil.name)
            self.dialogs.ask(question, _("Delete"), delete)

    def allow_shortcuts(self, allowed: bool) -> None:
        self.visit.settings.put("shortcuts", "on" if allowed else "off")

    def _begin(self, change: Iterator[None], announcement: str) -> None:
        self.check_idle()
        self.jobs.stop_all()  # the check begins again afterwards
        self.jobs.start(_CHANGE, change)
        self.notes.say(announcement)

    def _restore(self, restore: Restore) -> Iterator[None]:
        yield from restore.steps()
        self.left_out = restore.named_left_out
        self.notes.say(words.report(restore))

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
        self.notes.say(
            _("Everything is erased.")
            if store.saving
            else _("The browser wouldn't let Parlour erase your data.")
        )

    def _check_again(self, _key: str | None) -> None:
        self.jobs.start(_CHECK, self._check())

    def _check(self) -> Iterator[None]:
        """Count the keys at once, and then open each record, those that matter most first."""
        texts = self.visit.store.read_all()
        self._stored = _count_own(list(texts))
        self.unreadable = {key: why for key, why in self.unreadable.items() if key in texts}
        restore_orders = {name: kind.restore_order for name, kind in KINDS.items()}
        for key in sorted(texts, key=lambda key: restore_orders.get(kind_of(key), 0)):
            if texts[key] != self._checked.get(key):
                self._check_record(key, texts[key])
            yield

    def _check_record(self, key: str, text: str) -> None:
        try:
            open_record(key, text)
        except Refusal as refusal:
            self.unreadable[key] = saved.why_unreadable(refusal)
            self._checked.pop(key, None)
        else:
            self.unreadable.pop(key, None)
            self._checked[key] = text


def _count_own(keys: list[str]) -> Counter[str]:
    return Counter(kind_of(key) for key in keys if not desk_of(key))
