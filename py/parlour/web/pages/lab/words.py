"""The evidence in words."""

from parlour.higherlower import odds
from parlour.higherlower.cards import SUIT_SIGNS, Card
from parlour.higherlower.rules import EQUAL, HIGHER, LOWER
from parlour.lab.verdict import SIDES, Case, Position, better_move, is_proved, name_answer
from parlour.oddball import coach, logic
from parlour.oddball.oddball import read_pan
from parlour.text import percent, plural


def pans(case: Case, step: int, count: int) -> tuple[set[int], set[int]]:
    left, right, _ = case["weighings"][step]
    return read_pan(left, count, "left"), read_pan(right, count, "right")


def name_case(case: Case, mode: str, count: int) -> str:
    """'Ball 5 of 9: 3 weighings, too many'."""
    weighings = len(case["weighings"])
    if not case["answer"]:
        return f"With {count:,} balls, it went wrong {'after this' if weighings else 'at once'}"
    if not is_proved(case):
        flaw = "Not proved" if case["answer"] in case["possible"] else "Wrong"
        return f"{flaw}: it could be {_name_possible(frozenset(case['possible']), mode)}"
    weight = "lighter" if case["answer"] < 0 else "heavier"
    ball = f"Ball {abs(case['answer'])} of {count:,}{f', {weight}' if mode == logic.EITHER else ''}"
    excess = ", too many" if weighings > logic.par(mode, count) else ""
    return f"{ball}: {plural(weighings, 'weighing')}{excess}"


def _name_possible(possible: logic.Possible, mode: str) -> str:
    names = coach.name_possibilities(possible)
    return names if mode == logic.EITHER else names.removesuffix(" heavier")


def tell_weighing(case: Case, step: int) -> str:
    if not case["weighings"]:
        return "Nothing was weighed."
    left, right, result = case["weighings"][step]
    return f'{coach.name_pans(left, right)}: "{SIDES[result]}"'


def tell_knowledge(case: Case, step: int, mode: str, count: int) -> str:
    """What is still possible after this weighing and, after the last, what `find` made of it."""
    possible = logic.all_possibilities(mode, count)
    for index, (_, _, result) in enumerate(case["weighings"][: step + 1]):
        possible = logic.split(possible, *pans(case, index, count))[result]
    known = f"Still possible: {_name_possible(possible, mode)}."
    if step + 1 < len(case["weighings"]) or not case["answer"]:
        return known
    return f"{known} It answers {name_answer(case['answer'], mode)}."


def with_suits(ranks: list[int]) -> list[Card]:
    """Suits don't count, so any will do that keep the cards apart."""
    suits = list(SUIT_SIGNS)
    return [(rank, suits[(rank + ranks[:at].count(rank)) % 4]) for at, rank in enumerate(ranks)]


def tell_odds(position: Position) -> str:
    unseen = odds.count_unseen(with_suits(position["turned"]))
    total = sum(unseen.values())
    sides = (f"{unseen[it]} {it} ({percent(unseen[it], total)}%)" for it in (HIGHER, LOWER, EQUAL))
    return f"Unseen: {', '.join(sides)}."


def tell_choice(position: Position) -> str:
    if not position["move"]:
        return "It went wrong here"
    if better := better_move(position):
        return f'Here it chose "{position["move"]}", but "{better}" is better'
    return f'Here it chose "{position["move"]}", and rightly'
