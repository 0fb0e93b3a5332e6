"""The rules of Higher/Lower.

A game is a row of cards and the moves made so far. The score, the cards that are face up
and whether the game is won are all worked out from those two lists.
"""

from typing import TypedDict

from parlour.higherlower.cards import Card, card_name

FEWEST_CARDS = 2
MOST_CARDS = 52
DEFAULT_CARDS = 5

# The moves. The first two are "calls".
HIGHER = "higher"
LOWER = "lower"
STICK = "stick"

# How a game can stand.
PLAYING = "playing"
WON = "won"
LOST = "lost"


class Game(TypedDict):
    """A game is a plain dict with these keys."""

    row: list[Card]
    moves: list[str]


def read_count(text: str) -> int:
    """Turn what the player typed into a number of cards. Nothing typed means the default."""
    text = text.strip()
    if text == "":
        return DEFAULT_CARDS
    for count in range(FEWEST_CARDS, MOST_CARDS + 1):
        if text.lstrip("0") == str(count):
            return count
    raise ValueError("The number of cards must be a whole number from 2 to 52.")


def is_right(call: str, showing: Card, next_card: Card) -> bool:
    """Was this call right? Ties lose: an equal card is neither higher nor lower."""
    # A card's first part is its rank. Suits don't count.
    if call == HIGHER:
        return next_card[0] > showing[0]
    return next_card[0] < showing[0]


def count_calls(game: Game) -> int:
    """How many calls were made: every move except a stick."""
    return len(game["moves"]) - game["moves"].count(STICK)


def turned(game: Game) -> list[Card]:
    """The cards that are face up: the first one, and one more for each call."""
    return game["row"][: count_calls(game) + 1]


def outcome(game: Game) -> str:
    """PLAYING, WON or LOST. Only the last move matters, as no move can follow the end."""
    row = game["row"]
    moves = game["moves"]
    if len(moves) == 0:
        return PLAYING
    if moves[-1] == STICK:
        return WON
    if not is_right(moves[-1], row[len(moves) - 1], row[len(moves)]):
        return LOST
    if len(moves) == len(row) - 1:
        return WON
    return PLAYING


def score(game: Game) -> int:
    """One point for each right call. In a lost game, only the last call was wrong."""
    if outcome(game) == LOST:
        return count_calls(game) - 1
    return count_calls(game)


def add_move(game: Game, move: str) -> None:
    """Make a move, if the rules allow it."""
    if outcome(game) != PLAYING:
        raise ValueError("This game is over: deal again.")
    if move not in (HIGHER, LOWER, STICK):
        raise ValueError("The moves are higher, lower and stick.")
    # A new list, so that a copy of the game taken earlier stays as it was.
    game["moves"] = game["moves"] + [move]


def rewind(game: Game, step: int) -> Game:
    """The game as it stood after this many moves. A replay shows these one by one."""
    return {"row": game["row"], "moves": game["moves"][:step]}


def announce(game: Game) -> str:
    """Say what the last move led to."""
    cards = turned(game)
    name = card_name(cards[-1])
    if len(game["moves"]) == 0:
        return f"{name}. Will the next card be higher or lower?"

    move = game["moves"][-1]
    if move == STICK:
        return f"Stuck, and won! Final score {score(game)}."

    call = f"{move.capitalize()}? {name}"
    if outcome(game) == PLAYING:
        return f"{call}: right. Score {score(game)}."
    if outcome(game) == WON:
        return f"{call}: right. Every card is turned: won! Final score {score(game)}."
    if cards[-1][0] == cards[-2][0]:
        return f"{call}: wrong, as equal ranks lose. Lost. Final score {score(game)}."
    return f"{call}: wrong. Lost. Final score {score(game)}."
