"""Dealing, calling, replaying and watching the computer."""

from contextlib import suppress

from parlour.codes import Setup, fresh_seed
from parlour.higherlower import cards, modes, odds, rules, saves, scores
from parlour.higherlower.scores import Record
from parlour.text import Refusal
from parlour.web.scored import Scored
from parlour.web.visit import Visit

DEMOS = "demos"  # the third table, beside one for each mode
RUN = 1000
_GAMES_IN_A_SLICE = 25


class HigherLower(Scored[Record]):
    title, mode_names, pieces = "Higher/Lower", modes.NAMES, "cards"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, visit.deals)
        # The mode of the next deal follows the game in progress, and is otherwise the classic one.
        self.mode = self.stored["mode"] if self.stored and self.playing else modes.CLASSIC
        self.count = visit.settings.get("higherlower-count") or str(rules.DEFAULT_CARDS)
        self.replay: Record | None = None
        self.step = 0
        self.naming = not (self.stored and self.stored["name"])  # the name is open to be typed
        self.tables: dict[str, list[Record]] = {modes.CLASSIC: [], modes.DECK: [], DEMOS: []}
        self.counted: list[Record] = []  # the finished games that tables and statistics are of
        self.has_games: set[str] = set()  # the tables that there is something to clear from
        self.statistics_open = False
        self.computer_scores: list[int] | None = None
        draft = visit.drafts.get("higherlower") or {}
        self.odds, self._position = bool(draft.get("odds")), draft.get("position")

    @property
    def shown(self) -> Record | None:
        """The game on show: a replay as far as it has got, or else the one on the table."""
        if self.replay is None:
            return self.stored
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
        return self.stored is not None and self.stored in self.tables[self.stored["mode"]]

    def setup_of(self, game: Record) -> Setup:
        return scores.setup_of(game)

    def shown_setup(self) -> Setup | None:
        return self.setup_of(self.shown) if self.shown else None

    def new_game(self, setup: Setup) -> Record:
        record = scores.new_record(setup.size, setup.seed, self.visit.clock.now(), setup.mode)
        record["practice"] = self.games.has_dealt(setup.seed)
        with suppress(Refusal):  # a setting from a backup may hold anything
            record["name"] = saves.read_name(self.visit.settings.get("higherlower-name") or "")
        return record

    def catch_up(self) -> None:
        # A box that is ticked here must not help, or mark, a game that is played in another tab.
        if self._moved() and self.playing and self.stored and not self.stored["helped"]:
            self.odds = False

    def settle(self) -> None:
        self._moved()
        self.visit.drafts.put("higherlower", {"odds": self.odds, "position": self._position})

    def work(self) -> bool:
        loading, played = super().work(), self.computer_scores
        if played is None or len(played) == RUN:
            return loading
        rows = (cards.deal(rules.MOST_CARDS, fresh_seed()) for _ in range(_GAMES_IN_A_SLICE))
        played += [rules.score(odds.demonstrate(row)) for row in rows]
        return loading or len(played) < RUN

    def choose_mode(self, mode: str) -> None:
        self.mode = mode

    def type_count(self, text: str) -> None:
        self.count = text

    def deal(self) -> None:
        count = rules.MOST_CARDS
        if self.mode == modes.CLASSIC:
            count = rules.read_count(self.count)
            self.visit.settings.put("higherlower-count", str(count))
        self.start(self.new_game(Setup(self.mode, count, self.games.fresh_seed())))

    def demonstrate(self) -> None:
        record = self.new_game(Setup(modes.CLASSIC, rules.MOST_CARDS, self.games.fresh_seed()))
        self.start({**record, "demo": True, "name": ""})

    def play_again(self) -> None:
        if self.stored is None or self.stored["demo"]:
            self.demonstrate()
        else:
            setup = self.setup_of(self.stored)._replace(seed=self.games.fresh_seed())
            self.start(self.new_game(setup))

    def call(self, move: str) -> None:
        if self.stored is None:
            raise Refusal("Deal the cards first.")
        if self.stored["demo"]:
            raise Refusal("This is the computer's game: deal one of your own.")
        self._move({**self.stored, "helped": self.stored["helped"] or self.odds_shown}, move)

    def next_move(self) -> None:
        if self.replay is not None:
            self.step = min(self.step + 1, len(self.replay["moves"]))
        elif self.stored and self.stored["demo"] and self.playing:
            self._move(self.stored.copy(), odds.best_call(rules.turned(self.stored)))

    def show_odds(self, shown: bool) -> None:
        """A box that was left ticked is no help until a move is made by it."""
        self.odds = shown
        if self.odds_shown and self.stored and not (self.replay or self.stored["demo"]):
            self.save({**self.stored, "helped": True})

    def watch(self, record: Record | None) -> None:
        """Replay a finished game, or go back to the table with None."""
        self.replay, self.step = record, 0
        self._focus_on_play()

    def edit_name(self) -> None:
        self.naming = True
        self.focus_on("name")

    def rename(self, text: str, done: bool = True) -> None:
        """The name goes on the entry that is being edited, and on the games to come."""
        name = saves.read_name(text)
        if self.naming and self.stored:
            self.visit.settings.put("higherlower-name", name)
            self.save({**self.stored, "name": name})
            self.naming = not (done and name)

    def clear(self, table: str) -> None:
        games = f"your finished {modes.NAMES.get(table)} games"
        question = {
            modes.CLASSIC: f"Clear the high scores? That deletes {games}, and their statistics.",
            modes.DECK: f"Clear this table? That deletes {games}, and your streak.",
            DEMOS: "Clear the Demonstration table?",
        }[table]
        self.ask(question, "Clear", lambda: self.games.clear(lambda it: _table_of(it) == table))

    def show_statistics(self, shown: bool) -> None:
        self.statistics_open = shown

    def run_demonstrations(self) -> None:
        if self.computer_scores is None or len(self.computer_scores) == RUN:
            self.computer_scores = []

    def _move(self, record: Record, move: str) -> None:
        modes.add_move(record, record["mode"], move)
        self.save(record)
        if not self.playing:
            self._focus_on_play()

    def _moved(self) -> bool:
        """Read the table, and reset whatever belongs to an earlier position."""
        self._read_table()
        game = self.stored
        position = game and [game["seed"], game["time"], len(game["moves"])]
        if position == self._position:
            return False
        self._position, self.naming = position, not (game and game["name"])
        self.notes.clear()
        return True

    def _rank(self) -> None:
        finished = [record for _, record in sorted(self.games.finished.items(), reverse=True)]
        # A game counts once, even if storage has had to keep a copy of it.
        own = {
            (it["seed"], it["time"]): it for it in finished if not (it["demo"] or it["practice"])
        }
        self.counted = list(own.values())
        self.tables = {mode: scores.high_scores(self.counted, mode) for mode in modes.NAMES}
        self.tables[DEMOS] = scores.demonstration_scores(finished)
        self.has_games = set(map(_table_of, finished))

    def _is_players(self, game: Record) -> bool:
        return not game["demo"]

    def _begin(self) -> None:
        self.mode = self.stored["mode"] if self.stored else self.mode
        self.watch(None)

    def _focus_on_play(self) -> None:
        stepping = self.replay or (self.playing and self.stored and self.stored["demo"])
        after = "verdict" if self.stored else "deal"
        self.focus_on("next" if stepping else "higher" if self.playing else after)


def _table_of(record: Record) -> str:
    return DEMOS if record["demo"] else record["mode"]
