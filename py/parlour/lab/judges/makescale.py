"""The judge of an Odd Ball that a learner wrote. It tries each ball as the odd one."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import reduce
from operator import and_

from parlour.lab.judges.making.levels import describe, judge_levels, make_again
from parlour.lab.judges.making.player import Player
from parlour.lab.judges.making.reports import check_reports
from parlour.lab.judges.making.table import GameTable, Given, Miss, Played, Typed, miss, write_typed
from parlour.lab.judges.samples import BALL_COUNT, Sample
from parlour.lab.kinds import ChallengeKind
from parlour.lab.verdict import SIDES, PlayedGame, Recording, Verdict
from parlour.language import N_, _, listed
from parlour.oddball.logic import BALANCED, LEFT, RIGHT
from parlour.oddball.oddball import write_pan

__all__ = ["describe", "judge", "record"]

_BALLS = range(1, BALL_COUNT + 1)
_WORD = re.compile("(?<![a-z])(?:left|right|balanced)(?![a-z])")
_WEIGHINGS = N_("Your game should print {n} as the number of weighings.")
_SEVERAL: tuple[Typed, ...] = (
    ("1 2", "3 4"),
    ("10 11", "3 4"),
    ("5 6", "12 10"),
    ("12", "1"),
    ("2", "11"),
    ("9 3 11", "2 7 5"),
    ("1 3 5 7 9", "12 10 8 6 4"),
    ("7 8 9 10 11 12", "1 2 3 4 5 6"),
)
# The pans to refuse, by why. None holds ball 5 or 6, which are weighed next.
_REFUSED = {
    N_("A pan was empty, so your game should ask for both pans again, and weigh nothing."): (
        ("", ""), ("", "1"), ("1", ""),
    ),
    N_("One pan had more balls, so your game should ask for both pans again, and weigh nothing."): (
        ("1 2", "3"), ("1", "2 3"), ("1 2", "10"),
    ),
    N_("A ball was typed twice, so your game should ask for both pans again, and weigh nothing."): (
        ("1", "1"), ("1 2", "3 2"), ("1 1", "2 3"), ("1 2", "3 3"), ("1 1", "2 2"),
    ),
    N_("There is no such ball, so your game should ask for both pans again, and weigh nothing."): (
        ("13", "1"), ("1", "13"), ("0", "1"), ("1", "0"), ("-1", "2"), ("1 2", "3 99"),
    ),
    N_(
        "Something typed was not a number, so your game should ask for both pans again, "
        "and weigh nothing."
    ): (
        ("z", "1"), ("1", "z"), ("1 z", "2 3"), ("1 z", "2 z"), ("1.5", "2"),
    ),
}  # fmt: skip
_BAD_PANS = {pans: sentence for sentence, refused in _REFUSED.items() for pans in refused}


class _Scale(GameTable):
    given_names = ("count", "odd")
    good_game = (7,), ("1 2 3 4", "5 6 7 8", "5", "7", "8", "7")

    def sample(self, given: Given) -> Sample:
        return Sample(names={"count": BALL_COUNT, "odd": given[0]})

    def title(self, given: Given) -> str:
        return _("Ball {ball} is the heavier one.", ball=given[0])

    def recount(self, played: Played) -> str:
        places = {"ball": played.given[0], "typed": write_typed(played.typed)}
        if played.typed:
            return _("Ball {ball} was the heavier one, and you typed {typed}.", **places)
        return _("Ball {ball} was the heavier one.", **places)

    def as_game(self, played: Played) -> PlayedGame:
        game = super().as_game(played)
        for pans in _weighings(played.typed)[-1:]:
            left, right = (write_pan(set(map(int, pan.split()))) for pan in pans)
            game["weighing"] = left, right, _result(pans, played.given[0])
        return game


def judge(program: Player, _kind: ChallengeKind) -> Verdict:
    return judge_levels(_Scale(program), (_weigh, _pans, _guess, _count, _refuse))


def record(program: Player, _kind: ChallengeKind, replay: list[int], _made: Recording) -> None:
    make_again(_Scale(program), replay)


def _weigh(table: _Scale) -> None:
    for pans in (("1", "2"), ("7", "3"), ("4", "9"), ("8", "5"), ("2", "6")):
        _check_scale(table, pans, _BALLS)


def _pans(table: _Scale) -> None:
    for pans in _SEVERAL:
        _check_scale(table, pans, _BALLS)


def _guess(table: _Scale) -> None:
    for odd in _BALLS:
        if not (played := table.play((odd,), ("1", "2"))).asks:
            raise miss("ends-early", _("Your game should ask for a guess, but it ended."), played)
    for typed in ((), ("1",), ("1", "2"), *_SEVERAL):
        _check_secret(table, typed, _BALLS)
    for odd in _BALLS:
        _check_won(table, odd, ("1", "2", str(odd)))
    for guess in _BALLS:
        _check_wrong_guess(table, ("1", "2", str(guess)))
    second = ("1", "2", "3", "4", "5")
    _check_scale(table, second, _BALLS[3:])
    _check_secret(table, second, _BALLS[3:])
    _check_scale(table, (*second, "6", "7 10", "8 12"), _BALLS[6:])
    for odd, typed in _won_games():
        _check_won(table, odd, typed)


def _count(table: _Scale) -> None:
    for odd, typed in _won_games():
        check_reports(table.play((odd,), typed), len(typed) // 3, _WEIGHINGS)


def _refuse(table: _Scale) -> None:
    for pans, sentence in _BAD_PANS.items():
        _check_refused(table, pans, sentence)
    for before in (("1", "1"), ("3", "4", "3"), ("", "", "3", "4", "3", "z", "1")):
        _check_refused(table, (*before, "13", "1"), _BAD_PANS["13", "1"])


def _check_scale(table: _Scale, typed: Typed, odds: Iterable[int]) -> None:
    """The last two lines are pans. Until then, these odd balls have all made the same game."""
    games = [table.play((odd,), typed) for odd in odds]
    for played in games:
        if played.typed != typed:
            sentence = _("A turn should ask for the left pan and then the right, but it ended.")
            raise miss("ends-early", sentence, played)
    lines = [Counter(played.said().lower().split("\n")) for played in games]
    unchanging = reduce(and_, lines)
    for played, own in zip(games, lines, strict=True):
        words = sorted(set(_WORD.findall("\n".join(own - unchanging))))
        if words != [word := SIDES[_result(typed[-2:], played.given[0])]]:
            raise _wrong_word(word, words, played, games)


def _wrong_word(word: str, words: list[str], played: Played, games: list[Played]) -> Miss:
    if words:
        sentence = N_("The scale should say “{word}”, but it said {words}.")
        advice = _("A line that gives the result may hold only one of left, right and balanced.")
        said = _(sentence, word=word, words=listed([f"“{each}”" for each in words]))
        return miss("scale", said, played, advice=advice if word in words else "")
    pans = played.typed[-2:]
    twin = next(game for game in games if SIDES[_result(pans, game.given[0])] != word)
    if twin.said() == played.said():
        sentence = N_(
            "The scale should say “{word}”, but your game prints the same when ball {ball} is the "
            "heavier one."
        )
        return miss("scale", _(sentence, word=word, ball=twin.given[0]), played, twin)
    sentence = N_("The scale should say “{word}”, but no line that gives the result has that word.")
    return miss("scale", _(sentence, word=word), played)


def _check_secret(table: _Scale, typed: Typed, odds: Iterable[int]) -> None:
    """Odd balls that give the same results must print the same."""
    seen: dict[Typed, Played] = {}
    for odd in odds:
        played = table.play((odd,), typed)
        twin = seen.setdefault(tuple(_result(pans, odd) for pans in _weighings(typed)), played)
        if twin.said() != played.said():
            sentence = N_(
                "The odd ball should still be secret, but your game gives it away: it prints "
                "something else if the odd one is ball {ball}."
            )
            raise miss("secret", _(sentence, ball=odd), twin, played)


def _check_wrong_guess(table: _Scale, typed: Typed) -> None:
    odds = [odd for odd in _BALLS if str(odd) != typed[-1]]
    for odd in odds:
        if not (played := table.play((odd,), typed)).asks:
            sentence = _("A wrong guess should start a new turn, but the game ended.")
            raise miss("ends-early", sentence, played)
    _check_secret(table, typed, odds)


def _check_won(table: _Scale, odd: int, typed: Typed) -> None:
    played = table.play((odd,), typed)
    if played.typed != typed:
        sentence = _("A wrong guess should start a new turn, but the game ended.")
        raise miss("ends-early", sentence, played)
    if played.asks:
        raise miss("goes-on", _("A right guess should end the game, but it asked again."), played)


def _check_refused(table: _Scale, typed: Typed, sentence: str) -> None:
    """The last two lines are bad pans. Good ones and a right guess must then finish the game."""
    odds, retyped = (1, 2, 5, 6), (*typed, "5", "6")
    first, *others = (table.play((odd,), typed) for odd in odds)
    for other in others:
        if other.said() != first.said() or not other.asks:
            raise miss("refusal", _(sentence), first)
    for odd in odds:
        whole = (*retyped, str(odd))
        if not (played := table.play((odd,), whole)).ended_after(whole):
            advice = _("Check the pans once both are typed, and then start the turn again.")
            raise miss("refusal", _(sentence), played, advice=advice)
        check_reports(played, len(_weighings(whole)), _WEIGHINGS)
    _check_scale(table, retyped, odds)


def _won_games() -> Iterable[tuple[int, Typed]]:
    for turns, odds in ((1, _BALLS), (2, _BALLS), (3, _BALLS), (5, (2, 9)), (13, (4,))):
        for odd in odds:
            lost = ("1", "2", str(odd % BALL_COUNT + 1)) * (turns - 1)
            yield odd, (*lost, "1", "2", str(odd))


def _weighings(typed: Typed) -> list[Typed]:
    """The pans that should have been weighed. A guess follows each pair that is not refused."""
    if len(typed) < 2:
        return []
    return _weighings(typed[2:]) if typed[:2] in _BAD_PANS else [typed[:2], *_weighings(typed[3:])]


def _result(pans: Typed, odd: int) -> str:
    left, right = (str(odd) in pan.split() for pan in pans)
    return LEFT if left else RIGHT if right else BALANCED
