"""The lab's judges: their figures, their evidence and the mistakes that they explain."""

import ast
import json
import sys
from fractions import Fraction

import pytest

from helpers import SAMPLES
from parlour.higherlower import cards, wholedeck
from parlour.lab.challenges import CHALLENGES
from parlour.lab.codefile import read_code
from parlour.lab.judges import decks
from parlour.lab.judging import answer, judge
from parlour.text import Refusal


def sample(name):
    return (SAMPLES / "strategies" / f"{name}.py").read_text()


def find(*lines):
    return "def find(count, weigh):\n" + "".join(f"    {line}\n" for line in lines)


def move(*lines):
    return "def move(turned, run):\n" + "".join(f"    {line}\n" for line in lines)


ALWAYS_HIGHER = move('return "higher"')
MIDDLE = 'return "higher" if turned[-1] <= 8 else "lower"'


def sticking_after(run):
    return move(f'if run == {run}: return "stick"', MIDDLE)


@pytest.mark.parametrize(
    ("name", "strategy", "figure", "sentence"),
    [
        ("nine-balls", "thirds", "2", "Every case is found in at most 2 weighings."),
        (
            "any-heavier",
            "thirds",
            "7",
            "for all 101 numbers of balls. The biggest test had 1,000 balls. It took at most 7",
        ),
        ("twelve-balls", "either", "3", "Every case is found in at most 3 weighings."),
        (
            "any-odd-ball",
            "either",
            "5",
            "for all 38 numbers of balls. The biggest test had 40 balls. It took at most 5",
        ),
        ("five-cards", "counting", "65948/270725", "It turns all five cards in 24.36% of deals."),
        ("when-to-stick", "sticking", "930824/812175", "It averages 1.146."),
        ("whole-deck", "banking", "60041/1000", "It averages 60.041."),
    ],
)
def test_a_good_strategy_meets_the_goal(name, strategy, figure, sentence):
    verdict = json.loads(answer(json.dumps({"challenge": name, "code": sample(strategy)})))
    assert (verdict["met"], verdict["figure"]) == (True, figure)
    assert sentence in verdict["sentence"]
    assert verdict["sentence"].endswith("Goal met!")


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("nine-balls", "Every case is found in at most 4 weighings. The goal is 2."),
        (
            "any-heavier",
            "The judge tried 8 balls. Every case is found in at most 3 weighings. The goal is 2.",
        ),
        ("twelve-balls", "Every case is found in at most 11 weighings. The goal is 3."),
        (
            "any-odd-ball",
            "The judge tried 5 balls. Every case is found in at most 4 weighings. The goal is 3.",
        ),
        ("five-cards", "It turns all five cards in 4.74% of deals. The goal is 24.36%."),
        ("when-to-stick", "It averages 0.971. The goal is 1.146."),
        ("whole-deck", "It averages 36.883. The goal is 59.5."),
    ],
)
def test_a_starter_runs_and_misses(name, sentence):
    text = CHALLENGES[name].as_file()
    assert text.isascii()
    assert CHALLENGES[name].goal in " ".join(ast.get_docstring(ast.parse(text)).split())
    verdict = judge(name, text)
    assert (verdict["met"], verdict["sentence"]) == (False, sentence)


BEST_SCORE = """
from functools import cache
from fractions import Fraction

@cache
def values(seen, showing):
    values = {"stick": Fraction(len(seen) - 1)}
    if len(seen) < 5:
        for call, ranks in ("higher", range(showing + 1, 15)), ("lower", range(2, showing)):
            values[call] = sum(
                (4 - seen.count(rank)) * max(values_after(seen, rank).values()) for rank in ranks
            ) / Fraction(52 - len(seen))
    return values

def values_after(seen, rank):
    return {"stick": 4} if len(seen) == 4 else values(tuple(sorted([*seen, rank])), rank)

def move(turned, run):
    options = values_after(turned[:-1], turned[-1])
    return max(options, key=options.get)
"""
RIVALS = {
    ("five-cards", "Always higher"): (ALWAYS_HIGHER, "88/20825"),
    ("five-cards", "Higher on 8 or less"): (move(MIDDLE), "23197/95550"),
    ("when-to-stick", "The best there is"): (BEST_SCORE, "37582/32487"),
    ("when-to-stick", "Counting, never sticking"): (sample("counting"), "263792/270725"),
    ("when-to-stick", "Sticking after one call"): (sticking_after(1), "160/221"),
    ("whole-deck", "The computer"): (sample("banking"), "60.041"),
    ("whole-deck", "Never sticking"): (move(MIDDLE), "7.876"),
    ("whole-deck", "Sticking after each call"): (sticking_after(1), "36.883"),
    ("whole-deck", "Sticking after three calls"): (sticking_after(3), "48.619"),
}


