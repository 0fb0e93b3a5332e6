"""A link to a game: its code, and the score that its sender asks a friend to beat."""

import re
from typing import NamedTuple

from parlour.codes import Setup, read_code, write_code
from parlour.web.common.links import Link, find_links


class Invitation(NamedTuple):
    setup: Setup
    beat: int | None = None  # the sender's score, or their weighings

    def link(self) -> Link:
        beat = {} if self.beat is None else {"beat": str(self.beat)}
        return {"code": write_code(self.setup), **beat}


def read_invitation(link: Link) -> Invitation:
    beat = re.fullmatch("[0-9]{1,4}", link.get("beat", ""))
    return Invitation(read_code(link.get("code", "")), int(beat[0]) if beat else None)


def find_fragment(text: str) -> str:
    """A message's link. Failing that, what follows the word "code", or else the whole text."""
    for found in find_links(text):
        return found.fragment
    return "code=" + re.split("code[=: ]+", text, maxsplit=1, flags=re.IGNORECASE)[-1].lstrip("#( ")
