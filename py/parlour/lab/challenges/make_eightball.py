"""Making the Eight Ball, level by level."""

from textwrap import dedent

from parlour.lab.kinds import Challenge, ChallengeKind, Level
from parlour.language import N_

CHALLENGE = Challenge(
    name="make-eightball",
    title=N_("Make the Eight Ball"),
    goal=N_("Write the whole game, one level at a time."),
    brief=(),
    code=dedent("""\
        # Each line of responses.txt is a response, a colon and a category.
        print("a  Read the responses")
        print("f  Exit")
        """),
    levels=(
        Level(N_("Menu"), "", "", (), ""),
        Level(N_("Play"), "", "", (), ""),
        Level(N_("Sort"), "", "", (), ""),
        Level(N_("Group"), "", "", (), ""),
        Level(N_("Add"), "", "", (), ""),
        Level(N_("Write"), "", "", (), ""),
    ),
    test=ChallengeKind(judge="makeball", evidence="games"),
)
