"""Pupils at a lesson, under plain Python."""

from helpers import SAMPLES
from labs import PlainLab, Runner
from parlour import packing
from parlour.web.pages.eightball.state import EightBall
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.pages.lesson.state import Classroom
from parlour.web.pages.mark import words
from parlour.web.pages.mark.state import Marker
from parlour.web.pages.oddball.state import OddBall
from parlour.web.pages.plan.state import Planner
from tabs import Tab

PAGES = {
    "oddball": OddBall,
    "higherlower": HigherLower,
    "eightball": EightBall,
    "plan": Planner,
    "lab": PlainLab,
}
NINE = (SAMPLES / "strategies" / "nine_script.py").read_text()


class PlainMarker(Marker):
    def __init__(self, visit):
        super().__init__(visit, Runner)

    def finish(self):
        while self.runs.waiting:
            self.runs.runner.finish()


def sit_down(name, lesson="balance", disk=None):
    """Give a name and, if it has work here, carry on with that."""
    tab = Tab(Classroom, disk, f"lesson={lesson}").type("pupil-name", name).start()
    return tab.carry_on(next(iter(tab.offers))) if tab.offers else tab


def do_task(tab, number, work, again=False):
    """Open a task, work at it, and come back to the lesson."""
    task, lesson = tab.assignments[number - 1], tab.fragment
    page, fragment = (task.again if again else task.address).split(".html#")
    work(tab.open(PAGES[page], fragment))
    return tab.open(Classroom, lesson)


def weigh(tab, left, right):
    return tab.type_pan("left", left).type_pan("right", right).weigh()


def prove(tab):
    """With no coach: thirds, and then one against one."""
    while len(left := sorted(tab.game.possible)) > 1:
        third = max(len(left) // 3, 1)
        weigh(tab, " ".join(map(str, left[:third])), " ".join(map(str, left[third : 2 * third])))
    return tab.type_guess(str(left[0])).answer()


def plan_thirds(tab):
    for path, pans in {"": ("1-3", "4-6"), "L": "12", "R": "45", "B": "78"}.items():
        tab.pick(path).pans.typed = dict(zip(("left", "right"), pans, strict=True))
        tab.weigh()


def do_balance(name, code=NINE):
    tab = do_task(do_task(sit_down(name), 1, prove), 2, plan_thirds)
    return do_task(tab, 3, lambda lab: lab.hint().edit(code))


def outcomes(tab):
    return [task.grade.outcome for task in tab.assignments]


def mark(*links, disk=None):
    return Tab(PlainMarker, disk).type("hand-ins", "\n".join(links)).add()


def table(tab):
    rows = [words.write_row(tab.state, row) for row in tab.shown]
    return [[row.name, *(cell.outcome for cell in row.cells)] for row in rows]


def fields_of(link):
    return packing.read_letters(link.partition("handin=")[2], 10**6, 10**6)


def forge(fields):
    return f"mark.html#handin={packing.write_letters(fields)}"
