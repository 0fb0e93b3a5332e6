"""What the two scored games share: which game an address shows, saving it, and help.

`code=…` shows the player's own play of that deal, or else a new one, and `&again` always a new
one. With its first change a game gets a record, and the address gains `&game=<id>`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import ClassVar, Generic, TypeVar

from parlour import daily
from parlour.codes import Setup, write_code
from parlour.language import _
from parlour.saved import Fields
from parlour.storage.games import GameKind, Games, Play
from parlour.storage.keys import new_id
from parlour.text import Refusal, prefaced
from parlour.web.invitations import Invitation, find_fragment, read_invitation
from parlour.web.links import Link, open_link, write_link
from parlour.web.state import State

_G = TypeVar("_G")


class Scored(State, ABC, Generic[_G]):
    FIELDS: ClassVar[Mapping[str, str]] = {"typed-code": ""}
    OTHER_GAMES_CODE: ClassVar[str]  # the message that refuses it
    kind: GameKind[_G]
    current: _G | None = None  # the game on show
    play: Play[_G] | None = None  # its record, once it has one
    invitation: Invitation | None = None  # its deal, and what a link added
    _opened: tuple[Link, int] = {}, 0  # the address of an unplayed game, and when it was opened
    _ranked: object = None

    @abstractmethod
    def new_game(self, setup: Setup, time: int) -> _G:
        """It is practice if its seed has been dealt."""

    @abstractmethod
    def is_helping(self) -> bool:
        """Is the page telling the player something about the game that they are playing?"""

    @abstractmethod
    def focus_on_play(self) -> None: ...

    @abstractmethod
    def _rank(self) -> None:
        """Derive the tables, as the finished games have changed."""

    @property
    def games(self) -> Games[_G]:
        return self.desk.games(self.kind)

    @property
    def loaded(self) -> bool:
        return self.games.records.loaded

    @property
    def playing(self) -> bool:
        return self.current is not None and not self.kind.is_over(self.current)

    @property
    def day(self) -> date | None:
        """The day whose game is on show, if it is any day's."""
        return self.invitation and daily.day_of(self.kind.name, self.invitation.setup)

    @property
    def unaided(self) -> bool:
        asked = not self.coached or bool(self.invitation and self.invitation.unaided)
        return asked and self.playing

    @property
    def beat(self) -> int | None:
        """The score to beat. Practice ignores one that may be from the player's own link."""
        if self.current is None or self.invitation is None or self.invitation.beat is None:
            return None
        if self.kind.pack(self.current)["practice"]:
            for play in self.games.plays_of(self.invitation.setup):
                counts = play.over and not play.practice
                if counts and self.kind.beat_of(play.game) == self.invitation.beat:
                    return None
        return self.invitation.beat

    @property
    def aids(self) -> list[str]:
        """The boxes that are ticked for this game. They help no other, in this tab or another."""
        return list(self.draft.get("aids", []))

    @property
    def turn(self) -> Fields:
        """What the player is in the middle of. It lasts through a reload, until the next move."""
        turn: Fields = self.draft.setdefault("turn", {})
        return turn

    def follow(self, link: Link) -> None:
        self.resumed = bool(link)
        if "today" in link:
            self.open_day(self.visit.today())
        elif "code" in link:
            with prefaced(_("This link can't be played.")):
                invitation = self._read(link)
            if not link.keys() & {"game", "again", "demo"}:
                self._accept(invitation, typed=False)
        elif link:
            super().follow(link)
        elif latest := self.games.latest():
            self.resumed = True
            self.open_game(latest.id)
        if link and "game" not in link:
            self.focus_on_play()

    def update(self) -> None:
        self._read_game()
        moves = self.kind.count_moves(self.current) if self.current else 0
        if moves != self.draft.setdefault("moves", moves):  # another tab has moved
            self.draft |= {"moves": moves, "turn": {}, "aids": []}
            self.notes.clear()
        if not self.loaded and "games" not in self.jobs:
            self.start_job("games", self.games.records.load())
        if self.loaded and self._ranked != (self.games, self.games.revision):
            self._ranked = self.games, self.games.revision
            self._rank()

    def worked_on(self) -> None:
        """A game is "with help" once the player does anything at it while the page is helping."""
        if self.current and self.playing and self.is_helping():
            self.save(self.current)

    def tick(self, aid: str, ticked: bool) -> None:
        self.draft["aids"] = sorted({*self.aids} - {aid} | ({aid} if ticked else set()))

    def save(self, game: _G) -> None:
        """Store a change to the game on show."""
        game = self.kind.with_help(game) if self.playing and self.is_helping() else game
        setup, notes = self.kind.setup_of(game), {}
        if self.play is None:
            if daily.day_of(self.kind.name, setup):
                notes["day"] = str(self.visit.today())
            self._keep_terms(self.invitation)
            coach = self._lasting(self.address).get("coach")
            self.amend(game=new_id(), beat=None, coach=coach, again=None, demo=None)
        self.games.save(self.address["game"], game, **notes)
        if self.kind.count_moves(game) != self.draft["moves"]:
            self.draft |= {"moves": self.kind.count_moves(game), "turn": {}}
            self.notes.clear()
        self._read_game()

    def start(self, setup: Setup, **parts: str) -> None:
        """Show a new game, with the same boxes ticked. The one before it is kept."""
        aids = self.aids
        self._show(Invitation(setup).link() | parts)
        self.draft["aids"] = aids

    def open_game(self, id: str) -> None:
        if (play := self.games.get(id)) is None:
            raise Refusal(_("That game has been deleted."))
        self._show({"code": write_code(play.setup), "game": id})

    def open_day(self, day: date) -> None:
        self._accept(Invitation(daily.setup_for(self.kind.name, day)), typed=False)

    def play_code(self) -> None:
        def accept(link: Link) -> None:
            today = Invitation(daily.setup_for(self.kind.name, self.visit.today()))
            self._accept(today if "today" in link else self._read(link), "today" not in link)

        open_link(find_fragment(self.typed["typed-code"]), accept)
        self.typed["typed-code"] = self.dialog = ""

    def clear_games(self, chosen: Callable[[_G], bool]) -> None:
        self.games.clear(chosen)
        if self.play and self.games.get(self.play.id) is None:
            self.go({}, replace=True)
            self.follow({})

    def _read(self, link: Link) -> Invitation:
        if (invitation := read_invitation(link)).setup.mode not in self.kind.modes:
            raise Refusal(_(self.OTHER_GAMES_CODE))
        return invitation

    def _accept(self, invitation: Invitation, typed: bool) -> None:
        setup, plays = invitation.setup, self.games.plays_of(invitation.setup)
        # Whoever follows a day's link, or a friend's score, has come to see their own result.
        looking = invitation.beat is not None or daily.day_of(self.kind.name, setup)
        self._keep_terms(invitation)
        self._show(invitation.link())
        if plays and plays[0].over and (typed or not looking) and not self.desk.name:
            question = _("You have finished this game. Play it again, as practice?")
            self.ask(question, _("Play it again"), lambda: self.start(setup, again=""))

    def _show(self, link: Link) -> None:
        self.go(link)
        self.notes.clear()
        self.unfold("more", False)
        self._read_game()

    def _read_game(self) -> None:
        self.current = self.play = self.invitation = None
        if "code" not in self.address:
            return
        self.invitation = read_invitation(self.address)
        setup, is_new = self.invitation.setup, self.address.keys() & {"again", "demo"}
        named = self.games.get(self.address["game"]) if "game" in self.address else None
        plays = [named] if named or is_new else self.games.plays_of(setup)
        self.play = next(filter(None, plays), None)
        if self.play:
            self.go({"code": write_code(self.play.setup), "game": self.play.id}, replace=True)
        elif self._opened[0] != self.address:
            self._opened = self.address, self.visit.clock.now()
        self.current = self.play.game if self.play else self.new_game(setup, self._opened[1])
        if terms := self.games.terms(setup):
            with suppress(Refusal):  # a setting from a backup may hold anything
                kept = open_link(terms, read_invitation)
                self.invitation = self.invitation if self.invitation.has_terms else kept

    def _keep_terms(self, invitation: Invitation | None) -> None:
        if invitation and invitation.has_terms:
            self.games.keep_terms(invitation.setup, write_link(invitation.link()))
