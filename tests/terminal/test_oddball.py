import re
import shutil
import subprocess
import sys

import pytest

from parlour.codes import Setup, write_code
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


def test_prove_it_has_hints_and_a_review(parlour):
    first = ["hint", "1", "HINT", "hint", "hint", "", "1", "1", "answer", "", "1", "2"]
    lines = ["2", "5", *first, "3", "4", "answer 5 lighter", "answer", "9", "answer 1", "n"]
    out = parlour("oddball", "--mode", "prove", lines=lines).stdout
    for sentence in [
        "ODD BALL: PROVE IT",
        "Prove it takes from 3 to 1,000 balls.",
        "5 answers are still possible",
        "keep all three small: 2, 1 and 2.",
        "The left pan is empty.",
        "Ball 1 is on both pans.",
        "The guess names no ball.",
        "In this mode the odd ball is heavier.",
        "There is no ball 9",
        "Wrong. The scale had ruled your answer out",
        "Review. Par is 2.\n  1. 1 against 2: balanced.\n     From 5 balls to 3. The groups could",
        "The best was 1, 2 against 3, 4.",
    ]:
        assert sentence in out
    assert out.count("Weigh 1, 2 against 3, 4.") == 2


def test_a_code_repeats_heavier_or_lighter(parlour):
    weighings = ["1", "2", "1", "3", "hint", "hint", "hint"]
    first = parlour("oddball", "--mode", "either", lines=["3", *weighings]).stdout
    code = re.search(r"Code: (\S+)", first)[1]
    ball, weight = re.search(r"Guess ball (\d), (\w+)", first).groups()
    lines = [*weighings, f"Guess ball {ball}", "answer", f"{ball}{weight[0]}", "y"]
    again = parlour("oddball", "--code", code, lines=lines).stdout
    assert first.split("Code: ")[1].removesuffix("\nGoodbye.\n") in again
    assert "Say which" in again
    assert f"Right, and proved: ball {ball}, {weight}!" in again
    assert "Number of balls (3 to 120" in again


def test_a_code_repeats_a_classic_game(parlour):
    def guesses(out):
        return re.search(r"Right! Ball (\d+)", out)[1]

    turns = [line for ball in range(1, 1001) for line in ("1", "2", ball)]
    first = parlour("oddball", lines=["1000", *turns]).stdout
    again = parlour("oddball", "--code", re.search(r"Code: (\S+)", first)[1], lines=turns).stdout
    assert guesses(first) == guesses(again)


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        (["oddball", "--code", ""], "A code has eight letters and digits."),
        (["oddball", "--code", write_code(Setup("deck", 52, 1))], "use `parlour higherlower`."),
        (["higherlower", "--code", write_code(Setup("prove", 9, 1))], "use `parlour oddball`."),
        (
            ["oddball", "--mode", "either", "--code", write_code(Setup("prove", 9, 1))],
            "for Prove it",
        ),
    ],
)
def test_a_code_that_does_not_fit_is_refused(parlour, arguments, sentence):
    done = parlour(*arguments, status=1)
    assert (done.stdout, sentence in done.stderr) == ("", True)
