"""A plan: what to weigh after every series of results, so that the odd ball is always found.

A *path* is the results so far, a letter each: "LB" is left heavier, then balanced, and "" is the
start. A *branch* is the place that a path leads to. A *case* is one of logic.py's possibilities.
A plan keeps only its weighings; all that they prove is worked out afresh by `grow`.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from parlour.language import _, ngettext
from parlour.oddball import logic, modes
from parlour.oddball.logic import EITHER, PROVE, RESULTS, Possible
from parlour.oddball.modes import Puzzle
from parlour.text import Refusal

MODES = (PROVE, EITHER)
COUNTS = range(3, 41)
MOST_WEIGHINGS = 120  # 80 cases can use 79; the rest is room for weighings that tell nothing


class Loads(NamedTuple):
    left: set[int]
    right: set[int]
    coached: bool = False


@dataclass(frozen=True)
class Plan:
    mode: str
    count: int
    weighings: Mapping[str, Loads] = field(default_factory=dict)  # by path
    name: str = ""
    time: int = 0  # of the last change
    asked: bool = False  # the coach has been asked to check it or to finish it
    reviewed: bool = False  # the coach showed a slip once it was finished, so any change has help

    @property
    def par(self) -> int:
        return logic.par(self.mode, self.count)

    @property
    def helped(self) -> bool:
        return self.asked or any(pans.coached for pans in self.weighings.values())


class Branch(NamedTuple):
    path: str
    possible: Possible
    pans: Loads | None
    branches: tuple["Branch", ...]  # one for each result of weighing the pans

    @property
    def kind(self) -> Literal["weighing", "open", "answer", "impossible"]:
        if self.pans:
            return "weighing"
        if len(self.possible) > 1:
            return "open"
        return "answer" if self.possible else "impossible"

    def walk(self) -> Iterator["Branch"]:
        """This branch and all that follow from it, in reading order."""
        yield self
        for branch in self.branches:
            yield from branch.walk()

    def follow(self, path: str) -> "Branch":
        """The branch that this path leads to, or as near to it as the plan goes."""
        if not path or not self.branches:
            return self
        return self.branches[RESULTS.index(path[0])].follow(path[1:])


class Coverage(NamedTuple):
    cases: int
    covered: int  # the cases that have a branch to themselves
    longest: int  # the most weighings on any path

    @property
    def complete(self) -> bool:
        return self.covered == self.cases


class Slip(NamedTuple):
    """A weighing that puts par out of reach: where it is, its pans, and its worst result."""

    path: str
    left: frozenset[int]
    right: frozenset[int]
    result: str
    cases: int  # that this result leaves


def read_count(text: str) -> int:
    with suppress(Refusal):
        if (count := modes.read_count(text, PROVE)) in COUNTS:
            return count
    raise Refusal(_("The number of balls must be a whole number from 3 to 40."))


def read_pans(plan: Plan, left: str, right: str) -> Loads:
    """Two typed pans, by the rules of the game."""
    return Loads(*modes.read_pans(modes.new_game(plan.mode, plan.count, 0), left, right))


def from_game(game: Puzzle) -> Plan | None:
    """A game's weighings as the start of a plan, if it has any and is of a size for one."""
    if game.count not in COUNTS or not game.weighings:
        return None
    plan, path = Plan(EITHER if game.mode == EITHER else PROVE, game.count), ""
    weighings = {}
    for move in game.moves:
        if isinstance(move, modes.Weighing) and len(path) < MOST_WEIGHINGS:
            weighings[path] = read_pans(plan, move.left, move.right)
            path += move.result
    return pruned(replace(plan, weighings=weighings))


def grow(plan: Plan) -> Branch:
    """The whole tree, with what is still possible on each branch."""

    def branch(path: str, possible: Possible) -> Branch:
        pans = plan.weighings.get(path)
        parts = logic.split(possible, pans.left, pans.right) if pans else {}
        after = tuple(branch(path + result, part) for result, part in parts.items())
        return Branch(path, possible, pans, after)

    return branch("", logic.all_possibilities(plan.mode, plan.count))


def blank(weighings: int, path: str = "") -> Branch:
    """A tree with nothing filled in, and room for this many weighings on every path."""
    after = tuple(blank(weighings - 1, path + letter) for letter in RESULTS) if weighings else ()
    return Branch(path, frozenset(), Loads(set(), set()) if after else None, after)


def check(tree: Branch) -> Coverage:
    ends = [branch for branch in tree.walk() if not branch.pans]
    covered = sum(branch.kind == "answer" for branch in ends)
    return Coverage(len(tree.possible), covered, max(len(branch.path) for branch in ends))


