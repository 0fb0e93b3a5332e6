"""The lab's progress and its list of versions, in words."""

from parlour.lab.challenges import CHALLENGES
from parlour.lab.kinds import Level
from parlour.language import _, ngettext, write_time
from parlour.storage.programs import Program
from parlour.web.common.visit import Clock


def name_level(passed: int, level: Level | None) -> str:
    if level is None:
        return _("Every level is passed.")
    return _("Level {n}: {title}", n=passed + 1, title=_(level.title))


def count_met(met: set[str]) -> str:
    return _("{met} of {challenges} met", met=len(met), challenges=len(CHALLENGES)) if met else ""


def describe(program: Program, clock: Clock) -> str:
    lines = len(_list_lines(program))
    passed = program.levels_passed
    reached = _("Level {n} passed", n=passed) if passed else ""
    parts = [
        _("Goal met") if program.meets_goal else reached,
        ngettext("{n} line", "{n} lines", lines),
        write_time(clock.moment(program.time)) if program.time else "",
    ]
    return " · ".join(filter(None, parts))


def glimpse(program: Program, shown: dict[str, str]) -> str:
    """The first line that the files in the editor don't have, to tell a version by."""
    known = {line for text in shown.values() for line in text.splitlines()}
    lines = [*filter(str.strip, _list_lines(program))]
    return next((line for line in lines if line not in known), lines[-1]).strip()[:100]


def _list_lines(program: Program) -> list[str]:
    return [line for text in (program.code, *program.files.values()) for line in text.splitlines()]
