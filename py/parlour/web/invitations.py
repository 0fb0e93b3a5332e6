"""A link to a game: its code, and what its sender added."""

import re
from typing import NamedTuple

from parlour.codes import Setup, read_code, write_code


class Invitation(NamedTuple):
    setup: Setup
    beat: int | None = None  # the sender's score, or their weighings
    unaided: bool = False  # the coach, the odds and par are hidden until the game is over


def write_invitation(invitation: Invitation) -> str:
    """What follows the # in the link."""
    beat = "" if invitation.beat is None else f"&beat={invitation.beat}"
    return f"code={write_code(invitation.setup)}{beat}{'&coach=off' if invitation.unaided else ''}"


def read_invitation(text: str) -> Invitation:
    """A bare code, or a link, even with the rest of a message round it."""
    code = re.search(r"code[=: ]([^&\n]*)", text, re.IGNORECASE)
    if code is None:
        return Invitation(read_code(text))
    # Words may follow a link, so a code ends with its eighth character.
    letters = re.match(r"(?:\W*\w){8}\b|.*", code[1])
    beat = re.search(r"&beat=([0-9]{1,4})\b", text)
    setup = read_code(letters[0] if letters else "")
    return Invitation(setup, int(beat[1]) if beat else None, "&coach=off" in text)
