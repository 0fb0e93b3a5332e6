"""Running a Magic Eight Ball that a learner wrote, once for each way that its draws can fall."""

import ast
from collections import Counter, deque
from fractions import Fraction
from functools import reduce
from math import prod
from operator import and_
from os.path import commonprefix
from typing import NamedTuple

from parlour.lab.judges.dice import MOST_NOTED, Roll
from parlour.lab.judges.mistakes import Mistake, shorten
from parlour.lab.judges.program import Submission
from parlour.lab.kinds import ChallengeKind
from parlour.lab.verdict import Outcome, Recording

MOST_QUESTIONS = 5
MOST_RUNS = 5_000
_GLANCE = 100  # seeded runs are enough to see whether they differ


class Shake(NamedTuple):
    replay: list[int]  # the questions to type, a seed, and then any draws that are chosen
    lines: tuple[str, ...]
    printed: str
    mistake: Mistake | None
    waiting: bool  # it ended at an input()
    rolls: list[Roll]
    ways: int  # its draws fall like this one time in so many

    def outcome(self, answer: str, times: int, total: int) -> Outcome:
        return {
            "answer": shorten(answer, 300),
            "failed": bool(self.mistake),
            "chance": str(Fraction(times, total)),
            "share": times / total,
            "printed": self.printed,
            "replay": self.replay,
        }


def shake(program: Submission, replay: list[int]) -> Shake:
    program.console.questions, seed, *draws = replay
    mistake, waiting = None, False
    try:
        program.call(seed, {}, draws)
    except Mistake as caught:
        waiting = caught.fault == "input"
        mistake = None if waiting else caught
    lines = tuple(filter(None, map(str.strip, program.console.text().splitlines())))
    return Shake(replay, lines, program.printed(), mistake, waiting, program.dice.rolls, 1)


def record(program: Submission, _kind: ChallengeKind, replay: list[int], _made: Recording) -> None:
    if mistake := shake(program, replay).mistake:
        raise mistake


def shake_every_way(program: Submission) -> tuple[list[Shake], bool]:
    """The runs, with as few questions as make them differ, and whether they are all there are."""
    for questions in range(MOST_QUESTIONS + 1):
        followed = _follow(program, questions)
        runs = followed or _sample(program, questions, _GLANCE)
        differ = len({run.lines for run in runs if not run.mistake}) > 1
        if differ or _is_over(runs) or not any(run.waiting for run in runs):
            break
    if followed or _is_over(runs):
        return runs, bool(followed)
    return _sample(program, questions, MOST_RUNS), False


def _follow(program: Submission, questions: int) -> list[Shake]:
    """Each run shows where it could have gone another way, and those ways join the queue."""
    runs, queue, dice = [], deque[list[int]]([[]]), program.dice
    while queue:
        chosen = queue.popleft()
        run = shake(program, [questions, 0, *chosen])
        if _is_over([run]):
            return [run]
        results, sizes = [draw[0] for draw in dice.draws], [draw[1] for draw in dice.draws]
        runs.append(run._replace(replay=[questions, 0, *results], ways=prod(sizes)))
        known = len(runs) + len(queue) + sum(size - 1 for size in sizes[len(chosen) :])
        if dice.floated or len(sizes) == MOST_NOTED or known > MOST_RUNS:
            return []
        for made in range(len(chosen), len(sizes)):
            others = (other for other in range(sizes[made]) if other != results[made])
            queue += ([*results[:made], other] for other in others)
    return sorted(runs, key=lambda run: run.replay)


def _sample(program: Submission, questions: int, count: int) -> list[Shake]:
    runs = []
    for seed in range(count):
        runs.append(shake(program, [questions, seed]))
        if _is_over(runs[-1:]):
            return runs[-1:]
    return runs


def _is_over(runs: list[Shake]) -> bool:
    return bool(runs[0].mistake and runs[0].mistake.fatal)


def find_answers(outputs: set[tuple[str, ...]], tree: ast.Module) -> dict[tuple[str, ...], str]:
    """For each output, what is left without the lines and the words that all of them have."""
    counted = {lines: Counter(lines) for lines in outputs}
    common = reduce(and_, counted.values()) if outputs else Counter()
    answers = {lines: " ".join((own - common).elements()) for lines, own in counted.items()}
    if len(outputs) > 1 and not any(answers.values()):
        answers = {lines: " ".join(lines) for lines in outputs}  # only their order differs
    nodes = ast.walk(tree)
    written = {
        str(node.value).strip() for node in nodes if isinstance(node, ast.Constant) and node.value
    }
    # "It is so" and "It is not" keep their words, as the learner wrote each in one piece.
    if not written.issuperset(filter(None, answers.values())):
        answers = _trim(answers)
    # A function that ends without a return has None printed for it.
    return {
        lines: "" if text == "None" and text not in written else text
        for lines, text in answers.items()
    }


def _trim(answers: dict[tuple[str, ...], str]) -> dict[tuple[str, ...], str]:
    """Take off the words that all the answers start or end with, as in "The ball says: Yes"."""
    words = {lines: text.split() for lines, text in answers.items() if text}
    for _end in range(2 if len(words) > 1 else 0):
        shared = len(commonprefix(list(words.values())))  # noqa: RUF071 (these are words)
        words = {lines: own[shared:][::-1] for lines, own in words.items()}
    return answers | {lines: " ".join(own) for lines, own in words.items()}
