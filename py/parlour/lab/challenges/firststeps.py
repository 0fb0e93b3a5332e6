"""First steps: scripts, for a pupil who knows variables, `if` and lists, but not `def`."""

from textwrap import dedent

from parlour.lab.challenges.briefs import WEIGH
from parlour.lab.challenges.solutions import firststeps as solutions
from parlour.lab.kinds import Balls, Challenge, ChallengeKind
from parlour.language import N_
from parlour.oddball.logic import PROVE

ANSWER = "Ask again later"  # what the first starter prints, which its judge won't accept
_PAR = N_(
    "Par is the fewest weighings that are always enough. Use no more, and you are within par."
)

CHALLENGES = (
    Challenge(
        name="first-answer",
        title=N_("First answer"),
        goal=N_("Print an answer of your own."),
        brief=(
            N_(
                "Whatever you `print` floats up in the ball. Change the words that are there to "
                "any that you like."
            ),
        ),
        example=N_('`print("Yes, of course")` makes the ball say “Yes, of course”.'),
        code=dedent(f"""\
            # Change the words between the quotes.
            print("{ANSWER}")
            """),
        hints=(N_('Keep the brackets and both quotes: `print("Without a doubt")`.'),),
        solution=solutions.FIRST_ANSWER,
        test=ChallengeKind(judge="firstanswer", evidence="outcomes"),
    ),
    Challenge(
        name="fair-ball",
        title=N_("A fair ball"),
        goal=N_("Give at least 3 different answers, all equally likely."),
        brief=(
            N_(
                "Write a Magic Eight Ball, or paste in one that you have. Every time it runs, it "
                "must give an answer, with no error."
            ),
        ),
        example=N_("A ball that says Yes, No or Maybe is fair if each comes up 1 time in 3."),
        details=(
            N_(
                "The answer is the one line that changes from run to run, after the last "
                "`input()`. The judge ignores your questions, capitals, punctuation and random "
                "numbers."
            ),
            N_(
                "At each `input()`, up to five, the judge tries a question, `y`, `yes`, `1` "
                "and the words that your code tests for. It follows every result that "
                "`random` can give. If there are over 5,000, as with `random.random()`, it makes "
                "5,000 runs instead."
            ),
        ),
        code=dedent("""\
            import random

            question = input("Ask me a question: ")

            # Is every answer as likely as the others?
            number = random.randint(1, 4)
            if number == 1:
                print("Yes")
            elif number == 2:
                print("No")
            else:
                print("Maybe")
            """),
        hints=(
            N_("`randint(1, 4)` can give 1, 2, 3 or 4. Which of those reach the `else`?"),
            N_("Put the answers in a list. Then `random.choice(answers)` picks one fairly."),
        ),
        solution=solutions.FAIR_BALL,
        test=ChallengeKind(judge="fairball", evidence="outcomes"),
    ),
    Challenge(
        name="one-call",
        title=N_("One call"),
        goal=N_("For each of the 13 cards, say whether higher or lower is more likely."),
        brief=(
            N_(
                "`card` already holds the rank (the number) of the card that is showing, from 2 "
                "to 14 (the ace). Will the next card be higher or lower? The last line that you "
                "print must be `higher` or `lower`."
            ),
        ),
        example=N_(
            "If `card` is 3, eleven ranks are higher and only one is lower. So print `higher`."
        ),
        details=(
            N_(
                "The judge tries every rank. If higher and lower are equally likely, you can "
                "print either."
            ),
        ),
        code=dedent("""\
            # card is a number from 2 to 14.
            if card == 14:
                print("lower")
            else:
                print("higher")
            """),
        hints=(
            N_("With a 10 showing, how many ranks are higher? How many are lower?"),
            N_("Find the rank in the middle. Then one test such as `if card < 5:` is enough."),
        ),
        solution=solutions.ONE_CALL,
        test=ChallengeKind(judge="onecall", evidence="positions"),
    ),
    Challenge(
        name="three-balls",
        title=N_("Three balls"),
        goal=N_("Find the heavier of 3 balls in 1 weighing."),
        brief=(
            N_(
                "The balls are numbered 1 to 3, and one is heavier. Find it with `weigh`. The "
                "last line that you print must be its number, and no more."
            ),
        ),
        example=N_(
            "`weigh([1], [2])` puts ball 1 on the left pan and ball 2 on the right. It gives "
            '`"left"` if 1 is heavier, `"right"` if 2 is, and otherwise `"balanced"`.'
        ),
        details=(
            WEIGH,
            _PAR,
        ),
        code=dedent("""\
            side = weigh([1], [2])
            if side == "left":
                print(1)
            # What if the right pan goes down, or neither?
            """),
        hints=(
            N_('Add `elif side == "right":` under the `if`. Which ball is heavier then?'),
            N_("If 1 and 2 balance, neither is the heavier one. Use `else:` for that."),
        ),
        solution=solutions.THREE_BALLS,
        test=Balls(mode=PROVE, counts=(3,), signature=""),
    ),
    Challenge(
        name="nine-script",
        title=N_("Three threes"),
        goal=N_("Find the heavier of 9 balls in 2 weighings."),
        brief=(
            N_(
                "The balls are numbered 1 to 9, and one is heavier. Find it with `weigh`. The "
                "last line that you print must be its number, and no more."
            ),
        ),
        example=N_(
            'If ball 5 is the heavier one, `weigh([1, 2, 3], [4, 5, 6])` gives `"right"`. If '
            'ball 8 is, it gives `"balanced"`.'
        ),
        details=(
            WEIGH,
            _PAR,
        ),
        code=dedent("""\
            side = weigh([1, 2, 3], [4, 5, 6])
            if side == "left":
                # The heavier ball is 1, 2 or 3.
                second = weigh([1], [2])
                if second == "left":
                    print(1)
                elif second == "right":
                    print(2)
                else:
                    print(3)
            # Add the other two branches here.
            """),
        hints=(
            N_("If the right pan goes down, three balls are left. You have solved that before."),
            N_(
                'Add `elif side == "right":` and `else:`. Under each, copy the lines that are '
                "under the first `if`, and change the ball numbers."
            ),
        ),
        solution=solutions.NINE_SCRIPT,
        test=Balls(mode=PROVE, counts=(9,), signature=""),
    ),
)
