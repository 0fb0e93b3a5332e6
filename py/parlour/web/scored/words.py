"""Words that both scored games use. Like their states, this needs no browser."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from parlour import daily
from parlour.codes import Setup, write_code
from parlour.language import N_, _, ngettext, write_day
from parlour.storage.games import EARLY, LATE, GameKind
from parlour.web.common.links import write_link
from parlour.web.scored.draft import ScoredDraft
from parlour.web.scored.invitations import Invitation
from parlour.web.scored.state import Scored

_G = TypeVar("_G")
_NO_STREAK = {
    EARLY: N_("Played early, so it doesn’t count for a streak"),
    LATE: N_("Played late, so it doesn’t count for a streak"),
}


class Ending(NamedTuple):
    """What the result panel says: a headline, one sentence, and some small print."""

    verdict: str
    measure: str  # the one sentence
    record: str  # against the player's best
    flourish: bool
    rival: str  # against the sender of the link


def name_deal(game: str, setup: Setup) -> str:
    """Its date, or else its code."""
    day = daily.day_of(game, setup)
    return write_day(day) if day else write_code(setup)


def badge(
    state: Scored[_G, ScoredDraft], game: _G, mode: str, write_score: Callable[[int], str]
) -> str:
    """The label over the game on show, which says for example that it is practice."""
    fields = state.kind.pack(game)
    beat = state.beat if state.playing else None
    labels = [
        write_day(state.day) if state.day else "",
        mode,
        _("Practice") if fields["practice"] else "",
        "" if beat is None else _("Score to beat: {score}", score=write_score(beat)),
        _("with help") if fields["helped"] else "",
    ]
    return " · ".join(filter(None, labels))


def outcome(kind: GameKind[_G], game: _G) -> str:
    """A game's result or progress, and whether it was practice or had help."""
    fields, moves = kind.pack(game), kind.count_moves(game)
    unfinished = ngettext("Unfinished, {n} move", "Unfinished, {n} moves", moves)
    result = kind.name_result(game) if kind.is_over(game) else unfinished
    # Translators: {result} is how a game ended, such as "61 points" or "Proved in 3 weighings".
    result = _("{result}, as practice", result=result) if fields["practice"] else result
    return _("{result}, with help", result=result) if fields["helped"] else result


def share_text(state: Scored[_G, ScoredDraft], game: _G, picture: list[str]) -> str:
    """A text to share: the deal, the result, some lines of symbols and a link."""
    kind, setup = state.kind, state.kind.setup_of(game)
    heading = _("Parlour {game}, {deal}", game=_(kind.game_name), deal=name_deal(kind.name, setup))
    link = write_address(state, Invitation(setup, kind.beat_of(game)))
    return "\n".join([heading, kind.name_setup(setup), outcome(kind, game), *picture, link])


def write_address(state: Scored[_G, ScoredDraft], invitation: Invitation) -> str:
    return state.visit.link(state.PAGE, write_link(invitation.link()))


def head_working(kind: GameKind[_G], game: _G) -> str:
    setup = kind.setup_of(game)
    places = {"game": _(kind.game_name), "setup": kind.name_setup(setup)}
    return _("{game}, code {code} ({setup})", code=write_code(setup), **places)


def name_streak(days: int) -> str:
    return ngettext("{n}-day streak", "{n}-day streak", days) if days else ""


def tell_streaks(state: Scored[_G, ScoredDraft]) -> tuple[str, str]:
    """The streak and the best streak, after a daily game."""
    if not (state.day and state.loaded) or state.playing:
        return "", ""
    clock = state.visit.clock
    streak, best = state.games.streaks(clock.day, state.visit.today())
    played = state.games.days(clock.day).get(state.day)
    no_streak = _(_NO_STREAK[played.timing]) if played and played.timing else ""
    return no_streak or name_streak(streak), _("Best streak: {n}", n=best) if best else ""


def who_won(margin: int, theirs: str) -> str:
    """A margin above 0 is a win. A tie names no friend, as the link may be the player's own."""
    if margin == 0:
        # Translators: {result} is a score, such as "61" or "3 weighings".
        return _("A tie! The score to beat was also {result}.", result=theirs)
    if margin > 0:
        return _("You beat your friend’s {result}.", result=theirs)
    return _("Your friend wins, with {result}.", result=theirs)
