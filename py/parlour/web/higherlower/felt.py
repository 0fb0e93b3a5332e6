"""Drawing the cards, the score and the buttons."""

import math

from parlour.higherlower import cards, odds, rules
from parlour.higherlower.cards import Card
from parlour.higherlower.rules import Game
from parlour.higherlower.scores import Record
from parlour.web import dom, page
from parlour.web.dom import Element, el
from parlour.web.higherlower.state import is_over, replay, shelf

_INTRODUCTION = el("status").textContent
# The most cards that are laid out in one line, in two, and so on.
_NARROW = (7, 16, 30, 52)
_WIDE = (12, 32, 52)
_faces: list[Card | None] = []  # the row as drawn; None is a card face down


@page.painter
def _draw() -> None:
    record = shelf.current()
    game = replay.game() or record
    playing = record is not None and not is_over(record)
    stepping = replay.record is not None or bool(record and playing and record["demo"])

    dom.show("calls", not stepping)
    dom.show("steps", stepping)
    dom.show("stop-replay", replay.record is not None)
    dom.enable("next", game is not None and rules.outcome(game) == rules.PLAYING)
    for move in (rules.HIGHER, rules.LOWER, rules.STICK):
        dom.enable(move, playing)
    dom.text("badge", _badge(record))
    if dom.stale("game", game and (game["row"], game["moves"], replay.record is None)):
        _draw_cards(game)
        dom.say(_commentary(game, record) if game else _INTRODUCTION)


def _badge(record: Record | None) -> str:
    if replay.record is not None:
        return "Replay"
    if record is None:
        return ""
    return "Computer" if record["demo"] else "Practice" if record["practice"] else ""


def _commentary(game: Game, record: Record | None) -> str:
    sentences = [rules.announce(game)]
    playing = rules.outcome(game) == rules.PLAYING
    if replay.record is not None:
        sentences.append(odds.judge_last_move(game) if game["moves"] else "")
        sentences.append("" if playing else odds.sum_up(game))
    elif playing and record and record["demo"]:
        sentences.append(odds.explain_best_call(rules.turned(game)))
    elif playing and game["moves"]:
        sentences.append("\nCall again, or stick to keep it.")
    return " ".join(filter(None, sentences))


def _draw_cards(game: Game | None) -> None:
    turned = rules.turned(game) if game else []
    count = len(game["row"]) if game else rules.DEFAULT_CARDS
    faces = [*turned, *[None] * (count - len(turned))]
    row = el("row")
    if len(faces) != len(_faces):
        dom.fill("row", map(_card, faces))
        for screen, widest in (("narrow", _NARROW), ("wide", _WIDE)):
            lines = next(lines for lines, most in enumerate(widest, start=1) if count <= most)
            row.style.setProperty(f"--{screen}-lines", lines)
            row.style.setProperty(f"--{screen}-across", math.ceil(count / lines))
    else:
        # Only a card that has changed is replaced, so only that one flips.
        for place, face in enumerate(faces):
            if face != _faces[place]:
                row.children.item(place).replaceWith(_card(face))
    _faces[:] = faces
    if dom.stale("showing", turned):
        dom.fill("showing", [row.children.item(max(len(turned) - 1, 0)).cloneNode(True)])
    if dom.stale("score", score := rules.score(game) if game else 0):
        dom.say(str(score), "score")  # fades in, like the status, as the card turns
    dom.text("left", count - len(turned))
    el("felt").dataset.outcome = rules.outcome(game) if game else ""


def _card(face: Card | None) -> Element:
    if face is None:
        return dom.clone("back-template")
    card = dom.clone("card-template")
    card.dataset.rank, card.dataset.suit = cards.rank_sign(face[0]), face[1]
    card.ariaLabel = cards.card_name(face)
    for corner in card.querySelectorAll("b"):
        corner.textContent = cards.rank_sign(face[0])
    return card
