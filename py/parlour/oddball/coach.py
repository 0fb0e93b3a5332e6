"""The coach: says what happened and why, gives hints, and reviews a finished game."""

from typing import NamedTuple

from parlour.language import N_, _
from parlour.oddball import logic, modes
from parlour.oddball.logic import BALANCED, CLASSIC, EITHER, LEFT, RIGHT
from parlour.oddball.modes import Puzzle, Weighing
from parlour.oddball.oddball import write_pan, write_totals
from parlour.text import plural

_RESULTS = {LEFT: N_("Left heavier"), BALANCED: N_("Balanced"), RIGHT: N_("Right heavier")}


class Hint(NamedTuple):
    steps: tuple[str, str, str]  # a nudge, the reason, the move
    left: str = ""
    right: str = ""
    guess: int = 0


class Trial(NamedTuple):
    """A weighing, judged before its result is known."""

    left: str
    right: str
    sizes: dict[str, int]  # the possibilities that each result would leave
    to_go: int  # the weighings still needed after the worst of those


class Step(NamedTuple):
    """One weighing of a review."""

    before: Puzzle
    after: Puzzle
    result: str
    played: Trial
    best: Trial


def name_result(result: str) -> str:
    return _(_RESULTS[result])


def name_answer(game: Puzzle, possibility: int) -> str:
    """'ball 7', or 'ball 7, lighter' where that matters."""
    weight = ", lighter" if possibility < 0 else ", heavier"
    return f"ball {abs(possibility)}{weight if game.mode == EITHER else ''}"


def name_balls(pan: str) -> str:
    """'1-3, 9, 10': in a sentence, spaces alone would run the numbers together."""
    return pan.replace(" ", ", ")


def name_pans(left: str, right: str) -> str:
    return f"{name_balls(left)} against {name_balls(right)}"


def name_possibilities(possible: logic.Possible) -> str:
    """'1, 2 heavier; 6 lighter'."""
    heavy, light = {it for it in possible if it > 0}, {-it for it in possible if it < 0}
    groups = [(heavy, "heavier"), (light, "lighter")]
    return "; ".join(f"{name_balls(write_pan(balls))} {word}" for balls, word in groups if balls)


def count_possible(game: Puzzle, number: int) -> str:
    """'3 balls', or '3 answers' where a ball can be odd in two ways."""
    return plural(number, "answer" if game.mode == EITHER else "ball")


def announce(game: Puzzle) -> str:
    """Say what the last move led to."""
    if game.over:
        return _verdict(game)
    if not game.moves:
        odd = "heavier or lighter" if game.mode == EITHER else "heavier"
        return f"One of these {game.count:,} balls is {odd}. Load both pans and weigh."
    last = game.moves[-1]
    if not isinstance(last, Weighing):
        return f"Wrong: it is not ball {last}. Weigh again."
    if game.mode == CLASSIC:
        return f"{name_result(last.result)}. Now guess the odd ball."
    return f"{name_result(last.result)}. Weigh again, or give your one answer."


def _verdict(game: Puzzle) -> str:
    answer = name_answer(game, game.answer)
    totals = f"It took {write_totals(game.guesses, game.weighings)}."
    if game.proved:
        return f"Right, and proved: {answer}! {totals}"
    if game.mode == CLASSIC:
        return f"Right, but {len(game.possible):,} balls were still possible: lucky! {totals}"
    # Another ball makes the point better than the same ball's other weight.
    other = min(game.possible - {game.answer}, key=lambda it: (it == -game.answer, abs(it), -it))
    why = "is not proved" if game.answer in game.possible else "was ruled out"
    return f"Wrong: that answer {why}. Another fits every weighing: {name_answer(game, other)}."


def try_pans(game: Puzzle, left: set[int], right: set[int]) -> Trial:
    sizes = {result: len(it) for result, it in logic.split(game.possible, left, right).items()}
    to_go = logic.weighings_after(game.mode, game.count, max(sizes.values()))
    return Trial(write_pan(left), write_pan(right), sizes, to_go)


def best_trial(game: Puzzle) -> Trial:
    return try_pans(game, *logic.best_pans(game.count, game.possible))


def hint(game: Puzzle) -> Hint:
    """The best move from here, given away in three steps."""
    modes.check_playing(game)
    if game.may_guess and (len(game.possible) == 1 or not game.may_weigh):
        return _guess_hint(game)
    best = best_trial(game)
    if len(game.possible) == 1:
        nudge = "You know enough already. Which ball is left?"
        reason = "One ball is possible, but a weighing must come before each guess. Any will do."
    else:
        possible = count_possible(game, len(game.possible))
        nudge = f"{possible} are possible, and the scale can say three things. Use all three."
        reason = _why_even(best)
    move = f"Weigh {name_pans(best.left, best.right)}."
    return Hint((nudge, reason, move), best.left, best.right)


def _why_even(best: Trial) -> str:
    left, balanced, right = best.sizes.values()
    rest = f"at most {plural(best.to_go, 'more weighing')}" if best.to_go else "no more weighing"
    return (
        "The biggest group is your worst case, so split them evenly: "
        f"{left}, {balanced} and {right}. Then you need {rest}."
    )


def _guess_hint(game: Puzzle) -> Hint:
    guess = min(game.possible)
    if len(game.possible) == 1:
        reason = "Only one answer fits every result, so it is proved."
    else:
        reason = (
            f"{len(game.possible):,} balls fit, all equally likely. "
            "Name one of them: even a wrong guess rules it out."
        )
    nudge = "Look back over the weighings. Which balls fit them all?"
    return Hint((nudge, reason, f"Guess {name_answer(game, guess)}."), guess=guess)


def review(game: Puzzle) -> list[Step]:
    """Each weighing of a game, beside the best that could have been made in its place."""
    steps = []
    before = modes.new_game(game.mode, game.count, game.seed)
    for move in game.moves:
        after = modes.repeat(before, move)
        if isinstance(move, Weighing):
            played = try_pans(before, *modes.read_pans(before, move.left, move.right))
            steps.append(Step(before, after, move.result, played, best_trial(before)))
        before = after
    return steps


def is_sound(step: Step) -> bool:
    """Was the weighing needed, and did it risk no extra one?"""
    needed = len(step.before.possible) > 1 or step.before.mode == CLASSIC
    return needed and step.played.to_go <= step.best.to_go


def judge(step: Step) -> str:
    """A weighing is as good as its worst case."""
    if len(step.before.possible) == 1 and step.before.mode != CLASSIC:
        return "Not needed: the answer was already proved."
    if step.played.to_go > step.best.to_go:
        return f"Risked {plural(step.played.to_go - step.best.to_go, 'extra weighing')}."
    if max(step.played.sizes.values()) > max(step.best.sizes.values()):
        return "Less even than the best, but it risked no extra weighing."
    return "As good as the best."
