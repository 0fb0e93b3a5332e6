"""A game of Odd Ball in any of its three modes, as a set-up and a list of moves."""

import random
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from parlour.codes import SEEDS, Setup
from parlour.language import N_, _, ngettext
from parlour.oddball import logic, oddball
from parlour.oddball.logic import CLASSIC, EITHER, PROVE, Possible
from parlour.oddball.refusals import refusing
from parlour.text import Refusal

NAMES = {CLASSIC: N_("Classic"), PROVE: N_("Prove it"), EITHER: N_("Heavier or lighter")}
PENCIL_MARKS = ("heavier", "lighter", "normal")
_MOST_BALLS = {PROVE: oddball.MOST_BALLS, EITHER: 120}


class Weighing(NamedTuple):
    left: str  # as ranges, which stay short however many balls there are
    right: str
    result: str


Move = Weighing | int  # a guess is the possibility that it names
Leaves = dict[str, Possible]  # by result


@dataclass(frozen=True)
class Puzzle:
    mode: str
    count: int
    seed: int
    odd_ball: int  # 0 outside the classic game, where the scale has not chosen one
    possible: Possible  # carried along, so that a move need not replay the ones before it
    moves: tuple[Move, ...] = ()
    time: int = 0
    helped: bool = False
    practice: bool = False
    pencil: tuple[tuple[str, str], ...] = ()  # the player's own notes: each mark, and its balls

    @property
    def setup(self) -> Setup:
        return Setup(self.mode, self.count, self.seed)

    @property
    def weighings(self) -> int:
        return sum(isinstance(move, Weighing) for move in self.moves)

    @property
    def guesses(self) -> int:
        return len(self.moves) - self.weighings

    @property
    def answer(self) -> int:
        """The guess that ended the game, or 0."""
        last = self.moves[-1] if self.moves else 0
        if isinstance(last, Weighing) or (self.mode == CLASSIC and last != self.odd_ball):
            return 0
        return last

    @property
    def over(self) -> bool:
        return self.answer != 0

    @property
    def proved(self) -> bool:
        return self.possible == {self.answer}

    @property
    def won(self) -> bool:
        return self.proved or (self.over and self.mode == CLASSIC)

    @property
    def may_weigh(self) -> bool:
        return not self.over and (self.mode != CLASSIC or len(self.moves) % 2 == 0)

    @property
    def may_guess(self) -> bool:
        return not self.over and (self.mode != CLASSIC or len(self.moves) % 2 == 1)


def name_mode(mode: str) -> str:
    return _(NAMES[mode])


def name_setup(mode: str, count: int) -> str:
    return ngettext("{mode}, {n} ball", "{mode}, {n} balls", count, mode=name_mode(mode))


@lru_cache
@refusing()
def read_count(text: str, mode: str) -> int:
    """The number of balls for a game in this mode."""
    if mode == CLASSIC or not text.strip():
        return oddball.read_count(text)
    count, most = oddball.read_number(text), _MOST_BALLS[mode]
    if not 3 <= count <= most:
        raise Refusal(
            ngettext(
                "{mode} takes from 3 to {n} ball.",
                "{mode} takes from 3 to {n} balls.",
                most,
                mode=name_mode(mode),
            )
        )
    return count


def new_game(mode: str, count: int, seed: int, **notes: Any) -> Puzzle:
    """`notes` are any of a Puzzle's fields from `time` on."""
    odd_ball = oddball.choose_odd_ball(count, random.Random(seed)) if mode == CLASSIC else 0
    return Puzzle(mode, count, seed, odd_ball, logic.all_possibilities(mode, count), **notes)


@lru_cache
@refusing()
def read_ball(text: str, count: int) -> int:
    """The ball that a guess names."""
    return oddball.read_guess(text, count)


@refusing()
def read_pan(text: str, count: int, side: str) -> set[int]:
    """One typed pan, which may still be empty."""
    return oddball.read_pan(text, count, side) if text.strip() else set()


@refusing()
def read_pans(game: Puzzle, left: str, right: str) -> tuple[set[int], set[int]]:
    """Two typed pans that can be weighed against each other."""
    return _read_pans(game.count, left, right)


