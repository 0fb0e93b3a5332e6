"""Counting cards: the exact chances of each call, and the computer player that uses them.

The functions that choose a call are given only the turned cards, so they can't peek.
"""

from parlour import text
from parlour.higherlower import rules
from parlour.higherlower.cards import Card
from parlour.higherlower.rules import EQUAL, HIGHER, LOWER, Game
from parlour.language import N_, _, sentences

# Translators: the name of a call, in the middle of a sentence.
CALL_NAMES = {HIGHER: N_("higher"), LOWER: N_("lower")}

# What to say of a call, by whether it was the best and whether it was right.
JUDGEMENTS = {
    (True, True): N_("A good call: its chance was {chance}%."),
    (True, False): N_("A good call, but unlucky: its chance was {chance}%."),
    (False, True): N_("A lucky call: its chance was {chance}%, and {call} had {best}%."),
    (False, False): N_("A risky call: its chance was {chance}%, and {call} had {best}%."),
}


def count_unseen(turned: list[Card]) -> dict[str, int]:
    """How many of the cards not yet seen are higher than, lower than and equal to the last."""
    showing = turned[-1][0]
    # Start from a full deck, which has four cards of each rank from 2 to 14...
    unseen = {HIGHER: 4 * (14 - showing), LOWER: 4 * (showing - 2), EQUAL: 4}
    # ...and cross off every card that has been turned.
    for rank, _suit in turned:
        unseen[rules.compare(showing, rank)] -= 1
    return unseen


def percent(side: str, turned: list[Card]) -> int:
    """The chance that the next card falls on this side, to the nearest percent."""
    unseen = count_unseen(turned)
    return text.percent(unseen[side], sum(unseen.values()))


def best_call(turned: list[Card]) -> str:
    """The likelier side, or higher when the counts are equal."""
    unseen = count_unseen(turned)
    if unseen[HIGHER] >= unseen[LOWER]:
        return HIGHER
    return LOWER


def count_good(turned: list[Card]) -> tuple[int, int]:
    """How many unseen cards would make the best call right, and how many there are in all."""
    unseen = count_unseen(turned)
    return max(unseen[HIGHER], unseen[LOWER]), sum(unseen.values())


def explain_best_call(turned: list[Card]) -> str:
    """Why the computer calls as it does."""
    unseen = count_unseen(turned)
    counts = _("Unseen cards: {higher} higher, {lower} lower, {equal} equal.", **unseen)
    if unseen[HIGHER] == unseen[LOWER]:
        return sentences(counts, _("On equal counts the computer calls higher."))
    return sentences(
        counts, _("So the computer calls {call}.", call=_(CALL_NAMES[best_call(turned)]))
    )


def demonstrate(row: list[Card]) -> Game:
    """Let the computer play a row to the end. It never sticks."""
    game: Game = {"row": row, "moves": []}
    while rules.outcome(game) == rules.PLAYING:
        rules.add_move(game, best_call(rules.turned(game)))
    return game


def is_best(call: str, turned: list[Card]) -> bool:
    """Was there no likelier call? On equal counts, both calls are best."""
    unseen = count_unseen(turned)
    return unseen[call] == max(unseen[HIGHER], unseen[LOWER])


def count_best_calls(game: Game) -> int:
    """How many of a game's calls were the best that could be made."""
    best = 0
    for step, call in enumerate(rules.calls(game)):
        if is_best(call, game["row"][: step + 1]):
            best += 1
    return best


def judge_last_move(game: Game) -> str:
    """Judge the last move by what could be known before the card was turned."""
    move = game["moves"][-1]
    before = rules.turned(rules.rewind(game, len(game["moves"]) - 1))
    call = _(CALL_NAMES[best_call(before)])
    best = percent(best_call(before), before)
    if move == rules.STICK:
        return _("The best call was {call}, with a chance of {best}%.", call=call, best=best)
    if best == 0:
        return _("No call could be right: only equal cards were left.")

    chance = percent(move, before)
    judgement = JUDGEMENTS[is_best(move, before), rules.marks(game)[-1] == rules.RIGHT]
    return _(judgement, chance=chance, call=call, best=best)


def sum_up(game: Game) -> str:
    """One line on how much of a finished game was skill."""
    calls = rules.count_calls(game)
    if calls == 0:
        return _("No calls were made.")
    return _(
        "Right calls: {right} of {calls}. Calls with the best chance: {best} of {calls}.",
        calls=calls,
        best=count_best_calls(game),
        right=rules.marks(game).count(rules.RIGHT),
    )
