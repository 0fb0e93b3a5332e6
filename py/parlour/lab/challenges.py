"""The challenges: what each asks for, and the help that comes with it."""

from parlour.lab import starters
from parlour.lab.firststeps import FIRST_STEPS, WEIGH
from parlour.lab.kinds import Balls, Cards, Challenge
from parlour.language import N_
from parlour.oddball.logic import EITHER, PROVE

_EITHER = N_(
    'Write `find(count, weigh)` to return a pair such as `(7, "heavier")` or `(7, "lighter")`.'
)
_MOVE = N_(
    '`move(turned, run)` returns `"higher"`, `"lower"` or `"stick"`. `turned` lists the ranks '
    "seen so far, from 2 to 14 (the ace), and `run` counts your right calls in a row. "
    "An equal rank is a wrong call."
)
_AFRESH = N_(
    "Your function is called many times. It may use `random`, but must not act on what it "
    "remembers of its earlier calls."
)

_FUNCTIONS = {
    "nine-balls": Challenge(
        N_("Nine balls"),
        N_("Find the heavier ball in 2 weighings."),
        (
            N_(
                "The balls are numbered 1 to 9, and one is heavier. "
                "Write `find(count, weigh)` to return its number."
            ),
            N_(
                "`def` makes a function: the lines under it run each time that the judge calls "
                "`find`, with `count` and `weigh` filled in. Where a script prints its answer, a "
                "function hands it back: `return 7` ends the call, and answers 7."
            ),
            WEIGH,
            _AFRESH,
        ),
        starters.PAIRS,
        (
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
        Balls(mode=PROVE, counts=(9,)),
    ),
    "any-heavier": Challenge(
        N_("Any number of balls"),
        N_("Meet par for 3 to 100, 243, 244 and 1,000 balls."),
        (
            N_(
                "One of `count` balls is heavier. Write `find(count, weigh)` to return its number. "
                "Par is the fewest weighings that always suffice: 2 for up to 9 balls, 3 for up "
                "to 27, and so on."
            ),
            WEIGH,
            _AFRESH,
        ),
        starters.HALVES,
        (
            N_("Halves hardly ever balance, so they waste one of the scale's three answers."),
            N_(
                "Put a third of the suspects on each pan, and leave the rest off. "
                "The biggest of the three groups is your worst case."
            ),
            N_(
                "With 8 suspects, pans of 2 leave 4 off, but pans of 3 leave only 2. "
                "So round up: `size = (len(suspects) + 2) // 3`."
            ),
        ),
        Balls(mode=PROVE, counts=(*range(3, 101), 243, 244, 1000)),
    ),
    "twelve-balls": Challenge(
        N_("Twelve balls"),
        N_("Find the odd ball, and which way it is odd, in 3 weighings."),
        (N_("One of the balls 1 to 12 is either heavier or lighter."), _EITHER, WEIGH, _AFRESH),
        starters.ONE_BY_ONE,
        (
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
        Balls(mode=EITHER, counts=(12,)),
    ),
    "any-odd-ball": Challenge(
        N_("Any odd ball"),
        N_("Meet par for 3 to 40 balls, heavier or lighter."),
        (
            N_(
                "One of `count` balls is either heavier or lighter. Par is 2 weighings "
                "for 3 balls, 3 for up to 12, 4 for up to 39, and 5 for 40."
            ),
            _EITHER,
            WEIGH,
            _AFRESH,
        ),
        starters.ONE_BY_ONE,
        (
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
        Balls(mode=EITHER, counts=tuple(range(3, 41))),
    ),
    "five-cards": Challenge(
        N_("Five cards"),
        N_("Turn all five cards in 24.36% of deals, the best there is."),
        (
            N_(
                "Five cards are dealt, and the first is turned. Make four right calls in a row. "
                "Sticking doesn't count. Every possible deal is played."
            ),
            _MOVE,
            _AFRESH,
        ),
        starters.NEARLY_ALWAYS_HIGHER,
        (
            N_("Look at the card that is showing. When is lower the better call?"),
            N_(
                "Higher on 8 or less gets 24.28%. For the rest, remember that a card in `turned` "
                "can't come again."
            ),
            N_(
                "A deck has `4 * (14 - showing)` higher cards and `4 * (showing - 2)` lower ones. "
                "Take off those in `turned`, and call the side with more left."
            ),
        ),
        Cards(
            goal=(65948, 270725),
            rivals={N_("Higher on 8 or less"): 23197 / 95550, N_("Always higher"): 88 / 20825},
            worth=N_("The chance of all five, with best play"),
            judge="fivecards",
            percent=True,
        ),
    ),
    "when-to-stick": Challenge(
        N_("When to stick"),
        N_("Average 1.146 or more from five cards."),
        (
            N_(
                "Each right call scores 1, and sticking ends the game with your score. "
                "One wrong call, and you score 0. Every possible deal is played."
            ),
            _MOVE,
            _AFRESH,
        ),
        starters.MIDDLE,
        (
            N_("With nothing to lose, always call. With 3 points and an 8 showing, would you?"),
            N_(
                "Count the `unseen` cards, and the `good` ones that would make your call right. "
                "Sticking scores `run`. One more call averages `(run + 1) * good / unseen`."
            ),
            N_(
                "Stick when `(run + 1) * good < run * unseen`. To reach the best there is, "
                "look further ahead: a right call also earns you the choice of another."
            ),
        ),
        Cards(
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
    "whole-deck": Challenge(
        N_("Whole deck"),
        N_("Average 59.5 or more over 1,000 deals."),
        (
            N_(
                "All 52 cards are played. The right calls of a run add 1, 2, 3... to the pot. "
                "Sticking banks the pot, a wrong call loses it, and either starts a new run. "
                "You can't stick on an empty pot. The last pot is banked, and your score is "
                "the bank. Everyone gets the same deals."
            ),
            _MOVE,
            _AFRESH,
        ),
        starters.BANK_AT_ONCE,
        (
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
        Cards(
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
}

GROUPS = {
    N_("First steps"): tuple(FIRST_STEPS),
    N_("Strategies"): ("nine-balls", "any-heavier", "five-cards", "when-to-stick"),
    N_("Harder"): ("twelve-balls", "any-odd-ball", "whole-deck"),
}
CHALLENGES = _FUNCTIONS | FIRST_STEPS
