"""What the teacher is in the middle of, while marking."""

from dataclasses import dataclass, field

from parlour.saved import Fields
from parlour.web.common.draft import Draft, control


@dataclass
class MarkingDraft(Draft):
    hand_ins: str = control("hand-ins", "")
    lesson: str = control("lesson", "")
    which: str = control("which", "latest")
    refused: list[str] = field(default_factory=list)  # a sentence for each link not stored
    results: dict[str, Fields] = field(default_factory=dict)  # of the programs that have been run
