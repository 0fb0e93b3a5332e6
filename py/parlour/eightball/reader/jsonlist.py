"""JSON: lists of strings or objects, bare or under keys, and mappings of several kinds."""

import json
import re
from collections.abc import Iterator

from parlour.eightball.reader import labels
from parlour.eightball.reader.entries import (
    Entry,
    check_length,
    drop_markers,
    drop_punctuation,
    one_line,
)
from parlour.text import Refusal, quote

# An object is read as a tuple of its pairs: a dict would silently drop a repeated key.
_Pairs = tuple[tuple[str, object], ...]
_Found = tuple[object, object]  # a response and its label, not yet known to be text

_NUMBERED = re.compile(r"\D{0,12}\d+")
_MOST_NOTICES = 20


def parse(text: str, notices: list[str]) -> list[Entry]:
    entries = []
    try:
        document = json.loads(text, object_pairs_hook=tuple, parse_int=float, strict=False)
        for number, (response, label) in enumerate(_walk(document, None, notices), start=1):
            check_length(number)
            entries.append(_entry(f"Item {number}", response, label))
    except json.JSONDecodeError as error:
        raise Refusal(f"The file is not valid JSON, at line {error.lineno:,}.") from None
    except RecursionError:
        raise Refusal("The file's JSON is nested too deeply.") from None
    return drop_markers(drop_punctuation(entries, notices), notices)


def _entry(place: str, response: object, label: object) -> Entry:
    if not isinstance(response, str):
        return Entry(place, "", fault="has no response in text")
    written = f"{label:g}" if isinstance(label, float) else str(label)
    return Entry(place, one_line(response), None if label in (None, "") else written)


def _walk(value: object, label: str | None, notices: list[str]) -> Iterator[_Found]:
    """Everything in a list or an object. `label` comes from the key that it stands under."""
    if isinstance(value, tuple):
        yield from _walk_object(value, label, notices)
    elif isinstance(value, list):
        for item in value:
            yield from _walk_item(item, label, notices)
    else:
        yield value, label


def _walk_item(item: object, label: str | None, notices: list[str]) -> Iterator[_Found]:
    """One item of a list: a response alone, a pair, an object with fields, or a group."""
    match item:
        case list([str(word), str(text)]) if labels.is_formal(word):
            yield text, word
        case list([str(text), str(word)]) if labels.category_of(word):
            yield text, word
        case tuple() if _is_record(item) or not (_has_groups(item) or _labelled_share(item) > 0.5):
            yield _record(item, label, notices)
        case _:
            yield from _walk(item, label, notices)


def _walk_object(pairs: _Pairs, label: str | None, notices: list[str]) -> Iterator[_Found]:
    flat = not _has_groups(pairs)
    if flat and _labelled_share(pairs) >= 0.5:
        yield from pairs
    elif flat and _is_record(pairs):
        yield _record(pairs, label, notices)
    else:
        yield from _walk_keys(pairs, label, notices)


def _walk_keys(pairs: _Pairs, label: str | None, notices: list[str]) -> Iterator[_Found]:
    """An object whose keys are categories, numbers, responses or the names of lists."""
    own = _field(pairs, (*labels.CATEGORY_FIELDS, "name", "title"))  # {"type": "yes", "all": [...]}
    own = own if isinstance(own, str) and labels.group_category(own) else None
    label = labels.group_category(own) if own else label
    joined = []
    for key, value in pairs:
        category = labels.group_category(key)
        if isinstance(value, tuple) and (word := _only_a_label(value)):
            yield key, word
        elif _NUMBERED.fullmatch(key) and not isinstance(value, list):
            yield from _walk_item(value, label, notices)
        elif isinstance(value, list | tuple) or (category and isinstance(value, str)):
            yield from _walk(value, category or label, notices)
            joined += [quote(key)] if isinstance(value, list) and not category else []
        elif own is None or value != own:
            _note_unused(key, notices)
    if joined and sum(isinstance(value, list) for _, value in pairs) > 1:
        keys = ", ".join(joined[:5]) + (" and more" if len(joined) > 5 else "")
        notices.append(f"Several lists were joined, with those under {keys}.")


def _note_unused(key: str, notices: list[str]) -> None:
    if len(notices) < _MOST_NOTICES and (notice := f"Not used: {quote(key)}.") not in notices:
        notices.append(notice)


def _field(pairs: _Pairs, names: tuple[str, ...]) -> object:
    index = labels.find_field([key for key, _ in pairs], names)
    return None if index is None else pairs[index][1]


def _has_groups(pairs: _Pairs) -> bool:
    return any(isinstance(value, list | tuple) for _, value in pairs)


def _is_record(pairs: _Pairs) -> bool:
    return isinstance(_field(pairs, labels.RESPONSE_FIELDS), str)


def _only_a_label(pairs: _Pairs) -> object:
    """The label in {"type": "yes"}, whose response is the key that it stands under."""
    alone = sum(isinstance(value, str | list | tuple) for _, value in pairs) == 1
    return _field(pairs, labels.CATEGORY_FIELDS) if alone else None


def _labelled_share(pairs: _Pairs) -> float:
    """How many pairs go from response to category. "1": "Yes" and "positive": "Yes" don't."""
    keyed = all(labels.group_category(key) or _NUMBERED.fullmatch(key) for key, _ in pairs)
    is_label = labels.is_formal if keyed else labels.category_of
    fields = (*labels.RESPONSE_FIELDS, *labels.CATEGORY_FIELDS, "name", "value")
    words = [value for key, value in pairs if isinstance(value, str) and key not in fields]
    return sum(bool(is_label(word)) for word in words) / (len(pairs) or 1)


def _record(pairs: _Pairs, label: str | None, notices: list[str]) -> _Found:
    """An object's response and label, by their fields' names or else by what they hold."""
    own = _field(pairs, labels.CATEGORY_FIELDS)
    texts = [
        (key, value)
        for key, value in pairs
        if isinstance(value, str)
        and labels.letters(key) not in (*labels.CATEGORY_FIELDS, "id")
        and not value.startswith(("http://", "https://"))
    ]
    # In {"message": "Go on", "answer": "yes"}, the response is the one that is not a label.
    named = [pair for pair in texts if labels.letters(pair[0]) in labels.RESPONSE_FIELDS] or texts
    likely = tuple(pair for pair in named if not labels.category_of(pair[1])) or tuple(named)
    longest = max((value for _, value in likely), key=len, default=None)
    text = _field(likely, labels.RESPONSE_FIELDS) or longest
    for key, value in texts:
        if value != text and own is None and labels.category_of(value):
            own = value
        elif value != text:
            _note_unused(key, notices)
    return text, label if own is None else own
