"""Making Higher/Lower, level by level."""

from textwrap import dedent

from parlour.lab.kinds import Challenge, ChallengeKind, Level
from parlour.language import N_

CHALLENGE = Challenge(
    name="make-higherlower",
    title=N_("Make Higher/Lower"),
    goal=N_("Write the whole game, one level at a time."),
    brief=(),
    code=dedent("""\
        # cards is a list of ranks, from 2 to 14.
        print("Welcome to Higher/Lower!")
        print(cards)
        """),
    levels=(
        Level(N_("Deal"), "", "", (), ""),
        Level(N_("Turn"), "", "", (), ""),
        Level(N_("Play"), "", "", (), ""),
        Level(N_("Score"), "", "", (), ""),
        Level(N_("Stick"), "", "", (), ""),
        Level(N_("Slips"), "", "", (), ""),
    ),
    test=ChallengeKind(judge="makecards", evidence="games"),
)
