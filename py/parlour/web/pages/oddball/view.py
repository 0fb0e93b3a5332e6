"""Drawing the bench, its controls, the coach and the ending."""

from contextlib import suppress

from parlour.oddball import coach, ladder, logic, modes
from parlour.oddball.modes import Puzzle
from parlour.text import Refusal, plural
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.oddball import history, words
from parlour.web.pages.oddball.state import GUESS, HINT_STEPS, PENCIL, OddBall
from parlour.web.widgets import bars, othergames, result, scale, sharing, tray
from parlour.web.widgets.pans import SIDES

_HINT_BUTTON = ("Hint", "Why?", "Show me", "Show me")  # by how many steps have been given


def draw(screen: Screen, state: OddBall) -> None:
    game = state.game
    _draw_scoreboard(screen, state, game)
    _draw_apparatus(screen, state, game)
    _draw_log(screen, game)
    screen.say("status", state.notes.get("status") or words.commentary(state))
    _draw_turn(screen, state, game)
    _draw_coach(screen, state, game)
    _draw_next_game(screen, state, game)
    history.draw(screen, state)
    othergames.draw(screen, state, state.describe(game.setup))
    sharing.draw(screen, state)


def _draw_scoreboard(screen: Screen, state: OddBall, game: Puzzle) -> None:
    screen.text("badge", words.badge(state))
    screen.text("weighings", game.weighings)
    screen.text("guesses", game.guesses)
    screen.show("guess-counter", game.mode == logic.CLASSIC)
    screen.text("par", "" if state.unaided else logic.par(game.mode, game.count))
    screen.show("par-counter", not state.unaided)
    screen.data("bench", "mode", game.mode)
    screen.data("bench", "ended", "yes" if game.over else "")
    screen.data("bench", "marks", "yes" if state.marks_shown else "")
    # After a proof, the verdict and the log show all that the status says.
    screen.set("status", "className", "unseen" if game.proved and not state.notes else "")


def _draw_apparatus(screen: Screen, state: OddBall, game: Puzzle) -> None:
    last = state.on_the_scale
    left, right = modes.read_pans(game, last.left, last.right) if last else state.loaded_pans
    scale.draw(screen, left, right, last.result if last else "")
    screen.data("scale-space", "aim", state.pans.target)

    places = dict.fromkeys(left, "left") | dict.fromkeys(right, "right")
    if game.over:
        places = {abs(game.answer): "odd" if game.won else "chosen"}
    elif last and game.may_weigh:
        places = {}
    if game.may_guess:
        with suppress(Refusal):
            places[modes.read_ball(state.guess, game.count)] = "chosen"
    marks = _marks(state, game)
    looks = marks | {ball: f"{place} {marks.get(ball, '')}" for ball, place in places.items()}
    # After a weighing or a hint, a tray that scrolls goes to the balls that now matter.
    suspects = (ball for ball, mark in marks.items() if mark not in ("out", "pencil-normal"))
    hinted = min(left, default=0) if state.hint_step == HINT_STEPS else 0
    turned = screen.changed("tray's turn", (game.seed, game.moves, hinted, state.marks))
    tray.draw(screen, game.count, looks, turned and (hinted or next(suspects, 0)))


def _marks(state: OddBall, game: Puzzle) -> dict[int, str]:
    """The coach's marks take the place of the player's own, unless the pencil is in hand."""
    if not state.marks_shown or state.pans.target == PENCIL:
        return {ball: f"pencil-{mark}" for ball, mark in sorted(modes.read_pencil(game).items())}
    balls = range(1, game.count + 1)
    heavy = game.possible.intersection(balls)
    light = {-it for it in game.possible - heavy}
    groups = {"out": balls, "heavier": heavy, "lighter": light, "either": heavy & light}
    marks: dict[int, str] = {}
    for mark, group in groups.items():
        marks |= dict.fromkeys(group, mark)
    return marks


def _draw_log(screen: Screen, game: Puzzle) -> None:
    def row(entry: tuple[int, tuple[str, str]]) -> Element:
        return screen.clone("log-template", move=entry[1][0], said=entry[1][1])

    if screen.changed("log", (game.seed, game.moves)):
        screen.keep_up("log", list(enumerate(words.log(game))), row)


def _draw_turn(screen: Screen, state: OddBall, game: Puzzle) -> None:
    target = state.pans.target
    screen.show("turn", not game.over)
    if screen.changed("target", target):
        screen.el(f"to-{target}").checked = True
    for side in SIDES:
        screen.show(f"{side}-target", game.may_weigh)
        screen.value(side, state.pans.typed[side])
    screen.show("guess-target", game.may_guess)
    screen.data("turn", "target", target)
    screen.data("turn", "typing", "yes" if state.typing else "")
    screen.text("type-instead", "Tap instead" if state.typing else "Type instead")
    screen.show("weigh-form", game.may_weigh)
    screen.show("guess-form", game.may_guess)
    screen.value("guess", state.guess)
    screen.show("weight", game.mode == logic.EITHER and target != PENCIL)
    screen.value("weight", "lighter" if state.lighter else "heavier")
    screen.show("weigh", target in SIDES)
    screen.show("give-guess", target == GUESS)
    screen.show("pens", target == PENCIL)
    screen.show("lighter-pen", game.mode == logic.EITHER)
    if screen.changed("pen", state.pen):
        screen.el(f"pen-{state.pen}").checked = True


def _draw_coach(screen: Screen, state: OddBall, game: Puzzle) -> None:
    screen.show("coach", not state.unaided)
    screen.show("hint", not state.unaided and state.pans.target != PENCIL)
    screen.text("hint-label", _HINT_BUTTON[state.hint_step])
    screen.set("show-marks", "checked", state.marks)
    screen.set("show-split", "checked", state.split)
    screen.show("marks-key", state.marks_shown)
    screen.text(
        "possible", coach.count_possible(game, len(game.possible)) if state.marks_shown else ""
    )
    screen.show("either-key", game.mode == logic.EITHER)
    parts = state.parts
    screen.show("split-waiting", state.split and game.may_weigh and not parts)
    rows = [
        bars.Bar(
            coach.name_result(said),
            len(part) / len(game.possible),
            coach.count_possible(game, len(part)),
            detail=coach.name_possibilities(part),
        )
        for said, part in parts.items()
    ]
    bars.draw(screen, "split", rows)


def _draw_next_game(screen: Screen, state: OddBall, game: Puzzle) -> None:
    over = game if game.over else None
    if screen.changed("ending", (over, state.best, state.invitation)):
        theirs = plural(state.invitation.beat or 0, "weighing") if state.invitation else ""
        result.draw(screen, words.ending(state, game) if over else None, theirs)
    climbing = game.won and state.next_rung
    screen.show("climb", climbing)
    screen.set("again", "className", "" if climbing else "primary")
    screen.show("climb-instead", state.refused_count)
    if climbing or state.refused_count:
        mode, count = state.next_rung or ladder.RUNGS[0]
        screen.text("rung", f"{modes.NAMES[mode]}, {count} balls")
        screen.set("climb", "title", f"{modes.NAMES[mode]}, {count} balls")
