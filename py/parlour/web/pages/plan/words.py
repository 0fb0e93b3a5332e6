"""What the page says about a plan."""

from parlour.language import N_, _, ngettext, sentences, write_day
from parlour.oddball import modes, planreport
from parlour.oddball import plan as plans
from parlour.oddball.logic import EITHER
from parlour.oddball.plan import Branch, Plan
from parlour.web.common.notes import Note
from parlour.web.pages.plan.state import Planner


def state_puzzle(plan: Plan) -> str:
    if plan.mode == EITHER:
        puzzle = ngettext(
            "One of {n} ball is heavier or lighter than the rest.",
            "One of {n} balls is heavier or lighter than the rest.",
            plan.count,
        )
        return sentences(puzzle, _("Plan weighings that always find it, and show which it is."))
    puzzle = ngettext(
        "One of {n} ball is heavier than the rest.",
        "One of {n} balls is heavier than the rest.",
        plan.count,
    )
    return sentences(puzzle, _("Plan weighings that always find it, whatever the scale says."))


def tell_status(state: Planner) -> Note:
    """What has just happened, the reason that "Check par" gave, and how the plan stands."""
    note = state.notes.get("status") or Note("", -1)
    slip = planreport.explain_slip(state.plan, state.slip) if state.draft.checked else ""
    standing = planreport.announce(state.plan, state.coverage)
    return note._replace(words=sentences(note.words, slip, standing))


def tell_date(state: Planner, plan: Plan) -> str:
    """The day of its last change. An unsaved plan has none, nor has one from an early release."""
    return write_day(state.visit.clock.day(plan.time)) if plan.time else ""


def describe(plan: Plan) -> str:
    """The small print in the list of plans. A plan with no name has its puzzle as its title."""
    covered = planreport.count_covered(plans.check(plans.grow(plan)))
    puzzle = modes.name_setup(plan.mode, plan.count)
    return _("{puzzle}: {covered}", puzzle=puzzle, covered=covered) if plan.name else covered


def name_branch(branch: Branch) -> str:
    return planreport.at_path(branch.path, N_("At the start"), N_("After {results}"))


def list_cases(plan: Plan, branch: Branch) -> str:
    cases = planreport.name_cases(branch.possible, plan.mode == EITHER)
    return _("Still possible: {cases}.", cases=cases)
