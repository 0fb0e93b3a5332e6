"""Which game a link shows. Nothing here changes the address or the saves.

today           the game of the player's date
code=…          the player's own play of that deal, or else a new one
  &beat=7       with a friend's score to beat
  &game=<id>    one particular play
  &again        always a new play, which is practice
  &demo         a new demonstration
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Generic, NamedTuple, TypeVar

from parlour import daily
from parlour.codes import Setup, write_code
from parlour.language import _
from parlour.storage.games import Games, Play
from parlour.text import Refusal
from parlour.web.common.links import Link, open_link
from parlour.web.scored.invitations import Invitation, read_invitation

_NEW_PLAY = ("again", "demo")

_G = TypeVar("_G")


class ChosenGame(NamedTuple, Generic[_G]):
    invitation: Invitation  # the deal, and the score in this link
    play: Play[_G] | None  # None is a new game, which is stored only at its first change
    address: Link  # what the address should say while this game is open


def choose_game(link: Link, games: Games[_G], today: Callable[[], date]) -> ChosenGame[_G]:
    """Raises Refusal if the link has no code for this game."""
    if "today" in link:
        invitation = Invitation(daily.setup_for(games.name, today()))
    else:
        invitation = read_invitation(link)
    if invitation.setup.mode not in games.kind.modes:
        raise Refusal(_(games.kind.wrong_code))
    new = {part: "" for part in _NEW_PLAY if part in link}
    play = games.get(link["game"]) if "game" in link else None
    if play is None and not new:
        play = next(iter(games.plays_of(invitation.setup)), None)
    return ChosenGame(invitation, play, link_to(play) if play else invitation.link() | new)


def link_to(play: Play[_G]) -> Link:
    return {"code": write_code(play.setup), "game": play.id}


def came_to_look(link: Link, chosen: ChosenGame[_G], game: str) -> bool:
    """Does this link ask to see a finished game, and not to play it?

    It does if it names the play, a day's game, or a friend's score to compare with.
    """
    setup, beat = chosen.invitation
    return "game" in link or beat is not None or daily.day_of(game, setup) is not None


def find_score_to_beat(games: Games[_G], setup: Setup, is_practice: bool) -> int | None:
    """The score in the last link to this deal that had one."""
    beat = None
    if link := games.friends_link(setup):
        with suppress(Refusal):  # a setting from a backup may hold anything
            beat = open_link(link, read_invitation).beat
    if beat is None or not is_practice:
        return beat
    # The link may be the player's own, from the play that they are now repeating.
    own = [play.game for play in games.plays_of(setup) if play.over and not play.practice]
    return None if beat in map(games.kind.beat_of, own) else beat
