"""Counting cards: the exact chances of each call, and the computer player that uses them.

The functions that choose a call are given only the turned cards, so they can't peek.
"""

from parlour import text
from parlour.higherlower import rules
from parlour.higherlower.cards import RANKS, Card
from parlour.higherlower.rules import EQUAL, HIGHER, LOWER, Game


def count_unseen(turned: list[Card]) -> dict[str, int]:
    """How many of the cards not yet seen are higher than, lower than and equal to the last."""
    showing = turned[-1][0]
    # Start from a full deck, which has four cards of each rank...
    unseen = {HIGHER: 0, LOWER: 0, EQUAL: 0}
    for rank in RANKS:
        unseen[rules.compare(showing, rank)] += 4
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
    return unseen[best_call(turned)], sum(unseen.values())


def explain_best_call(turned: list[Card]) -> str:
    """Why the computer calls as it does."""
    unseen = count_unseen(turned)
    counts = f"{unseen[HIGHER]} higher, {unseen[LOWER]} lower, {unseen[EQUAL]} equal"
    if unseen[HIGHER] == unseen[LOWER]:
        return f"Unseen cards: {counts}. On equal counts the computer calls higher."
    return f"Unseen cards: {counts}. So the computer calls {best_call(turned)}."


def demonstrate(row: list[Card]) -> Game:
    """Let the computer play a row to the end. It never sticks."""
    game: Game = {"row": row, "moves": []}
    while rules.outcome(game) == rules.PLAYING:
        rules.add_move(game, best_call(rules.turned(game)))
    return game


def is_best(call: str, turned: list[Card]) -> bool:
    """Was there no likelier call? On equal counts, both calls are best."""
    unseen = count_unseen(turned)
    return unseen[call] == unseen[best_call(turned)]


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
    best = best_call(before)
    if move == rules.STICK:
        return f"The best call, {best}, had {percent(best, before)}%."

    chance = percent(move, before)
    # Spoken aloud, these numbers start with a vowel.
    article = "An" if chance in (8, 11, 18) or 80 <= chance <= 89 else "A"
    call = f"{article} {chance}% call"
    right = rules.marks(game)[-1] == rules.RIGHT
    if percent(best, before) == 0:
        return "No call could be right: only equal cards were left."
    if is_best(move, before) and right:
        return f"{call}, the best there was."
    if is_best(move, before):
        return f"{call}, unlucky."
    if right:
        return f"{call}, lucky: {best} had {percent(best, before)}%."
    return f"{call}, against the odds: {best} had {percent(best, before)}%."


def sum_up(game: Game) -> str:
    """One line on how much of a finished game was skill."""
    calls = rules.count_calls(game)
    if calls == 0:
        return "In all: no calls, so nothing was left to luck."
    best = count_best_calls(game)
    right = rules.marks(game).count(rules.RIGHT)
    return f"In all: {text.plural(calls, 'call')}, {best} with the odds, {right} right."
