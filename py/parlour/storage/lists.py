"""The Eight Ball's named lists, and which of them was chosen last."""

import json
import unicodedata
from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple

from parlour import saved
from parlour.eightball import rules
from parlour.eightball.classic import CLASSIC
from parlour.eightball.responses import Responses
from parlour.language import N_, _, ngettext, pgettext
from parlour.storage.keys import is_copy, new_id
from parlour.storage.kind import SETTING, Kind
from parlour.storage.records import Records
from parlour.storage.store import Store
from parlour.text import NAME, Refusal, printable, quote

LONGEST_NAME = NAME.longest
_STARTER_ID = "classic"  # fixed, so that two tabs edit the same one
_RESTORED = " (restored)"  # part of a saved name, so the same in every language


class NamedList(NamedTuple):
    name: str
    responses: dict[str, str]

    def open(self) -> Responses:
        """A copy to shake or to change."""
        return Responses(None, self.responses)


def starter() -> NamedList:
    """The default while no list is stored: the classic one, in the page's language."""
    responses = {_(response): category for response, category in CLASSIC.items()}
    return NamedList(pgettext("a list", "Classic"), responses)


def pack(named: NamedList) -> saved.Fields:
    return named._asdict()


def unpack(fields: saved.Fields) -> NamedList:
    responses = saved.field(fields, "responses", dict)
    rules.check_size(len(responses))
    for response, category in responses.items():
        if rules.check_response(response) != response or category not in rules.CATEGORIES:
            raise Refusal(_("It has a response that breaks the rules."))
    return NamedList(NAME.check(saved.field(fields, "name", str)), responses)


class _ListKind(Kind[NamedList]):
    heading, restore_order = N_("Eight Ball lists"), 0

    def count(self, n: int) -> str:
        return ngettext("{n} list", "{n} lists", n)

    def describe(self, id: str, record: NamedList) -> str:
        return _("List: {name}", name=record.name)

    def as_file(self, record: NamedList) -> tuple[str, str]:
        return f"{record.name}.txt", record.open().text()

    def join(self, ours: saved.Fields, theirs: saved.Fields) -> saved.Fields | None:
        return ours if self.likeness(ours) == self.likeness(theirs) else None

    def likeness(self, fields: saved.Fields) -> str:
        """A list still matches its own copy, even though the copy's name ends in "(restored)"."""
        return json.dumps(self.as_copy(fields | {"name": str(fields.get("name"))}), sort_keys=True)

    def title(self, fields: saved.Fields) -> str:
        return str(fields.get("name")).casefold()

    def as_copy(self, fields: saved.Fields) -> saved.Fields:
        name = shorten(fields["name"].removesuffix(_RESTORED), LONGEST_NAME - len(_RESTORED))
        return fields | {"name": name + _RESTORED}

    def stand_ins(self) -> dict[str, NamedList]:
        return {_STARTER_ID: starter()}


LIST = _ListKind("list", pack, unpack)


class Lists:
    def __init__(self, store: Store) -> None:
        self._records = Records(store, LIST)
        self._settings = Records(store, SETTING)
        self._stored: dict[str, NamedList] | None = None
        self._shown: dict[str, NamedList] = {}

    def all(self, fresh: str = _STARTER_ID) -> dict[str, NamedList]:
        """Every list by its id, in the order of their names. One is read afresh.

        A restore or another tab may bring a second list of some name: it is shown with a number.
        """
        self._records.get(fresh)
        if (stored := self._records.all() or {_STARTER_ID: starter()}) != self._stored:
            self._stored, self._shown = stored, _with_unique_names(stored)
        return self._shown

    @property
    def current_id(self) -> str:
        chosen = self._settings.get("eightball-list") or ""
        return chosen if self._records.get(chosen) else next(iter(self.all()))

    def get(self, id: str) -> NamedList:
        """A list, read afresh."""
        named = self._records.get(id) or self.all().get(id)
        if named is None:
            raise Refusal(_("That list has been deleted."))
        return named

    def switch(self, id: str) -> None:
        self._settings.put("eightball-list", id)

    def save(self, id: str, responses: Responses) -> None:
        self._records.put(id, self.get(id)._replace(responses=responses.responses))

    def create(self, name: str, responses: dict[str, str]) -> str:
        """Make a list, switch to it, and return its id."""
        rules.check_size(len(responses))
        named, id = NamedList(self._unused(name), responses), new_id()
        if not self._records.all():
            self._records.put(_STARTER_ID, starter())
        self._records.put(id, named)
        self.switch(id)
        return id

    def rename(self, id: str, name: str) -> None:
        self._records.put(id, self.get(id)._replace(name=self._unused(name, besides=id)))

    def delete(self, id: str) -> None:
        self._records.remove(id)

    def suggest_name(self, wanted: str) -> str:
        """A legal name like this one that no list has: 'Classic 2', 'Classic 3'..."""
        legal = "".join(letter for letter in wanted[:999] if printable(letter) == letter)
        return next(_free_names(legal.strip() or _("My list"), self._names()))

    def _unused(self, name: str, besides: str = "") -> str:
        name = NAME.check(name)
        if name.casefold() in self._names(besides):
            raise Refusal(_("There is a list called {name} already.", name=quote(name)))
        return name

    def _names(self, besides: str = "") -> set[str]:
        return {named.name.casefold() for id, named in self.all().items() if id != besides}


def _with_unique_names(lists: dict[str, NamedList]) -> dict[str, NamedList]:
    taken, shown = {named.name.casefold() for named in lists.values()}, {}
    spare_names: dict[str, Iterator[str]] = {}
    for id in sorted(lists, key=lambda id: (is_copy(id), id != _STARTER_ID, id)):
        name = lists[id].name
        if spare := spare_names.get(name.casefold()):
            name = next(spare)
            taken.add(name.casefold())
        else:
            spare_names[name.casefold()] = _free_names(name, taken)
        shown[id] = lists[id]._replace(name=name)
    return dict(sorted(shown.items(), key=lambda pair: rules.alphabetical(pair[1].name)))


def _free_names(wanted: str, taken: Collection[str]) -> Iterator[str]:
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (shorten(wanted, LONGEST_NAME - len(ending)) + ending for ending in endings)
    return (name for name in names if name.casefold() not in taken)


def shorten(name: str, length: int) -> str:
    """Cut between letters, and never inside an emoji or between a letter and its marks."""
    cuts = (at for at in range(min(length, len(name)), 0, -1) if not _is_joined(name, at))
    return name[: next(cuts, length)].rstrip()


def _is_joined(text: str, at: int) -> bool:
    if at == len(text):
        return False
    flag_halves = sum("\U0001f1e6" <= letter <= "\U0001f1ff" for letter in text[:at])
    follows = unicodedata.category(text[at]) in ("Mn", "Mc", "Me", "Cf", "Sk")  # Sk: a skin tone
    return follows or text[at - 1] == "\u200d" or flag_halves % 2 == 1
