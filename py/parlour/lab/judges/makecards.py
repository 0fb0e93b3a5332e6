"""The judge of a Higher/Lower that a learner wrote. Each level plays its shortest games first."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise, product

from parlour.higherlower.cards import RANKS
from parlour.lab.judges.making.levels import describe, judge_levels, make_again
from parlour.lab.judges.making.player import Player
from parlour.lab.judges.making.reports import check_reports
from parlour.lab.judges.making.table import GameTable, Given, Miss, Played, Typed, miss, write_typed
from parlour.lab.judges.samples import Sample
from parlour.lab.kinds import ChallengeKind
from parlour.lab.verdict import PlayedGame, Recording, Verdict
from parlour.language import N_, _, listed

__all__ = ["describe", "judge", "record"]

_FIVE: Given = (8, 11, 4, 13, 6)
_OTHER_DEALS: tuple[Given, ...] = ((5, 10, 7), (12, 3, 9, 14), _FIVE, (2, 14, 9, 10, 3, 7))
_STEPS = (3, 1, 1, 1)  # from an 8. The second is smaller, so the first card is no guide to it.
_SLIPS = ("z", "", "7", "hl")
_SHOULD_END = {
    "tie": N_("A tie should end the game, but it asked again."),
    "wrong": N_("A wrong call should end the game, but it asked again."),
    "last": N_("The last card should end the game, but it asked again."),
    "stick": N_("Sticking should end the game, but it asked again."),
}
_SCORE = N_("Your game should print a score of {n}.")


class _Cards(GameTable):
    given_names = ("cards",)
    good_game = _FIVE, ("h", "l", "h", "l")

    def sample(self, given: Given) -> Sample:
        return Sample(names={"cards": list(given)})

    def title(self, given: Given) -> str:
        return _("The cards are {cards}.", cards=_write_cards(given))

    def recount(self, played: Played) -> str:
        places = {"cards": _write_cards(played.given), "typed": write_typed(played.typed)}
        if played.typed:
            return _("The cards were {cards}, and you typed {typed}.", **places)
        return _("The cards were {cards}.", **places)

    def as_game(self, played: Played) -> PlayedGame:
        score, ending = _follow(played.given, played.typed)
        turned = 1 + score + (ending in ("tie", "wrong"))
        return super().as_game(played) | {"cards": list(played.given), "turned": turned}


def judge(program: Player, _kind: ChallengeKind) -> Verdict:
    return judge_levels(_Cards(program), (_deal, _turn, _play, _score, _stick, _slips))


def record(program: Player, _kind: ChallengeKind, replay: list[int], _made: Recording) -> None:
    make_again(_Cards(program), replay)


def _deal(table: _Cards) -> None:
    for cards in ((2, 9), *_OTHER_DEALS):
        _check_shows(table, cards, ())
    for first in RANKS:
        _check_secret([table.play((first, second), ()) for second in RANKS])
    for cards in _OTHER_DEALS:
        _check_rest_secret(table, cards, (), 1)
    for cards in (*product(RANKS, RANKS), *_OTHER_DEALS):
        if not (played := table.play(cards, ())).asks:
            raise miss(
                "ends-early", _("Your game should ask for higher or lower, but it ended."), played
            )


def _turn(table: _Cards) -> None:
    for first, call in product(RANKS, "hl"):
        _check_shows(table, (first, 2), (call,))
    for call in "hl":
        _check_shows(table, _FIVE, (call,))


def _play(table: _Cards) -> None:
    for cards, typed in _whole_games():
        _check_length(table, cards, typed)
    for cards in _OTHER_DEALS:
        calls = _right_calls(cards)
        for made in range(1, len(calls)):
            _check_rest_secret(table, cards, calls[:made], made + 1)
            _check_shows(table, cards, calls[: made + 1])


def _score(table: _Cards) -> None:
    for cards, typed in _whole_games():
        check_reports(table.play(cards, typed), _follow(cards, typed)[0], _SCORE)


def _stick(table: _Cards) -> None:
    deals = ((9, 9), (9, 5), (5, 9), *_OTHER_DEALS, (3, 5, 7, 9, 11), (13, 11, 9, 7, 5))
    for score, cards in product(range(5), deals):
        if score < len(cards) - 1:
            played = _check_length(table, cards, (*_right_calls(cards)[:score], "s"))
            check_reports(played, score, _SCORE)
    # A game that knows nothing of sticking may still end on s, as on any call that isn't right.
    stuck, lost = (table.play(_FIVE, (call,)) for call in "sl")
    if stuck.said() == lost.said() == table.play(_FIVE, ("z",)).said():
        raise miss(
            "sticking",
            _("Typing s should stick, but your game treated it as a wrong call."),
            stuck,
            lost,
        )


def _slips(table: _Cards) -> None:
    for pair, call in product(((5, 9), (9, 5)), "hls"):
        for line in (call.upper(), f" {call}", f"{call} ", f"  {call.upper()}  "):
            _check_taken(table, pair, (line,))
    _check_taken(table, _FIVE, ("H", " l", "h ", " S "))
    for made, slip in product(range(3), _SLIPS):
        cards = _FIVE[: made + 2]
        calls = _right_calls(cards)
        _check_refused(table, cards, (*calls[:made], slip), calls[made:])
    _check_refused(table, _FIVE, _SLIPS, ("h", "s"))
    _check_refused(table, _FIVE, ("h", "z", "l", "z"), ("l",))


def _check_shows(table: _Cards, cards: Given, typed: Typed) -> None:
    """Each rank that the card now turned could have must print something different."""
    place, seen = len(typed), dict[str, Played]()
    for rank in RANKS:
        played = table.play(_with_card(cards, place, rank), typed)
        if played.typed != typed:
            raise miss(
                "ends-early", _("Your game should ask for higher or lower, but it ended."), played
            )
        if (twin := seen.setdefault(played.said(), played)) is not played:
            first = N_(
                "Your game should show the first card, but it prints the same when that card is "
                "changed to {rank}."
            )
            later = N_(
                "Your game should show the next card, but it prints the same when that card is "
                "changed to {rank}."
            )
            raise miss("not-shown", _(later if typed else first, rank=rank), twin, played)


def _check_rest_secret(table: _Cards, cards: Given, typed: Typed, turned: int) -> None:
    for place in range(turned, len(cards)):
        deals = [cards, *(_with_card(cards, place, rank) for rank in (2, cards[place - 1], 14))]
        _check_secret([table.play(deal, typed) for deal in deals])


def _check_secret(games: list[Played]) -> None:
    """These games differ only in cards that are still face down."""
    first, *others = games
    for other in others:
        if (other.said(), other.asks) != (first.said(), first.asks):
            sentence = N_(
                "A card that is face down should be secret, but your game gives it away: it "
                "prints something else if the cards are {cards}."
            )
            raise miss("secret", _(sentence, cards=_write_cards(other.given)), first, other)


def _check_length(table: _Cards, cards: Given, typed: Typed) -> Played:
    """The last of these lines ends the game."""
    played = table.play(cards, typed)
    if played.typed != typed:
        raise miss(
            "ends-early", _("After a right call, your game should ask again, but it ended."), played
        )
    if played.asks:
        raise miss("goes-on", _(_SHOULD_END[_follow(cards, typed)[1]]), played)
    return played


def _check_taken(table: _Cards, cards: Given, typed: Typed) -> None:
    played = table.play(cards, typed)
    plain = table.play(cards, tuple(line.strip().lower() for line in typed))
    sentence = _("Capitals and spaces should make no difference, but the game went another way.")
    advice = _("Tidy the line before you test it: input().strip().lower().")
    if not played.ended_after(typed):
        raise miss("slip", sentence, played, plain, advice=advice)
    try:
        check_reports(played, _follow(cards, typed)[0], _SCORE)
    except Miss:
        raise miss("slip", sentence, played, plain, advice=advice) from None


def _check_refused(table: _Cards, cards: Given, typed: Typed, rest: Typed) -> None:
    """The last line typed is a slip, and the `rest` finish the game."""
    if not (played := table.play(cards, typed)).asks_after(typed):
        raise miss(
            "slip", _("That is not h, l or s, so your game should ask again, but it ended."), played
        )
    if not (played := table.play(cards, typed + rest)).ended_after(typed + rest):
        sentence = _(
            "Typing anything but h, l or s should change nothing, but the game went differently."
        )
        raise miss("slip", sentence, played)
    check_reports(played, _follow(cards, typed + rest)[0], _SCORE)
    _check_rest_secret(table, cards, typed, _follow(cards, typed)[0] + 1)


@cache
def _whole_games() -> list[tuple[Given, Typed]]:
    """Every pair of ranks and every pattern of five cards, with each way for the game to end."""
    patterns = product(*((step, -step, 0) for step in _STEPS))
    fives = [tuple(accumulate(steps, initial=8)) for steps in patterns]
    deals = [*product(RANKS, RANKS), *_OTHER_DEALS, *fives]
    games = [(cards, typed) for cards in deals for typed in _ways_to_end(cards)]
    return sorted(games, key=lambda game: (len(game[1]), len(game[0])))


def _ways_to_end(cards: Given, made: Typed = ()) -> Iterator[Typed]:
    for call in "hl":
        typed = (*made, call)
        yield from [typed] if _follow(cards, typed)[1] else _ways_to_end(cards, typed)


def _follow(cards: Given, typed: Typed) -> tuple[int, str]:
    """The score by the rules, and what has ended the game: a key of _SHOULD_END, or nothing."""
    score = 0
    for call in (line.strip().lower() for line in typed):
        if call == "s":
            return score, "stick"
        if call in ("h", "l"):
            showing, turned = cards[score : score + 2]
            if showing == turned:
                return score, "tie"
            if (call == "h") != (turned > showing):
                return score, "wrong"
            score += 1
            if score == len(cards) - 1:
                return score, "last"
    return score, ""


def _right_calls(cards: Given) -> Typed:
    return tuple("h" if turned > showing else "l" for showing, turned in pairwise(cards))


def _with_card(cards: Given, place: int, rank: int) -> Given:
    return (*cards[:place], rank, *cards[place + 1 :])


def _write_cards(cards: Given) -> str:
    return listed(list(map(str, cards)))
