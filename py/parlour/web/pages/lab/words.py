"""The lab's menu and its list of versions, in words."""

from parlour.lab.challenges import CHALLENGES, GROUPS
from parlour.language import _, ngettext, write_time
from parlour.storage.programs import Program
from parlour.web.common.visit import Clock


def list_challenges(met: set[str]) -> list[tuple[str, list[tuple[str, str]]]]:
    """Each group's title, with the label and the name of each of its challenges."""

    def label(name: str) -> str:
        title = _(CHALLENGES[name].title)
        return _("{title} ✓", title=title) if name in met else title

    return [(_(group), [(label(name), name) for name in names]) for group, names in GROUPS.items()]


def list_own(titles: dict[str, str]) -> tuple[str, list[tuple[str, str]]]:
    """The learner's own programs, as one more group."""
    named = [(titles[name] or _("Untitled program"), name) for name in reversed(titles)]
    return _("My programs"), [*named, (_("New program"), "own")]


def count_met(met: set[str]) -> str:
    return _("{met} of {challenges} met", met=len(met), challenges=len(CHALLENGES)) if met else ""


def describe(program: Program, clock: Clock) -> str:
    lines = len(_list_lines(program))
    parts = [
        _("Goal met") if program.meets_goal else "",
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
