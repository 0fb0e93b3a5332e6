"""What the checker has to say about a plan, in sentences."""

from parlour.oddball import coach
from parlour.oddball import plan as plans
from parlour.oddball.oddball import write_pan
from parlour.oddball.plan import Branch, Pans, Plan, Verdict
from parlour.text import plural


def name_pans(pans: Pans) -> str:
    return coach.name_pans(write_pan(pans.left), write_pan(pans.right))


def name_path(path: str) -> str:
    """'at the start', or 'after left heavier, then balanced'."""
    results = ", then ".join(plans.RESULTS[letter].lower() for letter in path)
    return f"after {results}" if path else "at the start"


def announce(plan: Plan, verdict: Verdict) -> str:
    """The count so far or, at the end, how the plan stands against par."""
    if not verdict.complete:
        return f"{verdict.covered} of {verdict.cases} cases covered."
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
    return (
        f"Par went out of reach {name_path(slip.path)}, with {name_pans(slip.pans)}. "
        f"“{plans.RESULTS[worst.path[-1]]}” leaves {len(worst.possible)} cases, and {why}."
    )
