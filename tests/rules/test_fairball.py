"""The judge of `fair-ball`, on sample scripts and on scripts whose chances are known."""

import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.lab.challenges import CHALLENGES
from parlour.lab.judges.screen import as_shown
from parlour.lab.judging import judge, record
from parlour.lab.progress import tell_progress

SAMPLES = Path(__file__).parents[1] / "samples" / "balls"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
CAUSES = {
    "prints-its-roll.txt": ['"No" comes up twice as often'],
    "if-if-else.txt": ['two answers: "Yes" at line 5, and "Maybe" at line 9', "line 6", "elif"],
    "greeting-then-error.txt": ["Line 5: NameError"],
    "random-prompt.txt": ['the same words: "No"'],
    "two-things-vary.txt": ["Lines 3 and 4 both vary"],
    "overwritten.txt": ["It gives 2 different answers."],
    "none-in-a-sentence.txt": ["1 run in 3 gives no answer"],
    "weights.txt": ['"Yes" has a chance of 7/20, but "No" has 33/100', "weight"],
    "uneven-groups.txt": ['"No" comes up twice as often', "smaller group"],
}
HEAD = 'import random, time\nA = ["Yes", "No", "Maybe"]\n'
SAY = "print(random.choice(A))"
ROLL = "n = random.randint(1, 3)\n"


def told(verdict):
    return (
        f"{verdict['sentence']} {verdict.get('advice', '')} {tell_progress(verdict.get('tally'))}"
    )


def chances(verdict):
    return {outcome["answer"]: Fraction(outcome["chance"]) for outcome in verdict["outcomes"]}


@pytest.mark.parametrize(("name", "expected"), EXPECTED.items())
def test_each_sample_gets_its_verdict(name, expected):
    verdict = judge("fair-ball", (SAMPLES / name).read_text())
    if isinstance(expected, int):
        assert (verdict["met"], verdict["figure"]) == (True, str(expected))
    else:
        assert not verdict["met"]
        assert [cause for cause in CAUSES[name] if cause not in told(verdict)] == []


def test_printing_the_roll_does_not_make_the_starter_fair():
    verdict = judge("fair-ball", CHALLENGES["fair-ball"].code + "print(number)")
    assert verdict["sentence"] == '"Maybe" comes up twice as often as the others.'


@pytest.mark.parametrize(
    ("code", "labels"),
    [
        ('print(random.choice(["1", "2", "3"]))', "1|2|3"),
        ('print(random.choice("Plan 1,Plan 2,Plan 3".split(",")).upper())', "1|2|3"),
        ('print(random.choice(["None", "Some", "All"]))', "None|Some|All"),
        ('print(random.choice(["👍", "👎", "🤷"]))', "👍|👎|🤷"),
        ('print("So:", random.choice(["Sure", "Sure not", "Sure is"]))', "Sure|Sure not|Sure is"),
        (f'print(*A, sep="\\n")\n{SAY}', "Yes|No|Maybe"),
        (f"def f():\n    {SAY}\nprint(f())", "Yes|No|Maybe"),
        (f'print("." * random.randint(1, 4), time.time())\n{SAY}', "Yes|No|Maybe"),
        ('print(random.choice(A), end="")', "Yes|No|Maybe"),
        ('a = random.choice(A)\nprint("bad" if a == "No" else "good")\nprint(a)', "Yes|No|Maybe"),
        ('a = random.choice(A)\nprint(a)\nif a == "No":\n    print("Sorry")', "Yes|No|Maybe"),
        (f"input()\n{SAY}\ninput(random.choice(['More?\\n', 'Again?\\n']))", "Yes|No|Maybe"),
        ("print(random.choices(A, cum_weights=[1 / 3, 2 / 3, 1])[0])", "Yes|No|Maybe"),
        ('print(random.choices([*A, "Never"], [0.1, 0.1, 0.1, 0])[0])', "Yes|No|Maybe"),
    ],
)
def test_a_fair_ball_is_found_among_what_else_is_printed(code, labels):
    verdict = judge("fair-ball", HEAD + code)
    thirds = dict.fromkeys(labels.split("|"), Fraction(1, 3))
    assert (verdict["met"], chances(verdict)) == (True, thirds)


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        (ROLL + 'print(f"Answer {n}")', "few"),
        (ROLL + "print(n)", "no-answer"),
        (ROLL + 'print(n, "Yes" if n == 1 else "No")\nprint("1)", "again", "2)", "quit")', "few"),
        (ROLL + 'print(n)\nprint(A[n // 2])\nkeys = ["1", "2", "3"]', "few"),
        ("print(str(random.choice([*A, None])).upper())", "no-answer"),
        ("things = [object(), object(), object()]\nprint(random.choice(things))", "few"),
        (ROLL + 'print(n, {"1": "Yes", "2": "No", "3": "No"}[str(n)])', "few"),
        ('print(random.choice(["Yes", "YES", "yes!"]))', "few"),
        ('print("It says:", random.choice([*A, ""]))', "no-answer"),
        ("print(random.choice([*A, None]))", "no-answer"),
        (f"{SAY}\ninput()", "no-answer"),
        (f"random.seed(1)\n{SAY}", "few"),
        (f"for n in range(2):\n    {SAY}", "two-answers"),
        ("random.shuffle(A)\nfor a in A:\n    print(a)", "two-answers"),
        (
            ROLL + 'if n == 1: print("Yes")\nif n == 2: print("No")\n'
            'if n == 3: print("Maybe")\nelse: print("Later")',
            "two-answers",
        ),
        (f'if random.randint(0, 1):\n    print("Hm")\n{SAY}', "unclear"),
        (f"print(random.choice(A))\n{SAY}", "unclear"),
        ("if int(input()) == 1:\n    print(answr)", "error:NameError"),
        ("print(random.choices(A, [1, 2])[0])", "error:ValueError"),
        ('while input() not in ["a", "b", "c", "d"]:\n    print("No")', "few"),
        ("input()\n" * 6 + SAY, "no-answer"),
    ],
)
def test_what_only_looks_fair_gets_no_tick(code, fault):
    verdict = judge("fair-ball", HEAD + code)
    assert (verdict["met"], verdict["fault"]) == (False, fault)


