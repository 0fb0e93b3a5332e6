"""Stopping a run for good: no `except`, `finally` or `with` of the program's may carry on."""

import ast
import sys
from collections.abc import Callable
from typing import NoReturn

from parlour.lab.judges.limits import let_mistakes_through
from parlour.lab.judges.mistakes import Mistake

BRAKE = "__brake__"  # the name by which the learner's code knows the Brake


class Asking(Mistake):
    """The program wants a line that has not been typed. It travels as a mistake does."""

    def __init__(self) -> None:
        super().__init__("input", "")


class Brake:
    """Keeps what first stopped a run, and raises it again wherever the program could go on."""

    def __init__(self, on_stop: Callable[[], None]) -> None:
        self.reason: Mistake | None = None
        self._on_stop = on_stop

    def stop(self, reason: Mistake) -> NoReturn:
        if not self.reason:
            self.reason = reason
            self._on_stop()
        raise self.reason

    def check(self) -> None:
        self.__exit__(None, sys.exception(), None)

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if reason := error if isinstance(error, Mistake) else self.reason:
            self.stop(reason)


def add_brakes(tree: ast.Module) -> ast.Module:
    for node in ast.walk(tree):
        if isinstance(node, ast.With):
            # The inner one sees a mistake before it is swallowed. The outer one raises it again.
            brake = ast.withitem(ast.Name(BRAKE, ast.Load()))
            node.items = [brake, *node.items, brake]
        elif isinstance(node, ast.Try | ast.TryStar):
            starred = node.handlers if isinstance(node, ast.TryStar) else []
            for block in filter(None, [node.finalbody, *(handler.body for handler in starred)]):
                check = ast.Attribute(ast.Name(BRAKE, ast.Load()), "check", ast.Load())
                block.insert(0, ast.copy_location(ast.Expr(ast.Call(check, [], [])), block[0]))
    return let_mistakes_through(tree)
