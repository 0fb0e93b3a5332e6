"""A small chart of the latest games, each against its target. Needs parts/columns.html."""

from collections.abc import Sequence

from parlour.language import number
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.widgets.figures import Column


def draw(screen: Screen, columns: Sequence[Column]) -> None:
    def make(column: Column) -> Element:
        element = screen.clone("column-template", figure=number(column.figure), label=column.label)
        element.style.cssText = f"--figure: {column.figure}; --target: {column.target}"
        element.title = column.label
        return element

    screen.show("latest", columns)
    screen.fill("columns", columns, make)
    tallest = max((max(column.figure, column.target, 1) for column in columns), default=1)
    screen.set("columns", "style", f"--tallest: {tallest}")
