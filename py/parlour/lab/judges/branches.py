"""A script that gives no answer because none of the branches of an `if` was taken."""

import ast

from parlour.lab.judges.mistakes import Mistake
from parlour.lab.verdict import SIDES
from parlour.language import N_, _


def find_missing_branch(tree: ast.Module, last_line: int, printed: bool) -> Mistake | None:
    """The mistake, if the last line that ran was a test that has nothing to fall back on."""
    ifs = [node for node in ast.walk(tree) if isinstance(node, ast.If)]
    for chain in map(_chain, ifs):  # an `if` comes before its `elif`s
        last = chain[-1]
        if last.orelse or not last.lineno <= last_line <= (last.test.end_lineno or 0):
            continue
        if printed and last.body[0].lineno == last_line:
            return None  # the branch is on the test's own line, so it may have been taken
        sentence = N_("The if from line {line} ends here, and has no branch for this case.")
        end = last.end_lineno or last_line
        return Mistake("no-answer", _(sentence, line=str(chain[0].lineno)), _advise(chain), end)
    return None


def _chain(first: ast.If) -> list[ast.If]:
    match first.orelse:
        case [ast.If() as following] if following.col_offset == first.col_offset:
            return [first, *_chain(following)]
    return [first]


def _advise(chain: list[ast.If]) -> str:
    name, untested, branch = "", list(SIDES.values()), "else:"
    for node in chain:
        match node.test:
            case ast.Compare(ast.Name() as subject, [ast.Eq()], [ast.Constant(str(side))]):
                name, untested = subject.id, [other for other in untested if other != side]
    if len(untested) == 2:  # with only one result left, `else` is enough
        branch = f'elif {name} == "{untested[-1]}":'
    advice = N_("Add a branch below, lined up with that if, and print its answer there: {branch}")
    return _(advice, branch=branch)
