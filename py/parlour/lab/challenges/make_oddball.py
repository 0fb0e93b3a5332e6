"""Making Odd Ball, level by level."""

from textwrap import dedent

from parlour.lab.challenges.briefs import PLAYED
from parlour.lab.challenges.solutions import oddball as solutions
from parlour.lab.kinds import Challenge, ChallengeKind, Level
from parlour.language import N_

CHALLENGE = Challenge(
    name="make-oddball",
    title=N_("Make Odd Ball"),
    goal=N_("Write the whole game, one level at a time."),
    brief=(
        N_(
            "The player hunts for the one heavier ball, and your program is the scale. "
            "`count` is the number of balls, 12, and `odd` already holds the heavier one's number. "
            "Use any words that you like, in any language, but the scale says `left`, `right` "
            "or `balanced`."
        ),
    ),
    details=(
        N_(
            "The judge tries every ball as the heavier one, so use `odd`, and don't pick your "
            "own. A whole turn asks three times: left pan, right pan, guess. The lines that "
            "change with the scale's result must hold just one of its three words, in "
            "capitals or not."
        ),
        *PLAYED,
    ),
    code=dedent("""\
        # count is the number of balls, and odd is the heavier one.
        print("One of these", count, "balls is heavier.")
        left = input("Left pan: ")
        """),
    levels=(
        Level(
            title=N_("Weigh two balls"),
            brief=N_(
                "Ask for one ball for the left pan, and then one for the right. Print `left` "
                "or `right` for the side that goes down, or `balanced` if neither does. Your "
                "result must hold just one of those three words."
            ),
            example=N_("Left pan: `3`\nRight pan: `7`\nScale: right"),
            hints=(
                N_(
                    '`input()` gives text, and the text `"3"` is not the number `3`. '
                    "`int(input())` gives a number that you can compare with `odd`."
                ),
                N_(
                    "There are three results, so use `if`, `elif` and `else`. Start with `if "
                    "odd == left:`."
                ),
            ),
            solution=solutions.WEIGH,
        ),
        Level(
            title=N_("Fill the pans"),
            brief=N_(
                "Let the player put several balls on each pan, with spaces between the "
                "numbers. Print the result as before. Take care with 10, 11 and 12: none of "
                "them is ball 1."
            ),
            example=N_("Left pan: `1 2 3`\nRight pan: `10 11 12`\nScale: left"),
            hints=(
                N_(
                    '`"10 11".split()` gives the list `["10", "11"]`. Split each pan as you '
                    "read it, and take out the `int()`."
                ),
                N_("The list holds text, so look for text in it: `if str(odd) in left:`."),
            ),
            solution=solutions.PANS,
        ),
        Level(
            title=N_("Take a guess"),
            brief=N_(
                "After each weighing, ask which ball is heavier. A right guess ends the game, "
                "and a wrong one starts a new turn, with the left pan. Give away nothing that "
                "the scale hasn't shown."
            ),
            example=N_(
                "Left pan: `1 2`\n"
                "Right pan: `3 4`\n"
                "Scale: right\n"
                "Your guess: `3`\n"
                "Not that one.\n"
                "Left pan: `3`\n"
                "Right pan: `4`\n"
                "Scale: right\n"
                "Your guess: `4`\n"
                "You found it!"
            ),
            hints=(
                N_("Put the whole turn under `while True:`. It repeats until it meets a `break`."),
                N_("A guess is text too. Put the `break` under `if guess == str(odd):`."),
            ),
            solution=solutions.GUESS,
        ),
        Level(
            title=N_("Count the weighings"),
            brief=N_(
                "When the player finds the ball, print how many weighings it took. That "
                "number must be on the last line that has a digit in it."
            ),
            example=N_(
                "Left pan: `3`\n"
                "Right pan: `4`\n"
                "Scale: right\n"
                "Your guess: `4`\n"
                "You found it!\n"
                "Weighings: 1"
            ),
            hints=(
                N_(
                    "Put `weighings = 0` above the loop. Inside it, the count would start "
                    "again at every turn."
                ),
                N_(
                    "Add 1 each time that the scale gives a result. Print the total below the loop."
                ),
            ),
            solution=solutions.COUNT,
        ),
        Level(
            title=N_("Refuse bad pans"),
            brief=N_(
                "Once both pans are typed, check them. Refuse them if a pan is empty, one has "
                "more balls than the other, a ball is there twice or doesn't exist, or a word "
                "is not a number. Then ask for both pans again, and don't count a weighing."
            ),
            example=N_(
                "Left pan: `3 4`\n"
                "Right pan: `4 13`\n"
                "I can't weigh that.\n"
                "Left pan: `3`\n"
                "Right pan: `4`\n"
                "Scale: right\n"
                "Your guess: `4`\n"
                "You found it!\n"
                "Weighings: 1"
            ),
            hints=(
                N_(
                    "Start with `allowed = True`, and let each check set it to `False`. Under "
                    "`if not allowed:`, `continue` goes back to the top of the loop."
                ),
                N_(
                    "`len(left)` counts a pan's balls. With `both = left + right`, a ball is "
                    "there twice if `both.count(ball) > 1`."
                ),
                N_(
                    'Make a list `balls` of the texts from `"1"` to `"12"`. Then `ball not in '
                    "balls` catches both 13 and a word."
                ),
            ),
            solution=solutions.REFUSE,
        ),
    ),
    test=ChallengeKind(judge="makescale", evidence="games"),
)
