"""What the player is in the middle of, in Higher/Lower."""

from dataclasses import dataclass

from parlour.higherlower import modes
from parlour.web.common.draft import control, per_work
from parlour.web.experiment.draft import ExperimentDraft
from parlour.web.scored.draft import ScoredDraft


@dataclass
class HigherLowerDraft(ScoredDraft, ExperimentDraft):
    mode: str = control("mode", modes.CLASSIC)
    count: str = control("count", "5")
    replay_step: int | None = per_work(lambda: None)  # how many moves a replay has shown
    name: str | None = per_work(lambda: None)  # for the table, while it is being typed
