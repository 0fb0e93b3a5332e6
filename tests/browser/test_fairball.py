"""The judge of `fair-ball` in a real worker, whose Python and library differ from the tests'."""

from helpers import SAMPLES

BALLS = SAMPLES / "balls"
SLEEPY = """\
import random, time
while input("Shake? ") == "y":
    for turn in range(3):
        print("Shaking...")
        time.sleep(random.random())
    print(random.choice(["Plan 1", "Plan 2", "Plan 3"]))
    print("Your lucky number is", random.randint(1, 99999))
"""


def run(player, code):
    player.type("Your code", code)
    player.press("Check")


def test_balls_are_judged_on_the_page(player):
    player.open("lab", "#challenge=fair-ball")
    run(player, (BALLS / "asks-first.txt").read_text())
    player.hears("It gives 3 answers, each with a chance of 1/3.")
    player.sees('The judge typed "y".')
    run(player, (BALLS / "if-if-else.txt").read_text())
    player.hears('A run prints two answers: "Yes" at line 5, and "Maybe" at line 9.')
    run(player, (BALLS / "weights.txt").read_text())
    player.hears('"Yes" has a chance of 7/20')
    run(player, SLEEPY)
    player.hears("It gives 3 answers, as evenly as a fair ball would.")
