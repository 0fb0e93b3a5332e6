"""Giving a set of a program's own objects the same order in every replay.

Python hashes such an object by its address, which differs each time.
"""

import ast
from collections.abc import Callable

NUMBER_OBJECTS = "__number_objects__"  # the name by which the learner's code knows the decorator


def decorate_classes(tree: ast.Module) -> ast.Module:
    """The decorator is the outermost, so that @dataclass has chosen its own hash by then."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            first = next(iter(node.decorator_list), node)
            decorator = ast.Name(NUMBER_OBJECTS, ast.Load())
            node.decorator_list.insert(0, ast.copy_location(decorator, first))
    return tree


def numbering() -> Callable[[object], object]:
    """A class decorator for one run. Objects are numbered as they are first hashed."""
    numbers: dict[int, tuple[int, object]] = {}  # each is kept, so that no id is used again

    def number(thing: object) -> int:
        return numbers.setdefault(id(thing), (len(numbers), thing))[0]

    def number_objects(made: object) -> object:
        if isinstance(made, type) and made.__hash__ is vars(object)["__hash__"]:
            made.__hash__ = number  # type: ignore[method-assign, assignment]
        return made

    return number_objects
