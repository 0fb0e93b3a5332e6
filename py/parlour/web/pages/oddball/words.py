"""The page's state, put into words. Like the state, this needs no browser."""

from parlour.language import N_, _, ngettext, sentences
from parlour.oddball import coach, ladder, logic, modes
from parlour.oddball.modes import Puzzle, Weighing
from parlour.storage.puzzles import ODDBALL
from parlour.web.pages.oddball.state import HINT_STEPS, OddBall
from parlour.web.scored import words as scored_words
from parlour.web.scored.words import Ending
from parlour.web.widgets.figures import MOST_COLUMNS, Column

_HINT_BUTTON = (N_("Hint"), N_("Why?"), N_("Show me"), N_("Show me"))  # by the steps given


def badge(state: OddBall) -> str:
    return scored_words.badge(
        state, state.game, modes.name_mode(state.game.mode), coach.count_weighings
    )


def commentary(state: OddBall) -> str:
    if not (given := state.draft.turn.hint_step):
        return coach.announce(state.game)
    step = coach.hint(state.game).steps[given - 1]
    return sentences(step, _("It is ready: press the gold button.") if given == HINT_STEPS else "")


def name_hint_button(state: OddBall) -> str:
    return _(_HINT_BUTTON[state.draft.turn.hint_step])


def name_guess_button(state: OddBall) -> str:
    ball = state.chosen_ball
    return _("Guess ball {ball}", ball=str(ball)) if ball else _("Guess")


def log(game: Puzzle) -> list[tuple[str, str]]:
    """Each move, and what came of it."""
    entries = []
    for made, move in enumerate(game.moves, start=1):
        if isinstance(move, Weighing):
            entries.append((coach.name_pans(move.left, move.right), coach.name_result(move.result)))
        else:
            said = _("Correct") if game.won and made == len(game.moves) else _("Wrong")
            entries.append((_("Guessed {answer}", answer=coach.name_answer(game, move)), said))
    return entries


def ending(state: OddBall, game: Puzzle) -> Ending:
    par, beat = logic.par(game.mode, game.count), state.beat
    alike = [
        play.game for play in state.games.finished.values() if play.setup[:2] == game.setup[:2]
    ]
    others = [other.weighings for other in alike if other != game and _counts(other)]
    new_best = _counts(game) and game.weighings < min(others, default=0)
    best = N_("Your best before this: {best}.") if new_best else N_("Your best: {best}.")
    rival = ""
    if beat is not None:
        margin = beat - game.weighings if game.won else -1
        rival = scored_words.who_won(margin, coach.count_weighings(beat))
    return Ending(
        _verdict(game, par, new_best),
        _measure(game, par),
        _(best, best=coach.count_weighings(min(others))) if others else "",
        new_best or (game.proved and game.weighings <= par),
        rival,
    )


def share_text(state: OddBall, game: Puzzle) -> str:
    """A text to share. It tells how sound each weighing was, but not what it was or showed."""
    symbols = "".join("🟩" if coach.is_sound(step) else "🟨" for step in coach.review(game))
    last = "✅" if game.proved else "🍀" if game.won else "❌"
    return scored_words.share_text(state, game, [symbols + last])


def working(game: Puzzle) -> str:
    moves = [f"{made}. {move}: {said}" for made, (move, said) in enumerate(log(game), start=1)]
    result = _("Result: {result}.", result=scored_words.outcome(ODDBALL, game))
    par = _("Par is {par}.", par=logic.par(game.mode, game.count)) if game.over else ""
    return "\n".join([scored_words.head_working(ODDBALL, game), *moves, sentences(result, par)])


def tell_ladder(state: OddBall) -> str:
    some = len(state.proved.intersection(ladder.RUNGS))
    return ngettext("{some} of {n} solved", "{some} of {n} solved", len(ladder.RUNGS), some=some)


def chart(state: OddBall) -> list[Column]:
    """The latest proofs, each against its par."""
    games = [play.game for play in state.games.past() if _counts(play.game)][:MOST_COLUMNS]
    return [_column(game, logic.par(game.mode, game.count)) for game in reversed(games)]


def _column(game: Puzzle, par: int) -> Column:
    places = {"puzzle": ODDBALL.name_setup(game.setup), "result": ODDBALL.name_result(game)}
    return Column(game.weighings, par, _("{puzzle}: {result}. Par is {par}.", par=par, **places))


def _counts(game: Puzzle) -> bool:
    return game.proved and not game.practice


def _measure(game: Puzzle, par: int) -> str:
    if not game.won:
        return coach.say_why_lost(game)
    moves = {
        "guesses": coach.count_guesses(game.guesses),
        "weighings": coach.count_weighings(game.weighings),
    }
    if not game.proved:
        return ngettext(
            "It took {guesses} and {weighings}, but {n} ball was still possible.",
            "It took {guesses} and {weighings}, but {n} balls were still possible.",
            len(game.possible),
            **moves,
        )
    if game.mode == logic.CLASSIC:  # the only mode with more than one guess
        return _("It took {guesses} and {weighings}, and par is {par}.", par=par, **moves)
    return ngettext(
        "You proved it in {n} weighing, and par is {par}.",
        "You proved it in {n} weighings, and par is {par}.",
        game.weighings,
        par=par,
    )


def _verdict(game: Puzzle, par: int, new_best: bool) -> str:
    if not game.proved:
        return _("A lucky guess") if game.won else _("Not proved")
    if game.weighings <= par:
        return _("Perfectly solved!") if game.weighings == par else _("Better than par!")
    return _("A new best!") if new_best else _("Solved!")


def tell_skill(game: Puzzle) -> str:
    if not (steps := coach.review(game)):
        return ""
    sound = sum(map(coach.is_sound, steps))
    luck = N_("The scale always gave the result that left you the most to do.")
    if game.mode == logic.CLASSIC:
        luck = N_("Par is low here, because a wrong guess rules a ball out too.")
    chosen = ngettext(
        "Well chosen: {sound} of {n} weighing.",
        "Well chosen: {sound} of {n} weighings.",
        len(steps),
        sound=sound,
    )
    return sentences(chosen, _(luck))
