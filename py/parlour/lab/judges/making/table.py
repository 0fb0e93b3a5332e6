"""The games that a judge plays, and how one that went wrong is put to the learner."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from parlour.lab.judges.making.player import Player
from parlour.lab.judges.mistakes import Mistake, show
from parlour.lab.judges.samples import Sample
from parlour.lab.judges.screen import as_shown
from parlour.lab.verdict import PlayedGame
from parlour.language import listed

Given = tuple[int, ...]  # what sets a game up: the cards, the odd ball, or the number of a file
Typed = tuple[str, ...]


class Played(NamedTuple):
    given: Given
    typed: Typed  # the lines that the program read
    printed: list[str]  # before the first of those, and after each
    asks: bool  # it stopped at an input()
    waiting: tuple[int, ...]  # which input() that was
    written: dict[str, str]
    seed: int
    draws: Given  # those that the judge chose

    def said(self, lines: int = -1) -> str:
        """What showed after so many typed lines and before the next, or else after the last."""
        return as_shown(self.printed[lines])

    def ended_after(self, typed: Typed) -> bool:
        return self.typed == typed and not self.asks

    def asks_after(self, typed: Typed) -> bool:
        return self.typed == typed and self.asks

    def replay(self) -> list[int]:
        text = "".join(f"{line}\n" for line in self.typed)
        sizes = [len(self.given), len(self.draws)]
        return [self.seed, *sizes, *self.given, *self.draws, *map(ord, text)]


class Miss(Exception):  # noqa: N818 (the lab's word for it)
    """A rule that was broken in one game, or between two. The sentence is about the first."""

    def __init__(self, mistake: Mistake, *games: Played) -> None:
        self.mistake, self.games = mistake, games


def miss(fault: str, sentence: str, *games: Played, advice: str = "") -> Miss:
    return Miss(Mistake(fault, sentence, advice), *games)


class GameTable(ABC):
    """Where one of the three games is played."""

    given_names: tuple[str, ...] = ()
    good_game: tuple[Given, Typed]  # to show when the goal is met
    note = ""  # on how it was judged

    def __init__(self, player: Player) -> None:
        self.player = player
        self._played: dict[tuple[Given, Typed], Played] = {}

    @abstractmethod
    def sample(self, given: Given) -> Sample:
        """What the program starts with."""

    @abstractmethod
    def title(self, given: Given) -> str:
        """The same, as a sentence."""

    @abstractmethod
    def recount(self, played: Played) -> str:
        """A sentence on what was given and typed, to go before what went wrong."""

    def as_game(self, played: Played) -> PlayedGame:
        return {
            "title": self.title(played.given),
            "typed": list(played.typed),
            "printed": played.printed,
            "replay": played.replay(),
        }

    def play(self, given: Given, typed: Typed) -> Played:
        """All these games have the same luck, so they can be compared."""
        if (given, typed) not in self._played:
            self._played[given, typed] = self.play_with_luck(given, typed, 0)
        return self._played[given, typed]

    def play_with_luck(self, given: Given, typed: Typed, seed: int, draws: Given = ()) -> Played:
        """A program that fails is a Miss."""
        output = self.player.play_game(self.sample(given), typed, seed, draws)
        printed, asks, written = output["printed"], output["asks"], output["written"]
        read = typed[: len(printed) - 1]
        played = Played(given, read, printed, asks, self.player.waiting, written, seed, draws)
        if self.player.mistake:
            raise Miss(self.player.mistake, played)
        return played

    def play_again(self, replay: list[int]) -> Played:
        seed, given, draws, *rest = replay
        typed = "".join(map(chr, rest[given + draws :])).split("\n")[:-1]
        chosen = tuple(rest[given : given + draws])
        return self.play_with_luck(tuple(rest[:given]), tuple(typed), seed, chosen)

    def cut(self, played: Played, lines: int) -> Played:
        """The same game, as far as so many typed lines."""
        return self.play(played.given, played.typed[:lines])


def write_typed(typed: Sequence[str]) -> str:
    """For a sentence. Quotes show where a line with spaces, or an empty one, starts and ends."""
    return listed([line if line.isalnum() else show(line) for line in typed])
