"""A plan's kind of record."""

import json

from parlour.language import N_, _, ngettext
from parlour.oddball import plansaves
from parlour.oddball.plan import Plan
from parlour.oddball.planreport import name_plan
from parlour.saved import Fields
from parlour.storage.kind import Kind


class _PlanKind(Kind[Plan]):
    heading, restore_order = N_("Plans"), 1

    def count(self, n: int) -> str:
        return ngettext("{n} plan", "{n} plans", n)

    def describe(self, id: str, record: Plan) -> str:
        return _("Plan: {name}", name=name_plan(record))

    def likeness(self, fields: Fields) -> str:
        """The same plan, whenever it was saved."""
        return json.dumps(fields | {"time": 0}, sort_keys=True)


PLAN = _PlanKind("plan", plansaves.pack, plansaves.unpack)
