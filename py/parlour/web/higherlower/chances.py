"""The odds, on request."""

from parlour.higherlower import odds, rules, scores
from parlour.higherlower.cards import Card
from parlour.higherlower.scores import Record
from parlour.web import dom, page
from parlour.web.dom import Element, el
from parlour.web.higherlower.state import is_over, replay, shelf, unfinished
from parlour.web.page import on


@on("change", "show-odds")
def _ask_for_odds(box: Element) -> None:
    if box.checked and (record := unfinished()) and not record["demo"]:
        shelf.save({**record, "helped": True})


@page.painter
def _draw() -> None:
    record = shelf.current()
    game = replay.game() or record
    own = record if record and not (replay.record or record["demo"] or is_over(record)) else None
    if own and not own["helped"]:
        el("show-odds").checked = False  # it was dealt without help, perhaps in another tab
    shown = el("show-odds").checked and game is not None and rules.outcome(game) == rules.PLAYING
    dom.show("odds", shown)
    turned = rules.turned(game) if shown and game else []
    if dom.stale("chances on the buttons", turned):  # on a phone, the chart is off the screen
        for call in (rules.HIGHER, rules.LOWER):
            dom.say(f"{odds.percent(call, turned)}%" if turned else "", f"{call}-chance")
    if turned:
        _draw_chart(turned, _sticking(own) if own and page.has_loaded(shelf.games) else "")


def _draw_chart(turned: list[Card], sticking: str) -> None:
    unseen = odds.count_unseen(turned)
    total = sum(unseen.values())
    if dom.stale("odds", (unseen, sticking)):
        figures = {
            side: f"{unseen[side]}/{total} · {odds.percent(side, turned)}%" for side in unseen
        }
        bars = [dom.bar(it.capitalize(), unseen[it] / total, figures[it], it) for it in unseen]
        dom.fill("chances", bars)
        dom.text("sticking", sticking)


def _sticking(record: Record) -> str:
    if record["practice"]:
        return "This deal is practice, so it enters no table."
    place = scores.place_by_sticking(record, scores.high_scores(shelf.finished()))
    if place:
        return f"Sticking now would make the table, in place {place}."
    return "Sticking now would not make the table."
