"""What a challenge is made of. Its kind says how the code is called, judged and shown."""

import re
import textwrap
from dataclasses import dataclass
from typing import NamedTuple

from parlour.language import _

_COMMENT = re.compile("(?<=# ).*")


@dataclass(frozen=True, kw_only=True)
class ChallengeKind:
    judge: str  # a module in judges/, which is named here so that no page has to import it
    evidence: str  # the list in a verdict that holds its cases
    signature: str = ""  # of the function to write. A script has none.


@dataclass(frozen=True, kw_only=True)
class Balls(ChallengeKind):
    """The odd ball must be proved within par, for each number of balls."""

    mode: str
    counts: tuple[int, ...]
    judge: str = "finding"
    evidence: str = "cases"
    signature: str = "find(count, weigh)"


@dataclass(frozen=True, kw_only=True)
class Cards(ChallengeKind):
    """The moves must reach a figure."""

    goal: tuple[int, int]  # a fraction: the pages' own library has no Fraction
    rivals: dict[str, float]  # the figures of other strategies, to compare with
    worth: str  # what a move is measured by
    percent: bool = False
    evidence: str = "positions"
    signature: str = "move(turned, run)"


class Level(NamedTuple):
    """One step towards a whole game."""

    title: str
    brief: str  # two or three sentences
    example: str  # a game as its console would look, with what is typed between backticks
    hints: tuple[str, ...]
    solution: str  # a program that passes this level and those before it


class Challenge(NamedTuple):
    """Its sentences, and the comments in its code, are messages for `_` to translate."""

    name: str  # in addresses, saves and commands, so it never changes
    title: str
    goal: str
    brief: tuple[str, ...]  # the task, as paragraphs with code between backticks
    code: str  # the starter, in English. It runs, and misses the goal.
    test: ChallengeKind
    details: tuple[str, ...] = ()  # paragraphs on how it is judged
    # It has either these three, or levels that each have their own.
    example: str = ""  # a paragraph
    hints: tuple[str, ...] = ()
    solution: str = ""
    levels: tuple[Level, ...] = ()

    @property
    def comments(self) -> list[str]:
        codes = [self.code, self.solution, *(level.solution for level in self.levels)]
        return list(dict.fromkeys(_COMMENT.findall("\n".join(codes))))

    @property
    def starter(self) -> str:
        return translate_comments(self.code)

    def is_starter(self, code: str) -> bool:
        """Whether the code is still the starter, with its comments in whatever language."""
        return _COMMENT.sub("", code).strip() == _COMMENT.sub("", self.code).strip()

    def as_file(self) -> str:
        """The starter, with the brief as its docstring."""
        paragraphs = [f"{self.title}. {self.goal}", *self.brief]
        paragraphs += filter(None, [self.example, *self.details])
        for number, level in enumerate(self.levels, 1):
            paragraphs.append(f"Level {number}: {level.title}. {level.brief}")
        brief = "\n\n".join(textwrap.fill(paragraph, 76) for paragraph in paragraphs)
        return f'"""{brief}\n"""\n\n\n{self.code}'


def translate_comments(code: str) -> str:
    return _COMMENT.sub(lambda comment: _(comment[0]), code)
