"""Packing a game into the few fields that are saved, and unpacking it again."""

from parlour.language import _
from parlour.oddball import logic, modes
from parlour.oddball.modes import Move, Puzzle, Weighing
from parlour.saved import Fields, NewerError, field, seed_and_time
from parlour.text import Refusal


def pack(game: Puzzle) -> Fields:
    return {
        "mode": game.mode,
        "balls": game.count,
        "seed": game.seed,
        "moves": [list(move) if isinstance(move, Weighing) else move for move in game.moves],
        "time": game.time,
        "helped": game.helped,
        "practice": game.practice,
        "pencil": dict(game.pencil) or "",
    }


def unpack(fields: Fields) -> Puzzle:
    """Play the saved game again. If it breaks a rule, that raises Refusal."""
    mode = field(fields, "mode", str)
    marks = field(fields, "pencil", dict) if fields.get("pencil") else {}
    if mode not in modes.NAMES or marks.keys() - modes.PENCIL_MARKS:
        raise NewerError(_("It is from a newer version of Parlour."))
    seed, time = seed_and_time(fields)
    game = modes.new_game(
        mode,
        modes.read_count(str(field(fields, "balls", int)), mode),
        seed,
        time=time,
        helped=field(fields, "helped", bool, False),
        practice=field(fields, "practice", bool, False),
        pencil=tuple(
            (mark, field(marks, mark, str)) for mark in modes.PENCIL_MARKS if mark in marks
        ),
    )
    modes.read_pencil(game)  # refuses marks on balls that don't exist
    for move in field(fields, "moves", list):
        game = modes.repeat(game, _unpack_move(move))
    return game


def _unpack_move(move: object) -> Move:
    match move:
        case [str(left), str(right), str(result)] if result in logic.RESULTS:
            return Weighing(left, right, result)
        case int(guess) if not isinstance(guess, bool):
            return guess
    raise Refusal(_("A move is neither a weighing nor a guess."))
