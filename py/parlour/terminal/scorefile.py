"""The terminal's finished games: a file for each, so that two players at once lose nothing."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from parlour import saved
from parlour.terminal.paths import failure, typed_path, write_whole
from parlour.text import Refusal, printable

_T = TypeVar("_T")

_FAULTS = {saved.DAMAGED: "damaged", saved.NEWER: "from a newer version of Parlour"}


def save_game(game: str, fields: saved.Fields) -> None:
    """Keep one finished game, or raise Refusal with the reason why not."""
    folder = _folder(game)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        name = f"{fields['time']}-{os.urandom(4).hex()}.json"
        write_whole(folder / name, saved.dumps(fields) + "\n")
    except OSError as error:
        raise Refusal(failure("save the score in", folder, error)) from None


def load_games(game: str, unpack: Callable[[saved.Fields], _T]) -> tuple[list[_T], list[str]]:
    """Every game that can be read, and a sentence for each file that can't."""
    games, reports = [], []
    try:
        paths = sorted(path for path in _folder(game).iterdir() if path.suffix == ".json")
    except FileNotFoundError:
        return [], []
    except OSError as error:
        return [], [failure("read", _folder(game), error)]
    for path in paths:
        try:
            games.append(unpack(saved.loads(path.read_text("utf-8-sig"))))
        except OSError as error:
            reports.append(failure("read", path, error))
        except (Refusal, UnicodeDecodeError) as error:
            fault = _FAULTS[saved.why_unreadable(error)]
            reports.append(f"{printable(str(path))} is {fault}, and is left as it is.")
    return games, reports


def _folder(game: str) -> Path:
    return typed_path(os.environ.get("PARLOUR_HOME") or "~/.parlour") / game
