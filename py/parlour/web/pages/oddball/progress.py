"""Drawing the ladder, the best results and the statistics."""

from parlour.language import _, number
from parlour.oddball import ladder, logic, modes
from parlour.oddball.modes import Puzzle
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.oddball import words
from parlour.web.pages.oddball.state import OddBall
from parlour.web.scored import columns


def draw(screen: Screen, state: OddBall) -> None:
    screen.show("statistics", state.games.finished and not state.unaided)
    if screen.changed("ladder", (state.loaded and state.games.revision, state.game.setup)):
        _draw_ladder(screen, state)
    if (
        state.loaded
        and state.draft.past_open
        and screen.changed("statistics", state.games.revision)
    ):
        screen.show("best-table", state.best)
        screen.sync_children(
            "best", list(enumerate(state.best)), lambda best: _best_row(screen, *best)
        )
        columns.draw(screen, words.chart(state))


def _draw_ladder(screen: Screen, state: OddBall) -> None:
    here, proved = (state.game.mode, state.game.count), state.proved
    screen.text("climbed", words.tell_ladder(state))
    for mode in (logic.PROVE, logic.EITHER):
        rungs = [(rung, rung in proved, rung == here) for rung in ladder.RUNGS if rung[0] == mode]
        screen.sync_children(f"{mode}-rungs", rungs, lambda rung: _rung(screen, *rung))


def _rung(screen: Screen, rung: ladder.Rung, proved: bool, here: bool) -> Element:
    name = modes.name_setup(*rung)
    label = _("{puzzle}: solved", puzzle=name) if proved else name
    item = screen.row("rung-template", ladder.RUNGS.index(rung), label, balls=number(rung[1]))
    item.firstElementChild.ariaCurrent = "step" if here else "false"
    item.firstElementChild.classList.toggle("solved", proved)
    return item


def _best_row(screen: Screen, place: int, game: Puzzle) -> Element:
    return screen.row(
        "best-template",
        place,
        _("Open game {place}", place=place + 1),
        mode=modes.name_mode(game.mode),
        tag=_("with help") if game.helped else "",
        balls=number(game.count),
        weighings=number(game.weighings),
        par=number(logic.par(game.mode, game.count)),
    )
