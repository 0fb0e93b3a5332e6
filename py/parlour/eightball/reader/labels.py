"""The words that people use for the three categories, and for the titles of columns."""

import re
from collections.abc import Iterable

from parlour.eightball.category_words import every_word
from parlour.eightball.classic import CLASSIC

_NOUN = "(?:response|answer|message|fortune|phrase|prediction|saying|quote|outcome)s?|repl(?:y|ies)"
RESPONSE_TITLE = re.compile(rf"(?:your|the)?(?!outcome)(?:{_NOUN}|text|msg|content)(?:text)?")
CATEGORY_TITLE = re.compile(
    r"(?:answer|response)?(?:[ck]at[eé]gor\w{1,4}|type?|sentiment|kind|tone|mood|group|label)"
)
# What a form or a database adds to each row.
RECORD_TITLE = re.compile(
    r"\w*(?:name|emailaddress|email)|(?:response|user)?id|key|timestamp|date|author|submittedby"
    r"|(?:start|completion)time|notes?|comments?|remarks?|weight|number"
)
_GROUP_NOUN = re.compile(rf"^(?:{_NOUN})|(?:{_NOUN})$")
_NOT_A_LETTER = re.compile(r"[\W_]+")


def letters(text: str) -> str:
    """The text without its case, spaces and punctuation. A long text is no label or title."""
    return _NOT_A_LETTER.sub("", text).casefold() if len(text) <= 60 else ""


_IS_FORMAL = {letters(word): kind for word, kind in every_word(formal=True).items()}
_LABELS = {letters(word): kind for word, kind in every_word(formal=False).items()} | _IS_FORMAL
_KNOWN = {letters(text): kind for text, kind in CLASSIC.items()}
_KNOWN |= {"no": "negative", "maybe": "vague"}
ANY_LABEL = "|".join(_LABELS)


def category_of(label: str) -> str | None:
    """The category that 'Affirmative' or 'non-committal.' stands for."""
    return _LABELS.get(label) or _LABELS.get(letters(label))


def is_formal(label: str) -> bool:
    return letters(label) in _IS_FORMAL


def is_everyday(label: str) -> bool:
    return category_of(label) is not None and not is_formal(label)


def group_category(title: str) -> str | None:
    """The category of a group called '1. Positive answers (10):' or 'yes_responses'."""
    word = letters(title)
    bare = _GROUP_NOUN.sub("", word.strip("0123456789"))
    # "1. Yes" and "Answer: no" are responses.
    return _IS_FORMAL.get(bare) or (_LABELS.get(bare) if word.startswith(bare) else None)


def any_label(cells: Iterable[str]) -> bool:
    return any(map(category_of, cells))


def are_categories(titles: tuple[str, ...]) -> bool:
    kinds = [kind for kind in map(group_category, titles[:50]) if kind]
    return 1 < len(set(kinds)) == len(kinds)


def find_title(titles: Iterable[str], kind: re.Pattern[str]) -> str | None:
    return next((title for title in titles if kind.fullmatch(letters(title))), None)


def is_title(text: str) -> bool:
    return any(find_title([text], kind) for kind in (RESPONSE_TITLE, CATEGORY_TITLE, RECORD_TITLE))


def known_category(response: str) -> str | None:
    """The category of a classic response, or of a bare yes, no or maybe."""
    return _KNOWN.get(letters(response))
