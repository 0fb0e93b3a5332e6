"""The coach: says what happened and why, gives hints, and reviews a finished game."""

from typing import NamedTuple

from parlour.language import N_, _, listed, ngettext, number, sentences
from parlour.oddball import logic, modes
from parlour.oddball.logic import BALANCED, CLASSIC, EITHER, LEFT, RIGHT
from parlour.oddball.modes import Puzzle, Weighing
from parlour.oddball.oddball import write_pan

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
    ball = str(abs(possibility))  # a name, so it has no comma in the thousands
    if possibility < 0:
        return _("ball {ball}, lighter", ball=ball)
    if game.mode == EITHER:
        return _("ball {ball}, heavier", ball=ball)
    return _("ball {ball}", ball=ball)


def name_balls(pan: str) -> str:
    """'1-3, 9, 10': in a sentence, spaces alone would run the numbers together."""
    return pan.replace(" ", ", ")


def name_pans(left: str, right: str) -> str:
    # Translators: the balls on the two pans, as in "1-4 against 5-8".
    return _("{left} against {right}", left=name_balls(left), right=name_balls(right))


def name_possibilities(possible: logic.Possible) -> str:
    """'1, 2 heavier; 6 lighter'."""
    heavy = name_balls(write_pan({ball for ball in possible if ball > 0}))
    light = name_balls(write_pan({-ball for ball in possible if ball < 0}))
    if heavy and light:
        # Translators: each place lists the balls that may be so, as in "1, 2 heavier; 6 lighter".
        return _("{heavy} heavier; {light} lighter", heavy=heavy, light=light)
    return (
        _("{heavy} heavier", heavy=heavy) if heavy else light and _("{light} lighter", light=light)
    )


def count_balls(balls: int) -> str:
    return ngettext("{n} ball", "{n} balls", balls)


def count_weighings(weighings: int) -> str:
    return ngettext("{n} weighing", "{n} weighings", weighings)


def count_guesses(guesses: int) -> str:
    return ngettext("{n} guess", "{n} guesses", guesses)


def count_possible(game: Puzzle, size: int) -> str:
    """'3 balls', or '3 answers' where a ball can be odd in two ways."""
    return ngettext("{n} answer", "{n} answers", size) if game.mode == EITHER else count_balls(size)


def mark_balls(count: int, possible: logic.Possible) -> dict[int, str]:
    """What each ball may still be: "heavier", "lighter", "either" or "out"."""
    balls = range(1, count + 1)
    heavy = possible.intersection(balls)
    light = {-ball for ball in possible - heavy}
    groups = {"out": balls, "heavier": heavy, "lighter": light, "either": heavy & light}
    marks: dict[int, str] = {}
    for mark, group in groups.items():
        marks |= dict.fromkeys(group, mark)
    return marks


def announce(game: Puzzle) -> str:
    """Say what the last move led to."""
    if game.over:
        return _say_won(game) if game.won else sentences(_("Wrong."), say_why_lost(game))
    if not game.moves:
        return sentences(_say_puzzle(game), _("Load both pans and weigh."))
    last = game.moves[-1]
    if not isinstance(last, Weighing):
        return _("Wrong: it is not ball {ball}. Weigh again.", ball=str(last))
    if game.mode == CLASSIC:
        # Translators: {result} is what the scale said, such as "Balanced" or "Left heavier".
        return _("{result}. Now guess the odd ball.", result=name_result(last.result))
    return _("{result}. Weigh again, or give your one answer.", result=name_result(last.result))


def _say_puzzle(game: Puzzle) -> str:
    if game.mode == EITHER:
        return ngettext(
            "One of these {n} ball is heavier or lighter.",
            "One of these {n} balls is heavier or lighter.",
            game.count,
        )
    return ngettext(
        "One of these {n} ball is heavier.", "One of these {n} balls is heavier.", game.count
    )


def _say_won(game: Puzzle) -> str:
    if game.proved:
        how = _("Right, and proved: {answer}!", answer=name_answer(game, game.answer))
    else:
        how = ngettext(
            "Right, but {n} ball was still possible: lucky!",
            "Right, but {n} balls were still possible: lucky!",
            len(game.possible),
        )
    guesses, weighings = count_guesses(game.guesses), count_weighings(game.weighings)
    took = _("It took {guesses} and {weighings}.", guesses=guesses, weighings=weighings)
    return sentences(how, took)


def say_why_lost(game: Puzzle) -> str:
    # Another ball makes the point better than the same ball's other weight.
    others = game.possible - {game.answer}
    other = min(others, key=lambda other: (other == -game.answer, abs(other), -other))
    answer = name_answer(game, other)
    if game.answer in game.possible:
        return _("It could also be {answer}.", answer=answer)
    return _("The scale had ruled your answer out, but not {answer}.", answer=answer)


def try_pans(game: Puzzle, left: set[int], right: set[int]) -> Trial:
    sizes = {result: len(part) for result, part in logic.split(game.possible, left, right).items()}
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
        nudge = _("You know enough already. Which ball is left?")
        reason = _("One ball is possible, but a weighing must come before each guess. Any will do.")
    else:
        nudge = ngettext(
            "{n} answer is still possible. Can you split them into three equal groups?",
            "{n} answers are still possible. Can you split them into three equal groups?",
            len(game.possible),
        )
        reason = _why_even(best)
    move = _("Weigh {pans}.", pans=name_pans(best.left, best.right))
    return Hint((nudge, reason, move), best.left, best.right)


def _why_even(best: Trial) -> str:
    sizes = listed([number(size) for size in best.sizes.values()])
    even = _("Each result leaves one group, so keep all three small: {sizes}.", sizes=sizes)
    rest = ngettext(
        "Then you need at most {n} more weighing.",
        "Then you need at most {n} more weighings.",
        best.to_go,
    )
    return sentences(even, rest if best.to_go else _("Then you need no more weighing."))


def _guess_hint(game: Puzzle) -> Hint:
    guess = min(game.possible)
    if len(game.possible) == 1:
        reason = _("Only one answer fits every result, so it is proved.")
    else:
        reason = ngettext(
            "{n} ball could be the odd one. Pick any: even a wrong guess rules one out.",
            "{n} balls could be the odd one. Pick any: even a wrong guess rules one out.",
            len(game.possible),
        )
    nudge = _("Look back over the weighings. Which balls fit them all?")
    return Hint((nudge, reason, _("Guess {answer}.", answer=name_answer(game, guess))), guess=guess)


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
        return _("Not needed: the answer was already proved.")
    if (extra := step.played.to_go - step.best.to_go) > 0:
        return ngettext(
            "With bad luck, this costs {n} extra weighing.",
            "With bad luck, this costs {n} extra weighings.",
            extra,
        )
    if max(step.played.sizes.values()) > max(step.best.sizes.values()):
        return _("The groups could be more equal, but this costs no extra weighing.")
    return _("As good as the best.")
