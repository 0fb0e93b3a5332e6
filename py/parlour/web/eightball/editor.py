"""Adding, editing and deleting responses, and undoing a deletion."""

from dataclasses import dataclass, field

from parlour.eightball import rules
from parlour.text import Refusal, quote
from parlour.web import dialogs, dom, page
from parlour.web.dom import Element, el
from parlour.web.eightball.state import lists
from parlour.web.page import on


@dataclass
class _Desk:
    """A dialog remembers its list, because another tab may switch lists while it is open."""

    list_id: str = ""
    response: str = ""
    deleted: list[tuple[str, str, str]] = field(default_factory=list)  # list, response, category


_desk = _Desk()


def _tell(sentence: str) -> None:
    dom.say(sentence, "response-note")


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
        raise Refusal(f"{quote(known)} is in the list already.")
    else:
        dialogs.ask(f"{quote(known)} is {old}. Make it {category}?", "Change", add)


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
        dialogs.show("edit-dialog")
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


@page.painter
def _draw() -> None:
    if dom.stale("edited list", lists.current_id):
        dom.fill("response-note", [])
    if _desk.deleted:
        ids = lists.all()
        _desk.deleted = [deletion for deletion in _desk.deleted if deletion[0] in ids]
    dom.show("undo", bool(_desk.deleted))
