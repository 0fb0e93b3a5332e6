"""What the player is in the middle of, and keeping that through a reload.

Each page has one dataclass that extends `Draft`. Its fields come in three sorts:

    count: str = control("count", "5")    holds the value of the HTML element with that id
    hints: int = per_work(int)            belongs to the open game, plan or program
    pen: str = "heavier"                  belongs to the page, whichever work is open

A field may hold text, a number, a bool, a list or a dict of those, or another dataclass of them.
"""

from collections.abc import Callable
from dataclasses import Field, dataclass, field, fields, is_dataclass
from typing import Any, TypeVar

from parlour.storage.records import Records

_T = TypeVar("_T")


def control(id: str, default: _T) -> _T:
    """Text for a field or a menu. A bool for a <details>, which is True while that is open."""
    return field(default=default, metadata={"control": id})


def per_work(make_default: Callable[[], _T]) -> _T:
    return field(default_factory=make_default, metadata={"per work": True})


@dataclass
class Draft:
    last_address: str = ""  # what this tab last showed on the page
    message: str = per_work(str)  # the text in the dialog for sharing


def find_controls(draft: Draft) -> dict[str, str]:
    """The name of each field that holds an element's value, by the element's id."""
    return {each.metadata["control"]: each.name for each in fields(draft) if _is_control(each)}


class DraftKeeper:
    """Loads a draft's fields from the tab's storage, and saves those that have changed.

    Each field has a record of its own, so that a long text is not written again at every press.
    """

    def __init__(self, records: Records[list[Any]], draft: Draft) -> None:
        self._records, self._draft = records, draft
        self._defaults = _to_plain(draft)
        self._saved: dict[str, object] = {}  # by field, what its record holds
        self._ids: dict[str, str] = {}  # by field, the id of its record
        self._work_fields = [each.name for each in fields(draft) if "per work" in each.metadata]

    def open_page(self, page: str) -> None:
        self._load(page, [name for name in self._defaults if name not in self._work_fields])

    def open_work(self, work: str) -> None:
        self._load(work, self._work_fields)

    def rename_work(self, work: str) -> None:
        """The open work has a new address, so save its fields under that address."""
        for name in self._work_fields:
            self._write(name, self._defaults[name])
            self._ids[name] = f"{work}:{name}"
            self._saved[name] = self._read(name)

    def save(self) -> None:
        for name in self._ids:
            self._write(name, _to_plain(getattr(self._draft, name)))

    def _load(self, owner: str, names: list[str]) -> None:
        fresh = type(self._draft)()
        for name in names:
            self._ids[name] = f"{owner}:{name}"
            self._saved[name] = self._read(name)
            setattr(self._draft, name, _from_plain(self._saved[name], getattr(fresh, name)))

    def _read(self, name: str) -> object:
        [value] = self._records.get(self._ids[name]) or [self._defaults[name]]
        return value

    def _write(self, name: str, value: object) -> None:
        if value == self._saved[name]:
            return
        self._saved[name] = value
        if value == self._defaults[name]:
            self._records.remove(self._ids[name])
        else:
            self._records.put(self._ids[name], [value])


def _is_control(each: Field[Any]) -> bool:
    return "control" in each.metadata


def _to_plain(value: Any) -> Any:
    """A copy that JSON can hold."""
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, list | tuple):
        return list(map(_to_plain, value))
    items = value.items() if isinstance(value, dict) else vars(value).items()
    return {name: _to_plain(item) for name, item in items}


def _from_plain(plain: object, default: Any) -> Any:
    """A value of the wrong type gives the default: another release may have written it."""
    if is_dataclass(default) and isinstance(plain, dict):
        for name in vars(default).keys() & plain.keys():
            setattr(default, name, _from_plain(plain[name], getattr(default, name)))
        return default
    return _to_plain(plain) if default is None or type(plain) is type(default) else default
