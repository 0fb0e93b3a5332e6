"""The part of the page's state that keeps lists: choosing one, and changing it."""

import re
from functools import cache

from parlour import saved
from parlour.eightball import rules
from parlour.eightball.responses import Responses
from parlour.storage.lists import STARTER, NamedList
from parlour.text import Refusal, plural, quote
from parlour.web.pages.eightball.words import isolate
from parlour.web.state import State
from parlour.web.visit import Visit

PAGE = 50  # a long list is drawn this many rows at a time
_VIEWS = ("az", "za", "grouped")
_TEXTS = "question add-response edit-response find new-name new-responses rename-name import-name"
_MENUS = ("add-category", "edit-category", "new-category")


class Editor(State):
    PAGE = "eightball"
    list_id: str
    named: NamedList
    shown: int  # rows

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.fields = dict.fromkeys([*_TEXTS.split(), "pasted"], "")  # what is in each, by its id
        self.fields |= dict.fromkeys(_MENUS, "positive")
        self.lists = visit.lists.all()
        # Each tab has a list of its own. The setting only says which a new tab starts with.
        mine = saved.field(visit.drafts.get("list") or {}, "id", str, "")
        self._show(mine if mine in self.lists else visit.lists.current_id)
        self.view, self.unfolded = _VIEWS[0], False
        self.editing = ""  # the response in the dialog
        self.beside = ""  # the response whose row takes the focus
        self._deleted: dict[str, list[tuple[str, str]]] = {}  # by list
        self._alphabetical = cache(rules.alphabetical)
        self._found: tuple[object, list[str]] = None, []  # 5,000 are slow to sort again

    def update(self) -> None:
        self.lists = self.visit.lists.all(fresh=self.list_id)
        if self.list_id not in self.lists:
            gone = self.named.name
            self._show(self.visit.lists.current_id)
            self.dialog = "" if self.dialog in ("edit-dialog", "rename-dialog") else self.dialog
            self.say(f"{quote(gone)} was deleted in another tab.", "list-note")
        self.named = self.lists[self.list_id]
        view = self.visit.settings.get("eightball-view")
        self.view = view if view in _VIEWS else self.view

    def say(self, words: str, place: str = "status") -> None:
        super().say(isolate(words), place)

    def type(self, field: str, text: str) -> None:
        self.fields[field] = text
        self.shown = PAGE if field == "find" else self.shown

    def fold(self) -> None:
        self.unfolded = not self.unfolded

    def choose(self, id: str) -> None:
        self._show(id)
        self.visit.lists.switch(id)

    def _show(self, id: str) -> None:
        self.list_id, self.named = id, self.visit.lists.get(id)
        self.fields["find"], self.shown = "", PAGE
        self.notes.pop("response-note", None)
        self.visit.drafts.put("list", {"id": id})

    def make(self, name: str, responses: dict[str, str], *remarks: str) -> None:
        self._show(self.visit.lists.create(name, responses))
        self.dialog = ""
        made = f"Made {quote(self.named.name)}, with {plural(len(responses), 'response')}."
        self.say(" ".join([made, *remarks]), "list-note")

    def start_renaming(self) -> None:
        self.fields["rename-name"] = self.named.name
        self.open("rename-dialog")

    def rename(self) -> None:
        if self.dialog:  # it closes if its list has gone
            self.visit.lists.rename(self.list_id, self.fields["rename-name"])
            self.close()
            self.say("Renamed.", "list-note")

    def delete_list(self) -> None:
        name, last = quote(self.named.name), len(self.lists) == 1
        if last and self.named == STARTER:
            raise Refusal("This is the only list, so it stays: make another first.")

        def delete() -> None:
            self.visit.lists.delete(self.list_id)
            self._deleted.pop(self.list_id, None)
            self._show(self.visit.lists.current_id)
            done = f"A fresh Classic list has replaced {name}." if last else f"Deleted {name}."
            self.say(done, "list-note")

        words = f"Delete {name} and its {plural(len(self.named.responses), 'response')}?"
        words += " A fresh Classic list will take its place." if last else ""
        self.ask(isolate(words), "Delete", delete, about=lambda: (self.list_id, self.named))

    def file(self) -> tuple[str, str]:
        """The list's file, and a name for it with nothing that a file system refuses."""
        stem = re.sub(r'[\\/:*?"<>|]+', "-", self.named.name).strip(". ") or "list"
        return f"{stem}.txt", self.named.open().text()

    def choose_view(self, view: str) -> None:
        self.visit.settings.put("eightball-view", view)

    def show_more(self) -> None:
        self.shown += PAGE

    @property
    def wanted(self) -> str:
        """A short list has no Find."""
        return self.fields["find"].strip().casefold() if len(self.named.responses) > PAGE else ""

    def found(self) -> list[str]:
        """The responses that match, in the order of the view."""
        responses, wanted = self.named.responses, self.wanted
        if self._found[0] == (responses, wanted, self.view):
            return self._found[1]
        found = [response for response in responses if wanted in response.casefold()]
        found.sort(key=self._alphabetical, reverse=self.view == "za")
        if self.view == "grouped":
            found.sort(key=lambda response: rules.CATEGORIES.index(responses[response]))
        self._found = (responses, wanted, self.view), found
        return found

    def add(self) -> None:
        typed, category = self.fields["add-response"], self.fields["add-category"]
        response = self.named.open().find(typed) or rules.check_response(typed)
        old = self.named.responses.get(response)

        def add() -> None:
            self.extend({response: category})
            self.fields["add-response"] = ""
            self.say(f"{quote(response)} is in the list, as {category}.", "response-note")

        if old is None:
            add()
        elif old == category:
            raise Refusal(f"{quote(response)} is in the list already.")
        else:
            words = isolate(f"{quote(response)} is {old}. Make it {category}?")
            self.ask(
                words, "Change", add, lambda: (self.list_id, self.named.responses.get(response))
            )

    def extend(self, more: dict[str, str]) -> None:
        responses = self.named.open()
        responses.extend(more)
        self._save(responses)

    def _save(self, responses: Responses) -> None:
        self.visit.lists.save(self.list_id, responses)
        self.named = self.named._replace(responses=responses.responses)

    def start_editing(self, response: str) -> None:
        category = self.named.responses.get(response, "vague")
        self.fields |= {"edit-response": response, "edit-category": category}
        self.editing = response
        self.open("edit-dialog")

    def save_edit(self) -> None:
        if self.dialog:  # it closes if its list has gone
            responses, text = self.named.open(), self.fields["edit-response"]
            responses.edit(self.editing, text, self.fields["edit-category"])
            self._save(responses)
            self.close()
            self.say("Saved.", "response-note")
            self._focus_beside(text.strip())

    def delete(self, response: str) -> None:
        responses, found = self.named.open(), self.found()
        responses.remove(response)
        category = self.named.responses[response]
        self._save(responses)
        self.undoable.append((response, category))
        self.say(f"Deleted {quote(response)}.", "response-note")
        at = found.index(response) if response in found else 0
        self._focus_beside(next(iter(found[at + 1 :] + found[:at][::-1]), ""))

    def _focus_beside(self, response: str) -> None:
        """The focus goes to a row's Edit, where another Enter does no harm."""
        if response in self.found()[: self.shown]:
            self.beside = response
            self.focus_on(f"row-{next(self._serials)}")

    @property
    def undoable(self) -> list[tuple[str, str]]:
        return self._deleted.setdefault(self.list_id, [])

    def undo(self) -> None:
        for response, category in self.undoable[-1:]:
            # If it has been added again since, that later category stands.
            self.extend({response: self.named.responses.get(response, category)})
            self.undoable.pop()
            self.say(f"{quote(response)} is back in {quote(self.named.name)}.", "response-note")
