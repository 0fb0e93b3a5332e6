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
        self._read: dict[str, Wording] = {}
        for text, whole in _printable_strings(tree):
            for phrase in filter(None, map(split_words, _BREAK.split(as_shown(text)))):
                if whole:
                    self._whole.add(phrase)
                for word in filter(_needs_source, phrase):
                    self._phrases.setdefault(word, set()).add(phrase)

    def read(self, line: str) -> Wording:
        if line not in self._read:
            self._read[line] = self._reword(line)
        return self._read[line]

    def has_whole_string(self, words: Words) -> bool:
        """Whether they hold a string that stands alone in the code, as an answer does."""
        return any(_covered(words, phrase) for phrase in self._whole)

    def _reword(self, line: str) -> Wording:
        words = split_words(line)
        phrases = {phrase for word in words for phrase in self._phrases.get(word, ())}
        own = {at for phrase in phrases for at in _covered(words, phrase)}
        numbers = iter([at for at, word in enumerate(words) if word.isdecimal()])
        label = _NUMBER.sub(lambda number: number[0] if next(numbers) in own else "", line)
        foreign = [word for at, word in enumerate(words) if at not in own]
        kept = tuple(word for at, word in enumerate(words) if at in own or not word.isdecimal())
        return Wording(kept, " ".join(label.split()), "None" in line and "none" in foreign)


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
    unprinted = {inner for node in nodes for part in _unprinted(node) for inner in ast.walk(part)}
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
