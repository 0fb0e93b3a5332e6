"""What the teacher is in the middle of, while marking."""

from dataclasses import dataclass, field

from parlour.web.common.draft import Draft, control


@dataclass
class Removal:
    """The last row or sheet that was removed, for Undo."""

    name: str = ""
    sheet: str = ""
    texts: dict[str, str] = field(default_factory=dict)  # of its records, by key


@dataclass
class MarkingDraft(Draft):
    hand_ins: str = control("hand-ins", "")
    which: str = control("which", "latest")
    refused: list[str] = field(default_factory=list)  # a sentence for each link not stored
    removal: Removal = field(default_factory=Removal)
