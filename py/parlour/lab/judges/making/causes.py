"""The ordinary reasons why a game misses a level. They are looked for only after a miss."""

import ast
from collections.abc import Iterator
from contextlib import suppress

from parlour.lab.judges.making.table import GameTable, Miss, Played
from parlour.lab.judges.mismatches import find_mismatches, find_searches_of_text
from parlour.lab.judges.mistakes import Mistake, show_code
from parlour.lab.judges.patterns import find_overwriting, find_slips
from parlour.lab.judges.samples import BALL_COUNT
from parlour.lab.verdict import Verdict
from parlour.language import N_, _

_DRAWS = {"choice", "choices", "randint", "randrange", "sample", "shuffle"}
_OWN_CHOICE = {
    "cards": N_("Your code deals cards of its own, so the judge can't know what they are."),
    "odd": N_("Your code chooses an odd ball of its own, so the judge can't know which it is."),
}


def find_cause(table: GameTable, miss: Miss, verdict: Verdict) -> Mistake | None:
    return next(_causes(table, miss, verdict), None)


def _causes(table: GameTable, miss: Miss, verdict: Verdict) -> Iterator[Mistake]:
    tree, fault, played = table.player.tree, miss.mistake.fault, miss.games[0]
    if fault == "goes-on" and _asks_something_new(table, played):
        sentence = _("This asks one more question when the game is over, such as “Play again?”.")
        advice = _("Take that question out: the judge plays one game, and then starts afresh.")
        yield Mistake("again", sentence, advice, played.waiting[0] if played.waiting else 0)
    if fault.startswith("error"):  # Python has named the line, so only a cause there will do
        mismatches = find_mismatches(tree, table.given_names)
        yield from (cause for cause in mismatches if cause.line == miss.mistake.line)
        yield from (cause for cause in find_slips(tree, verdict) if cause.fault == fault)
        return
    for name in _OWN_CHOICE.keys() & table.given_names:
        yield from _own_choices(tree, name)
        yield from filter(None, [find_overwriting(tree, name)])
    if fault == "scale" and _is_part_of_a_number(played):
        yield from find_searches_of_text(tree)
    yield from find_mismatches(tree, table.given_names)
    yield from find_slips(tree, verdict)
    if "count" in table.given_names and fault in ("scale", "refusal") and _needs_count(tree):
        yield from filter(None, [find_overwriting(tree, "count")])


def _asks_something_new(table: GameTable, played: Played) -> bool:
    """It waits at an input() that the game has not used, and saying no there ends it."""
    with suppress(Miss):
        earlier = {table.cut(played, lines).waiting for lines in range(len(played.typed))}
        if played.waiting not in earlier:
            return any(not table.play(played.given, (*played.typed, no)).asks for no in ("n", "no"))
    return False


def _own_choices(tree: ast.Module, name: str) -> Iterator[Mistake]:
    """A random draw that is given the name, shuffles it, or is used in place of it."""
    advice = _("Just use {name}: the judge fills it in before your code starts.", name=name)
    for node in ast.walk(tree):
        match node:
            case ast.Assign([ast.Name(target)], value) if target == name:
                own = any(map(_is_draw, ast.walk(value))) and not _reads(value, name)
            case ast.Call(function, [ast.Name(shuffled)]) if shuffled == name:
                own = show_code(function).endswith("shuffle")
            case ast.Call():
                own = _is_draw(node) and not _reads(tree, name)
            case _:
                continue
        if own:
            yield Mistake("own", _(_OWN_CHOICE[name]), advice, node.lineno)


def _is_draw(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and show_code(node.func).rpartition(".")[2] in _DRAWS


def _reads(tree: ast.AST, name: str) -> bool:
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return any(node.id == name and isinstance(node.ctx, ast.Load) for node in names)


def _is_part_of_a_number(played: Played) -> bool:
    """As the odd ball 1 is of the pan "10 11"."""
    odd = str(played.given[0])
    return any(odd in pan and odd not in pan.split() for pan in played.typed[-2:])


def _needs_count(tree: ast.Module) -> bool:
    """Whether it is tested, and given some value other than the one that it has already."""
    nodes = list(ast.walk(tree))
    tested = any(isinstance(node, ast.Compare) and _reads(node, "count") for node in nodes)
    changes = (node for node in nodes if isinstance(node, ast.Assign))
    return tested and all(ast.unparse(node) != f"count = {BALL_COUNT}" for node in changes)
