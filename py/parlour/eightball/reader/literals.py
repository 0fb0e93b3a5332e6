"""Finds the lists in JSON, Python or JavaScript, by rewriting them as JSON. Nothing is run."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise

from parlour.eightball.reader import labels
from parlour.eightball.reader.rows import check_length
from parlour.language import N_, _
from parlour.text import Refusal

TOO_DEEP = N_("The file's JSON has too many brackets inside one another.")
_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`(?:[^`\\\n]|\\.)*+`)"""
_COMMENT = r"#.*|//.*|/\*(?s:.{0,2000}?)\*/"
# A token is a comment, a string, a word, a sign, or the end of the text.
_TOKEN = re.compile(rf"(?P<comment>{_COMMENT})|(?P<string>{_STRING})|[\w$.+-]+|\S|\Z")
_NO_BRACKETS = re.compile(rf"\s*+(?:{_STRING},\s++)++{_STRING}?+\s*")  # 'Yes', 'No'
# "answers =" or "export default", and perhaps a call such as "random.choice(".
_ASSIGNMENT = re.compile(r"(?m)^([\w$.<>\[\],: \t]{1,99}+=|export default)\s*+(?:[\w.]++\((?=\[))?")
_OPENING = re.compile(r"""[\[({]+(?:["'`]|\w+[:,]["'`\[{\d])""")  # as in ["a" or {text:'a'
_JSON = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False)
_ESCAPE = re.compile(r'(?i)\\(?:x([\da-f]{2})|U000([\da-f]{5})|u\{([\da-f]{1,5})\}|(.))|"')


@lru_cache(maxsize=1)  # the guess and the reading both ask
def find(text: str) -> object:
    """A document's values, or else each list that is given a name. None if there is neither."""
    text = f"[{text}]" if _NO_BRACKETS.fullmatch(text) else text
    if _opens_a_list(text, 0) or re.match(r"\s*(?:\[\s*[\[\]]|\{\s*\})", text):
        return read_json(text)
    return _named_lists(text) or None


def read_json(text: str) -> object:
    values, at = [], 0
    while next(_scan(text, at))[0]:
        value, at, bad_line = _value(text, at)
        if bad_line:
            raise Refusal(_("The file is not valid JSON, at line {n}.", n=bad_line))
        values.append(value)
    return values[0] if len(values) == 1 else values


def _named_lists(text: str) -> tuple[tuple[str, object], ...]:
    """A program builds other things too. Beside a plain list, those are passed over as None."""
    pairs, bad_lines, at = [], {}, 0
    while found := _ASSIGNMENT.search(text, at):
        name, at = re.findall(r"\w+", "default " + found[1].split(":")[0])[-1], found.end()
        if _opens_a_list(text, at):
            value, at, bad_lines[name] = _value(text, at)
            pairs.append((name, value))
            check_length(len(pairs) * 10)  # each mistake costs a count of the lines above it
    for name, line in bad_lines.items():
        wanted = labels.group_category(name) or labels.find_title([name], labels.RESPONSE_TITLE)
        if line and (wanted or all(bad_lines.values())):
            raise Refusal(_("The file has code that is not a plain list, at line {n}.", n=line))
    return tuple(pairs)


def _scan(text: str, start: int) -> Iterator[re.Match[str]]:
    return (found for found in _TOKEN.finditer(text, start) if not found["comment"])


def _opens_a_list(text: str, start: int) -> re.Match[str] | None:
    return _OPENING.match("".join(found[0] for found in islice(_scan(text, start), 9)))


def _value(text: str, start: int) -> tuple[object, int, int]:
    """The value that starts here, where the next may start, and the line of any mistake in it."""
    tokens, places = zip(*_tokens(text, start), strict=True)
    after = next(_scan(text, end := places[-1].end()))
    end, source = after.end() if after[0] in (",", ";") else end, "\n".join(tokens)
    try:
        return _JSON.decode(source), end, 0
    except RecursionError:
        raise Refusal(_(TOO_DEEP)) from None
    except json.JSONDecodeError as error:
        return None, end, text.count("\n", 0, places[error.lineno - 1].start()) + 1


def _tokens(text: str, start: int) -> Iterator[tuple[str, re.Match[str]]]:
    """Each token as JSON has it, up to the bracket that closes the first."""
    closers = []
    for found, following in pairwise(_scan(text, start)):
        token, ahead = found[0], following[0]
        if token in "[({":
            keyed = token == "{" and next(_scan(text, following.end()))[0] == ":"
            token = "{" if keyed else "["  # a tuple or a set is a list
            closers.append("}" if keyed else "]")
        elif token in "])}" and closers:
            token = closers.pop()
        elif token == "," and closers and ahead in ("]", ")", "}"):
            continue
        elif found["string"]:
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
