"""Drawing the review of an Odd Ball game. Needs parts/review.html."""

from parlour.language import _, sentences
from parlour.oddball import coach, logic
from parlour.oddball.coach import Step, Trial
from parlour.oddball.modes import Puzzle
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.widgets import bars
from parlour.web.widgets.figures import Bar


def draw(screen: Screen, game: Puzzle) -> None:
    if not screen.changed("review", game):
        return
    steps = list(enumerate(coach.review(game), start=1))
    everything = len(logic.all_possibilities(game.mode, game.count))
    stages = [(_("At first"), everything)]
    stages += [(_("Weighing {n}", n=made), len(step.after.possible)) for made, step in steps]
    rows = [Bar(name, n / everything, coach.count_possible(game, n)) for name, n in stages]
    bars.draw(screen, "shrinking", rows)
    screen.fill("reviewed", steps, lambda step: _step(screen, *step))
    par = _("Par is {par}.", par=logic.par(game.mode, game.count))
    screen.text("review-summary", sentences(coach.announce(game) if game.over else "", par))


def _step(screen: Screen, made: int, step: Step) -> Element:
    title = _("Weighing {n}: {result}", n=made, result=coach.name_result(step.result))
    row = screen.clone("step-template", title=title, judgement=coach.judge(step))
    _draw_trial(row.querySelector(".played"), step.before, step.played, step.result)
    _draw_trial(row.querySelector(".best"), step.before, step.best)
    return row


def _draw_trial(side: Element, before: Puzzle, trial: Trial, happened: str = "") -> None:
    side.querySelector(".pans").textContent = coach.name_pans(trial.left, trial.right)
    parts = side.querySelectorAll(".parts span")
    for part, (result, size) in zip(parts, trial.sizes.items(), strict=True):
        left = coach.count_possible(before, size)
        # Translators: as in "Balanced leaves 4 balls".
        part.textContent = _("{result} leaves {left}", result=coach.name_result(result), left=left)
        part.style.setProperty("--share", str(size / len(before.possible)))
        part.classList.toggle("happened", result == happened)
