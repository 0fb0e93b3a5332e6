"""Tests that compare a number with text. Python allows them, but the two are never equal."""

import ast
from collections.abc import Iterator, Sequence

from parlour.lab.judges.mistakes import Mistake, show_code
from parlour.language import N_, _

_GIVEN_NUMBERS = ("card", "count", "odd")
_MAKE_NUMBERS = N_("Split the line into words with split(), and make each a number with int().")
_RETURNS: dict[str, type] = {
    **dict.fromkeys(("randint", "randrange", "int", "len", "round"), int),
    **dict.fromkeys(("input", "str", "lower", "upper", "strip"), str),
    "split": list,  # of texts
}


def find_mismatches(tree: ast.Module, given: Sequence[str] = ("card",)) -> Iterator[Mistake]:
    names = _types_of_names(tree, given)
    for test in _tests(tree):
        match test:
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                sides = {_type_of(side, names): side for side in (left, right)}
                if sides.keys() == {str, int}:
                    yield _explain(test, sides[str], sides[int])
            case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
                if _type_of(left, names) is int and _type_of(right, names) in (str, list):
                    sentence = N_("{number} is a number, and {text} holds only text.")
                    said = _(sentence, number=show_code(left), text=show_code(right))
                    yield Mistake("comparison", said, _(_MAKE_NUMBERS), test.lineno)


def find_searches_of_text(tree: ast.Module) -> Iterator[Mistake]:
    """Tests such as `str(odd) in left`, where the line that was typed has not been split."""
    names = _types_of_names(tree, ())
    for test in _tests(tree):
        match test:
            case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
                sought, searched = _type_of(left, names), _type_of(right, names)
                if searched is str or (sought is str and searched is None):
                    sentence = _('This looks for text inside text, and "1" in "10 11" is true.')
                    yield Mistake("in-text", sentence, _(_MAKE_NUMBERS), test.lineno)


def _tests(tree: ast.Module) -> list[ast.Compare]:
    tests = [node for node in ast.walk(tree) if isinstance(node, ast.Compare)]
    return sorted(tests, key=lambda node: node.lineno)


def _explain(test: ast.Compare, text: ast.expr, number: ast.expr) -> Mistake:
    sentence = N_("{text} is text and {number} is a number, so they are never equal.")
    places = {"text": show_code(text), "number": show_code(number)}
    if isinstance(text, ast.Constant) and not str(text.value).isdecimal():
        advice = _("Compare {number} with a number, written without quotes.", **places)
    else:
        matched = _matched(text, number)
        left, right = matched if text is test.left else reversed(matched)
        mended = show_code(ast.Compare(left, test.ops, [right]))
        advice = _("Write this instead: {code}", code=mended)
    return Mistake("comparison", _(sentence, **places), advice, test.lineno)


def _matched(text: ast.expr, number: ast.expr) -> tuple[ast.expr, ast.expr]:
    """The same two, with one changed to the other's type."""
    if isinstance(text, ast.Constant):
        return ast.Name(str(text.value)), number  # as a name, it is written without its quotes
    if isinstance(number, ast.Constant):
        return text, ast.Constant(ast.unparse(number))
    return ast.Call(ast.Name("int"), [text], []), number


def _types_of_names(tree: ast.Module, given_names: Sequence[str]) -> dict[str, type | None]:
    """A name has a type only if every value that it is given has that type."""
    nodes = list(ast.walk(tree))
    values = {node.targets[0]: node.value for node in nodes if isinstance(node, ast.Assign)}
    types: dict[str, type | None] = {name: int for name in given_names if name in _GIVEN_NUMBERS}
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store()):
                given = _type_of(values[node], {}) if node in values else None
                types[name] = given if types.get(name, given) is given else None
            case ast.arg(name):
                types[name] = None
    return types


def _type_of(node: ast.expr, names: dict[str, type | None]) -> type | None:
    match node:
        case ast.Constant(value):
            return type(value)
        case ast.Name(name):
            return names.get(name)
        case ast.Call(ast.Name(function) | ast.Attribute(attr=function)):
            return _RETURNS.get(function)
    return None
