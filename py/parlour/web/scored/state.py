"""The base of the two scored games' states: opening a game, saving it, and noting help."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import date
from typing import Generic, TypeVar

from parlour import daily
from parlour.codes import Setup
from parlour.language import _
from parlour.storage.games import GameKind, Games, Play
from parlour.storage.keys import new_id
from parlour.text import Refusal, prefaced
from parlour.web.common.links import Link, open_link, write_link
from parlour.web.common.state import State
from parlour.web.scored import choosing
from parlour.web.scored.draft import Aids, ScoredDraft
from parlour.web.scored.invitations import Invitation, find_fragment

_G = TypeVar("_G")
_D_co = TypeVar("_D_co", bound=ScoredDraft, covariant=True)


class Scored(State[_D_co], ABC, Generic[_G, _D_co]):
    kind: GameKind[_G]
    current: _G | None = None  # the game that is open
    play: Play[_G] | None = None  # its record, once it has one
    _ranked_at: tuple[str, int] | None = None  # the desk and the revision that the tables are of

    @abstractmethod
    def new_game(self, setup: Setup, time: int) -> _G:
        """It is practice if its seed has been dealt."""

    @abstractmethod
    def is_helping(self) -> bool:
        """Is the page telling the player something about the game that they are playing?"""

    @abstractmethod
    def focus_on_play(self) -> None: ...

    @abstractmethod
    def _reset_draft(self) -> None:
        """A game has been opened or a move has been made, so forget what was half done."""

    @abstractmethod
    def _rank(self) -> None:
        """Work out the tables again, as the finished games have changed."""

    @property
    def games(self) -> Games[_G]:
        return self.desk.games(self.kind)

    @property
    def loaded(self) -> bool:
        """Have all the stored games been read?"""
        return self.games.records.loaded

    @property
    def setup(self) -> Setup | None:
        return None if self.current is None else self.kind.setup_of(self.current)

    @property
    def playing(self) -> bool:
        return self.current is not None and not self.kind.is_over(self.current)

    @property
    def day(self) -> date | None:
        """The day whose game is open, if it is a daily game."""
        return (setup := self.setup) and daily.day_of(self.kind.name, setup)

    @property
    def unaided(self) -> bool:
        """Are the coach, the odds and par hidden?"""
        return not self.address.coached and self.playing

    @property
    def beat(self) -> int | None:
        """A friend's score to beat."""
        if self.current is None:
            return None
        is_practice = self.play.practice if self.play else "again" in self.address.parts
        setup = self.kind.setup_of(self.current)
        return choosing.find_score_to_beat(self.games, setup, is_practice)

    @property
    def address_to_keep(self) -> str:
        """A daily game is not kept, or it would open again tomorrow."""
        return "" if self.day else super().address_to_keep

    def follow(self, link: Link) -> None:
        latest = None if link else self._find_game_to_resume()
        self.resumed = bool(link or latest)
        if latest:
            self._show(choosing.link_to(latest))
        elif "today" in link or "code" in link:
            with prefaced(_("This link can't be played.")):
                self._accept(link)
            if "game" not in link:
                self.focus_on_play()
        else:
            super().follow(link)

    def update(self) -> None:
        self._read_game()
        moves = self.kind.count_moves(self.current) if self.current else 0
        if moves != self.draft.moves_seen:
            if self.draft.moves_seen is not None:  # another tab has made a move
                self.draft.aids = Aids()
                self.notes.clear()
            self._reset_draft()
            self.draft.moves_seen = moves
        if not self.loaded and "games" not in self.jobs:
            self.jobs.start("games", self.games.records.load())
        if self.loaded and self._ranked_at != (self.desk.name, self.games.revision):
            self._ranked_at = self.desk.name, self.games.revision
            self._rank()

    def worked_on(self) -> None:
        """A game is "with help" once the player does anything at it while the page is helping."""
        if self.current and self.playing and self.is_helping():
            self.save(self.current)

    def save(self, game: _G) -> None:
        """Store a change to the open game."""
        game = self.kind.with_help(game) if self.playing and self.is_helping() else game
        if self.play:
            self.games.save(self.play.id, game)
        else:
            self.games.save(id := new_id(), game, day=str(self.visit.today()) if self.day else "")
            self.address.amend(game=id, beat=None, again=None, demo=None)
        self._read_game()
        if (moves := self.kind.count_moves(game)) != self.draft.moves_seen:
            self._reset_draft()
            self.draft.moves_seen = moves
            self.notes.clear()

    def start(self, setup: Setup, **parts: str) -> None:
        """Open a new game, with the same boxes ticked. The one before it is kept."""
        aids = self.draft.aids
        self._show(Invitation(setup).link() | parts)
        self.draft.aids = aids

    def open_game(self, id: str) -> None:
        if (play := self.games.get(id)) is None:
            raise Refusal(_("That game has been deleted."))
        self._show(choosing.link_to(play))

    def open_day(self, day: date) -> None:
        self._accept(Invitation(daily.setup_for(self.kind.name, day)).link())

    def play_code(self) -> None:
        fragment = find_fragment(self.draft.typed_code)
        open_link(fragment, lambda link: self._accept(link, wants_to_play="today" not in link))
        self.draft.typed_code = self.dialogs.showing = ""

    def clear_games(self, chosen: Callable[[_G], bool]) -> None:
        self.games.clear(chosen)
        if self.play and self.games.get(self.play.id) is None:
            self.address.go({}, replace=True)
            self.follow({})

    def _find_game_to_resume(self) -> Play[_G] | None:
        """The game last played, unless it is another day's and is finished."""
        latest = self.games.latest()
        day = daily.day_of(self.kind.name, latest.setup) if latest and latest.over else None
        return latest if day in (None, self.visit.today()) else None

    def _accept(self, link: Link, wants_to_play: bool = False) -> None:
        """Open a link that has come from outside. If its game is finished, offer practice."""
        chosen = choosing.choose_game(link, self.games, self.visit.today)
        setup, beat = chosen.invitation
        if beat is not None:
            self.games.keep_friends_link(setup, write_link(chosen.invitation.link()))
        self._show(chosen.address)
        wants_to_play = wants_to_play or not choosing.came_to_look(link, chosen, self.kind.name)
        if chosen.play and chosen.play.over and wants_to_play and not self.desk.name:
            question = _("You have finished this game. Play it again, as practice?")
            self.dialogs.ask(question, _("Play it again"), lambda: self.start(setup, again=""))

    def _show(self, address: Link) -> None:
        self.address.go(address)
        self.notes.clear()
        self._read_game()

    def _read_game(self) -> None:
        """Another tab may have begun this deal, moved in it or deleted it."""
        self.current = self.play = None
        if "code" in self.address.parts:
            chosen = choosing.choose_game(self.address.parts, self.games, self.visit.today)
            self.address.go(chosen.address, replace=True)
            self.play = chosen.play
            if chosen.play:
                self.current = chosen.play.game
            else:
                self.draft.opened_at = self.draft.opened_at or self.visit.clock.now()
                self.current = self.new_game(chosen.invitation.setup, self.draft.opened_at)