@pytest.mark.parametrize(("name", "rival"), RIVALS)
def test_each_figure_shown_for_comparison_is_what_that_strategy_gets(name, rival):
    assert all((name, other) in RIVALS for other in CHALLENGES[name].test.rivals)
    code, figure = RIVALS[name, rival]
    verdict = judge(name, code)
    assert Fraction(verdict["figure"]) == Fraction(figure)
    assert CHALLENGES[name].test.rivals[rival] == float(Fraction(figure))
    assert sum(verdict["spread"].values()) == pytest.approx(1)
    worth, played = (
        verdict["positions"][verdict["shown"]]["worth"],
        verdict["positions"][verdict["shown"]]["move"],
    )
    assert (worth[played] == max(worth.values())) == (
        rival in ("The best there is", "The computer")
    )


def test_the_judge_scores_a_whole_deck_as_the_game_does(monkeypatch):
    for seed in range(2**20, 2**20 + 10):
        monkeypatch.setattr(decks, "SEEDS", [seed])
        bank = wholedeck.standing(wholedeck.demonstrate(cards.deal(52, seed)))["bank"]
        assert judge("whole-deck", sample("banking"))["figure"] == str(bank)
        assert seed > 2**20 or bank == 88


def test_a_near_miss_does_not_look_like_the_goal():
    slip = '    if turned == [2, 3, 4, 8]: return "lower"\n    showing ='
    verdict = judge("five-cards", sample("counting").replace("    showing =", slip))
    assert (
        verdict["sentence"] == "It turns all five cards in 24.3595% of deals. The goal is 24.3598%."
    )
    assert verdict["positions"][verdict["shown"]]["turned"] == [2, 3, 4, 8]
    assert verdict["positions"][verdict["shown"]]["worth"] == {
        "higher": 24 / 48,
        "lower": 21 / 48,
        "stick": 0,
    }


def test_the_spread_of_scores():
    verdict = judge("when-to-stick", sticking_after(1))
    assert verdict["spread"] == {"0": 61 / 221, "1": 160 / 221, "2": 0, "3": 0, "4": 0}


def test_the_smallest_failing_case_is_shown_with_what_it_printed():
    code = CHALLENGES["nine-balls"].starter.replace(
        "        if", "        print(ball)\n        if", 1
    )
    verdict = judge("nine-balls", f"print('hello')\n{code}")
    assert len(verdict["cases"]) == 9
    assert verdict["printed"] == "hello\n"
    assert verdict["cases"][verdict["shown"]] == {
        "weighings": [("1", "2", "B"), ("3", "4", "B"), ("5", "6", "L")],
        "possible": [5],
        "answer": 5,
        "printed": "1\n3\n5\n",
        "replay": [9, 5],
    }


def test_find_is_called_once_for_each_series_of_results():
    counter = "calls = []\n" + find(
        "calls.append(1)", "print(len(calls))", "weigh({1}, (2,))", "return 1"
    )
    cases = judge("nine-balls", counter)["cases"]
    assert [case["printed"] for case in cases] == ["1\n", "2\n", "3\n"]
    assert [case["possible"] for case in cases] == [[1], [2], [3, 4, 5, 6, 7, 8, 9]]


def test_what_is_printed_belongs_to_the_position_shown_and_is_capped():
    verdict = judge("five-cards", move("print(turned, run)", 'return "higher"'))
    assert verdict["positions"][verdict["shown"]]["printed"] == "[14] 0\n"
    printed = judge("nine-balls", find("for _ in range(9999): print('x' * 99)"))["cases"][0][
        "printed"
    ]
    assert len(printed) < 2100
    assert printed.endswith("and more, which is not shown.\n")


