"""Choosing a list, and changing its name and its responses."""

from dataclasses import dataclass, field
from functools import lru_cache

from pyscript import document, window

from parlour.eightball import rules
from parlour.eightball.classic import CLASSIC
from parlour.text import plural, quote
from parlour.web import dom, page
from parlour.web.dom import Element, el
from parlour.web.eightball.state import PAGE_OF_ROWS, lists
from parlour.web.page import on, settings

_VIEWS = ("az", "za", "grouped")
_alphabetical = lru_cache(maxsize=2 * rules.MOST_RESPONSES)(rules.alphabetical)


@dataclass
class _Desk:
    """A dialog remembers its list, because another tab may switch lists while it is open."""

    list_id: str = ""
    response: str = ""
    rows: int = PAGE_OF_ROWS
    deleted: list[tuple[str, str, str]] = field(default_factory=list)  # list, response, category


_desk = _Desk()


def _tell(sentence: str) -> None:
    dom.say(sentence, "list-note")


@on("change", "list")
def _switch(select: Element) -> None:
    lists.switch(select.value)
    _desk.rows = PAGE_OF_ROWS


@on("click", "new-list")
def _ask_for_new_list(_: Element) -> None:
    el("new-form").reset()
    el("new-name").value = lists.suggest_name("")
    page.open_dialog("new-dialog")


@on("submit", "new-form")
def _create(_: Element) -> None:
    first = rules.check_response(el("new-response").value)
    lists.create(el("new-name").value, {first: el("new-category").value})
    el("new-dialog").close()
    _tell(f"Made {quote(lists.current().name)}.")


@on("click", "fresh-classic")
def _copy_classic(_: Element) -> None:
    lists.create(lists.suggest_name("Classic"), CLASSIC)
    _tell(f"Made {quote(lists.current().name)}, a fresh copy of the classic list.")


@on("click", "rename-list")
def _ask_for_name(_: Element) -> None:
    _desk.list_id = lists.current_id
    el("rename-name").value = lists.current().name
    page.open_dialog("rename-dialog")


@on("submit", "rename-form")
def _rename(_: Element) -> None:
    lists.rename(_desk.list_id, el("rename-name").value)
    el("rename-dialog").close()
    _tell("Renamed.")


@on("click", "delete-list")
def _delete_list(_: Element) -> None:
    id, named = lists.current_id, lists.current()

    def delete() -> None:
        lists.delete(id)
        _tell(f"Deleted {quote(named.name)}.")

    size = plural(len(named.responses), "response")
    page.ask(f"Delete {quote(named.name)} and its {size}?", "Delete", delete)


@on("submit", "add-form")
def _add(_: Element) -> None:
    id, responses = lists.current_id, lists.current().open()
    response, category = rules.check_response(el("add-response").value), el("add-category").value
    known = responses.find(response)

    def add() -> None:
        _put(id, known or response, category)
        el("add-response").value = ""
        _tell(f"{quote(known or response)} is in the list, as {category}.")

    if known is None:
        add()
    elif (old := responses.responses[known]) == category:
        raise ValueError(f"{quote(known)} is in the list already.")
    else:
        page.ask(f"{quote(known)} is {old}. Make it {category}?", "Change", add)


def _put(id: str, response: str, category: str) -> None:
    responses = lists.get(id).open()
    responses.add(response, category)
    lists.save(id, responses)


@on("click", "responses", within="button")
def _edit_or_delete(button: Element) -> None:
    id, response = lists.current_id, button.parentElement.querySelector(".response").textContent
    category = button.parentElement.dataset.kind
    if button.value == "edit":
        _desk.list_id, _desk.response = id, response
        el("edit-response").value, el("edit-category").value = response, category
        page.open_dialog("edit-dialog")
        return
    responses = lists.get(id).open()
    responses.remove(response)
    lists.save(id, responses)
    _desk.deleted.append((id, response, category))
    _tell(f"Deleted {quote(response)}.")


@on("submit", "edit-form")
def _save_edit(_: Element) -> None:
    responses = lists.get(_desk.list_id).open()
    responses.edit(_desk.response, el("edit-response").value, el("edit-category").value)
    lists.save(_desk.list_id, responses)
    el("edit-dialog").close()
    _tell("Saved.")


@on("click", "undo")
def _undo(_: Element) -> None:
    id, response, category = _desk.deleted[-1]
    # If it has been added again since, that later category stands.
    _put(id, response, lists.get(id).responses.get(response, category))
    _desk.deleted.pop()
    _tell(f"{quote(response)} is back in {quote(lists.get(id).name)}.")


@on("change", "view")
def _change_view(select: Element) -> None:
    settings.put("eightball-view", select.value)


@on("input", "find")
def _find(_: Element) -> None:
    _desk.rows = PAGE_OF_ROWS


@on("click", "more-responses")
def _show_more(_: Element) -> None:
    _desk.rows += PAGE_OF_ROWS


@page.painter
def _draw_lists() -> None:
    names = {id: named.name for id, named in lists.all().items()}
    _desk.deleted = [deletion for deletion in _desk.deleted if deletion[0] in names]
    dom.show("undo", bool(_desk.deleted))
    if dom.stale("lists", (names, lists.current_id)):
        dom.fill("list", [window.Option.new(name, id) for id, name in names.items()])
        el("list").value = lists.current_id


@page.painter
def _draw_responses() -> None:
    responses = lists.current().responses
    view = settings.get("eightball-view")
    view = view if view in _VIEWS else el("view").value
    long = len(responses) > PAGE_OF_ROWS
    wanted = el("find").value.strip().casefold() if long else ""
    if not dom.stale("responses", (responses, view, wanted, _desk.rows)):
        return
    found = [response for response in responses if wanted in response.casefold()]
    found.sort(key=_alphabetical, reverse=view == "za")
    if view == "grouped":
        found.sort(key=lambda response: rules.CATEGORIES.index(responses[response]))
    rows: list[tuple[str, str]] = []  # a response and its category, or a heading and ""
    for response in found[: _desk.rows]:
        category = responses[response]
        if view == "grouped" and (not rows or rows[-1][1] != category):
            size = sum(responses[it] == category for it in found)
            rows.append((f"{category.capitalize()} ({size:,})", ""))
        rows.append((response, category))
    _draw_rows(rows)
    el("view").value = view
    total = plural(len(responses), "response")
    dom.text("list-size", f"{len(found):,} of {total}" if wanted else total)
    dom.show("find-field", long)
    dom.show("more-responses", len(found) > _desk.rows)


def _draw_rows(rows: list[tuple[str, str]]) -> None:
    """If the focused button's row goes, the button that takes its place gets the focus."""
    focused = document.activeElement
    in_list = el("responses").contains(focused)
    place = list(el("responses").querySelectorAll("button")).index(focused) if in_list else 0
    dom.keep_up("responses", rows, _row)
    if in_list and not focused.isConnected:
        buttons = el("responses").querySelectorAll("button")
        if buttons.length:
            buttons.item(min(place, buttons.length - 1)).focus()


def _row(item: tuple[str, str]) -> Element:
    response, category = item
    if not category:
        return dom.clone("group-template", title=response)
    row = dom.clone("response-template", response=response, category=category)
    row.dataset.kind = category
    for button in row.querySelectorAll("button"):
        button.ariaLabel = f"{button.title} {response}"
    return row
