"""Drawing the felt, its buttons, the odds and the ending."""

import math

from parlour.higherlower import modes, odds, rules, scores, wholedeck
from parlour.higherlower.cards import Card
from parlour.higherlower.scores import Record
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.higherlower import standings, words
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.widgets import bars, cards, othergames, result, sharing

# The most cards that are laid out in one line, in two, and so on.
_NARROW = (7, 16, 30, 52)
_WIDE = (12, 32, 52)


def draw(screen: Screen, state: HigherLower) -> None:
    game = state.shown
    if screen.changed("game", game):
        _draw_cards(screen, game)
        _draw_counters(screen, game)
    screen.text("badge", words.badge(state))
    screen.say("status", state.notes.get("status") or words.commentary(state))
    _draw_controls(screen, state, game)
    _draw_odds(screen, state, game if state.odds_shown else None)
    _draw_ending(screen, state, None if state.playing or state.replay else game)
    standings.draw(screen, state)
    othergames.draw(screen, state, state.describe(scores.setup_of(game)) if game else "")
    sharing.draw(screen, state)


def _draw_cards(screen: Screen, game: Record | None) -> None:
    turned = rules.turned(game) if game else []
    count = len(game["row"]) if game else rules.DEFAULT_CARDS
    faces: list[Card | None] = [*turned, *[None] * (count - len(turned))]
    # Only a card that has changed is replaced, so only that one flips.
    screen.keep_up("row", list(enumerate(faces)), lambda it: cards.card(screen, it[1]))
    screen.fill("showing", faces[: len(turned) or 1][-1:], lambda it: cards.card(screen, it))
    if screen.changed("row size", count):
        for name, widest in (("narrow", _NARROW), ("wide", _WIDE)):
            lines = next(lines for lines, most in enumerate(widest, start=1) if count <= most)
            screen.el("row-space").style.setProperty(f"--{name}-lines", lines)
            screen.el("row-space").style.setProperty(f"--{name}-across", math.ceil(count / lines))
    screen.text("left", count - len(turned))
    screen.data("felt", "outcome", scores.outcome(game) if game else "")
    screen.data("felt", "last", rules.marks(game)[-1] if game and game["moves"] else "")


def _draw_counters(screen: Screen, game: Record | None) -> None:
    now = wholedeck.standing(game) if game and game["mode"] == modes.DECK else None
    screen.show("pot-counter", now)
    screen.show("left-counter", not now)
    screen.text("score-label", "Bank" if now else "Score")
    screen.say("score", str(scores.score(game) if game else 0))  # fades in as the card turns
    screen.say("pot", str(now["pot"]) if now else "")
    # Unlike `disabled`, this keeps the focus, and lets a press be answered with the reason.
    screen.set("stick", "ariaDisabled", "true" if now and not now["pot"] else "false")


def _draw_controls(screen: Screen, state: HigherLower, game: Record | None) -> None:
    going = game is not None and not scores.is_over(game)
    stepping = bool(state.replay or (going and game and game["demo"]))
    screen.show("calls", going and not stepping)
    screen.show("steps", stepping)
    screen.show("next", going)
    screen.show("stop-replay", state.replay)
    screen.show("deal-form", not state.replay)
    screen.show("count-field", state.typed["mode"] == modes.CLASSIC)
    screen.set("deal", "className", "" if game else "primary")


def _draw_odds(screen: Screen, state: HigherLower, game: Record | None) -> None:
    screen.show("odds-box", state.odds_offered)
    screen.set("show-odds", "checked", state.odds)
    screen.show("odds", game)
    turned = rules.turned(game) if game else []
    for call in (rules.HIGHER, rules.LOWER):  # on a phone, the chart is off the screen
        screen.say(f"{call}-chance", f"{odds.percent(call, turned)}%" if game else "")
    if game is None:
        return
    unseen = odds.count_unseen(turned)
    total = sum(unseen.values())
    figures = {side: f"{unseen[side]}/{total} · {odds.percent(side, turned)}%" for side in unseen}
    rows = [bars.Bar(it.capitalize(), unseen[it] / total, figures[it], it) for it in unseen]
    bars.draw(screen, "chances", rows)
    cards.draw_unseen(screen, "unseen", turned)
    screen.text("sticking", f"{words.sticking(game)} {words.place(state)}")


def _draw_ending(screen: Screen, state: HigherLower, game: Record | None) -> None:
    def entry(item: tuple[int, str, bool]) -> Element:
        element = screen.clone("place-template", score=item[0], name=item[1])
        element.ariaCurrent = "true" if item[2] else "false"
        return element

    table = state.tables[game["mode"]] if game and not game["demo"] else []
    screen.data("felt", "ended", "yes" if game else "")
    if screen.changed("ending", (game, table, state.invitation)):
        theirs = str(state.invitation.beat) if state.invitation else ""
        result.draw(screen, words.ending(state, game) if game else None, theirs)
        screen.fill(
            "top", [(scores.score(it), words.player(it), it == game) for it in table], entry
        )
    if game is None:
        return
    screen.show("name-form", state.ranked and state.naming)
    screen.show("change-name", state.ranked and not state.naming)
    if screen.changed("named game", (game["seed"], game["time"], game["name"])):
        screen.el("name").value = game["name"]
    screen.show("share-result", not game["demo"])
