"""The lines that the judge tries at a Magic Eight Ball's `input()`."""

import ast
from collections.abc import Iterator

QUESTION = "Will it rain tomorrow?"
_MOST_REPLIES = 24
_LONGEST = 20  # characters


def find_replies(tree: ast.Module) -> list[str]:
    """The usual ones, and then the short texts and numbers that the script compares things with."""
    nodes = sorted(ast.walk(tree), key=lambda node: getattr(node, "lineno", 0))
    compared = [part for node in nodes for part in _compared(node)]
    names = {ast.unparse(part).rpartition(".")[2] for part in compared}
    for node in nodes:  # `if reply in YES_WORDS` compares it with what that name was given
        match node:
            case ast.Assign([ast.Name(name)], value) if name in names:
                compared.append(value)
    values = [value for part in compared for value in _constants(part)]
    values.sort(key=lambda value: isinstance(value, int))  # most numbers are tests of a roll
    short = [text for text in map(str, values) if len(text) <= _LONGEST and text.isprintable()]
    return [*dict.fromkeys([QUESTION, "y", "yes", "1", *short])][:_MOST_REPLIES]


def _compared(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.Compare(left, _, others):
            return [left, *others]
        case ast.MatchValue(value) | ast.Call(ast.Attribute(_, "startswith" | "endswith"), [value]):
            return [value]
    return []


def _constants(node: ast.expr | None) -> Iterator[str | int]:
    match node:
        case ast.Constant(str(value)):
            yield value
        case ast.Constant(int(number)) if number < 10**_LONGEST:
            yield number
        case ast.List(parts) | ast.Tuple(parts) | ast.Set(parts):
            yield from (value for part in parts for value in _constants(part))
        case ast.Dict(keys):
            yield from (value for key in keys for value in _constants(key))
