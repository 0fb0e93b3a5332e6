"""The five scripts, and above all a Magic Eight Ball as pupils write it."""

import pytest

from parlour.lab.challenges import CHALLENGES
from parlour.lab.judging import judge
from parlour.lab.progress import tell_progress

THREE = 'side = weigh([1], [2])\nprint(1 if side == "left" else 2 if side == "right" else 3)\n'
NINE = """
at = {"left": 1, "right": 4, "balanced": 7}[weigh([1, 2, 3], [4, 5, 6])]
print("Thinking...")
print(at + ["left", "right", "balanced"].index(weigh([at], [at + 1])))
"""
ANSWERS = 'import random, time\nanswers = ["Yes", "No", "Maybe", "Later"]\n'
TWENTY = 'import random\n\n\n\nanswers = [f"Answer {n}" for n in range(20)]\n'
LADDER = "import random\nn = random.randint(1, 9)\n" + "".join(
    f'if n == {n}: print("Say {chr(96 + n)}")\n' for n in range(1, 9)
)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("first-answer", 'print("Hello")'),
        ("one-call", 'print("HIGHER" if card < 8 else "Lower ")'),
        (
            "one-call",
            'if __name__ == "__main__":\n    print("higher" if card <= 8 else "lower")\n    exit()',
        ),
        ("three-balls", THREE),
        ("nine-script", NINE),
    ],
)
def test_a_right_script_meets_its_goal(name, code):
    assert judge(name, code)["met"]


@pytest.mark.parametrize(
    ("name", "said", "progress"),
    [
        ("first-answer", "That answer was already there when you started.", None),
        (
            "fair-ball",
            '"Maybe" comes up twice as often as the others.',
            "It gives 3 different answers.",
        ),
        ("nine-script", "no branch for this case", "3 of 9 balls found."),
        ("three-balls", "no branch for this case", "1 of 3 balls found."),
    ],
)
def test_a_starter_misses_and_says_how_far_it_got(name, said, progress):
    verdict = judge(name, CHALLENGES[name].starter)
    assert (
        verdict["met"],
        said in verdict["sentence"],
        (tell_progress(verdict.get("tally")) or None),
    ) == (
        False,
        True,
        progress,
    )


def test_one_call_names_the_first_rank_that_is_wrong():
    verdict = judge("one-call", 'print("higher" if card < 10 else "lower")')
    assert verdict["sentence"] == 'When card is 9 it prints "higher", but "lower" is likelier.'
    assert tell_progress(verdict["tally"]) == "12 of 13 ranks get the likelier call."


@pytest.mark.parametrize(
    "rest",
    [
        "print(random.choice(answers))",
        'name = input("Name? ")\ninput("Ask, " + name)\ntime.sleep(60)\nprint("The ball says:", answers[random.randrange(4)])',
        'while True:\n    input("Ask: ")\n    print(random.choice(answers))\n    if input("Again? ") == "no":\n        break',
        "random.shuffle(answers)\nprint(answers[0])",
        "print(random.sample(answers, 2)[1])",
        "from random import *\nprint(answers[randint(0, 3)])\nquit()",
    ],
)
def test_a_fair_ball_gets_each_answers_exact_chance(rest):
    verdict = judge("fair-ball", ANSWERS + rest)
    chances = {outcome["answer"]: outcome["chance"] for outcome in verdict["outcomes"]}
    assert (verdict["met"], chances) == (
        True,
        dict.fromkeys(["Yes", "No", "Maybe", "Later"], "1/4"),
    )


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        (
            TWENTY + "print(answers[random.randint(0, 20)])",
            "1 run in 21 fails, at line 6: randint(0, 20) can give 20, and the list's last place is 19.",
        ),
        (LADDER, "1 run in 9 gives no answer: nothing handles 9."),
        (
            ANSWERS + 'print(random.choice(answers + ["Yes"]))',
            '"Yes" comes up twice as often as the others.',
        ),
        (
            ANSWERS + "print(random.choice(answers[:2]))",
            "There must be at least 3 different answers.",
        ),
        ('print("Yes")', 'Every run ends with the same words: "Yes".'),
    ],
)
def test_a_flawed_ball_is_explained_in_a_learners_terms(code, sentence):
    verdict = judge("fair-ball", code)
    assert (verdict["met"], verdict["sentence"]) == (False, sentence)


def test_a_float_means_seeded_runs_and_that_is_said():
    fair = judge("fair-ball", ANSWERS + "print(answers[int(random.random() * 4)])")
    assert (fair["met"], "run 5,000 times" in fair["note"]) == (True, True)
    assert not judge("fair-ball", ANSWERS + "print(answers[round(random.random() * 3)])")["met"]
