"""Waiting for a single key press."""

import os
import sys


def wait_for_key(prompt: str) -> None:
    """Return after one key on a terminal, or after one line when input is piped."""
    if not sys.stdin.isatty():
        input(prompt)
        print()
        return
    key = _read_key(prompt)
    print()
    if key == "\x03":
        raise KeyboardInterrupt
    if key in ("", "\x04", "\x1a"):  # a closed terminal, Ctrl-D, or Ctrl-Z on Windows
        raise EOFError


if sys.platform == "win32":
    import msvcrt

    def _read_key(prompt: str) -> str:
        print(prompt, end="", flush=True)
        key = msvcrt.getch()
        # An arrow comes in two parts. kbhit() sees the second after getch(), but not getwch().
        while msvcrt.kbhit():
            msvcrt.getch()
        return key.decode("latin-1")

else:
    import termios
    import tty

    def _read_key(prompt: str) -> str:
        terminal = sys.stdin.fileno()
        settings = termios.tcgetattr(terminal)
        try:
            tty.setcbreak(terminal)
            print(prompt, end="", flush=True)
            return os.read(terminal, 1).decode("latin-1")
        finally:
            # Flushing drops the rest of a key that sends several bytes, such as an arrow.
            termios.tcsetattr(terminal, termios.TCSAFLUSH, settings)
