"""Odd Ball: one ball is heavier than the rest. Find it with a pair of scales.

This file is the whole classic game and needs no other: run it with `python3 oddball.py`.
The rules come first and neither ask nor print. Each refuses bad input by raising
ValueError with a sentence for the player. The terminal game follows them.
"""

import random
import re
from collections.abc import Callable

MOST_BALLS = 1000
DEFAULT_BALLS = 12

BALANCED = "Balanced"
LEFT_HEAVIER = "Left heavier"
RIGHT_HEAVIER = "Right heavier"

# Phones turn a hyphen into a dash, and other keyboards have dashes and commas of their own.
DASH = r"[-\u2010-\u2015\u2212\u301c\u30fc\uff0d\uff5e]"
# The comma in 1,000 separates nothing, as there is no ball 000.
SEPARATOR = r"[\s\u060c\u3001]|[,\uff0c](?![0\uff10]{3}\b)"

INTRODUCTION = """ODD BALL
The balls look alike, but one is heavier. Weigh some against others, then guess which.
A wrong guess means another weighing. Type a pan as numbers and ranges: 1 2 5-8"""


def bad_input(message: str, **values: object) -> ValueError:
    """The error to raise: the message, with each {name} in it filled in from the values.

    The error also keeps the two apart, so that the web page can translate the message first.
    """
    error = ValueError(message.format(**values))
    error.parts = (message, values)  # type: ignore[attr-defined]
    return error


def read_number(text: str) -> int:
    """A whole number in the digits of any script, with or without a comma before the thousands."""
    text = text.strip()
    if not re.fullmatch(r"\d+([,\uff0c]\d{3})*", text):
        # Control characters are spelled out, so that a terminal can't obey them.
        shown = "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in text[:20])
        raise bad_input("'{text}' is not a whole number.", text=shown)
    digits = re.sub(r"\D", "", text)
    if any(map(int, digits[:-20])):
        raise bad_input("That number is far too big.")
    return int(digits[-20:])


def read_count(text: str) -> int:
    """The number of balls. Nothing typed means the default."""
    count = read_number(text) if text.strip() else DEFAULT_BALLS
    if not 2 <= count <= MOST_BALLS:
        raise bad_input("The number of balls must be from 2 to {most}.", most=f"{MOST_BALLS:,}")
    if count % 2:
        raise bad_input("The number of balls must be even.")
    return count


def choose_odd_ball(count: int, chance: random.Random) -> int:
    """Of Random's methods, only random() is promised to repeat in every version of Python."""
    return 1 + int(chance.random() * count)


def read_ball(text: str, count: int) -> int:
    """One ball's number."""
    ball = read_number(text)
    if not 1 <= ball <= count:
        raise bad_input(
            "There is no ball {ball}: they run from 1 to {count}.", ball=ball, count=count
        )
    return ball


def read_range(text: str, count: int) -> range:
    """The balls in '5-8' or '5'. Both ends are checked first, so a huge range is never built."""
    ends = re.split(DASH, text, maxsplit=1)
    if not all(ends):
        ends = [text]
    start, end = read_ball(ends[0], count), read_ball(ends[-1], count)
    if start > end:
        raise bad_input("The range {range} runs backwards.", range=f"{start}-{end}")
    return range(start, end + 1)


def read_pan(text: str, count: int, side: str) -> set[int]:
    """The balls on the left or right pan, typed as '1 2 5-8' or '1,2,5-8'."""
    # People like to put spaces round a dash.
    text = "".join(piece.strip() for piece in re.split(f"({DASH})", text))
    pan: set[int] = set()
    for part in re.sub(SEPARATOR, " ", text).split():
        balls = read_range(part, count)
        if twice := pan.intersection(balls):
            if side == "left":
                raise bad_input("Ball {ball} is on the left pan twice.", ball=min(twice))
            raise bad_input("Ball {ball} is on the right pan twice.", ball=min(twice))
        pan.update(balls)
    if not pan:
        if side == "left":
            raise bad_input("The left pan is empty.")
        raise bad_input("The right pan is empty.")
    return pan


def write_pan(pan: set[int]) -> str:
    """A pan as a player would type it, with runs of three or more as ranges."""
    starts = sorted(ball for ball in pan if ball - 1 not in pan)
    ends = sorted(ball for ball in pan if ball + 1 not in pan)
    return " ".join(
        str(start) if start == end else f"{start}{' ' if end == start + 1 else '-'}{end}"
        for start, end in zip(starts, ends, strict=True)
    )


def check_pans(left: set[int], right: set[int]) -> None:
    """Refuse two pans that can't be weighed against each other."""
    if left & right:
        raise bad_input("Ball {ball} is on both pans.", ball=min(left & right))
    if len(left) != len(right):
        raise bad_input(
            "The pans need the same number of balls, not {left} and {right}.",
            left=len(left),
            right=len(right),
        )


def weigh(left: set[int], right: set[int], odd_ball: int) -> str:
    """What the scale says."""
    if odd_ball in left:
        return LEFT_HEAVIER
    if odd_ball in right:
        return RIGHT_HEAVIER
    return BALANCED


def read_guess(text: str, count: int) -> int:
    """The ball that the player names."""
    if not text.strip():
        raise bad_input("The guess names no ball.")
    return read_ball(text, count)


def write_totals(guesses: int, weighings: int) -> str:
    """'1 guess and 2 weighings'."""
    return (
        f"{guesses} {'guess' if guesses == 1 else 'guesses'} and "
        f"{weighings} {'weighing' if weighings == 1 else 'weighings'}"
    )


def ask_number(prompt: str, read: Callable[[str], int]) -> int:
    """Ask until `read` accepts the answer."""
    while True:
        try:
            return read(input(prompt))
        except ValueError as refusal:
            print(refusal)


def ask_pans(count: int) -> tuple[set[int], set[int]]:
    """Ask until both pans are good. A refusal empties both, as either may be the one to mend."""
    while True:
        try:
            left = read_pan(input("Left pan: "), count, "left")
            right = read_pan(input("Right pan: "), count, "right")
            check_pans(left, right)
            return left, right
        except ValueError as refusal:
            print(refusal)


def ask_again() -> bool:
    """Does the player want another game?"""
    while True:
        answer = input("Play again? (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
        print("Type y or n.")


def play(count: int, odd_ball: int) -> None:
    """One game: a weighing and a guess in turn, until the guess is right."""
    print(f"The balls are numbered 1 to {count}.")
    turns = 0
    while True:
        left, right = ask_pans(count)
        print(weigh(left, right, odd_ball))
        guess = ask_number("Your guess: ", lambda text: read_guess(text, count))
        turns += 1
        if guess == odd_ball:
            print(f"Right! Ball {guess} is the odd one. It took {write_totals(turns, turns)}.")
            return
        print(f"Wrong: it is not ball {guess}. Weigh again.")


def main() -> None:
    """Play until the player has had enough."""
    print(INTRODUCTION)
    try:
        while True:
            count = ask_number("\nNumber of balls (even, 2 to 1000, Enter for 12): ", read_count)
            play(count, choose_odd_ball(count, random.Random()))
            if not ask_again():
                break
    except (EOFError, KeyboardInterrupt):
        print()
    print("Goodbye.")


if __name__ == "__main__":
    main()
