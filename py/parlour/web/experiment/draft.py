"""The part of a draft that a page with an experiment needs."""

from dataclasses import dataclass

from parlour.web.common.draft import Draft, control


@dataclass
class ExperimentDraft(Draft):
    experiment_open: bool = control("experiment", False)
