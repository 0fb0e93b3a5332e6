"""Finding a Magic Eight Ball's answer among the lines that it prints."""

import ast
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from operator import and_
from os.path import commonprefix
from typing import NamedTuple

from parlour.lab.judges.shakes import PrintedLine, Shake
from parlour.lab.judges.words import Strings, split_words

_MOST_COMPARED = 20  # lines of one run


class BallAnswer(NamedTuple):
    key: tuple[str, ...] = ()  # the same for runs with the same answer, and empty for none
    label: str = ""


class Clash(NamedTuple):
    """Two lines of one run, either of which could be its answer."""

    run: Shake
    texts: tuple[str, str]
    lines: tuple[int, int]
    two_answers: bool  # or else they vary apart from each other
    second_if: int  # the line of an `if` that should be an `elif`, or 0


class _Ifs(NamedTuple):
    """Two `if` statements in one block that test the same thing. The first has no `else`."""

    first: ast.If
    second: ast.If
    stray_else: bool  # the second's `else` also catches the value that the first has handled


class Answers:
    """A run's answer is a line that comes only with that run's other lines, so they follow it."""

    def __init__(self, runs: list[Shake], strings: Strings, tree: ast.Module) -> None:
        examples = {run.lines: run for run in runs}
        self._varying = _varying_lines(list(examples))
        self._ifs = list(_separate_ifs(tree))
        outputs = {_key(lines): lines for lines in self._varying.values()}
        self._uses = Counter(key for output in outputs for key in set(output))
        self._alone = {output[0] for output in outputs if len(output) == 1}
        self.clash = next(filter(None, map(self._find_clash, examples.values())), None)
        if not self._uses:
            self.clash = _find_reordering(list(examples.values()))
        if self.clash:
            self._labels = {key: _all_text(lines) for key, lines in outputs.items()}
        else:
            self._labels = _label(_without_blanks(self._pick(outputs), strings))

    def of(self, run: Shake) -> BallAnswer:
        key = () if run.mistake else _key(self._varying[run.lines])
        return BallAnswer(key, label) if (label := self._labels.get(key)) else BallAnswer()

    def _pick(
        self, outputs: dict[tuple[str, ...], list[PrintedLine]]
    ) -> dict[tuple[str, ...], PrintedLine]:
        """Of a run's own lines, the first from a print that never gives a shared line."""
        every = [line for lines in outputs.values() for line in lines]
        followers = {line.place for line in every if self._uses[line.key] > 1}
        return {
            key: min(own, key=lambda line: line.place in followers)
            for key, lines in outputs.items()
            if (own := [line for line in lines if self._uses[line.key] == 1])
        }

    def _find_clash(self, run: Shake) -> Clash | None:
        lines = self._varying[run.lines]
        pairs = list(combinations(lines[:_MOST_COMPARED], 2))
        unclear = all(self._uses[line.key] > 1 for line in lines)
        for one, other in pairs:
            doubtful = unclear or one.key in self._alone or other.key in self._alone
            for first, second, stray_else in self._ifs:
                caught = second.body + second.orelse if doubtful else second.orelse * stray_else
                if _is_in(one, [first]) and _is_in(other, caught):
                    return _clash(run, one, other, True, second.lineno)
        for one, other in pairs:
            if {one.key, other.key} <= self._alone or (unclear and one.place == other.place):
                return _clash(run, one, other, True)
        return self._vary_apart(run, pairs) if unclear and pairs else None

    def _vary_apart(self, run: Shake, pairs: list[tuple[PrintedLine, PrintedLine]]) -> Clash:
        """It names two lines of which neither follows from the other, if there are such."""
        outputs = [{line.key for line in lines} for lines in self._varying.values()]
        for one, other in pairs:
            found = {(one.key in output, other.key in output) for output in outputs}
            if {(True, False), (False, True)} <= found:
                return _clash(run, one, other, False)
        return _clash(run, *pairs[0], False)


def _key(lines: list[PrintedLine]) -> tuple[str, ...]:
    return tuple(sorted(line.key for line in lines))


