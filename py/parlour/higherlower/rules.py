"""The rules of Higher/Lower.

A game is a row of cards and the moves made so far. The score, the cards that are face up
and whether the game is won are all worked out from those two lists.
"""

from typing import TypedDict

from parlour.higherlower.cards import Card, card_name
from parlour.language import _, sentences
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
    raise Refusal(_("The number of cards must be a whole number from 2 to 52."))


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
            found.append(RIGHT if move == compare(row[place][0], row[place + 1][0]) else WRONG)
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


def check_move(move: str, over: bool) -> None:
    """Refuse what no mode allows."""
    if over:
        raise Refusal(_("This game is over: deal again."))
    if move not in (HIGHER, LOWER, STICK):
        raise Refusal(_("The moves are higher, lower and stick."))


def is_legal(game: Game) -> bool:
    """Only a right call that leaves a card to turn can be followed by another move."""
    earlier = marks(game)[:-1]
    return earlier.count(RIGHT) == len(earlier) and len(earlier) < len(game["row"]) - 1


def add_move(game: Game, move: str) -> None:
    """Make a move, if the rules allow it."""
    check_move(move, outcome(game) != PLAYING)
    # A new list, so that a copy of the game taken earlier stays as it was.
    game["moves"] = game["moves"] + [move]


def rewind(game: Game, step: int) -> Game:
    """The game as it stood after this many moves. A replay shows these one by one."""
    return {"row": game["row"], "moves": game["moves"][:step]}


def announce_call(game: Game) -> str:
    """Say what the last call was, which card it turned, and whether it was right."""
    move = game["moves"][-1]
    before, card = turned(game)[-2:]
    asked = _("Higher?") if move == HIGHER else _("Lower?")
    if is_right(move, before, card):
        return sentences(asked, _("{card}: right.", card=card_name(card)))
    if before[0] == card[0]:
        return sentences(asked, _("{card}: wrong, as equal ranks lose.", card=card_name(card)))
    return sentences(asked, _("{card}: wrong.", card=card_name(card)))


def announce(game: Game) -> str:
    """Say what the last move led to."""
    if len(game["moves"]) == 0:
        return _("{card}. Will the next card be higher or lower?", card=card_name(game["row"][0]))
    final = _("Final score {score}.", score=score(game))
    if game["moves"][-1] == STICK:
        return sentences(_("You stuck, so you win!"), final)
    if outcome(game) == WON:
        return sentences(announce_call(game), _("Every card is turned: won!"), final)
    if outcome(game) == LOST:
        return sentences(announce_call(game), _("Lost."), final)
    return sentences(announce_call(game), _("Score {score}.", score=score(game)))
