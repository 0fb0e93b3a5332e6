"""Drawing a finished game's review, and the best results."""

from parlour.oddball import coach, logic, modes, plansaves
from parlour.oddball.coach import Step, Trial
from parlour.oddball.modes import Puzzle
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.oddball.state import OddBall
from parlour.web.widgets import bars


def draw(screen: Screen, state: OddBall) -> None:
    screen.fill("best", state.best, lambda game: _best_row(screen, game))
    screen.show("best-panel", state.best and not state.unaided)
    if state.dialog == "review" and screen.changed("review", state.game):
        _draw_review(screen, state.game)


def _draw_review(screen: Screen, game: Puzzle) -> None:
    steps = list(enumerate(coach.review(game), start=1))
    everything = len(logic.all_possibilities(game.mode, game.count))
    stages = [("At first", everything)]
    stages += [(f"Weighing {number}", len(step.after.possible)) for number, step in steps]
    rows = [bars.Bar(name, it / everything, coach.count_possible(game, it)) for name, it in stages]
    bars.draw(screen, "shrinking", rows)
    screen.fill("steps", steps, lambda it: _step(screen, *it))
    par = logic.par(game.mode, game.count)
    screen.text("review-summary", f"{coach.announce(game)} Par is {par}.")
    letters = plansaves.link_from_game(game)
    screen.show("what-if", letters)
    screen.set("what-if", "href", f"plan.html#plan={letters}")


def _step(screen: Screen, number: int, step: Step) -> Element:
    title = f"Weighing {number}: {coach.name_result(step.result).lower()}"
    row = screen.clone("step-template", title=title, judgement=coach.judge(step))
    _draw_trial(row.querySelector(".played"), step.played, step.result)
    _draw_trial(row.querySelector(".best"), step.best)
    return row


def _draw_trial(side: Element, trial: Trial, happened: str = "") -> None:
    side.querySelector(".pans").textContent = coach.name_pans(trial.left, trial.right)
    parts = side.querySelectorAll(".parts span")
    for part, (result, size) in zip(parts, trial.sizes.items(), strict=True):
        part.textContent = part.style.flexGrow = str(size)
        part.ariaLabel = f"{coach.name_result(result)} leaves {size}."
        part.classList.toggle("happened", result == happened)


def _best_row(screen: Screen, game: Puzzle) -> Element:
    return screen.clone(
        "best-template",
        mode=modes.NAMES[game.mode],
        tag="with help" if game.helped else "",
        balls=f"{game.count:,}",
        weighings=game.weighings,
        par=logic.par(game.mode, game.count),
    )
