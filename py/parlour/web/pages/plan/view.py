"""Drawing the plan, the bench where its pans are loaded, and the list of other plans."""

from parlour.language import _
from parlour.oddball import coach, planreport
from parlour.oddball import plan as plans
from parlour.oddball.plan import Plan
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.plan import words
from parlour.web.pages.plan.state import Planner
from parlour.web.widgets import scale, tray, tree
from parlour.web.widgets.pans import SIDES


def draw(screen: Screen, state: Planner) -> None:
    _draw_summary(screen, state)
    if state.draft.worksheet:
        tree.draw(screen, plans.blank(state.plan.par), use="blank")
    else:
        tree.draw(
            screen, state.tree, state.slip.path if state.slip else None, "edit", state.mirrors
        )
    if state.dialogs.showing == "bench":
        _draw_bench(screen, state)
    if state.dialogs.showing == "share":
        screen.value("link", state.link)
    screen.fill(
        "others", list(state.others.items()), lambda other: _other_row(screen, state, *other)
    )


def _draw_summary(screen: Screen, state: Planner) -> None:
    plan, coverage = state.plan, state.coverage
    screen.show("guest", state.is_guest)
    screen.text("plan-title", planreport.name_plan(plan))
    screen.text("date", words.tell_date(state, plan))
    screen.text("open-rename", _("Rename") if plan.name else _("Name this plan"))
    screen.show("delete", state.id)
    screen.text("puzzle", words.state_puzzle(plan))
    balls = range(1, plan.count + 1)
    screen.fill("line-up", balls, lambda ball: screen.clone("ball-number", number=ball))
    screen.text("par", "" if state.unaided else _("Par {par}", par=plan.par))
    screen.say("status", words.tell_status(state))
    screen.set("covered", "style", f"--share: {coverage.covered / coverage.cases}")
    screen.show("undo", state.draft.history)
    screen.show("open-link", plan.weighings)
    screen.show("check-par", plan.weighings and not state.unaided)
    screen.show("finish", plan.weighings and not coverage.complete and not state.unaided)
    screen.show("print-blank", not state.unaided)  # its columns would give par away


def _draw_bench(screen: Screen, state: Planner) -> None:
    plan, branch = state.plan, state.tree.follow(state.draft.picked)
    screen.text("bench-title", words.name_branch(branch))
    screen.text("bench-cases", words.list_cases(plan, branch))
    screen.show("remove", branch.pans)
    screen.set("empty", "ariaDisabled", str(state.pans.is_empty).lower())
    looks = coach.mark_balls(plan.count, branch.possible)
    for side in SIDES:
        screen.value(side, state.pans.typed[side])
        looks |= {ball: f"{side} {looks[ball]}" for ball in state.pans.balls(side)}
    scale.draw(screen, state.pans.balls("left"), state.pans.balls("right"))
    tray.draw(screen, plan.mode, plan.count, looks)
    screen.data("scale-space", "aim", state.pans.target)
    screen.radio("to", state.pans.target)


def _other_row(screen: Screen, state: Planner, id: str, plan: Plan) -> Element:
    name = planreport.name_plan(plan)
    label, progress = _("Open {name}", name=name), words.describe(plan)
    date = words.tell_date(state, plan)
    row = screen.row("other-template", id, label, name=name, progress=progress, date=date)
    row.lastElementChild.ariaLabel = _("Delete {name}", name=name)
    return row
