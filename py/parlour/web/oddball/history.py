"""The log of this game, its review, and the best results."""

from parlour.oddball import coach, logic, modes
from parlour.oddball.coach import Step, Trial
from parlour.oddball.modes import Game, Move, Weighing
from parlour.web import dialogs, dom, page
from parlour.web.dom import Element, el
from parlour.web.oddball.state import current, position, shelf
from parlour.web.page import on


@on("click", "open-review")
def _open_review(_: Element) -> None:
    game = current()
    steps = coach.review(game)
    everything = len(logic.all_possibilities(game.mode, game.count))
    stages = [("At first", everything)]
    stages += [(f"Weighing {at}", len(it.after.possible)) for at, it in enumerate(steps, start=1)]
    bars = [dom.bar(name, it / everything, coach.count_possible(game, it)) for name, it in stages]
    dom.fill("shrinking", bars)
    dom.fill("steps", [_step(number, step) for number, step in enumerate(steps, start=1)])
    dom.text("review-summary", f"{coach.announce(game)} Par is {logic.par(game.mode, game.count)}.")
    dialogs.show("review")


def _step(number: int, step: Step) -> Element:
    title = f"Weighing {number}: {step.result.lower()}"
    row = dom.clone("step-template", title=title, verdict=coach.judge(step))
    _draw_trial(row.querySelector(".played"), step.played, step.result)
    _draw_trial(row.querySelector(".best"), step.best)
    return row


def _draw_trial(side: Element, trial: Trial, happened: str = "") -> None:
    side.querySelector(".pans").textContent = coach.name_pans(trial.left, trial.right)
    parts = side.querySelectorAll(".parts span")
    for part, (result, size) in zip(parts, trial.sizes.items(), strict=True):
        part.textContent = part.style.flexGrow = str(size)
        part.ariaLabel = f"{result} leaves {size}."
        part.classList.toggle("happened", result == happened)


@on("click", "clear-best")
def _clear_best(_: Element) -> None:
    question = "Clear the best results? That deletes all your finished Odd Ball games."
    dialogs.ask(question, "Clear", lambda: shelf.clear(lambda game: True))


@page.painter
def _draw_log() -> None:
    game = current()
    if not dom.stale("log", position(game)):
        return
    if dom.stale("logged game", (game.seed, game.time)):
        dom.fill("log", [])
    for index in range(el("log").childElementCount, len(game.moves)):
        last = index == len(game.moves) - 1
        el("log").append(_log_row(game, game.moves[index], last))
    dom.show("log-empty", not game.moves)


def _log_row(game: Game, move: Move, last: bool) -> Element:
    if isinstance(move, Weighing):
        return dom.clone(
            "log-template", move=coach.name_pans(move.left, move.right), said=move.result
        )
    said = "Correct" if last and game.won else "Wrong"
    return dom.clone("log-template", move=f"Guessed {coach.name_answer(game, move)}", said=said)


@page.painter
def _draw_best() -> None:
    if page.has_loaded(shelf.games) and dom.stale("finished games", shelf.revision):
        best = modes.best_results(shelf.finished())
        dom.fill("best", map(_best_row, best))
        dom.show("best-table", bool(best))
        dom.show("clear-best", bool(best))


def _best_row(game: Game) -> Element:
    return dom.clone(
        "best-template",
        mode=modes.NAMES[game.mode],
        tag="with help" if game.helped else "",
        balls=f"{game.count:,}",
        weighings=game.weighings,
        par=logic.par(game.mode, game.count),
    )
