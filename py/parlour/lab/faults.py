"""The kinds of mistake, by which a class's verdicts are grouped.

A verdict's `fault` is one of these keys. Two of them carry a detail after a colon:
"error:NameError", and "opening:4" for a first weighing of 4 against 4 that loses par.
"""

from parlour.language import N_, _

_FAULTS = {
    "syntax": N_("Python can't read the code"),
    "error": N_("The code stops with {detail}"),
    "function": N_("The function is missing or set up wrongly"),
    "given": N_("A value that the judge gives is written over"),
    "input": N_("The code waits for input()"),
    "endless": N_("A loop never ends"),
    "slow": N_("The code is too slow"),
    "too-big": N_("A function calls itself too many times, or memory runs out"),
    "remembers": N_("The code remembers its earlier calls"),
    "reaches": N_("The code tries to get into the judge or the browser"),
    "pans": N_("The pans are loaded wrongly"),
    "comparison": N_("A test is always true or never true"),
    "repeat": N_("One weighing is made twice"),
    "opening": N_("The first weighing is {detail} against {detail}"),
    "over-par": N_("A later weighing makes par impossible"),
    "no-answer": N_("An answer is missing or in the wrong form"),
    "wrong": N_("An answer is wrong"),
    "unproved": N_("An answer is not proved"),
    "call": N_("A call is not the likelier one"),
    "stick": N_("It sticks too early or too late"),
    "few": N_("There are too few answers"),
    "two-answers": N_("A run gives two answers"),
    "unclear": N_("Two lines vary, and either could be the answer"),
    "unfair": N_("The answers are not equally likely"),
    "ends-early": N_("The game ends too soon"),
    "goes-on": N_("The game goes on when it should end"),
    "again": N_("The game asks to play again"),
    "own": N_("The game deals its own cards or chooses its own ball"),
    "not-shown": N_("A card is not shown"),
    "secret": N_("The game gives away a secret"),
    "number": N_("The score or the count is missing or wrong"),
    "sticking": N_("Sticking counts as a wrong call"),
    "slip": N_("A typing mistake changes the game"),
    "scale": N_("The scale's result is missing or wrong"),
    "in-text": N_("A ball is looked for in text, not in a list"),
    "refusal": N_("Bad pans are not refused"),
    "menu": N_("The menu doesn't come back, or doesn't end"),
    "listing": N_("A response or its category is missing or repeated"),
    "order": N_("The responses are in the wrong order"),
    "adding": N_("A response is added wrongly"),
    "file": N_("The file is missing or in the wrong form"),
}


def name_fault(fault: str) -> str:
    """A label with no full stop, for a cell or a heading."""
    kind, _colon, detail = fault.partition(":")
    return _(_FAULTS[kind], detail=detail)
