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


class Challenge(NamedTuple):
    """Its title, goal, brief, hints and starter's comments are messages, for `_` to translate."""

    name: str  # in addresses, saves and commands, so it never changes
    title: str
    goal: str
    brief: tuple[str, ...]  # paragraphs, with code between backticks
    code: str  # the starter, in English. It runs, and misses the goal.
    hints: tuple[str, ...]
    test: ChallengeKind

    @property
    def comments(self) -> list[str]:
        return _COMMENT.findall(self.code)

    @property
    def starter(self) -> str:
        return _COMMENT.sub(lambda comment: _(comment[0]), self.code)

    def is_starter(self, code: str) -> bool:
        """Whether the code is still the starter, with its comments in whatever language."""
        return _COMMENT.sub("", code).strip() == _COMMENT.sub("", self.code).strip()

    def as_file(self) -> str:
        """The starter, with the brief as its docstring."""
        paragraphs = [f"{self.title}. {self.goal}", *self.brief]
        brief = "\n\n".join(textwrap.fill(paragraph, 76) for paragraph in paragraphs)
        return f'"""{brief}\n"""\n\n\n{self.code}'
