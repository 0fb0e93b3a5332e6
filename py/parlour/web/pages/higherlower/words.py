"""The page's state, put into words. Like the state, this needs no browser."""

from parlour import daily
from parlour.codes import write_code
from parlour.higherlower import cards, modes, odds, rules, scores, wholedeck
from parlour.higherlower.scores import Record
from parlour.text import percent, plural
from parlour.web.invitations import Invitation
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.telling import Ending, name_deal

_INTRODUCTIONS = {
    modes.CLASSIC: "Deal, then call each card higher or lower. Aces are high, and a tie loses. "
    "Stick to keep your score.",
    modes.DECK: "Right calls in a row add 1, 2, 3… to the pot. Stick to bank it, "
    "before a wrong call loses it.",
}
_SYMBOLS = {rules.RIGHT: "🟩", rules.WRONG: "🟥", rules.STICK: "💰"}
_SYMBOLS_IN_A_LINE = 12


def player(record: Record) -> str:
    return "Computer" if record["demo"] else record["name"] or "You"


def badge(state: HigherLower) -> str:
    """Whose game this is, and what kind."""
    game = state.shown
    if game is None:
        return ""
    day = daily.day_of("higherlower", scores.setup_of(game))
    beat = state.invitation.beat if state.invitation and state.playing else None
    if state.replay:
        whose = (
            "the computer’s" if game["demo"] else f"{game['name']}’s" if game["name"] else "your"
        )
        return f"Replay of {whose} game"
    parts = {
        "Computer": game["demo"],
        daily.write_day(day) if day else "": day,
        modes.NAMES[modes.DECK]: game["mode"] == modes.DECK,
        "Practice": game["practice"] and not game["demo"],
        f"Score to beat: {beat}": beat is not None,
        "with help": game["helped"],
    }
    return " · ".join(part for part, applies in parts.items() if applies)


def commentary(state: HigherLower) -> str:
    game = state.shown
    if game is None:
        return _INTRODUCTIONS[state.typed["mode"]]
    sentences, over = [modes.announce(game, game["mode"])], scores.is_over(game)
    if state.replay:
        sentences += [odds.judge_last_move(game)] if game["moves"] else []
        sentences += [odds.sum_up(game)] if over else []
    elif game["demo"] and not over:
        sentences.append(odds.explain_best_call(rules.turned(game)))
    elif game["mode"] == modes.DECK and not game["moves"]:
        sentences.append(
            "Right calls fill the pot. Stick to bank it, before a wrong call loses it."
        )
    elif game["mode"] == modes.CLASSIC and game["moves"] and not over:
        sentences.append("\nCall again, or stick to keep it.")
    return " ".join(sentences)


def sticking(game: Record) -> str:
    """What sticking keeps, against what one more call is worth."""
    good, unseen = odds.count_good(rules.turned(game))
    chance = f"{percent(good, unseen)}%"
    if game["mode"] == modes.CLASSIC:
        score = rules.score(game)
        worth = f"{(score + 1) * good / unseen:.1f} on average: {chance} of {score + 1}"
        return f"Sticking keeps {score}. One more call is worth {worth}."
    now = wholedeck.standing(game)
    if now["pot"] == 0:
        return "The pot is empty, so this call risks nothing."
    grown = wholedeck.pot_after(now["run"] + 1)
    return (
        f"Sticking keeps {now['pot']}, or {now['pot'] + good / unseen:.1f} with the next call. "
        f"One more call on this run is worth {grown * good / unseen:.1f}: {chance} of {grown}."
    )


def place(state: HigherLower) -> str:
    """Where sticking would put a classic game in the table."""
    game = state.current
    if not game or state.replay or game["demo"] or game["mode"] == modes.DECK or not state.loaded:
        return ""
    if game["practice"]:
        return "This deal is practice, so it enters no table."
    if at := scores.place_by_sticking(game, state.tables[modes.CLASSIC]):
        return f"Sticking now would make the table, in place {at}."
    return "Sticking now would not make the table."


def ending(state: HigherLower, game: Record) -> Ending:
    score, table = scores.score(game), state.tables[game["mode"]]
    best = max((scores.score(it) for it in table if it != game), default=None)
    new_best = table[:1] == [game] and score > (best or 0)
    cleared = game["mode"] == modes.CLASSIC and score == len(game["row"]) - 1
    measure = ["A new best!"] if new_best else []
    if best is not None and not game["demo"]:
        measure.append(f"Your best {'was' if new_best else 'is'} {best}.")
    if game["mode"] == modes.DECK:
        computer = wholedeck.standing(wholedeck.demonstrate(game["row"]))["bank"]
        measure.append(f"The computer scores {computer} on these cards.")
    beat = state.invitation.beat if state.invitation else None
    return Ending(
        "Row cleared!" if cleared else _result(game),
        " ".join(measure),
        odds.sum_up(game),
        new_best or (cleared and not game["practice"] and not game["demo"]),
        None if beat is None else (state.kind.beat_of(game) or 0) - beat,
    )


def boast(state: HigherLower, game: Record) -> str:
    """A text to share. It tells whether each call was right, but not which call it was."""
    symbols = [_SYMBOLS[mark] for mark in rules.marks(game)]
    starts = range(0, len(symbols), _SYMBOLS_IN_A_LINE)
    lines = ["".join(symbols[start : start + _SYMBOLS_IN_A_LINE]) for start in starts]
    heading = f"Parlour Higher/Lower, {name_deal('higherlower', scores.setup_of(game))}"
    link = state.link(Invitation(scores.setup_of(game), state.kind.beat_of(game)))
    return "\n".join(
        [f"{heading}\n{state.describe(scores.setup_of(game))}: {_outcome(game)}", *lines, link]
    )


def working(state: HigherLower, game: Record) -> str:
    setup = scores.setup_of(game)
    steps = range(1, len(game["moves"]) + 1)
    return "\n".join(
        [
            f"Higher/Lower, code {write_code(setup)} ({state.describe(setup)})",
            f"First card: {cards.card_name(game['row'][0])}.",
            *(f"{at}. {modes.announce(rules.rewind(game, at), game['mode'])}" for at in steps),
            f"Result: {_outcome(game)}. {odds.sum_up(game)}",
        ]
    )


def _result(game: Record) -> str:
    score = scores.score(game)
    if game["mode"] == modes.DECK:
        return plural(score, "point")
    return f"{'Won' if scores.outcome(game) == rules.WON else 'Lost'} on {score}"


def _outcome(game: Record) -> str:
    marks = {", as practice": game["practice"], ", with help": game["helped"]}
    return _result(game).lower() + "".join(mark for mark in marks if marks[mark])
