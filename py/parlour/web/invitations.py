"""A link to a game: its code, and what its sender added."""

import re
from typing import NamedTuple

from parlour.codes import Setup, read_code, write_code
from parlour.web.links import Link, find_links


class Invitation(NamedTuple):
    setup: Setup
    beat: int | None = None  # the sender's score, or their weighings
    unaided: bool = False  # the coach, the odds and par are hidden until the game is over

    @property
    def has_terms(self) -> bool:
        return self.beat is not None or self.unaided

    def link(self) -> Link:
        beat = {} if self.beat is None else {"beat": str(self.beat)}
        return {"code": write_code(self.setup), **beat} | ({"coach": "off"} if self.unaided else {})


def read_invitation(link: Link) -> Invitation:
    beat = re.fullmatch("[0-9]{1,4}", link.get("beat", ""))
    setup = read_code(link.get("code", ""))
    return Invitation(setup, int(beat[0]) if beat else None, link.get("coach") == "off")


def find_fragment(text: str) -> str:
    """A message's link. Failing that, what follows the word "code", or else the whole text."""
    for found in find_links(text):
        return found.fragment
    return "code=" + re.split("code[=: ]+", text, maxsplit=1, flags=re.IGNORECASE)[-1].lstrip("#( ")
