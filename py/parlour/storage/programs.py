"""A learner's code for one of the lab's challenges, and its kind of record."""

from typing import NamedTuple

from parlour.language import N_, _, ngettext
from parlour.saved import Fields, field
from parlour.storage.keys import stem_of
from parlour.storage.kind import Kind


class Program(NamedTuple):
    code: str
    met: bool = False  # some version of it has met the goal


def _unpack(fields: Fields) -> Program:
    return Program(field(fields, "code", str, ""), field(fields, "met", bool, False))


class _ProgramKind(Kind[Program]):
    heading, urgency = N_("Lab programs"), 1

    def count(self, n: int) -> str:
        return ngettext("{n} program", "{n} programs", n)

    def describe(self, id: str, record: Program) -> str:
        return _("Program: {name}", name=stem_of(id))

    def join(self, ours: Fields, theirs: Fields) -> Fields | None:
        """The same code is one program, with a tick if either has it."""
        return theirs | ours if ours.get("code") == theirs.get("code") else None


PROGRAM = _ProgramKind("program", Program._asdict, _unpack)
