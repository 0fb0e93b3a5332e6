"""Mistakes that show in the code's shape. They are looked for only after a miss."""

import ast
from collections.abc import Iterator
from typing import TypeVar

from parlour.lab.judges.mismatches import find_mismatches
from parlour.lab.judges.mistakes import Mistake, show_code
from parlour.lab.judges.program import Submission
from parlour.lab.verdict import SIDES, Verdict
from parlour.language import _, sentences

_Node = TypeVar("_Node", bound=ast.AST)
_LOOPS = ast.For | ast.While | ast.ListComp | ast.GeneratorExp


def add_cause(verdict: Verdict, program: Submission) -> Verdict:
    """The verdict, pointed at the line that most likely led to it."""
    reading = _Reading(program.tree)
    causes = [*reading.definitions(program.signature), *reading.names_used_up(verdict)]
    if verdict["fault"] == "pans":
        causes += reading.dashes()
    if verdict["fault"] not in ("function", "input", "pans"):
        causes += [*reading.impossible_results(), *reading.always_true()]
    if verdict["fault"] in ("few", "unfair", "no-answer", "call", "stick", "wrong", "unproved"):
        causes += find_mismatches(program.tree)
    if verdict["fault"] == "slow" and program.function == "move":
        causes += reading.loops(program.function, verdict["advice"])
    return with_cause(verdict, causes[0]) if causes else verdict


def find_slips(tree: ast.Module, verdict: Verdict) -> list[Mistake]:
    """The causes that any program can have, whatever it is given."""
    reading = _Reading(tree)
    return [*reading.names_used_up(verdict), *reading.always_true()]


def with_cause(verdict: Verdict, cause: Mistake) -> Verdict:
    return verdict | cause.verdict() | {"sentence": sentences(verdict["sentence"], str(cause))}


def find_overwriting(tree: ast.Module, name: str) -> Mistake | None:
    """The line at which a script throws away a value that the judge gave it."""
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(target)], value) | ast.For(ast.Name(target), value):
                used = {node.id for node in ast.walk(value) if isinstance(node, ast.Name)}
                if target == name and name not in used:
                    sentence = _("This writes over the {name} that the judge gave you.", name=name)
                    advice = _(
                        "Take it out: {name} has its value before your code starts.", name=name
                    )
                    return Mistake("given", sentence, advice, statement.lineno)
    return None


