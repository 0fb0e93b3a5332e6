"""Each kind of mistake gets its line, its cause and what to write. Right programs pass."""

import pytest

from helpers import SAMPLES
from parlour.lab.codefile import read_code
from parlour.lab.judging import judge, record
from parlour.lab.process import judge_apart

HEAD = "def find(count, weigh):\n"
SIDE = HEAD + "    side = weigh([1, 2, 3], [4, 5, 6])\n"
RIGHT = (
    HEAD
    + """    balls = list(range(1, 10))
    FIRST
    while len(balls) > 1:
        third = len(balls) // 3
        at = ["left", "right", "balanced"].index(weigh(balls[:third], balls[third : 2 * third]))
        balls = balls[at * third :][:third]
    return balls[0]
"""
)
PLAIN = RIGHT.replace("FIRST", "pass")
TWICE = (
    HEAD
    + """    at = 7
    if weigh([1, 2, 3], [4, 5, 6]) == "left": at = 1
    elif weigh([1, 2, 3], [4, 5, 6]) == "right": at = 4
    return at + ["left", "right", "balanced"].index(weigh([at], [at + 1]))
"""
)


def told(verdict):
    return f"{verdict['sentence']} {verdict.get('advice', '')}"


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        (
            SIDE + '    if side == "Right":\n        return 4\n    return 1',
            3,
            'weigh never gives "Right"',
        ),
        (SIDE + "    if side == 0:\n        return 4\n    return 1", 3, "weigh never gives 0"),
        (SIDE + '    if weigh == "left":\n        return 4\n    return 1', 3, "side = weigh("),
        (
            SIDE + '    if side == "right" or "left":\n        return 4',
            3,
            'side == "right" or side == "left"',
        ),
        (TWICE, 4, "a second time"),
        ("def pick():\n    return weigh([1], [2])\n" + HEAD + "    return pick()", 2, "Pass it on"),
        (PLAIN + "find(9, weigh)", 9, "delete this line"),
        (PLAIN + HEAD + "    return 1", 9, "replaces the one above"),
        ("def find(weigh, count):\n    return weigh([1], [2])", 1, "the wrong way round"),
        (HEAD + "    weigh([1-4], [5-8])", 2, "range(1, 5)"),
        (HEAD + "    weigh(1, 2, 3, 4)", 2, "two lists"),
        (HEAD + "    weigh([1, 2])", 2, "two lists"),
        (HEAD + "    len = 3\n    return len([1])", 2, "my_len"),
        (HEAD + "    weigh = weigh([1], [2])\n    weigh([3], [4])", 2, "my_weigh"),
        (HEAD + "    if count: pass\n    else if count: pass", 3, "elif"),
        (HEAD + "    if count: pass\n    else count > 3: pass", 3, "else takes no test"),
        (HEAD + "    if count: pass\n    Else: pass\n", 3, "small letters"),
        (HEAD + "    RETURN 4", 2, "small letters"),
        (HEAD + "    pass\nreturn 4", 3, "must be indented"),
        (HEAD + "    return \u201cleft\u201d", 2, "quotes"),
        (HEAD + "\xa0\xa0return 1", 2, "space"),
        (HEAD + "    return 3 \u2013 1", 2, "dash"),
        ("```python\n" + PLAIN + "```", 1, "come from a chat"),
        (HEAD + "    a = 1\n\tb = 2\n    return a", 3, "tab"),
        (
            HEAD
            + "    while True:\n        try:\n            return int(input())\n        except:\n            pass",
            4,
            "input() can't be used",
        ),
        (
            "from functools import cache\n@cache\ndef deep(n):\n    return deep(n + 1)\n"
            + HEAD
            + "    deep(0)",
            4,
            "900 deep",
        ),
        (HEAD + "    return max([1], key=lambda n: find(count, weigh))", 2, "900 deep"),
    ],
)
def test_a_mistake_gets_its_line_and_its_cause(code, line, words):
    verdict = judge("nine-balls", code)
    assert (verdict["met"], verdict["line"]) == (False, line), told(verdict)
    assert words in told(verdict)


