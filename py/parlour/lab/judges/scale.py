"""The scale that a learner's code is given. It holds no secret ball, but can act out any of them.

The calls share a tree of what the code did after each series of results. So each weighing is
checked and split only once, and code that changes its mind is caught.
"""

import re
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from operator import index
from typing import SupportsIndex

from parlour.lab.judges.branches import find_missing_branch
from parlour.lab.judges.mistakes import (
    DIVIDING,
    Mistake,
    bad_answer,
    crowded_answer,
    inconsistent,
    own_frames,
    show,
)
from parlour.lab.judges.program import Submission
from parlour.lab.verdict import SIDES, Case
from parlour.language import N_, _, ngettext
from parlour.oddball import logic, oddball
from parlour.oddball.coach import name_pans
from parlour.oddball.logic import EITHER, Possible
from parlour.oddball.refusals import refusing
from parlour.text import Refusal

_MOST_WEIGHINGS = 1000
_NO_LIST = {
    "left": N_("The left pan must be a list of ball numbers, not {pan}."),
    "right": N_("The right pan must be a list of ball numbers, not {pan}."),
}
_TWICE = {
    "left": N_("Ball {ball} is on the left pan twice."),
    "right": N_("Ball {ball} is on the right pan twice."),
}
_EMPTY = {"left": N_("The left pan is empty."), "right": N_("The right pan is empty.")}


@dataclass
class Node:
    possible: Possible
    given: object = None  # the pans just as they were passed, which are quick to compare
    pans: tuple[str, str] | None = None
    line: int = 0


class Search:
    """All the calls with one number of balls."""

    def __init__(self, program: Submission, mode: str, count: int) -> None:
        self.program, self.mode, self.count = program, mode, count
        # By the results so far. Freeing a long chain of linked nodes would crash a web worker.
        self.tree = {"": Node(logic.all_possibilities(mode, count))}


class Call:
    """One call, in which the scale gives the results that fit `example`."""

    def __init__(self, search: Search, example: int) -> None:
        self._search, self._example, self._path = search, example, ""
        self.weighings: list[tuple[str, str, str]] = []
        self.mistake: Mistake | None = None

    def make(self) -> Case:
        answer = 0
        try:
            answer = self._answer()
        except Mistake as mistake:
            self.mistake = mistake
        return {
            "weighings": self.weighings,
            "possible": sorted(self._search.tree[self._path].possible, key=smallest),
            "answer": answer,
            "printed": self._search.program.printed(),
            "replay": [self._search.count, self._example],
        }

    def _run(self) -> object:
        program, count = self._search.program, self._search.count
        # Chance starts alike in every call, or they would not make one tree.
        return program.call(count, {"count": count, "weigh": self.make_scale()})

    def _answer(self) -> int:
        search, returned = self._search, self._run()
        try:
            if pans := search.tree[self._path].pans:
                raise self._changed(pans, None)
            return _read_answer(returned, search)
        except Mistake as mistake:
            mistake.line = search.program.last_line(Call(search, self._example)._run)
            if search.program.function or mistake.fault != "no-answer":
                raise
            missing = find_missing_branch(search.program.tree, mistake.line, bool(returned))
            raise missing or mistake from None

    def make_scale(self) -> Callable[[object, object], str]:
        tree, count = self._search.tree, self._search.count

        def weigh(left: object, right: object) -> str:
            if len(self.weighings) == _MOST_WEIGHINGS:
                raise _endless(self._search.program.function)
            node = tree[self._path]
            given = _unpack(left, "left", count), _unpack(right, "right", count)
            pans = node.pans if node.pans and given == node.given else self._load(node, given)
            result = next(way for way in SIDES if self._example in tree[self._path + way].possible)
            self._path += result
            self.weighings.append((*pans, result))
            return SIDES[result]

        weigh.__qualname__ = "weigh"  # as Python's own messages will call it
        return weigh

    def _load(self, node: Node, given: tuple[list[object], list[object]]) -> tuple[str, str]:
        left, right = _read_pans(*given, self._search.count)
        pans = oddball.write_pan(left), oddball.write_pan(right)
        if not node.pans:
            node.given, node.pans = given, pans
            node.line = next((frame.f_lineno for frame in own_frames(sys._getframe())), 0)
            for result, possible in logic.split(node.possible, left, right).items():
                self._search.tree[self._path + result] = Node(possible)
        elif pans != node.pans:
            raise self._changed(node.pans, pans)
        return pans

    def _changed(self, first: tuple[str, str], then: tuple[str, str] | None) -> Mistake:
        weighed = N_(
            "{code} did different things in the same position: "
            "first it weighed {first}, then it weighed {then}."
        )
        answered = N_(
            "{code} did different things in the same position: "
            "first it weighed {first}, then it answered."
        )
        places = {"first": name_pans(*first), "then": then and name_pans(*then)}
        code = self._search.program.function or _("The script")
        return inconsistent(_(weighed if then else answered, code=code, **places))


