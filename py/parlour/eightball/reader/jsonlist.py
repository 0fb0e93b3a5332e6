"""JSON: lists of strings, pairs or objects, bare or under keys, and mappings of several kinds."""

from collections.abc import Iterator
from typing import Any

from parlour.eightball.notices import ITEM, some_of
from parlour.eightball.reader import labels, literals
from parlour.eightball.reader.rows import Row, Table, check_length, most, one_line
from parlour.language import _
from parlour.text import Refusal, quote

# An object is a tuple of its pairs: a dict would silently drop a repeated key.
_Pairs = tuple[tuple[str, Any], ...]
_Found = tuple[dict[str, Any], str]  # cells by their titles, and the category they stand under


def parse(text: str) -> Table:
    """A row for each response, and a column for each key."""
    table, document = Table([], unit=ITEM), literals.find(text)
    document = literals.read_json(text) if document is None else document
    try:
        found = list(_walk(document, "", table.notices))
    except RecursionError:
        raise Refusal(_(literals.TOO_DEEP)) from None
    check_length(len(found))
    # Bare strings, and their groups' names, join the objects' columns for the same things.
    titles = dict.fromkeys(title for cells, _group in found for title in cells if title)
    response = labels.find_title(titles, labels.RESPONSE_TITLE) or "Response"
    category = labels.find_title(titles, labels.CATEGORY_TITLE) or "Category"
    rows = [{response: cells.get(""), category: group} | cells for cells, group in found]
    keys = dict.fromkeys([*[*titles][:48], response, category])
    columns = _join_columns({key: [_as_cell(row.get(key)) for row in rows] for key in keys})
    table.titles = tuple(columns)
    table.rows = [Row(at, "", row) for at, row in enumerate(zip(*columns.values(), strict=True), 1)]
    return table


def _as_cell(value: object) -> str:
    return one_line(value) if isinstance(value, str) else ""


def _join_columns(columns: dict[str, list[str]]) -> dict[str, list[str]]:
    """Keys that no object has together, such as "yesText" and "noText", are one column."""

    def holds_labels(key: str) -> bool:
        return most(labels.category_of(cell) for cell in columns[key] if cell)

    def can_take(other: str, key: str) -> bool:
        pairs = zip(columns[other], columns[key], strict=True)
        is_for_text = labels.find_title([other], labels.RESPONSE_TITLE) or not labels.is_title(
            other
        )
        is_alike = is_for_text or (holds_labels(other) and holds_labels(key))
        return bool(is_alike) and any(columns[other]) and not any(map(all, pairs))

    for key in [key for key in reversed(columns) if not labels.is_title(key) and any(columns[key])]:
        if others := [other for other in columns if other != key and can_take(other, key)]:
            alike = [other for other in others if holds_labels(other) == holds_labels(key)]
            taker = (alike or others)[0]
            columns[taker] = list(map(max, columns[taker], columns.pop(key)))
    return columns


def _walk(value: Any, group: str, notices: list[str], key: str = "") -> Iterator[_Found]:
    if isinstance(value, tuple) and _is_record(value, among=bool(key) + key.isdigit()):
        yield {"Under": key, **dict(value)} if key else dict(value), group
    elif isinstance(value, tuple):
        yield from _walk_keys(value, group, notices)
    elif not isinstance(value, list):
        yield {"": value}, group
    elif _are_rows(value):
        titled = bool(labels.find_title(value[0], labels.RESPONSE_TITLE))
        titles = value[0] if titled else [f"Part {at + 1}" for at in range(len(value[0]))]
        yield from ((dict(zip(titles, row, strict=True)), group) for row in value[titled:])
    else:
        for item in value:
            listed = isinstance(item, tuple) and _is_record(item, among=len(value))
            yield from [(dict(item), group)] if listed else _walk(item, group, notices)


def _walk_keys(pairs: _Pairs, group: str, notices: list[str]) -> Iterator[_Found]:
    """A mapping, lists that stand side by side as columns, or keys that name groups."""
    lists = {key: value for key, value in pairs if isinstance(value, list)}
    texts = [value for _key, value in pairs if isinstance(value, str)]
    abreast = len(lists) > 1 and len({*map(len, lists.values())}) == 1
    if _is_flat(pairs):
        yield from (({"Left": key, "Right": value}, group) for key, value in pairs)
    elif abreast and labels.find_title(lists, labels.CATEGORY_TITLE):
        for row in zip(*lists.values(), strict=True):
            yield dict(zip(lists, row, strict=True)), group
    else:
        # {"type": "yes", "all": [...]} names its own category.
        own = next(filter(labels.group_category, texts), "")
        for key, value in pairs:
            named = labels.group_category(key)
            if named or isinstance(value, list | tuple):
                yield from _walk(value, named or labels.group_category(own) or group, notices, key)
            elif value != own and len(notices) < 20:
                notices.append(_("Not used: {parts}.", parts=quote(key)))
        keys = some_of([quote(key) for key in lists if not labels.group_category(key)], 10)
        if keys and len(lists) > 1:
            notices.append(
                _("Several lists were joined into one, including those named {keys}.", keys=keys)
            )


def _is_flat(pairs: _Pairs) -> bool:
    return not any(isinstance(value, list | tuple) for _key, value in pairs)


def _is_record(pairs: _Pairs, among: int) -> bool:
    """Is it one response with its fields? {"Go on": "yes"} is a mapping, even in a list."""
    texts = {key: value for key, value in pairs if isinstance(value, str)}
    keys = [key for key, _value in pairs]
    if not _is_flat(pairs):
        others = [key for key in keys if key not in texts]
        titled = [labels.find_title(some, labels.RESPONSE_TITLE) for some in (texts, others)]
        return bool(among and titled[0] and not titled[1])
    titles = sum(labels.is_title(key) or key == "value" for key in keys)
    typed = among > 1 and labels.find_title(keys, labels.CATEGORY_TITLE)
    mapping = not typed and most(labels.category_of(texts.get(key, "")) for key in keys)
    return titles > len(pairs) / 2 or (not mapping and (among > 1 or titles >= len(pairs) / 4))


def _are_rows(items: list[Any]) -> bool:
    """[["Go on", "yes"], ["Stop", "no"]], as against lists of responses inside a list."""
    if not all(isinstance(row, list) and {*map(type, row)} <= {str} for row in items):
        return False
    is_label = labels.category_of if items and len(items[0]) == 2 else labels.is_formal
    marked = (any(cell.isdigit() or is_label(cell) for cell in row) for row in items[-9:])
    return len({*map(len, items)}) == 1 and most(marked)
