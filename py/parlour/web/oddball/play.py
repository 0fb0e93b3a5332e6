"""The player's actions: starting a game, loading the pans, weighing and guessing."""

from dataclasses import replace

from pyscript import document

from parlour.codes import Setup
from parlour.oddball import coach, logic, modes, oddball
from parlour.oddball.modes import Game
from parlour.web import dialogs, dom, page
from parlour.web.dom import Element, el
from parlour.web.oddball.state import SIDES, current, new_game, position, save, shelf
from parlour.web.page import on


@on("submit", "new-form")
def _new_game(_: Element) -> None:
    mode = el("mode").value
    _start(Setup(mode, modes.read_count(el("count").value, mode), shelf.fresh_seed()))


@on("click", "again")
def _play_again(_: Element) -> None:
    game = current()
    _start(Setup(game.mode, game.count, shelf.fresh_seed()))


def current_setup() -> Setup:
    """The game's set-up, to share. From then on its seed counts as dealt."""
    game = current()
    save(game)
    return Setup(game.mode, game.count, game.seed)


def play_code(setup: Setup, by_link: bool) -> None:
    game = current()
    if setup == (game.mode, game.count, game.seed) and not game.over:
        dom.say(f"That puzzle is on the table. {coach.announce(game)}")
    else:
        _start(setup, by_link)


def _start(setup: Setup, by_link: bool = False) -> None:
    def start() -> None:
        game = new_game(*setup)
        helped = el("show-marks").checked or el("show-split").checked
        shelf.start(replace(game, helped=helped), game.seed)
        dom.bring_into_view("bench")
        if not by_link:  # the button that was pressed may have scrolled out of sight
            page.then_focus("weigh")

    # A game with no moves is no loss to someone who asks for another, but a link must ask.
    old = shelf.current()
    if old and not old.over and (old.moves or by_link):
        dialogs.ask("Give up the game in progress and start another?", "Give up", start)
    else:
        start()


@on("submit", "weigh-form")
def _weigh(_: Element) -> None:
    game = modes.weigh(current(), el("left").value, el("right").value)
    save(game)
    if not game.may_weigh:
        _type_on_in("guess")


@on("submit", "guess-form")
def _guess(_: Element) -> None:
    game = current()
    lighter = game.mode == logic.EITHER and el("weight").value == "lighter"
    game = modes.guess(game, el("guess").value, lighter)
    save(game)
    if game.may_weigh:
        _type_on_in("left")


def _type_on_in(field: str) -> None:
    """Whoever is typing goes on in the next field. Whoever is tapping gets no keyboard."""
    if document.activeElement.matches("input[type=text]"):
        el(field).focus()


@on("click", "tray", within="button")
def _tap_ball(button: Element) -> None:
    game, ball = current(), int(button.textContent)
    target = el("targets").querySelector(":checked").value
    modes.check_playing(game)
    _withdraw_refusal()
    if target == "guess":
        el("guess").value = str(ball)
        return
    # Writing the pans out again would wipe a typing slip, so that is refused first.
    pans = {
        side: oddball.read_pan(text, game.count, side)
        if (text := el(side).value.strip())
        else set()
        for side in SIDES
    }
    for side, pan in pans.items():
        el(side).value = oddball.write_pan(pan ^ {ball} if side == target else pan - {ball})


@on("input", "weigh-form")
@on("input", "guess-form")
def _withdraw_refusal(_: Element = None) -> None:
    """Once the player is mending a move, the reason why it was refused may no longer be true."""
    if el("status").textContent != (standing := coach.announce(current())):
        dom.say(standing)


@on("change", "targets")
def _announce_target(radio: Element) -> None:
    if document.activeElement != radio:  # a key chose it, so a screen reader saw nothing
        dom.say(f"Tap balls for the {'answer' if radio.value == 'guess' else radio.value}.", "aim")


@on("focusin", "weigh-form", within="input")
@on("focusin", "guess-form", within="input")
def _aim_at_field(field: Element) -> None:
    if not el(f"to-{field.id}").disabled:
        el(f"to-{field.id}").checked = True


@page.painter
def _draw_turn() -> None:
    """After each move, here or in another tab, set the controls up for the next."""
    game = current()
    resuming = dom.stale("resumed", True)
    if not dom.stale("turn", position(game)):
        return
    _draw_controls(game)
    if not resuming or el("targets").querySelector(":checked").disabled:
        el("to-left" if game.may_weigh else "to-guess").checked = True
    dom.suggest("count", str(game.count))
    if dom.stale("mode", game.mode):
        el("mode").value = game.mode
    dom.say(coach.announce(game))


def _draw_controls(game: Game) -> None:
    for side in SIDES:
        el(f"to-{side}").disabled = not game.may_weigh
    el("to-guess").disabled = not game.may_guess
    dom.enable("weigh", game.may_weigh)
    dom.enable("give-guess", game.may_guess)
    dom.show("weight-field", game.mode == logic.EITHER)
    dom.show("moves", not game.over)
    dom.show("ending", game.over)