class _Reading:
    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree
        self._nodes = sorted(ast.walk(self._tree), key=lambda node: getattr(node, "lineno", 0))
        self._stored = [name for name in self._all(ast.Name) if isinstance(name.ctx, ast.Store)]

    def definitions(self, signature: str) -> Iterator[Mistake]:
        function, *wanted = signature.replace("(", ", ").rstrip(")").split(", ")
        named = [node for node in self._tree.body if isinstance(node, ast.FunctionDef)]
        named = [node for node in named if node.name == function]
        if len(named) > 1:
            sentence = _("This second {name} replaces the one above it.", name=function)
            advice = _("Delete the one that you don't want judged.")
            yield Mistake("function", sentence, advice, named[-1].lineno)
        if named and [argument.arg for argument in named[-1].args.args] == wanted[::-1]:
            sentence = _("The two names between the brackets are the wrong way round.")
            advice = _("Start it with: {heading}", heading=f"def {signature}:")
            yield Mistake("function", sentence, advice, named[-1].lineno)

    def names_used_up(self, verdict: Verdict) -> Iterator[Mistake]:
        # Python's own message is the same in every language.
        failed = verdict.get("line") if "is not callable" in verdict["sentence"] else None
        called = {show_code(call.func) for call in self._all(ast.Call) if call.lineno == failed}
        for name in self._stored:
            if name.id in called:
                sentence = _(
                    "This gives {name} a value, so you can't use it as a function any more.",
                    name=name.id,
                )
                advice = _("Choose another name for the value, such as my_{name}.", name=name.id)
                yield Mistake(verdict["fault"], sentence, advice, name.lineno)

    def loops(self, function: str, advice: str) -> Iterator[Mistake]:
        """Those in a function, and in the functions that it calls."""
        bodies = {node.name: list(ast.walk(node)) for node in self._all(ast.FunctionDef)}
        own = bodies.get(function, [])
        called = [show_code(node.func) for node in own if isinstance(node, ast.Call)]
        nodes = [node for name in (function, *called) for node in bodies.get(name, [])]
        for line in sorted(node.lineno for node in nodes if isinstance(node, _LOOPS)):
            yield Mistake("slow", _("This loop starts again at each move."), advice, line)

    def dashes(self) -> Iterator[Mistake]:
        for node in self._all(ast.BinOp):
            match node:
                case ast.BinOp(ast.Constant(int(low)), ast.Sub(), ast.Constant(int(high))):
                    sentence = _("In Python, {text} is a subtraction.", text=show_code(node))
                    span = f"range({low}, {high + 1})"
                    advice = _("List every ball, or write the pan as {range}.", range=span)
                    yield Mistake("pans", sentence, advice, node.lineno)

    def impossible_results(self) -> Iterator[Mistake]:
        assignments = [node for node in self._all(ast.Assign) if self._weighs(node.value)]
        weighed = {target for node in assignments for target in node.targets}
        others = {name.id for name in self._stored if name not in weighed}
        results = {name.id for name in self._stored} - others
        for subject, value in self._comparisons():
            name, text = show_code(subject), show_code(value)
            if name == "weigh" and name not in results and isinstance(value, ast.Constant):
                sentence = _("weigh is the scale itself, and not what it said.")
                advice = _("Keep its result, and test that: side = weigh([1], [2]).")
                yield Mistake("comparison", sentence, advice, value.lineno)
            elif (name in results or self._weighs(subject)) and self._is_no_side(value):
                sentence = _("weigh never gives {value}.", value=text)
                advice = _('Compare with "left", "right" or "balanced", written just like that.')
                yield Mistake("comparison", sentence, advice, value.lineno)

    def always_true(self) -> Iterator[Mistake]:
        for node in self._all(ast.BoolOp):
            match node:
                case ast.BoolOp(
                    ast.Or(),
                    [ast.Compare(left, [ast.Eq()], [first]), *_more, ast.Constant() as last],
                ) if last.value:
                    name, one, other = map(show_code, (left, first, last))
                    sentence = _(
                        "This test is always true, because Python counts {value} on its own as "
                        "true.",
                        value=other,
                    )
                    test = f"{name} == {one} or {name} == {other}"
                    advice = _("Write each test in full: {test}.", test=test)
                    yield Mistake("comparison", sentence, advice, node.lineno)

    def _comparisons(self) -> Iterator[tuple[ast.expr, ast.expr]]:
        for node in self._nodes:
            match node:
                case ast.Compare(left, [ast.In() | ast.NotIn()], [right]):
                    yield from ((left, value) for value in getattr(right, "elts", ()))
                case ast.Compare(left, _, [right]):
                    yield from ((left, right), (right, left))
                case ast.Match(subject, cases):
                    patterns = [case.pattern for case in cases]
                    yield from (
                        (subject, p.value) for p in patterns if isinstance(p, ast.MatchValue)
                    )

    def _is_no_side(self, value: ast.expr) -> bool:
        match value:
            case ast.Constant(constant) | ast.UnaryOp(_, ast.Constant(constant)):
                return constant not in SIDES.values()
            case ast.Name(name) if name in SIDES.values():  # the pan itself, for want of quotes
                return not any(
                    isinstance(node.value, ast.Constant) and show_code(node.targets[0]) == name
                    for node in self._all(ast.Assign)
                )
        return False

    def _weighs(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Call) and show_code(node.func) == "weigh"

    def _all(self, kind: type[_Node]) -> list[_Node]:
        return [node for node in self._nodes if isinstance(node, kind)]
