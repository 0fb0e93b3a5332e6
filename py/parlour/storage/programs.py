"""A learner's code for one of the lab's challenges. Each version of it is a record."""

from typing import NamedTuple

from parlour.language import N_, _, ngettext
from parlour.saved import Fields, field, read_time
from parlour.storage.keys import key_beside, stem_of
from parlour.storage.kind import Kind
from parlour.storage.records import Records


class Program(NamedTuple):
    code: str
    met: bool = False  # it, or an earlier state of it, has met the goal
    hints: int = 0  # how many had been opened
    time: int = 0  # of its last change. The first releases kept none.


def challenge_of(id: str) -> str:
    return stem_of(id)


def name_version(challenge: str) -> str:
    return key_beside(challenge)


def find_versions(records: Records[Program], challenge: str) -> dict[str, Program]:
    """By id, the latest first."""
    found = [each for each in sorted(records.all().items()) if challenge_of(each[0]) == challenge]
    return dict(sorted(found, key=lambda version: -version[1].time))


def sum_up(records: Records[Program], challenge: str) -> Program | None:
    """The latest code, with the tick and the hints of all the versions."""
    versions = list(find_versions(records, challenge).values())
    if not versions:
        return None
    met, hints = any(each.met for each in versions), max(each.hints for each in versions)
    return versions[0]._replace(met=met, hints=hints)


def _unpack(fields: Fields) -> Program:
    hints, time = field(fields, "hints", int, 0), read_time(fields.get("time", 0))
    return Program(field(fields, "code", str, ""), field(fields, "met", bool, False), hints, time)


class _ProgramKind(Kind[Program]):
    heading, urgency = N_("Lab programs"), 1

    def count(self, n: int) -> str:
        return ngettext("{n} program", "{n} programs", n)

    def describe(self, id: str, record: Program) -> str:
        return _("Program: {name}", name=challenge_of(id))

    def join(self, ours: Fields, theirs: Fields) -> Fields | None:
        """The same code is one program, with the tick and the hints of both."""
        if ours.get("code") != theirs.get("code"):
            return None
        hints = max(ours.get("hints", 0), theirs.get("hints", 0))
        return theirs | ours | ({"hints": hints} if hints else {})


PROGRAM = _ProgramKind("program", Program._asdict, _unpack)
