"""Harder strategies: a ball that may be heavier or lighter, and the whole deck."""

from textwrap import dedent

from parlour.lab.challenges.briefs import AFRESH, MOVE, WEIGH
from parlour.lab.challenges.solutions import harder as solutions
from parlour.lab.kinds import Balls, Cards, Challenge
from parlour.language import N_
from parlour.oddball.logic import EITHER

_ONE_BY_ONE = dedent("""\
    def find(count, weigh):
        # Try each ball against ball 1.
        for ball in range(2, count + 1):
            side = weigh([1], [ball])
            if side == "balanced":
                continue
            # Is it ball 1 that is odd?
            if ball == 2 and weigh([1], [3]) == side:
                if side == "left":
                    return (1, "heavier")
                return (1, "lighter")
            if side == "left":
                return (ball, "lighter")
            return (ball, "heavier")
    """)

CHALLENGES = (
    Challenge(
        name="twelve-balls",
        title=N_("Twelve balls"),
        goal=N_("Find the odd ball, and which way it is odd, in 3 weighings."),
        brief=(
            N_(
                "One of the balls 1 to 12 is either heavier or lighter. Write `find(count, "
                'weigh)` to return a pair such as `(7, "heavier")` or `(7, "lighter")`.'
            ),
        ),
        example=N_(
            'If `weigh([1], [2])` gives `"left"`, either ball 1 is heavier or ball 2 is '
            "lighter. You can't tell which yet."
        ),
        details=(
            WEIGH,
            AFRESH,
        ),
        code=_ONE_BY_ONE,
        hints=(
            N_(
                "There are 24 answers, and two weighings can tell only 9 apart. "
                "So no result of the first may leave more than 9: weigh four against four."
            ),
            N_("If 1-4 balance 5-8, all eight are normal. Weigh 9-11 against three of them."),
            N_(
                "If the scale tips, four balls may be heavier and four lighter. Mix them: "
                "`weigh([1, 2, 5], [3, 4, 6])` leaves at most three answers."
            ),
            N_("Of the last three answers, two lean the same way. Weigh those against each other."),
        ),
        solution=solutions.TWELVE_BALLS,
        test=Balls(mode=EITHER, counts=(12,)),
    ),
    Challenge(
        name="any-odd-ball",
        title=N_("Any odd ball"),
        goal=N_("Meet par for 3 to 40 balls, heavier or lighter."),
        brief=(
            N_(
                "One of `count` balls is either heavier or lighter. Write `find(count, "
                'weigh)` to return a pair such as `(7, "heavier")` or `(7, "lighter")`.'
            ),
        ),
        example=N_(
            "Par is 2 weighings for 3 balls, 3 for up to 12, 4 for up to 39, and 5 for 40. So "
            "if `count` is 20, you may call `weigh` 4 times."
        ),
        details=(
            WEIGH,
            AFRESH,
        ),
        code=_ONE_BY_ONE,
        hints=(
            N_(
                "Keep two lists: the balls that may still be heavier, and those that may still be "
                "lighter. A ball in neither is normal, and can make up the numbers on a pan."
            ),
            N_(
                "Start with `round(count / 3)` balls on each pan. While the scale stays balanced, "
                "weigh two thirds of the suspects, rounded up, with a normal ball if that is odd."
            ),
            N_(
                "Once it has tipped, put a third of the suspects on each pan, with as many that "
                "may be heavier on the left as on the right. Weigh a last odd one against a "
                "normal ball."
            ),
        ),
        solution=solutions.ANY_ODD_BALL,
        test=Balls(mode=EITHER, counts=tuple(range(3, 41))),
    ),
    Challenge(
        name="whole-deck",
        title=N_("Whole deck"),
        goal=N_("Average 59.5 or more over 1,000 deals."),
        brief=(
            N_(
                "Write `move(turned, run)` to play all 52 cards. The right calls of a run add "
                "1, 2, 3... to the pot. Sticking banks the pot, a wrong call loses it, and "
                "either starts a new run. Your score is the bank."
            ),
        ),
        example=N_(
            'When `run` is 3, the pot holds `1 + 2 + 3 = 6`. Return `"stick"` to bank those '
            "6, or call again to try for 10."
        ),
        details=(
            MOVE,
            N_(
                "You can't stick on an empty pot. The last pot is banked. Everyone gets the "
                "same deals."
            ),
            AFRESH,
        ),
        code=dedent("""\
            def move(turned, run):
                showing = turned[-1]  # the latest card
                if run >= 1:
                    return "stick"
                if showing <= 8:
                    return "higher"
                return "lower"
            """),
        hints=(
            N_("Long runs pay far more than short ones. Let the pot grow while the card is safe."),
            N_(
                "Late in the deck, counting matters: work out how many `unseen` cards are higher "
                "and how many lower. Call the bigger side, or higher on a tie. Those are the "
                "`good` cards."
            ),
            N_(
                "The pot is `run * (run + 1) // 2`. A call risks it to gain `run` more than a "
                "new run would. So stick when `pot * (unseen - good) > good * run`."
            ),
        ),
        solution=solutions.WHOLE_DECK,
        test=Cards(
            goal=(595, 10),
            rivals={
                N_("The computer"): 60.041,
                N_("Sticking after three calls"): 48.619,
                N_("Sticking after each call"): 36.883,
                N_("Never sticking"): 7.876,
            },
            worth=N_("The average points after one more card"),
            judge="decks",
        ),
    ),
)
