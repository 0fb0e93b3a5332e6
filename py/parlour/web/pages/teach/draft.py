"""What the teacher is in the middle of."""

from dataclasses import dataclass, field

from parlour.web.common.draft import Draft, control


@dataclass
class LessonDraft(Draft):
    class_name: str = control("for-class", "")
    pasted: str = control("pasted", "")
    task: str = control("task", "game prove")
    size: str = control("size", "9")
    coach: str = control("coach", "on")
    starter: str = control("starter", "")
    editing: str = ""  # the id of the open lesson's record. A new lesson gets one with a task.
    projecting: str = ""  # the id or the name of the lesson that the class is shown
    # For the title and each instruction: what was typed, what was then stored, and any refusal.
    typed: dict[str, list[str]] = field(default_factory=dict)
