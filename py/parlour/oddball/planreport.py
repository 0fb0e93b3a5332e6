"""A plan, and what the checker has to say about it, in words."""

from collections.abc import Set

from parlour.language import N_, _, ngettext, sentences
from parlour.oddball import coach, modes
from parlour.oddball.logic import BALANCED, LEFT, RIGHT, Possible
from parlour.oddball.oddball import write_pan
from parlour.oddball.plan import Coverage, Plan, Slip

# Translators: results as they are listed within a sentence: "after left heavier, then balanced".
_RESULTS = {LEFT: N_("left heavier"), BALANCED: N_("balanced"), RIGHT: N_("right heavier")}


def name_plan(plan: Plan) -> str:
    return plan.name or modes.name_setup(plan.mode, plan.count)


def name_pan(balls: Set[int]) -> str:
    return coach.name_balls(write_pan(set(balls)))


def name_cases(possible: Possible, either: bool) -> str:
    """What is still possible. `either` is whether the odd ball could be lighter at the start."""
    balls = {abs(case) for case in possible}
    if not possible:
        return _("impossible")
    if not either and len(balls) == 1:
        return _("ball {ball}", ball=min(balls))
    if not either:
        return _("one of {balls}", balls=name_pan(balls))
    if len(possible) == 2 * len(balls):
        return _("{balls} heavier or lighter", balls=name_pan(balls))
    return coach.name_possibilities(possible)


def at_path(path: str, at_start: str, after: str, **places: object) -> str:
    """One of two messages about a branch. The second has a place for the {results} so far."""
    if not path:
        return _(at_start, **places)
    results = _(_RESULTS[path[0]])
    for result in path[1:]:
        results = _("{results}, then {result}", results=results, result=_(_RESULTS[result]))
    return _(after, results=results, **places)


def count_covered(coverage: Coverage) -> str:
    some, cases = coverage.covered, coverage.cases
    return ngettext("{some} of {n} case covered.", "{some} of {n} cases covered.", cases, some=some)


def say_dropped(n: int) -> str:
    said = ngettext("That took out {n} later weighing.", "That took out {n} later weighings.", n)
    return said if n else ""


def announce(plan: Plan, coverage: Coverage) -> str:
    """The count so far or, at the end, how the plan stands against par."""
    if not coverage.complete:
        return count_covered(coverage)
    covered = ngettext(
        "All {n} case is covered in at most {weighings}.",
        "All {n} cases are covered in at most {weighings}.",
        coverage.cases,
        weighings=coach.count_weighings(coverage.longest),
    )
    extra = coverage.longest - plan.par
    over = ngettext(
        "It can be done with {n} weighing fewer.", "It can be done with {n} weighings fewer.", extra
    )
    return sentences(covered, over if extra else _("No plan can do better!"))


def comment_on(plan: Plan, coverage: Coverage, slip: Slip | None) -> str:
    """What a teacher reads under the grade. A finished plan with no slip needs nothing more."""
    return "" if slip is None and coverage.complete else explain_slip(plan, slip)


def explain_slip(plan: Plan, slip: Slip | None) -> str:
    """Why par is out of reach after this weighing."""
    if slip is None:
        return ngettext(
            "So far, so good: this plan can work in {n} weighing.",
            "So far, so good: this plan can work in {n} weighings.",
            plan.par,
        )
    where = at_path(
        slip.path,
        N_("You can’t reach par if you start with {left} against {right}."),
        N_("You can’t reach par if you weigh {left} against {right} after {results}."),
        left=name_pan(slip.left),
        right=name_pan(slip.right),
    )
    to_go = plan.par - len(slip.path) - 1
    leaves = ngettext(
        "“{result}” leaves {n} case.",
        "“{result}” leaves {n} cases.",
        slip.cases,
        result=coach.name_result(slip.result),
    )
    too_few = ngettext(
        "{n} more weighing can tell only {most} apart.",
        "{n} more weighings can tell only {most} apart.",
        to_go,
        most=3**to_go,
    )
    return sentences(where, leaves, too_few if to_go else _("Par allows no more weighings."))
