"""Making Odd Ball, level by level."""

from textwrap import dedent

from parlour.lab.kinds import Challenge, ChallengeKind, Level
from parlour.language import N_

CHALLENGE = Challenge(
    name="make-oddball",
    title=N_("Make Odd Ball"),
    goal=N_("Write the whole game, one level at a time."),
    brief=(),
    code=dedent("""\
        # count is the number of balls, and odd is the heavier one.
        print("One of these", count, "balls is heavier.")
        left = input("Left pan: ")
        """),
    levels=(
        Level(N_("Weigh"), "", "", (), ""),
        Level(N_("Pans"), "", "", (), ""),
        Level(N_("Guess"), "", "", (), ""),
        Level(N_("Count"), "", "", (), ""),
        Level(N_("Refuse"), "", "", (), ""),
    ),
    test=ChallengeKind(judge="makescale", evidence="games"),
)
