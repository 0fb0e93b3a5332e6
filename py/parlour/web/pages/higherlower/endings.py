"""The end of a game, in words: a headline, one sentence, and how it compares with the best."""

from parlour.higherlower import cards, modes, rules, scores
from parlour.higherlower.scores import Record
from parlour.language import N_, _, ngettext, number, sentences
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.pages.higherlower.words import find_target
from parlour.web.scored.words import Ending, who_won

# Translators: {card} is a card's name, such as "9 of clubs".
_AFTER_STICKING = {
    rules.HIGHER: N_("You stuck, and the next card was higher: the {card}."),
    rules.LOWER: N_("You stuck, and the next card was lower: the {card}."),
    rules.EQUAL: N_("You stuck just in time: the next card was a tie, the {card}."),
}
_AFTER_A_WRONG_CALL = {  # by what the card really was
    rules.HIGHER: N_("The call was lower, but the {card} is higher."),
    rules.LOWER: N_("The call was higher, but the {card} is lower."),
    rules.EQUAL: N_("The {card} is a tie, and a tie loses."),
}


def tell(state: HigherLower, game: Record) -> Ending:
    score, table = scores.score(game), [] if game["demo"] else state.tables[game["mode"]]
    best = next((scores.score(entry) for entry in table if entry != game), None)
    new_best = table[:1] == [game] and score > (best or 0)
    is_classic, beat = game["mode"] == modes.CLASSIC, state.beat
    cleared = is_classic and score == len(game["row"]) - 1
    return Ending(
        state.kind.name_result(game),
        _tell_last_card(game) if is_classic else _tell_whole_deck(game),
        sentences("" if new_best else _tell_place(game, table), _against_the_best(best, new_best)),
        new_best or (cleared and not game["practice"] and not game["demo"]),
        "" if beat is None else who_won((state.kind.beat_of(game) or 0) - beat, number(beat)),
    )


def _tell_last_card(game: Record) -> str:
    last = rules.marks(game)[-1]
    if last == rules.RIGHT:
        return _("Every call was right, to the very last card!")
    before, card = game["row"][len(game["moves"]) - 1 :][:2]
    said = _AFTER_STICKING if last == rules.STICK else _AFTER_A_WRONG_CALL
    return _(said[rules.compare(before[0], card[0])], card=cards.card_name(card))


def _tell_whole_deck(game: Record) -> str:
    score, target, marks = scores.score(game), find_target(game), rules.marks(game)
    if score > target:
        return _("You beat the computer, which scores {score} on these cards!", score=target)
    if score == target:
        return _("You tied with the computer on these cards!")
    if rules.STICK not in marks and rules.RIGHT in marks:
        return ngettext(
            "You made {n} right call, but never pressed Stick to bank the pot.",
            "You made {n} right calls, but never pressed Stick to bank the pot.",
            marks.count(rules.RIGHT),
        )
    return _("The computer scores {score} on these cards.", score=target)


def _tell_place(game: Record, table: list[Record]) -> str:
    if game not in table or len(table) == 1:
        return ""
    return _("Number {place} in the high scores.", place=table.index(game) + 1)


def _against_the_best(best: int | None, beaten: bool) -> str:
    if best is None:
        return _("A new best!") if beaten else ""
    if beaten:
        return sentences(_("A new best!"), _("Your best was {best}.", best=best))
    return _("Your best is {best}.", best=best)
