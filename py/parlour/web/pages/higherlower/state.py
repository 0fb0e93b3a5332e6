"""Dealing, calling, replaying and watching the computer."""

from contextlib import suppress

from parlour.codes import Setup
from parlour.experiments import CALLS
from parlour.higherlower import modes, odds, rules, saves, scores
from parlour.higherlower.cards import Card
from parlour.higherlower.scores import Record
from parlour.language import N_, _
from parlour.storage.cardgames import HIGHERLOWER
from parlour.text import Refusal
from parlour.web.common.links import Link
from parlour.web.common.visit import Visit
from parlour.web.experiment.state import PART, Experimenter
from parlour.web.pages.higherlower.draft import HigherLowerDraft
from parlour.web.scored.past import Past
from parlour.web.scored.state import Scored

DEMOS = "demos"  # the third table, beside one for each mode
_CLEARING = {
    modes.CLASSIC: N_(
        "Clear the high scores? That deletes your finished Classic games, and their statistics."
    ),
    modes.DECK: N_("Clear this table? That deletes your finished whole decks, and your streak."),
    DEMOS: N_("Clear the Demonstration table?"),
}


class HigherLower(Scored[Record, HigherLowerDraft]):
    PAGE, LASTING, kind = "higherlower", (PART,), HIGHERLOWER

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, HigherLowerDraft())
        self.past, self.experimenter = Past(self), Experimenter(self, *CALLS)
        self.tables: dict[str, list[Record]] = {modes.CLASSIC: [], modes.DECK: [], DEMOS: []}
        self.counted: list[Record] = []  # the finished games that tables and statistics are of
        self.has_games: set[str] = set()  # the tables that there is something to clear from

    @property
    def replaying(self) -> bool:
        return self.draft.replay_step is not None

    @property
    def shown(self) -> Record | None:
        """The game on the table, as far as any replay has got."""
        if self.current and self.replaying:
            return {**self.current, "moves": self.current["moves"][: self.draft.replay_step]}
        return self.current

    @property
    def face_up(self) -> list[Card]:
        """The turned cards. After a stick that ends the game, the next one is turned as well."""
        if (game := self.shown) is None:
            return []
        stuck = game["mode"] == modes.CLASSIC and game["moves"][-1:] == [rules.STICK]
        return game["row"][: len(rules.turned(game)) + stuck]

    @property
    def ended(self) -> Record | None:
        return None if self.playing or self.replaying else self.current

    @property
    def calling(self) -> bool:
        """Is the game waiting for the player to call?"""
        return self.playing and not (self.current and self.current["demo"])

    @property
    def stepping(self) -> bool:
        return self.replaying or (self.playing and not self.calling)

    @property
    def nothing_to_bank(self) -> bool:
        game = self.current
        return game is not None and not modes.may_stick(game, game["mode"])

    @property
    def odds_offered(self) -> bool:
        return self.replaying or (self.playing and not self.unaided)

    @property
    def odds_shown(self) -> bool:
        shown = self.shown
        return self.draft.aids.odds and self.odds_offered and not (shown and scores.is_over(shown))

    @property
    def ranked(self) -> bool:
        """Is the finished game in a table, where it can take a name? A daily game asks for none."""
        game = self.ended
        return game is not None and not self.day and game in self.tables[game["mode"]]

    @property
    def naming(self) -> bool:
        """Is the name open to be typed?"""
        return self.ranked and (self.draft.name is not None or not self.name)

    @property
    def name(self) -> str:
        saved = self.current["name"] if self.current else ""
        return saved if self.draft.name is None else self.draft.name

    def new_game(self, setup: Setup, time: int) -> Record:
        record = scores.new_record(setup.size, setup.seed, time, setup.mode)
        record["practice"] = self.games.has_dealt(setup.seed)
        record["demo"] = "demo" in self.address.parts and setup.mode == modes.CLASSIC
        with suppress(Refusal):  # a setting from a backup may hold anything
            name = self.desk.settings.get("higherlower-name") or ""
            record["name"] = "" if record["demo"] else saves.read_name(name)
        return record

    def is_helping(self) -> bool:
        return self.odds_shown and self.calling

    def follow(self, link: Link) -> None:
        super().follow(link)
        self.experimenter.follow()
        if self.draft.count == HigherLowerDraft.count:
            self.draft.count = self.desk.settings.get("higherlower-count") or self.draft.count

    def update(self) -> None:
        super().update()
        self.experimenter.update()

    def deal(self) -> None:
        mode, count = self.draft.mode, rules.MOST_CARDS
        if mode == modes.CLASSIC:
            count = rules.read_count(self.draft.count)
            self.desk.settings.put("higherlower-count", str(count))
        self._start_fresh(mode, count)

    def demonstrate(self) -> None:
        self._start_fresh(modes.CLASSIC, rules.MOST_CARDS, demo="")

    def play_again(self) -> None:
        if self.current is None or self.current["demo"]:
            self.demonstrate()
        else:
            self._start_fresh(self.current["mode"], len(self.current["row"]))

    def call(self, move: str) -> None:
        if self.current is None:
            raise Refusal(_("Deal the cards first."))
        if self.current["demo"]:
            raise Refusal(_("This is the computer's game: deal one of your own."))
        self._move(self.current.copy(), move)

    def next_move(self) -> None:
        if self.current and self.draft.replay_step is not None:
            self.draft.replay_step = min(self.draft.replay_step + 1, len(self.current["moves"]))
        elif self.current and self.stepping:
            self._move(self.current.copy(), odds.best_call(rules.turned(self.current)))

    def show_odds(self, shown: bool) -> None:
        self.draft.aids.odds = shown

    def replay(self) -> None:
        if self.ended:
            self.draft.replay_step = 0
        self.focus_on_play()

    def stop_replay(self) -> None:
        self.draft.replay_step = None
        self.focus_on_play()

    def type_name(self, text: str) -> None:
        self.draft.name = text

    def edit_name(self) -> None:
        self.type_name(self.name)
        self.focus_on("name")

    def rename(self, done: bool = True) -> None:
        """The name goes on the game that is on show, and on the games to come."""
        name = saves.read_name(self.name)
        if self.naming and self.current:
            self.desk.settings.put("higherlower-name", name)
            self.save({**self.current, "name": name})
        if done:
            self.draft.name = None

    def clear(self, table: str) -> None:
        def clear() -> None:
            self.clear_games(lambda game: _table_of(game) == table)

        self.dialogs.ask(_(_CLEARING[table]), _("Clear"), clear)

    def focus_on_play(self) -> None:
        self.focus_on("next" if self.stepping else "higher" if self.playing else "verdict")

    def _start_fresh(self, mode: str, count: int, **parts: str) -> None:
        self.start(Setup(mode, count, self.games.fresh_seed()), **parts)
        self.focus_on_play()

    def _move(self, record: Record, move: str) -> None:
        modes.add_move(record, record["mode"], move)
        self.save(record)
        if not self.playing:
            self.focus_on_play()

    def _reset_draft(self) -> None:
        self.draft.replay_step = self.draft.name = None

    def _rank(self) -> None:
        plays = [play for _id, play in sorted(self.games.finished.items(), reverse=True)]
        # A game counts once, even if storage has had to keep a copy of it.
        own = {
            (play.setup, play.time): play.game for play in plays if not (play.demo or play.practice)
        }
        self.counted = list(own.values())
        self.tables = {mode: scores.high_scores(self.counted, mode) for mode in modes.NAMES}
        self.tables[DEMOS] = scores.demonstration_scores([play.game for play in plays])
        self.has_games = {_table_of(play.game) for play in plays}


def _table_of(record: Record) -> str:
    return DEMOS if record["demo"] else record["mode"]
