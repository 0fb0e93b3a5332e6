"""What a response, a category and a list may be, and the order that lists are shown in."""

import unicodedata

from parlour.language import N_, _, ngettext
from parlour.text import Refusal, TextRule, quote

CATEGORIES = ("positive", "vague", "negative")
LONGEST_RESPONSE = 300
MOST_RESPONSES = 5000
MOST_BYTES = 8 * 2**20  # in a file or a link; any legal list fits

_RESPONSE = TextRule(
    LONGEST_RESPONSE,
    # Translators: a "response" is one of the things that the Magic Eight Ball can say.
    N_("The response is empty."),
    lambda n, **places: ngettext(
        "The response is too long: it has {n} character, and the limit is {longest}.",
        "The response is too long: it has {n} characters, and the limit is {longest}.",
        n,
        **places,
    ),
    N_("The response has a hidden control character ({code}): type it again."),
)
_RESPONSE_IN_A_FILE = TextRule(
    LONGEST_RESPONSE,
    # Translators: {place} is "Line 3" or "Item 3".
    N_("{place}'s response is empty."),
    lambda n, **places: ngettext(
        "{place}'s response is too long: it has {n} character, and the limit is {longest}.",
        "{place}'s response is too long: it has {n} characters, and the limit is {longest}.",
        n,
        **places,
    ),
    N_("{place}'s response has a hidden control character ({code})."),
)
# Unicode does not split these strokes from their letters, as it does other accents.
_STROKES = str.maketrans("øłđħ", "oldh")


def check_response(text: str, place: object = None) -> str:
    """The response, trimmed. A refusal names its `place` in a file, if it has one."""
    return (_RESPONSE_IN_A_FILE if place else _RESPONSE).check(text, place=place)


def identity(response: str) -> str:
    """Responses with the same identity are repeats: "Pizza" and "pizza" are one response."""
    return response.strip().casefold()


def check_category(text: str) -> str:
    """The category, in lower case."""
    category = text.strip().lower()
    if category not in CATEGORIES:
        raise Refusal(_("{word} is not positive, vague or negative.", word=quote(text.strip())))
    return category


def check_size(size: int) -> None:
    if size < 1:
        raise Refusal(_("A list needs at least one response."))
    if size > MOST_RESPONSES:
        raise Refusal(
            ngettext(
                "A list holds at most {n} response, not {size}.",
                "A list holds at most {n} responses, not {size}.",
                MOST_RESPONSES,
                size=size,
            )
        )


def alphabetical(response: str) -> tuple[str, str]:
    """The sort key. Case and accents only break ties."""
    if response.isascii():
        return response.lower(), response
    letters = unicodedata.normalize("NFKD", response).casefold().translate(_STROKES)
    return "".join(letter for letter in letters if not unicodedata.combining(letter)), response
