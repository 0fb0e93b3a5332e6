"""What the states of the two scored games share: the table, codes, links and giving up."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from parlour import daily
from parlour.codes import Setup, write_code
from parlour.storage.games import Games
from parlour.text import Refusal, because
from parlour.web.invitations import Invitation, read_invitation, write_invitation
from parlour.web.state import SLICE, State
from parlour.web.visit import Visit

_G = TypeVar("_G")


class Ending(NamedTuple):
    """What the result panel says."""

    verdict: str
    measure: str  # against the player's best, or par
    skill: str
    flourish: bool
    margin: int | None  # over the sender of the link: above 0 is a win


class Scored(State, ABC, Generic[_G]):
    title: str
    mode_names: Mapping[str, str]
    pieces: str  # "cards" or "balls"

    def __init__(self, visit: Visit, games: Games[_G]) -> None:
        super().__init__(visit)
        self.games = games
        self.stored = games.current()  # the game on the table
        self.resumed = self.stored is not None
        self.invitation: Invitation | None = None  # the link that brought that game
        self.loaded = False  # all the other games have been read too
        self.link_unaided = False
        self._ranked = -1

    @abstractmethod
    def setup_of(self, game: _G) -> Setup: ...

    @abstractmethod
    def new_game(self, setup: Setup) -> _G: ...

    @abstractmethod
    def shown_setup(self) -> Setup | None: ...

    @abstractmethod
    def _rank(self) -> None:
        """Derive the tables, as the finished games have changed."""

    @abstractmethod
    def _begin(self) -> None:
        """Make ready for a game that this page has put on the table."""

    def _worth_keeping(self, game: _G) -> bool:
        return True

    def _is_players(self, game: _G) -> bool:
        return True

    @property
    def playing(self) -> bool:
        return self.stored is not None and not self.games.is_over(self.stored)

    @property
    def unaided(self) -> bool:
        return self.playing and self.invitation is not None and self.invitation.unaided

    @property
    def waiting(self) -> dict[str, _G]:
        """Games in progress that are not on the table, such as those from a backup."""
        return {id: game for id, game in self.games.unfinished.items() if game is not self.stored}

    def _read_table(self) -> None:
        self.stored, self.invitation = self.games.current(), None
        setup = self.stored and self.setup_of(self.stored)
        if setup and (text := self.visit.settings.get(self._invitation_key(setup))):
            with suppress(Refusal):  # a setting from a backup may hold anything
                self.invitation = read_invitation(text)

    def work(self) -> bool:
        self.loaded = self.games.records.load(SLICE)
        if self.loaded and self._ranked != self.games.revision:
            self._ranked = self.games.revision
            self._rank()
        return not self.loaded

    def finished_game(self) -> _G:
        if self.stored is None or self.playing:
            raise Refusal("Another tab has taken that game off the table.")
        return self.stored

    def save(self, game: _G) -> None:
        self.games.records.put(self.games.current_id, game)
        self.stored = game

    def start(self, game: _G, link: Invitation | None = None, always_ask: bool = False) -> None:
        """Put a new game on the table, asking first if that gives one up."""
        setup = self.setup_of(game)

        def start() -> None:
            self.games.start(game, setup.seed)
            self._remember(link or Invitation(setup))
            self._seat()

        if self.playing and self.stored and (always_ask or self._worth_keeping(self.stored)):
            question = "Give up the game in progress and start another?"
            if self.setup_of(self.stored) == self._today():
                question = "Give up today’s game? Another try at it would only be practice."
            self.ask(question, "Give up", start, about=self.games.current)
        else:
            start()

    def resume(self, id: str) -> None:
        if self.games.records.get(id) is None:
            raise Refusal("That game has been given up in another tab.")
        self.games.resume(id)
        self._seat()

    def follow(self, fragment: str) -> None:
        self.resumed = True
        if fragment.rstrip(".") == "today":
            self._accept(Invitation(self._today()), True)
        elif fragment.lower().startswith("code="):
            try:
                invitation = self._read(fragment)
            except Refusal as refusal:
                raise Refusal(because("This link can't be played", str(refusal))) from None
            self._accept(invitation, True)
        else:
            super().follow(fragment)

    def play_code(self, text: str) -> None:
        today = text.strip(". ").endswith(f"{self.games.name}.html#today")
        invitation = Invitation(self._today()) if today else self._read(text)
        self.close()
        self._accept(invitation, False)

    def open_codes(self) -> None:
        self.open("share")

    def hide_coach_in_link(self, hidden: bool) -> None:
        self.link_unaided = hidden

    def link(self, invitation: Invitation) -> str:
        return self.visit.link(self.games.name, write_invitation(invitation))

    def describe(self, setup: Setup) -> str:
        return f"{self.mode_names[setup.mode]}, {setup.size:,} {self.pieces}"

    def heading(self, setup: Setup) -> str:
        """The game, and its date or its code."""
        day = daily.day_of(self.games.name, setup)
        which = daily.write_day(day) if day else write_code(setup)
        return f"Parlour {self.title}, {which}\n{self.describe(setup)}"

    def _read(self, text: str) -> Invitation:
        invitation = read_invitation(text)
        if invitation.setup.mode not in self.mode_names:
            other = "Odd Ball" if self.games.name == "higherlower" else "Higher/Lower"
            raise Refusal(f"That code is for {other}.")
        return invitation

    def _accept(self, invitation: Invitation, by_link: bool) -> None:
        """A game that the player has already begun or finished is shown, never replaced."""
        setup = invitation.setup
        id, game = self._find(setup)
        is_daily = daily.day_of(self.games.name, setup) is not None
        if game is None:
            # A link may be opened unawares, so it asks even about a game with no moves.
            self.start(self.new_game(setup), invitation, always_ask=by_link and not is_daily)
            return
        # Whoever follows a day's link, or a friend's score, has come to see their own result.
        looking = by_link and (is_daily or invitation.beat is not None)
        again = self.games.is_over(game) and not looking
        if not (again and self.playing):
            if invitation != Invitation(setup):
                self._remember(invitation)
            self.resume(id)
        if again:
            self.ask(
                "You have finished this game. Play it again, as practice?",
                "Play it again",
                lambda: self.start(self.new_game(setup), invitation),
                about=self.games.current,
            )

    def _find(self, setup: Setup) -> tuple[str, _G | None]:
        """The player's game with this set-up: the one on the table, or else any."""

        def fits(game: _G | None) -> bool:
            return game is not None and self.setup_of(game) == setup and self._is_players(game)

        if fits(self.stored):
            return self.games.current_id, self.stored
        games = self.games.records.all() if self.games.has_dealt(setup.seed) else {}
        return next(((id, game) for id, game in games.items() if fits(game)), ("", None))

    def _today(self) -> Setup:
        return daily.setup_for(self.games.name, self.visit.today())

    def _invitation_key(self, setup: Setup) -> str:
        return f"link-{setup.mode}-{setup.size}-{setup.seed}"

    def _remember(self, invitation: Invitation) -> None:
        """Keep what a link adds to its code, for whenever that game is on the table."""
        key = self._invitation_key(invitation.setup)
        if invitation != Invitation(invitation.setup):
            self.visit.settings.put(key, write_invitation(invitation))
        elif self.visit.settings.get(key):
            self.visit.settings.remove(key)

    def _seat(self) -> None:
        self.dialog = ""
        self.settle()
        self._begin()
