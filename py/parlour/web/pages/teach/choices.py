"""The form that adds a task. Its menu's value is a type of task and a choice, as "plan prove"."""

from parlour import experiments
from parlour.codes import Setup, fresh_seed, write_code
from parlour.higherlower import modes as card_modes
from parlour.higherlower import rules
from parlour.lab.challenges import CHALLENGES
from parlour.lab.codefile import check_length
from parlour.language import _
from parlour.oddball import modes
from parlour.oddball import plan as plans
from parlour.teaching.lessons import TaskSpec
from parlour.teaching.tasks import make_task
from parlour.web.common.links import open_link
from parlour.web.pages.teach.draft import LessonDraft
from parlour.web.scored.invitations import find_fragment, read_invitation

OWN = "own"
_BY_CODE = "game code"


def list_choices() -> dict[str, str]:
    """The menu of tasks."""
    choices = {
        f"game {mode}": _("Odd Ball: {setup}", setup=modes.name_mode(mode)) for mode in modes.NAMES
    }
    for mode, name in card_modes.NAMES.items():
        choices[f"game {mode}"] = _("Higher/Lower: {setup}", setup=_(name))
    choices[_BY_CODE] = _("A game, by its code")
    choices |= {
        f"plan {mode}": _("Plan: {name}", name=modes.name_mode(mode)) for mode in plans.MODES
    }
    choices[OWN] = _("A program of their own")
    whole = [("experiment", name) for name in experiments.NAMES]
    whole += [("lab", name) for name in CHALLENGES]
    return choices | {
        f"{task_type} {name}": make_task(task_type, name, True).title for task_type, name in whole
    }


def label_size(chosen: str) -> str:
    """What the field beside the menu asks for, if it is needed."""
    task_type, _space, choice = chosen.partition(" ")
    if task_type not in ("game", "plan") or choice == card_modes.DECK:
        return ""
    labels = {"code": _("Code"), card_modes.CLASSIC: _("Number of cards")}
    return labels.get(choice) or _("Number of balls")


def read_task(draft: LessonDraft) -> TaskSpec:
    """The task that the form describes. It has no number yet."""
    task_type, _space, what = draft.task.partition(" ")
    if task_type == OWN:
        check_length(draft.starter)
        return TaskSpec(OWN, draft.starter, True, 0)
    if task_type == "plan":
        what = f"{what}-{plans.read_count(draft.size)}"
    elif task_type == "game":
        what = write_code(_read_setup(what, draft.size))
    return TaskSpec(task_type, what, draft.coach == "on", 0)


def name_task(spec: TaskSpec) -> str:
    title = _("A program of their own") if spec.task_type == OWN else spec.make_task().title
    return title if spec.coach else _("{title}, with no coach", title=title)


def _read_setup(choice: str, typed: str) -> Setup:
    if choice == "code":
        return open_link(find_fragment(typed), read_invitation).setup
    if choice in modes.NAMES:
        return Setup(choice, modes.read_count(typed, choice), fresh_seed())
    cards = rules.MOST_CARDS if choice == card_modes.DECK else rules.read_count(typed)
    return Setup(choice, cards, fresh_seed())
