"""The lab's menu and its list of versions, in words."""

from parlour.lab.challenges import CHALLENGES, GROUPS
from parlour.language import _, ngettext, write_day
from parlour.storage.programs import Program
from parlour.web.common.visit import Clock


def list_challenges(met: set[str]) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each group's title, with the label and the name of each of its challenges."""

    def label(name: str) -> str:
        title = _(CHALLENGES[name].title)
        return _("{title} ✓", title=title) if name in met else title

    return [(_(group), [(label(name), name) for name in names]) for group, names in GROUPS.items()]


def count_met(met: set[str]) -> str:
    return _("{met} of {challenges} met", met=len(met), challenges=len(CHALLENGES)) if met else ""


def describe(program: Program, clock: Clock) -> str:
    lines = len(program.code.splitlines())
    parts = [
        _("Goal met") if program.meets_goal else "",
        ngettext("{n} line", "{n} lines", lines),
        write_day(clock.day(program.time)) if program.time else "",
    ]
    return " · ".join(filter(None, parts))


def glimpse(program: Program, shown: str) -> str:
    """A version's first line that the editor's code lacks, to help the learner recognise it."""
    lines, known = [*filter(str.strip, program.code.splitlines())], set(shown.splitlines())
    return next((line for line in lines if line not in known), lines[-1]).strip()[:100]
