"""Dealing, calling, replaying and watching the computer."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import ClassVar

from parlour.codes import Setup, fresh_seed
from parlour.higherlower import cards, modes, odds, rules, saves, scores
from parlour.higherlower.scores import Record
from parlour.language import N_, _
from parlour.storage.cardgames import HIGHERLOWER
from parlour.text import Refusal
from parlour.web.links import Link
from parlour.web.scored import Scored
from parlour.web.visit import Visit

DEMOS = "demos"  # the third table, beside one for each mode
ODDS = "odds"  # the one aid
RUN = 1000


class HigherLower(Scored[Record]):
    PAGE, kind = "higherlower", HIGHERLOWER
    FIELDS: ClassVar[Mapping[str, str]] = {**Scored.FIELDS, "mode": modes.CLASSIC, "count": "5"}
    OTHER_GAMES_CODE = N_("That code is for Odd Ball.")

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.tables: dict[str, list[Record]] = {modes.CLASSIC: [], modes.DECK: [], DEMOS: []}
        self.counted: list[Record] = []  # the finished games that tables and statistics are of
        self.has_games: set[str] = set()  # the tables that there is something to clear from
        self.statistics_open = False
        self.computer_scores: list[int] | None = None

    @property
    def replay(self) -> Record | None:
        return self.current if "step" in self.turn else None

    @property
    def step(self) -> int:
        return int(self.turn.get("step", 0))

    @property
    def naming(self) -> bool:
        """Is the name open to be typed?"""
        return bool(self.turn.get("naming") or not (self.current and self.current["name"]))

    @property
    def odds(self) -> bool:
        return ODDS in self.aids

    @property
    def shown(self) -> Record | None:
        """The game on show: a replay as far as it has got, or else the one on the table."""
        if self.replay is None:
            return self.current
        return {**self.replay, "moves": self.replay["moves"][: self.step]}

    @property
    def odds_offered(self) -> bool:
        return self.replay is not None or not self.unaided

    @property
    def odds_shown(self) -> bool:
        shown = self.shown
        return self.odds and self.odds_offered and shown is not None and not scores.is_over(shown)

    @property
    def ranked(self) -> bool:
        """Is the game on the table in its top five?"""
        return self.current is not None and self.current in self.tables[self.current["mode"]]

    def describe(self, setup: Setup) -> str:
        return f"{modes.NAMES[setup.mode]}, {setup.size} cards"

    def new_game(self, setup: Setup, time: int) -> Record:
        record = scores.new_record(setup.size, setup.seed, time, setup.mode)
        record["practice"] = self.games.has_dealt(setup.seed)
        record["demo"] = "demo" in self.address and setup.mode == modes.CLASSIC
        with suppress(Refusal):  # a setting from a backup may hold anything
            name = self.desk.settings.get("higherlower-name") or ""
            record["name"] = "" if record["demo"] else saves.read_name(name)
        return record

    def is_helping(self) -> bool:
        return self.odds_shown and not (self.current and self.current["demo"])

    def follow(self, link: Link) -> None:
        super().follow(link)
        if self.typed["count"] == self.FIELDS["count"]:
            self.typed["count"] = self.desk.settings.get("higherlower-count") or self.typed["count"]

    def deal(self) -> None:
        mode, count = self.typed["mode"], rules.MOST_CARDS
        if mode == modes.CLASSIC:
            count = rules.read_count(self.typed["count"])
            self.desk.settings.put("higherlower-count", str(count))
        self.start(Setup(mode, count, self.games.fresh_seed()))
        self._focus_on_play()

    def demonstrate(self) -> None:
        self.start(Setup(modes.CLASSIC, rules.MOST_CARDS, self.games.fresh_seed()), demo="")
        self._focus_on_play()

    def play_again(self) -> None:
        if self.current is None or self.current["demo"]:
            self.demonstrate()
        else:
            self.start(scores.setup_of(self.current)._replace(seed=self.games.fresh_seed()))
            self._focus_on_play()

    def call(self, move: str) -> None:
        if self.current is None:
            raise Refusal(_("Deal the cards first."))
        if self.current["demo"]:
            raise Refusal(_("This is the computer's game: deal one of your own."))
        self._move(self.current.copy(), move)

    def next_move(self) -> None:
        if self.replay is not None:
            self.turn["step"] = min(self.step + 1, len(self.replay["moves"]))
        elif self.current and self.current["demo"] and self.playing:
            self._move(self.current.copy(), odds.best_call(rules.turned(self.current)))

    def show_odds(self, shown: bool) -> None:
        self.tick(ODDS, shown)

    def watch(self, record: Record | None) -> None:
        """Replay a finished game, or stop with None."""
        self.turn.pop("step", None)
        for play in self.games.finished.values():
            if play.game is record:
                self.open_game(play.id)
                self.turn["step"] = 0
                break
        self._focus_on_play()

    def edit_name(self) -> None:
        self.turn["naming"] = True
        self.focus_on("name")

    def rename(self, text: str, done: bool = True) -> None:
        """The name goes on the entry that is being edited, and on the games to come."""
        name = saves.read_name(text)
        if self.naming and self.current:
            self.desk.settings.put("higherlower-name", name)
            self.save({**self.current, "name": name})
            self.turn["naming"] = not (done and name)

    def clear(self, table: str) -> None:
        games = f"your finished {modes.NAMES.get(table)} games"
        question = {
            modes.CLASSIC: f"Clear the high scores? That deletes {games}, and their statistics.",
            modes.DECK: f"Clear this table? That deletes {games}, and your streak.",
            DEMOS: "Clear the Demonstration table?",
        }[table]
        self.ask(question, "Clear", lambda: self.clear_games(lambda it: _table_of(it) == table))

    def show_statistics(self, shown: bool) -> None:
        self.statistics_open = shown

    def run_demonstrations(self) -> None:
        if self.computer_scores is None or len(self.computer_scores) == RUN:
            self.computer_scores = []
            self.start_job("demonstrations", _demonstrate(self.computer_scores))

    def _move(self, record: Record, move: str) -> None:
        modes.add_move(record, record["mode"], move)
        self.save(record)
        if not self.playing:
            self._focus_on_play()

    def _rank(self) -> None:
        finished = [play.game for _id, play in sorted(self.games.finished.items(), reverse=True)]
        # A game counts once, even if storage has had to keep a copy of it.
        own = {
            (it["seed"], it["time"]): it for it in finished if not (it["demo"] or it["practice"])
        }
        self.counted = list(own.values())
        self.tables = {mode: scores.high_scores(self.counted, mode) for mode in modes.NAMES}
        self.tables[DEMOS] = scores.demonstration_scores(finished)
        self.has_games = set(map(_table_of, finished))

    def _focus_on_play(self) -> None:
        stepping = self.replay or (self.playing and self.current and self.current["demo"])
        after = "verdict" if self.current else "deal"
        self.focus_on("next" if stepping else "higher" if self.playing else after)


def _demonstrate(played: list[int]) -> Iterator[None]:
    while len(played) < RUN:
        played.append(rules.score(odds.demonstrate(cards.deal(rules.MOST_CARDS, fresh_seed()))))
        yield


def _table_of(record: Record) -> str:
    return DEMOS if record["demo"] else record["mode"]
