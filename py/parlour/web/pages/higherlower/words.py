"""The page's state, put into words. Like the state, this needs no browser."""

from parlour.higherlower import cards, modes, odds, rules, scores, wholedeck
from parlour.higherlower.scores import Record
from parlour.language import N_, _, number, sentences
from parlour.storage.cardgames import HIGHERLOWER
from parlour.text import percent
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.scored import words as scored_words
from parlour.web.scored.words import Ending, who_won
from parlour.web.widgets.figures import Bar

_INTRODUCTIONS = {
    modes.CLASSIC: N_(
        "Deal, then call each card higher or lower. Aces are high, and a tie loses. "
        "Stick to keep your score."
    ),
    modes.DECK: N_(
        "Right calls in a row add 1, 2, 3… to the pot. Stick to bank it, "
        "before a wrong call loses it."
    ),
}
_SIDES = {rules.HIGHER: N_("Higher"), rules.LOWER: N_("Lower"), rules.EQUAL: N_("Equal")}
_SYMBOLS = {rules.RIGHT: "🟩", rules.WRONG: "🟥", rules.STICK: "💰"}
_SYMBOLS_IN_A_LINE = 12


def player(game: Record) -> str:
    return _("Computer") if game["demo"] else game["name"] or _("You")


def badge(state: HigherLower) -> str:
    """A label that says whose game this is, and whether it counts."""
    game = state.shown
    if game is None:
        return ""
    if state.replaying:
        return _whose_replay(game)
    if game["demo"]:
        return _("Computer")
    mode = _(modes.NAMES[modes.DECK]) if game["mode"] == modes.DECK else ""
    return scored_words.badge(state, game, mode, number)


def commentary(state: HigherLower) -> str:
    game = state.shown
    if game is None:
        return _(_INTRODUCTIONS[state.draft.mode])
    said, over = modes.announce(game, game["mode"]), scores.is_over(game)
    if state.replaying:
        judgement = odds.judge_last_move(game) if game["moves"] else ""
        return sentences(said, judgement, odds.sum_up(game) if over else "")
    if game["demo"] and not over:
        return sentences(said, odds.explain_best_call(rules.turned(game)))
    if game["mode"] == modes.DECK and not game["moves"]:
        rule = _("Right calls fill the pot. Stick to bank it, before a wrong call loses it.")
        return sentences(said, rule)
    if game["mode"] == modes.CLASSIC and game["moves"] and not over:
        return "\n".join([said, _("Call again, or stick to keep it.")])
    return said


def counters(game: Record | None) -> tuple[str, str, str, str]:
    """The label and the figure on each side of the card that is showing."""
    if game is None:
        # Translators: "To turn" labels the number of cards that are still face down.
        return _("Score"), number(0), _("To turn"), number(rules.DEFAULT_CARDS)
    if game["mode"] == modes.DECK:
        now = wholedeck.standing(game)
        # Translators: the bank holds the points that are safe, and the pot those still at risk.
        return _("Bank"), number(now["bank"]), _("Pot"), number(now["pot"])
    left = len(game["row"]) - len(rules.turned(game))
    return _("Score"), number(rules.score(game)), _("To turn"), number(left)


def chance(side: str, game: Record) -> str:
    return _("{percent}%", percent=odds.percent(side, rules.turned(game)))


def chances(game: Record) -> list[Bar]:
    unseen = odds.count_unseen(rules.turned(game))
    total = sum(unseen.values())
    return [
        Bar(_(_SIDES[side]), good / total, f"{good}/{total} · {chance(side, game)}", side)
        for side, good in unseen.items()
    ]


