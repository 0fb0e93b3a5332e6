"""Drawing the three tables and the statistics."""

from parlour.higherlower import modes, scores
from parlour.higherlower.scores import Record
from parlour.language import _, number, write_day
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.higherlower import statistics, words
from parlour.web.pages.higherlower.state import DEMOS, HigherLower
from parlour.web.scored import columns

TABLES = {modes.CLASSIC: "scores", modes.DECK: "decks", DEMOS: "demos"}  # and their ids


def draw(screen: Screen, state: HigherLower) -> None:
    if not state.loaded:
        return
    if screen.changed("finished games", state.games.revision):
        for table in TABLES:
            _draw_table(screen, state, table)
    if state.draft.past_open and screen.changed("totals", state.games.revision):
        summed = statistics.sum_up(state.counted)
        ids = "counted-mode", "games", "middle-label", "middle", "best-calls", "other-mode"
        for id, text in zip(ids, summed, strict=False):
            screen.text(id, text)
        columns.draw(screen, summed.columns)


def _draw_table(screen: Screen, state: HigherLower, table: str) -> None:
    def row(entry: tuple[int, Record]) -> Element:
        place, record = entry
        return screen.row(
            "entry-template",
            place,
            _("Open game {place}", place=place + 1),
            score=number(scores.score(record)),
            name=words.player(record),
            tag=_("with help") if record["helped"] else "",
            cards=number(len(record["row"])),
            date=write_day(state.visit.clock.day(record["time"])),
        )

    id = TABLES[table]
    screen.fill(id, list(enumerate(state.tables[table])), row)
    screen.show(f"{id}-table", state.tables[table])
    screen.show(f"clear-{id}", table in state.has_games)
    screen.show(f"no-{id}", not state.tables[table])
