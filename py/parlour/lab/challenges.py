"""The seven challenges: what each asks for, and the help that comes with it."""

import textwrap
from typing import NamedTuple

from parlour.lab import starters
from parlour.oddball.logic import EITHER, PROVE


class Balls(NamedTuple):
    """`find` must meet par for each number of balls."""

    mode: str
    counts: tuple[int, ...]


class Cards(NamedTuple):
    """`move` must reach a figure."""

    goal: tuple[int, int]  # a fraction: the pages' own library has no Fraction
    rivals: dict[str, float]  # the figures of other strategies, to compare with
    worth: str  # what a move is measured by
    percent: bool = False

    def write(self, figure: float, finer: int = 0) -> str:
        if self.percent:
            return f"{figure:.{2 + finer}%}"
        return f"{figure:.{3 + finer}f}".rstrip("0").rstrip(".")


class Challenge(NamedTuple):
    title: str
    goal: str
    brief: tuple[str, ...]  # paragraphs, with code between backticks
    starter: str
    hints: tuple[str, ...]
    test: Balls | Cards

    @property
    def function(self) -> str:
        return "find" if isinstance(self.test, Balls) else "move"

    def as_file(self) -> str:
        """The starter, with the brief as its docstring."""
        paragraphs = [f"{self.title}. {self.goal}", *self.brief]
        brief = "\n\n".join(textwrap.fill(paragraph, 76) for paragraph in paragraphs)
        return f'"""{brief}\n"""\n\n\n{self.starter}'


_WEIGH = (
    "`weigh(left, right)` takes two lists of ball numbers, and returns the side that went down: "
    '`"left"`, `"right"` or `"balanced"`. Every case is tried, and a lucky guess doesn\'t count.'
)
_EITHER = (
    'Write `find(count, weigh)` to return a pair such as `(7, "heavier")` or `(7, "lighter")`.'
)
_MOVE = (
    '`move(turned, run)` returns `"higher"`, `"lower"` or `"stick"`. `turned` lists the ranks '
    "seen so far, from 2 to 14 (the ace), and `run` counts your right calls in a row. "
    "An equal rank is a wrong call."
)

