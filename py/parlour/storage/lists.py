"""The Eight Ball's named lists, and which of them is in use."""

from itertools import count
from typing import NamedTuple

from parlour import saved
from parlour.eightball import rules
from parlour.eightball.classic import CLASSIC
from parlour.eightball.responses import Responses
from parlour.storage.records import SETTING, Kind, Records
from parlour.storage.store import Store, new_id
from parlour.text import Refusal, check_text, quote

LONGEST_NAME = 60


class NamedList(NamedTuple):
    name: str
    responses: dict[str, str]

    def open(self) -> Responses:
        """A copy to shake or to change."""
        return Responses(None, self.responses)


# Stands in while no list is stored. Its id is fixed, so that two tabs edit the same one.
_STARTER = {"classic": NamedList("Classic", CLASSIC)}


def pack(named: NamedList) -> saved.Fields:
    return named._asdict()


def unpack(fields: saved.Fields) -> NamedList:
    responses = saved.field(fields, "responses", dict)
    rules.check_size(len(responses))
    for response, category in responses.items():
        if rules.check_response(response) != response or category not in rules.CATEGORIES:
            raise Refusal("It has a response that breaks the rules.")
    return NamedList(check_name(saved.field(fields, "name", str)), responses)


def check_name(name: str) -> str:
    return check_text(name, "The list's name", LONGEST_NAME)


LIST = Kind("list", pack, unpack)


class Lists:
    def __init__(self, store: Store) -> None:
        self._records = Records(store, LIST)
        self._settings = Records(store, SETTING)

    def all(self) -> dict[str, NamedList]:
        """Every list by its id, in the order of their names."""
        found = self._records.all() or _STARTER
        return dict(sorted(found.items(), key=lambda it: (rules.alphabetical(it[1].name), it[0])))

    @property
    def current_id(self) -> str:
        chosen = self._settings.get("eightball-list") or ""
        return chosen if self._records.get(chosen) else next(iter(self.all()))

    def current(self) -> NamedList:
        return self.get(self.current_id)

    def get(self, id: str) -> NamedList:
        """A list, read afresh."""
        named = self._records.get(id) or self.all().get(id)
        if named is None:
            raise Refusal("That list has been deleted.")
        return named

    def switch(self, id: str) -> None:
        self._settings.put("eightball-list", id)

    def save(self, id: str, responses: Responses) -> None:
        self._records.put(id, self.get(id)._replace(responses=responses.responses))

    def create(self, name: str, responses: dict[str, str]) -> None:
        """Make a list and switch to it."""
        rules.check_size(len(responses))
        named, id = NamedList(self._unused(name), responses), new_id()
        if not self._records.all():
            self._records.put(*next(iter(_STARTER.items())))
        self._records.put(id, named)
        self.switch(id)

    def rename(self, id: str, name: str) -> None:
        self._records.put(id, self.get(id)._replace(name=self._unused(name, besides=id)))

    def delete(self, id: str) -> None:
        self._records.remove(id)

    def suggest_name(self, wanted: str) -> str:
        """A legal name like this one that no list has: 'Classic 2', 'Classic 3'..."""
        stem = "".join(filter(str.isprintable, wanted))[: LONGEST_NAME - 6].strip() or "My list"
        names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
        return next(name for name in names if not self._is_taken(name))

    def _unused(self, name: str, besides: str = "") -> str:
        name = check_name(name)
        if self._is_taken(name, besides):
            raise Refusal(f"There is a list called {quote(name)} already.")
        return name

    def _is_taken(self, name: str, besides: str = "") -> bool:
        others = (named for id, named in self.all().items() if id != besides)
        return any(named.name.casefold() == name.casefold() for named in others)
