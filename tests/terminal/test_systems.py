"""What differs from one operating system to the next."""

import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from helpers import SAMPLES
from parlour.terminal import keys
from parlour.terminal.paths import typed_path


@pytest.mark.parametrize(
    "key", [b"\xe0M", b"\0;", b"\xe0", b"x"], ids=["arrow", "F1", "letter", "x"]
)
def test_on_windows_one_key_is_one_step(monkeypatch, key):
    """A stand-in for the console, which would block where this raises IndexError."""
    waiting = [bytes([byte]) for byte in key]
    console = SimpleNamespace(getch=lambda: waiting.pop(0), kbhit=lambda: bool(waiting))
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "msvcrt", console)
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True))
        runpy.run_path(keys.__file__)["wait_for_key"]("")
    assert waiting == []


@pytest.mark.parametrize(
    ("platform", "typed", "path"),
    [
        ("darwin", r"/Users/me/my\ list\ \(1\).txt ", "/Users/me/my list (1).txt"),
        ("darwin", "don't ask.txt", "don't ask.txt"),
        ("linux", r"'/home/me/don'\''t ask.txt' ", "/home/me/don't ask.txt"),
        ("win32", r"C:\_lists\(old).txt", r"C:\_lists\(old).txt"),
    ],
)
def test_a_dragged_path(monkeypatch, platform, typed, path):
    monkeypatch.setattr(sys, "platform", platform)
    assert typed_path(typed) == Path(path)


@pytest.mark.skipif(sys.platform == "win32", reason="no name can hold a backslash")
def test_a_name_that_really_holds_a_backslash_is_kept(tmp_path):
    (path := tmp_path / r"my\ list.txt").touch()
    assert typed_path(str(path)) == path


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_a_full_disk_gets_a_sentence(environment):
    command = [
        sys.executable,
        "-m",
        "parlour",
        "eightball",
        "--print",
        SAMPLES / "lists/classic.txt",
    ]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, env=environment, stdout=full, stderr=subprocess.PIPE)
    assert done.stderr == b"Can't write the output: no space left on device.\n"
    assert done.returncode == 1
