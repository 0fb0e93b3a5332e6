"""Each kind of mistake gets its line, its cause and what to write. Right programs pass."""

import pytest

from helpers import SAMPLES
from parlour.lab.challenges import CHALLENGES
from parlour.lab.codefile import read_code
from parlour.lab.judges.errors import explain
from parlour.lab.judges.limits import Timer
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
        (HEAD + "    if count: pass\n    else count > 3: pass", 3, "else can't have a test"),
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


ROLL = "import random\nnumber = random.randint(1, 3)\n"
ANSWERS = '\n    print("Yes")\nelse:\n    print("No")'
THREE, NINE = CHALLENGES["three-balls"].code, CHALLENGES["nine-script"].code


@pytest.mark.parametrize(
    ("challenge", "code", "line", "words"),
    [
        ("fair-ball", 'import random\nrandom.choice("Yes", "No")', 2, 'choice(["Yes", "No"])'),
        ("fair-ball", ROLL + 'if number == "1":' + ANSWERS, 3, "instead: number == 1"),
        ("fair-ball", ROLL + 'if "1" != number:' + ANSWERS, 3, "instead: 1 != number"),
        ("fair-ball", ROLL + 'if number == "one":' + ANSWERS, 3, "without quotes"),
        ("fair-ball", "if input() == 1:" + ANSWERS, 1, 'instead: input() == "1"'),
        ("fair-ball", ROLL + "if input() == number:" + ANSWERS, 3, "int(input()) == number"),
        ("one-call", 'print("lower" if card == "9" else "higher")', 1, "instead: card == 9"),
        ("one-call", 'if card < "8":' + ANSWERS, 1, "compares text with a number"),
        ("first-answer", 'print(int("two"))', 1, "isdecimal"),
        (
            "one-call",
            'card = 7\nprint("higher" if card < 8 else "lower")',
            1,
            "writes over the card",
        ),
        ("one-call", 'for card in [2]:\n    print("higher")', 1, "writes over the card"),
        ("three-balls", 'print("Ball 3 is heavier")', 1, "print(3)"),
        ("three-balls", 'print("Ball 1 or 2")', 1, "such as 2"),
        ("one-call", 'print("Higher!")', 1, 'print("higher")'),
        ("one-call", 'if card: print("Up")', 1, "the word higher or lower"),
        ("three-balls", THREE, 3, 'there: elif side == "right":'),
        ("three-balls", THREE + 'elif side == "right":\n    print(2)', 6, "there: else:"),
        ("nine-script", NINE, 10, "The if from line 2 ends here"),
        ("nine-script", NINE.replace("    else:\n        print(3)\n", ""), 8, "from line 5"),
        ("one-call", 'if card < 8:\n    print("higher")', 2, "there: else:"),
        ("first-answer", "question = input()\nprint(question)", 2, "the question that was typed"),
        ("first-answer", "print(input())", 1, "the question that was typed"),
        ("first-answer", "a = [1, 2]\nprint(a[\u0661])", 2, "Type this one: 1"),
        ("first-answer", 'print("a"\u060c "b")', 1, "Type this one: ,"),
        ("first-answer", 'print("a")\u200f', 1, "direction of text"),
        ("first-answer", 'print("\u0661\u060c"', 1, "Check the colons"),
        ("first-answer", "import pygame", 1, "can't open a window"),
        ("first-answer", "import randum", 1, "standard library"),
        ("first-answer", 'open("replies.txt")', 1, "Add a file"),
    ],
)
def test_a_beginners_mistake_gets_its_line_and_what_to_write(challenge, code, line, words):
    verdict = judge(challenge, code)
    assert (verdict["met"], verdict["line"]) == (False, line), told(verdict)
    assert words in told(verdict)


@pytest.mark.parametrize(
    ("code", "met"),
    [
        ('if card == "8": pass\nprint("higher" if card < 8 else "lower")\ncard = 7', True),
        ('card = int(card)\nprint("higher")', False),
        ('card = str(card)\nprint("lower" if card == "14" else "higher")', False),
    ],
)
def test_a_harmless_line_is_not_blamed(code, met):
    verdict = judge("one-call", code)
    assert (verdict["met"], verdict.get("line")) == (met, None), told(verdict)


@pytest.mark.parametrize(
    "error",
    [
        ModuleNotFoundError("No module named '_tkinter'"),
        ModuleNotFoundError("The module 'turtle' is removed from the Python standard library"),
        type("TclError", (Exception,), {"__module__": "_tkinter"})("no display name"),
    ],
)
def test_a_window_is_explained_however_it_fails(error):
    assert "can't open a window" in explain(error, "", "").advice


def test_a_missing_file_is_told_with_the_files_that_there_are():
    advice = explain(FileNotFoundError("replies.txt"), "", "", ["menu.py", "answers.txt"]).advice
    assert advice.startswith("Your program has these files: answers.txt and menu.py.")


@pytest.mark.parametrize("challenge", ["five-cards", "whole-deck"])
def test_slow_code_for_the_cards_is_told_to_count(challenge, monkeypatch):
    start_call = Timer.start_call
    monkeypatch.setattr(Timer, "start_call", lambda it: (it.ring(0, None), start_call(it)))
    code = (
        "def deck():\n    return [n // 4 for n in range(8, 60)]\ndef move(turned, run):\n    deck()"
    )
    verdict = judge(challenge, code)
    assert (verdict["fault"], verdict["line"]) == ("slow", 2)
    assert "turned.count(rank)" in verdict["advice"]


def test_the_first_steps_explain_par_and_avoid_other_untaught_words():
    for name in ("three-balls", "nine-script"):
        assert "Par is the fewest" in " ".join(CHALLENGES[name].details)
    verdict = judge("fair-ball", 'import random\nprint("Yes" if random.random() < 0.5 else "No")')
    assert "float" not in " ".join([*CHALLENGES["fair-ball"].details, verdict["note"]])
    spare = 'print({"left": 1, "right": 2, "balanced": 3}[weigh([1], [2])])\nweigh([1], [3])'
    assert "Take that weighing out" in judge("three-balls", spare)["advice"]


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
