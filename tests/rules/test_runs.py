"""Run: a program is played again from the start for each line that is typed."""

import json
import os
import signal
import threading
import time

import pytest

from parlour.lab import judging
from parlour.lab.challenges import CHALLENGES
from parlour.lab.judges.samples import Sample
from parlour.lab.judges.textgame import TextGame
from parlour.lab.replies import no_output, read_output, read_recording
from parlour.lab.verdict import out_of_time

BEGAN = 1_700_000_000_000  # 14 November 2023, at 22:13:20 UTC


def request(code, lines, **more):
    typed = [(line, BEGAN + 10_000 * place) for place, line in enumerate(lines, 1)]
    run = {"code": code, "files": {}, "challenge": "", "game": "", "seed": 1, "began": BEGAN}
    return {"run": run | {"typed": typed} | more}


def play(code="", *lines, **more):
    return read_output(judging.answer(json.dumps(request(code, lines, **more))))


def record(code, *lines, **more):
    asked = request(code, lines, **more) | {"record": True}
    return read_recording(judging.answer(json.dumps(asked)))


def test_a_run_stops_at_the_first_line_that_is_not_typed():
    code = 'name = input("Name? ")\nprint("Hi", name)\ninput("More? ")\nexit()\nprint("no")'
    assert (play(code)["printed"], play(code)["asks"]) == (["Name? "], True)
    assert play(code, "نور")["printed"] == ["Name? ", "Hi نور\nMore? "]
    ended = play(code, "a", "b", "unread")
    assert ended["printed"] == ["Name? ", "Hi a\nMore? ", ""]
    assert not ended["asks"]
    assert "failure" not in ended


@pytest.mark.parametrize(
    "body",
    [
        "try: input('?')\n except: after()",
        "try: input('?')\n except BaseException: after()",
        "try: input('?')\n except* BaseException: after()",
        "try: input('?')\n finally: after(); continue",
        "with contextlib.suppress(BaseException): input('?')",
        "with Swallow(): input('?')",
        "print(end='?'); sys.stdin.read()",
        "print(end='?'); sys.stdin.readline()",
        "getpass.getpass('?')",
    ],
)
def test_nothing_comes_after_the_stop(body):
    output = play(
        "import contextlib, getpass, sys\n"
        "def after(): print('after'); open('after.txt', 'w').close()\n"
        "class Swallow:\n def __enter__(self): pass\n def __exit__(*_): after(); return True\n"
        f"while True:\n {body}"
    )
    assert (output["printed"], output["asks"], output["written"]) == (["?"], True, {})


@pytest.mark.parametrize(
    "draw",
    [
        "random.random()",
        "random.seed() or random.random()",
        "random.Random().random()",
        "random.SystemRandom().random()",
        "secrets.token_hex()",
        "uuid.uuid4()",
        "os.urandom(8)",
    ],
)
def test_chance_follows_the_seed(draw):
    code = f"import os, random, secrets, uuid\nprint({draw})"
    assert play(code) == play(code) != play(code, seed=2)


def test_a_set_of_objects_keeps_its_order():
    code = (
        "from dataclasses import dataclass\n@dataclass(frozen=True)\nclass Rank: n: int\n"
        "class Card:\n def __init__(self, n): self.n = n\n"
        "print([card.n for card in {Card(n) for n in range(40)}], len({Rank(1), Rank(1)}))"
    )
    assert play(code)["printed"] == [f"{list(range(40))} 1\n"]


def test_the_clock_moves_with_sleeps_and_typed_lines():
    output = play(
        "import time\nfrom datetime import *\nimport time\nstart = time.time()\ntime.sleep(2)\n"
        "print(round(time.time() - start), repr(datetime.now(UTC).date()), date.today().year)\n"
        "input()\nprint(round(time.time() - start), time.strftime('%Y'), end='')\n"
        "time.sleep(1); time.sleep(0.5)\nwhile time.monotonic() < 60: pass\n"
        "print(isinstance(datetime.now(), date))",
        "",
    )
    assert output["printed"] == ["2 datetime.date(2023, 11, 14) 2023\n", "10 2023True\n"]
    assert output["pauses"] == [[7, 1.5]]
    assert time.time() > BEGAN / 1000 + 10**6


