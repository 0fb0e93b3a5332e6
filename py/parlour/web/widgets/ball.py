"""The Magic Eight Ball itself, in parts/ball.html."""

from parlour.web.browser.screen import Screen
from parlour.web.widgets.lettering import fit


def draw(screen: Screen, answer: str, shake: object) -> None:
    """Float an answer up. It floats up again whenever `shake` is another value."""
    if screen.changed("ball-face", (answer, shake)):
        globe = screen.clone("answer-template", words=answer)
        globe.dataset.size, size = fit(answer)
        globe.style.setProperty("--letters", f"{size:.2f}cqw")
        screen.el("ball-face").replaceChildren(globe)
