"""Odd Ball in the terminal, in any mode and from any code. The classic turns are oddball.py's."""

import re
from functools import partial

from parlour.codes import Setup, fresh_seed, write_code
from parlour.oddball import coach, logic, modes, oddball
from parlour.oddball.logic import CLASSIC, EITHER
from parlour.oddball.modes import Puzzle
from parlour.text import Refusal

_INTRODUCTION = """ODD BALL: {name}
The balls look alike, but one is {odd}.
Weigh as often as you like, then give one answer. It counts only if you have proved it.
Type a pan as numbers and ranges: 1 2 5-8. Or type hint, or answer."""
_COUNTS = {CLASSIC: "even, 2 to 1000", logic.PROVE: "3 to 1000", EITHER: "3 to 120"}


def main(mode: str = CLASSIC, setup: Setup | None = None) -> None:
    """Play until the player has had enough. A code's set-up, if any, is the first game."""
    odd = "heavier or lighter" if mode == EITHER else "heavier"
    introduction = _INTRODUCTION.format(name=modes.NAMES[mode].upper(), odd=odd)
    print(oddball.INTRODUCTION if mode == CLASSIC else introduction)
    try:
        _play(setup or _ask_setup(mode))
        while oddball.ask_again():
            _play(_ask_setup(mode))
    except (EOFError, KeyboardInterrupt):
        print()
    print("Goodbye.")


def _ask_setup(mode: str) -> Setup:
    prompt = f"\nNumber of balls ({_COUNTS[mode]}, Enter for {oddball.DEFAULT_BALLS}): "
    count = oddball.ask_number(prompt, partial(modes.read_count, mode=mode))
    return Setup(mode, count, fresh_seed())


def _play(setup: Setup) -> None:
    print(f"Code: {write_code(setup)}")
    game = modes.new_game(*setup)
    if game.mode == CLASSIC:
        oddball.play(game.count, game.odd_ball)
        return
    print(coach.announce(game))
    while not game.over:
        game = _ask_move(game)
        print(coach.announce(game))
    _review(game)


def _ask_move(game: Puzzle) -> Puzzle:
    """Ask until a move is made. Each `hint` on the way gives away one more step."""
    hints = list(coach.hint(game).steps)
    while True:
        try:
            match _ask_pans(game):
                case ["hint"]:
                    print(hints.pop(0) if len(hints) > 1 else hints[0])
                case ["answer"]:
                    return _answer(game, input("Your answer: "))
                case ["answer", answer]:
                    return _answer(game, answer)
                case [left, right]:
                    return modes.weigh(game, left, right)
        except Refusal as refusal:
            print(refusal)


def _ask_pans(game: Puzzle) -> list[str]:
    """Both pans as typed or, if a word is typed for either, that word and what follows it."""
    pans = []
    for side in ("left", "right"):
        pans.append(input(f"{side.capitalize()} pan: "))
        match pans[-1].lower().split(maxsplit=1):
            case ["hint", *_]:
                return ["hint"]
            case ["answer" | "guess", *rest]:
                return ["answer", *rest]
        if not modes.read_pan(pans[-1], game.count, side):
            raise Refusal(f"The {side} pan is empty.")
    return pans


def _answer(game: Puzzle, text: str) -> Puzzle:
    """The game after an answer such as '7', '7 lighter' or '7h'."""
    text = re.sub(r"(?i)^ball\b", "", text.strip())  # as a hint words it
    found = re.fullmatch(r"(.*\d)[\s,]*(h|heavier|heavy|l|lighter|light)", text.lower())
    ball, weight = found.groups() if found else (text, "")
    number = modes.read_ball(ball, game.count)
    if game.mode == EITHER and not weight:
        raise Refusal(f"Say which: answer {number} heavier, or answer {number} lighter.")
    return modes.guess(game, ball, lighter=weight.startswith("l"))


def _review(game: Puzzle) -> None:
    print(f"\nReview. Par is {logic.par(game.mode, game.count)}.")
    for number, step in enumerate(coach.review(game), start=1):
        played, best = step.played, step.best
        before = coach.count_possible(game, len(step.before.possible))
        result = coach.name_result(step.result).lower()
        print(f"  {number}. {coach.name_pans(played.left, played.right)}: {result}.")
        print(f"     From {before} to {len(step.after.possible):,}. {coach.judge(step)}")
        if max(played.sizes.values()) > max(best.sizes.values()):
            print(f"     The best was {coach.name_pans(best.left, best.right)}.")
