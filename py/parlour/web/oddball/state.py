"""What the parts of this page share: the game, and the pans as they are being loaded."""

from contextlib import suppress
from dataclasses import replace

from parlour.oddball import logic, modes, oddball, saves
from parlour.oddball.modes import Game
from parlour.storage.games import Shelf
from parlour.web import clock, dom, page
from parlour.web.dom import el

SIDES = ("left", "right")

shelf = Shelf(page.store, "oddball", saves.pack, saves.unpack, lambda game: game.over)

# The page is never without a game. This one stands in, and is stored once it is touched.
_opener: list[Game] = []


def new_game(mode: str, count: int, seed: int) -> Game:
    game = modes.new_game(mode, count, seed)
    return replace(game, time=clock.now(), practice=shelf.has_dealt(seed))


def current() -> Game:
    """The game on the table, read afresh."""
    if game := shelf.current():
        _opener.clear()
        return game
    if not _opener:
        _opener.append(new_game(logic.CLASSIC, oddball.DEFAULT_BALLS, shelf.fresh_seed()))
    return _opener[0]


def save(game: Game) -> None:
    if shelf.current():
        shelf.save(game)
    else:
        shelf.start(game, game.seed)


def position(game: Game) -> object:
    """Changes with each move and each new game, but not when help is asked for."""
    return game.mode, game.count, game.seed, game.time, len(game.moves)


def loaded_pan(game: Game, side: str) -> set[int]:
    """The balls in a pan's field so far. What is half typed is only refused when it is weighed."""
    with suppress(ValueError):
        return oddball.read_pan(el(side).value.rstrip("- "), game.count, side)
    return set()


@page.painter
def _reset_controls() -> None:
    """The other painters read these controls. They all import this file, so it paints first."""
    game = current()
    if not game.helped:  # it began without help, perhaps in another tab
        el("show-marks").checked = el("show-split").checked = False
    resuming = dom.stale("fields resumed", True)  # what was typed while Python loaded stays
    if dom.stale("fields", position(game)) and not resuming:
        for field in (*SIDES, "guess"):
            el(field).value = ""
