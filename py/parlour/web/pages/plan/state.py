"""Building a plan, and keeping it apart from the one that a link brings."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from parlour.oddball import plan as plans
from parlour.oddball import planreport, plansaves
from parlour.oddball.logic import EITHER
from parlour.oddball.oddball import DEFAULT_BALLS, write_pan
from parlour.oddball.plan import Plan
from parlour.storage.plans import PLAN
from parlour.text import Refusal
from parlour.web.links import Link
from parlour.web.state import State
from parlour.web.visit import Visit
from parlour.web.widgets.pans import Pans

_FIRST = Plan(EITHER, DEFAULT_BALLS)


class Planner(State):
    PAGE = "plan"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        # Each tab keeps to its own plan. The setting only says which one a new tab starts with.
        self._id = visit.settings.get("plan") or plansaves.record_id(_FIRST)
        self.guest: Plan | None = None  # a link's plan, on show in place of the saved one
        self.unsaved = False  # the guest has been changed
        self.others: dict[str, Plan] = {}
        self.picked = ""  # the path whose pans are being loaded
        self.slip: str | None = None  # the path of the weighing that lost par, once asked for
        self.for_class = self.worksheet = False
        draft = visit.drafts.get("guest") or {}
        with suppress(Refusal):
            self.guest, self.unsaved = plansaves.unpack(draft), bool(draft.get("unsaved"))
        self._arrive()
        self.resumed = self.plan != _FIRST

    @property
    def unaided(self) -> bool:
        return self.plan.hidden and not self.verdict.complete

    @property
    def link(self) -> str:
        """Whoever marks a plan should have the coach, so only a class's link hides it."""
        weighings = {} if self.for_class else self.plan.weighings
        plan = replace(self.plan, weighings=weighings, hidden=self.for_class)
        return self.visit.link("plan", f"plan={plansaves.write_link(plan)}")

    def update(self) -> None:
        if self._read() != self.plan:
            self._arrive()
            self.say("Another tab has changed the plan.")
        self.worksheet = self.worksheet and self.dialog == "printing"
        shown = None if self.guest else self.desk.records(PLAN).get(self._id)
        saved = self.desk.records(PLAN).all().items()
        self.others = {id: plan for id, plan in saved if plan.weighings and plan is not shown}

    def pick(self, path: str, by_typing: bool = False) -> None:
        """Bring up the scale for a branch, with its weighing if it has one."""
        pans = self.plan.weighings.get(path)
        loads = (write_pan(pans.left), write_pan(pans.right)) if pans else ()
        self.picked, self.pans = path, Pans(self.plan.count, *loads)
        self.open("bench")
        if by_typing:
            self.focus_on("left")

    def weigh(self) -> None:
        self._check_picked()
        pans = plans.read_pans(self.plan, *self.pans.typed.values())
        plan = plans.weigh(self.plan, self.picked, pans)
        lost = len(self.plan.weighings.keys() - plan.weighings.keys())
        self._change(plan, planreport.say_dropped(lost))
        self._move_on(self.picked)

    def remove(self) -> None:
        self._check_picked()
        self._change(plans.remove(self.plan, self.picked), "Removed.")
        self._move_on(self.picked)

    def copy_mirror(self, path: str) -> None:
        self._change(plans.copy_mirror(self.plan, path), "Copied, with left and right swapped.")
        self._move_on(path)

    def finish(self) -> None:
        self._check_aided()
        self._change(plans.finish(self.plan), "The coach has finished it.")

    def undo(self) -> None:
        if not self.history:
            raise Refusal("There is nothing to undo.")
        self._keep(self.history.pop())
        self.say("Undone.")

    def check_par(self) -> None:
        self._check_aided()
        slip = plans.first_slip(self.plan)
        self.say(planreport.explain_slip(self.plan, slip))
        if slip:
            self.slip = slip.path
            self.focus_on(f"branch-{slip.path}")

    def choose_mode(self, mode: str) -> None:
        self.mode = mode

    def type_count(self, text: str) -> None:
        self.count = text

    def new(self) -> None:
        plan = Plan(self.mode, plans.read_count(self.count))
        self._leave_guest(lambda: self._replace(plan, "an empty one"))

    def open_saved(self, id: str) -> None:
        self._leave_guest(lambda: self._show(id))

    def delete(self, id: str) -> None:
        if plan := self.desk.records(PLAN).get(id):
            question = f"Delete this plan for {planreport.name_plan(plan)}?"
            records = self.desk.records(PLAN)
            self.ask(question, "Delete", lambda: records.remove(id), lambda: records.get(id))

    def follow(self, link: Link) -> None:
        if "plan" not in link:
            super().follow(link)
            return
        plan, self.resumed = plansaves.read_link(link["plan"]), True
        self.go({}, replace=True)
        self._leave_guest(lambda: self._receive(plan))

    def keep_guest(self) -> None:
        self._replace(self.plan, "this one")

    def leave_guest(self) -> None:
        self.open_saved(plansaves.record_id(self.plan) if self._own(self.plan) else self._id)

    def open_link(self) -> None:
        self.for_class = False
        self.open("share")

    def link_for_class(self, for_class: bool) -> None:
        self.for_class = for_class
        self.notes.clear()

    def choose_sheet(self, blank: bool) -> None:
        """A phone prints some time after it is asked to, so this lasts until the dialog closes."""
        self.worksheet = blank

    def _read(self) -> Plan:
        if self.guest is None and self.desk.records(PLAN).get(self._id) is None:
            self._id = plansaves.record_id(_FIRST)
        return self.guest or self.desk.records(PLAN).get(self._id) or _FIRST

    def _arrive(self) -> None:
        """Another plan is on show: forget all that belonged to the one before."""
        self._check()
        self.history: list[Plan] = []
        self.mode, self.count = self.plan.mode, str(self.plan.count)  # of the next plan
        self.pans = Pans(self.plan.count)

    def _check(self) -> None:
        self.plan = self._read()
        self.tree = plans.grow(self.plan)
        self.verdict, self.mirrors = plans.check(self.tree), plans.mirrors(self.tree).keys()
        self.slip = None
        self.dialog = ""
        self.notes.clear()

    def _change(self, plan: Plan, words: str = "") -> None:
        if plan != self.plan:
            self.history.append(self.plan)
        self._keep(plan)
        if words:
            self.say(words)

    def _keep(self, plan: Plan) -> None:
        """Work on a link's plan is saved too, unless that would overwrite the player's own."""
        if self.guest and self._own(plan):
            self._set_guest(plan, unsaved=True)
        else:
            id = plansaves.record_id(plan) if self.guest else self._id
            self.desk.records(PLAN).put(id, plan)
            self._turn_to(id)
        self._check()

    def _own(self, plan: Plan) -> Plan | None:
        """The player's work for the same mode and number of balls."""
        own = self.desk.records(PLAN).get(plansaves.record_id(plan))
        return own if own and own.weighings else None

    def _replace(self, plan: Plan, name: str) -> None:
        own, id = self._own(plan), plansaves.record_id(plan)

        def save() -> None:
            self.desk.records(PLAN).put(id, plan)
            self._show(id)
            self.history += [own] if own and own != plan else []

        if own and own.weighings != plan.weighings:
            question = f"Replace your plan for {planreport.name_plan(plan)}, with {name}?"
            self.ask(question, "Replace", save, about=lambda: self._own(plan))
        else:
            save()

    def _show(self, id: str) -> None:
        self._turn_to(id)
        self._arrive()
        self.focus_on("plan-title")

    def _turn_to(self, id: str) -> None:
        self._id = id
        self._set_guest(None)
        if self.visit.settings.get("plan") != id:
            self.visit.settings.put("plan", id)

    def _receive(self, plan: Plan) -> None:
        own = self._own(plan)
        # A class's link, opened again, leads back to the work that was begun from it.
        if own == plan or (own and own.hidden and plan.hidden and not plan.weighings):
            self._show(plansaves.record_id(plan))
        else:
            self._set_guest(plan)
            self._arrive()

    def _set_guest(self, plan: Plan | None, unsaved: bool = False) -> None:
        self.guest, self.unsaved = plan, unsaved
        self.visit.drafts.put("guest", {**plansaves.pack(plan), "unsaved": unsaved} if plan else {})

    def _leave_guest(self, then: Callable[[], None]) -> None:
        if self.unsaved:
            self.ask("Give up your changes to the plan from the link?", "Give up", then)
        else:
            then()

    def _move_on(self, path: str) -> None:
        """Go to the next open branch, starting from this one."""
        branches = [*self.tree.follow(path).walk(), *self.tree.walk()]
        self.focus_on(f"branch-{next((it.path for it in branches if it.kind == 'open'), path)}")

    def _check_picked(self) -> None:
        if self.dialog != "bench":
            raise Refusal("The plan has changed, so pick the branch again.")

    def _check_aided(self) -> None:
        if self.unaided:
            raise Refusal("This plan's link hides the coach and par until it is complete.")
