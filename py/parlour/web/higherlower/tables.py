"""The high scores and the Demonstration table."""

from parlour.higherlower import rules, scores
from parlour.higherlower.scores import Record
from parlour.web import clock, dialogs, dom, page
from parlour.web.dom import Element
from parlour.web.higherlower.state import go_to_table, replay, shelf
from parlour.web.page import on

_RANKINGS = {"scores": scores.high_scores, "demos": scores.demonstration_scores}

_tables: dict[str, list[Record]] = {}


@on("click", "scores", within="button")
@on("click", "demos", within="button")
def _watch(button: Element) -> None:
    replay.start(_tables[button.name][int(button.value)])
    go_to_table("next")


@on("click", "clear-scores")
def _clear_scores(_: Element) -> None:
    question = "Clear the high scores? That deletes all your finished games, and your statistics."
    dialogs.ask(question, "Clear", lambda: shelf.clear(lambda record: not record["demo"]))


@on("click", "clear-demos")
def _clear_demos(_: Element) -> None:
    question = "Clear the Demonstration table?"
    dialogs.ask(question, "Clear", lambda: shelf.clear(lambda record: record["demo"]))


@page.painter
def _draw() -> None:
    if page.has_loaded(shelf.games) and dom.stale("finished games", shelf.revision):
        records = shelf.finished()
        for id, rank in _RANKINGS.items():
            _draw_table(id, rank(records))
        dom.enable("replay", bool(records))
        dom.show("demos-panel", bool(_tables["demos"]))
        dom.show("clear-scores", any(not record["demo"] for record in records))
        dom.text("no-scores", "" if _tables["scores"] else "No wins yet. Lost games don’t count.")


def _draw_table(id: str, table: list[Record]) -> None:
    if _tables.get(id) != table:
        _tables[id] = table
        dom.fill(id, [_row(id, place, record) for place, record in enumerate(table)])
        dom.show(f"{id}-table", bool(table))


def _row(id: str, place: int, record: Record) -> Element:
    row = dom.clone(
        "entry-template",
        score=rules.score(record),
        name="Computer" if record["demo"] else record["name"] or "You",
        tag="with help" if record["helped"] else "",
        cards=len(record["row"]),
        date=clock.day(record["time"]),
    )
    button = row.querySelector("button")
    button.name, button.value = id, str(place)
    button.ariaLabel = f"Watch {'the computer’s' if record['demo'] else 'your'} game {place + 1}"
    return row
