"""Reading what a worker or a process sends back. A program ran there, so it may be anything."""

import json
import re
from collections.abc import Iterable
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints, is_typeddict

from parlour.lab.faults import name_fault
from parlour.lab.runs import Output
from parlour.lab.verdict import SIDES, PlayedGame, Recording, Verdict
from parlour.language import _

_MOST_COUNTED = 10**9
_LARGEST = 2**1000  # about as much as a float holds
# The keys that a verdict needs once it has a certain other key.
_NEEDS = {"cases": ("mode", "count"), "rivals": ("goal",)}


def read_verdict(reply: object) -> Verdict:
    """A miss always comes out with a known `fault`."""
    found: Verdict | None = _read(reply, Verdict)
    return found if found and _holds_together(found) else _unreadable()


def read_recording(reply: object) -> Recording:
    found: Recording | None = _read(reply, Recording)
    if found and ("slip" not in found or "reason" in found):
        return found
    return no_recording(_unreadable())


def no_recording(why: Verdict) -> Recording:
    return {"moments": [], "printed": "", "ending": why["sentence"], "caps": []}


def read_output(reply: object) -> Output:
    found: Output | None = _read(reply, Output)
    if found and found["printed"] and all(min(pause) >= 0 for pause in found["pauses"]):
        return found
    return no_output(_unreadable())


def no_output(why: Verdict) -> Output:
    return {
        "printed": [],
        "pauses": [],
        "asks": False,
        "given": "",
        "ending": "",
        "written": {},
        "failure": {
            "sentence": why["sentence"],
            "advice": why.get("advice", ""),
            "file": "",
            "line": 0,
        },
    }


def _unreadable() -> Verdict:
    sentence = _("Your code disturbed the judge, so its result can't be read.")
    return {"met": False, "fault": "reaches", "sentence": sentence}


def _read(reply: object, shape: type) -> Any:
    try:
        found = json.loads(reply) if isinstance(reply, str | bytes) else None
    except (ValueError, RecursionError):
        return None
    return found if _fits(found, shape) else None


_fields = cache(get_type_hints)


def _fits(value: Any, shape: Any) -> bool:
    """Whether a value from JSON has the type that verdict.py or runs.py declares."""
    if shape in (str, bool):
        return type(value) is shape
    if shape in (int, float):
        return type(value) in (int, shape) and abs(value) < _LARGEST
    if is_typeddict(shape):
        fields = _fields(shape)
        whole = type(value) is dict and shape.__required_keys__ <= value.keys() <= fields.keys()
        return whole and all(_fits(value[key], fields[key]) for key in value)
    kind, parts = get_origin(shape), get_args(shape)
    if kind is dict:
        return type(value) is dict and _all_fit(value.values(), parts[1])
    if kind is tuple:
        return type(value) is list and len(value) == len(parts) and all(map(_fits, value, parts))
    return type(value) is list and _all_fit(value, parts[0])


def _all_fit(items: Iterable[Any], shape: Any) -> bool:
    if shape is str:  # a run has up to a thousand, and they are read at every line typed
        return set(map(type, items)) <= {str}
    return all(_fits(item, shape) for item in items)


def _holds_together(found: Verdict) -> bool:
    games = found.get("games", [])
    evidence = found.get("cases") or found.get("positions") or found.get("outcomes") or games
    return (
        ("fault" not in found if found["met"] else _is_known(found.get("fault", "")))
        and (not evidence or 0 <= found.get("shown", -1) < len(evidence))
        and all(map(_is_playable, games))
        and all(0 <= n < _MOST_COUNTED for n in found.get("tally", ("",))[1:])
        and all(need in found for key in _NEEDS if key in found for need in _NEEDS[key])
        and bool(re.fullmatch(r"-?[0-9]{1,99}(/[1-9][0-9]{0,99})?", found.get("figure", "0")))
    )


def _is_playable(game: PlayedGame) -> bool:
    cards = game.get("cards", [])
    return (
        len(game["printed"]) == len(game["typed"]) + 1
        and all(2 <= rank <= 14 for rank in cards)
        and ("cards" in game) == ("turned" in game)
        and 0 <= game.get("turned", 0) <= len(cards)
        and ("weighing" not in game or game["weighing"][2] in SIDES)
    )


def _is_known(fault: str) -> bool:
    try:
        name_fault(fault)
    except KeyError:
        return False
    return True
