"""Drawing the plan, the bench where its pans are loaded, and the list of other plans."""

from parlour.language import N_
from parlour.oddball import plan as plans
from parlour.oddball import planreport
from parlour.oddball.logic import EITHER
from parlour.oddball.plan import Plan
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.plan.state import Planner
from parlour.web.state import Said
from parlour.web.widgets import scale, tray, tree
from parlour.web.widgets.pans import SIDES

_WORKSHEET = "In each box, write what is still possible, and what you would weigh or answer."


def draw(screen: Screen, state: Planner) -> None:
    _draw_summary(screen, state)
    if state.worksheet:
        tree.draw(screen, plans.blank(state.plan.par), use="blank")
    else:
        tree.draw(screen, state.tree, state.slip, "edit", state.mirrors)
    if state.dialog == "bench":
        _draw_bench(screen, state)
    if state.dialog == "share":
        screen.value("link", state.link)
        screen.set("for-class", "checked", state.for_class)
    screen.value("mode", state.mode)
    screen.value("count", state.count)
    others = sorted(state.others.items(), key=lambda it: (it[1].mode, it[1].count, it[0]))
    screen.fill("others", others, lambda it: _other_row(screen, *it))


def _draw_summary(screen: Screen, state: Planner) -> None:
    plan, verdict = state.plan, state.verdict
    screen.show("guest", state.guest)
    screen.show("guest-changed", state.unsaved)
    screen.text("plan-name", planreport.name_plan(plan))
    screen.text("par", "" if state.unaided else f"Par {plan.par}")
    note = state.notes.get("status") or Said("", -1)
    count = planreport.announce(plan, verdict) if state.slip is None else ""  # a slip takes room
    words = f"{note.words} {count}".strip()
    screen.say("status", note._replace(words=_WORKSHEET if state.worksheet else words))
    if screen.changed("covered", verdict):
        screen.el("covered").style.setProperty("--share", verdict.covered / verdict.cases)
    screen.show("undo", state.history)
    screen.show("check-par", plan.weighings and not state.unaided)
    screen.show("finish", not verdict.complete and not state.unaided)
    screen.show("print-blank", not state.unaided)  # its columns would give par away


def _draw_bench(screen: Screen, state: Planner) -> None:
    plan, branch = state.plan, state.tree.follow(state.picked)
    screen.text(
        "bench-title", planreport.at_path(branch.path, N_("At the start"), N_("After {results}"))
    )
    cases = planreport.name_cases(branch.possible, plan.mode == EITHER)
    screen.text("bench-cases", f"Still possible: {cases}.")
    screen.data("bench", "mode", plan.mode)
    screen.show("remove", branch.pans)
    looks = {ball: _mark(ball, branch.possible) for ball in range(1, plan.count + 1)}
    for side in SIDES:
        screen.value(side, state.pans.typed[side])
        looks |= {ball: f"{side} {looks[ball]}" for ball in state.pans.balls(side)}
    scale.draw(screen, state.pans.balls("left"), state.pans.balls("right"))
    tray.draw(screen, plan.count, looks)
    screen.data("scale-space", "aim", state.pans.target)
    if screen.changed("target", state.pans.target):
        screen.el(f"to-{state.pans.target}").checked = True


def _mark(ball: int, possible: frozenset[int]) -> str:
    """A ball that may be either has no mark, as then every suspect would have the same one."""
    if ball in possible:
        return "" if -ball in possible else "heavier"
    return "lighter" if -ball in possible else "out"


def _other_row(screen: Screen, id: str, plan: Plan) -> Element:
    name = planreport.name_plan(plan) + (" (a copy)" if "~" in id else "")
    verdict = plans.check(plans.grow(plan))
    row = screen.clone("other-template", name=name, progress=planreport.count_covered(verdict))
    for button in row.querySelectorAll("button"):
        button.value, button.ariaLabel = id, f"{button.name.capitalize()} {name}"
    return row
