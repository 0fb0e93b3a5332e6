"""The page's state, put into words. Like the state, this needs no browser."""

from functools import lru_cache
from typing import NamedTuple

from parlour.higherlower import cards, modes, odds, rules, scores, wholedeck
from parlour.higherlower.scores import Record
from parlour.language import N_, _, number, sentences
from parlour.storage.cardgames import HIGHERLOWER
from parlour.text import percent
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.scored import words as scored_words
from parlour.web.widgets.figures import Bar

_INTRODUCTIONS = {
    modes.CLASSIC: N_(
        "Will the next card be higher or lower? Aces are high, and a tie loses. "
        "Stick to stop and keep your score."
    ),
    modes.DECK: N_(
        "Right calls in a row add 1, 2, 3… to the pot. Stick to bank it, "
        "before a wrong call loses it."
    ),
}
_SIDES = {rules.HIGHER: N_("Higher"), rules.LOWER: N_("Lower"), rules.EQUAL: N_("Equal")}
_SYMBOLS = {rules.RIGHT: "🟩", rules.WRONG: "🟥", rules.STICK: "💰"}
_SYMBOLS_IN_A_LINE = 12


class Counter(NamedTuple):
    """What stands on one side of the card that is showing."""

    label: str
    figure: str
    note: str = ""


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
    if state.ended:
        return ""  # the ending says it all
    said, over = modes.announce(game, game["mode"]), scores.is_over(game)
    if state.replaying:
        judgement = odds.judge_last_move(game) if game["moves"] else ""
        return sentences(said, judgement, odds.sum_up(game) if over else "")
    if game["demo"]:
        return sentences(said, odds.explain_best_call(rules.turned(game)))
    return "\n".join(filter(None, [said, _advise(game)]))


def _advise(game: Record) -> str:
    if game["mode"] == modes.CLASSIC:
        return _("Call again, or stick to win with this score.") if game["moves"] else ""
    if not game["moves"]:
        return _("Right calls fill the pot.")
    if modes.may_stick(game, modes.DECK):
        return _("Stick to bank it, or risk it again.")
    return ""


def counters(state: HigherLower) -> tuple[Counter, Counter]:
    game = state.shown
    if game is None or game["mode"] == modes.CLASSIC:
        left = len(game["row"]) - len(state.face_up) if game else rules.DEFAULT_CARDS
        score = rules.score(game) if game else 0
        return Counter(_("Score"), number(score)), Counter(_("Cards left"), number(left))
    now = wholedeck.standing(game)
    # Translators: the computer's score on the same cards, for the player to aim at.
    target = "" if state.unaided else _("Computer’s score: {score}", score=find_target(game))
    return (
        # Translators: the bank holds the points that are safe, and the pot those still at risk.
        Counter(_("Bank"), number(now["bank"]), target),
        Counter(_("Pot"), number(now["pot"]), _("Lost unless you bank it")),
    )


def find_target(game: Record) -> int:
    """What the computer scores on a whole deck's cards."""
    return _play_whole_deck(game["seed"])


def tell_gain(game: Record | None) -> str:
    """What Stick would bank."""
    pot = wholedeck.standing(game)["pot"] if game and game["mode"] == modes.DECK else 0
    # Translators: a verb, on the Stick button: put this many points in the bank.
    return _("Bank {pot}", pot=pot) if pot else ""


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
            "One more call makes it {grown} in {percent}% of games, "
            "which is worth {worth} on average.",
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
        "Stick and then call, and you get {hoped} on average. "
        "Call without sticking, and you get {worth}: "
        "the pot grows to {grown} in {percent}% of games.",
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
        return _("This game is practice, so it stays out of the high scores.")
    if at := scores.place_by_sticking(game, state.tables[modes.CLASSIC]):
        return _("Stick now, and you are number {place} in the high scores.", place=at)
    return _("You need more points to get into the high scores.")


def cue(state: HigherLower) -> str:
    """The sound of the last move."""
    game = state.current
    if game is None or scores.outcome(game) == rules.WON:
        return "won"
    return {rules.RIGHT: "right", rules.WRONG: "wrong", rules.STICK: "bank"}[rules.marks(game)[-1]]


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


@lru_cache(maxsize=1)  # every move of a game asks
def _play_whole_deck(seed: int) -> int:
    return scores.computer_score(scores.new_record(rules.MOST_CARDS, seed, 0, modes.DECK))
