"""What stands between a program and its judge: screening, the scratch folder and checked replies."""

import json

import pytest

from helpers import SAMPLES
from labs import FORGED, THIRDS, Runner
from parlour.lab import judging
from parlour.lab.challenges import CHALLENGES
from parlour.lab.replies import read_recording, read_verdict
from parlour.lab.screening import screen
from parlour.web.judgement.judged import Judgement
from parlour.web.judgement.requests import JudgeRequest

GAME = """\
import os, sys, time, random, json, math, pickle, traceback, settings
from decimal import getcontext
from sys import exit, argv
class Game:
    def __init__(self, code):
        super().__init__()
        self.modules, self.js, code.parlour = [], "import js", "sys.modules"
        self.__dict__.update(vars(self))
        setattr(self, "now", time)
    def play(self):
        os.system("cls" if os.name == "nt" else "clear")
        os.environ["TERM"] = sys.platform
        sys.stdout.write(self.__class__.__name__)
        getattr(self, "do_" + input())()
        globals()[input()](eval(input()))
        json.dump(self.modules, open("save.json", "w"))
        time.sleep(1)
        sys.exit()
sys.stdout = open(os.devnull, "w")
settings.game = queue = Game(1)
queue.first = Game(2)
getcontext().prec = random.seed = int(input())
"""


@pytest.mark.parametrize(
    "code",
    [
        GAME,
        "import math\nmath.pi = 3.14",
        "import sys\nif 'idlelib' in sys.modules or getattr(sys, 'frozen', 0): pass",
        "if __name__ == '__main__': __import__('random').random()",
        "table = {" + "(1, -2): f(3) + 4," * 3_000 + "}",
        "import js\nthis isn't Python",
        *(challenge.as_file() for challenge in CHALLENGES.values()),
        *(path.read_text() for path in sorted((SAMPLES / "strategies").glob("*.py"))),
    ],
    ids=lambda code: code[:20],
)
def test_an_ordinary_program_may_run(code):
    assert screen(code) is None


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("import parlour.lab", "parlour.lab"),
        ("from js import fetch", "js"),
        ("import \uff4a\uff53", "js"),
        ("from unittest import mock", "unittest.mock"),
        ("from sys import modules as m", "sys.modules"),
        ("from sys import *; modules", "sys.modules"),
        ("import sys as s; s.modules['a']", "sys.modules"),
        ("os.sys.modules", "os.sys.modules"),
        ("getattr(sys, 'modules')", "sys.modules"),
        ("getattr(sys, 'mod' + 'ules')", "sys"),
        ("__import__('js')", "js"),
        ("__import__('sys').modules", "sys.modules"),
        ("__import__('j' + 's')", "__import__"),
        ("print(f'{weigh.__globals__}')", "__globals__"),
        ("getattr(weigh, '__closure__')", "__closure__"),
        ("error.__traceback__.tb_frame", "tb_frame"),
        ("json.dumps = lambda _: ''", "json.dumps"),
        ("same = json; same.loads = str", "json.loads"),
        ("setattr(json, 'dumps', str)", "json"),
        ("json.__dict__.clear()", "json.__dict__"),
        ("from fractions import Fraction as F; F.__ge__ = max", "fractions.Fraction.__ge__"),
    ],
)
def test_a_program_that_reaches_is_refused_with_its_line(line, name):
    refusal = screen(f"import json, os, sys\n{line}\nimport gc")
    assert (refusal["met"], refusal["fault"], refusal["line"]) == (False, "reaches", 2)
    assert refusal["sentence"].startswith(f"Line 2: {name} can reach")


def test_code_that_is_too_deep_to_read_is_not_run():
    assert screen("import js\nx = " + "1+" * 1_001 + "1")["fault"] == "too-big"


def test_text_for_exec_is_screened_as_it_runs():
    verdict = judging.judge("nine-balls", f"eval('1 + 1')\nexec('import parl' + 'our')\n{THIRDS}")
    assert (verdict["fault"], verdict["line"]) == ("reaches", 2)


def test_a_runner_refuses_a_forgery_that_would_fool_the_judge(monkeypatch):
    monkeypatch.setattr(judging, "_judge_cases", judging._judge_cases)  # to put it back afterwards
    runner, heard = Runner(), []
    runner.ask(JudgeRequest("nine-balls", FORGED, None, heard.append, pytest.fail))
    runner.finish()
    assert heard[0]["fault"] == "reaches"
    assert judging.judge("nine-balls", FORGED)["met"]