def test_turned_is_a_fresh_list_and_the_streams_are_put_back():
    streams = sys.stdin, sys.stdout, sys.stderr
    assert judge("five-cards", move("turned.clear()", 'return "higher"'))["figure"] == "88/20825"
    assert (sys.stdin, sys.stdout, sys.stderr) == streams


@pytest.mark.parametrize(
    ("name", "code", "sentence"),
    [
        ("nine-balls", find("return 1"), "An answer is not proved: find answered ball 1, but ball 2 fits every weighing too."),
        ("nine-balls", find("weigh([1], [2])", "return 2"), "An answer is wrong: find answered ball 2, which the weighings rule out. They fit ball 1."),
        ("any-odd-ball", find("return 1, 'heavier'"), "The judge tried 3 balls. An answer is not proved: find answered ball 1 (heavier), but ball 1 (lighter) fits"),
        ("nine-balls", "\ndef find(count, weigh)\n    return 1", "Line 2: SyntaxError: expected ':'."),
        ("nine-balls", find("x = 1", "  return x"), "Line 3: IndentationError: unexpected indent."),
        ("nine-balls", find("return ball"), "Line 2: NameError: name 'ball' is not defined."),
        ("nine-balls", "import random\n" + find("random.choice([])"), "Line 3: IndexError: Cannot choose from an empty sequence."),
        ("nine-balls", "\nimport numpyy", "Line 2: ModuleNotFoundError: No module named 'numpyy'."),
        ("nine-balls", find("assert count == 8, 'eight'"), "Line 2: AssertionError: eight."),
        ("nine-balls", find("raise ValueError('\\x1b[2J' + 'x' * 9999)"), "Line 2: ValueError: \\x1b[2Jxxx"),
        ("nine-balls", find("weigh([1])"), "Line 2: TypeError: weigh() missing 1 required positional argument: 'right'."),
        ("nine-balls", "", "Line 1: There is no function called find."),
        ("nine-balls", "\n\ndef Find(count, weigh): pass", "Line 3: There is no function called find."),
        ("five-cards", "\ndef move(turned): pass", "Line 2: move needs two names between its brackets."),
        ("nine-balls", find("x = 1"), "Line 2: find ended without returning an answer."),
        ("nine-balls", find("if count:", "    return '7'", "return 7"), 'Line 3: find returned "7", but it must return a ball\'s number'),
        ("nine-balls", find("return True"), "Line 2: True is not a ball's number."),
        ("nine-balls", find("return 9 / 3"), "Line 2: 3.0 is not a ball's number."),
        ("nine-balls", find("return 10 ** 9999"), "Line 2: There is no ball <int>: they run from 1 to 9."),
        ("twelve-balls", find("return 7"), 'Line 2: find returned 7, but it must return a pair such as (7, "heavier")'),
        ("twelve-balls", find("return 7, 'heavy'"), "Line 2: find returned (7, 'heavy'), but"),
        ("twelve-balls", find("return 13, 'lighter'"), "Line 2: There is no ball 13: they run from 1 to 12."),
        ("five-cards", move("if run == 2:", "    return 'Higher'", MIDDLE), 'Line 3: move returned "Higher", but it must return "higher", "lower" or "stick".'),
        ("whole-deck", move("return 'stick'"), 'Line 2: move returned "stick", but the pot is empty'),
        ("nine-balls", find("weigh([1, 2], [3])"), "Line 2: The pans need the same number of balls, not 2 and 1."),
        ("nine-balls", find("try: weigh([1], [1])", "except Exception: pass"), "Line 2: Ball 1 is on both pans."),
        ("nine-balls", find("weigh([1, 1], [2, 3])"), "Line 2: Ball 1 is on the left pan twice."),
        ("nine-balls", find("weigh([], [])"), "Line 2: The left pan is empty."),
        ("nine-balls", find("weigh([0], [1])"), "Line 2: There is no ball 0: they run from 1 to 9."),
        ("nine-balls", find("weigh([1], range(1, 10 ** 12))"), "Line 2: There is no ball 10: they run from 1 to 9."),
        ("nine-balls", find("weigh(1, 2)"), "Line 2: The left pan must be a list of ball numbers, not 1."),
        ("nine-balls", find("weigh([[1]], [[2]])"), "Line 2: [1] is not a ball's number."),
        ("nine-balls", find("while True:", "    weigh([1], [2])"), "Line 3: find took too long: it weighed 1,000 times"),
        ("nine-balls", find("return int(input('Ball? '))"), "Line 2: input() can't be used here"),
        ("five-cards", "name = input()", "Line 1: input() can't be used here"),
        ("nine-balls", find("return find(count, weigh)"), "Line 2: A function called itself too many times."),
        ("nine-balls", find("return [0] * 2 ** 60"), "Line 2: Your code ran out of memory."),
        ("nine-balls", "import sys\nsys.exit(0)", "Line 2: Your code tried to exit."),
        ("nine-balls", "n = [1, 2, 3]\n" + find("weigh([n.pop()], [9])", "return 1"), "Line 3: find did different things in the same position: first it weighed 3 against 9, then it weighed 2 against 9."),
        ("nine-balls", "n = [1]\n" + find("if n: weigh([n.pop()], [9])", "return 1"), "Line 4: find did different things in the same position: first it weighed 1 against 9, then it answered."),
        *[(name, "n = []\n" + move("if turned[-1] == 8: return n.append(1) or ['higher', 'lower'][len(n) % 2]", MIDDLE), "Line 3: move was given the same cards twice") for name in ("five-cards", "whole-deck")],
    ],
)  # fmt: skip
def test_a_failure_is_explained(name, code, sentence):
    verdict = judge(name, code)
    assert not verdict["met"]
    assert verdict["sentence"].startswith(sentence)
    assert len(verdict["sentence"]) < 400
    assert "parlour" not in json.dumps(verdict)


