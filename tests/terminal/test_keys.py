"""Each game on a pseudo-terminal, where single keys and Ctrl-C are real."""

import os
import select
import subprocess
import sys

import pytest

termios = pytest.importorskip("termios", reason="Windows has no pseudo-terminals")

# Makes the pseudo-terminal the program's own, so that Ctrl-C there is a signal.
START = """
import fcntl, signal, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
signal.signal(signal.SIGINT, signal.default_int_handler)
from parlour.cli import main
sys.exit(main())
"""
# A signal that lands between the prompt and the read is noticed only when that read returns.
# No player is so quick, but a test can be, so Enter follows.
CTRL_C = "\x03\n"


class Terminal:
    def __init__(self, game, environment):
        self.screen, self.device = os.openpty()
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], self.device)
        command = [sys.executable, "-c", START, game]
        self.program = subprocess.Popen(command, env=environment, start_new_session=True, **streams)

    def answer(self, prompt, keys=""):
        seen = b""
        while prompt.encode() not in seen:
            assert select.select([self.screen], [], [], 60)[0], f"no {prompt!r} in {seen!r}"
            seen += os.read(self.screen, 1)
        assert b"Traceback" not in seen
        os.write(self.screen, keys.encode())

    def leaves_tidily(self):
        self.answer("Goodbye.\r\n")  # on macOS, a program can't end until all its output is read
        echoing = termios.tcgetattr(self.screen)[3] & termios.ECHO
        return self.program.wait(60) == 0 and echoing


@pytest.fixture
def terminal(environment):
    opened = []
    yield lambda game: opened.append(Terminal(game, environment)) or opened[-1]
    for each in opened:
        each.program.kill()
        os.close(each.screen)
        os.close(each.device)


@pytest.mark.parametrize("leave", [CTRL_C, "\x04"], ids=["Ctrl-C", "Ctrl-D"])
def test_replay_and_demonstration_take_one_key(terminal, leave):
    game = terminal("higherlower")
    game.answer("(q)uit? ", "p\n")
    game.answer("Enter for 5): ", "\n")
    game.answer("(s)tick? ", "s\n")
    game.answer("(q)uit? ", "r\n")
    game.answer("next move. ", "\x1b[C")  # an arrow is three bytes, but one key
    game.answer("You stuck, so you win!")
    game.answer("(q)uit? ", "d\n")
    game.answer("next move. ", leave)
    assert game.leaves_tidily()


def test_ctrl_c_leaves_the_eight_ball(terminal):
    game = terminal("eightball")
    game.answer("Your choice: ", "b\n")
    game.answer("to shake: ", "\n")
    game.answer("The ball says: ")
    game.answer("Your choice: ", CTRL_C)
    assert game.leaves_tidily()


def test_ctrl_c_leaves_odd_ball(terminal):
    game = terminal("oddball")
    game.answer("Enter for 12): ", "\n")
    game.answer("Left pan: ", "1\n")
    game.answer("Right pan: ", "2\n")
    game.answer("Your guess: ", CTRL_C)
    assert game.leaves_tidily()
