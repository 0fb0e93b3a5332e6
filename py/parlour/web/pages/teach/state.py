"""Making a lesson. Its link is all there is of it, so nothing is stored."""

from parlour import experiments
from parlour.codes import Setup, fresh_seed, write_code
from parlour.higherlower import modes as card_modes
from parlour.higherlower import rules
from parlour.lab.challenges import CHALLENGES
from parlour.language import _
from parlour.oddball import modes
from parlour.oddball import plan as plans
from parlour.teaching import lessons
from parlour.teaching.lessons import TaskSpec
from parlour.teaching.tasks import make_task
from parlour.text import Refusal
from parlour.web.common.links import Link, open_link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.pages.teach.draft import LessonDraft
from parlour.web.scored.invitations import find_fragment, read_invitation

_BY_CODE = "game code"


class LessonMaker(State[LessonDraft]):
    """The menu's value is a type of task and a choice within it, such as "plan prove"."""

    PAGE = "teach"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, LessonDraft())

    @property
    def specs(self) -> list[TaskSpec]:
        return [TaskSpec(*spec) for spec in self.draft.tasks]

    @property
    def size_label(self) -> str:
        """What the field beside the menu asks for, if it is needed."""
        task_type, _space, choice = self.draft.task.partition(" ")
        if task_type not in ("game", "plan") or choice == card_modes.DECK:
            return ""
        labels = {"code": _("Code"), card_modes.CLASSIC: _("Number of cards")}
        return labels.get(choice) or _("Number of balls")

    def follow(self, link: Link) -> None:
        """This page takes nothing from its link."""

    def update(self) -> None:
        self.link = self.lacking = ""
        try:
            lesson = lessons.make_lesson(self.draft.title, self.specs)
            self.link = self.visit.link("class", f"lesson={lessons.write_link(lesson)}")
        except Refusal as refusal:
            self.lacking = str(refusal) if self.specs else ""

    def add(self) -> None:
        task_type, _space, choice = self.draft.task.partition(" ")
        specs = [
            *self.specs,
            TaskSpec(
                task_type,
                self._read(task_type, choice),
                self.draft.coach == "on",
                len(self.specs) + 1,
            ),
        ]
        self.draft.tasks = list(lessons.make_lesson("-", specs).specs)

    def remove(self, place: int) -> None:
        self.draft.tasks = [each for at, each in enumerate(self.specs) if at != place]

    def list_tasks(self) -> list[str]:
        titles = [(spec.make_task().title, spec.coach) for spec in self.specs]
        return [
            title if coach else _("{title}, with no coach", title=title) for title, coach in titles
        ]

    def _read(self, task_type: str, choice: str) -> str:
        typed = self.draft.size
        if task_type == "plan":
            return f"{choice}-{plans.read_count(typed)}"
        if task_type != "game":
            return choice
        if choice == "code":
            return write_code(open_link(find_fragment(typed), read_invitation).setup)
        if choice in modes.NAMES:
            return write_code(Setup(choice, modes.read_count(typed, choice), fresh_seed()))
        cards = rules.MOST_CARDS if choice == card_modes.DECK else rules.read_count(typed)
        return write_code(Setup(choice, cards, fresh_seed()))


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
    whole = [("experiment", name) for name in experiments.NAMES]
    whole += [("lab", name) for name in CHALLENGES]
    return choices | {
        f"{task_type} {name}": make_task(task_type, name, True).title for task_type, name in whole
    }