def smallest(possibility: int) -> tuple[int, bool]:
    return abs(possibility), possibility < 0


def _endless(function: str) -> Mistake:
    advice = _("Look for a loop that never ends: do the suspects get fewer each time round?")
    code = function or _("The script")
    sentence = ngettext(
        "{code} took too long: it weighed {n} time and gave no answer.",
        "{code} took too long: it weighed {n} times and gave no answer.",
        _MOST_WEIGHINGS,
        code=code,
    )
    return Mistake("endless", sentence, advice)


def _unpack(pan: object, side: str, count: int) -> list[object]:
    if type(pan) is list:
        return pan[: count + 1]
    if isinstance(pan, str | bytes) or not isinstance(pan, Iterable):
        advice = _("Even one ball goes in a list: weigh([1], [2]).")
        raise Mistake("pans", _(_NO_LIST[side], pan=show(pan)), advice)
    return list(islice(pan, count + 1))  # one too many is enough to refuse an endless pan


def _read_pans(left: list[object], right: list[object], count: int) -> tuple[set[int], set[int]]:
    pans = _read_pan(left, "left", count), _read_pan(right, "right", count)
    try:
        with refusing():
            oddball.check_pans(*pans)
    except Refusal as refusal:
        advice = _("Your code called {call}.", call=f"weigh({show(left)}, {show(right)})")
        raise Mistake("pans", str(refusal), advice) from None
    return pans


def _read_pan(balls: list[object], side: str, count: int) -> set[int]:
    pan: set[int] = set()
    for item in balls:
        if (ball := _read_ball(item, count, "pans")) in pan:
            raise Mistake("pans", _(_TWICE[side], ball=str(ball)))
        pan.add(ball)
    if not pan:
        raise Mistake("pans", _(_EMPTY[side]), _("Each pan needs at least one ball."))
    return pan


def _read_ball(item: object, count: int, fault: str = "no-answer") -> int:
    if type(item) is not int and (type(item) is bool or not isinstance(item, SupportsIndex)):
        advice = _(DIVIDING) if isinstance(item, float) else ""
        raise Mistake(fault, _("{value} is not a ball's number.", value=show(item)), advice)
    if not 1 <= (ball := index(item)) <= count:
        sentence = N_("There is no ball {ball}: they run from 1 to {count}.")
        raise Mistake(fault, _(sentence, ball=show(ball), count=str(count)))
    return ball


def _read_answer(answer: object, search: Search) -> int:
    function, count, either = search.program.function, search.count, search.mode == EITHER
    match answer:
        case str() if not function and answer.isdecimal() and len(answer) < 10:
            return _read_ball(int(answer), count)
        case str() if not function and (named := _only_ball(answer, count)):
            raise crowded_answer(answer, str(named))
        case int() | float() | SupportsIndex() if not either:
            return _read_ball(answer, count)
        case (ball, "heavier" | "lighter" as weight) if either:
            return _read_ball(ball, count) * (1 if weight == "heavier" else -1)
    pair = N_('a pair such as (7, "heavier") or (7, "lighter")')
    raise bad_answer(function, answer, pair if either else N_("a ball's number, such as 2"))


def _only_ball(line: str, count: int) -> int:
    """The ball that a printed line names, or 0 unless it names just one."""
    numbers = {int(number) for number in re.findall(r"-?\d{1,9}", line)}
    return min(numbers) if len(numbers) == 1 and 1 <= min(numbers) <= count else 0