def test_each_run_starts_clean():
    code = (
        "import builtins, decimal, logging, math, os, tally\n"
        "print(math.pi > 3, len('ab'), os.getenv('LEFT'), tally.seen, os.listdir())\n"
        "print(decimal.getcontext().prec); logging.warning('w')\n"
        "math.pi = 3; os.environ['LEFT'] = '1'; tally.seen.append(1); builtins.ascii = None\n"
        "decimal.getcontext().prec = 2; open('x', 'w').close()"
    )
    for _replay in range(2):
        printed = play(code, files={"tally.py": "seen = []"})["printed"]
        assert printed == ["True 2 None [] ['tally.py']\n28\nWARNING:root:w\n"]
    assert play("print(ascii(1))\nimport tally")["failure"]["line"] == 2


@pytest.mark.parametrize(
    "call", ["os.system('cls')", "subprocess.run(['clear'])", "subprocess.call('cls', shell=True)"]
)
def test_clearing_the_screen(call):
    assert play(f"import os, subprocess\n{call}")["printed"] == ["\x1b[2J\x1b[H"]


def test_the_limits_are_stated():
    output = play("while True:\n try: print('é' * 6)\n finally: continue")
    assert len(output["printed"][0]) == 200_000
    assert "200,000 characters" in output["failure"]["sentence"]
    assert "1,000 typed" in play("while True: input()", *[""] * 1000)["failure"]["sentence"]
    assert "1,000 characters" in play("input()", "x" * 1001)["failure"]["sentence"]
    many = play("for n in range(21): open(f'{n}.txt', 'w').close()")
    assert (len(many["written"]), "20 files" in many["failure"]["sentence"]) == (20, True)
    assert "1,000,000" in play("open('a', 'w').write('x' * 1_000_001)")["failure"]["sentence"]


@pytest.mark.skipif(os.name == "nt", reason="It sends a signal.")
def test_an_endless_loop_keeps_what_was_printed():
    def ring():
        while not os.environ.get("LOOPING"):
            time.sleep(0.01)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=ring, daemon=True).start()
    loop = "import os\nwhile True:\n os.environ['LOOPING'] = '1'"
    output = play("print('a')\nimport loop", files={"loop.py": loop})
    assert output["printed"] == ["a\n"]
    assert output["failure"]["file"] == "loop.py"
    assert "too long" in output["failure"]["sentence"]


FILES = {
    "menu.py": "import ball\ndef run():\n    while input('? '):\n        print(ball.shake())",
    "ball.py": "import random, store\ndef shake():\n    return random.choice(store.read())",
    "store.py": "from pathlib import Path\nfrom string import NAME\ndef read():\n"
    "    return (Path(__file__).parent / NAME).read_text().split()",
    "string.py": "NAME = 'responses.txt'",
    "responses.txt": "Yes\n",
}
MAIN = "import menu\nif __name__ == '__main__':\n    menu.run()"


def test_a_game_in_five_modules():
    output = play(MAIN, "q", files=FILES)
    assert (output["printed"], output["written"]) == (["? ", "Yes\n? "], {})
    assert play("import string\nprint(string.digits)")["printed"] == ["0123456789\n"]


@pytest.mark.parametrize("line", ["1 / 0", "if x"])
def test_an_error_names_its_file(line):
    failure = play(MAIN, files=FILES | {"store.py": f"x = 1\n{line}"})["failure"]
    assert (failure["file"], failure["line"]) == ("store.py", 2)
    assert failure["sentence"].startswith("store.py, line 2: ")
    assert failure["advice"]
    assert play(f"\n{line}")["failure"]["sentence"].startswith("Line 2: ")


def test_written_has_the_text_files_that_changed():
    code = "f = open('a.txt', 'a')\nf.write('2')\nopen('c.bin', 'wb').write(b'\\xff')"
    assert play(code, files={"a.txt": "1", "b.txt": "1"})["written"] == {"a.txt": "12"}


