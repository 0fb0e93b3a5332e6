"""The rules of Whole deck: all 52 cards are played, and a wrong call only loses the pot.

A *run* is the right calls in a row. Each adds more to the *pot* than the one before: 1, 2, 3...
Sticking moves the pot into the *bank*, where it is safe. The score is the bank.
"""

from parlour.higherlower import odds, rules
from parlour.higherlower.cards import Card
from parlour.higherlower.rules import RIGHT, STICK, Game
from parlour.language import _, sentences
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


def is_legal(game: Game) -> bool:
    """A stick must come straight after a right call, and not after the last card."""
    before = ""
    for mark in rules.marks(game):
        if mark == STICK and before != RIGHT:
            return False
        before = mark
    return not (is_over(game) and before == STICK)


def add_move(game: Game, move: str) -> None:
    """Make a move, if the rules allow it."""
    rules.check_move(move, is_over(game))
    if move == STICK and standing(game)["pot"] == 0:
        raise Refusal(_("The pot is empty, so there is nothing to bank."))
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
    run = 0
    while not is_over(game):
        turned = rules.turned(game)
        move = best_move(turned, run)
        game["moves"].append(move)
        run = run + 1 if rules.is_right(move, turned[-1], row[len(turned)]) else 0
    return game


def announce(game: Game) -> str:
    """Say what the last move led to."""
    if len(game["moves"]) == 0:
        return rules.announce(game)
    now = standing(game)
    before = standing(rules.rewind(game, len(game["moves"]) - 1))
    if game["moves"][-1] == STICK:
        return _("You banked {pot}. Your bank now has {bank}.", pot=before["pot"], bank=now["bank"])
    call = rules.announce_call(game)
    if is_over(game):
        final = _("Final score {score}.", score=now["bank"])
        return sentences(call, _("Every card is turned."), final)
    if now["pot"] == 0 and before["pot"] > 0:
        return sentences(call, _("The pot of {pot} is lost.", pot=before["pot"]))
    return sentences(call, _("Pot {pot}.", pot=now["pot"]))
