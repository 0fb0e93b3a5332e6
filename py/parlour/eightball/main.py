"""The Magic Eight Ball in the terminal."""

from pathlib import Path

from parlour.eightball.game import GameLoop

_INTRODUCTION = """MAGIC EIGHT BALL
Ask a yes-or-no question, shake the ball, and it answers from a list of responses.
You can add your own, read a list from a file, and write yours to one."""


def main(filename: str | Path | None = None) -> None:
    """Introduce the game and play it."""
    print(_INTRODUCTION)
    try:
        GameLoop(filename).run()
    except (EOFError, KeyboardInterrupt):
        print()
    print("Goodbye.")


if __name__ == "__main__":
    main()
