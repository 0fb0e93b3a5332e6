"""The judges of the three games to make, on correct games and on a faulty twin for each rule."""

import json

import pytest

from helpers import SAMPLES
from parlour.lab import playing
from parlour.lab.judging import judge, record
from parlour.lab.replies import read_verdict
from parlour.lab.verdict import write_game

GAMES = {path.stem: path.read_text("utf-8") for path in (SAMPLES / "games").glob("*.py")}
NAMES = {"cards": "make-higherlower", "scale": "make-oddball", "ball": "make-eightball"}
LEVELS = {"cards": 6, "scale": 5, "ball": 6}
DRAW = "random.choice(list(responses))"
SCORE = 'print("Score:", score)'
COUNT = 'print("Weighings:", weighings)'

# What is changed in the plain game, the levels that it then passes, and the fault.
TWINS = {
    "cards": [
        ('"First card:", cards[0]', '"Hello"', 0, "not-shown"),
        (", cards[0]", ", min(cards[0], 10)", 0, "not-shown"),
        (", cards[0]", ", cards", 0, "secret"),
        (", cards[0]", ", cards[0], cards[4:]", 0, "secret"),
        ("while score <", "while score >", 0, "ends-early"),
        ("score = 0", "import random\ncards = random.sample(range(2, 15), 5)\nscore = 0", 0, "own"),
        ("score = 0", "from random import shuffle\nshuffle(cards)\nscore = 0", 0, "own"),
        ("score = 0", "cards = [3, 9]\nscore = 0", 0, "given"),
        ('card:", new', 'card:", old', 1, "not-shown"),
        ('call == "s":', 'call == "s" or "S":', 1, "comparison"),
        ('card:", new', 'card:", cards[1]', 2, "not-shown"),
        ('card:", new', 'card:", new, cards[score + 2 :]', 2, "secret"),
        ("new > old", "new >= old", 2, "goes-on"),
        ("new < old", "new <= old", 2, "goes-on"),
        ("= cards[score],", "= cards[0],", 2, "goes-on"),
        ("len(cards) - 1", "4", 2, "goes-on"),
        ("len(cards) - 1", "min(4, len(cards) - 1)", 2, "ends-early"),
        (SCORE, SCORE + '\ninput("Play again? ")', 2, "again"),
        (SCORE, "", 3, "number"),
        (SCORE, 'print("Score:", score + 1)', 3, "number"),
        (SCORE, SCORE + '\nprint("Made in 2026")', 3, "number"),
        ('call == "s"', 'call == "q"', 4, "goes-on"),
        ('"s":\n', '"s":\n        score = 0\n', 4, "number"),
        ('call == "s":\n        break\n    if call not in ("h", "l")', "False", 4, "sticking"),
        (".strip()", "", 5, "slip"),
        (".lower()", "", 5, "slip"),
        ('("h", "l")', '"hl"', 5, "slip"),
        ("continue", "break", 5, "slip"),
        ('"Pardon?"', "cards", 5, "secret"),
        ('print("Pardon?")', "score = 0", 5, "number"),
    ],
    "scale": [
        ("Left is heavier", "Left is heavier than right", 0, "scale"),
        ("Right is", "Left is", 0, "scale"),
        ("Balanced.", "Level.", 0, "scale"),
        ("elif str", "if str", 0, "scale"),
        ("str(odd) in left", "odd in left", 0, "comparison"),
        ("str(odd) in left.split()", "odd in left", 0, "comparison"),
        ("str(odd) in left.split()", "left == odd", 0, "comparison"),
        ("weighings = 0", "import random\nodd = random.randint(1, 12)\nweighings = 0", 0, "own"),
        ("weighings = 0", "odd = 5\nweighings = 0", 0, "given"),
        ("in left.split():", "in left:", 1, "in-text"),
        ("in right.split():", "in right.split()[:1]:", 1, "scale"),
        ("weighings = 0", "weighings = 0\nprint(odd)", 2, "secret"),
        ('"No."', '"Too low" if int(guess) < odd else "Too high"', 2, "secret"),
        ("int(guess) == odd", "guess == odd", 2, "comparison"),
        ("int(guess) == odd", "str(odd) in guess", 2, "ends-early"),
        ('print("No.")', "break", 2, "ends-early"),
        (COUNT, COUNT + '\ninput("Again? ")', 2, "again"),
        ("weighings += 1", "weighings = 1", 3, "number"),
        (COUNT, COUNT + '\nprint("It was", odd)', 3, "number"),
        ("not all(word.isdecimal() for word in words)", "False", 4, "error:ValueError"),
        ("if not balls:", "if not balls:\n        balls = [1]\n    if False:", 4, "refusal"),
        ("len(left.split()) != len(right.split())", "False", 4, "refusal"),
        ("len(set(balls)) < len(balls)", "set(left.split()) & set(right.split())", 4, "refusal"),
        ("min(balls) < 1", "min(balls) < 0", 4, "refusal"),
        ("> count", "> count + 1", 4, "refusal"),
        ("if not balls:", "if not balls:\n        weighings += 1", 4, "number"),
        ("weighings = 0", "weighings = 0\ncount = 99", 4, "given"),
    ],
    "ball": [
        (".lower()", "", 0, "menu"),
        ('letter == "f"', 'letter in "f"', 0, "ends-early"),
        ('letter == "f"', 'letter not in list("abcdeg")', 0, "ends-early"),
        ('open("responses.txt")', 'open(input("File: "))', 1, "error:FileNotFoundError"),
        ('input("Your question: ")', "pass", 1, "no-answer"),
        (DRAW, "responses", 1, "two-answers"),
        (DRAW, "random.choice(list(responses)[1:])", 1, "unfair"),
        (DRAW, "list(responses)[random.randint(0, 3)]", 1, "unfair"),
        (DRAW, "list(responses)[random.randint(0, len(responses))]", 1, "error:IndexError"),
        (DRAW, "random.choice([*responses] * 30 + [min(responses)])", 1, "unfair"),
        (DRAW, "list(responses)[round(random.random() * (len(responses) - 1))]", 1, "unfair"),
        (DRAW, f"vars().setdefault('once', {DRAW})", 1, "unfair"),
        ("sorted(responses):", "responses:", 2, "order"),
        ("sorted(responses):", "sorted(responses)[1:]:", 2, "listing"),
        ("print(response, responses[response])", "print(response)", 2, "listing"),
        ("print(response, responses[response])", "print(response, category)", 2, "listing"),
        (", key=responses.get", "", 3, "order"),
        ('category in ("positive", "vague", "negative")', "True", 4, "adding"),
        ('"vague", "negative")', '"vague")', 4, "listing"),
        (DRAW, "random.choice([r for r in responses if r[0] != 'L'])", 4, "adding"),
        ('input("Name: ")', 'input("Name: ") + ".txt"', 5, "file"),
        ("{response}: {", "{response},{", 5, "file"),
        ("]}\\n", "]}", 5, "file"),
        ("in responses:\n            file", "in list(responses)[:6]:\n            file", 5, "file"),
    ],
}


