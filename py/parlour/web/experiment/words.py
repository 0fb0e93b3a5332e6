"""An experiment in words and figures."""

from typing import NamedTuple

from parlour.experiments import HIGHER, LIKELIER, NAMES, OUTCOMES, SHAKES, Experiment, Trials
from parlour.language import N_, _, listed, ngettext, number, pgettext, sentences
from parlour.text import quote

QUESTIONS = {
    SHAKES: N_("Shake the ball many times. How often does each category come up?"),
    HIGHER: N_("Deal two cards, and always call higher. How often is that right?"),
    LIKELIER: N_("Deal two cards, and call the likelier side. How often is that right?"),
}
_WITH_A_LIST = N_(
    "Shake the ball many times, with the list {name}. How often does each category come up?"
)
_OUTCOMES = {
    "positive": N_("Positive"),
    "vague": N_("Vague"),
    "negative": N_("Negative"),
    "right": N_("Right call"),
    "wrong": N_("Wrong call"),
}


class Counted(NamedTuple):
    outcome: str
    times: str
    frequency: str
    theory: str
    band: str


def name_experiment(experiment: Experiment) -> str:
    name = experiment.list_name or _(NAMES[experiment.name])
    return ngettext("{name}, {n} trial", "{name}, {n} trials", experiment.trials, name=name)


def ask_question(experiment: Experiment, in_class: bool) -> str:
    """A whole class shakes the classic list. An older save doesn't say which list it shook."""
    name = pgettext("a list", "Classic") if in_class else experiment.list_name
    if experiment.name != SHAKES or not name:
        return _(QUESTIONS[experiment.name])
    return _(_WITH_A_LIST, name=quote(name))


def write_rows(trials: Trials, revealed: bool) -> dict[str, Counted]:
    """The table of counts, by outcome."""
    total, rows = len(trials.drawn), {}
    for place, outcome in enumerate(OUTCOMES[trials.name]):
        ways, all_ways = trials.chance(place)
        theory = f"{number(ways)}/{number(all_ways)}" if all_ways > 1 else number(ways)
        band = [number(edge, 3) for edge in trials.band(place, total)] if total else []
        rows[outcome] = Counted(
            _(_OUTCOMES[outcome]),
            number(trials.drawn.count(place)),
            number(trials.frequency(place, total), 3) if total else "",
            theory if revealed else "",
            "\N{EN DASH}".join(band) if revealed else "",
        )
    return rows


def announce(trials: Trials) -> str:
    if not trials.drawn:
        return _("No trials yet.")
    last = _(_OUTCOMES[OUTCOMES[trials.name][trials.drawn[-1]]])
    total = len(trials.drawn)
    return ngettext("{n} trial: {last}.", "{n} trials. The last: {last}.", total, last=last)


def milestones(total: int) -> list[int]:
    """1, 10, 100 and so on, as far as the trials go."""
    return [10**power for power in range(len(str(total)))]


def describe_chart(trials: Trials) -> str:
    """The chart, for someone who can't see it."""
    total, said = len(trials.drawn), [_("Relative frequency as the trials grow.")]
    for place, outcome in enumerate(OUTCOMES[trials.name] if total else ()):
        steps = [
            ngettext("{share} after {n} trial", "{share} after {n} trials", n, share=share)
            for n in sorted({*milestones(total), total})
            for share in [number(trials.frequency(place, n), 3)]
        ]
        said.append(_("{outcome}: {steps}.", outcome=_(_OUTCOMES[outcome]), steps=listed(steps)))
    return sentences(*said)


def write_cells(trials: Trials) -> str:
    """A spreadsheet splits at tabs, and reads bare digits as a number in every language."""
    cells = [(_("Outcome"), _("Count"))]
    for place, outcome in enumerate(OUTCOMES[trials.name]):
        cells.append((_(_OUTCOMES[outcome]), str(trials.drawn.count(place))))
    return "\n".join(map("\t".join, cells))
