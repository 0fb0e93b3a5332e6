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
        goal=N_("Find the odd ball in 3 weighings, and say if it is heavier or lighter."),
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
                "There are 24 possible answers, and two weighings can tell only 9 apart. So the "
                "first weighing must always leave 9 or fewer: weigh four against four."
            ),
            N_("If 1-4 balance 5-8, all eight are normal. Weigh 9-11 against three of them."),
            N_(
                "If the scale tips, four balls may be heavier and four lighter. Mix them: "
                "`weigh([1, 2, 5], [3, 4, 6])` leaves at most three answers."
            ),
            N_(
                "Of the last three balls, two may be heavier, or two may be lighter. Weigh those "
                "two against each other."
            ),
        ),
        solution=solutions.TWELVE_BALLS,
        test=Balls(mode=EITHER, counts=(12,)),
    ),
    Challenge(
        name="any-odd-ball",
        title=N_("Any odd ball"),
        goal=N_("Find the odd ball within par, for 3 to 40 balls. It may be heavier or lighter."),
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
                "weigh two thirds of the suspects, rounded up. If they don't split evenly between "
                "the pans, add a normal ball."
            ),
            N_(
                "Once the scale has tipped, put a third of the suspects on each pan. Give both "
                "pans the same number of balls that may be heavier. If just one may be heavier "
                "and one lighter, weigh either against a normal ball."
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
                "Write `move(turned, run)` to play all 52 cards. Right calls in a row add 1, then "
                "2, then 3... points to the pot. Sticking moves the pot to your bank, and a wrong "
                "call loses it. After either, you start again from 1. Your score is what is in "
                "the bank."
            ),
        ),
        example=N_(
            'When `run` is 3, the pot holds `1 + 2 + 3 = 6`. Return `"stick"` to bank those '
            "6, or call again to try for 10."
        ),
        details=(
            MOVE,
            N_(
                "You can't stick when the pot is empty. After the last card, the pot goes to your "
                "bank. Every program is judged on the same deals."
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
            N_(
                "Long runs score far more than short ones. Keep calling while the card is very "
                "high or very low."
            ),
            N_(
                "Late in the deck, counting matters: work out how many `unseen` cards are higher "
                "and how many lower. Call the bigger side, or higher on a tie. Those are the "
                "`good` cards."
            ),
            N_(
                "The pot is `run * (run + 1) // 2`. A wrong call loses it all. A right call "
                "scores `run` points more than it would after sticking. So stick when `pot * "
                "(unseen - good) > good * run`."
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
