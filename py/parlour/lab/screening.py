"""Deciding whether a program may run at all. The page or the command does this, not the judge."""

import ast
import io
import tokenize
import warnings
from contextlib import suppress

from parlour.lab.reaching import find_reaches
from parlour.lab.verdict import Verdict
from parlour.language import _

_LONGEST_CHAIN = 1_000  # operators. Parsing a far longer one would end the page's own Python.


def screen(code: str) -> Verdict | None:
    """The verdict on a program that must not run, or None if it may."""
    try:
        reaches = find_reaches(_parse(code))
    except (SyntaxError, ValueError):
        return None  # it can't run either, and the judge explains why
    except (RecursionError, MemoryError):
        sentence = _(
            "A line of your code is too long, or has too many brackets inside one another. Split "
            "it up."
        )
        return {"met": False, "fault": "too-big", "sentence": sentence}
    if not reaches:
        return None
    line, name = reaches[0]
    sentence = _("{name} can reach the judge or the browser, so it isn't allowed.", name=name[:60])
    return {
        "met": False,
        "fault": "reaches",
        "line": line,
        "sentence": _("Line {line}: {mistake}", line=str(line), mistake=sentence),
        "advice": _("No challenge needs it. Take it out, and try again."),
    }


def _parse(code: str) -> ast.Module:
    _check_chains(code)
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(code)


def _check_chains(code: str) -> None:
    """Python limits how deep brackets and blocks go, but not a chain such as `1 + 1 + 1`."""
    chain = longest = 0  # since the last comma, and before it, within the innermost brackets
    outer: list[tuple[int, int]] = []
    with suppress(tokenize.TokenError, SyntaxError):
        for token in tokenize.generate_tokens(io.StringIO(code, newline=None).readline):
            if token.exact_type in (tokenize.LPAR, tokenize.LSQB, tokenize.LBRACE):
                outer.append((chain, longest))
                chain = longest = 0
            elif token.exact_type in (tokenize.RPAR, tokenize.RSQB, tokenize.RBRACE) and outer:
                inner, (chain, longest) = max(chain, longest), outer.pop()
                chain = max(chain, inner) + 1
            elif token.exact_type in (tokenize.COMMA, tokenize.NEWLINE):
                chain, longest = 0, max(chain, longest)
            elif token.type == tokenize.OP:
                chain += 1
            if chain > _LONGEST_CHAIN:
                raise RecursionError
