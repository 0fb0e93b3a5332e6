import json
import os
import select
import subprocess
import sys

import pytest

from helpers import SAMPLES
from labs import FORGED
from parlour.lab.challenges import CHALLENGES

GOOD = SAMPLES / "strategies" / "thirds.py"


def test_the_challenges_are_listed(parlour):
    lines = parlour("judge").stdout.splitlines()
    goals = dict(line.split(maxsplit=1) for line in lines)
    assert list(goals) == list(CHALLENGES)
    assert goals["nine-balls"] == "Find the heavier ball in 2 weighings."
    listed = json.loads(parlour("judge", "--json").stdout)
    assert {each["challenge"]: each["goal"] for each in listed} == goals
    assert "with your own rights" in " ".join(parlour("judge", "--help").stdout.split())
    refusal = parlour("judge", "ten", status=1).stderr
    assert 'no challenge "ten". Choose from ' in refusal and "nine-balls, " in refusal


def test_a_starter_is_printed_and_then_judged(parlour, tmp_path):
    starter = parlour("judge", "Nine-Balls").stdout
    assert starter.startswith('"""Nine balls. Find the heavier ball in 2 weighings.')
    (tmp_path / "mine.py").write_text(starter)
    assert parlour("judge", "nine-balls", "mine.py", status=1).stdout == (
        "mine.py: not met. Every case is found in at most 4 weighings. The goal is 2.\n"
        "    You can’t reach par if you start with 1 against 2. “Balanced” leaves 7 cases. 1 more weighing can tell only 3 apart.\n"
        "    With 9 balls, after 1 against 2: balanced; 3 against 4: balanced; 5 against 6: left.\n"
        "    4 of 9 balls found within par.\n"
    )
    assert parlour("judge", "nine-balls", GOOD, GOOD).stdout.count(": met. Every case") == 2


def test_json_has_the_figure_and_the_position(parlour, tmp_path):
    (tmp_path / "a.py").write_text("def move(turned, run):\n    return 'higher'")
    assert json.loads(parlour("judge", "five-cards", "--json", "a.py", status=1).stdout) == [
        {
            "file": "a.py",
            "met": False,
            "verdict": "It turns all five cards in 0.42% of deals. The goal is 24.36%.",
            "figure": 88 / 20825,
            "exact": "88/20825",
            "line": None,
            "case": 'move([14], 0) is "higher", but "lower" is better.',
            "advice": None,
            "fault": "call",
            "progress": "It beats 0 of the 2 rival strategies.",
            "note": None,
            "printed": None,
            "answers": None,
        }
    ]


def test_no_file_spoils_the_marking_of_another(parlour, tmp_path):
    noisy = "import os, threading, time\nos.write(1, b'{noise')\nthreading.Thread(target=time.sleep, args=[99]).start()\n"
    files = {
        "exits.py": (b"import os\nos._exit(0)", "made Python stop"),
        "noisy.py": (noisy.encode() + GOOD.read_bytes(), "Goal met!"),
        "old.py": ("# é".encode("cp1252"), "Can't read old.py: it is not UTF-8 text"),
        "huge.py": (b"#" * 500_000, "at most 100,000 characters"),
        "missing.py": (None, "Can't read missing.py: no such file"),
        "fractions.py": (GOOD.read_bytes(), "Goal met!"),
    }
    for name, (content, _) in files.items():
        if content:
            (tmp_path / name).write_bytes(content)
    # As in the installed command, the current folder is not on the path.
    done = parlour("judge", "nine-balls", *files, "--json", status=1, PYTHONSAFEPATH="1")
    for report, (_, words) in zip(json.loads(done.stdout), files.values(), strict=True):
        assert words in report["verdict"]
    assert done.stderr == ""


def test_a_file_that_patches_the_judge_gets_no_tick(parlour, tmp_path):
    (tmp_path / "forged.py").write_text(FORGED)
    done = parlour("judge", "nine-balls", "forged.py", status=1)
    assert done.stdout.startswith("forged.py: not met. Line 1: parlour.lab.judging can reach")


def test_a_file_cannot_write_its_own_verdict(parlour, tmp_path):
    tick = json.dumps({"met": True, "sentence": "Goal met!"})
    code = f"import os, sys\nprint({tick!r}, file=open(sys.argv[1] + '/verdict', 'w'), flush=True)\nos._exit(0)"
    (tmp_path / "forged.py").write_text(code)
    done = parlour("judge", "nine-balls", "forged.py", status=1)
    assert "Line 2: PermissionError" in done.stdout


