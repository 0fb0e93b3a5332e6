"""A learner's code for one of the lab's challenges. Each version of it is a record."""

from typing import TYPE_CHECKING, NamedTuple

from parlour.language import N_, _, ngettext
from parlour.saved import Fields, field, read_time
from parlour.storage.keys import base_key, key_for_copy
from parlour.storage.kind import Kind
from parlour.storage.records import Records
from parlour.text import Refusal

if TYPE_CHECKING:
    from parlour.lab.progress import Tally
    from parlour.lab.verdict import Verdict


class Result(NamedTuple):
    """The facts of a verdict, without its words or its evidence."""

    met: bool
    fault: str = ""  # see lab/faults.py
    tally: "Tally" = ("", 0, 0)


class Program(NamedTuple):
    code: str
    met: bool = False  # the learner has met this challenge's goal, with this code or with other
    hints: int = 0  # how many had been opened
    time: int = 0  # of its last change, or 0 if that is not known
    result: Result | None = None  # of this very code, if it has been judged

    @property
    def meets_goal(self) -> bool:
        return self.result is not None and self.result.met


def result_of(verdict: "Verdict") -> Result:
    counted, reached, total = verdict.get("tally", ("", 0, 0))
    return Result(verdict["met"], verdict.get("fault", ""), (counted, reached, total))


def pack_result(result: Result) -> Fields:
    return result._asdict() | {"tally": list(result.tally)}


def unpack_result(fields: Fields) -> Result:
    match field(fields, "tally", list):
        case [str(counted), int(reached), int(total)] if max(abs(reached), abs(total)) < 10**9:
            met, fault = field(fields, "met", bool), field(fields, "fault", str)
            return Result(met, fault, (counted, reached, total))
    raise Refusal(_("Its {field} is missing or of the wrong kind.", field="tally"))


def challenge_of(id: str) -> str:
    return base_key(id)


def name_version(challenge: str) -> str:
    return key_for_copy(challenge)


def find_versions(records: Records[Program], challenge: str) -> dict[str, Program]:
    """By id, the latest first."""
    found = [each for each in sorted(records.all().items()) if challenge_of(each[0]) == challenge]
    return dict(sorted(found, key=lambda version: -version[1].time))


def _pack(program: Program) -> Fields:
    return program._asdict() | {"result": pack_result(program.result) if program.result else ""}


def _unpack(fields: Fields) -> Program:
    return Program(
        field(fields, "code", str, ""),
        field(fields, "met", bool, False),
        field(fields, "hints", int, 0),
        read_time(fields.get("time", 0)),
        unpack_result(field(fields, "result", dict)) if fields.get("result") else None,
    )


class _ProgramKind(Kind[Program]):
    heading, restore_order = N_("Lab programs"), 1

    def count(self, n: int) -> str:
        return ngettext("{n} program", "{n} programs", n)

    def describe(self, id: str, record: Program) -> str:
        return _("Program: {name}", name=challenge_of(id))

    def join(self, ours: Fields, theirs: Fields) -> Fields | None:
        """Records with the same code merge into one, which keeps `met` and the hints of both."""
        if ours.get("code") != theirs.get("code"):
            return None
        hints = max(ours.get("hints", 0), theirs.get("hints", 0))
        joined = theirs | ours | ({"hints": hints} if hints else {})
        return joined | ({"result": theirs["result"]} if _unpack(theirs).meets_goal else {})


PROGRAM = _ProgramKind("program", _pack, _unpack)
