"""A solution to each of the first steps. None uses `def`."""

FIRST_ANSWER = """\
# print shows the words that are between the quotes.
print("Without a doubt")
"""

FAIR_BALL = """\
import random

question = input("Ask me a question: ")

# Each answer is in the list just once.
answers = ["Yes", "No", "Maybe"]

# choice() gives each one the same chance.
print(random.choice(answers))
"""

ONE_CALL = """\
# 8 is in the middle: six ranks are higher, and six lower.
if card < 8:
    print("higher")
else:
    print("lower")
"""

THREE_BALLS = """\
# The pan with the heavier ball goes down.
side = weigh([1], [2])
if side == "left":
    print(1)
elif side == "right":
    print(2)
else:
    # It is on neither pan.
    print(3)
"""

NINE_SCRIPT = """\
# Three against three leaves three balls, whatever happens.
side = weigh([1, 2, 3], [4, 5, 6])
if side == "left":
    group = [1, 2, 3]
elif side == "right":
    group = [4, 5, 6]
else:
    group = [7, 8, 9]

# Weigh two of those. If they balance, it is the third.
second = weigh([group[0]], [group[1]])
if second == "left":
    print(group[0])
elif second == "right":
    print(group[1])
else:
    print(group[2])
"""
