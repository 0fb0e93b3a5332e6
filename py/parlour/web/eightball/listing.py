"""Showing the current list's responses: in order, searched, and a page at a time."""

from dataclasses import dataclass
from functools import lru_cache

from pyscript import document

from parlour.eightball import rules
from parlour.text import plural
from parlour.web import dom, page
from parlour.web.dom import Element, el
from parlour.web.eightball.state import PAGE_OF_ROWS, lists
from parlour.web.page import on, settings

_Row = tuple[str, str]  # a response and its category, or a heading and ""

_VIEWS = ("az", "za", "grouped")
_alphabetical = lru_cache(maxsize=2 * rules.MOST_RESPONSES)(rules.alphabetical)


@dataclass
class _Shown:
    rows: int = PAGE_OF_ROWS


_shown = _Shown()


@on("change", "view")
def _change_view(select: Element) -> None:
    settings.put("eightball-view", select.value)


@on("input", "find")
def back_to_one_page(_: Element = None) -> None:
    _shown.rows = PAGE_OF_ROWS


@on("click", "more-responses")
def _show_more(_: Element) -> None:
    _shown.rows += PAGE_OF_ROWS


@page.painter
def _draw() -> None:
    responses = lists.current().responses
    view = settings.get("eightball-view")
    view = view if view in _VIEWS else el("view").value
    long = len(responses) > PAGE_OF_ROWS
    wanted = el("find").value.strip().casefold() if long else ""
    if not dom.stale("responses", (responses, view, wanted, _shown.rows)):
        return
    found = [response for response in responses if wanted in response.casefold()]
    found.sort(key=_alphabetical, reverse=view == "za")
    if view == "grouped":
        _draw_rows(_under_headings(found, responses))
    else:
        _draw_rows([(response, responses[response]) for response in found[: _shown.rows]])
    el("view").value = view
    total = plural(len(responses), "response")
    dom.text("list-size", f"{len(found):,} of {total}" if wanted else total)
    dom.show("find-field", long)
    dom.show("more-responses", len(found) > _shown.rows)


def _under_headings(found: list[str], responses: dict[str, str]) -> list[_Row]:
    rows, room = [], _shown.rows
    for category in rules.CATEGORIES:
        group = [(response, category) for response in found if responses[response] == category]
        if group and room > 0:
            rows += [(f"{category.capitalize()} ({len(group):,})", ""), *group[:room]]
        room -= len(group)
    return rows


def _draw_rows(rows: list[_Row]) -> None:
    """If the focused button's row goes, the button that takes its place gets the focus."""
    focused = document.activeElement
    in_list = el("responses").contains(focused)
    place = list(el("responses").querySelectorAll("button")).index(focused) if in_list else 0
    dom.keep_up("responses", rows, _row)
    if in_list and not focused.isConnected:
        buttons = el("responses").querySelectorAll("button")
        if buttons.length:
            buttons.item(min(place, buttons.length - 1)).focus()


def _row(item: _Row) -> Element:
    response, category = item
    if not category:
        return dom.clone("group-template", title=response)
    row = dom.clone("response-template", response=response, category=category)
    row.dataset.kind = category
    for button in row.querySelectorAll("button"):
        button.ariaLabel = f"{button.title} {response}"
    return row