def twin(game, old, new):
    code = GAMES[f"{game}_plain"]
    assert old in code
    return code.replace(old, new, 1)


@pytest.mark.parametrize("sample", sorted(GAMES))
def test_a_correct_game_passes_whatever_its_style(sample):
    game = sample.partition("_")[0]
    verdict = judge(NAMES[game], GAMES[sample])
    assert verdict["met"], verdict["sentence"]
    assert verdict["tally"] == ("levels", LEVELS[game], LEVELS[game])
    assert len(verdict["games"]) == 1 and "note" not in verdict
    assert read_verdict(json.dumps(verdict))["met"]


@pytest.mark.parametrize(
    ("game", "old", "new", "passed", "fault"),
    [(game, *change) for game in TWINS for change in TWINS[game]],
)
def test_a_faulty_twin_stops_at_its_level(game, old, new, passed, fault):
    code = twin(game, old, new)
    verdict = read_verdict(json.dumps(judge(NAMES[game], code)))
    assert (verdict["figure"], verdict["fault"]) == (str(passed), fault), verdict["sentence"]
    assert verdict["tally"] == ["levels", passed, LEVELS[game]]
    for played in verdict["games"]:
        recording = record(NAMES[game], code, played["replay"])
        assert recording["moments"] and recording["printed"] == write_game(played)


def test_a_miss_is_the_shortest_game_in_one_account():
    verdict = judge("make-higherlower", twin("cards", "new > old", "new >= old"))
    assert verdict["sentence"] == (
        "The cards were 8, 8, 9, 10 and 11, and you typed h. "
        "A tie should end the game, but it asked again."
    )
    (game,) = verdict["games"]
    assert write_game(game) == "First card: 8\nh, l or s? h\nNext card: 8\nh, l or s? "
    assert (game["cards"], game["turned"]) == ([8, 8, 9, 10, 11], 2)


def test_a_secret_that_shows_gives_both_games():
    verdict = judge("make-oddball", twin("scale", '"Balanced."', '"Balanced.", odd'))
    assert [game["weighing"] for game in verdict["games"]] == [("1", "2", "B")] * 2
    assert [game["printed"][-1] for game in verdict["games"]] == [
        "Balanced. 3\nGuess: ",
        "Balanced. 4\nGuess: ",
    ]


def test_a_named_cause_points_at_its_line():
    verdict = judge("make-oddball", twin("scale", "in right.split():", "in right:"))
    assert verdict["line"] == 20 and '"1" in "10 11"' in verdict["sentence"]
    assert judge("make-higherlower", GAMES["cards_plain"] + "input('Again?')")["line"] == 17


def test_a_ball_that_draws_floats_is_sampled_and_says_so():
    fair = "list(responses)[int(random.random() * len(responses))]"
    verdict = judge("make-eightball", twin("ball", DRAW, fair))
    assert verdict["met"] and "400 times" in verdict["note"]


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("code", ["if", "", "return", "1 / 0", "while True: print('again')"])
def test_code_that_does_not_run_passes_no_level(game, code):
    verdict = judge(NAMES[game], code)
    assert (verdict["figure"], verdict["tally"]) == ("0", ("levels", 0, LEVELS[game]))
    assert len(json.dumps(verdict)) < 10_000


@pytest.mark.parametrize(
    "change", [{"typed": []}, {"turned": 9}, {"cards": [1] * 5}, {"weighing": ["1", "2", "?"]}]
)
def test_a_game_that_could_not_be_drawn_is_not_read(change):
    verdict = judge("make-higherlower", GAMES["cards_plain"])
    verdict["games"][0] |= change
    assert read_verdict(json.dumps(verdict))["fault"] == "reaches"


def run(name, code, seed=1):
    given = {"code": code, "files": {}, "challenge": name, "game": "", "began": 0, "typed": []}
    return playing.play(given | {"seed": seed})


def test_run_keeps_the_secret_until_the_end():
    outputs = [run("make-oddball", "print(odd, end='')\nexit()", seed) for seed in range(9)]
    assert len({output["given"] for output in outputs}) == 1
    assert all(o["ending"] == f"Ball {o['printed'][0]} was the heavier one." for o in outputs)
    asking = run("make-higherlower", "print(len(cards))\ninput()")
    assert (asking["printed"], asking["ending"]) == (["5\n"], "")
    reading = run("make-eightball", "print(open('responses.txt').readline())")
    assert reading["printed"] == ["Without a doubt: positive\n\n"]