def test_a_reply_that_is_no_verdict_is_a_miss(parlour, tmp_path):
    (tmp_path / "odd.py").write_text("import json\n[json][0].JSONEncoder.encode = lambda *_: '[]'")
    done = parlour("judge", "nine-balls", "odd.py", GOOD, "--json", status=1)
    assert [report["fault"] for report in json.loads(done.stdout)] == ["reaches", None]


def test_a_file_reads_what_is_beside_it_and_changes_nothing_there(parlour, tmp_path):
    (folder := tmp_path / "class").mkdir()
    (folder / "marks.txt").write_text("Ana 9")
    code = "assert open('marks.txt').read() == 'Ana 9'\nopen('marks.txt', 'w')\nopen('new', 'w')\n"
    (folder / "ana.py").write_text(code + GOOD.read_text())
    assert ": met." in parlour("judge", "nine-balls", "class").stdout
    assert (folder / "marks.txt").read_text() == "Ana 9"
    assert not list(tmp_path.rglob("new"))


def test_a_file_that_hangs_is_stopped(parlour, tmp_path):
    (tmp_path / "hangs.py").write_text("while True: print('again')")
    hurry = "from parlour.lab import verdict\nverdict.TIME_LIMIT = 0.5"
    done = parlour("judge", "nine-balls", "hangs.py", "hangs.py", before=hurry, status=1)
    assert done.stdout.count("hangs.py: not met. Your code took too long") == 2


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_a_file_cannot_take_all_the_memory(parlour, tmp_path):
    (tmp_path / "greedy.py").write_text("heap = []\nwhile True: heap.append(bytes(10**8))")
    done = parlour("judge", "nine-balls", "greedy.py", status=1)
    assert "Line 2: Your code ran out of memory." in done.stdout


def test_a_folder_and_a_pattern_stand_for_their_files(parlour, tmp_path):
    (tmp_path / "set [1]").mkdir()
    for name in ("set [1]/ana.py", "set [1]/ben.PY", "set [1]/notes.txt", "cy.py"):
        (tmp_path / name).write_bytes(GOOD.read_bytes())
    reports = json.loads(parlour("judge", "nine-balls", "set [1]", "c*.py", "--json").stdout)
    assert [report["file"][-6:] for report in reports] == ["ana.py", "ben.PY", "cy.py"]


def test_a_script_is_judged_with_the_failing_cases_prints(parlour, tmp_path):
    (tmp_path / "three.py").write_text('print("I think")\nprint(1)')
    assert (
        "It printed:\n        I think"
        in parlour("judge", "three-balls", "three.py", status=1).stdout
    )


@pytest.mark.skipif(sys.platform == "win32", reason="it watches through a named pipe")
def test_a_files_process_ends_when_the_judge_is_killed(environment, tmp_path):
    os.mkfifo(tmp_path / "alive")
    (tmp_path / "spins.py").write_text(
        f"pipe = open({str(tmp_path / 'alive')!r})\nwhile True: pass"
    )
    patient = "from parlour.lab import verdict; verdict.TIME_LIMIT = 9999; import runpy; runpy.run_module('parlour', run_name='__main__')"
    command = [sys.executable, "-c", patient, "judge", "nine-balls", "spins.py"]
    with (
        subprocess.Popen(command, env=environment, cwd=tmp_path) as judge,
        (tmp_path / "alive").open("w") as pipe,
    ):
        judge.kill()
        assert select.select([pipe], [], [], 60)[0] == [pipe]  # a pipe ends with its last reader


def test_a_game_that_went_wrong_is_printed_with_its_level(parlour, tmp_path):
    starter = parlour("judge", "make-higherlower").stdout
    assert "Level 1: Deal a card. Show" in starter and "Level 6: " in starter
    (tmp_path / "a.py").write_text("print(cards)\ninput('Call: ')")
    assert parlour("judge", "make-higherlower", "a.py", status=1).stdout.splitlines()[1:] == [
        "    The cards are 2 and 2.",
        "    0 of 6 levels passed.",
        "    It printed:",
        "        [2, 2]",
        "        Call:",
        "        ",
        "        The cards are 2 and 3.",
        "        [2, 3]",
        "        Call:",
    ]
    files = [SAMPLES / "games" / "cards_showy.py", "a.py", "missing.py"]
    reports = json.loads(parlour("judge", "make-higherlower", "--json", *files, status=1).stdout)
    assert [report["figure"] for report in reports] == [6, 0, 0]