def _read_pans(count: int, left: str, right: str) -> tuple[set[int], set[int]]:
    pans = oddball.read_pan(left, count, "left"), oddball.read_pan(right, count, "right")
    oddball.check_pans(*pans)
    return pans


@lru_cache(maxsize=1024)  # stored games make the same few weighings again and again
@refusing()
def _load(count: int, possible: Possible, left: str, right: str) -> tuple[str, str, Leaves]:
    """Typed pans as they are saved, and what each result would leave."""
    pans = _read_pans(count, left, right)
    return oddball.write_pan(pans[0]), oddball.write_pan(pans[1]), logic.split(possible, *pans)


def weigh(game: Puzzle, left: str, right: str, result: str = "") -> Puzzle:
    """The game after a weighing. A saved game brings its `result`, which must fit."""
    check_weighing(game)
    left, right, leaves = _load(game.count, game.possible, left, right)
    result = result or _choose_result(game, leaves)
    if not _fits(game, leaves[result]):
        raise Refusal(_("That result does not fit the earlier ones."))
    return _after(game, Weighing(left, right, result), leaves[result])


def guess(game: Puzzle, text: str, lighter: bool = False) -> Puzzle:
    """The game after a guess."""
    if not game.may_guess:
        check_playing(game)
        raise Refusal(_("Weigh some balls before you guess."))
    ball = read_ball(text, game.count)
    if lighter and game.mode != EITHER:
        raise Refusal(_("In this mode the odd ball is heavier."))
    goes_on = game.mode == CLASSIC and ball != game.odd_ball
    return _after(
        game, -ball if lighter else ball, game.possible - {ball} if goes_on else game.possible
    )


def repeat(game: Puzzle, move: Move) -> Puzzle:
    """The game after a move that has been made before."""
    if isinstance(move, Weighing):
        return weigh(game, *move)
    return guess(game, str(abs(move)), lighter=move < 0)


def _after(game: Puzzle, move: Move, possible: Possible) -> Puzzle:
    """What `replace` would make, but sooner: every move of every stored game comes here."""
    after = object.__new__(Puzzle)
    vars(after).update(vars(game), moves=(*game.moves, move), possible=possible)
    return after


def read_pencil(game: Puzzle) -> dict[int, str]:
    """Each marked ball's pencil mark. Its balls are written as a pan's are."""
    return {ball: mark for mark, pan in game.pencil for ball in read_pan(pan, game.count, "left")}


def with_pencil(game: Puzzle, marks: dict[int, str]) -> Puzzle:
    """The game with these pencil marks in place of its own. They are no move."""
    groups = {mark: {ball for ball in marks if marks[ball] == mark} for mark in PENCIL_MARKS}
    pencil = tuple((mark, oddball.write_pan(balls)) for mark, balls in groups.items() if balls)
    return replace(game, pencil=pencil)


def best_results(games: list[Puzzle]) -> list[Puzzle]:
    """For each mode and number of balls, the proved win with the fewest weighings.

    Among equals, an unaided one comes before a helped one, and then the earlier.
    """
    best: dict[tuple[str, int], Puzzle] = {}
    proved = [game for game in games if game.proved and not game.practice]
    for game in sorted(proved, key=lambda game: (game.weighings, game.helped, game.time)):
        best.setdefault((game.mode, game.count), game)
    return sorted(best.values(), key=lambda game: (list(NAMES).index(game.mode), game.count))


def check_playing(game: Puzzle) -> None:
    if game.over:
        raise Refusal(_("This game is over: start a new one."))


def check_weighing(game: Puzzle) -> None:
    if not game.may_weigh:
        check_playing(game)
        raise Refusal(_("Guess a ball before you weigh again."))


def _fits(game: Puzzle, leaves: Possible) -> bool:
    """Can the scale give the result that leaves these possibilities?"""
    return game.odd_ball in leaves if game.mode == CLASSIC else bool(leaves)


def _choose_result(game: Puzzle, leaves: Leaves) -> str:
    """Of the results that fit, one that leaves the most possibilities, and so the most to do."""
    sizes = {result: len(leaves[result]) for result in leaves if _fits(game, leaves[result])}
    tied = [result for result in sizes if sizes[result] == max(sizes.values())]
    chance = random.Random(game.seed + SEEDS * len(game.moves))
    return tied[int(chance.random() * len(tied))]
