"""Writing a variable's value for the stepper: quickly and in one line, however big it is."""

from dataclasses import is_dataclass
from enum import Enum
from itertools import islice
from types import MemberDescriptorType
from typing import Any

from parlour.lab.judges.mistakes import is_own
from parlour.language import _

_MOST_ITEMS = 52  # a whole deck
_MOST_OBJECTS = 6  # in one value: the fields of more would not fit
_LONGEST_VALUE = 220
_PLAIN = {int, float, bool, type(None)}


class Writer:
    def __init__(self) -> None:
        self.cut = False  # whether anything has been left out
        self._objects = 0  # written in this value
        self._inside: list[int] = []  # the ids of the objects whose fields are being written

    def write(self, value: object) -> str:
        self._objects, self._inside = 0, []
        try:
            text = repr(self._trim(value, _MOST_ITEMS))
        except Exception:  # its own __repr__ is broken, or it has too many digits to print
            return f"<{type(value).__name__}>"
        if len(text) <= _LONGEST_VALUE:
            return text
        self.cut = True
        return f"{text[: _LONGEST_VALUE // 2]} ... {text[-_LONGEST_VALUE // 4 :]}"

    def _trim(self, value: Any, most: int) -> object:
        """A copy that is quick to write. Inner lists keep fewer items."""
        kind = type(value)
        if kind in _PLAIN:
            return value
        if kind is str:
            return value[: _LONGEST_VALUE + 1]
        if kind not in (list, tuple, set, frozenset, dict):
            fields = _fields(value)
            return value if fields is None else self._write_object(value, fields, most)
        items = list(islice(value.items() if kind is dict else value, most))
        if not _PLAIN.issuperset(map(type, items)):
            items = self._trim_items(items, most // 2, pairs=kind is dict)
        if len(value) > len(items):
            self.cut = True
            items.append((_More(len(value)), ...) if kind is dict else _More(len(value)))
        return kind(items)

    def _trim_items(self, items: list[Any], most: int, pairs: bool) -> list[Any]:
        trimmed: list[object] = []
        before = self._objects
        for item in items:
            if self._objects > before and self._objects >= _MOST_OBJECTS:
                break
            if pairs:
                trimmed.append((self._trim(item[0], most), self._trim(item[1], most)))
            else:
                trimmed.append(self._trim(item, most))
        return trimmed

    def _write_object(self, value: object, fields: dict[str, object], most: int) -> object:
        name = type(value).__name__
        self._objects += 1
        if id(value) in self._inside or self._objects > _MOST_OBJECTS:
            self.cut |= id(value) not in self._inside
            return _Text(f"{name}(...)")
        self._inside.append(id(value))
        shown = islice(fields.items(), _MOST_ITEMS)
        written = [f"{field}={self._trim(held, most // 2)!r}" for field, held in shown]
        self._inside.pop()
        return _Text(f"{name}({', '.join(written)})")


def _fields(value: Any) -> dict[str, object] | None:
    """None if Python writes the value well. A learner's __repr__ may hide or change fields."""
    kind: Any = type(value)
    code = getattr(kind.__repr__, "__code__", None)
    own_repr = bool(code and is_own(code.co_filename))
    if isinstance(value, Enum | type | list | tuple | dict | set | str | int | float):
        return None
    if not (own_repr or kind.__repr__ is object.__repr__ or is_dataclass(kind)):
        return None
    fields = dict(getattr(value, "__dict__", {}))
    for base in kind.__mro__:
        for name, slot in vars(base).items() if "__slots__" in vars(base) else ():
            if isinstance(slot, MemberDescriptorType) and hasattr(value, name):
                fields[name] = getattr(value, name)
    return fields


class _Text:
    """Stands for an object. Two that read alike are still two, in a set."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __repr__(self) -> str:
        return self._text

    def __hash__(self) -> int:
        return hash(self._text)


class _More(int):
    """Stands for the items that are left out, and says how many there are in all."""

    def __repr__(self) -> str:
        return _("... {n} in all", n=int(self))
