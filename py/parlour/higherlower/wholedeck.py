"""The rules of Whole deck: all 52 cards are played, and a wrong call only loses the pot.

A *run* is the right calls in a row. Each adds more to the *pot* than the one before: 1, 2, 3...
Sticking moves the pot into the *bank*, where it is safe. The score is the bank.
"""

from parlour.higherlower import odds, rules
from parlour.higherlower.cards import Card, card_name
from parlour.higherlower.rules import HIGHER, LOWER, RIGHT, STICK, Game
from parlour.text import Refusal


def pot_after(run: int) -> int:
    """The pot after this many right calls in a row: 1 + 2 + ... + run."""
    return run * (run + 1) // 2


def is_over(game: Game) -> bool:
    """The game goes on until the last card is turned."""
    return rules.count_calls(game) == len(game["row"]) - 1


def standing(game: Game) -> dict[str, int]:
    """The run, the pot and the bank, found by going through the moves."""
    run = 0
    bank = 0
    for mark in rules.marks(game):
        if mark == RIGHT:
            run += 1
        elif mark == STICK:
            bank += pot_after(run)
            run = 0
        else:
            run = 0
    # After the last card, the pot is banked.
    if is_over(game):
        bank += pot_after(run)
        run = 0
    return {"run": run, "pot": pot_after(run), "bank": bank}


def add_move(game: Game, move: str) -> None:
    """Make a move, if the rules allow it."""
    if is_over(game):
        raise Refusal("This game is over: deal again.")
    if move not in (HIGHER, LOWER, STICK):
        raise Refusal("The moves are higher, lower and stick.")
    if move == STICK and standing(game)["pot"] == 0:
        raise Refusal("The pot is empty, so there is nothing to bank.")
    # A new list, so that a copy of the game taken earlier stays as it was.
    game["moves"] = game["moves"] + [move]


def best_move(turned: list[Card], run: int) -> str:
    """The computer's move. It sticks when a call risks more than the longer run would add."""
    good, unseen = odds.count_good(turned)
    if pot_after(run) * (unseen - good) > run * good:
        return STICK
    return odds.best_call(turned)


def demonstrate(row: list[Card]) -> Game:
    """Let the computer play a whole deck."""
    game: Game = {"row": row, "moves": []}
    while not is_over(game):
        add_move(game, best_move(rules.turned(game), standing(game)["run"]))
    return game


def announce(game: Game) -> str:
    """Say what the last move led to."""
    if len(game["moves"]) == 0:
        return rules.announce(game)
    now = standing(game)
    before = standing(rules.rewind(game, len(game["moves"]) - 1))
    move = game["moves"][-1]
    if move == STICK:
        return f"Banked {before['pot']}. Bank {now['bank']}."

    cards = rules.turned(game)
    if rules.marks(game)[-1] == RIGHT:
        verdict = "right."
    elif rules.compare(cards[-2][0], cards[-1][0]) == rules.EQUAL:
        verdict = "wrong, as equal ranks lose."
    else:
        verdict = "wrong."
    call = f"{move.capitalize()}? {card_name(cards[-1])}: {verdict}"
    if is_over(game):
        return f"{call} Every card is turned. Final score {now['bank']}."
    if now["pot"] == 0 and before["pot"] > 0:
        return f"{call} The pot of {before['pot']} is lost."
    return f"{call} Pot {now['pot']}."
