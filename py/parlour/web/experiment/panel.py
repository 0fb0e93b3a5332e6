"""Binding and drawing parts/experiment.html. Needs parts/message.html too."""

from typing import Any

from parlour.experiments import CALLS
from parlour.language import _
from parlour.web.browser import dom
from parlour.web.browser.screen import Screen
from parlour.web.common.page import Page
from parlour.web.common.state import State
from parlour.web.experiment import chart, words
from parlour.web.experiment.draft import ExperimentDraft
from parlour.web.experiment.state import PART, Experimenter
from parlour.web.widgets import sharing


def bind(page: Page[Any], experimenter: Experimenter) -> None:
    page.on("click", "run-trials", lambda button: experimenter.run(int(button.value)), "button")
    page.on("change", "experiment-calls", lambda radio: experimenter.show(radio.value))
    page.typed("experiments", experimenter.show)
    page.press("reveal", experimenter.reveal)
    page.press("new-experiment", lambda: experimenter.show(experimenter.shown.name))
    sharing.offer(page, "copy-counts", lambda: words.write_cells(experimenter.trials), sheet=False)


def draw(screen: Screen, state: State[ExperimentDraft], experimenter: Experimenter) -> None:
    screen.data(PART, "task", "yes" if experimenter.is_task else "")
    shown, others = experimenter.shown, experimenter.all
    if not state.draft.experiment_open or not screen.changed(PART, (shown, others)):
        return
    trials = experimenter.trials
    chart.draw(screen, trials, shown.revealed)
    screen.text("experiment-question", _(words.QUESTIONS[shown.name]))
    screen.say("experiment-total", words.announce(trials))
    screen.show("experiment-calls", shown.name in CALLS)
    if shown.name in CALLS:
        screen.el(f"first-{shown.name}").checked = True
    screen.show("reveal", not shown.revealed)
    screen.show("copy-counts", shown.trials)
    screen.show("new-experiment", experimenter.id)
    screen.show("experiments", others.keys() - {experimenter.id})
    options = {} if experimenter.id else {shown.name: words.name_experiment(shown)}
    options |= {id: words.name_experiment(others[id]) for id in others}
    screen.menu("experiments", options, experimenter.id or shown.name)
    if screen.changed("experiment revealed", True) and PART in state.address.parts:
        dom.reveal(screen.el(PART))
