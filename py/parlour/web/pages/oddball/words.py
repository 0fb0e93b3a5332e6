"""The page's state, put into words. Like the state, this needs no browser."""

from parlour import daily
from parlour.codes import write_code
from parlour.oddball import coach, logic, modes
from parlour.oddball.modes import Puzzle, Weighing
from parlour.text import plural
from parlour.web.invitations import Invitation
from parlour.web.pages.oddball.state import HINT_STEPS, OddBall
from parlour.web.telling import Ending, name_deal

_CLASSIC_PAR = "Par is low here, because a wrong guess rules a ball out too."
_NO_LUCK = "The scale gave the hardest results, so luck had no part."


def badge(state: OddBall) -> str:
    game, day = state.game, daily.day_of("oddball", state.game.setup)
    beat = state.invitation.beat if state.invitation and not game.over else None
    parts = {
        daily.write_day(day) if day else "": day,
        modes.NAMES[game.mode]: True,
        "Practice": game.practice,
        f"Score to beat: {plural(beat or 0, 'weighing')}": beat is not None,
        "with help": game.helped,
    }
    return " · ".join(part for part, applies in parts.items() if applies)


def commentary(state: OddBall) -> str:
    if state.advice is None:
        return coach.announce(state.game)
    step = state.advice.steps[state.hint_step - 1]
    return f"{step} It is set up for you." if state.hint_step == HINT_STEPS else step


def log(game: Puzzle) -> list[tuple[str, str]]:
    """Each move, and what came of it."""
    last = len(game.moves) - 1
    return [
        (coach.name_pans(move.left, move.right), coach.name_result(move.result))
        if isinstance(move, Weighing)
        else (
            f"Guessed {coach.name_answer(game, move)}",
            "Correct" if game.won and at == last else "Wrong",
        )
        for at, move in enumerate(game.moves)
    ]


def ending(state: OddBall, game: Puzzle) -> Ending:
    par, steps = logic.par(game.mode, game.count), coach.review(game)
    earlier = [
        it.weighings
        for it in (play.game for play in state.games.finished.values())
        if it.count == game.count and it.mode == game.mode and it is not game
        if it.proved and not it.practice
    ]
    new_best = game.proved and not game.practice and game.weighings < min(earlier, default=0)
    best = f" Your best {'was' if new_best else 'is'} {min(earlier)}." if earlier else ""
    sound = f"Well-chosen weighings: {sum(map(coach.is_sound, steps))} of {len(steps)}."
    beat = state.invitation.beat if state.invitation else None
    return Ending(
        _verdict(game, par, new_best),
        f"{plural(game.weighings, 'weighing')}, and par is {par}.{best}",
        f"{sound} {_CLASSIC_PAR if game.mode == logic.CLASSIC else _NO_LUCK}" if steps else "",
        new_best or (game.proved and game.weighings <= par),
        None if beat is None else beat - game.weighings if game.won else -1,
    )


def boast(state: OddBall, game: Puzzle) -> str:
    """A text to share. It tells how sound each weighing was, but not what it was or showed."""
    symbols = "".join("🟩" if coach.is_sound(step) else "🟨" for step in coach.review(game))
    last = "✅" if game.proved else "🍀" if game.won else "❌"
    link = state.link(Invitation(game.setup, game.weighings if game.won else None))
    heading = f"Parlour Odd Ball, {name_deal('oddball', game.setup)}"
    return f"{heading}\n{state.describe(game.setup)}: {_outcome(game)}\n{symbols}{last}\n{link}"


def working(state: OddBall, game: Puzzle) -> str:
    return "\n".join(
        [
            f"Odd Ball, code {write_code(game.setup)} ({state.describe(game.setup)})",
            *(f"{at}. {move}: {said.lower()}" for at, (move, said) in enumerate(log(game), 1)),
            f"Result: {_outcome(game)}. Par is {logic.par(game.mode, game.count)}.",
        ]
    )


def _verdict(game: Puzzle, par: int, new_best: bool) -> str:
    if not game.proved:
        return "A lucky guess" if game.won else "Not proved"
    if game.weighings <= par:
        return "Proved at par!" if game.weighings == par else "Proved under par!"
    return "A new best!" if new_best else "Proved"


def _outcome(game: Puzzle) -> str:
    how = "proved in" if game.proved else "guessed after" if game.won else "not proved after"
    marks = {", as practice": game.practice, ", with help": game.helped}
    return f"{how} {plural(game.weighings, 'weighing')}" + "".join(it for it in marks if marks[it])
