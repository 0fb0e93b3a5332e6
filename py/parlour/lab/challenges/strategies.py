"""Strategies: functions that play a game well."""

from textwrap import dedent

from parlour.lab.challenges.briefs import AFRESH, MOVE, WEIGH
from parlour.lab.challenges.solutions import strategies as solutions
from parlour.lab.kinds import Balls, Cards, Challenge
from parlour.language import N_
from parlour.oddball.logic import PROVE

_EVERY_DEAL = N_("Every possible deal is played.")

CHALLENGES = (
    Challenge(
        name="nine-balls",
        title=N_("Nine balls"),
        goal=N_("Find the heavier ball in 2 weighings."),
        brief=(
            N_(
                "The balls are numbered 1 to 9, and one is heavier. Write `find(count, "
                "weigh)` to return its number."
            ),
        ),
        example=N_(
            'If ball 7 is the heavier one, `weigh([1, 2], [7, 8])` gives `"right"`. Once you '
            "are sure, `return 7` hands back your answer."
        ),
        details=(
            N_(
                "`def` makes a function: the lines under it run each time that the judge "
                "calls `find`, with `count` and `weigh` filled in. Where a script prints its "
                "answer, a function hands it back: `return 7` ends the call, and answers 7."
            ),
            WEIGH,
            AFRESH,
        ),
        code=dedent("""\
            def find(count, weigh):
                # Try 1 against 2, then 3 against 4...
                for ball in [1, 3, 5, 7]:
                    side = weigh([ball], [ball + 1])
                    if side == "left":
                        return ball
                    if side == "right":
                        return ball + 1
                return 9
            """),
        hints=(
            N_(
                "A pan can hold several balls. And a balanced scale tells you something too: "
                "the heavier ball is on neither pan."
            ),
            N_(
                "The scale has three answers, so make three groups. "
                "What does `weigh([1, 2, 3], [4, 5, 6])` tell you?"
            ),
            N_(
                "Keep the group of three that has the heavier ball, such as `group = [7, 8, 9]`. "
                "Then `weigh([group[0]], [group[1]])` settles it."
            ),
        ),
        solution=solutions.NINE_BALLS,
        test=Balls(mode=PROVE, counts=(9,)),
    ),
    Challenge(
        name="any-heavier",
        title=N_("Any number of balls"),
        goal=N_("Find the heavier ball within par, for 3 to 100, 243, 244 and 1,000 balls."),
        brief=(
            N_(
                "One of `count` balls is heavier. Write `find(count, weigh)` to return its "
                "number. Par is the fewest weighings that are always enough."
            ),
        ),
        example=N_(
            "Par is 2 for up to 9 balls, 3 for up to 27, and so on. So if `count` is 20, you "
            "may call `weigh` 3 times."
        ),
        details=(
            WEIGH,
            AFRESH,
        ),
        code=dedent("""\
            def find(count, weigh):
                suspects = list(range(1, count + 1))
                while len(suspects) > 1:
                    # Put half of them on each pan.
                    size = len(suspects) // 2
                    left = suspects[:size]
                    right = suspects[size : 2 * size]
                    side = weigh(left, right)
                    if side == "left":
                        suspects = left
                    elif side == "right":
                        suspects = right
                    else:
                        suspects = suspects[2 * size :]
                return suspects[0]
            """),
        hints=(
            N_(
                "If you put half the balls on each pan, the scale hardly ever balances. That "
                "wastes one of its three answers."
            ),
            N_(
                "The suspects are the balls that could still be the heavier one. Put a third of "
                "them on each pan, and leave the rest off. Keep the biggest of the three groups "
                "as small as you can."
            ),
            N_(
                "With 8 suspects, pans of 2 leave 4 off, but pans of 3 leave only 2. "
                "So round up: `size = (len(suspects) + 2) // 3`."
            ),
        ),
        solution=solutions.ANY_HEAVIER,
        test=Balls(mode=PROVE, counts=(*range(3, 101), 243, 244, 1000)),
    ),
    Challenge(
        name="five-cards",
        title=N_("Five cards"),
        goal=N_("Turn all five cards in 24.36% of deals, the best there is."),
        brief=(
            N_(
                "Five cards are dealt, and the first is turned. Write `move(turned, run)` to "
                "make four right calls in a row. Sticking doesn't count."
            ),
        ),
        example=N_(
            "After a 4 and then a 12, `turned` is `[4, 12]`. Most cards are below 12, so "
            'return `"lower"`, not `"higher"`.'
        ),
        details=(
            MOVE,
            _EVERY_DEAL,
            AFRESH,
        ),
        code=dedent("""\
            def move(turned, run):
                showing = turned[-1]  # the latest card
                if showing == 14:
                    return "lower"
                return "higher"
            """),
        hints=(
            N_("Look at the card that is showing. When is lower the better call?"),
            N_(
                "Calling higher on 8 or less, and lower otherwise, gets 24.28%. To do better, "
                "remember that a card in `turned` can't come again."
            ),
            N_(
                "A deck has `4 * (14 - showing)` higher cards and `4 * (showing - 2)` lower ones. "
                "Take off those in `turned`, and call the side with more left."
            ),
        ),
        solution=solutions.FIVE_CARDS,
        test=Cards(
            goal=(65948, 270725),
            rivals={N_("Higher on 8 or less"): 23197 / 95550, N_("Always higher"): 88 / 20825},
            worth=N_("The chance of all five, with best play"),
            judge="fivecards",
            percent=True,
        ),
    ),
    Challenge(
        name="when-to-stick",
        title=N_("When to stick"),
        goal=N_("Average 1.146 or more from five cards."),
        brief=(
            N_(
                "Write `move(turned, run)` to score all that you can. Each right call scores "
                "1, and sticking ends the game with your score. One wrong call, and you score "
                "0."
            ),
        ),
        example=N_(
            "After two right calls, `turned` may be `[3, 13, 8]`, and `run` is 2. Return "
            '`"stick"` to keep 2 points, or risk them for a third.'
        ),
        details=(
            MOVE,
            _EVERY_DEAL,
            AFRESH,
        ),
        code=dedent("""\
            def move(turned, run):
                showing = turned[-1]  # the latest card
                if showing <= 8:
                    return "higher"
                return "lower"
            """),
        hints=(
            N_(
                "With 0 points you have nothing to lose, so always call. But would you risk 3 "
                "points with an 8 showing?"
            ),
            N_(
                "Count the `unseen` cards, and the `good` ones that would make your call right. "
                "Sticking scores `run`. One more call averages `(run + 1) * good / unseen`."
            ),
            N_(
                "Stick when `(run + 1) * good < run * unseen`. To reach the best there is, "
                "look further ahead: a right call also earns you the choice of another."
            ),
        ),
        solution=solutions.WHEN_TO_STICK,
        test=Cards(
            goal=(930824, 812175),
            rivals={
                N_("The best there is"): 37582 / 32487,
                N_("Counting, never sticking"): 263792 / 270725,
                N_("Sticking after one call"): 160 / 221,
            },
            worth=N_("The average score, with best play"),
            judge="fivecards",
        ),
    ),
)
