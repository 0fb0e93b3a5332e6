"""Draws the Eight Ball's state."""

from collections import Counter
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

import js

from parlour.eightball.rules import CATEGORIES
from parlour.text import percent, plural, quote
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.eightball.ball import Answer
from parlour.web.pages.eightball.editor import PAGE
from parlour.web.pages.eightball.state import EightBall
from parlour.web.pages.eightball.words import isolate
from parlour.web.widgets import ball, bars, sharing
from parlour.web.widgets.lettering import fit

if TYPE_CHECKING:
    from parlour.web.pages.eightball.preview import Preview

_INTRODUCTION = "Ask a yes-or-no question, or only think it. Then shake the ball, or your phone."


def draw(screen: Screen, state: EightBall) -> None:
    for id, text in state.fields.items():
        screen.value(id, text)
    _draw_ball(screen, state)
    _draw_lists(screen, state)
    _draw_responses(screen, state)
    if state.tally_open:
        _draw_tally(screen, state)
    screen.show("import-source", not state.preview)
    screen.show("preview", state.preview)
    screen.show("import-accept", state.preview)
    if state.preview:
        _draw_choices(screen, state.preview)
        _draw_lines(screen, state.preview, state.previewed)
        screen.text("import-summary", _summary(state, state.preview))
    sharing.draw(screen, state)


def _draw_ball(screen: Screen, state: EightBall) -> None:
    answer = state.ball.answer
    screen.show("share-answer", answer)
    screen.show("allow-motion", state.motion_needs_asking)
    if answer is None or "status" in state.notes:
        screen.say("status", state.notes.get("status", _INTRODUCTION))
        return
    ball.draw(screen, answer.response, answer.serial)
    screen.fill("status", [answer], partial(_verdict, screen))


def _verdict(screen: Screen, answer: Answer) -> Element:
    said = dict(zip(("question", "response", "category"), answer[:3], strict=True))
    verdict = screen.clone("verdict-template", **said)
    verdict.dataset.size, verdict.dataset.kind = fit(answer.response)[0], answer.category
    return verdict


def _draw_tally(screen: Screen, state: EightBall) -> None:
    tally, sizes = state.ball.tally, Counter(state.named.responses.values())
    shakes, rows = tally.total() or 1, []
    for kind in CATEGORIES:
        seen = f"{tally[kind]:,} · {percent(tally[kind], shakes)}%"
        due = f"{percent(sizes[kind], sizes.total())}%"
        rows.append(bars.Bar(kind.capitalize(), tally[kind] / shakes, seen, kind))
        rows.append(bars.Bar("expected", sizes[kind] / sizes.total(), due, "expected"))
    bars.draw(screen, "tally", rows)
    screen.text("tally-total", f"{plural(tally.total(), 'shake')} of this list.")


def _menu(screen: Screen, id: str, options: dict[str, str], chosen: str) -> None:
    if screen.changed((id, "options"), options):
        screen.el(id).replaceChildren(*(js.Option.new(text, it) for it, text in options.items()))
        screen.take(id, "value", None)
    screen.value(id, chosen)


def _draw_lists(screen: Screen, state: EightBall) -> None:
    _menu(screen, "list", {id: named.name for id, named in state.lists.items()}, state.list_id)
    screen.data("lists", "folded", not state.unfolded)
    screen.set("edit-answers", "ariaExpanded", str(state.unfolded).lower())
    screen.value("link", state.link)
    screen.show("as-link", state.link)
    screen.show("as-file", not state.link)
    screen.show("undo", state.undoable)
    for response, _ in state.undoable[-1:]:
        screen.text("undone", isolate(f"Undo deleting {quote(response)}"))


def _draw_responses(screen: Screen, state: EightBall) -> None:
    responses, wanted = state.named.responses, state.wanted
    screen.value("view", state.view)
    if not screen.changed("responses", (responses, state.view, wanted, state.shown, state.focus)):
        return
    found = state.found()
    rows = [(response, responses[response]) for response in found[: state.shown]]
    if state.view == "grouped":  # a heading is a row with no category
        sizes, groups, rows = (
            Counter(map(responses.get, found)),
            groupby(rows, lambda it: it[1]),
            [],
        )
        for kind, group in groups:
            rows += [(f"{kind.capitalize()} ({sizes[kind]:,})", ""), *group]
    screen.keep_up("responses", rows, lambda row: _row(screen, *row))
    beside = state.beside, responses.get(state.beside, "gone")
    if state.focus and state.focus.id.startswith("row-") and beside in rows:
        row = screen.el("responses").children.item(rows.index(beside))
        row.querySelector("[value=edit]").id = state.focus.id
    total = plural(len(responses), "response")
    screen.text("list-size", f"{len(found):,} of {total}" if wanted else total)
    screen.show("find-field", len(responses) > PAGE)
    screen.show("more-responses", len(found) > state.shown)


def _row(screen: Screen, response: str, category: str) -> Element:
    if not category:
        return screen.clone("group-template", title=response)
    row = screen.clone("response-template", response=response, category=category)
    row.dataset.kind, row.dataset.response = category, response
    for button in row.querySelectorAll("button"):
        button.ariaLabel = f"{button.title} {response}"
    return row


def _draw_choices(screen: Screen, preview: "Preview") -> None:
    (text, label), titles = preview.choice, preview.columns
    others = {str(at): title for at, title in titles.items() if at != text}
    _menu(screen, "response-column", {str(at): it for at, it in titles.items()}, str(text))
    _menu(screen, "category-column", {"-1": "None"} | others, "-1" if label is None else str(label))
    screen.show("columns", others)
    screen.show("whole-field", preview.table.unit == "Line")
    screen.set("whole", "checked", preview.table.whole)
    notices = [isolate(notice) for notice in preview.notices]
    screen.fill("assumed", notices, lambda it: screen.clone("notice-template", words=it))


def _draw_lines(screen: Screen, preview: "Preview", shown: int) -> None:
    """A row stays in its place while it is edited, even once its problem is mended."""
    for id, places, word in (("problems", preview.troubled, "for"), ("read", preview.sound, "of")):
        keys = [(preview, at) for at in places[:shown]]
        screen.keep_up(id, keys, partial(_line_row, screen, word))
        for place, at in enumerate(places[:shown]):
            if screen.changed((id, place), (preview, line := preview.lines[at])):
                sentence, text, menu = screen.el(id).children.item(place).children
                sentence.textContent = isolate(line.problem)
                text.value, menu.value = line.text, line.category
    screen.show("more-read", preview.troubled[shown:] or preview.sound[shown:])


def _line_row(screen: Screen, word: str, key: tuple["Preview", int]) -> Element:
    preview, at = key
    place, response, _ = preview.entries[at]
    row = screen.clone("line-template")
    _, text, menu = row.children
    text.ariaLabel, menu.ariaLabel = f"Text of {place.lower()}", f"Category {word} {response[:300]}"
    row.dataset.at, text.rows = at, min(1 + len(response) // 30, 4)
    return row


def _summary(state: EightBall, preview: "Preview") -> str:
    responses, name = preview.responses(), quote(state.named.name)
    sentences = [f"Read {plural(len(responses), 'response')}."]
    if left_out := sum(bool(line.problem) for line in preview.lines):
        sentences.append(f"{plural(left_out, 'line')} with a problem will be left out.")
    if shared := len(responses.keys() & state.named.responses.keys()):
        sentences.append(f"{name} has {shared:,} of them, which adding won't change.")
    return isolate(" ".join(sentences))