CHALLENGES = {
    "nine-balls": Challenge(
        "Nine balls",
        "Find the heavier ball in 2 weighings.",
        (
            "The balls are numbered 1 to 9, and one is heavier. "
            "Write `find(count, weigh)` to return its number.",
            _WEIGH,
        ),
        starters.PAIRS,
        (
            "A pan can hold several balls. And a balanced scale tells you something too: "
            "the heavier ball is on neither pan.",
            "The scale has three answers, so make three groups. "
            "What does `weigh([1, 2, 3], [4, 5, 6])` tell you?",
            "Keep the group of three that has the heavier ball, such as `group = [7, 8, 9]`. "
            "Then `weigh([group[0]], [group[1]])` settles it.",
        ),
        Balls(PROVE, (9,)),
    ),
    "any-heavier": Challenge(
        "Any number of balls",
        "Meet par for 3 to 100, 243, 244 and 1,000 balls.",
        (
            "One of `count` balls is heavier. Write `find(count, weigh)` to return its number. "
            "Par is the fewest weighings that always suffice: 2 for up to 9 balls, 3 for up "
            "to 27, and so on.",
            _WEIGH,
        ),
        starters.HALVES,
        (
            "Halves hardly ever balance, so they waste one of the scale's three answers.",
            "Put a third of the suspects on each pan, and leave the rest off. "
            "The biggest of the three groups is your worst case.",
            "With 8 suspects, pans of 2 leave 4 off, but pans of 3 leave only 2. "
            "So round up: `size = (len(suspects) + 2) // 3`.",
        ),
        Balls(PROVE, (*range(3, 101), 243, 244, 1000)),
    ),
    "twelve-balls": Challenge(
        "Twelve balls",
        "Find the odd ball, and which way it is odd, in 3 weighings.",
        (f"One of the balls 1 to 12 is either heavier or lighter. {_EITHER}", _WEIGH),
        starters.ONE_BY_ONE,
        (
            "There are 24 answers, and two weighings can tell only 9 apart. "
            "So no result of the first may leave more than 9: weigh four against four.",
            "If 1-4 balance 5-8, all eight are normal. Weigh 9, 10 and 11 against three of them.",
            "If the scale tips, four balls may be heavier and four lighter. Mix them: "
            "`weigh([1, 2, 5], [3, 4, 6])` leaves at most three answers.",
            "Of the last three answers, two lean the same way. Weigh those against each other.",
        ),
        Balls(EITHER, (12,)),
    ),
    "any-odd-ball": Challenge(
        "Any odd ball",
        "Meet par for 3 to 40 balls, heavier or lighter.",
        (
            f"One of `count` balls is either heavier or lighter. {_EITHER} Par is 2 weighings "
            "for 3 balls, 3 for up to 12, 4 for up to 39, and 5 for 40.",
            _WEIGH,
        ),
        starters.ONE_BY_ONE,
        (
            "Keep two lists: the balls that may still be heavier, and those that may still be "
            "lighter. A ball in neither is normal, and can make up the numbers on a pan.",
            "Start with `round(count / 3)` balls on each pan. While the scale stays balanced, "
            "weigh two thirds of the suspects, rounded up, with a normal ball if that is odd.",
            "Once it has tipped, put a third of the suspects on each pan, with as many that may "
            "be heavier on the left as on the right. Weigh a last odd one against a normal ball.",
        ),
        Balls(EITHER, tuple(range(3, 41))),
    ),
    "five-cards": Challenge(
        "Five cards",
        "Turn all five cards in 24.36% of deals, the best there is.",
        ("Five cards are dealt, and the first is turned. Make four right calls in a row.", _MOVE),
        starters.NEARLY_ALWAYS_HIGHER,
        (
            "Look at the card that is showing. When is lower the better call?",
            "Higher on 8 or less gets 24.28%. For the rest, remember that a card in `turned` "
            "can't come again.",
            "A deck has `4 * (14 - showing)` higher cards and `4 * (showing - 2)` lower ones. "
            "Take off those in `turned`, and call the side with more left.",
        ),
        Cards(
            (65948, 270725),
            {"Higher on 8 or less": 23197 / 95550, "Always higher": 88 / 20825},
            "The chance of all five, with best play",
            percent=True,
        ),
    ),
    "when-to-stick": Challenge(
        "When to stick",
        "Average 1.146 or more from five cards.",
        (
            "Each right call scores 1, and sticking ends the game with your score. "
            "One wrong call, and you score 0.",
            _MOVE,
        ),
        starters.MIDDLE,
        (
            "With nothing to lose, always call. With 3 points and an 8 showing, would you?",
            "Count the `unseen` cards, and the `good` ones that would make your call right. "
            "Sticking scores `run`. One more call averages `(run + 1) * good / unseen`.",
            "Stick when `(run + 1) * good < run * unseen`. To reach the best there is, "
            "look further ahead: a right call also earns you the choice of another.",
        ),
        Cards(
            (930824, 812175),
            {
                "The best there is": 37582 / 32487,
                "Counting, never sticking": 263792 / 270725,
                "Sticking after one call": 160 / 221,
            },
            "The average score, with best play",
        ),
    ),
    "whole-deck": Challenge(
        "Whole deck",
        "Match the computer's average of 60.04 over 1,000 deals.",
        (
            "All 52 cards are played. The right calls of a run add 1, 2, 3... to the pot. "
            "Sticking banks the pot, a wrong call loses it, and either starts a new run. "
            "Your score is the bank.",
            _MOVE,
        ),
        starters.BANK_AT_ONCE,
        (
            "Long runs pay far more than short ones. Let the pot grow while the card is safe.",
            "Late in the deck, counting matters: work out how many `unseen` cards are higher and "
            "how many lower. Call the bigger side, or higher on a tie. Those are the `good` cards.",
            "The pot is `run * (run + 1) // 2`. A call risks it to gain `run` more than a new run "
            "would. So stick when `pot * (unseen - good) > good * run`.",
        ),
        Cards(
            (6004, 100),
            {
                "Sticking after three calls": 48.619,
                "Sticking after each call": 36.883,
                "Never sticking": 7.876,
            },
            "The average points after one more card",
        ),
    ),
}
