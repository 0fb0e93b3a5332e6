"""Finding the messages in HTML, for Babel. scripts/language.js follows the same rules.

An element with words of its own is one message. What stands in the middle of its sentence is a
short tag, and so is emphasis at either end: `Weigh <b/> now, or <a>go back</a>`. Anything else at
the ends, such as a label's field, is left out.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

_LABELS = ("alt", "aria-description", "aria-label", "data-label", "label", "placeholder", "title")
_EMPHASIS = ("a", "abbr", "b", "code", "em", "i", "q", "strong", "var")
_KEPT = ("code", "kbd", "noscript", "script", "style")
_NEVER_CLOSED = ("br", "col", "hr", "img", "input", "link", "meta", "wbr")
_LETTER = re.compile("[A-Za-z]")

Found = tuple[int, str, list[str], str | None]  # line, message, notes and context, as Babel has it


@dataclass
class _Tag:
    name: str
    attributes: dict[str, str | None]
    line: int
    notes: list[str]
    children: list["_Tag | str"] = field(default_factory=list)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [_Tag("", {}, 0, [])]
        self._notes: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        opened, self._notes = _Tag(tag, dict(attrs), self.getpos()[0], self._notes), []
        self.open[-1].children.append(opened)
        if tag not in _NEVER_CLOSED:
            self.open.append(opened)

    def handle_endtag(self, tag: str) -> None:
        if tag == self.open[-1].name:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)

    def handle_comment(self, data: str) -> None:
        if data.strip().startswith("Translators:"):
            self._notes.append(_tidy(data.replace("Translators:", "")))


def find_messages(html: str) -> Iterator[Found]:
    reader = _Reader()
    reader.feed(html)
    return _walk(reader.open[0], kept=False)


def _walk(tag: _Tag, kept: bool) -> Iterator[Found]:
    kept = kept or tag.name in _KEPT or tag.attributes.get("translate") == "no"
    sentence = [] if kept else _sentence(tag)
    for text in [*(tag.attributes.get(name) for name in _LABELS), _write(sentence)]:
        if text and _LETTER.search(text):
            yield tag.line, _tidy(text), tag.notes, tag.attributes.get("data-context")
    for child in tag.children:
        if isinstance(child, _Tag):
            yield from _walk(child, kept or (child in sentence and bool(_words(child))))


def _sentence(tag: _Tag) -> list[_Tag | str]:
    if not any(isinstance(child, str) and _LETTER.search(child) for child in tag.children):
        return []
    places = [
        place
        for place, child in enumerate(tag.children)
        if _words(child) and (isinstance(child, str) or child.name in _EMPHASIS)
    ]
    return tag.children[places[0] : places[-1] + 1]


def _write(sentence: list[_Tag | str]) -> str:
    written, names = "", []
    for part in sentence:
        if isinstance(part, str):
            written += part
            continue
        names.append(part.name)
        name = part.name + (str(names.count(part.name)) if part.name in names[:-1] else "")
        written += f"<{name}>{_words(part)}</{name}>" if _words(part) else f"<{name}/>"
    return written


def _words(part: _Tag | str) -> str:
    """Its text, if text is all that it holds."""
    children = [part] if isinstance(part, str) else part.children
    texts = [child for child in children if isinstance(child, str)]
    return _tidy("".join(texts)) if texts == children else ""


def _tidy(text: str) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text).strip()
