"""A plan, and what the checker has to say about it, in words."""

from parlour.oddball import coach, modes
from parlour.oddball.logic import Possible
from parlour.oddball.oddball import write_pan
from parlour.oddball.plan import Branch, Plan, Verdict
from parlour.text import plural


def name_plan(plan: Plan) -> str:
    return f"{modes.NAMES[plan.mode]}, {plan.count} balls"


def name_pan(balls: set[int]) -> str:
    return coach.name_balls(write_pan(balls))


def name_cases(possible: Possible, either: bool) -> str:
    """What is still possible. `either` is whether the odd ball could be lighter at the start."""
    balls = {abs(case) for case in possible}
    if not possible:
        return "impossible"
    if not either:
        return f"ball {min(balls)}" if len(balls) == 1 else f"one of {name_pan(balls)}"
    if len(possible) == 2 * len(balls):
        return f"{name_pan(balls)} heavier or lighter"
    return coach.name_possibilities(possible)


def name_path(path: str) -> str:
    """'at the start', or 'after left heavier, then balanced'."""
    results = ", then ".join(coach.name_result(letter).lower() for letter in path)
    return f"after {results}" if path else "at the start"


def count_covered(verdict: Verdict) -> str:
    return f"{verdict.covered} of {verdict.cases} cases covered"


def say_dropped(weighings: int) -> str:
    return f"That took out {plural(weighings, 'later weighing')}." if weighings else ""


def announce(plan: Plan, verdict: Verdict) -> str:
    """The count so far or, at the end, how the plan stands against par."""
    if not verdict.complete:
        return f"{count_covered(verdict)}."
    extra = verdict.longest - plan.par
    against = f"That is {extra} over par, which is {plan.par}." if extra else "That is par!"
    longest = plural(verdict.longest, "weighing")
    return f"All {verdict.cases} cases are covered in at most {longest}. {against}"


def explain_slip(plan: Plan, slip: Branch | None) -> str:
    """Why par is out of reach after this weighing."""
    if slip is None or slip.pans is None:
        return f"No weighing has put par, {plan.par}, out of reach."
    worst = max(slip.branches, key=lambda branch: len(branch.possible))
    left = plan.par - len(worst.path)
    why = f"par, {plan.par}, leaves no weighing to tell them apart"
    if left:
        why = f"{plural(left, 'more weighing')} can tell only {3**left} apart"
    pans = f"{name_pan(slip.pans.left)} against {name_pan(slip.pans.right)}"
    return (
        f"Par went out of reach {name_path(slip.path)}, with {pans}. "
        f"“{coach.name_result(worst.path[-1])}” leaves {len(worst.possible)} cases, and {why}."
    )
