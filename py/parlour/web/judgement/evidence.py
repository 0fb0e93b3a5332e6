"""Four types of evidence: a search on the scale, a position in cards, an answer, and a text game.

Each names its cases, and sets the scene for the case on show, at the step that it has reached.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from parlour.higherlower import odds
from parlour.higherlower.cards import SUIT_SIGNS, Card
from parlour.higherlower.rules import EQUAL, HIGHER, LOWER
from parlour.lab.verdict import (
    SIDES,
    Case,
    Outcome,
    PlayedGame,
    Position,
    Verdict,
    better_move,
    is_proved,
    name_answer,
)
from parlour.language import _, ngettext
from parlour.oddball import coach, logic, plan
from parlour.oddball.oddball import MOST_BALLS, read_pan, write_pan
from parlour.web.judgement.judged import Judgement

_MOST_TOLD = 5  # of a case's weighings: the last ones
_ROW = 5  # the cards on show


class Scene(NamedTuple):
    events: Sequence[str] = ()  # sentences, of which the last matters most
    answer: str = ""  # in the ball
    weighing: tuple[set[int], set[int], str] = (set(), set(), "")  # on the scale
    row: Sequence[Card | None] = (None,) * _ROW  # None is face down
    position: Position | None = None  # once its move has been made


class Evidence(NamedTuple):
    stage: str  # the id of what it is drawn on
    colour: str
    name_case: Callable[[Any, Verdict], str]
    set_scene: Callable[[Judgement, Verdict], Scene]


def _name_search(case: Case, verdict: Verdict) -> str:
    mode, count, weighings = verdict["mode"], verdict["count"], len(case["weighings"])
    possible = _name_possible(case["possible"], mode)
    if not case["answer"]:
        return _("No answer: it could be {possible}", possible=possible)
    if case["answer"] not in case["possible"]:
        return _("Wrong: it could be {possible}", possible=possible)
    if not is_proved(case):
        return _("Not proved: it could be {possible}", possible=possible)
    places = {"ball": name_answer(case["answer"], mode), "count": count}
    if weighings > logic.par(mode, count):
        return ngettext(
            "Over par: {ball} of {count}, in {n} weighing",
            "Over par: {ball} of {count}, in {n} weighings",
            weighings,
            **places,
        )
    return ngettext(
        "Found: {ball} of {count}, in {n} weighing",
        "Found: {ball} of {count}, in {n} weighings",
        weighings,
        **places,
    )


def _name_possible(possible: list[int], mode: str) -> str:
    if mode == logic.EITHER:
        return coach.name_possibilities(frozenset(possible))
    return coach.name_balls(write_pan(set(possible)))


def _set_scale(judgement: Judgement, verdict: Verdict) -> Scene:
    recording, moment, case = judgement.recording, judgement.moment, judgement.case
    if recording and moment:
        made, told = recording.get("weighings", [])[: moment["weighed"]], 1
    else:
        made, told = case["weighings"], _MOST_TOLD
    events = [
        # Translators: {side} is what `weigh` returned, in Python: "left", "right" or "balanced".
        _("{pans}: {side}", pans=coach.name_pans(left, right), side=f'"{SIDES[result]}"')
        for left, right, result in made[-told:]
    ]
    if not recording and case["answer"]:
        events.append(_tell_answer(case, verdict))
    if not made:
        return Scene(events)
    (left, right, result), count = made[-1], verdict["count"]
    pans = read_pan(left, count, "left"), read_pan(right, count, "right")
    return Scene(events, weighing=(*pans, result))


def _tell_answer(case: Case, verdict: Verdict) -> str:
    return _("The code answers {ball}.", ball=name_answer(case["answer"], verdict["mode"]))


def grow_tree(verdict: Verdict) -> tuple[plan.Branch, dict[str, str]] | None:
    """The strategy as a tree, if it is whole and not huge, and what is wrong at each bad ending."""
    if not verdict.get("whole") or verdict["count"] not in plan.COUNTS:
        return None
    endings = {"".join(made[2] for made in case["weighings"]): case for case in verdict["cases"]}
    pans = {
        path[:step]: made[:2]
        for path, case in endings.items()
        for step, made in enumerate(case["weighings"][: plan.MOST_WEIGHINGS + 1])
    }
    if not 0 < len(pans) <= plan.MOST_WEIGHINGS:
        return None
    empty = plan.Plan(verdict["mode"], verdict["count"])
    weighings = {path: plan.read_pans(empty, *loads) for path, loads in pans.items()}
    faults = {path: _tell_fault(case, verdict) for path, case in endings.items()}
    wrong = {path: fault for path, fault in faults.items() if fault}
    return plan.grow(replace(empty, weighings=weighings)), wrong


def _tell_fault(case: Case, verdict: Verdict) -> str:
    if not case["answer"]:
        return _("The code gives no answer.")
    if not is_proved(case):
        return _tell_answer(case, verdict)
    over_par = len(case["weighings"]) > logic.par(verdict["mode"], verdict["count"])
    return _("Right, but over par.") if over_par else ""


def _name_position(position: Position, _verdict: Verdict) -> str:
    turned = position["turned"]
    ranks = ", ".join(map(str, turned if len(turned) <= _ROW else ["…", *turned[-_ROW:]]))
    if not position["move"]:
        return _("After {ranks}: no move", ranks=ranks)
    places = {"ranks": ranks, "move": f'"{position["move"]}"'}
    if better := better_move(position):
        return _("After {ranks}: {move}, but {better} is better", better=f'"{better}"', **places)
    return _("After {ranks}: {move}, a good choice", **places)


def _set_cards(judgement: Judgement, _verdict: Verdict) -> Scene:
    position: Position = judgement.case
    turned = _with_suits(position["turned"])
    row: list[Card | None] = [*turned[1 - _ROW :], *[None] * _ROW]
    unseen = odds.count_unseen(turned)
    told = _(
        "Unseen cards: {higher} higher, {lower} lower, {equal} equal.",
        higher=unseen[HIGHER],
        lower=unseen[LOWER],
        equal=unseen[EQUAL],
    )
    if not position["move"] or (judgement.recording and judgement.step < judgement.last_step):
        return Scene([told], row=row[:_ROW])
    move = _("The code chooses {move}.", move=f'"{position["move"]}"')
    return Scene([told, move], row=row[:_ROW], position=position)


def _with_suits(ranks: list[int]) -> list[Card]:
    """Suits don't count, so any will do that keep the cards apart."""
    suits = list(SUIT_SIGNS)
    return [(rank, suits[(rank + ranks[:at].count(rank)) % 4]) for at, rank in enumerate(ranks)]


