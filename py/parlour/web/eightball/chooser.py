"""Choosing a list, and making, renaming and deleting one."""

from pyscript import window

from parlour.eightball import rules
from parlour.eightball.classic import CLASSIC
from parlour.text import plural, quote
from parlour.web import dialogs, dom, page
from parlour.web.dom import Element, el
from parlour.web.eightball import listing
from parlour.web.eightball.state import create, lists, tell
from parlour.web.page import on


@on("change", "list")
def _switch(select: Element) -> None:
    lists.switch(select.value)
    listing.back_to_one_page()


@on("click", "new-list")
def _ask_for_new_list(_: Element) -> None:
    el("new-name").value = lists.suggest_name("")
    dialogs.show("new-dialog")
    el("new-name").select()


@on("submit", "new-form")
def _create(_: Element) -> None:
    lines = enumerate(el("new-responses").value.split("\n"), start=1)
    responses = [rules.check_response(line, f"Line {at}") for at, line in lines if line.strip()]
    _make(el("new-name").value, dict.fromkeys(responses, el("new-category").value))
    el("new-form").reset()


@on("click", "fresh-classic")
def _copy_classic(_: Element) -> None:
    _make(lists.suggest_name("Classic"), CLASSIC)


def _make(name: str, responses: dict[str, str]) -> None:
    create(name, responses)
    el("new-dialog").close()


@on("click", "rename-list")
def _ask_for_name(_: Element) -> None:
    # The dialog remembers its list, because another tab may switch lists while it is open.
    el("rename-form").dataset.list = lists.current_id
    el("rename-name").value = lists.current().name
    dialogs.show("rename-dialog")
    el("rename-name").select()


@on("submit", "rename-form")
def _rename(form: Element) -> None:
    lists.rename(form.dataset.list, el("rename-name").value)
    el("rename-dialog").close()
    tell("Renamed.")


@on("click", "delete-list")
def _delete_list(_: Element) -> None:
    id, named = lists.current_id, lists.current()

    def delete() -> None:
        lists.delete(id)
        tell(f"Deleted {quote(named.name)}.")

    size = plural(len(named.responses), "response")
    dialogs.ask(f"Delete {quote(named.name)} and its {size}?", "Delete", delete)


@page.painter
def _draw() -> None:
    names = {id: named.name for id, named in lists.all().items()}
    if dom.stale("lists", (names, lists.current_id)):
        dom.fill("list", [window.Option.new(name, id) for id, name in names.items()])
        el("list").value = lists.current_id
