"""Binding and drawing parts/experiment.html. Needs parts/message.html too."""

from typing import Any

from parlour.experiments import CALLS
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
    is_open, is_arriving = state.draft.experiment_open, screen.changed("experiment drawn", True)
    if is_open and screen.changed(PART, (experimenter.shown, experimenter.all)):
        _draw_experiment(screen, experimenter, in_class=bool(state.desk.name))
    was_asked_for = PART in state.address.parts or not is_arriving
    if screen.changed("experiment open", is_open) and is_open and was_asked_for:
        dom.reveal(screen.el(PART))


def _draw_experiment(screen: Screen, experimenter: Experimenter, in_class: bool) -> None:
    shown, others, trials = experimenter.shown, experimenter.all, experimenter.trials
    chart.draw(screen, trials, shown.revealed)
    screen.text("experiment-question", words.ask_question(shown, in_class))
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
