"""Draws the Eight Ball's state."""

from collections import Counter
from functools import partial
from itertools import groupby

from parlour.eightball.category_words import NAMES, WORDS
from parlour.language import N_, _, ngettext
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.experiment import panel
from parlour.web.pages.eightball.ball import Answer
from parlour.web.pages.eightball.draft import ROWS
from parlour.web.pages.eightball.keeper import quote_text
from parlour.web.pages.eightball.state import EightBall
from parlour.web.widgets import ball
from parlour.web.widgets.lettering import fit

_INTRODUCTION = N_(
    "Type a yes-or-no question, or just think of one. Then shake the ball, or your phone."
)


def draw(screen: Screen, state: EightBall) -> None:
    _draw_ball(screen, state)
    _draw_lists(screen, state)
    _draw_responses(screen, state)
    screen.show("import-source", not state.preview)
    screen.show("preview", state.preview)
    screen.show("import-accept", state.preview)
    if state.preview:
        from parlour.web.pages.eightball import importing  # it comes with the reader

        importing.draw(screen, state, state.preview)
    panel.draw(screen, state, state.experimenter)


def _draw_ball(screen: Screen, state: EightBall) -> None:
    answer = state.ball.answer
    screen.show("share-answer", answer)
    screen.show("allow-motion", state.motion_needs_asking)
    if answer is None or state.notes.get("status"):
        screen.say("status", state.notes.get("status") or _(_INTRODUCTION))
        return
    ball.draw(screen, answer.response, answer.serial)
    screen.fill("status", [answer], partial(_verdict, screen))


def _verdict(screen: Screen, answer: Answer) -> Element:
    question, response, category, _serial = answer
    said = {"question": question, "response": response, "category": _(WORDS[category])}
    verdict = screen.clone("verdict-template", **said)
    verdict.dataset.size, verdict.dataset.kind = fit(response)[0], category
    return verdict


def _draw_lists(screen: Screen, state: EightBall) -> None:
    screen.menu("list", {id: named.name for id, named in state.lists.items()}, state.list_id)
    if state.dialogs.showing == "share":
        screen.value("link", link := state.link)
        screen.show("as-link", link)
        screen.show("as-file", not link)
    screen.show("undo", state.undoable)
    for response, *_rest in state.undoable[-1:]:
        screen.text("undone", _("Undo deleting {response}", response=quote_text(response)))


def _draw_responses(screen: Screen, state: EightBall) -> None:
    responses, wanted = state.named.responses, state.wanted
    screen.radio("view", state.view)
    if not screen.changed(
        "responses", (responses, state.view, wanted, state.draft.rows, state.focus)
    ):
        return
    found = state.found()
    rows = [(response, responses[response]) for response in found[: state.draft.rows]]
    if state.view == "grouped":  # a heading is a row with no category
        sizes, ungrouped, rows = Counter(map(responses.get, found)), rows, []
        for category, group in groupby(ungrouped, lambda row: row[1]):
            heading = _("{category} ({n})", category=_(NAMES[category]), n=sizes[category])
            rows += [(heading, ""), *group]
    screen.sync_children("responses", rows, lambda row: _row(screen, *row))
    beside = state.beside, responses.get(state.beside, "gone")
    if state.focus and state.focus.id.startswith("row-") and beside in rows:
        row = screen.el("responses").children.item(rows.index(beside))
        row.querySelector("[value=edit]").id = state.focus.id
    total = ngettext("{n} response", "{n} responses", len(responses))
    some = ngettext(
        "{some} of {n} response", "{some} of {n} responses", len(responses), some=len(found)
    )
    screen.text("list-size", some if wanted else total)
    screen.show("find-field", len(responses) > ROWS)
    screen.show("more-responses", len(found) > state.draft.rows)


def _row(screen: Screen, response: str, category: str) -> Element:
    if not category:
        return screen.clone("group-template", title=response)
    row = screen.clone("response-template", response=response, category=_(WORDS[category]))
    row.dataset.kind, row.dataset.response = category, response
    edit, delete = row.querySelectorAll("button")
    edit.ariaLabel = _("Edit {name}", name=response)
    delete.ariaLabel = _("Delete {name}", name=response)
    return row
