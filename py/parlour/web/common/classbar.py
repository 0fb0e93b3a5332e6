"""What the bar over a class task says. This needs no browser."""

from contextlib import suppress

from parlour.language import _
from parlour.storage.classwork import PUPIL
from parlour.storage.keys import read_desk
from parlour.teaching import lessons
from parlour.text import Refusal
from parlour.web.common.draft import Draft
from parlour.web.common.state import State


def describe(state: State[Draft]) -> tuple[str, str, str]:
    """The pupil's name, the task, and the address of the lesson's page."""
    id, number, _attempt = read_desk(state.desk.name)
    with suppress(Refusal):
        if pupil := state.visit.desk().records(PUPIL).get(id):
            lesson = lessons.unpack(pupil.lesson)
            for spec in lesson.specs[number - 1 : number]:
                task = _("Task {n}: {title}", n=number, title=spec.make_task().title)
                return (
                    pupil.name,
                    task,
                    f"class.html#lesson={lessons.write_link(lesson)}&pupil={id}",
                )
    return "", _("This task's lesson is not in this browser."), "class.html"
