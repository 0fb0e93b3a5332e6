"""oddball.py's refusals, in the player's language.

That file stands alone, so it refuses with a plain ValueError and an English sentence. Each of its
sentences is known here by a message of the same shape.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from parlour.language import N_, _
from parlour.text import Refusal

MESSAGES = (
    N_("'{text}' is not a whole number."),
    N_("That number is far too big."),
    N_("The number of balls must be from 2 to {most}."),
    N_("The number of balls must be even."),
    N_("There is no ball {ball}: they run from 1 to {count}."),
    N_("The range {range} runs backwards."),
    N_("Ball {ball} is on the left pan twice."),
    N_("Ball {ball} is on the right pan twice."),
    N_("The left pan is empty."),
    N_("The right pan is empty."),
    N_("Ball {ball} is on both pans."),
    N_("The pans need the same number of balls, not {left} and {right}."),
    N_("The guess names no ball."),
)


@contextmanager
def refusing() -> Iterator[None]:
    """Turn oddball.py's refusals into Refusals. Any other ValueError is a bug, and stays one."""
    try:
        yield
    except ValueError as error:
        for message in MESSAGES:
            pattern = message.replace(".", r"\.").replace("{", "(?P<").replace("}", ">.*)")
            if found := re.fullmatch(pattern, str(error)):
                raise Refusal(_(message, **found.groupdict())) from None
        raise
