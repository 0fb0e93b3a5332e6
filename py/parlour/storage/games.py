"""One game's saves: each play of it, the seeds already dealt, and what links have added.

A play has its own key from its first move. So a move, even the last, is a single write, and tabs
that finish games at once can't lose one.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from parlour import daily, saved
from parlour.codes import DAILY_SEEDS, Setup, fresh_seed
from parlour.saved import Fields
from parlour.storage.keys import base_key, prefix_of
from parlour.storage.kind import Kind, MinorKind
from parlour.storage.records import Opened, Records
from parlour.storage.store import Store

SEED: Kind[Fields] = MinorKind("seed", dict, dict)
SEED.restore_order = 4  # restoring a game restores its seed, so only deleted games need these

EARLY, LATE = "early", "late"

_G = TypeVar("_G")


class GameKind(Kind[_G], ABC):
    """A scored game. Its fields include `seed`, `time`, `moves`, `helped` and `practice`."""

    restore_order = 3
    game_name: str  # marked for translation
    wrong_code: str  # the message that refuses the other game's code
    modes: Mapping[str, str]  # each mode's name, marked for translation

    @abstractmethod
    def setup_of(self, game: _G) -> Setup: ...

    @abstractmethod
    def is_over(self, record: _G) -> bool: ...

    @abstractmethod
    def count_moves(self, game: _G) -> int: ...

    @abstractmethod
    def with_help(self, game: _G) -> _G: ...

    @abstractmethod
    def beat_of(self, game: _G) -> int | None:
        """What a finished game's link asks a friend to beat."""

    @abstractmethod
    def name_setup(self, setup: Setup) -> str: ...

    @abstractmethod
    def name_result(self, game: _G) -> str:
        """How a finished game ended, in a few words."""

    @abstractmethod
    def name_briefly(self, game: _G) -> str:
        """The result, short enough for a square of the calendar."""

    def deal(self, fields: Fields) -> str:
        return "" if fields.get("practice") or fields.get("demo") else _start_of(fields)

    def as_practice(self, fields: Fields) -> Fields:
        return fields | {"practice": True}

    def can_resume(self, record: _G) -> bool:
        return not (self.is_over(record) or self.pack(record).get("demo"))

    def required_key(self, desk: str, fields: Fields) -> str:
        return _seed_key(self.name, desk, fields["seed"])  # or it could be dealt again as new

    def join(self, ours: Fields, theirs: Fields) -> Fields | None:
        """The game with more moves, plus any name or `helped` flag that only the other has."""
        behind, ahead = sorted((theirs, ours), key=lambda fields: len(fields.get("moves", "")))
        so_far = list(behind.get("moves", ""))
        went_on = list(ahead.get("moves", ""))[: len(so_far)] == so_far
        if _start_of(ours) != _start_of(theirs) or not went_on:
            return None
        joined = ahead | {name: mark for name, mark in behind.items() if not ahead.get(name)}
        # It is practice only if both are: an earlier restore may have marked one as practice.
        if not (ours.get("practice") and theirs.get("practice")):
            joined.pop("practice", None)
        return joined


class Play(NamedTuple, Generic[_G]):
    """A stored game."""

    id: str
    game: _G
    setup: Setup
    over: bool
    time: int
    practice: bool
    demo: bool
    begun: str  # a daily game's first day, where the player was. The first releases kept none.


class DayPlayed(NamedTuple, Generic[_G]):
    play: Play[_G]
    timing: str  # EARLY or LATE if it was begun on another day, and then it is in no streak


