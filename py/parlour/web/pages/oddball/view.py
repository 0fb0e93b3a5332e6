"""Drawing the bench, its controls, the coach and the ending."""

from parlour.language import _, number
from parlour.oddball import coach, logic, modes
from parlour.oddball.modes import Puzzle
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.oddball import ball_display, progress, tips, words
from parlour.web.pages.oddball.state import HINT_STEPS, OddBall
from parlour.web.pages.oddball.turn import GUESS, PENCIL
from parlour.web.scored import othergames, pastgames, result
from parlour.web.widgets import bars, review, scale, tray
from parlour.web.widgets.figures import Bar
from parlour.web.widgets.pans import BOTH, SIDES


def draw(screen: Screen, state: OddBall) -> None:
    game = state.game
    _draw_scoreboard(screen, state, game)
    screen.text("tip", tips.choose(state))
    _draw_apparatus(screen, state, game)
    _draw_log(screen, game)
    screen.say("status", state.notes.get("status") or words.commentary(state))
    _draw_turn(screen, state, game)
    _draw_coach(screen, state, game)
    _draw_ending(screen, state, game)
    progress.draw(screen, state)
    pastgames.draw(screen, state, state.past)
    othergames.draw(screen, state)


def _draw_scoreboard(screen: Screen, state: OddBall, game: Puzzle) -> None:
    screen.text("badge", words.badge(state))
    screen.text("weighings", number(game.weighings))
    screen.text("guesses", number(game.guesses))
    screen.show("guess-counter", game.mode == logic.CLASSIC)
    screen.text("par", "" if state.unaided else number(logic.par(game.mode, game.count)))
    screen.show("par-counter", not state.unaided)
    screen.data("bench", "ended", "yes" if game.over else "")
    screen.data("bench", "marks", "yes" if state.marks_shown else "")
    # The ending shows all that the status says.
    screen.set(
        "status", "className", "unseen" if game.over and not state.notes.get("status") else ""
    )


def _draw_apparatus(screen: Screen, state: OddBall, game: Puzzle) -> None:
    scale.draw(screen, *ball_display.on_the_scale(state))
    screen.data("scale-space", "aim", state.pans.target)
    ball_classes, foremost = ball_display.in_the_tray(state)
    turn = game.seed, game.moves, state.draft.turn.hint_step == HINT_STEPS, state.marks_shown
    follow = foremost if screen.changed("tray's turn", turn) else 0
    tray.draw(screen, game.mode, game.count, ball_classes, follow)


def _draw_log(screen: Screen, game: Puzzle) -> None:
    def row(entry: tuple[int, tuple[str, str]]) -> Element:
        _made, (move, said) = entry
        return screen.clone("log-template", move=move, said=said)

    if screen.changed("log", (game.seed, game.moves)):
        screen.sync_children("log", list(enumerate(words.log(game))), row)


def _draw_turn(screen: Screen, state: OddBall, game: Puzzle) -> None:
    target, either = state.pans.target, game.mode == logic.EITHER
    screen.show("turn", not game.over)
    screen.radio("to", target)
    for side in SIDES:
        screen.show(f"{side}-target", game.may_weigh)
        screen.value(side, state.pans.typed[side])
    screen.show("both-target", state.offers_both)
    screen.show("guess-target", game.may_guess)
    screen.data("turn", "target", target)
    screen.data("turn", "typing", "yes" if state.draft.typing else "")
    screen.show("type-instead", not game.over and target != PENCIL)
    screen.text("type-instead", _("Tap instead") if state.draft.typing else _("Type instead"))
    screen.show("weigh-form", game.may_weigh)
    screen.show("guess-form", game.may_guess)
    screen.value("guess", state.draft.turn.guess)
    screen.show("weight", either and target == GUESS)
    screen.value("weight", state.draft.turn.read_guess()[1])
    screen.show("weigh", target in (*SIDES, BOTH))
    screen.show("empty", target in (*SIDES, BOTH))
    screen.set("empty", "ariaDisabled", str(state.pans.is_empty).lower())
    screen.show("give-guess", target == GUESS)
    screen.text("guess-label", words.name_guess_button(state))
    screen.show("pens", target == PENCIL)
    screen.show("lighter-pen", either)
    screen.radio("pen", state.draft.pen)


def _draw_coach(screen: Screen, state: OddBall, game: Puzzle) -> None:
    screen.show("coach", state.playing and not state.unaided)
    screen.show("hint", not state.unaided and state.pans.target != PENCIL)
    screen.text("hint-label", words.name_hint_button(state))
    screen.set("show-marks", "checked", state.draft.aids.marks)
    screen.set("show-split", "checked", state.draft.aids.split)
    screen.show("marks-key", state.marks_shown)
    possible = coach.count_possible(game, len(game.possible))
    screen.text("possible", possible if state.marks_shown else "")
    screen.show("either-key", game.mode == logic.EITHER)
    parts = state.parts
    screen.show("split-waiting", state.draft.aids.split and game.may_weigh and not parts)
    rows = [
        Bar(
            coach.name_result(said),
            len(part) / len(game.possible),
            coach.count_possible(game, len(part)),
            detail=coach.name_possibilities(part),
        )
        for said, part in parts.items()
    ]
    bars.draw(screen, "split", rows)


def _draw_ending(screen: Screen, state: OddBall, game: Puzzle) -> None:
    over, rung = game if game.over else None, state.next_rung
    if result.is_stale(screen, state, over):
        result.draw(screen, state, words.ending(state, game) if over else None)
    screen.show("climb", rung)
    screen.set("climb", "title", modes.name_setup(*rung) if rung else "")
    screen.set("again", "className", "" if rung else "primary")
    if state.dialogs.showing == "review" and over:
        from parlour.oddball import plansaves  # slow to load

        screen.text("skill", words.tell_skill(game))
        review.draw(screen, game)
        screen.show("what-if", letters := plansaves.link_from_game(game))
        screen.set("what-if", "href", f"plan.html#plan={letters}")
