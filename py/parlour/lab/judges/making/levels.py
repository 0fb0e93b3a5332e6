"""From a game's levels to a verdict. A level is a function that raises a Miss, or passes."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from parlour.lab.judges.making.causes import find_cause
from parlour.lab.judges.making.table import GameTable, Miss
from parlour.lab.judges.mistakes import Mistake
from parlour.lab.judges.patterns import with_cause
from parlour.lab.verdict import Verdict, with_levels
from parlour.language import _, sentences

_Table = TypeVar("_Table", bound=GameTable)
_MOST_SHOWN = 4_000  # characters between two typed lines. An endless loop prints far more.


def judge_levels(table: _Table, levels: Sequence[Callable[[_Table], None]]) -> Verdict:
    passed = 0
    try:
        for level in levels:
            level(table)
            passed += 1
        verdict = _met(table)
    except Miss as miss:
        verdict = _missed(table, miss)
    except Mistake as mistake:  # time ran out between two games
        verdict = mistake.verdict()
    if table.note:
        verdict["note"] = table.note
    return with_levels(verdict, min(passed, len(levels) - (not verdict["met"])), len(levels))


def make_again(table: GameTable, replay: list[int]) -> None:
    try:
        table.play_again(replay)
    except Miss as miss:
        raise miss.mistake from None


def describe(verdict: Verdict) -> str:
    return verdict["games"][verdict["shown"]]["title"]


def _met(table: GameTable) -> Verdict:
    sentence = sentences(_("Your game passes every level."), _("Goal met!"))
    game = table.as_game(table.play(*table.good_game))
    return {"met": True, "sentence": sentence, "games": [game], "shown": 0}


def _missed(table: GameTable, miss: Miss) -> Verdict:
    verdict = miss.mistake.verdict()
    verdict["sentence"] = sentences(table.recount(miss.games[0]), verdict["sentence"])
    verdict["games"], verdict["shown"] = [table.as_game(game) for game in miss.games], 0
    for game in verdict["games"]:
        game["printed"] = list(map(_cut_short, game["printed"]))
    cause = None if miss.mistake.fatal else find_cause(table, miss, verdict)
    return with_cause(verdict, cause) if cause else verdict


def _cut_short(printed: str) -> str:
    if len(printed) <= _MOST_SHOWN:
        return printed
    return "\n".join([printed[:_MOST_SHOWN], _("... and more, which is not shown."), ""])