def name_outcome(outcome: Outcome, _verdict: Verdict) -> str:
    return _("A run that fails") if outcome["failed"] else outcome["answer"] or _("No answer")


def _set_ball(judgement: Judgement, _verdict: Verdict) -> Scene:
    """The answer floats up at the step that prints it."""
    answer = judgement.case["answer"]
    if (recording := judgement.recording) and (moment := judgement.moment):
        printed = recording["printed"][: moment["printed"]]
        is_out = answer.rpartition("\n")[2] in printed or judgement.step == judgement.last_step
        return Scene(answer=answer if is_out else "")
    return Scene(answer=answer)


def _name_game(game: PlayedGame, _verdict: Verdict) -> str:
    return game["title"]


def _set_game(judgement: Judgement, _verdict: Verdict) -> Scene:
    """Each game draws its own cards. There is one scale, for the game that is chosen."""
    if "weighing" not in judgement.case:
        return Scene()
    left, right, result = judgement.case["weighing"]
    return Scene(
        weighing=(read_pan(left, MOST_BALLS, "left"), read_pan(right, MOST_BALLS, "right"), result)
    )


def deal_row(game: PlayedGame) -> list[Card | None]:
    """The cards of a game, face up as far as it got."""
    cards = _with_suits(game.get("cards", []))
    return [card if at < game.get("turned", 0) else None for at, card in enumerate(cards)]


EVIDENCE = {
    "games": Evidence("games", "green", _name_game, _set_game),
    "cases": Evidence("scale-stage", "wine", _name_search, _set_scale),
    "positions": Evidence("cards-stage", "green", _name_position, _set_cards),
    "outcomes": Evidence("ball-stage", "violet", name_outcome, _set_ball),
}


def set_scene(judgement: Judgement) -> Scene:
    if judgement.verdict and judgement.case:
        return EVIDENCE[judgement.evidence].set_scene(judgement, judgement.verdict)
    return Scene()