class Games(Generic[_G]):
    """`finished` and `unfinished` hold the plays that `records` has read so far, by id."""

    def __init__(self, store: Store, kind: GameKind[_G], settings: Records[str], desk: str) -> None:
        self.name, self.kind = kind.name, kind
        self.records = Records(store, kind, desk)
        self.records.watchers.append(self._index_play)
        self.finished: dict[str, Play[_G]] = {}
        self.unfinished: dict[str, Play[_G]] = {}
        self.revision = 0  # goes up whenever the finished plays change
        self._store, self._settings, self._desk = store, settings, desk
        self._newest_first: tuple[int, list[Play[_G]]] = 0, []

    def get(self, id: str) -> Play[_G] | None:
        """A play, read afresh."""
        id = self.records.refresh(id)
        return self.finished.get(id) or self.unfinished.get(id)

    def latest(self) -> Play[_G] | None:
        """The play last saved in any tab. A restore may have moved it to its base key."""
        id = self._settings.get(f"{self.name}-game") or ""
        return self.get(id) or self.get(base_key(id))

    def save(self, id: str, game: _G, **extra_fields: object) -> None:
        seed = self.kind.setup_of(game).seed
        if not self.has_dealt(seed):
            self._store.write(_seed_key(self.name, self._desk, seed), saved.dumps({}))
        self.records.put(id, game, **extra_fields)
        self._settings.put(f"{self.name}-game", id)

    def plays_of(self, setup: Setup) -> list[Play[_G]]:
        """The player's own plays of a deal. The one that counts comes first."""
        if not self.has_dealt(setup.seed):
            return []
        list(self.records.load(mentioning=str(setup.seed)))
        plays = (*self.finished.values(), *self.unfinished.values())
        own = [play for play in plays if play.setup == setup and not play.demo]
        return sorted(own, key=lambda play: (play.practice, not play.over, play.time))

    def past(self) -> list[Play[_G]]:
        """The unfinished plays and then the finished ones, each newest first."""
        if self._newest_first[0] != self.revision:
            self._newest_first = self.revision, sorted(self.finished.values(), key=_newest)
        return sorted(self.unfinished.values(), key=_newest) + self._newest_first[1]

    def days(self, day_of_time: Callable[[int], date]) -> dict[date, DayPlayed[_G]]:
        """Each day whose game has been finished, with the play that counts as its result."""
        found = []
        for play in self.finished.values():
            if play.setup.seed < DAILY_SEEDS and (day := daily.day_of(self.name, play.setup)):
                begun = play.begun or str(day_of_time(play.time))
                timing = "" if begun == str(day) else EARLY if begun < str(day) else LATE
                found.append((bool(timing), play.practice, play.time, play.id, day, timing))
        best_last = sorted(found, reverse=True)
        return {day: DayPlayed(self.finished[id], timing) for *_, id, day, timing in best_last}

    def streaks(self, day_of_time: Callable[[int], date], today: date) -> tuple[int, int]:
        """The streak, and the best that there has been."""
        on_time = {day for day, played in self.days(day_of_time).items() if not played.timing}
        return daily.streak(on_time, today), daily.best_streak(on_time)

    def friends_link(self, setup: Setup) -> str:
        """The last link to this deal that had a score to beat."""
        return self._settings.get(_name_link_setting(setup)) or ""

    def keep_friends_link(self, setup: Setup, link: str) -> None:
        self._settings.put(_name_link_setting(setup), link)

    def clear(self, chosen: Callable[[_G], bool]) -> None:
        """Delete the chosen finished plays, and their links. Their seeds stay dealt."""
        self.records.all()
        for play in [play for play in self.finished.values() if chosen(play.game)]:
            self.records.remove(play.id)
        plays = (*self.finished.values(), *self.unfinished.values())
        needed = {_name_link_setting(play.setup) for play in plays}
        ours = tuple(f"link-{mode}-" for mode in self.kind.modes)
        for name in self._settings.all().keys() - needed:
            if name.startswith(ours):
                self._settings.remove(name)

    def has_dealt(self, seed: int) -> bool:
        return self._store.read(_seed_key(self.name, self._desk, seed)) is not None

    def fresh_seed(self) -> int:
        while self.has_dealt(seed := fresh_seed()):
            pass
        return seed

    def _index_play(self, id: str, opened: Opened[_G] | None) -> None:
        self.unfinished.pop(id, None)
        was_finished = self.finished.pop(id, None) is not None
        if opened:
            _, fields, game = opened
            over, begun = self.kind.is_over(game), str(fields.get("day", ""))
            marks = bool(fields.get("practice")), bool(fields.get("demo"))
            play = Play(id, game, self.kind.setup_of(game), over, fields["time"], *marks, begun)
            (self.finished if over else self.unfinished)[id] = play
        if was_finished or id in self.finished:
            self.revision += 1


def _newest(play: Play[_G]) -> int:
    return -play.time


def _start_of(fields: Fields) -> str:
    return str([*map(fields.get, ("seed", "mode", "cards", "balls"))])


def _seed_key(game: str, desk: str, seed: int) -> str:
    return f"{prefix_of(SEED.name, desk)}{game}-{seed}"


def _name_link_setting(setup: Setup) -> str:
    return f"link-{setup.mode}-{setup.size}-{setup.seed}"