@pytest.mark.parametrize(
    "code",
    [
        RIGHT.replace("FIRST", "import random; random.shuffle(balls)"),
        PLAIN + "exit()",
        "import sys\nsys.stdout.reconfigure(encoding='utf-8')\n" + PLAIN,
        RIGHT.replace("FIRST", "import time; time.sleep(60)"),
        "class Ball:\n    def __init__(self, n): self.n = n\n    def __index__(self): return self.n\n"
        + RIGHT.replace("FIRST", "balls = list(map(Ball, balls))"),
        read_code(("# coding: latin-1\n# café\n" + PLAIN).encode("latin-1")),
        PLAIN + 'def unused(side):\n    return side == "right" or "left"',
    ],
)
def test_a_right_program_passes(code):
    assert (verdict := judge("nine-balls", code))["met"], told(verdict)


def test_an_endless_loop_has_a_line_and_its_prints(monkeypatch):
    monkeypatch.setattr("parlour.lab.verdict.TIME_LIMIT", 1)
    code = HEAD + "    balls = [1, 2]\n    while len(balls) > 1:\n        print(balls)"
    verdict = judge_apart("nine-balls", code)
    assert (verdict["fault"], verdict["line"]) == ("endless", 3)
    assert verdict["cases"][0]["printed"].startswith("[1, 2]\n[1, 2]\n")


def test_right_but_slow_says_how_far_it_was_right(monkeypatch):
    monkeypatch.setattr("parlour.lab.verdict.TIME_LIMIT", 1)
    slow = "\nquick = find\ndef find(count, weigh):\n    sum(range(count**3))\n    return quick(count, weigh)"
    verdict = judge_apart(
        "any-heavier",
        (SAMPLES / "strategies" / "thirds.py").read_text().replace("def find", "def quick")
        + slow.replace("quick = find\n", ""),
    )
    assert (verdict["fault"], verdict["tally"][0]) == ("slow", "most balls")


def test_a_recording_follows_the_learners_own_functions_and_marks_what_changed():
    code = (
        "def double(n):\n    return 2 * n\n"
        + HEAD
        + "    a = double(2)\n    print(a)\n    return a"
    )
    recording = record("nine-balls", code, [9, 1])
    steps = [
        (each["line"], each["calls"][-1], each["changed"], each["printed"])
        for each in recording["moments"]
    ]
    assert steps == [
        (4, "find", ["count"], 0),
        (2, "double", ["n"], 0),
        (2, "double", [], 0),
        (5, "find", ["a"], 0),
        (6, "find", [], 2),
        (6, "find", [], 2),
    ]


def test_a_recording_is_capped_and_says_so():
    recording = record(
        "nine-balls",
        HEAD + "    big = list(range(10**5))\n    while big:\n        count += 1",
        [9, 1],
    )
    assert len(recording["moments"]) == 1000
    assert len(recording["moments"][-1]["variables"]["big"]) < 250
    assert recording["caps"] == [
        "Only the first 1,000 steps were recorded.",
        "Some values were too big or too many to show in full.",
    ]


def test_whole_deck_passes_however_ties_are_broken_and_a_miss_shows_a_cost():
    code = (SAMPLES / "strategies" / "banking.py").read_text()
    assert ">=" in code and judge("whole-deck", code.replace(">=", ">"))["met"]
    verdict = judge(
        "whole-deck",
        'def move(turned, run):\n    return "stick" if run > 2 else "higher" if turned[-1] < 9 else "lower"',
    )
    worth, move = (
        verdict["positions"][verdict["shown"]]["worth"],
        verdict["positions"][verdict["shown"]]["move"],
    )
    assert (verdict["met"], worth[move] < max(worth.values())) == (False, True)
