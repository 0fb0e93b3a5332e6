"""The tasks that need no code: a game, a plan and an experiment."""

from typing import TypeVar

from parlour import experiments
from parlour.codes import read_code
from parlour.experiments import Experiment
from parlour.higherlower import odds, rules, scores
from parlour.higherlower.scores import Record
from parlour.language import _, ngettext
from parlour.oddball import coach, logic, modes, planreport, plansaves
from parlour.oddball import plan as plans
from parlour.oddball.modes import Puzzle
from parlour.oddball.plan import Plan
from parlour.storage.cardgames import HIGHERLOWER
from parlour.storage.experiments import EXPERIMENT
from parlour.storage.plans import PLAN
from parlour.storage.puzzles import ODDBALL
from parlour.teaching.task import BEGUN, DONE, MET, MOST_POINTS, Grade, Task
from parlour.text import Refusal, quote

_W = TypeVar("_W")


class _GameTask(Task[_W]):
    def _link(self, id: str) -> dict[str, str]:
        return {"code": self.what} | ({"game": id} if id else {})


class WeighingTask(_GameTask[Puzzle]):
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
        points = MOST_POINTS if stage == MET else 6 if work.proved else 2
        return Grade(stage, outcome, merit, fault, work.helped, points=points)


class CallingTask(_GameTask[Record]):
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
        points = MOST_POINTS if stage == MET else 2 + 6 * kept // max(target, 1)
        merit = 2, kept, scores.score(work)
        return Grade(stage, outcome, merit, fault, work["helped"], points=points)


class PlanTask(Task[Plan]):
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
            points = 1 + 5 * coverage.covered // coverage.cases if stage else 0
            return Grade(stage, outcome, merit, fault, work.helped, points=points)
        outcome = ngettext(
            "Complete in {n} weighing (par {par})",
            "Complete in {n} weighings (par {par})",
            coverage.longest,
            par=work.par,
        )
        stage, points = (DONE, 7) if slip else (MET, MOST_POINTS)
        return Grade(stage, outcome, (2, -coverage.longest), fault, work.helped, points=points)

    def _link(self, id: str) -> dict[str, str]:
        return {"id": id} if id else {"new": self.what}


class ExperimentTask(Task[Experiment]):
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
        stage, points = (DONE, MOST_POINTS) if work.trials else ("", 0)
        return Grade(stage, outcome, (work.trials,), points=points)

    def _link(self, id: str) -> dict[str, str]:
        return {"experiment": id or self.what}


def _unfinished(moves: int, fault: str, helped: bool) -> Grade:
    """A game with no move, though perhaps a pencil mark or a hint, is not started."""
    outcome = ngettext("Unfinished, {n} move", "Unfinished, {n} moves", moves)
    stage, merit, points = (BEGUN, (1,), 1) if moves else ("", (), 0)
    return Grade(stage, outcome, merit, fault, helped, points=points)
