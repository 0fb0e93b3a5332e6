"""How much room an answer takes in the ball, in any script."""

import unicodedata


def fit(response: str) -> tuple[str, float]:
    """The shape that an answer floats up on, and the size of its letters in % of the ball."""
    width = _ems(response)
    if width <= 3.3:
        return "word", 9
    if width <= 16.5 and max(map(_ems, response.split())) <= 7:
        return "die", 5.1
    return ("disc", 5.2) if width <= 52 else ("page", min(4.1, 57 / width**0.5))


def _ems(text: str) -> float:
    return sum(map(_em, text))


def _em(letter: str) -> float:
    category = unicodedata.category(letter)
    if category in ("Mn", "Cf"):  # accents and joiners
        return 0
    if category == "So":  # emoji
        return 1.3
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw":
        return 1.05
    return 0.78 if letter.isupper() or not letter.isascii() else 0.58
