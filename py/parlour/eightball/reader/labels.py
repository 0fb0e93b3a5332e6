"""The words that people use for the three categories, and for columns and fields."""

import re

from parlour.eightball.classic import CLASSIC

# A formal word is nearly always a label. An everyday one may just be the end of a response.
_FORMAL = {
    "positive": "positive affirmative pos favourable favorable optimistic",
    "vague": "vague neutral noncommittal ambiguous indecisive undecided neu",
    "negative": "negative neg contrary unfavourable unfavorable pessimistic",
}
_EVERYDAY = {
    "positive": "yes good",
    "vague": "maybe unsure uncertain unclear",
    "negative": "no bad",
}
_CATEGORY_OF = {
    word: category
    for words in (_FORMAL, _EVERYDAY)
    for category in words
    for word in words[category].split()
}
_EVERYDAY_WORDS = " ".join(_EVERYDAY.values()).split()
_GROUP_WORD = re.compile(r"(?:answer|response|message|fortune|outcome|phrase)s?$|repl(?:y|ies)$")
_NOT_A_LETTER = re.compile(r"[\W_]+")

# What a column or a JSON field may be called, likeliest first.
RESPONSE_FIELDS = (
    *("response", "text", "answer", "responses", "answers", "responsetext", "answertext"),
    *("message", "msg", "reply", "fortune", "phrase", "prediction", "saying", "quote", "content"),
)
CATEGORY_FIELDS = (
    *("category", "type", "sentiment", "kind", "class", "tone", "mood", "group", "label"),
    *("categories", "answertype", "responsetype"),
)

# A regular expression for any label.
LABEL = "|".join(_CATEGORY_OF).replace("noncommittal", "non[-_ ]?committal")
ENDINGS = (*_CATEGORY_OF, "committal")
_OPENS_WITH_LABEL = re.compile(rf"[\W\d_]*(?:{LABEL})", re.IGNORECASE)


def letters(text: str) -> str:
    """The text without its case, spaces and punctuation."""
    return _NOT_A_LETTER.sub("", text).casefold()


def category_of(label: str) -> str | None:
    """The category that 'Affirmative' or 'non-committal.' stands for."""
    return _CATEGORY_OF.get(label) or _CATEGORY_OF.get(letters(label))


def is_everyday(label: str) -> bool:
    return letters(label) in _EVERYDAY_WORDS


def is_formal(label: str) -> bool:
    return category_of(label) is not None and not is_everyday(label)


def group_category(title: str) -> str | None:
    """The category of a group called 'Positive answers (10):' or 'neutral_responses'."""
    if len(title) > 80 or not _OPENS_WITH_LABEL.match(title):
        return None
    word = _GROUP_WORD.sub("", letters(re.sub(r"\(\d+\)", "", title)))
    unnumbered = word.lstrip("0123456789")  # "1. Positive" is a title, but "1. Yes" is a response
    return _CATEGORY_OF.get(unnumbered if is_formal(unnumbered) else word)


def find_field(names: list[str], wanted: tuple[str, ...]) -> int | None:
    """Where the likeliest of the wanted names stands among a header's or an object's."""
    plain = [letters(name) for name in names]
    return next((plain.index(name) for name in wanted if name in plain), None)


def known_category(response: str) -> str | None:
    """The category of a classic response, or of a bare yes, no or maybe."""
    return _KNOWN.get(letters(response))


_KNOWN = {letters(response): category for response, category in CLASSIC.items()} | {
    "no": "negative",
    "maybe": "vague",
}
