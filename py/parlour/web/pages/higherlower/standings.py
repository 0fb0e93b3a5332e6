"""Drawing the three tables and the statistics."""

from itertools import groupby

from parlour.higherlower import modes, scores
from parlour.higherlower.scores import Record
from parlour.language import write_day
from parlour.text import percent, plural
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.higherlower import words
from parlour.web.pages.higherlower.state import DEMOS, RUN, HigherLower
from parlour.web.widgets import bars

TABLES = {modes.CLASSIC: "scores", modes.DECK: "decks", DEMOS: "demos"}  # and their ids
_WHOSE = {modes.CLASSIC: "your game", modes.DECK: "your whole deck", DEMOS: "the computer’s game"}


def draw(screen: Screen, state: HigherLower) -> None:
    if state.loaded and screen.changed("finished games", state.games.revision):
        for table in TABLES:
            _draw_table(screen, state, table)
        empty = "" if state.tables[modes.CLASSIC] else "No wins yet. Lost games don’t count."
        screen.text("no-scores", empty)
    if state.statistics_open and state.loaded and screen.changed("totals", state.games.revision):
        _draw_statistics(screen, state.counted)
    if (played := state.computer_scores) and screen.changed("computer", list(played)):
        _draw_histogram(screen, "computer-scores", played)
        average = f"{RUN:,} games, with an average score of {sum(played) / RUN:.2f}."
        screen.text("computer-summary", average if len(played) == RUN else "Playing…")


def _draw_table(screen: Screen, state: HigherLower, table: str) -> None:
    def row(entry: tuple[int, Record]) -> Element:
        place, record = entry
        row = screen.clone(
            "entry-template",
            score=scores.score(record),
            name=words.player(record),
            tag="with help" if record["helped"] else "",
            cards=len(record["row"]),
            date=write_day(state.visit.clock.day(record["time"])),
        )
        button = row.querySelector("button")
        button.value, button.ariaLabel = str(place), f"Watch {_WHOSE[table]} {place + 1}"
        return row

    id = TABLES[table]
    screen.fill(id, list(enumerate(state.tables[table])), row)
    screen.show(f"{id}-table", state.tables[table])
    screen.show(f"clear-{id}", table in state.has_games)
    screen.show(f"{id}-panel", table in state.has_games or table == modes.CLASSIC)


def _draw_statistics(screen: Screen, records: list[Record]) -> None:
    classic = [record for record in records if record["mode"] == modes.CLASSIC]
    totals = scores.statistics(classic)
    screen.text("games", f"{totals['games']:,}")
    screen.text("wins", f"{totals['wins']:,}")
    calls = totals["calls"]
    screen.text("best-calls", f"{percent(totals['best calls'], calls)}%" if calls else "–")
    _draw_histogram(screen, "your-scores", [scores.score(record) for record in classic])
    banks = [scores.score(record) for record in records if record["mode"] == modes.DECK]
    decks = f"Apart from these, {plural(len(banks), 'whole deck')}, with an average score of"
    screen.text("deck-summary", f"{decks} {sum(banks) / len(banks):.1f}." if banks else "")


def _draw_histogram(screen: Screen, id: str, points: list[int]) -> None:
    """Scores in a row that no game had share one line."""
    games, rows = scores.histogram(points), []
    for _, group in groupby(range(len(games)), lambda score: score if games[score] else -1):
        first, *rest = group
        label = f"Scores {first}–{rest[-1]}" if rest else f"Score {first}"
        rows.append(bars.Bar(label, games[first] / max(games), f"{games[first]:,}"))
    bars.draw(screen, id, rows)
