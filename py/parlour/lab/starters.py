"""The code that a learner starts from. Each runs, and misses its goal."""

from parlour.language import N_

# Babel can't see into the starters, so their comments are listed for it.
COMMENTS = (
    N_("Change the words between the quotes."),
    N_("Is every answer as likely as the others?"),
    N_("card is a number from 2 to 14."),
    N_("What if the right pan goes down, or neither?"),
    N_("The heavier ball is 1, 2 or 3."),
    N_("Add the other two branches here."),
    N_("Try 1 against 2, then 3 against 4..."),
    N_("Put half of them on each pan."),
    N_("Try each ball against ball 1."),
    N_("Is it ball 1 that is odd?"),
    N_("the latest card"),
)

ANSWER = "Ask again later"
ONE_PRINT = f"""\
# Change the words between the quotes.
print("{ANSWER}")
"""

UNFAIR_BALL = """\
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
"""

ONE_RANK = """\
# card is a number from 2 to 14.
if card == 14:
    print("lower")
else:
    print("higher")
"""

ONE_RESULT = """\
side = weigh([1], [2])
if side == "left":
    print(1)
# What if the right pan goes down, or neither?
"""

ONE_BRANCH = """\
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
"""

PAIRS = """\
def find(count, weigh):
    # Try 1 against 2, then 3 against 4...
    for ball in [1, 3, 5, 7]:
        side = weigh([ball], [ball + 1])
        if side == "left":
            return ball
        if side == "right":
            return ball + 1
    return 9
"""

HALVES = """\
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
"""

ONE_BY_ONE = """\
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
"""

NEARLY_ALWAYS_HIGHER = """\
def move(turned, run):
    showing = turned[-1]  # the latest card
    if showing == 14:
        return "lower"
    return "higher"
"""

MIDDLE = """\
def move(turned, run):
    showing = turned[-1]  # the latest card
    if showing <= 8:
        return "higher"
    return "lower"
"""

BANK_AT_ONCE = """\
def move(turned, run):
    showing = turned[-1]  # the latest card
    if run >= 1:
        return "stick"
    if showing <= 8:
        return "higher"
    return "lower"
"""
