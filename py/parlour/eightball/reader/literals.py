"""Finds the lists in JSON, Python or JavaScript, by rewriting them as JSON. Nothing is run."""

import json
import re
from collections.abc import Iterator

from parlour.text import Refusal

_STRING = "|".join(rf"{mark}(?:[^{mark}\\\n]|\\.)*+{mark}" for mark in "\"'`")
_BLANK = r"(?:\s|#.*|//.*|/\*(?s:.{0,2000}?)\*/)*+"
_OPENS = rf"""(?=(?:[\[({{]{_BLANK})++(?:["'`]|\w+(?::|,) *["'`\[{{\d]))"""
_DOCUMENT = re.compile(rf"{_BLANK}(?:{_OPENS}|(?=\[\s*[\[\]]|\{{\s*\}}))")
_CALL = r"(?:[\w.]++\((?=\[))?"  # as in random.choice([...])
_ASSIGNMENT = re.compile(
    rf"(?m)^(?:([\w$.<>\[\],: \t]{{1,99}}+)=|export default)\s*+{_CALL}{_OPENS}"
)
_INSIDE = re.compile(rf"\s*+(?:(?:{_STRING}),\s++)++(?:{_STRING})?+\s*")  # a list with no brackets
_TOKEN = re.compile(rf"({_STRING}|[\w$.+-]+|\S){_BLANK}")
_ESCAPE = re.compile(
    r'\\(?:x([\da-f]{2})|U000([\da-f]{5})|u\{([\da-f]{1,5})\}|(.))|"', re.IGNORECASE
)


def read(text: str, named: bool) -> object:
    """A document's values, or else each list that is given a name. None if there is neither."""
    text = f"[{text}]" if _INSIDE.fullmatch(text) else text
    if (start := _DOCUMENT.match(text)) or named:
        values, at = [], start.end() if start else 0
        while at < len(text):
            value, at = _value(text, at, "is not valid JSON")
            values.append(value)
        return values[0] if len(values) == 1 else values
    pairs, at = [], 0
    while found := _ASSIGNMENT.search(text, at):
        value, at = _value(text, found.end(), "has code that is not a plain list")
        pairs.append((re.findall(r"\w+", "default " + (found[1] or "").split(":")[0])[-1], value))
    return tuple(pairs) or None


def _value(text: str, start: int, fault: str) -> tuple[object, int]:
    """The value that starts here, and where the next may start. Numbers stay text."""
    tokens = list(_tokens(text, start))
    source = "\n".join(token for token, _ in tokens)
    try:
        value = json.loads(
            source, object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False
        )
    except json.JSONDecodeError as error:
        line = text.count("\n", 0, tokens[error.lineno - 1][1].start()) + 1
        raise Refusal(f"The file {fault}, at line {line:,}.") from None
    after = _TOKEN.match(text, end := tokens[-1][1].end())
    return value, after.end() if after and after[1] in ",;" else end


def _tokens(text: str, start: int) -> Iterator[tuple[str, re.Match[str]]]:
    """Each token as JSON has it, up to the bracket that closes the first."""
    closers = []
    for found in _TOKEN.finditer(text, start):
        token, ahead = found[1], text[found.end() : found.end() + 1]
        if token in "[({":
            first = _TOKEN.match(text, found.end())
            keyed = token == "{" and first and text.startswith(":", first.end())
            token = "{" if keyed else "["  # a tuple or a set is a list
            closers.append("}" if keyed else "]")
        elif token in "])}" and closers:
            token = closers.pop()
        elif token == "," and closers and ahead in ("]", ")", "}"):
            continue
        elif token[0] in "\"'`" and token[1:]:
            token = f'"{_ESCAPE.sub(_escape, token[1:-1])}"'
        elif ahead == ":":
            token = f'"{token}"'
        yield {"True": "true", "False": "false", "None": "null"}.get(token, token), found
        if not closers or token in "\"'`":  # a string that never ends is an error
            return


def _escape(found: re.Match[str]) -> str:
    if digits := found[1] or found[2] or found[3]:
        return json.dumps(chr(int(digits, 16)))[1:-1]
    if (letter := found[4] or '"') in "'`$":
        return letter
    return "\\" + letter if letter in '"\\/bfnrtu' else "\\" + found[0]
