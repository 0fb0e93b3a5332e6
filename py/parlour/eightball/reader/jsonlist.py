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
)
from parlour.text import quote

# An object is read as a tuple of its pairs: a dict would silently drop a repeated key.
_Pairs = tuple[tuple[str, object], ...]
_Found = tuple[object, object]  # a response and its label, not yet known to be text


def parse(text: str, notices: list[str]) -> list[Entry]:
    entries = []
    try:
        document = json.loads(text, object_pairs_hook=tuple, parse_int=float, strict=False)
        for number, (response, label) in enumerate(_walk(document, None, notices), start=1):
            check_length(number)
            entries.append(_entry(f"Item {number}", response, label))
    except json.JSONDecodeError as error:
        raise ValueError(f"The file is not valid JSON, at line {error.lineno:,}.") from None
    except RecursionError:
        raise ValueError("The file's JSON is nested too deeply.") from None
    return drop_markers(drop_punctuation(entries, notices), notices)


def _entry(place: str, response: object, label: object) -> Entry:
    if not isinstance(response, str):
        return Entry(place, "", fault="has no response in text")
    text = " ".join(part.strip() for part in response.replace("\t", " ").splitlines() if part)
    written = f"{label:g}" if isinstance(label, float) else str(label)
    return Entry(place, text.strip(), None if label in (None, "") else written)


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
        case list([str(text), str(word)]) if labels.category_of(word):
            yield text, word
        case tuple() if _is_record(item) or not (_has_groups(item) or _labelled_share(item) > 0.5):
            yield _record(item, label)
        case _:
            yield from _walk(item, label, notices)


def _walk_object(pairs: _Pairs, label: str | None, notices: list[str]) -> Iterator[_Found]:
    if _labelled_share(pairs) >= 0.5 and not _has_groups(pairs):
        yield from pairs
        return
    if _is_record(pairs) and not _has_groups(pairs):
        yield _record(pairs, label)
        return
    own = _field(pairs, labels.CATEGORY_FIELDS)  # as in {"type": "yes", "answers": [...]}
    label = own if isinstance(own, str) and labels.category_of(own) else label
    joined, skipped = [], []
    for key, value in pairs:
        category = labels.group_category(key)
        if re.fullmatch(r"\D{0,12}\d+", key) and not isinstance(value, list):
            yield from _walk_item(value, label, notices)
        elif isinstance(value, tuple) and (word := _only_a_label(value)):
            yield key, word
        elif isinstance(value, list | tuple) or (category and isinstance(value, str)):
            yield from _walk(value, category or label, notices)
            if isinstance(value, list) and not category:
                joined.append(quote(key))
        elif value is not own or own is not label:
            skipped.append(quote(key))
    if joined and sum(isinstance(value, list) for _, value in pairs) > 1:
        notices.append(f"Several lists were joined, with those under {_some(joined)}.")
    if skipped:
        notices.append(f"Not used: {_some(skipped)}.")


def _some(keys: list[str]) -> str:
    return ", ".join(keys[:5]) + (" and more" if len(keys) > 5 else "")


def _field(pairs: _Pairs, names: tuple[str, ...]) -> object:
    index = labels.find_field([key for key, _ in pairs], names)
    return None if index is None else pairs[index][1]


def _has_groups(pairs: _Pairs) -> bool:
    return any(isinstance(value, list | tuple) for _, value in pairs)


def _is_record(pairs: _Pairs) -> bool:
    return isinstance(_field(pairs, labels.RESPONSE_FIELDS), str)


def _only_a_label(pairs: _Pairs) -> object:
    """The label in {"type": "yes"}, whose response is the key that it stands under."""
    return (
        None if _is_record(pairs) or _has_groups(pairs) else _field(pairs, labels.CATEGORY_FIELDS)
    )


def _labelled_share(pairs: _Pairs) -> float:
    """How many pairs go from response to category. "1": "Yes" and "answer": "Yes" don't."""
    fields = labels.RESPONSE_FIELDS + labels.CATEGORY_FIELDS
    labelled = sum(
        isinstance(value, str)
        and labels.category_of(value) is not None
        and not (labels.is_everyday(value) and re.fullmatch(r"[a-z_]*\d+", key))
        and key not in fields
        for key, value in pairs
    )
    return labelled / (len(pairs) or 1)


def _record(pairs: _Pairs, label: str | None) -> _Found:
    """An object's response and label, by their fields' names or else by what they hold."""
    text, own = _field(pairs, labels.RESPONSE_FIELDS), _field(pairs, labels.CATEGORY_FIELDS)
    others = [value for _, value in pairs if isinstance(value, str) and value not in (text, own)]
    if own is None:
        own = next((value for value in others if labels.category_of(value)), None)
    if text is None:
        text = max((value for value in others if value != own), key=len, default=None)
    return text, label if own is None else own