def test_a_recording_follows_the_run_into_its_files():
    recording = record(MAIN, "q", files=FILES)
    assert (recording["printed"], recording["ending"]) == ("? q\nYes\n? ", "")
    places = [(each.get("file"), each["line"], each["calls"]) for each in recording["moments"]]
    assert ("store.py", 4, ["run", "shake", "read"]) in places
    assert places[-1] == ("menu.py", 3, ["run"])
    assert recording["moments"][-1]["printed"] == 10
    assert record("while True:\n x = 1")["caps"] == ["Only the first 5,000 steps were recorded."]


def test_the_stepper_shows_fields():
    code = (
        "class Card:\n def __init__(self): self.rank, self.suit = 9, 'hearts'\n"
        " def __repr__(self): print('called')\n"
        "class Hand:\n __slots__ = 'cards', 'me'\n"
        "hand = Hand(); hand.cards = [Card()]; hand.me = hand\ndeck = [Card() for n in range(52)]"
    )
    recording = record(code)
    variables = recording["moments"][-1]["variables"]
    assert variables["hand"] == "Hand(cards=[Card(rank=9, suit='hearts')], me=Hand(...))"
    assert variables["deck"].endswith("'hearts'), ... 52 in all]")
    assert recording["printed"] == ""


@pytest.mark.parametrize("name", CHALLENGES)
def test_every_starter_runs(name):
    output = play(CHALLENGES[name].code, challenge=name)
    assert "failure" not in output
    tells_the_cards = name == "make-higherlower"  # the one game whose starter ends with a secret
    assert bool(output["ending"]) == bool(CHALLENGES[name].test.signature or tells_the_cards)
    assert record(CHALLENGES[name].code, challenge=name)["ending"] == output["ending"]


def named(judge, function):
    kinds = {name: each.test for name, each in CHALLENGES.items()}
    return next(n for n, k in kinds.items() if (k.judge, bool(k.signature)) == (judge, function))


def test_the_sentence_tells_the_case():
    find = "def find(count, weigh):\n return next(n for n in range(1, count + 1)"
    find += " if weigh([n], [n % count + 1]) == 'left')"
    cards = set()
    for seed in range(9):
        output = play("print(card, end='')", challenge=named("onecall", False), seed=seed)
        assert output["given"] == f"In this run, card is {output['printed'][0]}."
        cards.add(output["given"])
        output = play(find, challenge=named("finding", True), seed=seed)
        assert output["ending"] == f"find returned {output['given'].split()[-1]}"
    assert len(cards) > 1


@pytest.mark.parametrize(
    ("game", "lines", "shown"),
    [
        ("eightball", ["b", "Will it?"], "MAGIC EIGHT BALL"),
        ("higherlower", ["p", "", "s", "r", "", "t"], "1. score"),
        ("oddball", ["", "1-6", "7-12"], "heavier"),
    ],
)
def test_the_real_games_repeat(game, lines, shown):
    output = play("", *lines, game=game)
    assert output == play("", *lines, game=game)
    assert (output["asks"], output["written"]) == (True, {})
    assert len(output["printed"]) == len(lines) + 1
    assert shown in "".join(output["printed"])


def test_a_judge_can_play_many_games_of_one_program():
    game = TextGame("print(n, open('r.txt').read(), input())\nopen('r.txt', 'w').close()")
    with game.running():
        outputs = [game.play(Sample("", {"n": n}, {"r.txt": "r"}), 1, [("x", 0)]) for n in (1, 2)]
    assert [output["printed"] for output in outputs] == [["", "1 r x\n"], ["", "2 r x\n"]]


def test_a_damaged_reply_is_a_failure():
    good = play("print(1)")
    damages = [{"printed": [1]}, {"printed": []}, {"pauses": [[0, -1]]}, {"asks": 1}]
    replies = ["late", None, *(json.dumps(good | damage) for damage in damages)]
    for output in [*map(read_output, replies), no_output(out_of_time(10))]:
        assert output["printed"] == []
        assert output["failure"]["sentence"]
