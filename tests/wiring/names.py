"""What every reader returns."""

from dataclasses import dataclass, field
from fnmatch import fnmatchcase

ANY = "*"  # stands for text that is only known when the page runs


@dataclass(frozen=True)
class Name:
    """An id, a class or a `data-` attribute. Any of its parts may have ANY in it."""

    kind: str  # "id", "class" or "data"
    text: str
    value: str = ANY  # of an attribute
    owner: str = ANY  # the id of an attribute's element, or of the <template> round a class
    place: str = field(default="", compare=False)  # file:line

    def __str__(self):
        owner = "" if ANY in self.owner or not self.owner else f"#{self.owner}"
        if self.kind == "data":
            value = "" if self.value == ANY else f'="{self.value}"'
            return f"{owner}[data-{self.text}{value}]"
        return f"#{self.text}" if self.kind == "id" else f"{owner} .{self.text}".strip()


@dataclass
class Wiring:
    supplies: list[Name] = field(default_factory=list)
    needs: list[Name] = field(default_factory=list)  # on every page that has this file
    seeks: list[Name] = field(default_factory=list)  # on at least one, as a selector does
    words: set[str] = field(default_factory=set)  # what a computed class or value could be

    def add(self, other):
        self.supplies += other.supplies
        self.needs += other.needs
        self.seeks += other.seeks
        self.words |= other.words


def could_be(one, other):
    """Could these two be the same text?"""
    if ANY not in one and ANY not in other:
        return one == other
    return fnmatchcase(one, other) or fnmatchcase(other, one)
