"""The words of a printed line that can tell one answer from another."""

import ast
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from parlour.lab.judges.screen import as_shown

Words = tuple[str, ...]

_NUMBER = re.compile(r"(\d+)")
_BREAK = re.compile(r"\n|\{[^{}]*\}|%[\d.]*[sdf]")  # a new line, or a place that is filled in
_ADDRESS = re.compile(r" at 0x[0-9a-f]+")  # of an object in memory
_DIGITS, _BOLD_DIGITS = "0123456789", "".join(map(chr, range(0x1D7CE, 0x1D7D8)))
_MARK, _UNMARK = str.maketrans(_DIGITS, _BOLD_DIGITS), str.maketrans(_BOLD_DIGITS, _DIGITS)
_CODE_OR_NUMBER = re.compile(rf"\x1b\[[\d;]*|{_BREAK.pattern}|(\d+)")
_ALTERNATIVES = (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.Return, ast.IfExp)


class Wording(NamedTuple):
    words: Words  # with no capitals, punctuation or worked-out numbers
    label: str  # as it was printed, but for those numbers
    has_none: bool  # Python's None, and not a word that the learner wrote


class Strings:
    """A script's own strings. Any other number that it prints was drawn or worked out."""

    def __init__(self, tree: ast.Module) -> None:
        self._phrases: dict[str, set[Words]] = {}  # under each number or "none" that they hold
        self._whole: set[Words] = set()
        self._read: dict[tuple[str, str], Wording] = {}
        for text, whole in _printable_strings(tree):
            for phrase in filter(None, map(split_words, _BREAK.split(as_shown(text)))):
                if whole:
                    self._whole.add(phrase)
                for word in filter(_needs_source, phrase):
                    self._phrases.setdefault(word, set()).add(phrase)

    def read(self, line: str, marked: str = "") -> Wording:
        """`marked` is the same line from a run of `mark_digits`, which settles a coincidence."""
        if (line, marked) not in self._read:
            self._read[line, marked] = self._reword(_ADDRESS.sub("", line), marked)
        return self._read[line, marked]

    def has_whole_string(self, words: Words) -> bool:
        """Whether they hold a string that stands alone in the code, as an answer does."""
        return any(_covered(words, phrase) for phrase in self._whole)

    def _reword(self, line: str, marked: str) -> Wording:
        words = split_words(line)
        phrases = {phrase for word in words for phrase in self._phrases.get(word, ())}
        own = {at for phrase in phrases for at in _covered(words, phrase)}
        if marked.translate(_UNMARK) == line:
            own -= {at for at, word in enumerate(split_words(marked)) if _is_unmarked(word)}
        numbers = iter([at for at, word in enumerate(words) if word.isdecimal()])
        label = _NUMBER.sub(lambda number: number[0] if next(numbers) in own else "", line)
        foreign = [word for at, word in enumerate(words) if at not in own]
        kept = tuple(word for at, word in enumerate(words) if at in own or not word.isdecimal())
        return Wording(kept, " ".join(label.split()), "none" in foreign)


def mark_digits(code: str) -> str:
    """The script with bold digits in its strings, so its output shows which digits are theirs."""
    tree = ast.parse(code)
    unprinted = _unprinted_nodes(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and node not in unprinted and (text := _string(node)):
            node.value = _CODE_OR_NUMBER.sub(_mark_number, text)
    return ast.unparse(tree)


def _mark_number(found: re.Match[str]) -> str:
    return found[1].translate(_MARK) if found[1] else found[0]


def _is_unmarked(word: str) -> bool:
    return word.isascii() and word.isdecimal()


def split_words(text: str) -> Words:
    spaced = _NUMBER.sub(r" \1 ", unicodedata.normalize("NFC", text.casefold()))
    return tuple("".join(map(_unless_punctuation, spaced)).split())


@cache
def _unless_punctuation(character: str) -> str:
    """An emoji can be an answer, but the lines of a box round it are punctuation."""
    kind = unicodedata.category(character)
    is_word = kind[0] in "LMN" or (kind == "So" and not "\u2500" <= character <= "\u259f")
    return character if is_word else " "


def _needs_source(word: str) -> bool:
    return word.isdecimal() or word == "none"


def _covered(words: Words, phrase: Words) -> list[int]:
    """The places of the words that are part of the phrase, wherever it occurs."""
    size = len(phrase)
    starts = [at for at in range(len(words)) if words[at : at + size] == phrase]
    return [at for start in starts for at in range(start, start + size)]


def _printable_strings(tree: ast.Module) -> Iterator[tuple[str, bool]]:
    """Each string that may be printed, and whether it stands alone or is part of a sentence."""
    nodes = list(ast.walk(tree))
    unprinted = _unprinted_nodes(tree)
    stores = Counter(ast.dump(node.targets[0]) for node in nodes if isinstance(node, ast.Assign))
    for parent in nodes:
        match parent:
            case ast.Call(ast.Attribute(ast.Constant(str(text)), "split"), [ast.Constant(str(by))]):
                yield from ((piece, True) for piece in text.split(by or None))
            case ast.Call(ast.Attribute(ast.Constant(str(text)), "split"), []):
                yield from ((piece, True) for piece in text.split())
        whole = (
            isinstance(parent, _ALTERNATIVES)
            or (isinstance(parent, ast.Call) and len(parent.args) == 1 and not parent.keywords)
            or (isinstance(parent, ast.Assign) and stores[ast.dump(parent.targets[0])] > 1)
        )
        for node in ast.iter_child_nodes(parent):
            if node not in unprinted and (text := _string(node)):
                yield text, whole


def _unprinted_nodes(tree: ast.Module) -> set[ast.AST]:
    parts = [part for node in ast.walk(tree) for part in _unprinted(node)]
    return {inner for part in parts for inner in ast.walk(part)}


def _unprinted(node: ast.AST) -> list[ast.AST]:
    """Strings that are only tested or looked up: the "1" in `key == "1"` is no source of a 1."""
    match node:
        case ast.Compare() | ast.MatchValue() | ast.Call(ast.Name("input" | "int")):
            return [node]
        case ast.Subscript(_, part) | ast.FormattedValue(_, _, ast.expr() as part):
            return [part]
        case ast.Dict(keys):
            return [key for key in keys if key and _string(key).isdecimal()]
    return []


def _string(node: ast.AST) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
