"""Odd Ball's kind of record."""

from dataclasses import replace

from parlour.codes import Setup
from parlour.language import N_, ngettext, number
from parlour.oddball import modes, saves
from parlour.oddball.modes import Puzzle, read_pencil, with_pencil
from parlour.saved import Fields
from parlour.storage.games import GameKind


class _PuzzleKind(GameKind[Puzzle]):
    game_name, heading, modes = N_("Odd Ball"), N_("Odd Ball games"), modes.NAMES
    wrong_code = N_("That code is for Higher/Lower.")

    def count(self, n: int) -> str:
        return ngettext("{n} Odd Ball game", "{n} Odd Ball games", n)

    def setup_of(self, game: Puzzle) -> Setup:
        return game.setup

    def is_over(self, record: Puzzle) -> bool:
        return record.over

    def count_moves(self, game: Puzzle) -> int:
        return len(game.moves)

    def with_help(self, game: Puzzle) -> Puzzle:
        return replace(game, helped=True)

    def beat_of(self, game: Puzzle) -> int | None:
        return game.weighings if game.won else None

    def name_setup(self, setup: Setup) -> str:
        return modes.name_setup(setup.mode, setup.size)

    def name_result(self, game: Puzzle) -> str:
        n = game.weighings
        if game.proved:
            return ngettext("Proved in {n} weighing", "Proved in {n} weighings", n)
        if game.won:
            return ngettext(
                "A lucky guess after {n} weighing", "A lucky guess after {n} weighings", n
            )
        return ngettext("Not proved after {n} weighing", "Not proved after {n} weighings", n)

    def name_briefly(self, game: Puzzle) -> str:
        return number(game.weighings) if game.proved else "×"

    def join(self, ours: Fields, theirs: Fields) -> Fields | None:
        """Pencil marks from both are kept. Where they differ, the later game's marks win."""
        joined = super().join(ours, theirs)
        if joined and ours.get("pencil") and theirs.get("pencil"):
            first, second, game = map(self.unpack, (ours, theirs, joined))
            marks = read_pencil(first) | read_pencil(second) | read_pencil(game)
            joined["pencil"] = self.pack(with_pencil(game, marks))["pencil"]
        return joined


ODDBALL = _PuzzleKind("oddball", saves.pack, saves.unpack)
