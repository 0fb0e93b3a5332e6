"""Every kind of record, and how it is packed."""

from typing import Any, NamedTuple

from parlour import saved
from parlour.higherlower import saves as higherlower
from parlour.oddball import plansaves
from parlour.oddball import saves as oddball
from parlour.storage.lists import LIST
from parlour.storage.records import SETTING, Kind


class Program(NamedTuple):
    """A learner's code for one of the lab's challenges."""

    code: str
    met: bool = False  # some version of it has met the goal


def _unpack_program(fields: saved.Fields) -> Program:
    return Program(saved.field(fields, "code", str, ""), saved.field(fields, "met", bool, False))


HIGHERLOWER = Kind("higherlower", higherlower.pack, higherlower.unpack)
ODDBALL = Kind("oddball", oddball.pack, oddball.unpack)
PLAN = Kind("plan", plansaves.pack, plansaves.unpack)
PROGRAM = Kind("program", Program._asdict, _unpack_program)
SEED: Kind[saved.Fields] = Kind("seed", dict, dict)

_ALL: list[Kind[Any]] = [LIST, HIGHERLOWER, ODDBALL, PLAN, PROGRAM, SETTING, SEED]
KINDS = {kind.name: kind for kind in _ALL}
