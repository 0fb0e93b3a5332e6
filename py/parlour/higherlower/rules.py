"""The rules of Higher/Lower.

A game is a row of cards and the moves made so far. The score, the cards that are face up
and whether the game is won are all worked out from those two lists.
"""

from typing import TypedDict

from parlour.higherlower.cards import Card, card_name
from parlour.text import Refusal

FEWEST_CARDS = 2
MOST_CARDS = 52
DEFAULT_CARDS = 5

# The moves. The first two are "calls".
HIGHER = "higher"
LOWER = "lower"
STICK = "stick"

# A card can also be neither higher nor lower.
EQUAL = "equal"

# What a call can turn out to be.
RIGHT = "right"
WRONG = "wrong"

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
    # int() reads the digits of any script, but not thousands of them.
    if text.isdecimal() and len(text) < 10 and FEWEST_CARDS <= int(text) <= MOST_CARDS:
        return int(text)
    raise Refusal("The number of cards must be a whole number from 2 to 52.")


def compare(showing: int, rank: int) -> str:
    """The call that this rank makes right. Ties lose, because nobody can call EQUAL."""
    if rank > showing:
        return HIGHER
    if rank < showing:
        return LOWER
    return EQUAL


def is_right(call: str, showing: Card, next_card: Card) -> bool:
    """Was this call right? A card's first part is its rank: suits don't count."""
    return call == compare(showing[0], next_card[0])


def calls(game: Game) -> list[str]:
    """The calls that were made: every move except a stick."""
    made = []
    for move in game["moves"]:
        if move != STICK:
            made.append(move)
    return made


def marks(game: Game) -> list[str]:
    """What each move came to: RIGHT, WRONG or STICK."""
    row = game["row"]
    place = 0  # of the card that is showing
    found = []
    for move in game["moves"]:
        if move == STICK:
            found.append(STICK)
        else:
            found.append(RIGHT if is_right(move, row[place], row[place + 1]) else WRONG)
            place += 1
    return found


def count_calls(game: Game) -> int:
    """How many calls were made."""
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
        raise Refusal("This game is over: deal again.")
    if move not in (HIGHER, LOWER, STICK):
        raise Refusal("The moves are higher, lower and stick.")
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
