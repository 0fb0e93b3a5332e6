"""The two ways to play. Each function here asks the rules of the mode that it is given."""

from parlour.higherlower import rules, wholedeck
from parlour.higherlower.rules import Game
from parlour.language import N_

# These are also what codes and saves call the modes.
CLASSIC = "higherlower"
DECK = "deck"

NAMES = {CLASSIC: N_("Classic"), DECK: N_("Whole deck")}


def outcome(game: Game, mode: str) -> str:
    """PLAYING, WON or LOST. A whole deck can't be lost."""
    if mode == CLASSIC:
        return rules.outcome(game)
    if wholedeck.is_over(game):
        return rules.WON
    return rules.PLAYING


def score(game: Game, mode: str) -> int:
    """The right calls or, over a whole deck, the bank."""
    if mode == CLASSIC:
        return rules.score(game)
    return wholedeck.standing(game)["bank"]


def add_move(game: Game, mode: str, move: str) -> None:
    """Make a move, if the rules allow it."""
    if mode == CLASSIC:
        rules.add_move(game, move)
    else:
        wholedeck.add_move(game, move)


def may_stick(game: Game, mode: str) -> bool:
    """A whole deck has nothing to bank while the pot is empty."""
    return mode == CLASSIC or rules.marks(game)[-1:] == [rules.RIGHT]


def is_legal(game: Game, mode: str) -> bool:
    """Would the rules have allowed every one of these moves?"""
    if rules.count_calls(game) >= len(game["row"]):
        return False
    if mode == CLASSIC:
        return rules.is_legal(game)
    return wholedeck.is_legal(game)


def announce(game: Game, mode: str) -> str:
    """Say what the last move led to."""
    if mode == CLASSIC:
        return rules.announce(game)
    return wholedeck.announce(game)