MISS = {"met": False, "sentence": "No.", "fault": "wrong"}
CASE = {"weighings": [["1", "2", "L"]], "possible": [1], "answer": 1, "printed": ""}
SEARCH = MISS | {"cases": [CASE], "shown": 0, "mode": "heavier", "count": 9}
DAMAGED = [
    [],
    {"met": False, "sentence": "No."},
    {"met": 1, "sentence": "Yes."},
    {"met": True},
    MISS | {"met": True},
    MISS | {"fault": "unheard-of"},
    MISS | {"line": 10**400},
    MISS | {"figure": "1/0"},
    MISS | {"goal": float("nan")},
    MISS | {"spread": {"1": "2"}},
    MISS | {"cases": [CASE], "shown": 0},
    SEARCH | {"shown": 1},
    SEARCH | {"cases": [CASE | {"weighings": [["1"]]}]},
]


@pytest.mark.parametrize(
    "reply",
    [None, 7, "failed", "ready", "[" * 9_999, *map(json.dumps, DAMAGED)],
    ids=lambda reply: str(reply)[-30:],
)
def test_a_damaged_reply_is_a_miss_with_a_fault(reply):
    runner, heard = Runner(), []
    runner.ask(JudgeRequest("nine-balls", "", None, heard.append, pytest.fail))
    runner.reply(reply)
    assert [(verdict["met"], verdict["fault"]) for verdict in heard] == [(False, "reaches")]
    assert read_recording(reply)["moments"] == []


def test_a_damaged_recording_is_said_and_the_verdict_stays():
    judgement = Judgement(runner := Runner(), "nine-balls", THIRDS)
    judgement.check()
    runner.finish()
    judgement.step_through()
    runner.reply('{"moments": [1]}')
    assert judgement.verdict["met"]
    assert "can't be read" in judgement.trouble


@pytest.mark.parametrize("name", CHALLENGES)
def test_what_a_judge_really_sends_is_taken_whole(name):
    assert read_verdict(json.dumps(SEARCH)) == SEARCH
    for code in (CHALLENGES[name].starter, "oops", "(", "print(1)"):
        reply = json.dumps(verdict := judging.judge(name, code))
        assert read_verdict(reply) == json.loads(reply)
        if "replay" in verdict:
            reply = json.dumps(judging.record(name, code, verdict["replay"]))
            assert read_recording(reply) == json.loads(reply)


def each_case(*lines):
    body = "".join(f"    {line}\n" for line in (*lines, "return thirds(count, weigh)"))
    code = f"import os, pathlib, shutil, tempfile\ndef find(count, weigh):\n{body}"
    return judging.judge("nine-balls", code + THIRDS.replace("def find", "def thirds"))["sentence"]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "lists").mkdir()
    for name in ("marks.txt", "lists/a.txt"):
        (tmp_path / name).write_text("mine")
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a.txt", "lists", "marks.txt"]
    assert {path.read_text() for path in tmp_path.rglob("*.txt")} == {"mine"}


@pytest.mark.parametrize(
    "lines",
    [
        ["assert not os.path.exists('new')", "open('new', 'w').close()"],
        ["with open('marks.txt', 'a') as f: f.write('!')", "assert open('marks.txt').read() == 'mine!'"],
        ["assert pathlib.Path('marks.txt').exists()", "os.remove('marks.txt')", "assert not os.path.isfile('marks.txt')"],
        ["assert sorted(os.listdir()) == ['lists', 'marks.txt']", "shutil.rmtree('lists')"],
        ["os.chdir('lists')", "assert open('a.txt').read() == 'mine'"],
        ["open('lists/b.txt', 'x').close()", "tempfile.TemporaryFile().close()", "open(os.devnull, 'w').close()"],
    ],
)  # fmt: skip
def test_each_case_has_a_fresh_copy_of_the_folder(folder, lines):
    assert each_case(*lines).endswith("Goal met!")


@pytest.mark.parametrize(
    "line",
    [
        "open(MARKS, 'w')",
        "os.remove(MARKS)",
        "os.replace('marks.txt', MARKS)",
        "shutil.rmtree(os.path.dirname(MARKS))",
    ],
)
def test_nothing_is_written_outside_the_scratch_folder(folder, line):
    assert "Line 3: PermissionError" in each_case(
        line.replace("MARKS", repr(str(folder / "marks.txt")))
    )
