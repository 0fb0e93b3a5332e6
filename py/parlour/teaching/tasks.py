"""The types of task. Each knows its page, its kind of record, and how to grade that record."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from parlour import experiments
from parlour.codes import read_code
from parlour.experiments import Experiment
from parlour.higherlower import modes as card_modes
from parlour.higherlower import odds, rules, scores
from parlour.higherlower.scores import Record
from parlour.language import _, ngettext
from parlour.oddball import coach, logic, modes, planreport, plansaves
from parlour.oddball import plan as plans
from parlour.oddball.modes import Puzzle
from parlour.oddball.plan import Plan
from parlour.storage.cardgames import HIGHERLOWER
from parlour.storage.desk import Desk
from parlour.storage.experiments import EXPERIMENT
from parlour.storage.kind import Kind
from parlour.storage.plans import PLAN
from parlour.storage.programs import PROGRAM, Program, find_versions, sum_help
from parlour.storage.puzzles import ODDBALL
from parlour.text import Refusal, quote

if TYPE_CHECKING:
    from parlour.lab.kinds import Challenge

BEGUN, DONE, MET = "begun", "done", "met"  # done is finished, but short of the goal

_W = TypeVar("_W")


class Grade(NamedTuple):
    """How far a piece of work has got towards its task's goal."""

    stage: str  # empty if it is not started
    outcome: str
    merit: tuple[int, ...] = ()  # of two pieces of work at one task, the better has the greater
    fault: str = ""  # its first mistake: see lab/faults.py
    helped: bool = False
    hints: int = 0
    saw_solution: bool = False
    level: str = ""  # the one at which the mistake was made, as a heading


class Task(ABC, Generic[_W]):
    """One task of a lesson.

    `what` is a game's code, a plan's size, a challenge or an experiment.
    """

    kind: Kind[_W]
    page: str
    title: str

    def __init__(self, what: str, coach: bool) -> None:
        self.what, self.coach = what, coach

    def find(self, desk: Desk) -> dict[str, _W]:
        """The work on a desk, by id. Versions and restores can leave several pieces."""
        return {id: work for id, work in desk.records(self.kind).all().items() if self.fits(work)}

    def link(self, id: str) -> dict[str, str]:
        """The parts of the address that opens a piece of work or, with no id, starts one."""
        return self._link(id) | ({} if self.coach else {"coach": "off"})

    def time_of(self, work: _W) -> int:
        return int(self.kind.pack(work)["time"])

    def resumes_newest(self, best: _W) -> bool:
        """Should the task open the pupil's newest work on that desk, and not their best?"""
        return False

    def is_finished(self, work: _W) -> bool:
        return self.grade(work).stage in (DONE, MET)

    @abstractmethod
    def fits(self, work: _W) -> bool: ...

    @abstractmethod
    def grade(self, work: _W) -> Grade: ...

    @abstractmethod
    def _link(self, id: str) -> dict[str, str]: ...


class _Playing(Task[_W]):
    def _link(self, id: str) -> dict[str, str]:
        return {"code": self.what} | ({"game": id} if id else {})


class _Weighing(_Playing[Puzzle]):
    kind, page = ODDBALL, "oddball"

    def __init__(self, what: str, coach: bool) -> None:
        super().__init__(what, coach)
        self._setup = read_code(what)
        self.title = _("Odd Ball: {setup}", setup=ODDBALL.name_setup(self._setup))

    def fits(self, work: Puzzle) -> bool:
        return work.setup == self._setup

    def grade(self, work: Puzzle) -> Grade:
        par, steps = logic.par(work.mode, work.count), coach.review(work)
        fault = "unproved" if work.over and not work.proved else ""
        if unsound := [step for step in steps if not coach.is_sound(step)]:
            opening, _right = modes.read_pans(work, *steps[0].played[:2])
            fault = f"opening:{len(opening)}" if unsound[0] is steps[0] else "over-par"
        if not work.over:
            return _unfinished(len(work.moves), fault, work.helped)
        outcome = _("{result} (par {par})", result=ODDBALL.name_result(work), par=par)
        stage = MET if work.proved and work.weighings <= par else DONE
        merit = 2, work.proved, work.won, -work.weighings
        return Grade(stage, outcome, merit, fault, work.helped)


class _Calling(_Playing[Record]):
    kind, page = HIGHERLOWER, "higherlower"

    def __init__(self, what: str, coach: bool) -> None:
        super().__init__(what, coach)
        self._setup = read_code(what)
        self.title = _("Higher/Lower: {setup}", setup=HIGHERLOWER.name_setup(self._setup))

    def fits(self, work: Record) -> bool:
        return scores.setup_of(work) == self._setup and not work["demo"]

    def grade(self, work: Record) -> Grade:
        fault = "call" if odds.count_best_calls(work) < rules.count_calls(work) else ""
        if not scores.is_over(work):
            return _unfinished(len(work["moves"]), fault, work["helped"])
        result, target = HIGHERLOWER.name_result(work), scores.computer_score(work)
        outcome = _("{result} (the computer: {score})", result=result, score=target)
        kept = HIGHERLOWER.beat_of(work) or 0
        stage = MET if kept >= max(target, 1) else DONE
        return Grade(stage, outcome, (2, kept, scores.score(work)), fault, work["helped"])


