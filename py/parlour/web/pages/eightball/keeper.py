"""The part of the page's state that keeps lists: choosing one, and changing it."""

import re
from functools import cache

from parlour.eightball import rules
from parlour.eightball.category_words import WORDS
from parlour.eightball.responses import Responses
from parlour.language import _, ngettext, sentences
from parlour.storage.keys import new_id
from parlour.storage.lists import NamedList, starter
from parlour.text import Refusal, quote
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.experiment.state import PART
from parlour.web.pages.eightball.draft import ROWS, EightBallDraft

_VIEWS = ("az", "za", "grouped")
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"


def quote_text(text: str) -> str:
    """Quote the player's text. If it reads from right to left, its "!" stays at its own end."""
    return f'"\u2068{quote(text)[1:-1]}\u2069"' if re.search(_RIGHT_TO_LEFT, text) else quote(text)


class ListKeeper(State[EightBallDraft]):
    PAGE, LASTING = "eightball", (PART,)
    named: NamedList

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, EightBallDraft())
        self.view = _VIEWS[0]
        self.beside = ""  # the response whose row takes the focus
        self._alphabetical = cache(rules.alphabetical)
        self._found: tuple[object, list[str]] = None, []  # 5,000 are slow to sort again

    @property
    def list_id(self) -> str:
        return self.draft.list_id

    def choose_first_list(self) -> None:
        self.lists = self.visit.lists.all()
        if self.list_id not in self.lists:
            self._show(self.visit.lists.current_id)
        self.named = self.lists[self.list_id]

    def update(self) -> None:
        self.lists = self.visit.lists.all(fresh=self.list_id)
        if self.list_id not in self.lists:
            gone = self.named.name
            self._show(self.visit.lists.current_id)
            self.dialogs.showing = (
                ""
                if self.dialogs.showing in ("edit-dialog", "rename-dialog")
                else self.dialogs.showing
            )
            self.notes.say(
                _("{name} was deleted in another tab.", name=quote_text(gone)), "list-note"
            )
        self.named = self.lists[self.list_id]
        view = self.visit.settings.get("eightball-view")
        self.view = view if view in _VIEWS else self.view

    def type(self, id: str, value: str | bool) -> None:
        super().type(id, value)
        if id == "find":
            self.draft.rows = ROWS

    def choose(self, id: str) -> None:
        self._show(id)
        self.visit.lists.switch(id)

    def _show(self, id: str) -> None:
        self.draft.list_id, self.named = id, self.visit.lists.get(id)
        self.draft.find, self.draft.rows = "", ROWS
        self.notes.remove("response-note")

    def make(self, name: str, responses: dict[str, str], *remarks: str) -> None:
        self._show(self.visit.lists.create(name, responses))
        self.dialogs.showing = ""
        made = ngettext(
            "Made {name}, with {n} response.",
            "Made {name}, with {n} responses.",
            len(responses),
            name=quote_text(self.named.name),
        )
        self.notes.say(sentences(made, *remarks), "list-note")

    def start_renaming(self) -> None:
        self.draft.rename_name = self.named.name
        self.dialogs.open("rename-dialog")

    def rename(self) -> None:
        if self.dialogs.showing:  # it closes if its list has gone
            self.visit.lists.rename(self.list_id, self.draft.rename_name)
            self.dialogs.close()
            self.notes.say(_("Renamed."), "list-note")

    def delete_list(self) -> None:
        name, last = quote_text(self.named.name), len(self.lists) == 1
        if last and self.named == starter():
            raise Refusal(_("You can't delete your only list: make another one first."))

        def delete() -> None:
            self.visit.lists.delete(self.list_id)
            self.draft.deleted.pop(self.list_id, None)
            self._show(self.visit.lists.current_id)
            replaced = _("A fresh Classic list has replaced {name}.", name=name)
            self.notes.say(replaced if last else _("Deleted {name}.", name=name), "list-note")

        size = len(self.named.responses)
        question = ngettext(
            "Delete {name} and its {n} response?",
            "Delete {name} and its {n} responses?",
            size,
            name=name,
        )
        words = sentences(question, _("A fresh Classic list will take its place.") if last else "")
        self.dialogs.ask(words, _("Delete"), delete, about=lambda: (self.list_id, self.named))

    def as_file(self) -> tuple[str, str]:
        """The list's file, and a name for it with nothing that a file system refuses."""
        stem = re.sub(r'[\\/:*?"<>|]+', "-", self.named.name).strip(". ") or "list"
        return f"{stem}.txt", self.named.open().text()

    def choose_view(self, view: str) -> None:
        self.visit.settings.put("eightball-view", view)

    def show_more(self) -> None:
        self.draft.rows += ROWS

    @property
    def wanted(self) -> str:
        """A short list has no Find."""
        return self.draft.find.strip().casefold() if len(self.named.responses) > ROWS else ""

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
        typed, category = self.draft.add_response, self.draft.add_category
        response = self.named.open().find(typed) or rules.check_response(typed)
        old = self.named.responses.get(response)
        places = {"response": quote_text(response), "category": _(WORDS[category])}

        def add() -> None:
            self._put(response, category)
            self.draft.add_response = ""
            self.notes.say(
                _("{response} is in the list, as {category}.", **places), "response-note"
            )

        if old is None:
            add()
        elif old == category:
            raise Refusal(_("{response} is in the list already.", **places))
        else:
            words = _("{response} is {old}. Make it {category}?", old=_(WORDS[old]), **places)
            self.dialogs.ask(
                words, _("Change"), add, lambda: (self.list_id, self.named.responses.get(response))
            )

    def lacking(self, responses: dict[str, str]) -> dict[str, str]:
        """The given responses that are not already in this list."""
        known = set(map(rules.identity, self.named.responses))
        return {text: responses[text] for text in responses if rules.identity(text) not in known}

    def extend(self, more: dict[str, str]) -> None:
        """Add those that the list lacks. A response that is there stays as it is."""
        responses = self.named.open()
        responses.extend(self.lacking(more))
        self._save(responses)

    def _put(self, response: str, category: str) -> None:
        responses = self.named.open()
        responses.add(response, category)
        self._save(responses)

    def _save(self, responses: Responses) -> None:
        self.visit.lists.save(self.list_id, responses)
        self.named = self.named._replace(responses=responses.responses)

    def start_editing(self, response: str) -> None:
        category = self.named.responses.get(response, "vague")
        self.draft.editing = self.draft.edit_response = response
        self.draft.edit_category = category
        self.dialogs.open("edit-dialog")

    def save_edit(self) -> None:
        if self.dialogs.showing:  # it closes if its list has gone
            responses, text = self.named.open(), self.draft.edit_response
            responses.edit(self.draft.editing, text, self.draft.edit_category)
            self._save(responses)
            self.dialogs.close()
            self.notes.say(_("Saved."), "response-note")
            self._focus_beside(text.strip())

    def delete(self, response: str) -> None:
        responses, found = self.named.open(), self.found()
        responses.remove(response)
        category = self.named.responses[response]
        self._save(responses)
        # An older list may hold both "US" and "us", and then Undo must bring this one back.
        self.undoable.append([response, category, responses.find(response) or ""])
        self.notes.say(_("Deleted {name}.", name=quote_text(response)), "response-note")
        at = found.index(response) if response in found else 0
        self._focus_beside(next(iter(found[at + 1 :] + found[:at][::-1]), ""))

    def _focus_beside(self, response: str) -> None:
        """The focus goes to a row's Edit, where another Enter does no harm."""
        if response in self.found()[: self.draft.rows]:
            self.beside = response
            self.focus_on(f"row-{new_id()}")

    @property
    def undoable(self) -> list[list[str]]:
        return self.draft.deleted.setdefault(self.list_id, [])

    def undo(self) -> None:
        for response, category, *was_beside in self.undoable[-1:]:
            found = self.named.open().find(response)
            if found is None or found in was_beside:
                self._put(response, category)
            else:  # it has been added again since, and keeps its new spelling and category
                response = found
            self.undoable.pop()
            places = {"response": quote_text(response), "name": quote_text(self.named.name)}
            self.notes.say(_("{response} is back in {name}.", **places), "response-note")
