"""The first steps: five scripts, for a pupil who knows variables, `if` and lists, but not `def`."""

from parlour.lab import starters
from parlour.lab.kinds import Balls, Challenge, ChallengeKind
from parlour.language import N_
from parlour.oddball.logic import PROVE

WEIGH = N_(
    "`weigh(left, right)` takes two lists of ball numbers, and returns the side that went down: "
    '`"left"`, `"right"` or `"balanced"`. The pans need the same number of balls, and no ball '
    "twice. Every case is tried, and a lucky guess doesn't count."
)
_PRINT_BALL = N_("The last line that you print must be the heavier ball's number, and no more.")

FIRST_STEPS = {
    "first-answer": Challenge(
        N_("First answer"),
        N_("Print an answer of your own."),
        (N_("Whatever you `print` floats up in the ball. Any text will do but the starter's."),),
        starters.ONE_PRINT,
        (N_('Keep the brackets and both quotes: `print("Without a doubt")`.'),),
        ChallengeKind(judge="firstanswer", evidence="outcomes"),
    ),
    "fair-ball": Challenge(
        N_("A fair ball"),
        N_("Give at least 3 different answers, all equally likely."),
        (
            N_(
                "Write a Magic Eight Ball, or paste in one that you have. No run may fail, or go "
                "without an answer. The answer is the one line that differs from run to run, "
                "after the last `input()`. Prompts, capitals, punctuation and numbers that you "
                "draw don't count."
            ),
            N_(
                "At each `input()`, up to five, the judge tries a question, `y`, `yes`, `1` and "
                "the words that your code tests for. It follows every result that `random` can "
                "give. If you draw a float, or there are over 5,000 results, it makes 5,000 runs "
                "instead."
            ),
        ),
        starters.UNFAIR_BALL,
        (
            N_("`randint(1, 4)` can give 1, 2, 3 or 4. Which of those reach the `else`?"),
            N_("Put the answers in a list. Then `random.choice(answers)` picks one fairly."),
        ),
        ChallengeKind(judge="fairball", evidence="outcomes"),
    ),
    "one-call": Challenge(
        N_("One call"),
        N_("Make the likelier call for all 13 ranks."),
        (
            N_(
                "`card` already holds the rank that is showing, from 2 to 14 (the ace). Will the "
                "next card be higher or lower? The last line that you print must be `higher` or "
                "`lower`. Every rank is tried. Where the two are equally likely, either will do."
            ),
        ),
        starters.ONE_RANK,
        (
            N_("With a 10 showing, how many ranks are higher? How many are lower?"),
            N_("Find the rank in the middle. Then one test such as `if card < 5:` is enough."),
        ),
        ChallengeKind(judge="onecall", evidence="positions"),
    ),
    "three-balls": Challenge(
        N_("Three balls"),
        N_("Find the heavier of 3 balls in 1 weighing."),
        (N_("The balls are numbered 1 to 3, and one is heavier."), WEIGH, _PRINT_BALL),
        starters.ONE_RESULT,
        (
            N_('Add `elif side == "right":` under the `if`. Which ball is heavier then?'),
            N_("If 1 and 2 balance, neither is the heavier one. Use `else:` for that."),
        ),
        Balls(mode=PROVE, counts=(3,), signature=""),
    ),
    "nine-script": Challenge(
        N_("Three threes"),
        N_("Find the heavier of 9 balls in 2 weighings."),
        (N_("The balls are numbered 1 to 9, and one is heavier."), WEIGH, _PRINT_BALL),
        starters.ONE_BRANCH,
        (
            N_("If the right pan goes down, three balls are left. You have solved that before."),
            N_('Copy the branch under `elif side == "right":` and `else:`, and change the balls.'),
        ),
        Balls(mode=PROVE, counts=(9,), signature=""),
    ),
}