class _Planning(Task[Plan]):
    kind, page = PLAN, "plan"

    def __init__(self, what: str, coach: bool) -> None:
        super().__init__(what, coach)
        self.title = _("Plan: {name}", name=planreport.name_plan(plansaves.read_puzzle(what)))

    def fits(self, work: Plan) -> bool:
        return plansaves.write_puzzle(work) == self.what

    def grade(self, work: Plan) -> Grade:
        coverage, fault = plans.check(plans.grow(work)), ""
        if slip := plans.first_slip(work):
            fault = "over-par" if slip.path else f"opening:{len(slip.left)}"
        if not coverage.complete:
            outcome = planreport.count_covered(coverage)
            stage, merit = (BEGUN, (1, coverage.covered)) if work.weighings else ("", ())
            return Grade(stage, outcome, merit, fault, work.helped)
        outcome = ngettext(
            "Complete in {n} weighing (par {par})",
            "Complete in {n} weighings (par {par})",
            coverage.longest,
            par=work.par,
        )
        return Grade(DONE if slip else MET, outcome, (2, -coverage.longest), fault, work.helped)

    def _link(self, id: str) -> dict[str, str]:
        return {"id": id} if id else {"new": self.what}


class _Coding(Task[Program]):
    kind, page = PROGRAM, "lab"

    def __init__(self, what: str, coach: bool) -> None:
        from parlour.lab.challenges import CHALLENGES  # which the game pages don't download

        super().__init__(what, coach)
        if what not in CHALLENGES:
            raise Refusal(_("There is no challenge called {name}.", name=quote(what)))
        self._challenge: Challenge = CHALLENGES[what]
        self.title = _("Program: {name}", name=_(self._challenge.title))

    def find(self, desk: Desk) -> dict[str, Program]:
        versions = find_versions(desk.records(PROGRAM), self.what)
        help = sum_help(versions.values())
        return {id: version._replace(help=help) for id, version in versions.items()}

    def fits(self, work: Program) -> bool:
        return work.help.hints >= 0

    def is_finished(self, work: Program) -> bool:
        return work.meets_goal

    def grade(self, work: Program) -> Grade:
        hints, _by_level, solution = work.help
        found = self._grade_code(work)
        return found._replace(helped=hints > 0 or solution, hints=hints, saw_solution=solution)

    def resumes_newest(self, best: Program) -> bool:
        """Between two levels the code is half written, and the pupil has come to go on with it."""
        return best.levels_passed > 0 and not best.meets_goal

    def _grade_code(self, work: Program) -> Grade:
        """Short of a goal or a level, versions are equal: one not yet checked may be right."""
        from parlour.lab.progress import tell_progress

        if not work.code.strip() or self._challenge.is_starter(work.code):
            return Grade("", "")
        if work.meets_goal:
            return Grade(MET, _("Goal met"), (2,))
        if work.result is None:
            # If it has a tick but no result, then this code may be the one that earned the tick.
            return Grade(BEGUN, _("Not checked yet"), (1, 0, work.met))
        passed, outcome = work.levels_passed, tell_progress(work.result.tally) or _("Goal not met")
        levels = self._challenge.levels[passed:]
        level = _("Level {n}: {title}", n=passed + 1, title=_(levels[0].title)) if levels else ""
        return Grade(DONE, outcome, (1, passed, False), work.result.fault, level=level)

    def _link(self, id: str) -> dict[str, str]:
        return {"program": id} if id else {"challenge": self.what}


class _Experimenting(Task[Experiment]):
    kind = EXPERIMENT

    def __init__(self, what: str, coach: bool) -> None:
        super().__init__(what, coach)
        if what not in experiments.NAMES:
            raise Refusal(_("There is no experiment called {name}.", name=quote(what)))
        self.page = "eightball" if what == experiments.SHAKES else "higherlower"
        self.title = _("Experiment: {name}", name=_(experiments.NAMES[what]))

    def fits(self, work: Experiment) -> bool:
        return work.name == self.what

    def grade(self, work: Experiment) -> Grade:
        outcome = ngettext("{n} trial", "{n} trials", work.trials)
        return Grade(DONE if work.trials else "", outcome, (work.trials,))

    def _link(self, id: str) -> dict[str, str]:
        return {"experiment": id or self.what}


def make_task(task_type: str, what: str, coach: bool) -> Task[Any]:
    """`task_type` is "game", "plan", "lab" or "experiment"."""
    if task_type == "game":
        return (_Calling if read_code(what).mode in card_modes.NAMES else _Weighing)(what, coach)
    task_types: dict[str, type[Task[Any]]] = {
        "plan": _Planning,
        "lab": _Coding,
        "experiment": _Experimenting,
    }
    if task_type not in task_types:
        raise Refusal(_("It is from a newer version of Parlour."))
    return task_types[task_type](what, coach)


def _unfinished(moves: int, fault: str, helped: bool) -> Grade:
    """A game with no move, though perhaps a pencil mark or a hint, is not started."""
    outcome = ngettext("Unfinished, {n} move", "Unfinished, {n} moves", moves)
    return Grade(BEGUN if moves else "", outcome, (1,) if moves else (), fault, helped)
