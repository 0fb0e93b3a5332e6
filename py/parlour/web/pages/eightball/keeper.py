"""The part of the page's state that keeps lists: choosing one, and changing it."""

import re
from collections.abc import Mapping
from functools import cache
from typing import ClassVar

from parlour import saved
from parlour.eightball import rules
from parlour.eightball.category_words import WORDS
from parlour.eightball.responses import Responses
from parlour.language import _, ngettext, sentences
from parlour.storage.lists import NamedList, starter
from parlour.text import Refusal, quote
from parlour.web.experiment.state import PART
from parlour.web.state import State
from parlour.web.visit import Visit

ROWS = 50  # a long list is drawn this many at a time
_VIEWS = ("az", "za", "grouped")
_TEXTS = "question add-response edit-response find new-name new-responses rename-name import-name"
_MENUS = "add-category edit-category new-category"
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"


def cite(text: str) -> str:
    """Quote the player's text. If it reads from right to left, its "!" stays at its own end."""
    return f'"\u2068{quote(text)[1:-1]}\u2069"' if re.search(_RIGHT_TO_LEFT, text) else quote(text)


class ListKeeper(State):
    PAGE, LASTING = "eightball", (PART,)
    FIELDS: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys([*_TEXTS.split(), "pasted"], ""),
        **dict.fromkeys(_MENUS.split(), "positive"),
    }
    list_id: str
    named: NamedList
    shown: int  # rows

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.lists = visit.lists.all()
        # Each tab has a list of its own. The setting only says which a new tab starts with.
        mine = saved.field(visit.drafts.get("list") or {}, "id", str, "")
        self._show(mine if mine in self.lists else visit.lists.current_id)
        self.view = _VIEWS[0]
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
            self.say(_("{name} was deleted in another tab.", name=cite(gone)), "list-note")
        self.named = self.lists[self.list_id]
        view = self.visit.settings.get("eightball-view")
        self.view = view if view in _VIEWS else self.view

    def type(self, field: str, text: str) -> None:
        self.typed[field] = text
        self.shown = ROWS if field == "find" else self.shown

    def choose(self, id: str) -> None:
        self._show(id)
        self.visit.lists.switch(id)

    def _show(self, id: str) -> None:
        self.list_id, self.named = id, self.visit.lists.get(id)
        self.typed["find"], self.shown = "", ROWS
        self.notes.pop("response-note", None)
        self.visit.drafts.put("list", {"id": id})

    def make(self, name: str, responses: dict[str, str], *remarks: str) -> None:
        self._show(self.visit.lists.create(name, responses))
        self.dialog = ""
        made = ngettext(
            "Made {name}, with {n} response.",
            "Made {name}, with {n} responses.",
            len(responses),
            name=cite(self.named.name),
        )
        self.say(sentences(made, *remarks), "list-note")

    def start_renaming(self) -> None:
        self.typed["rename-name"] = self.named.name
        self.open("rename-dialog")

    def rename(self) -> None:
        if self.dialog:  # it closes if its list has gone
            self.visit.lists.rename(self.list_id, self.typed["rename-name"])
            self.close()
            self.say(_("Renamed."), "list-note")

    def delete_list(self) -> None:
        name, last = cite(self.named.name), len(self.lists) == 1
        if last and self.named == starter():
            raise Refusal(_("This is the only list, so it stays: make another first."))

        def delete() -> None:
            self.visit.lists.delete(self.list_id)
            self._deleted.pop(self.list_id, None)
            self._show(self.visit.lists.current_id)
            replaced = _("A fresh Classic list has replaced {name}.", name=name)
            self.say(replaced if last else _("Deleted {name}.", name=name), "list-note")

        size = len(self.named.responses)
        question = ngettext(
            "Delete {name} and its {n} response?",
            "Delete {name} and its {n} responses?",
            size,
            name=name,
        )
        words = sentences(question, _("A fresh Classic list will take its place.") if last else "")
        self.ask(words, _("Delete"), delete, about=lambda: (self.list_id, self.named))

    def file(self) -> tuple[str, str]:
        """The list's file, and a name for it with nothing that a file system refuses."""
        stem = re.sub(r'[\\/:*?"<>|]+', "-", self.named.name).strip(". ") or "list"
        return f"{stem}.txt", self.named.open().text()

    def choose_view(self, view: str) -> None:
        self.visit.settings.put("eightball-view", view)

    def show_more(self) -> None:
        self.shown += ROWS

    @property
    def wanted(self) -> str:
        """A short list has no Find."""
        return self.typed["find"].strip().casefold() if len(self.named.responses) > ROWS else ""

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
        typed, category = self.typed["add-response"], self.typed["add-category"]
        response = self.named.open().find(typed) or rules.check_response(typed)
        old = self.named.responses.get(response)
        places = {"response": cite(response), "category": _(WORDS[category])}

        def add() -> None:
            self.extend({response: category})
            self.typed["add-response"] = ""
            self.say(_("{response} is in the list, as {category}.", **places), "response-note")

        if old is None:
            add()
        elif old == category:
            raise Refusal(_("{response} is in the list already.", **places))
        else:
            words = _("{response} is {old}. Make it {category}?", old=_(WORDS[old]), **places)
            self.ask(
                words, _("Change"), add, lambda: (self.list_id, self.named.responses.get(response))
            )

    def lacking(self, responses: dict[str, str]) -> dict[str, str]:
        """Those of some responses that would be no repeats in this list."""
        known = set(map(rules.identity, self.named.responses))
        return {text: responses[text] for text in responses if rules.identity(text) not in known}

    def extend(self, more: dict[str, str]) -> None:
        responses = self.named.open()
        responses.extend(more)
        self._save(responses)

    def _save(self, responses: Responses) -> None:
        self.visit.lists.save(self.list_id, responses)
        self.named = self.named._replace(responses=responses.responses)

    def start_editing(self, response: str) -> None:
        category = self.named.responses.get(response, "vague")
        self.typed |= {"edit-response": response, "edit-category": category}
        self.draft["editing"] = response
        self.open("edit-dialog")

    def save_edit(self) -> None:
        if self.dialog:  # it closes if its list has gone
            responses, text = self.named.open(), self.typed["edit-response"]
            responses.edit(self.draft.get("editing", ""), text, self.typed["edit-category"])
            self._save(responses)
            self.close()
            self.say(_("Saved."), "response-note")
            self._focus_beside(text.strip())

    def delete(self, response: str) -> None:
        responses, found = self.named.open(), self.found()
        responses.remove(response)
        category = self.named.responses[response]
        self._save(responses)
        self.undoable.append((response, category))
        self.say(_("Deleted {name}.", name=cite(response)), "response-note")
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
            places = {"response": cite(response), "name": cite(self.named.name)}
            self.say(_("{response} is back in {name}.", **places), "response-note")
