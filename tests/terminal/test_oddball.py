import re
import shutil
import subprocess
import sys

import pytest

from parlour.oddball import oddball

# Makes the last ball the odd one.
LAST = "import random\nrandom.Random.random = lambda self: 0.999"


@pytest.fixture
def play(parlour):
    return lambda *lines: parlour("oddball", lines=lines, before=LAST).stdout


def test_the_questions_come_in_order(play):
    out = play("", "1-4", "5-8", "9", "10", "12", "12", "y", "2", "2", "1", "2", "n")
    assert out.startswith("ODD BALL")
    turn = ["Left pan", "Right pan", "Your guess"]
    asked = re.findall("Number of balls|Left pan|Right pan|Your guess|Play again", out)
    assert asked == [
        "Number of balls",
        *turn,
        *turn,
        "Play again",
        "Number of balls",
        *turn,
        "Play again",
    ]
    assert re.findall(r"Balanced|\w+ heavier\n", out) == [
        "Balanced",
        "Right heavier\n",
        "Left heavier\n",
    ]
    assert re.findall("It took (.*)", out) == [
        "2 guesses and 2 weighings.",
        "1 guess and 1 weighing.",
    ]


def test_every_refusal_counts_for_nothing(play):
    pans = ["", "5", "x", "1 1", "1-99999999999", "1", "1", "1", "2 3"]
    out = play("3", "1002", "4.0", "4", *pans, "1", "4", "", "5", "one", "4", "maybe", " NO ")
    for sentence in [
        "must be even",
        "from 2 to 1,000",
        "'4.0' is not a whole number",
        "The left pan is empty",
        "There is no ball 5",
        "Ball 1 is on the left pan twice",
        "There is no ball 99999999999",
        "Ball 1 is on both pans",
        "same number of balls",
        "The guess names no ball",
        "It took 1 guess and 1 weighing",
        "Type y or n",
    ]:
        assert sentence in out


@pytest.mark.parametrize("typed", range(5))
def test_input_may_end_at_any_prompt(play, typed):
    assert play(*["2", "1", "2", "2"][:typed]).endswith("\nGoodbye.\n")


def test_the_file_plays_when_copied_alone(tmp_path):
    shutil.copy(oddball.__file__, tmp_path)
    done = subprocess.run(
        [sys.executable, "-I", "-S", "oddball.py"],
        input="2\n1\n2\n1\n1\n2\n2\nn\n",  # guess 1 and then 2
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    )
    heavy = {"Left": 1, "Right": 2}[re.search(r"(Left|Right) heavier", done.stdout)[1]]
    assert f"Right! Ball {heavy} is the odd one." in done.stdout
