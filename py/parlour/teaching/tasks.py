"""The kinds of task. Each knows its page, its record, and how that stands against its goal."""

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
from parlour.storage.programs import PROGRAM, Program, sum_up
from parlour.storage.puzzles import ODDBALL
from parlour.text import Refusal, quote

if TYPE_CHECKING:
    from parlour.lab.kinds import Challenge

BEGUN, DONE, MET = "begun", "done", "met"  # done is finished, but short of the goal

_W = TypeVar("_W")


class Mark(NamedTuple):
    """How a piece of work stands."""

    stage: str  # empty if it is not started
    outcome: str
    fault: str = ""  # its first mistake: see lab/faults.py
    helped: bool = False
    hints: int = 0


class Task(ABC, Generic[_W]):
    """Made from what is set, as text: a code, a plan's size, a challenge or an experiment."""

    kind: Kind[_W]
    page: str
    part: str  # of the address, in which the page is told what is set
    title: str

    def __init__(self, what: str, coach: bool) -> None:
        self.what, self.coach = what, coach

    def find(self, desk: Desk) -> _W | None:
        """The work on a desk. If a restore has left several, the fullest."""
        found = filter(self.fits, desk.records(self.kind).all().values())
        return max(found, key=lambda work: len(str(self.kind.pack(work))), default=None)

    @abstractmethod
    def fits(self, work: _W) -> bool: ...

    @abstractmethod
    def mark(self, work: _W) -> Mark: ...


class _Weighing(Task[Puzzle]):
    kind, page, part = ODDBALL, "oddball", "code"

    def __init__(self, what: str, coach: bool) -> None:
        super().__init__(what, coach)
        self._setup = read_code(what)
        self.title = _("Odd Ball: {setup}", setup=ODDBALL.name_setup(self._setup))

    def fits(self, work: Puzzle) -> bool:
        return work.setup == self._setup

    def mark(self, work: Puzzle) -> Mark:
        par, steps = logic.par(work.mode, work.count), coach.review(work)
        fault = "unproved" if work.over and not work.proved else ""
        if unsound := [step for step in steps if not coach.is_sound(step)]:
            opening, _right = modes.read_pans(work, *steps[0].played[:2])
            fault = f"opening:{len(opening)}" if unsound[0] is steps[0] else "over-par"
        if not work.over:
            return Mark(BEGUN, _unfinished(len(work.moves)), fault, work.helped)
        outcome = _("{result} (par {par})", result=ODDBALL.name_result(work), par=par)
        return Mark(
            MET if work.proved and work.weighings <= par else DONE, outcome, fault, work.helped
        )


class _Calling(Task[Record]):
    kind, page, part = HIGHERLOWER, "higherlower", "code"

    def __init__(self, what: str, coach: bool) -> None:
        super().__init__(what, coach)
        self._setup = read_code(what)
        self.title = _("Higher/Lower: {setup}", setup=HIGHERLOWER.name_setup(self._setup))

    def fits(self, work: Record) -> bool:
        return scores.setup_of(work) == self._setup and not work["demo"]

    def mark(self, work: Record) -> Mark:
        fault = "call" if odds.count_best_calls(work) < rules.count_calls(work) else ""
        if not scores.is_over(work):
            return Mark(BEGUN, _unfinished(len(work["moves"])), fault, work["helped"])
        result, target = HIGHERLOWER.name_result(work), scores.computer_score(work)
        outcome = _("{result} (the computer: {score})", result=result, score=target)
        is_met = (HIGHERLOWER.beat_of(work) or 0) >= max(target, 1)
        return Mark(MET if is_met else DONE, outcome, fault, work["helped"])


class _Planning(Task[Plan]):
    kind, page, part = PLAN, "plan", "new"

    def __init__(self, what: str, coach: bool) -> None:
        super().__init__(what, coach)
        self.title = _("Plan: {name}", name=planreport.name_plan(plansaves.read_puzzle(what)))

    def fits(self, work: Plan) -> bool:
        return plansaves.write_puzzle(work) == self.what

    def mark(self, work: Plan) -> Mark:
        coverage, fault = plans.check(plans.grow(work)), ""
        if slip := plans.first_slip(work):
            fault = "over-par" if slip.path else f"opening:{len(slip.left)}"
        if not coverage.complete:
            outcome = planreport.count_covered(coverage)
            return Mark(BEGUN if work.weighings else "", outcome, fault, work.helped)
        outcome = ngettext(
            "Complete in {n} weighing (par {par})",
            "Complete in {n} weighings (par {par})",
            coverage.longest,
            par=work.par,
        )
        return Mark(DONE if slip else MET, outcome, fault, work.helped)


class _Coding(Task[Program]):
    kind, page, part = PROGRAM, "lab", "challenge"

    def __init__(self, what: str, coach: bool) -> None:
        from parlour.lab.challenges import CHALLENGES  # which the game pages don't download

        super().__init__(what, coach)
        if what not in CHALLENGES:
            raise Refusal(_("There is no challenge called {name}.", name=quote(what)))
        self._challenge: Challenge = CHALLENGES[what]
        self.title = _("Program: {name}", name=_(self._challenge.title))

    def find(self, desk: Desk) -> Program | None:
        return sum_up(desk.records(PROGRAM), self.what)

    def fits(self, work: Program) -> bool:
        return work.hints >= 0

    def mark(self, work: Program) -> Mark:
        """Only a judge can say more. The tick is the pupil's own, and is not handed in."""
        is_begun = work.code.strip() and not self._challenge.is_starter(work.code)
        stage = MET if work.met else BEGUN if is_begun else ""
        return Mark(
            stage, _("Goal met") if work.met else _("Begun"), "", work.hints > 0, work.hints
        )


class _Experimenting(Task[Experiment]):
    kind, part = EXPERIMENT, "experiment"

    def __init__(self, what: str, coach: bool) -> None:
        super().__init__(what, coach)
        if what not in experiments.NAMES:
            raise Refusal(_("There is no experiment called {name}.", name=quote(what)))
        self.page = "eightball" if what == experiments.SHAKES else "higherlower"
        self.title = _("Experiment: {name}", name=_(experiments.NAMES[what]))

    def fits(self, work: Experiment) -> bool:
        return work.name == self.what

    def mark(self, work: Experiment) -> Mark:
        outcome = ngettext("{n} trial", "{n} trials", work.trials)
        return Mark(DONE if work.trials else "", outcome)


def make_task(kind: str, what: str, coach: bool) -> Task[Any]:
    """`kind` is "game", "plan", "lab" or "experiment"."""
    if kind == "game":
        return (_Calling if read_code(what).mode in card_modes.NAMES else _Weighing)(what, coach)
    kinds: dict[str, type[Task[Any]]] = {
        "plan": _Planning,
        "lab": _Coding,
        "experiment": _Experimenting,
    }
    if kind not in kinds:
        raise Refusal(_("It is from a newer version of Parlour."))
    return kinds[kind](what, coach)


def _unfinished(moves: int) -> str:
    return ngettext("Unfinished, {n} move", "Unfinished, {n} moves", moves)
