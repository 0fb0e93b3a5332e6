"""Bar charts."""

from collections.abc import Sequence

from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.widgets.figures import Bar


def draw(screen: Screen, id: str, bars: Sequence[Bar]) -> None:
    def row(bar: Bar) -> Element:
        row = screen.clone("bar-template", label=bar.label, figure=bar.figure)
        row.style.setProperty("--share", f"{bar.share:.4f}")
        row.dataset.kind = bar.kind
        if bar.detail:
            row.querySelector(".detail").textContent = bar.detail
        return row

    screen.fill(id, bars, row)
