"""Building a plan.

`id=…` in the address shows a saved one, and `new=prove-9` an empty one. `plan=…` holds a whole
plan, which is only looked at: its first change makes a copy.
"""

from dataclasses import replace

from parlour.language import _
from parlour.oddball import plan as plans
from parlour.oddball import planreport, plansaves
from parlour.oddball.logic import PROVE
from parlour.oddball.oddball import write_pan
from parlour.oddball.plan import Plan
from parlour.storage.keys import new_id
from parlour.storage.plans import PLAN
from parlour.text import Refusal
from parlour.web.common.links import Link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.pages.plan.draft import PlanDraft
from parlour.web.widgets.pans import SIDES, Pans

_FIRST = Plan(PROVE, 9)
_MOST_UNDONE = 50


class Planner(State[PlanDraft]):
    PAGE = "plan"
    plan: Plan = _FIRST
    _unsaved = _FIRST  # what the address holds, if it names no record
    _grown: Plan | None = None

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, PlanDraft())

    @property
    def id(self) -> str:
        return self.address.parts.get("id", "")

    @property
    def is_guest(self) -> bool:
        return not self.id and bool(self.plan.weighings)

    @property
    def unaided(self) -> bool:
        return not self.address.coached and not self.coverage.complete

    @property
    def pans(self) -> Pans:
        return self.draft.pans

    @property
    def link(self) -> str:
        plan = replace(self.plan, time=0)
        return self.visit.link(self.PAGE, f"plan={plansaves.write_link(plan)}")

    def follow(self, link: Link) -> None:
        stored, self.resumed = self.desk.records(PLAN).all(), True
        if "id" in link:
            if self.desk.records(PLAN).get(self.id) is None:
                raise Refusal(_("That plan is not saved in this browser."))
            return
        if "plan" in link:
            self._unsaved = plansaves.read_link(link["plan"])
        elif "new" in link:
            self._unsaved = plansaves.read_puzzle(link["new"])
        else:
            super().follow(link)
            last = self.desk.settings.get("plan") or ""
            self._unsaved, self.resumed = _FIRST, last in stored
            self.address.go({"id": last} if last in stored else {}, replace=True)
        if self.desk.name and stored:  # a task that is opened again leads back to its work
            self.address.go({"id": max(stored, key=lambda id: stored[id].time)}, replace=True)

    def update(self) -> None:
        records = self.desk.records(PLAN)
        stored = records.get(self.id) if self.id else None
        if self.id and stored is None:  # it has been deleted
            self._unsaved = _FIRST
            self.address.go({}, replace=True)
        self.plan = stored or self._unsaved
        weighings = _pack_weighings(self.plan)
        if self.draft.weighings_seen not in (None, weighings):
            self.draft.history, self.draft.checked, self.dialogs.showing = [], False, ""
            self.notes.say(_("Another tab has changed the plan."))
        self.draft.weighings_seen = weighings
        if self._grown != self.plan:
            self._grown, self.tree = self.plan, plans.grow(self.plan)
            self.coverage, self.mirrors = plans.check(self.tree), plans.mirrors(self.tree).keys()
        self.slip = plans.first_slip(self.plan) if self.draft.checked else None
        self.draft.worksheet = self.draft.worksheet and self.dialogs.showing == "printing"
        others = sorted(records.all().items(), key=lambda pair: -pair[1].time)
        self.others = {id: plan for id, plan in others if id != self.id and _is_work(plan)}

    def pick(self, path: str, by_typing: bool = False) -> None:
        """Bring up the scale for a branch, with its weighing if it has one."""
        loads = self.plan.weighings.get(path)
        self.draft.picked, self.draft.pans = path, Pans(self.plan.count)
        if loads:
            self.pans.typed = {"left": write_pan(loads.left), "right": write_pan(loads.right)}
        self.dialogs.open("bench")
        if by_typing:
            self.focus_on(SIDES[0])

    def type_pan(self, side: str, text: str) -> None:
        self.pans.aim(side)
        self.pans.type(side, text)

    def weigh(self) -> None:
        path = self._check_picked()
        plan = plans.weigh(self.plan, path, plans.read_pans(self.plan, *self.pans.typed.values()))
        lost = len(self.plan.weighings.keys() - plan.weighings.keys())
        self._change(plan, planreport.say_dropped(lost), path)

    def remove(self) -> None:
        path = self._check_picked()
        self._change(plans.remove(self.plan, path), _("Removed."), path)

    def copy_mirror(self, path: str) -> None:
        copied = plans.copy_mirror(self.plan, path)
        self._change(copied, _("Copied, with left and right swapped."), path)

    def finish(self) -> None:
        self._check_aided()
        self._change(plans.finish(self.plan), _("The coach has finished it."))

    def undo(self) -> None:
        if not (history := list(self.draft.history)):
            raise Refusal(_("There is nothing to undo."))
        self._change(plansaves.with_weighings(self.plan, history.pop()), _("Undone."))
        self.draft.history = history

    def check_par(self) -> None:
        """This counts as help, except on a finished plan that is not changed afterwards."""
        self._check_aided()
        slip = plans.first_slip(self.plan)
        if self.id and not self.coverage.complete:
            self._save(replace(self.plan, asked=True))
        elif self.id and slip:
            self._save(replace(self.plan, reviewed=True))
        self.draft.checked = True
        if slip:
            self.focus_on(f"branch-{slip.path}")

    def new(self) -> None:
        self._unsaved = Plan(self.draft.mode, plans.read_count(self.draft.count))
        self._show({"new": plansaves.write_puzzle(self._unsaved)})

    def open_saved(self, id: str) -> None:
        self.desk.settings.put("plan", id)
        self._show({"id": id})

    def edit_name(self) -> None:
        self.draft.name = self.plan.name
        self.dialogs.open("naming")

    def rename(self) -> None:
        if (name := plansaves.read_name(self.draft.name)) != self.plan.name:
            self._save(replace(self.plan, name=name))
        self.dialogs.showing = self.draft.name = ""

    def delete(self, id: str) -> None:
        records = self.desk.records(PLAN)

        def remove() -> None:
            records.remove(id)
            if id == self.id:
                self._unsaved = Plan(self.plan.mode, self.plan.count)
                self.address.go({"new": plansaves.write_puzzle(self._unsaved)}, replace=True)
                self.notes.say(_("The plan is deleted. Here is an empty one."))
                self.focus_on("plan-title")

        if plan := records.get(id):
            question = _("Delete the plan “{name}”?", name=planreport.name_plan(plan))
            self.dialogs.ask(question, _("Delete"), remove, lambda: records.get(id))

    def choose_sheet(self, blank: bool) -> None:
        """A phone prints some time after it is asked to, so this lasts until the dialog closes."""
        self.draft.worksheet = blank

    def _show(self, link: Link) -> None:
        self.address.go(link)
        self.notes.clear()
        self.focus_on("plan-title")

    def _change(self, plan: Plan, words: str, path: str | None = None) -> None:
        """After a change at a `path`, the focus goes on to the next open branch."""
        if plan != self.plan:
            history = [*self.draft.history, _pack_weighings(self.plan)][-_MOST_UNDONE:]
            self._save(replace(plan, asked=plan.asked or self.plan.reviewed))
            self.draft.history, self.draft.checked = history, False
        self.dialogs.showing = ""
        self.notes.say(words)
        self.update()
        if path is not None:
            branches = [*self.tree.follow(path).walk(), *self.tree.walk()]
            waiting = (branch.path for branch in branches if branch.kind == "open")
            self.focus_on(f"branch-{next(waiting, path)}")

    def _save(self, plan: Plan) -> None:
        """Save the plan. It stays marked as helped, even if the helped change is undone."""
        time = max(self.visit.clock.now(), self.plan.time + 1)
        if not self.id:
            self.address.go({"id": new_id()}, replace=not self.is_guest)
        plan = replace(plan, time=time, asked=plan.asked or self.plan.helped)
        self.desk.records(PLAN).put(self.id, plan)
        self.desk.settings.put("plan", self.id)
        self.draft.weighings_seen = _pack_weighings(plan)

    def _check_picked(self) -> str:
        if self.dialogs.showing != "bench":
            raise Refusal(_("The plan has changed, so pick the branch again."))
        return self.draft.picked

    def _check_aided(self) -> None:
        if self.unaided:
            raise Refusal(_("This task hides the coach and par until the plan is complete."))


def _pack_weighings(plan: Plan) -> object:
    return plansaves.pack(plan)["weighings"]


def _is_work(plan: Plan) -> bool:
    return bool(plan.weighings or plan.name)