def test_advice_fits_the_mistake():
    assert (
        "exactly under its if"
        in judge("nine-balls", find("if 1:", "  pass", "  else: pass"))["advice"]
    )
    assert "brackets" in judge("nine-balls", find("return (1"))["advice"]
    assert "Use //" in judge("nine-balls", find("return 9 / 3"))["advice"]
    assert "Use //" in judge("nine-balls", find("return [1, 2][: 2 / 2]"))["advice"]


def test_a_mistake_comes_with_the_case_that_led_to_it():
    verdict = judge("any-heavier", sample("thirds").replace("+ 2) // 3", ") // 3"))
    assert verdict["sentence"] == "Line 6: The left pan is empty."
    assert (verdict["count"], verdict["cases"][0]["possible"]) == (4, [3, 4])
    verdict = judge("five-cards", move("print('at', run)", "return ['higher'][run]"))
    assert verdict["positions"][verdict["shown"]] == {
        "turned": [2, 3],
        "run": 1,
        "move": "",
        "worth": {},
        "printed": "at 1\n",
        "replay": [1, 2, 3],
    }


def test_the_same_pans_in_another_order_are_the_same_weighing():
    shuffled = sample("thirds").replace(
        "weigh(left, right)", "weigh(random.sample(left, size), right)"
    )
    assert judge("nine-balls", f"import random\n{shuffled}")["met"]


def test_a_file_may_have_classes_and_a_main_block():
    extras = "import dataclasses\n@dataclasses.dataclass\nclass A:\n    x: 'int'\nif __name__ == '__main__': input()\n"
    assert judge("nine-balls", extras + sample("thirds"))["met"]


def test_a_file_is_read_as_an_editor_or_powershell_saves_it():
    assert read_code("\ufeff# é\r\nx = 1\r\n".encode()) == "# é\nx = 1\n"
    assert read_code("x = 1\r\n# é".encode("utf-16")) == "x = 1\n# é"
    with pytest.raises(Refusal, match="not UTF-8"):
        read_code("x = 1\n\n# é".encode("cp1252"))
    with pytest.raises(Refusal, match="at most 100,000 characters"):
        read_code(b"#" * 100_001)
