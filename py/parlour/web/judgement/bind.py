"""From the events of parts/judgement.html to the judgement that is on show there."""

from collections.abc import Callable
from typing import Any

from parlour.web.browser.screen import Screen
from parlour.web.common.page import Page
from parlour.web.judgement.editing import CodeEditor
from parlour.web.judgement.judged import Judgement

_ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}


def bind(
    page: Page[Any], screen: Screen, editor: CodeEditor, shown: Callable[[], Judgement]
) -> None:
    def on(event_type: str, id: str, action: Callable[[Judgement], object]) -> None:
        page.listen(screen.el(id), event_type, lambda _event: page.act(lambda: action(shown())))

    def chosen(id: str) -> int:
        return int(screen.take(id, "value", screen.el(id).value))

    def step(by: int) -> None:
        shown().go_to_step(shown().step + by)

    def press_key(event: Any) -> None:
        """The slider has these arrows already. This gives them to the buttons beside it."""
        if event.key == "Escape":
            page.act(shown().stop)
        elif event.key in _ARROWS and event.target.tagName == "BUTTON" and not event.altKey:
            mirror = -1 if event.target.matches(":dir(rtl)") else 1
            page.act(lambda: step(mirror * _ARROWS[event.key]))

    on("click", "fetch-again", lambda judgement: judgement.runner.retry())
    on("click", "go-to-line", lambda judgement: editor.go_to(judgement.mark.line))
    on("input", "case", lambda judgement: judgement.show_case(chosen("case")))
    on("click", "ball-face", Judgement.shake)
    on("click", "step-through", Judgement.step_through)
    on("click", "step-done", Judgement.stop)
    on("click", "step-back", lambda _judgement: step(-1))
    on("click", "step-on", lambda _judgement: step(1))
    on("input", "step", lambda judgement: judgement.go_to_step(chosen("step")))
    on("click", "go-to-slip", Judgement.go_to_slip)
    page.listen(screen.el("stepper"), "keydown", press_key)
