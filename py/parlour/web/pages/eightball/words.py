"""People's own text, in any script: how much room it takes, and how it sits in our sentences."""

import re

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def isolate(sentence: str) -> str:
    """Keep the punctuation of a right-to-left quotation at its own end."""
    if not _RIGHT_TO_LEFT.search(sentence):
        return sentence
    return re.sub(r'"([^"]*)"', '"\u2068\\1\u2069"', sentence)
