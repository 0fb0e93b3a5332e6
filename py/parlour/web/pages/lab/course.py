"""Where the learner is: the path of challenges, their level, and the help that is on offer."""

from typing import NamedTuple

from parlour.lab.challenges import CHALLENGES, GROUPS
from parlour.lab.kinds import Challenge, Level
from parlour.language import _
from parlour.storage.programs import Program, base_of, is_own
from parlour.web.pages.lab.versions import Versions


class Stop(NamedTuple):
    """One link on the path."""

    name: str  # of the challenge, or the base key of a program of one's own
    title: str
    fragment: str
    met: bool = False


class Help(NamedTuple):
    """The hints and the solution of a challenge, or of the level that the learner is on."""

    hints: tuple[str, ...] = ()
    opened: int = 0  # how many of them
    solution: str = ""

    @property
    def has_more_hints(self) -> bool:
        return self.opened < len(self.hints)

    @property
    def offers_solution(self) -> bool:
        return bool(self.solution) and not self.has_more_hints


def find_met(programs: dict[str, Program]) -> set[str]:
    return {base_of(id) for id in programs if programs[id].met} & CHALLENGES.keys()


def list_path(programs: dict[str, Program]) -> dict[str, tuple[Stop, ...]]:
    """The stops of each group, by its title. The learner's own programs come first."""
    met = find_met(programs)
    path = {
        _(group): tuple(
            Stop(name, _(CHALLENGES[name].title), f"challenge={name}", name in met)
            for name in names
        )
        for group, names in GROUPS.items()
    }
    own = {
        base_of(id): Stop(base_of(id), program.name or _("Untitled program"), f"program={id}")
        for id, program in sorted(programs.items(), key=lambda pair: pair[1].time)
        if is_own(id)
    }
    by_title = sorted(own.values(), key=lambda stop: (stop.title.casefold(), stop.name))
    return {_("My programs"): (Stop("", _("New program"), "own"), *by_title)} | path


def find_next(name: str, met: set[str]) -> str:
    """The first challenge after this one that is not met, going round to the start."""
    names = list(CHALLENGES)
    place = names.index(name)
    return next((each for each in names[place:] + names[:place] if each not in met), "")


def find_level(challenge: Challenge, versions: Versions) -> Level | None:
    """The first that was not passed at the last check."""
    return next(iter(challenge.levels[versions.levels_passed :]), None)


def find_help(challenge: Challenge, versions: Versions) -> Help:
    used = versions.help
    if level := find_level(challenge, versions):
        return Help(level.hints, used.hints_at(versions.levels_passed), level.solution)
    return Help(challenge.hints, used.hints, challenge.solution)
