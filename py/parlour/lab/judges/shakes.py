"""Running a Magic Eight Ball that a learner wrote, once for each way that its draws can fall."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from parlour.lab.judges.console import Place
from parlour.lab.judges.dice import MOST_NOTED, Roll, other_ways
from parlour.lab.judges.mistakes import Mistake, shorten
from parlour.lab.judges.program import Submission
from parlour.lab.judges.replies import find_replies
from parlour.lab.judges.words import Strings, Wording, mark_digits
from parlour.lab.kinds import ChallengeKind
from parlour.lab.verdict import Outcome, Recording

MOST_TYPED = 5  # lines
MOST_RUNS = 5_000
_GLANCE = 100  # runs are enough to see whether they differ
_SEARCHED = 1_500  # runs spent on the series of each length

Series = tuple[int, ...]  # the lines to type, as places in the list of replies


class PrintedLine(NamedTuple):
    key: str  # the same for lines that say the same
    wording: Wording
    place: Place


class Shake(NamedTuple):
    replay: list[int]  # a seed, the length of the series, the series, and any chosen draws
    lines: tuple[PrintedLine, ...]  # those that count
    printed: str
    mistake: Mistake | None
    waiting: int  # the line of the input() that it ended at, or 0
    rolls: list[Roll]
    chance: Fraction
    draws: list[tuple[int, int]]  # each result, and how many there could have been
    floated: bool

    def outcome(self, answer: str, chance: Fraction) -> Outcome:
        return {
            "answer": shorten(answer, 300),
            "failed": bool(self.mistake),
            "chance": str(chance),
            "share": float(chance),
            "printed": self.printed,
            "replay": self.replay,
        }


class Shakes(NamedTuple):
    """The runs that were made with one series of typed lines."""

    series: Series
    runs: list[Shake]
    exact: bool  # they are all the runs there are

    @property
    def is_fatal(self) -> bool:
        return _is_fatal(self.runs[0])

    @property
    def differs(self) -> bool:
        if not self.series and any(run.waiting for run in self.runs):
            return False  # what comes before the first question is a greeting
        return len(set(map(_ending, self.runs))) > 1


class BallScript:
    def __init__(self, program: Submission) -> None:
        self._program = program
        self.replies, self.strings = find_replies(program.tree), Strings(program.tree)
        self._checked: dict[tuple[PrintedLine, ...], tuple[PrintedLine, ...]] = {}

    @cached_property
    def _marked(self) -> Submission:
        marked = copy(self._program)  # it shares the console, the dice and the timer
        marked.code = mark_digits(marked.code)
        marked.load()
        return marked

    def shake(self, series: Sequence[int], seed: int = 0, draws: Sequence[int] = ()) -> Shake:
        console, dice = self._program.console, self._program.dice
        console.type([self.replies[at] for at in series])
        mistake, waiting = None, 0
        try:
            self._program.call(seed, {"input": console.input}, draws)
        except Mistake as caught:
            mistake, waiting = (None, caught.line) if caught.fault == "input" else (caught, 0)
        lines = _to_lines((self.strings.read(text), place) for text, place in console.response())
        replay = [seed, len(series), *series, *(result for result, _size in dice.draws)]
        printed = self._program.printed()
        drawn = dice.rolls, dice.chance(), dice.draws, dice.floated
        return Shake(replay, lines, printed, mistake, waiting, *drawn)

    def shake_every_way(self) -> Shakes:
        """The runs with the shortest series that makes them differ, or else the most telling."""
        glances = []
        for glance in self._search():
            glances.append(glance)
            if glance.is_fatal or glance.differs:
                break
        else:
            glance = max(glances[1:] or glances, key=_how_telling)
        return glance if glance.exact or glance.is_fatal else self._try(glance.series, MOST_RUNS)

    def _shake_and_check(self, series: Series, seed: int, draws: Sequence[int] = ()) -> Shake:
        """A printed 1 may be a roll even if the script has a "1". The marked script shows which."""
        run = self.shake(series, seed, draws)
        words = (word for line in run.lines for word in line.wording.words)
        if run.mistake or not any(map(str.isdecimal, words)):
            return run
        if run.lines not in self._checked:
            self._checked[run.lines] = self._read_marked(series, seed, draws)
        return run._replace(lines=self._checked[run.lines])

    def _read_marked(
        self, series: Series, seed: int, draws: Sequence[int]
    ) -> tuple[PrintedLine, ...]:
        console = self._program.console
        response = console.response()
        console.type([self.replies[at] for at in series])
        with suppress(Mistake):
            self._marked.call(seed, {"input": console.input}, draws)
        marked = dict(enumerate(text for text, _place in console.response()))
        return _to_lines(
            (self.strings.read(text, marked.get(at, "")), place)
            for at, (text, place) in enumerate(response)
        )

    def _search(self) -> Iterator[Shakes]:
        """Shortest first. There can be millions of series, so each length has a budget of runs."""
        untried: list[Series] = [()]
        for _length in range(MOST_TYPED + 1):
            waiting, spent = [], 0
            for series in untried:
                yield (glance := self._try(series, _GLANCE))
                if any(run.waiting for run in glance.runs):
                    waiting.append(glance)
                if (spent := spent + len(glance.runs)) > _SEARCHED:
                    break
            replies = range(len(self.replies))
            untried = [(*series, reply) for series in _new_ways_first(waiting) for reply in replies]

    def _try(self, series: Series, most: int) -> Shakes:
        if runs := self._follow(series, most):
            return Shakes(series, runs, True)
        chance = Fraction(1, most)
        for seed in range(most):
            # The seed makes this run again. A list of its draws would leave out the floats.
            run = self._shake_and_check(series, seed)
            runs.append(run._replace(replay=[seed, len(series), *series], chance=chance))
            if _is_fatal(run):
                return Shakes(series, runs[-1:], True)
        return Shakes(series, runs, False)

    def _follow(self, series: Series, most: int) -> list[Shake]:
        """Each run shows where it could have gone another way, and those ways join the queue."""
        runs, queue = [], deque[tuple[int, ...]]([()])
        while queue:
            chosen = queue.popleft()
            runs.append(run := self._shake_and_check(series, 0, chosen))
            if _is_fatal(run):
                return [run]
            sizes = [size for _result, size in run.draws]
            known = len(runs) + len(queue) + sum(size - 1 for size in sizes[len(chosen) :])
            if run.floated or len(sizes) == MOST_NOTED or known > most:
                return []
            queue += other_ways(run.draws, len(chosen), most)
        return sorted(runs, key=lambda run: run.replay)


def record(program: Submission, _kind: ChallengeKind, replay: list[int], _made: Recording) -> None:
    seed, typed, *rest = replay
    if mistake := BallScript(program).shake(rest[:typed], seed, rest[typed:]).mistake:
        raise mistake


def _to_lines(read: Iterable[tuple[Wording, Place]]) -> tuple[PrintedLine, ...]:
    return tuple(
        PrintedLine("".join(said.words), said, place) for said, place in read if said.words
    )


def _is_fatal(run: Shake) -> bool:
    return bool(run.mistake and run.mistake.fatal)


def _ending(run: Shake) -> object:
    return run.mistake.line if run.mistake else tuple(line.key for line in run.lines)


def _new_ways_first(trials: list[Shakes]) -> list[Series]:
    """Series that lead to the same prints and the same input() are likely to go on alike."""
    firsts: dict[object, Series] = {}
    for series, (run, *_others), _exact in trials:
        firsts.setdefault((run.waiting, *(line.place for line in run.lines)), series)
    return [*dict.fromkeys([*firsts.values(), *(trial.series for trial in trials)])]


def _how_telling(trial: Shakes) -> tuple[bool, ...]:
    """An error tells the most, unless it is int() refusing what the judge typed."""
    run = trial.runs[0]
    refused = bool(run.mistake and run.mistake.fault == "error:ValueError")
    failed, drew = bool(run.mistake) and not refused, len(trial.runs) > 1
    return failed, drew, not refused and bool(run.lines), not run.waiting
