"""The judge of `move` on a whole deck. Every strategy gets the same thousand deals."""

from collections import Counter
from fractions import Fraction
from heapq import nlargest

from parlour.higherlower import odds, rules
from parlour.higherlower.cards import deal
from parlour.higherlower.rules import HIGHER, LOWER, STICK
from parlour.higherlower.wholedeck import pot_after
from parlour.lab.judges.mistakes import Mistake
from parlour.lab.judges.moving import MOST_SHOWN, Mover, Turned, describe, record, sum_up
from parlour.lab.judges.program import Submission
from parlour.lab.kinds import Cards
from parlour.lab.verdict import Position, Verdict
from parlour.language import N_, _

__all__ = ["describe", "judge", "record"]

SEEDS = range(2**20, 2**20 + 1000)
_REVIEWED = 25  # the deals that are played a second time, and studied move by move
_BAND = 20  # the scores in one bar of the spread
_BANDS = 6

_Move = tuple[Turned, int, str]  # the cards and the run that it was made with


def judge(program: Submission, cards: Cards) -> Verdict:
    mover = Mover(program)
    try:
        first = [_play_deal(mover, seed) for seed in SEEDS[:_REVIEWED]]
        scores = [score for score, _moves in first]
        scores += [_play_deal(mover, seed)[0] for seed in SEEDS[_REVIEWED:]]
        figure = Fraction(sum(scores), len(scores))
        positions = _review(mover, [move for _score, moves in first for move in moves])
        for seed in SEEDS[_REVIEWED:]:  # a miss must show something that cost
            if figure >= Fraction(*cards.goal) or _cost(positions[0]):
                break
            positions = _review(mover, _play_deal(mover, seed)[1])
    except Mistake as mistake:
        return mover.stopped(mistake)
    return sum_up(cards, figure, positions) | {"spread": _spread(scores)}


def _play_deal(mover: Mover, seed: int) -> tuple[int, list[_Move]]:
    """With a running total: Whole deck's own `standing` goes through all the moves each time."""
    row = tuple(rank for rank, _suit in deal(52, seed))
    moves = []
    seen, run, bank = 1, 0, 0
    while seen < len(row):
        turned = row[:seen]
        move = mover.ask(turned, run)
        moves.append((turned, run, move))
        if move != STICK:
            run = run + 1 if move == rules.compare(row[seen - 1], row[seen]) else 0
            seen += 1
        elif run:
            run, bank = 0, bank + pot_after(run)
        else:
            empty = N_('move returned "stick", but the pot is empty, so there is nothing to bank.')
            raise mover.blame(Mistake("stick", _(empty), _("Stick only when run is more than 0.")))
    return bank + pot_after(run), moves


def _review(mover: Mover, moves: list[_Move]) -> list[Position]:
    """The positions that cost the most."""
    positions = {}
    for turned, run, move in moves:
        mover.ask_again(turned, run, move)
        positions[turned, run] = mover.position(move, _worth(turned, run))
    return nlargest(MOST_SHOWN, positions.values(), key=_cost)


def _worth(turned: Turned, run: int) -> dict[str, float]:
    """What the pot comes to after the next card, on average. The computer picks the most."""
    unseen = odds.count_unseen([(rank, "") for rank in turned])
    totals = {call: unseen[call] * pot_after(run + 1) for call in (HIGHER, LOWER)}
    if run:
        totals[STICK] = pot_after(run) * sum(unseen.values()) + max(unseen[HIGHER], unseen[LOWER])
    return {move: total / sum(unseen.values()) for move, total in totals.items()}


def _cost(position: Position) -> float:
    # For each call that it took to get there, or a freak run of twenty would always be shown.
    worth = position["worth"]
    return (max(worth.values()) - worth[position["move"]]) / len(position["turned"])


def _spread(scores: list[int]) -> dict[str, float]:
    bands = Counter(min(score // _BAND, _BANDS - 1) for score in scores)
    names = [f"{band * _BAND}–{(band + 1) * _BAND - 1}" for band in range(_BANDS - 1)]
    names.append(f"{(_BANDS - 1) * _BAND}+")
    return {name: bands[band] / len(scores) for band, name in enumerate(names)}
