"""Judging one program in a process of its own, as the page does in a worker."""

import _thread
import faulthandler
import json
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from parlour.lab import judging, verdict
from parlour.lab.replies import read_verdict
from parlour.lab.screening import screen
from parlour.lab.verdict import Verdict

_MOST_MEMORY = 2**30
_GRACE = 3  # seconds to start Python, and to word a verdict once the time is up
_RINGING = 0.25  # seconds between two interruptions


def judge_apart(name: str, code: str, beside: Path | None = None) -> Verdict:
    """`beside` is the folder whose files the program can read by their names."""
    return screen(code) or _run_process(name, code, beside)


def _run_process(name: str, code: str, beside: Path | None) -> Verdict:
    # The verdict comes back in a file, where nothing that the code prints can get mixed up with it.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Path(folder, "request").write_text(json.dumps({"challenge": name, "code": code}))
        with subprocess.Popen(
            # With -P, a pupil's random.py in this folder is not taken for the library's.
            [sys.executable, "-P", "-m", __name__, folder, str(verdict.TIME_LIMIT)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=beside,
            # With TMPDIR, the scratch folder is deleted even if the process has to be killed.
            env=os.environ
            | {
                "PYTHONPATH": str(Path(__file__).parents[2]),
                "PYTHONHASHSEED": "0",
                "TMPDIR": folder,
            },
        ) as process:
            try:
                process.wait(verdict.TIME_LIMIT + _GRACE)
                return read_verdict(Path(folder, "verdict").read_bytes())
            except subprocess.TimeoutExpired:
                return verdict.out_of_time(verdict.TIME_LIMIT)
            except FileNotFoundError:
                return verdict.cut_short()
            finally:
                process.kill()


def _be_the_process(folder: Path, seconds: float) -> None:
    # Windows has no such limit, and macOS refuses it. The time limit still holds there.
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    threading.Thread(target=_end_with_the_judge).start()
    threading.Thread(target=_keep_time, args=[seconds]).start()
    # A long sum in C lets no thread of Python's run, but this one is not Python's.
    faulthandler.dump_traceback_later(seconds + 2 * _GRACE, exit=True)
    try:
        (folder / "verdict").write_text(judging.answer((folder / "request").read_text()))
    finally:
        os._exit(0)  # without waiting for any thread


def _end_with_the_judge() -> None:
    os.read(0, 1)  # nothing is ever sent, so this returns when the judge has gone
    os._exit(1)


def _keep_time(seconds: float) -> None:
    never = threading.Event()  # time.sleep returns at once while a learner's code runs
    while not never.wait(seconds):
        _thread.interrupt_main()
        seconds = _RINGING


if __name__ == "__main__":
    _be_the_process(Path(sys.argv[1]), float(sys.argv[2]))
