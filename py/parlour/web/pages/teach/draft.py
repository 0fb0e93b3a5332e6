"""The lesson that the teacher is in the middle of making."""

from dataclasses import dataclass, field
from typing import Any

from parlour.web.common.draft import Draft, control


@dataclass
class LessonDraft(Draft):
    title: str = control("lesson-title", "")
    task: str = control("task", "game prove")
    size: str = control("size", "9")
    coach: str = control("coach", "on")
    tasks: list[Any] = field(default_factory=list)  # as they are saved