@pytest.mark.parametrize(
    ("start", "typed"),
    [
        ("if True:", ""),
        ("if input():", '"Will it rain tomorrow?"'),
        ('if input() in ("yes", "y"):', '"y"'),
        ("if int(input()) == 2:", '"2"'),
        ('GO = ["sí"]\nif input() in GO:', '"sí"'),
        ('a, b = input(), input()\nif (a, b) == ("go", "y"):', '"go" and "y"'),
        ("if all(input() == 'on' for n in range(5)):", '"on", "on", "on", "on" and "on"'),
    ],
)
def test_the_verdict_says_what_was_typed_and_each_answer_replays(start, typed):
    code = f"{HEAD}{start}\n    {SAY}"
    verdict = judge("fair-ball", code)
    assert (verdict["met"], verdict["note"]) == (True, typed and f"The judge typed {typed}.")
    for outcome in verdict["outcomes"]:
        printed = record("fair-ball", code, outcome["replay"])["printed"]
        assert printed.splitlines()[-1] == outcome["answer"]


def test_a_draw_in_each_test_is_not_blamed_on_one_result():
    ladder = "el".join(f"if random.randint(0, 2) == {n}:\n    print(A[{n}])\n" for n in range(3))
    verdict = judge("fair-ball", HEAD + ladder)
    assert told(verdict).startswith("8 runs in 27 give no answer. Pick one random number")


def test_weights_hold_in_seeded_runs_too():
    verdict = judge("fair-ball", HEAD + "random.random()\nprint(random.choices(A, [6, 3, 1])[0])")
    shares = {answer: round(float(chance), 1) for answer, chance in chances(verdict).items()}
    assert (verdict["met"], shares) == (False, {"Yes": 0.6, "No": 0.3, "Maybe": 0.1})


@pytest.mark.parametrize(
    ("output", "shown"),
    [
        ("\033[1;32mYes\033[0m\n", "Yes\n"),
        ("Thinking\rNo\nYes\r\n", "No\nYes\n"),
        ("a|\b/\b-\bb", "ab"),
    ],
)
def test_a_terminal_shows_no_codes_and_nothing_that_was_written_over(output, shown):
    assert as_shown(output) == shown


WORDS = ["Yes", "No", "Ask later", "Sí", "نعم", "Top 10", "Doubtful"]
PICKS = [
    "a = random.choice(pool)",
    "n = random.randint(1, len(pool))\nprint('You rolled', n)\na = pool[n - 1]",
    "a = pool[random.randrange(len(pool))]",
    "a = random.sample(pool, 1)[0]",
    "a = random.choices(pool)[0]",
    "a = random.choices(list(weights), weights.values())[0]",
    "n = random.randrange(len(pool))\n{ladder}",
]
OPENINGS = [
    "",
    "print(random.choice(['Hi', 'Hello']))\ninput('Ask: ')",
    "input('Name? ')\ninput(random.choice(['Ask: ', 'Well? ']))",
    "while input('Shake? ').lower() != 'shake':\n    print('Pardon?')",
    "if int(input('1 shake, 2 leave: ')) != 1:\n    exit()",
]
PRINTS = [
    "print(a)",
    "print(random.randint(1, 2), a)\nprint('1', 'again', '2', 'quit')",
    "print(f'The ball says: {a}')\nprint('Bye')",
    "print('\\033[35m' + a + '\\033[0m')",
    "print(random.choice(['hm', 'ooh']), end='\\r')\nprint(a)",
    "print(a)\nprint('That is', 'long' if len(a) > 3 else 'short')",
    "print(random.randint(11, 13), a)\ninput('Again? ')",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.dictionaries(st.sampled_from(WORDS), st.sampled_from([1, 1, 1, 2, 3]), min_size=2),
    *map(st.sampled_from, (OPENINGS, PICKS, PRINTS)),
)
def test_a_generated_ball_gets_the_chances_it_was_built_with(weights, opening, pick, say):
    opening = opening or ("input()" if "input" in say else "")
    pool = [word for word, weight in weights.items() for _copy in range(weight)]
    ladder = "el".join(f"if n == {n}:\n    a = {word!r}\n" for n, word in enumerate(pool))
    start = f"import random\nweights = {weights}\npool = {pool}"
    verdict = judge("fair-ball", "\n".join([start, opening, pick.format(ladder=ladder), say]))
    assert verdict["met"] == (len(weights) >= 3 and len(set(weights.values())) == 1)
    built = {word: Fraction(weight, len(pool)) for word, weight in weights.items()}
    assert chances(verdict) == built


def test_a_long_series_is_found_though_there_are_too_many_to_try():
    gates = "".join(f'while input() != "{word}":\n    pass\n' for word in "abcde")
    verdict = judge("fair-ball", f"{HEAD}lucky = random.randint(1, 20)\n{gates}{SAY}")
    assert verdict["note"] == 'The judge typed "a", "b", "c", "d" and "e".'
