"""The judge of `find`. It holds no secret ball, but follows every series of results that fits one.

The calls share a tree of what the strategy did at each position. So each weighing is checked
and split only once, and a strategy that changes its mind is caught.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import islice

from parlour.lab.judges.mistakes import DIVIDING, Mistake, bad_return, inconsistent, show
from parlour.lab.judges.strategy import Strategy
from parlour.lab.verdict import SIDES, Case, Verdict, is_proved, name_answer
from parlour.oddball import logic, oddball
from parlour.oddball.coach import name_pans
from parlour.oddball.logic import EITHER, Possible
from parlour.text import plural

_MOST_WEIGHINGS = 1000


@dataclass
class _Node:
    possible: Possible
    given: object = None  # the pans just as they were passed, which are quick to compare
    pans: tuple[str, str] = ("", "")
    branches: dict[str, "_Node"] = field(default_factory=dict)


class _Call:
    """One call of `find`, in which the scale gives the results that fit `example`."""

    def __init__(self, root: _Node, mode: str, count: int, example: int) -> None:
        self._root = self._node = root
        self._mode, self._count, self._example = mode, count, example
        self._weighings: list[tuple[str, str, str]] = []
        self.mistake: Mistake | None = None

    def make(self, strategy: Strategy) -> Case:
        answer = 0
        try:
            answer = self._answer(strategy)
        except Mistake as mistake:
            self.mistake = mistake
        return {
            "weighings": self._weighings,
            "possible": sorted(self._node.possible, key=_smallest),
            "answer": answer,
            "printed": strategy.printed(),
        }

    def _answer(self, strategy: Strategy) -> int:
        returned = strategy.call(self._count, self._scale())
        try:
            if self._node.branches:
                raise inconsistent("find", _weighed(self._node.pans), "it answered")
            return _read_answer(returned, self._mode, self._count)
        except Mistake as mistake:
            again = _Call(self._root, self._mode, self._count, self._example)._scale()
            mistake.line = strategy.returning_line(lambda: strategy.call(self._count, again))
            raise

    def _scale(self) -> Callable[[object, object], str]:
        def weigh(left: object, right: object) -> str:
            if len(self._weighings) == _MOST_WEIGHINGS:
                raise Mistake(
                    f"find took too long: it weighed {_MOST_WEIGHINGS:,} times and gave no answer.",
                    "Look for a loop that never ends: do the suspects get fewer each time round?",
                )
            node = self._node
            given = _unpack(left, "left", self._count), _unpack(right, "right", self._count)
            if given != node.given:
                self._load(node, given)
            [result] = [it for it in SIDES if self._example in node.branches[it].possible]
            self._node = node.branches[result]
            self._weighings.append((*node.pans, result))
            return SIDES[result]

        weigh.__qualname__ = "weigh"  # as Python's own messages will call it
        return weigh

    def _load(self, node: _Node, given: tuple[list[object], list[object]]) -> None:
        left, right = _read_pans(*given, self._count)
        pans = oddball.write_pan(left), oddball.write_pan(right)
        if not node.branches:
            leaves = logic.split(node.possible, left, right)
            node.given, node.pans = given, pans
            node.branches = {result: _Node(leaves[result]) for result in leaves}
        elif pans != node.pans:
            raise inconsistent("find", _weighed(node.pans), _weighed(pans))


def judge(strategy: Strategy, mode: str, counts: tuple[int, ...]) -> Verdict:
    """Try each number of balls, from the smallest, until one beats the strategy."""
    for count in counts:
        verdict = _judge_count(strategy, mode, count)
        if not verdict["met"]:
            break
    if len(counts) == 1:
        return verdict
    verdict["cases"], verdict["shown"] = [verdict["cases"][verdict["shown"]]], 0
    sentence = verdict["sentence"]
    if verdict["met"]:
        verdict["sentence"] = (
            f"Every case is found within par, for all {len(counts)} numbers of balls. "
            f"{count:,} balls take at most {verdict['figure']} weighings. Goal met!"
        )
    elif "line" not in verdict:
        verdict["sentence"] = f"With {count:,} balls, {sentence[0].lower()}{sentence[1:]}"
    return verdict


def _judge_count(strategy: Strategy, mode: str, count: int) -> Verdict:
    root = _Node(logic.all_possibilities(mode, count))
    cases: list[Case] = []
    covered: set[int] = set()
    for example in sorted(root.possible, key=_smallest):
        if example in covered:
            continue
        call = _Call(root, mode, count, example)
        case = call.make(strategy)
        if call.mistake:
            return call.mistake.verdict() | {"count": count, "cases": [case], "shown": 0}
        cases.append(case)
        covered.update(case["possible"])
    return _sum_up(cases, mode, logic.par(mode, count)) | {"count": count, "cases": cases}


def _sum_up(cases: list[Case], mode: str, par: int) -> Verdict:
    for shown, case in enumerate(cases):
        if not is_proved(case):
            return {"met": False, "sentence": _why_unproved(case, mode), "shown": shown}
    lengths = [len(case["weighings"]) for case in cases]
    worst = max(lengths)
    goal = "Goal met!" if worst <= par else f"The goal is {par}."
    return {
        "met": worst <= par,
        "sentence": f"Every case is found in at most {plural(worst, 'weighing')}. {goal}",
        "figure": str(worst),
        "shown": lengths.index(min((it for it in lengths if it > par), default=worst)),
    }


def _why_unproved(case: Case, mode: str) -> str:
    answer = case["answer"]
    other = name_answer(next(it for it in case["possible"] if it != answer), mode)
    said = f"find answered {name_answer(answer, mode)}"
    if answer in case["possible"]:
        return f"An answer is not proved: {said}, but {other} fits every weighing too."
    return f"An answer is wrong: {said}, which the weighings rule out. They fit {other}."


def _smallest(possibility: int) -> tuple[int, bool]:
    return abs(possibility), possibility < 0


def _weighed(pans: tuple[str, str]) -> str:
    return f"it weighed {name_pans(*pans)}"


def _unpack(pan: object, side: str, count: int) -> list[object]:
    if type(pan) is list:
        return pan[: count + 1]
    if isinstance(pan, str | bytes) or not isinstance(pan, Iterable):
        raise Mistake(
            f"The {side} pan must be a list of ball numbers, not {show(pan)}.",
            "Even one ball goes in a list: weigh([1], [2]).",
        )
    return list(islice(pan, count + 1))  # one too many is enough to refuse an endless pan


def _read_pans(left: list[object], right: list[object], count: int) -> tuple[set[int], set[int]]:
    pans = _read_pan(left, "left", count), _read_pan(right, "right", count)
    try:
        oddball.check_pans(*pans)
    except ValueError as refusal:
        raise Mistake(str(refusal), f"That was weigh({show(left)}, {show(right)}).") from None
    return pans


def _read_pan(balls: list[object], side: str, count: int) -> set[int]:
    pan: set[int] = set()
    for item in balls:
        if (ball := _read_ball(item, count)) in pan:
            raise Mistake(f"Ball {ball} is on the {side} pan twice.")
        pan.add(ball)
    if not pan:
        raise Mistake(f"The {side} pan is empty.", "Each pan needs at least one ball.")
    return pan


def _read_ball(ball: object, count: int) -> int:
    if type(ball) is not int:
        advice = DIVIDING if isinstance(ball, float) else ""
        raise Mistake(f"{show(ball)} is not a ball's number.", advice)
    if not 1 <= ball <= count:
        raise Mistake(f"There is no ball {show(ball)}: they run from 1 to {count}.")
    return ball


def _read_answer(returned: object, mode: str, count: int) -> int:
    match returned:
        case int() | float() if mode != EITHER:
            return _read_ball(returned, count)
        case (ball, "heavier" | "lighter" as weight) if mode == EITHER:
            return _read_ball(ball, count) * (1 if weight == "heavier" else -1)
    wanted = 'a pair such as (7, "heavier") or (7, "lighter")'
    raise bad_return("find", returned, wanted if mode == EITHER else "a ball's number, such as 7")
