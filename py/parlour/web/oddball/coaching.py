"""Help, on request: the marks, the split and the hints."""

from dataclasses import replace

from parlour.oddball import coach, logic
from parlour.oddball.modes import Game
from parlour.web import dom, page
from parlour.web.dom import Element, el
from parlour.web.oddball.state import SIDES, current, loaded_pan, position, save
from parlour.web.page import on

_BUTTON = ("Hint", "Why?", "Show me", "Show me")  # by how many of the three steps are showing


@on("change", "show-marks")
@on("change", "show-split")
def _mark_as_helped(_: Element = None) -> None:
    game = current()
    if not game.over and not game.helped:
        save(replace(game, helped=True))


@on("click", "hint")
def _next_step(_: Element) -> None:
    hint = coach.hint(current())
    _mark_as_helped()
    shown = el("hints").childElementCount
    if shown < len(hint.steps):
        loaded = " It is set up for you." if shown + 1 == len(hint.steps) else ""
        step = dom.clone("hint-template", words=hint.steps[shown] + loaded)
        dom.reveal(el("hints").appendChild(step))
    if shown + 1 < len(hint.steps):
        return
    if hint.guess:
        el("guess").value = str(abs(hint.guess))
        el("weight").value = "lighter" if hint.guess < 0 else "heavier"
    else:
        el("left").value, el("right").value = hint.left, hint.right


@page.painter
def _draw() -> None:
    game = current()
    if dom.stale("hints", position(game)):
        dom.fill("hints", [])
    dom.text("hint-label", _BUTTON[el("hints").childElementCount])
    dom.enable("hint", not game.over)
    marked = el("show-marks").checked
    dom.show("marks-key", marked)
    if marked:
        dom.text("possible", coach.count_possible(game, len(game.possible)))
        dom.show("either-key", game.mode == logic.EITHER)
    dom.show("split-panel", splitting := el("show-split").checked and game.may_weigh)
    if splitting:
        _draw_split(game)


def _draw_split(game: Game) -> None:
    left, right = (loaded_pan(game, side) for side in SIDES)
    if not dom.stale("split", (position(game), left, right)):
        return
    loaded = bool(left) and len(left) == len(right) and not left & right
    parts = logic.split(game.possible, left, right) if loaded else {}
    dom.fill("split", [_split_row(game, result, part) for result, part in parts.items()])
    dom.show("split-waiting", not loaded)


def _split_row(game: Game, result: str, part: logic.Possible) -> Element:
    row = dom.bar(result, len(part) / len(game.possible), coach.count_possible(game, len(part)))
    row.append(dom.clone("members-template", words=coach.name_possibilities(part)))
    return row
