"""What a response, a category and a list may be, and the order that lists are shown in."""

import unicodedata

from parlour.text import Refusal, check_text, quote

CATEGORIES = ("positive", "vague", "negative")
LONGEST_RESPONSE = 300
MOST_RESPONSES = 5000
MOST_BYTES = 8 * 2**20  # in a file or a link; any legal list fits

# Unicode does not split these strokes from their letters, as it does other accents.
_STROKES = str.maketrans("øłđħ", "oldh")


def check_response(text: str, subject: str = "The response") -> str:
    """The response, trimmed."""
    return check_text(text, subject, LONGEST_RESPONSE)


def check_category(text: str) -> str:
    """The category, in lower case."""
    category = text.strip().lower()
    if category not in CATEGORIES:
        raise Refusal(f"{quote(text.strip())} is not positive, vague or negative.")
    return category


def check_size(size: int) -> None:
    if size < 1:
        raise Refusal("A list needs at least one response.")
    if size > MOST_RESPONSES:
        raise Refusal(f"A list holds at most {MOST_RESPONSES:,} responses, not {size:,}.")


def alphabetical(response: str) -> tuple[str, str]:
    """The sort key. Case and accents only break ties."""
    if response.isascii():
        return response.lower(), response
    letters = unicodedata.normalize("NFKD", response).casefold().translate(_STROKES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), response