def sticking(game: Record) -> str:
    """What sticking keeps, against what one more call is worth."""
    good, unseen = odds.count_good(rules.turned(game))
    if game["mode"] == modes.CLASSIC:
        score = rules.score(game)
        return _(
            "Sticking keeps {score}. "
            "One more call is worth {worth} on average: {percent}% of {grown}.",
            score=score,
            worth=number((score + 1) * good / unseen, 1),
            percent=percent(good, unseen),
            grown=score + 1,
        )
    now = wholedeck.standing(game)
    if now["pot"] == 0:
        return _("The pot is empty, so this call risks nothing.")
    grown = wholedeck.pot_after(now["run"] + 1)
    return _(
        "Sticking keeps {pot}, or {hoped} with the next call. "
        "One more call on this run is worth {worth}: {percent}% of {grown}.",
        pot=now["pot"],
        hoped=number(now["pot"] + good / unseen, 1),
        worth=number(grown * good / unseen, 1),
        percent=percent(good, unseen),
        grown=grown,
    )


def place(state: HigherLower) -> str:
    """Where sticking would put a classic game in the table."""
    game = state.current
    if not (game and state.calling and state.loaded) or game["mode"] == modes.DECK:
        return ""
    if game["practice"]:
        return _("This deal is practice, so it enters no table.")
    if at := scores.place_by_sticking(game, state.tables[modes.CLASSIC]):
        return _("Sticking now would make the table, in place {place}.", place=at)
    return _("Sticking now would not make the table.")


def ending(state: HigherLower, game: Record) -> Ending:
    score, table = scores.score(game), [] if game["demo"] else state.tables[game["mode"]]
    best = next((scores.score(entry) for entry in table if entry != game), None)
    new_best = table[:1] == [game] and score > (best or 0)
    cleared = game["mode"] == modes.CLASSIC and score == len(game["row"]) - 1
    beat = state.beat
    return Ending(
        _("Row cleared!") if cleared else state.kind.name_result(game),
        _against_the_computer(game),
        _against_the_best(best, new_best),
        new_best or (cleared and not game["practice"] and not game["demo"]),
        "" if beat is None else who_won((state.kind.beat_of(game) or 0) - beat, number(beat)),
    )


def cue(state: HigherLower) -> str:
    """The sound of the last move."""
    game = state.current
    if game is None or scores.outcome(game) == rules.WON:
        return "won"
    return {rules.RIGHT: "right", rules.WRONG: "wrong", rules.STICK: "bank"}[rules.marks(game)[-1]]


def explain_empty_table(state: HigherLower) -> str:
    return "" if state.tables[modes.CLASSIC] else _("No wins yet. Lost games don’t count.")


def share_text(state: HigherLower, game: Record) -> str:
    """A text to share. It tells whether each call was right, but not which call it was."""
    symbols = "".join(_SYMBOLS[mark] for mark in rules.marks(game))
    starts = range(0, len(symbols), _SYMBOLS_IN_A_LINE)
    return scored_words.share_text(
        state, game, [symbols[start:][:_SYMBOLS_IN_A_LINE] for start in starts]
    )


def working(game: Record) -> str:
    steps = range(1, len(game["moves"]) + 1)
    result = _("Result: {result}.", result=scored_words.outcome(HIGHERLOWER, game))
    return "\n".join(
        [
            scored_words.head_working(HIGHERLOWER, game),
            _("First card: {card}.", card=cards.card_name(game["row"][0])),
            *(f"{at}. {modes.announce(rules.rewind(game, at), game['mode'])}" for at in steps),
            sentences(result, odds.sum_up(game) if scores.is_over(game) else ""),
        ]
    )


def _whose_replay(game: Record) -> str:
    if game["demo"]:
        return _("Replay of the computer’s game")
    if game["name"]:
        return _("Replay of {name}’s game", name=game["name"])
    return _("Replay of your game")


def _against_the_best(best: int | None, beaten: bool) -> str:
    if best is None:
        return _("A new best!") if beaten else ""
    if beaten:
        return sentences(_("A new best!"), _("Your best was {best}.", best=best))
    return _("Your best is {best}.", best=best)


def _against_the_computer(game: Record) -> str:
    if game["mode"] == modes.CLASSIC:
        return ""
    return _("The computer scores {score} on these cards.", score=scores.computer_score(game))
