"""Making a task from the text that a lesson holds."""

from typing import Any

from parlour.codes import read_code
from parlour.higherlower import modes as card_modes
from parlour.language import _
from parlour.teaching.gametasks import CallingTask, ExperimentTask, PlanTask, WeighingTask
from parlour.teaching.programtasks import ChallengeTask, OwnProgramTask
from parlour.teaching.task import Task
from parlour.text import Refusal


def make_task(task_type: str, what: str, coach: bool) -> Task[Any]:
    """`task_type` is "game", "plan", "lab", "own" or "experiment"."""
    if task_type == "game":
        return (CallingTask if read_code(what).mode in card_modes.NAMES else WeighingTask)(
            what, coach
        )
    task_types: dict[str, type[Task[Any]]] = {
        "plan": PlanTask,
        "lab": ChallengeTask,
        "own": OwnProgramTask,
        "experiment": ExperimentTask,
    }
    if task_type not in task_types:
        raise Refusal(_("It is from a newer version of Parlour."))
    return task_types[task_type](what, coach)
