"""What a judge hands back. It is plain data, so it crosses from a worker or a process as JSON."""

from typing import NotRequired, TypedDict

from parlour.oddball.logic import BALANCED, EITHER, LEFT, RIGHT

TIME_LIMIT = 10  # seconds
SIDES = {LEFT: "left", BALANCED: "balanced", RIGHT: "right"}  # what `weigh` says


class Case(TypedDict):
    """One call of `find`. As in Odd Ball's logic, 7 is "ball 7 is heavier" and -7 "lighter"."""

    weighings: list[tuple[str, str, str]]  # left, right and result, as Odd Ball writes them
    possible: list[int]  # what fits all the results
    answer: int  # 0 if it gave none
    printed: str


class Position(TypedDict):
    """One call of `move`."""

    turned: list[int]
    run: int
    move: str  # empty if it gave none
    worth: dict[str, float]  # what each move leads to, in the units of the challenge
    printed: str


class Verdict(TypedDict):
    met: bool
    sentence: str
    figure: NotRequired[str]  # exact, as a whole number or a fraction
    # A mistake
    line: NotRequired[int]
    advice: NotRequired[str]
    printed: NotRequired[str]  # outside the function
    # The evidence for `find`
    count: NotRequired[int]
    cases: NotRequired[list[Case]]
    shown: NotRequired[int]  # the case to look at first
    # The evidence for `move`
    spread: NotRequired[dict[str, float]]  # the share of games with each score
    position: NotRequired[Position]


def name_answer(possibility: int, mode: str) -> str:
    weight = " (lighter)" if possibility < 0 else " (heavier)"
    return f"ball {abs(possibility)}{weight if mode == EITHER else ''}"


def is_proved(case: Case) -> bool:
    return case["possible"] == [case["answer"]]


def better_move(position: Position) -> str:
    """The best move, if the one that was made is worth less."""
    worth = position["worth"]
    best = max(worth, key=worth.__getitem__, default="")
    return best if best and worth[best] > worth[position["move"]] else ""


def out_of_time(seconds: float) -> Verdict:
    return {
        "met": False,
        "sentence": f"Your code took too long, and was stopped after {seconds:g} seconds.",
        "advice": "Look for a loop that never ends: does something change each time round?",
    }


def cut_short() -> Verdict:
    """Python itself ended, so there is nobody left to say where."""
    return {
        "met": False,
        "sentence": "Your code ended Python: it exited, ran out of memory or recursed too deeply.",
    }
