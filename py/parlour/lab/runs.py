"""A run of a program in the console, and what it prints. Both cross to the worker as JSON.

A worker can't wait for input(). So a run stops when it asks for a line that it has not been given,
and is made again from the start once there is one more. A `Run` holds all that makes it repeat.
"""

from typing import NotRequired, TypedDict

MAIN_FILE = "main.py"  # what a program's own code is called, beside its other files
MOST_LINES_TYPED = 1_000
LONGEST_LINE = 1_000  # characters
MOST_PRINTED = 200_000  # characters


class Run(TypedDict):
    code: str
    files: dict[str, str]  # the text of each other file, by its name
    challenge: str  # if it is for one, the run is given one of its cases
    game: str  # "eightball", "higherlower" or "oddball" runs Parlour's own text game, and no code
    seed: int
    began: int  # milliseconds since 1970
    typed: list[tuple[str, int]]  # each line, and when it was typed


class Failure(TypedDict):
    """What ended a run before its time."""

    sentence: str
    advice: str
    file: str  # empty for the program's own code
    line: int  # or 0


class Output(TypedDict):
    # What came before the first typed line, and after each line that was read. It is as the
    # program wrote it, with prompts and colour codes, and without the typed lines.
    printed: list[str]
    pauses: list[tuple[int, float]]  # in the last of those: after how many characters, and seconds
    asks: bool  # it has stopped at an input()
    given: str  # a sentence on the challenge's case, or nothing
    ending: str  # a sentence on what the challenge's function returned, or nothing
    written: dict[str, str]  # the text of each file that it has made or changed, by its name
    failure: NotRequired[Failure]
