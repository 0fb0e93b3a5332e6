"""The player's statistics, beside the computer's thousand games."""

from parlour.codes import fresh_seed
from parlour.higherlower import cards, odds, rules, scores
from parlour.web import dom, page
from parlour.web.dom import Element, el
from parlour.web.higherlower.state import shelf
from parlour.web.page import on

_RUN = 1000
_GAMES_IN_A_SLICE = 25

_computer_scores: list[int] = []


@on("click", "run-demos")
def _run_demonstrations(_: Element) -> None:
    if len(_computer_scores) in (0, _RUN):
        _computer_scores.clear()
        _run_slice()


def _run_slice() -> None:
    for _ in range(_GAMES_IN_A_SLICE):
        game = odds.demonstrate(cards.deal(rules.MOST_CARDS, fresh_seed()))
        _computer_scores.append(rules.score(game))
    if len(_computer_scores) < _RUN:
        page.later(_run_slice)


@page.painter
def _draw_computer() -> None:
    if dom.stale("computer", len(_computer_scores)) and _computer_scores:
        _draw_histogram("computer-scores", _computer_scores)
        average = f"{_RUN:,} games, with an average score of {sum(_computer_scores) / _RUN:.2f}."
        dom.text("computer-summary", average if len(_computer_scores) == _RUN else "Playing…")


@page.painter
def _draw_player() -> None:
    wanted = el("statistics").open and page.has_loaded(shelf.games)
    if not (wanted and dom.stale("statistics", shelf.revision)):
        return
    records = [it for it in shelf.finished() if not (it["demo"] or it["practice"])]
    totals = scores.statistics(records)
    dom.text("games", f"{totals['games']:,}")
    dom.text("wins", f"{totals['wins']:,}")
    share = f"{totals['best calls'] / totals['calls']:.0%}" if totals["calls"] else "–"
    dom.text("best-calls", share)
    _draw_histogram("your-scores", [rules.score(record) for record in records])


def _draw_histogram(id: str, points: list[int]) -> None:
    games = scores.histogram(points)
    rows = [dom.bar(f"Score {at}", size / max(games), f"{size:,}") for at, size in enumerate(games)]
    dom.fill(id, rows)


page.redraw_on("toggle", "statistics")
