"""The two tables, the player's statistics, and the computer's thousand games."""

from parlour.codes import fresh_seed
from parlour.higherlower import cards, odds, rules, scores
from parlour.higherlower.scores import Record
from parlour.web import dom, page
from parlour.web.dom import Element, el
from parlour.web.higherlower.state import replay, shelf
from parlour.web.page import on

_RUN = 1000
_GAMES_IN_A_SLICE = 25
_RANKINGS = {"scores": scores.high_scores, "demos": scores.demonstration_scores}

_tables: dict[str, list[Record]] = {}
_computer_scores: list[int] = []


@on("click", "scores", within="button")
@on("click", "demos", within="button")
def _watch(button: Element) -> None:
    replay.start(_tables[button.name][int(button.value)])
    dom.show("steps", True)
    dom.bring_into_view("felt")
    el("next").focus()


@on("click", "clear-scores")
def _clear_scores(_: Element) -> None:
    question = "Clear the high scores? That deletes all your finished games, and your statistics."
    page.ask(question, "Clear", lambda: shelf.clear(lambda record: not record["demo"]))


@on("click", "clear-demos")
def _clear_demos(_: Element) -> None:
    question = "Clear the Demonstration table?"
    page.ask(question, "Clear", lambda: shelf.clear(lambda record: record["demo"]))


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
def _draw() -> None:
    if dom.stale("computer", len(_computer_scores)) and _computer_scores:
        _draw_histogram("computer-scores", _computer_scores)
        average = f"{_RUN:,} games, with an average score of {sum(_computer_scores) / _RUN:.2f}."
        dom.text("computer-summary", average if len(_computer_scores) == _RUN else "Playing…")
    if not page.has_loaded(shelf.games):
        return
    statistics = el("statistics").open
    if dom.stale("finished games", (shelf.revision, statistics)):
        records = shelf.finished()
        for id, rank in _RANKINGS.items():
            _draw_table(id, rank(records))
        if statistics:
            _draw_statistics([it for it in records if not (it["demo"] or it["practice"])])


def _draw_table(id: str, table: list[Record]) -> None:
    if _tables.get(id) != table:
        _tables[id] = table
        dom.fill(id, [_row(id, place, record) for place, record in enumerate(table)])
        dom.show(f"{id}-table", bool(table))
        dom.show(f"clear-{id}", bool(table))
        dom.text(f"{id}-empty", "" if table else "No games yet.")


def _row(id: str, place: int, record: Record) -> Element:
    row = dom.clone(
        "entry-template",
        score=rules.score(record),
        name="Computer" if record["demo"] else record["name"] or "You",
        tag="with help" if record["helped"] else "",
        cards=len(record["row"]),
        date=dom.day(record["time"]),
    )
    button = row.querySelector("button")
    button.name, button.value = id, str(place)
    button.ariaLabel = f"Watch {'the computer’s' if record['demo'] else 'your'} game {place + 1}"
    return row


def _draw_statistics(records: list[Record]) -> None:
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
