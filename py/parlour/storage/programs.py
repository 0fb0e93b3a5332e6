"""A learner's code for one of the lab's challenges, or a program of their own.

Each version of it is a record.
"""

import re
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from parlour.language import N_, _, ngettext
from parlour.saved import Fields, field, read_time
from parlour.storage.keys import base_key, key_for_copy, new_id
from parlour.storage.kind import Kind
from parlour.storage.records import Records
from parlour.text import NAME, Refusal

if TYPE_CHECKING:
    from parlour.lab.progress import Tally
    from parlour.lab.verdict import Verdict

MOST_FILES = 10


class Result(NamedTuple):
    """The facts of a verdict, without its words or its evidence."""

    met: bool
    fault: str = ""  # see lab/faults.py
    tally: "Tally" = ("", 0, 0)


class HelpUsed(NamedTuple):
    hints: int = 0  # how many have been opened, in all
    by_level: tuple[int, ...] = ()  # how many at each level, if the challenge has levels
    solution: bool = False  # one has been shown

    def hints_at(self, level: int) -> int:
        """Here levels are counted from 0."""
        return sum(self.by_level[level : level + 1])

    def with_hint(self, level: int | None) -> "HelpUsed":
        levels = range(0 if level is None else max(level + 1, len(self.by_level)))
        by_level = tuple(self.hints_at(each) + (each == level) for each in levels)
        return self._replace(hints=self.hints + 1, by_level=by_level)


class Program(NamedTuple):
    code: str
    met: bool = False  # the learner has met this challenge's goal, with this code or with other
    help: HelpUsed = HelpUsed()
    time: int = 0  # of its last change, or 0 if that is not known
    result: Result | None = None  # of this very code, if it has been judged
    level: int = 0  # how many levels were passed at the last check, even if the code has changed
    name: str = ""  # only a program of one's own has a name, or more files
    files: Mapping[str, str] = MappingProxyType({})  # the text of each, by its name

    @property
    def meets_goal(self) -> bool:
        return self.result is not None and self.result.met

    @property
    def levels_passed(self) -> int:
        """By this very code."""
        return self.result.tally[1] if self.result and self.result.tally[0] == "levels" else 0


def sum_help(programs: Iterable[Program]) -> HelpUsed:
    """Help that was had with one version has helped with them all."""
    used = [HelpUsed(), *(program.help for program in programs)]
    by_level = tuple(map(max, zip_longest(*(each.by_level for each in used), fillvalue=0)))
    hints = max(sum(by_level), *(each.hints for each in used))
    return HelpUsed(hints, by_level, any(each.solution for each in used))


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


def base_of(id: str) -> str:
    """What the versions of a program share: its challenge's name, if it has one."""
    return base_key(id)


def name_own_program() -> str:
    return f"own-{new_id()}"


def is_own(id: str) -> bool:
    return id.startswith("own-")


def name_version(base: str) -> str:
    return key_for_copy(base)


def check_file_name(name: str) -> str:
    """A name that every system can unpack from a zip."""
    if not re.fullmatch(r"\w([\w .-]{0,58}\w)?", name):
        raise Refusal(
            _("A file’s name has up to 60 letters, digits, dots and dashes, as in cards.py.")
        )
    return name


def check_files(files: Mapping[str, object]) -> None:
    if len(files) > MOST_FILES:
        raise Refusal(
            ngettext(
                "A program can have at most {n} extra file.",
                "A program can have at most {n} extra files.",
                MOST_FILES,
            )
        )
    for name in files:
        field(dict(files), check_file_name(name), str)


def find_versions(records: Records[Program], base: str) -> dict[str, Program]:
    """By id, the latest first."""
    found = [each for each in sorted(records.all().items()) if base_of(each[0]) == base]
    return dict(sorted(found, key=lambda version: -version[1].time))


def _pack(program: Program) -> Fields:
    return {
        "code": program.code,
        "met": program.met,
        **_pack_help(program.help),
        "time": program.time,
        "result": pack_result(program.result) if program.result else "",
        "level": program.level or False,
        "name": program.name,
        "files": dict(program.files) or "",
    }


def _pack_help(help: HelpUsed) -> Fields:
    return {
        "hints": help.hints,
        "level_hints": list(help.by_level) or "",
        "solution": help.solution,
    }


def _unpack(fields: Fields) -> Program:
    name, files = field(fields, "name", str, ""), field(fields, "files", dict, {})
    check_files(files)
    by_level = [field({"hints": n}, "hints", int) for n in field(fields, "level_hints", list, [])]
    solution = field(fields, "solution", bool, False)
    return Program(
        field(fields, "code", str, ""),
        field(fields, "met", bool, False),
        HelpUsed(field(fields, "hints", int, 0), tuple(by_level), solution),
        read_time(fields.get("time", 0)),
        unpack_result(field(fields, "result", dict)) if fields.get("result") else None,
        max(field(fields, "level", int, 0), 0),
        name and NAME.check(name),
        files,
    )


class _ProgramKind(Kind[Program]):
    heading, restore_order = N_("Lab programs"), 1

    def count(self, n: int) -> str:
        return ngettext("{n} program", "{n} programs", n)

    def describe(self, id: str, record: Program) -> str:
        return _("Program: {name}", name=record.name or base_of(id))

    def join(self, ours: Fields, theirs: Fields) -> Fields | None:
        """Records with the same code merge into one, which keeps `met` and the help of both."""
        if any(ours.get(name) != theirs.get(name) for name in ("code", "files")):
            return None
        both = _unpack(ours), _unpack(theirs)
        help = {name: value for name, value in _pack_help(sum_help(both)).items() if value}
        return theirs | ours | help | ({"result": theirs["result"]} if both[1].meets_goal else {})


PROGRAM = _ProgramKind("program", _pack, _unpack)
