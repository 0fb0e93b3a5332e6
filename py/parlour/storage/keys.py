"""How keys are spelled. No other module knows.

    parlour:<kind>:<id>                 the browser's own record
    parlour:class:<desk>:<kind>:<id>    a piece of class work, or part of a mark sheet
    <key>~<random>                      a copy, made when two changes to a record conflict
    <key>+                              a record whose own key holds something unreadable

A key without those endings is a *base key*. A record and its copies have the same base key.
"""

import os
import re

PREFIX = "parlour:"
SETTINGS = "setting"  # the kind of record that holds a choice, and no work
_CLASS = f"{PREFIX}class:"


def prefix_of(kind: str, desk: str = "") -> str:
    """What comes before the id."""
    return f"{_CLASS}{desk}:{kind}:" if desk else f"{PREFIX}{kind}:"


def desk_of(key: str) -> str:
    return key.removeprefix(_CLASS).partition(":")[0] if key.startswith(_CLASS) else ""


def kind_of(key: str) -> str:
    return _kind_and_id(key).partition(":")[0]


def id_of(key: str) -> str:
    return _kind_and_id(key).partition(":")[2]


def base_key(key: str) -> str:
    """The key without its endings. This and the next three functions also accept an id."""
    return re.split("[~+]", key, maxsplit=1)[0]


def is_copy(key: str) -> bool:
    return "~" in key


def key_for_copy(key: str) -> str:
    return f"{base_key(key)}~{new_id()}"


def fallback_key(key: str) -> str:
    return f"{key}+"


def name_desk(pupil: str, task: int, attempt: int) -> str:
    """Each try at a task has a desk of its own. Tasks and tries are counted from 1."""
    return f"{base_key(pupil)}-{task}-{attempt}"


def name_sheet_desk(sheet: str) -> str:
    return f"sheet-{sheet}"


def read_desk(name: str) -> tuple[str, int, int]:
    """The pupil's id, the task and the try. A number that is missing is 0."""
    pupil, *numbers = f"{name}--".split("-")
    task, attempt = (int(number) if number.isdecimal() else 0 for number in numbers[:2])
    return pupil, task, attempt


def is_desk_name(name: str) -> bool:
    return re.fullmatch("[a-z0-9-]{1,60}", name) is not None


def new_id() -> str:
    return os.urandom(6).hex()


def _kind_and_id(key: str) -> str:
    if key.startswith(_CLASS):
        return key.removeprefix(_CLASS).partition(":")[2]
    return key.removeprefix(PREFIX)
