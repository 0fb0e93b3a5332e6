"""Packing a plan into the fields that are saved, or the letters of a link, and unpacking it."""

from dataclasses import replace

from parlour import packing, saved
from parlour.language import _
from parlour.oddball import plan as plans
from parlour.oddball.modes import Puzzle
from parlour.oddball.oddball import write_pan
from parlour.oddball.plan import Plan
from parlour.saved import Fields, field
from parlour.text import NAME, Refusal, prefaced

LONGEST_LINK = 10_000  # letters; any plan within the limits fits
_MOST_BYTES = 50_000


def read_name(text: str) -> str:
    """A plan need not have one."""
    return text.strip() and NAME.check(text)


def write_puzzle(plan: Plan) -> str:
    return f"{plan.mode}-{plan.count}"


def read_puzzle(text: str) -> Plan:
    """The empty plan for "prove-9"."""
    mode, _dash, count = text.partition("-")
    if mode not in plans.MODES:
        raise Refusal(_("This link is broken: part of it is missing or changed."))
    return Plan(mode, plans.read_count(count))


def with_weighings(plan: Plan, packed: object) -> Plan:
    return unpack(pack(plan) | {"weighings": packed})


def pack(plan: Plan) -> Fields:
    """Answers are not saved, so none can be claimed: the weighings must prove them again."""
    weighings = {
        path: [write_pan(pans.left), write_pan(pans.right), *["coach"] * pans.coached]
        for path, pans in sorted(plan.weighings.items())
    }
    puzzle = {"mode": plan.mode, "balls": plan.count, "weighings": weighings}
    marks = {"asked": plan.asked, "reviewed": plan.reviewed}
    return puzzle | marks | {"time": plan.time or False, "name": plan.name}


def unpack(fields: Fields) -> Plan:
    """Build the saved plan again. If it breaks a rule, that raises Refusal."""
    mode, weighings = field(fields, "mode", str), field(fields, "weighings", dict)
    if mode not in plans.MODES:
        raise saved.NewerError(_("It is from a newer version of Parlour."))
    plans.check_size(len(weighings))
    plan = Plan(
        mode,
        plans.read_count(str(field(fields, "balls", int))),
        name=read_name(field(fields, "name", str, "")),
        time=saved.read_time(fields.get("time") or 0),
        asked=field(fields, "asked", bool, False),
        reviewed=field(fields, "reviewed", bool, False),
    )
    plan = replace(plan, weighings={at: _unpack_pans(plan, weighings[at]) for at in weighings})
    if plans.pruned(plan) != plan:
        raise Refusal(_("It has a weighing on no open branch."))
    return plan


def _unpack_pans(plan: Plan, pans: object) -> plans.Loads:
    match pans:
        case [str(left), str(right), *mark] if mark in ([], ["coach"]):
            return plans.read_pans(plan, left, right)._replace(coached=bool(mark))
    raise Refusal(_("A weighing is not a pair of pans."))


def write_link(plan: Plan) -> str:
    return packing.write_letters(pack(plan))


def read_link(letters: str) -> Plan:
    with prefaced(_("This link's plan can't be opened.")):
        return unpack(packing.read_letters(letters, LONGEST_LINK, _MOST_BYTES))


def link_from_game(game: Puzzle) -> str | None:
    """The letters that open a game's weighings as the start of a plan, if they can be one."""
    plan = plans.from_game(game)
    return write_link(plan) if plan else None
