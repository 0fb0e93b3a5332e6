"""The judge of `move` on five cards. It plays every deal, so its figures are exact.

Suits don't count, so it walks the ranks, and weights each by the number of deals that start
that way. All sums are whole numbers of deals until the last division.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from heapq import nlargest
from math import perm

from parlour.higherlower import rules
from parlour.higherlower.cards import RANKS
from parlour.higherlower.rules import HIGHER, LOWER, STICK
from parlour.lab.judges.mistakes import Mistake
from parlour.lab.judges.moving import MOST_SHOWN, Mover, Turned, describe, record, sum_up
from parlour.lab.judges.program import Submission
from parlour.lab.kinds import Cards
from parlour.lab.verdict import Position, Verdict

__all__ = ["describe", "judge", "record"]

_CARDS = 5
_DEALS = perm(52, _CARDS)
_ENDINGS = [perm(52 - seen, _CARDS - seen) for seen in range(_CARDS + 1)]  # the ways to deal on
_ASK_AGAIN = 5  # one position in this many is asked twice

# What a won game is worth, for each score from 0 to 4. A lost game is worth nothing.
ALL_FIVE = (0, 0, 0, 0, 1)
SCORE = (0, 1, 2, 3, 4)

_Met = tuple[Turned, int, str]  # a position, the ways to reach it, and the move made there


def judge(program: Submission, cards: Cards) -> Verdict:
    mover, prizes = Mover(program), ALL_FIVE if cards.percent else SCORE
    walk = _Walk(mover)
    try:
        for rank in RANKS:
            walk.visit((rank,), 4)
        for turned, _ways, move in walk.positions[::_ASK_AGAIN]:
            mover.ask_again(turned, len(turned) - 1, move)
        costliest = list(_costliest(mover, walk.positions, _BestPlay(prizes)))
    except Mistake as mistake:
        return mover.stopped(mistake)
    figure = Fraction(sum(prizes[score] * deals for score, deals in walk.won.items()), _DEALS)
    # Where the score is the prize, a lost game scores 0. Otherwise it shows how far it got.
    scores = walk.won + (Counter({0: walk.lost.total()}) if prizes == SCORE else walk.lost)
    spread = {str(score): scores[score] / _DEALS for score in range(_CARDS)}
    return sum_up(cards, figure, costliest) | {"spread": spread}


class _Walk:
    def __init__(self, mover: Mover) -> None:
        self._mover = mover
        self.positions: list[_Met] = []
        self.won: Counter[int] = Counter()  # the number of deals, by final score
        self.lost: Counter[int] = Counter()

    def visit(self, turned: Turned, ways: int) -> None:
        score = len(turned) - 1
        move = self._mover.ask(turned, score)
        self.positions.append((turned, ways, move))
        if move == STICK:
            self.won[score] += ways * _ENDINGS[len(turned)]
            return
        right = _right_ranks(turned, move)
        good = sum(right.values())
        self.lost[score] += ways * (52 - len(turned) - good) * _ENDINGS[len(turned) + 1]
        if len(turned) == _CARDS - 1:
            self.won[score + 1] += ways * good
            return
        for rank, cards in right.items():
            self.visit((*turned, rank), ways * cards)


class _BestPlay:
    """The prizes that perfect play collects from a position, over all the ways to deal on."""

    def __init__(self, prizes: tuple[int, ...]) -> None:
        self._prizes = prizes
        self._known: dict[Turned, dict[str, int]] = {}

    def totals(self, turned: Turned) -> dict[str, int]:
        key = (*sorted(turned[:-1]), turned[-1])  # the order of the earlier cards doesn't matter
        if key not in self._known:
            self._known[key] = {
                HIGHER: self._after_call(key, HIGHER),
                LOWER: self._after_call(key, LOWER),
                STICK: self._prizes[len(key) - 1] * _ENDINGS[len(key)],
            }
        return self._known[key]

    def _after_call(self, turned: Turned, call: str) -> int:
        right = _right_ranks(turned, call)
        if len(turned) == _CARDS - 1:
            return self._prizes[-1] * sum(right.values())
        return sum(right[rank] * max(self.totals((*turned, rank)).values()) for rank in right)


def _right_ranks(turned: Turned, call: str) -> dict[int, int]:
    """The ranks that would make a call right, each with its number of unseen cards."""
    ranks = _ranks_on_side(turned[-1], call)
    return {rank: cards for rank in ranks if (cards := 4 - turned.count(rank))}


@cache
def _ranks_on_side(showing: int, call: str) -> tuple[int, ...]:
    return tuple(rank for rank in RANKS if rules.compare(showing, rank) == call)


def _costliest(mover: Mover, positions: list[_Met], best: _BestPlay) -> Iterator[Position]:
    def cost(position: _Met) -> int:
        turned, ways, move = position
        totals = best.totals(turned)
        return ways * (max(totals.values()) - totals[move])

    for turned, _ways, move in nlargest(MOST_SHOWN, positions, key=cost):
        mover.ask_again(turned, len(turned) - 1, move)  # for what it prints
        totals, endings = best.totals(turned), _ENDINGS[len(turned)]
        yield mover.position(move, {choice: total / endings for choice, total in totals.items()})
