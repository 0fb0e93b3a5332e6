"""Higher/Lower's kind of record."""

from parlour.codes import Setup
from parlour.higherlower import modes, rules, saves, scores
from parlour.higherlower.scores import Record
from parlour.language import N_, _, ngettext, number
from parlour.storage.games import GameKind


class _CardGameKind(GameKind[Record]):
    game_name, heading, modes = N_("Higher/Lower"), N_("Higher/Lower games"), modes.NAMES
    wrong_code = N_("That code is for Odd Ball.")

    def count(self, n: int) -> str:
        return ngettext("{n} Higher/Lower game", "{n} Higher/Lower games", n)

    def setup_of(self, game: Record) -> Setup:
        return scores.setup_of(game)

    def is_over(self, record: Record) -> bool:
        return scores.is_over(record)

    def count_moves(self, game: Record) -> int:
        return len(game["moves"])

    def with_help(self, game: Record) -> Record:
        return {**game, "helped": True}

    def beat_of(self, game: Record) -> int:
        """A lost game has no score to beat."""
        return scores.score(game) if scores.outcome(game) == rules.WON else 0

    def name_setup(self, setup: Setup) -> str:
        mode = _(modes.NAMES[setup.mode])
        return ngettext("{mode}, {n} card", "{mode}, {n} cards", setup.size, mode=mode)

    def name_result(self, game: Record) -> str:
        score = scores.score(game)
        if game["demo"]:
            return _("The computer scored {score}", score=score)
        if game["mode"] == modes.DECK:
            return ngettext("{n} point", "{n} points", score)
        if scores.outcome(game) == rules.WON:
            return ngettext("Won with {n} point", "Won with {n} points", score)
        return ngettext("Lost with {n} point", "Lost with {n} points", score)

    def name_briefly(self, game: Record) -> str:
        return number(scores.score(game))


HIGHERLOWER = _CardGameKind("higherlower", saves.pack, saves.unpack)
