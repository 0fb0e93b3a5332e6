"""Drawing why a strategy fails: a case on the scale, or a position with its cards."""

import js

from parlour.lab.kinds import Balls, Cards
from parlour.lab.verdict import Case, Position, Verdict, better_move
from parlour.oddball import plan
from parlour.web.browser.screen import Screen
from parlour.web.pages.lab import words
from parlour.web.pages.lab.state import Lab, path_of
from parlour.web.widgets import bars, cards, scale, tree
from parlour.web.widgets.bars import Bar

_ROW = 5  # the cards on show


def draw(screen: Screen, state: Lab) -> None:
    test, verdict, case = state.challenge.test, state.verdict, state.case
    # The evidence can be long, and most redraws are for a key pressed in the editor.
    if not screen.changed("evidence", (state.name, verdict, state.shown, state.step)):
        return
    position = verdict.get("position") if verdict else None
    screen.set("result", "className", f"stage {'wine' if isinstance(test, Balls) else 'green'}")
    screen.show("balls", isinstance(test, Balls))
    screen.show("cards", isinstance(test, Cards))
    cases = len(verdict.get("cases", ())) if verdict else 0
    screen.show("case", cases > 1)
    screen.show("only-case", cases == 1)
    screen.show("steps", case)
    for id in ("choice", "position"):
        screen.show(id, position)
    screen.show("figures", verdict and "spread" in verdict)
    _draw_tree(screen, state)
    if isinstance(test, Cards):
        _draw_row(screen, position)
        if verdict and position:
            _draw_position(screen, position, test)
            _draw_figures(screen, verdict, test)
    elif verdict and case:
        _draw_cases(screen, verdict, state.shown, test.mode)
        _draw_step(screen, case, state.step, test.mode, verdict["count"])
    else:
        scale.draw(screen, (), ())


def _draw_cases(screen: Screen, verdict: Verdict, shown: int, mode: str) -> None:
    names = [words.name_case(case, mode, verdict["count"]) for case in verdict["cases"]]
    screen.text("only-case", names[0])
    options = [(name, str(index), False, index == shown) for index, name in enumerate(names)]
    if screen.changed("cases", names):
        screen.el("case").replaceChildren(*(js.Option.new(*option) for option in options))
    screen.value("case", str(shown))


def _draw_step(screen: Screen, case: Case, step: int, mode: str, count: int) -> None:
    steps = len(case["weighings"])
    if steps:
        scale.draw(screen, *words.pans(case, step, count), case["weighings"][step][2])
    else:
        scale.draw(screen, (), ())
    screen.text("step-number", f"Weighing {step + 1:,} of {steps:,}" if steps else "")
    screen.text("weighing", words.tell_weighing(case, step))
    screen.text("knowledge", words.tell_knowledge(case, step, mode, count))
    screen.set("step-back", "ariaDisabled", "false" if step else "true")
    screen.set("step-on", "ariaDisabled", "false" if step + 1 < steps else "true")


def _draw_tree(screen: Screen, state: Lab) -> None:
    screen.show("tree-panel", state.plan)
    if state.plan and state.verdict and state.case:
        marked = None if state.verdict["met"] else path_of(state.case)
        tree.draw(screen, plan.grow(state.plan), marked)


def _draw_row(screen: Screen, position: Position | None) -> None:
    turned = words.with_suits(position["turned"])[1 - _ROW :] if position else []
    row = [*turned, *[None] * (_ROW - len(turned))]
    screen.fill("row", row, lambda card: cards.card(screen, card))


def _draw_position(screen: Screen, position: Position, test: Cards) -> None:
    def bar(move: str, worth: float) -> Bar:
        kind = {position["move"]: "yours", better_move(position): "positive"}.get(move, "other")
        return Bar(move, worth / (max(position["worth"].values()) or 1), test.write(worth), kind)

    screen.text("choice", words.tell_choice(position))
    screen.text("call", f"move({position['turned']}, {position['run']})")
    screen.text("odds", words.tell_odds(position))
    screen.text("worth-title", test.worth if position["worth"] else "")
    bars.draw(screen, "worth", [bar(*item) for item in position["worth"].items()])


def _draw_figures(screen: Screen, verdict: Verdict, test: Cards) -> None:
    if "spread" not in verdict:
        return
    top, _, bottom = verdict["figure"].partition("/")
    figures = [
        (int(top) / int(bottom or 1), "Yours", "yours"),
        (test.goal[0] / test.goal[1], "The goal", "positive"),
        *((figure, name, "other") for name, figure in test.rivals.items()),
    ]
    most = max(figures)[0]
    rows = [Bar(name, it / most, test.write(it), kind) for it, name, kind in figures]
    bars.draw(screen, "rivals", sorted(rows, key=lambda bar: -bar.share))
    spread, most = verdict["spread"], max(verdict["spread"].values())
    bars.draw(screen, "spread", [Bar(it, spread[it] / most, f"{spread[it]:.1%}") for it in spread])
