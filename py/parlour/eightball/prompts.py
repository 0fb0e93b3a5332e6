"""The two kinds of question that the terminal game asks more than once."""

from pathlib import Path

from parlour.terminal.paths import typed_path


def confirm(question: str) -> bool:
    """Ask until the answer is yes or no."""
    while True:
        answer = input(f"{question} (y/n) ").strip().lower()
        if answer in ("y", "yes", "n", "no"):
            return answer.startswith("y")
        print("Type y or n.")


def ask_path(question: str) -> Path | None:
    """Ask for a file's name. None means that the player changed their mind."""
    answer = input(f"{question} (Enter to go back): ")
    return typed_path(answer) if answer.strip() else None