def _all_text(lines: list[PrintedLine]) -> str:
    return " / ".join(line.wording.label for line in lines)


def _varying_lines(
    outputs: list[tuple[PrintedLine, ...]],
) -> dict[tuple[PrintedLine, ...], list[PrintedLine]]:
    """Each output without the lines that all have. Where all are the same, the last line stays."""
    if len({tuple(line.key for line in lines) for lines in outputs}) <= 1:
        return {lines: list(lines[-1:]) for lines in outputs}
    common = reduce(and_, (Counter(line.key for line in lines) for lines in outputs))
    varying: dict[tuple[PrintedLine, ...], list[PrintedLine]] = {lines: [] for lines in outputs}
    for lines, kept in varying.items():
        unseen = common.copy()
        for line in lines:
            unseen[line.key] -= 1
            if unseen[line.key] < 0:
                kept.append(line)
    return varying


def _find_reordering(runs: list[Shake]) -> Clash | None:
    """Runs that print the same lines in another order have printed several answers."""
    for run in runs:
        for at, (line, usual) in enumerate(zip(run.lines, runs[0].lines, strict=True)):
            if line.key != usual.key:
                return _clash(run, line, run.lines[at + 1], True)
    return None


def _without_blanks(
    answers: dict[tuple[str, ...], PrintedLine], strings: Strings
) -> dict[tuple[str, ...], PrintedLine]:
    """Leave out "It says None", and "It says" with nothing after it."""
    said = [line.wording for line in answers.values()]
    every = [Counter(wording.words) for wording in said]
    shared = reduce(and_, every) if len(every) > 1 else Counter()
    return {
        key: line
        for (key, line), words in zip(answers.items(), every, strict=True)
        if not (line.wording.has_none and words["none"] > shared["none"])
        and (words != shared or strings.has_whole_string(line.wording.words))
    }


def _label(answers: dict[tuple[str, ...], PrintedLine]) -> dict[tuple[str, ...], str]:
    """Take off the words that all start or end with, as in "It says: Yes", but never all words."""
    labels = [line.wording.label.split() for line in answers.values()]
    for _end in range(2 if len(labels) > 1 else 0):
        shared = len(commonprefix(labels))  # noqa: RUF071 (these are words)
        while not all(split_words(" ".join(words[shared:])) for words in labels) and shared:
            shared -= 1
        labels = [words[shared:][::-1] for words in labels]
    return dict(zip(answers, map(" ".join, labels), strict=True))


def _clash(
    run: Shake, one: PrintedLine, other: PrintedLine, two_answers: bool, second_if: int = 0
) -> Clash:
    """Two calls of one function that prints are named by the lines of the calls."""
    steps = list(zip(one.place, other.place, strict=False)) or [(0, 0)]
    lines = next((step for step in steps if step[0] != step[1]), steps[-1])
    return Clash(run, (one.wording.label, other.wording.label), lines, two_answers, second_if)


def _is_in(line: PrintedLine, block: list[ast.stmt]) -> bool:
    return bool(block) and any(
        block[0].lineno <= number <= (block[-1].end_lineno or 0) for number in line.place
    )


def _separate_ifs(tree: ast.Module) -> Iterator[_Ifs]:
    blocks = [getattr(node, part, None) for node in ast.walk(tree) for part in ("body", "orelse")]
    for block in (block for block in blocks if isinstance(block, list)):
        tests = [(node, test) for node in block if (test := _comparison(node))]
        for (first, one), (second, other) in combinations(tests, 2):
            if one[0] == other[0] and not _has_else(first):
                repeats = sum(test == other for _node, test in tests) > 1
                yield _Ifs(first, second, one[1] and other[1] and not repeats)


def _comparison(node: ast.stmt) -> tuple[str, bool, str] | None:
    """What an `if` tests, whether with ==, and against what."""
    match node:
        case ast.If(ast.Compare(left, [operator], [right])):
            return ast.dump(left), isinstance(operator, ast.Eq), ast.dump(right)
    return None


def _has_else(node: ast.If) -> bool:
    match node.orelse:
        case [ast.If() as branch]:
            return _has_else(branch)
    return bool(node.orelse)
