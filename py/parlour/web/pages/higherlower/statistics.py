"""The statistics, in words. They lead with the mode that the player has played most."""

from typing import NamedTuple

from parlour.higherlower import modes, scores
from parlour.higherlower.scores import Record
from parlour.language import _, ngettext, number
from parlour.text import percent
from parlour.web.widgets.figures import MOST_COLUMNS, Column


class Statistics(NamedTuple):
    mode: str
    games: str
    middle_label: str
    middle: str
    best_calls: str
    other_mode: str
    columns: list[Column]


def sum_up(counted: list[Record]) -> Statistics:
    played = {mode: [game for game in counted if game["mode"] == mode] for mode in modes.NAMES}
    mode, other = sorted(played, key=lambda mode: -len(played[mode]))
    games, totals = played[mode], scores.statistics(played[mode])
    wins, average = (_("Wins"), number(totals["wins"])), (_("Average"), _average(games))
    best_calls = percent(totals["best calls"], totals["calls"] or 1)
    latest = sorted(games, key=lambda game: game["time"])[-MOST_COLUMNS:]
    return Statistics(
        _(modes.NAMES[mode]),
        number(len(games)),
        *(average if mode == modes.DECK else wins),
        _("{percent}%", percent=best_calls) if totals["calls"] else "–",
        _tell_other(other, played[other]),
        list(map(_column, latest)),
    )


def _average(games: list[Record]) -> str:
    if not games:
        return "–"
    return number(sum(map(scores.score, games)) / len(games), 1 if len(games) > 1 else 0)


def _tell_other(mode: str, games: list[Record]) -> str:
    said = ngettext(
        "{mode}: {n} game, with a score of {average}.",
        "{mode}: {n} games, with an average score of {average}.",
        len(games),
        mode=_(modes.NAMES[mode]),
        average=_average(games),
    )
    return said if games else ""


def _column(game: Record) -> Column:
    score, target = scores.score(game), scores.computer_score(game)
    return Column(
        score, target, _("You: {score}. The computer: {target}.", score=score, target=target)
    )
