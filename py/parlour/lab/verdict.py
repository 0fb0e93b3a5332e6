"""What a judge hands back. It is plain data, so it crosses from a worker or a process as JSON.

A *case* is one call of the learner's function, or one run of their script. Each has a *replay*:
the numbers from which the judge can make it again, to record it line by line.
"""

from typing import NotRequired, TypedDict

from parlour.lab.progress import Tally
from parlour.language import _, ngettext, number
from parlour.oddball.logic import BALANCED, EITHER, LEFT, RIGHT

TIME_LIMIT = 10  # seconds. Code that doesn't stop when told to is ended a little later.
SIDES = {LEFT: "left", BALANCED: "balanced", RIGHT: "right"}  # what `weigh` says


class Case(TypedDict):
    """A search for the odd ball. As in Odd Ball's logic, 7 is "7 is heavier" and -7 "lighter"."""

    weighings: list[tuple[str, str, str]]  # left, right and result: ("1-3", "4-6", "L")
    possible: list[int]  # what fits all the results
    answer: int  # 0 if it gave none
    printed: str
    replay: NotRequired[list[int]]


class Position(TypedDict):
    """A move with the cards."""

    turned: list[int]
    run: int
    move: str  # empty if it gave none
    worth: dict[str, float]  # what each move leads to, in the units of the challenge
    printed: str
    replay: NotRequired[list[int]]


class Outcome(TypedDict):
    """All the runs of a Magic Eight Ball that end alike."""

    answer: str  # empty if they gave none
    failed: bool  # they ended in a mistake
    chance: str  # a fraction, such as "1/20"
    share: float  # the same, as a number
    printed: str
    replay: list[int]


class PlayedGame(TypedDict):
    """One game that the judge played of a learner's text game."""

    title: str  # what it was given, as a sentence: "The cards are 9 and 9."
    typed: list[str]  # the lines that the program read
    printed: list[str]  # what came before the first of those and after each, colour codes and all
    replay: list[int]
    cards: NotRequired[list[int]]  # the ranks
    turned: NotRequired[int]  # how many of them should be face up by the end
    weighing: NotRequired[tuple[str, str, str]]  # the last that could be made, as in a Case


class Verdict(TypedDict):
    met: bool
    sentence: str
    figure: NotRequired[str]  # exact, as a whole number or a fraction
    note: NotRequired[str]  # how it was judged, if it used chance
    # A miss
    fault: NotRequired[str]  # the kind of mistake, the same in every language: see faults.py
    tally: NotRequired[Tally]  # how far it got
    line: NotRequired[int]
    advice: NotRequired[str]
    printed: NotRequired[str]  # outside the function
    # The evidence is one of these lists, with the case to look at first.
    cases: NotRequired[list[Case]]
    positions: NotRequired[list[Position]]
    outcomes: NotRequired[list[Outcome]]
    games: NotRequired[
        list[PlayedGame]
    ]  # the game that went wrong, or the two that it lies between
    shown: NotRequired[int]
    replay: NotRequired[list[int]]  # of that case, or of the lines that run before any case
    # With cases
    mode: NotRequired[str]
    count: NotRequired[int]
    whole: NotRequired[bool]  # they are all the cases there are, so they make a tree
    # With positions
    measure: NotRequired[str]  # what a move's worth is, as a heading
    percent: NotRequired[bool]  # worths and figures are chances
    goal: NotRequired[float]
    rivals: NotRequired[dict[str, float]]  # the figures of other strategies, by name
    spread: NotRequired[dict[str, float]]  # the share of games with each score


class Moment(TypedDict):
    """One step of a recording: just before a line runs, or just as a function or script ends."""

    line: int
    file: NotRequired[str]  # that the line is in, unless it is the program's own code
    calls: list[str]  # the learner's functions that are under way, outermost first
    variables: dict[str, str]  # those of the innermost, as Python writes them
    changed: list[str]  # which of them are new or different since the last step there
    returned: NotRequired[str]  # what the function hands back, if it ends here
    printed: int  # how many characters of the recording's `printed` are out
    weighed: int  # how many of the recording's `weighings` have been made


class Recording(TypedDict):
    """One case, line by line. The answer, the move or the mistake comes at its last moment."""

    moments: list[Moment]
    printed: str
    ending: str  # the mistake that ended it, or empty
    caps: list[str]  # a sentence for each limit that the recording reached
    # With the scale
    weighings: NotRequired[list[tuple[str, str, str]]]
    proved: NotRequired[list[str]]  # a sentence for after 0, 1, 2... weighings
    slip: NotRequired[int]  # the moment whose line makes the weighing that loses par
    reason: NotRequired[str]  # why it does


def write_figure(figure: float, percent: bool, finer: int = 0) -> str:
    """'24.36%' or '1.146', with `finer` more digits."""
    if percent:
        return _("{number}%", number=number(100 * figure, 2 + finer))
    decimals = f"{figure:.{3 + finer}f}".rstrip("0").partition(".")[2]
    return number(figure, len(decimals))


def name_answer(possibility: int, mode: str) -> str:
    ball = str(abs(possibility))  # a name, so it has no comma in the thousands
    if mode != EITHER:
        return _("ball {ball}", ball=ball)
    if possibility < 0:
        return _("ball {ball} (lighter)", ball=ball)
    return _("ball {ball} (heavier)", ball=ball)


def is_proved(case: Case) -> bool:
    return case["possible"] == [case["answer"]]


def better_move(position: Position) -> str:
    """The best move, if the one that was made is worth less."""
    worth = position["worth"]
    best = max(worth, key=worth.__getitem__, default="")
    return best if best and worth[best] > worth[position["move"]] else ""


def with_levels(verdict: Verdict, passed: int, levels: int) -> Verdict:
    return verdict | {"figure": str(passed), "tally": ("levels", passed, levels)}


def write_game(game: PlayedGame) -> str:
    """As its console would look, colour codes and all."""
    typed = [f"{line}\n" for line in game["typed"]]
    return "".join(map("".join, zip(game["printed"], [*typed, ""], strict=True)))


def out_of_time(seconds: int) -> Verdict:
    return {
        "met": False,
        "fault": "endless",
        "sentence": ngettext(
            "Your code took too long, and was stopped after {n} second.",
            "Your code took too long, and was stopped after {n} seconds.",
            seconds,
        ),
        "advice": _("Look for a loop that never ends: does something change each time round?"),
    }


def cut_short() -> Verdict:
    """Python itself ended, so there is nobody left to say where."""
    ended = _(
        "Your code made Python stop: it exited, ran out of memory, or a function called itself "
        "too many times."
    )
    return {"met": False, "fault": "too-big", "sentence": ended}
