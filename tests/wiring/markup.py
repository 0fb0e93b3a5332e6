"""Reading a page's HTML, with the parts that it includes."""

import re
from html.parser import HTMLParser

from wiring.names import Name, Wiring

# These attributes hold the ids of other elements.
_POINTERS = re.compile(
    r"for|form|list|headers|commandfor|data-(opens|note|copies)"
    r"|aria-(labelledby|describedby|controls|owns|details|errormessage|activedescendant)"
)


class Markup:
    def __init__(self, files, path):
        self.wiring, self.name = Wiring(), ""  # the name is the body's `data-page`
        self.sheets, self.scripts = set(), set()
        self.ids = []  # those outside templates, which must all differ
        self._files, self._templates = files, []
        self._read(path)

    def _read(self, path):
        """A part has a parser of its own, which counts its lines."""
        parser = HTMLParser()
        parser.handle_starttag = lambda tag, attributes: self._open(
            tag, {key: value or "" for key, value in attributes}, f"{path}:{parser.getpos()[0]}"
        )
        parser.handle_endtag = lambda tag: tag == "template" and self._templates.pop()
        parser.handle_comment = self._include
        parser.feed(self._files[path])

    def _include(self, comment):
        if part := re.fullmatch(r" include (\S+) ", comment):
            self._read(f"site/{part[1]}")

    def _open(self, tag, attributes, place):
        id = attributes.get("id", "")
        if id:
            self.wiring.supplies.append(Name("id", id, place=place))
            self.ids += [] if self._templates else self.wiring.supplies[-1:]
        for key, value in attributes.items():
            self._read_attribute(id, key, value, place)
        if tag == "template":
            self._templates.append(id)
        if tag == "body":
            self.name = attributes.get("data-page", "")

    def _read_attribute(self, id, key, value, place):
        supplies, needs = self.wiring.supplies, self.wiring.needs
        if key == "class":
            template = self._templates[-1] if self._templates else ""
            supplies += [Name("class", name, owner=template, place=place) for name in value.split()]
        elif key.startswith("data-"):
            supplies.append(Name("data", key.removeprefix("data-"), value, id, place))
        if _POINTERS.fullmatch(key):
            needs += [Name("id", other, place=place) for other in value.split()]
        if key != "id" and f"site/{value}" in self._files:
            if value.endswith(".css"):
                self.sheets.add(f"site/{value}")
            elif value.endswith(".js"):
                self.scripts.add(f"site/{value}")
