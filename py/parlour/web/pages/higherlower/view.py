"""Drawing the card table, its buttons, the odds and the result."""

import math
from functools import partial

from parlour.higherlower import modes, rules, scores
from parlour.higherlower.cards import Card
from parlour.higherlower.scores import Record
from parlour.language import sentences
from parlour.web.browser.screen import Screen
from parlour.web.experiment import panel
from parlour.web.pages.higherlower import endings, standings, words
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.scored import othergames, pastgames, result
from parlour.web.widgets import bars, cards

# The most cards that are laid out in one line, in two, and so on.
_NARROW = (7, 16, 30, 52)
_WIDE = (12, 32, 52)


def draw(screen: Screen, state: HigherLower) -> None:
    if screen.changed("game", state.shown):
        _draw_table(screen, state.shown, state.face_up)
    _draw_counters(screen, state)
    screen.text("badge", words.badge(state))
    screen.say("status", state.notes.get("status") or words.commentary(state))
    _draw_controls(screen, state)
    _draw_odds(screen, state, state.shown if state.odds_shown else None)
    _draw_ending(screen, state, state.ended)
    standings.draw(screen, state)
    pastgames.draw(screen, state, state.past)
    panel.draw(screen, state, state.experimenter)
    othergames.draw(screen, state)


def _draw_table(screen: Screen, game: Record | None, turned: list[Card]) -> None:
    count = len(game["row"]) if game else rules.DEFAULT_CARDS
    faces: list[Card | None] = [*turned, *[None] * (count - len(turned))]
    # Only a card that has changed is replaced, so only that one flips.
    screen.sync_children(
        "row", list(enumerate(faces)), lambda placed: cards.card(screen, placed[1])
    )
    screen.fill("showing", turned[-1:] or faces[:1], partial(cards.card, screen))
    if screen.changed("row size", count):
        for name, widest in (("narrow", _NARROW), ("wide", _WIDE)):
            lines = next(lines for lines, most in enumerate(widest, start=1) if count <= most)
            screen.el("row-space").style.setProperty(f"--{name}-lines", lines)
            screen.el("row-space").style.setProperty(f"--{name}-across", math.ceil(count / lines))
    screen.data("felt", "mode", game["mode"] if game else "")
    screen.data("felt", "outcome", scores.outcome(game) if game else "")
    screen.data("felt", "last", "".join(rules.marks(game)[-1:]) if game else "")


def _draw_counters(screen: Screen, state: HigherLower) -> None:
    for id, counter in zip(("score", "stake"), words.counters(state), strict=True):
        screen.text(f"{id}-label", counter.label)
        screen.say(id, counter.figure)  # fades in as the card turns
        screen.text(f"{id}-note", counter.note)
    screen.say("stick-gain", words.tell_gain(state.shown))


def _draw_controls(screen: Screen, state: HigherLower) -> None:
    screen.show("calls", state.calling)
    screen.disable("stick", state.nothing_to_bank)
    screen.show("steps", state.stepping)
    screen.show("next", state.playing or state.shown != state.current)
    screen.show("stop-replay", state.replaying)
    screen.move("deal-form", "deal-place" if state.current else "dealing")
    screen.show("count-field", state.draft.mode == modes.CLASSIC)
    screen.set("deal", "className", "" if state.current else "primary")


def _draw_odds(screen: Screen, state: HigherLower, game: Record | None) -> None:
    screen.show("odds-box", state.odds_offered)
    screen.set("show-odds", "checked", state.draft.aids.odds)
    screen.show("odds", game)
    for call in (rules.HIGHER, rules.LOWER):  # on a phone, the chart is off the screen
        screen.say(f"{call}-chance", words.chance(call, game) if game else "")
    if game:
        bars.draw(screen, "chances", words.chances(game))
        cards.draw_unseen(screen, "unseen", rules.turned(game))
        screen.text("sticking", sentences(words.sticking(game), words.place(state)))


def _draw_ending(screen: Screen, state: HigherLower, game: Record | None) -> None:
    screen.data("felt", "ended", "yes" if game else "")
    if result.is_stale(screen, state, game):
        result.draw(screen, state, endings.tell(state, game) if game else None)
    if game:
        screen.show("name-form", state.naming)
        screen.show("change-name", state.ranked and not state.naming)
        screen.value("name", state.name)
        screen.show("share-result", not game["demo"])
