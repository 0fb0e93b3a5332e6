"""Drawing the line chart and its table. Needs parts/chart.html and styles/experiment.css.

The picture is a square of side 1, with 0 at the bottom, which the styles stretch to fit. Each
step along it is ten times as many trials, so that the first few stay in sight beside 100,000.
"""

import math
from collections.abc import Iterable

from parlour.experiments import OUTCOMES, Trials
from parlour.language import number
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.experiment import words

_POINTS = 150  # along a line, at most


def draw(screen: Screen, trials: Trials, revealed: bool) -> None:
    if not screen.changed("chart", (trials, revealed)):
        return
    end = max(len(trials.drawn), 10)
    screen.data("chart", "revealed", revealed)
    screen.set("plot", "ariaLabel", words.describe_chart(trials))
    heights = [(number(quarters / 4, 2), quarters / 4) for quarters in range(5)]
    widths = [(number(n), math.log(n, end)) for n in words.milestones(end)]
    screen.fill("plot-heights", heights, lambda tick: _tick(screen, *tick))
    screen.fill("plot-widths", widths, lambda tick: _tick(screen, *tick))
    places = range(len(trials.ways))
    lines = [_line(screen, trials, place, end, revealed) for place in places]
    screen.el("plot-lines").replaceChildren(*lines)
    rows = words.write_rows(trials, revealed)
    screen.fill("chart-rows", list(rows.items()), lambda row: _row(screen, *row))


def _tick(screen: Screen, label: str, share: float) -> Element:
    tick = screen.clone("tick-template", label=label)
    tick.style.setProperty("--at", share)
    return tick


def _row(screen: Screen, outcome: str, row: words.Counted) -> Element:
    element = screen.clone("outcome-template", **row._asdict())
    element.dataset.outcome = outcome
    return element


def _line(screen: Screen, trials: Trials, place: int, end: int, revealed: bool) -> Element:
    def trace(part: str, points: Iterable[tuple[int, float]]) -> None:
        written = " ".join(f"{math.log(n, end):.4f},{1 - height:.4f}" for n, height in points)
        line.querySelector(part).setAttribute("points", written)

    line, total = screen.clone("trace-template"), len(trials.drawn)
    line.dataset.outcome = OUTCOMES[trials.name][place]
    steps = sorted({round(end ** (point / _POINTS)) for point in range(_POINTS + 1)})
    trace(".found", [(n, trials.frequency(place, n)) for n in steps if n <= total])
    if total:
        line.style.setProperty("--x", math.log(total, end))
        line.style.setProperty("--y", trials.frequency(place, total))
    if revealed:
        trace(".theory", [(n, trials.ways[place] / sum(trials.ways)) for n in (1, end)])
        edges = [(n, trials.band(place, n)) for n in steps]
        lower, upper = ([(n, band[side]) for n, band in edges] for side in (0, 1))
        trace(".band", lower + upper[::-1])
    return line
