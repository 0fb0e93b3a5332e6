"""oddball.py's refusals, in the player's language.

That file stands alone, so it raises a plain ValueError, made by its function `bad_input`.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from parlour.language import _
from parlour.text import Refusal


@contextmanager
def refusing() -> Iterator[None]:
    """Turn oddball.py's refusals into Refusals. Any other ValueError is a bug, and stays one."""
    try:
        yield
    except ValueError as error:
        if not hasattr(error, "parts"):
            raise
        message, values = error.parts
        # As text, a ball's number reads as it is typed: 1000, not 1,000.
        places = {name: str(value) for name, value in values.items()}
        raise Refusal(_(message, **places)) from None