def first_slip(plan: Plan) -> Slip | None:
    """The earliest weighing after which par can't always be met, however well the rest is done."""
    for branch in sorted(grow(plan).walk(), key=lambda branch: len(branch.path)):
        if pans := branch.pans:
            worst = max(branch.branches, key=lambda after: len(after.possible))
            path, cases = worst.path, len(worst.possible)
            if len(path) + logic.weighings_needed(plan.mode, plan.count, cases) > plan.par:
                return Slip(path[:-1], frozenset(pans.left), frozenset(pans.right), path[-1], cases)
    return None


def pruned(plan: Plan) -> Plan:
    """The plan without the weighings that can't be reached, or that follow an answer."""
    # Possibilities only ever shrink, so no weighing that is kept follows one that is not.
    needed = [branch for branch in grow(plan).walk() if len(branch.possible) > 1]
    return replace(plan, weighings={branch.path: branch.pans for branch in needed if branch.pans})


def weigh(plan: Plan, path: str, pans: Loads) -> Plan:
    """Add or change a weighing. The player's later ones stay, where there is still a choice."""
    branch = grow(plan).follow(path)
    if branch.path != path or len(branch.possible) < 2:
        raise Refusal(_("That branch has nothing left to weigh."))
    if branch.pans and (branch.pans.left, branch.pans.right) == (pans.left, pans.right):
        return plan
    # The coach chose its later weighings for other results, and might not choose them now.
    kept = {at: old for at, old in plan.weighings.items() if not old.coached}
    kept |= remove(plan, path).weighings
    return _within_limit(pruned(replace(plan, weighings=kept | {path: pans})))


def remove(plan: Plan, path: str) -> Plan:
    """Take a weighing away, with all that follow from it."""
    kept = {at: pans for at, pans in plan.weighings.items() if not at.startswith(path)}
    return replace(plan, weighings=kept)


def finish(plan: Plan) -> Plan:
    """Close every open branch with the coach's weighings."""
    while waiting := [branch for branch in grow(plan).walk() if branch.kind == "open"]:
        for branch in waiting:
            best = Loads(*logic.best_pans(plan.count, branch.possible), coached=True)
            plan = replace(plan, weighings={**plan.weighings, branch.path: best})
    return _within_limit(plan)


def mirrors(tree: Branch) -> dict[str, Branch]:
    """For each open branch that mirrors one with a weighing, by its path: that other branch."""
    found = {}
    for left, _balanced, right in (branch.branches for branch in tree.walk() if branch.pans):
        for source, target in ((left, right), (right, left)):
            kinds = _count_kinds(source.possible)
            alike = _count_kinds(target.possible) in (kinds, kinds[::-1])
            if source.pans and target.kind == "open" and alike:
                found[target.path] = source
    return found


def copy_mirror(plan: Plan, path: str) -> Plan:
    """Fill an open branch from its mirror image, where each ball has one that plays its part."""
    tree = grow(plan)
    source, possible = mirrors(tree).get(path), tree.follow(path).possible
    if source is None:
        raise Refusal(_("The other side has nothing that fits this branch."))
    # Where lighter suspects play the part of heavier ones, the pans change places as well.
    flip = _count_kinds(possible) != _count_kinds(source.possible)
    if flip:
        possible = frozenset(-case for case in possible)
    twins = dict(zip(_line_up(plan, source.possible), _line_up(plan, possible), strict=True))
    weighings = dict(plan.weighings)
    for at, pans in plan.weighings.items():
        if at.startswith(source.path):
            left, right = ({twins[ball] for ball in pan} for pan in (pans.left, pans.right))
            left, right = (right, left) if flip else (left, right)
            weighings[path + at.removeprefix(source.path)] = Loads(left, right, pans.coached)
    return _within_limit(replace(plan, weighings=weighings))


def _count_kinds(possible: Possible) -> tuple[int, int]:
    """How many suspects may be heavier, and how many lighter. Once the scale tips, none is both."""
    heavier = sum(case > 0 for case in possible)
    return heavier, len(possible) - heavier


def _line_up(plan: Plan, possible: Possible) -> list[int]:
    """The normal balls, then those that may be lighter, then those that may be heavier."""
    return sorted(range(1, plan.count + 1), key=lambda ball: (ball in possible, -ball in possible))


def check_size(weighings: int) -> None:
    if weighings > MOST_WEIGHINGS:
        raise Refusal(
            ngettext(
                "A plan holds at most {n} weighing.",
                "A plan holds at most {n} weighings.",
                MOST_WEIGHINGS,
            )
        )


def _within_limit(plan: Plan) -> Plan:
    check_size(len(plan.weighings))
    return plan
