"""The state of the Eight Ball's page: shaking the ball, and importing and sharing lists."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from parlour.eightball import classic, links, rules
from parlour.experiments import SHAKES
from parlour.language import _, ngettext
from parlour.storage.lists import starter
from parlour.text import Refusal, quote
from parlour.web.common.links import Link, find_links, open_link
from parlour.web.common.visit import Visit
from parlour.web.experiment.state import Experimenter
from parlour.web.pages.eightball.ball import Ball
from parlour.web.pages.eightball.draft import ROWS, Choices, Source
from parlour.web.pages.eightball.keeper import ListKeeper, quote_text

if TYPE_CHECKING:
    from parlour.web.pages.eightball.preview import Preview

_LONGEST_NUMBER = 9


class EightBall(ListKeeper):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.ball, self.experimenter = Ball(), Experimenter(self, SHAKES)
        self.motion_needs_asking = False
        self.preview: Preview | None = None
        # Runs an action once an archive of modules is here. Only the browser has to wait for one.
        self.load: Callable[[str, Callable[[], object]], object] = lambda _archive, then: then()

    @property
    def link(self) -> str:
        """A link that holds the list, if the list is short enough."""
        link = self.visit.link(self.PAGE, f"list={links.pack(self.named.name, self.named.open())}")
        return link if len(link) <= links.LONGEST_LINK else ""

    def follow(self, link: Link) -> None:
        """A preview is kept for Back and for a reload, until it is accepted or cancelled."""
        self.experimenter.follow()
        self.choose_first_list()
        if self.draft.source.text and not self.preview:
            self.load("reader", self._reopen_preview)
        if "list" in link:
            self._read_link(link)
        else:
            super().follow(link)
            self.resumed = self.named != starter() or bool(self.draft.source.text)

    def update(self) -> None:
        super().update()
        # A whole class shakes the same list, so that their experiments can be pooled.
        sizes = Counter((classic.CLASSIC if self.desk.name else self.named.responses).values())
        ways = tuple(sizes[category] for category in rules.CATEGORIES)
        self.experimenter.update(ways, "" if self.desk.name else self.named.name)

    def shake(self) -> None:
        self.ball.shake(self.named.open(), self.draft.question)
        self.notes.remove("status")

    def answer_to_share(self) -> str:
        if self.ball.answer is None:
            raise Refusal(_("Shake the ball first."))
        question, response = self.ball.answer[:2]
        asked = _("I asked the Magic Eight Ball: {question}", question=question)
        address = self.visit.link(self.PAGE, "").removesuffix("#")
        return "\n".join([asked if question else _("The ball says:"), f"🎱 {response}", address])

    def create(self) -> None:
        """Typed lines are taken as they are. Cells from a spreadsheet have tabs, and are read."""
        text, category = self.draft.new_responses, self.draft.new_category
        name = self.draft.new_name.strip() or self.visit.lists.suggest_name("")
        if any("\t" in line.strip() for line in text.split("\n")):
            self.load("reader", partial(self._create_from_cells, name, text, category))
        else:
            self._create_from_lines(name, text, category)

    def copy_classic(self) -> None:
        name, responses = starter()
        self.make(self.draft.new_name.strip() or self.visit.lists.suggest_name(name), responses)
        self.draft.new_name = ""

    def paste(self, text: str) -> None:
        """Text that was pasted or dropped on the page, or typed into the dialog."""
        if self.dialogs.showing not in ("", "import-dialog") or self.dialogs.question:
            return
        self.draft.pasted = self.draft.pasted if self.preview else text[: rules.MOST_BYTES // 8]
        for found in find_links(text if text.strip().count("\n") < ROWS else ""):
            if found.fragment.lower().startswith(("list=", "list%3d")):
                open_link(found.fragment, self._read_link)
                return
        self.load("reader", partial(self._begin_import, text))

    def read(self, file: bytes, filename: str = "") -> None:
        begin = partial(self._begin_import, file, filename, PurePath(filename).stem)
        self.load("decoding", lambda: self.load("reader", begin))

    def overrule(self, **settings: Any) -> None:
        if self.preview:
            self.preview.overrule(**settings)

    def start_at(self, typed: str) -> None:
        """A field that is empty, while the player types, changes nothing."""
        if typed.isdecimal() and len(typed) < _LONGEST_NUMBER:
            self.overrule(start=max(1, int(typed)))

    def map_word(self, word: str, category: str) -> None:
        if self.preview:
            self.preview.map_word(word, category)

    def correct(self, at: int, **change: str) -> None:
        if self.preview:
            self.preview.edit(at, **change)

    def close_dialog(self) -> None:
        if self.dialogs.question or self.dialogs.showing != "import-dialog":
            self.dialogs.close()
        elif self.preview and self.preview.is_changed:
            question = _("Throw away this preview, and your corrections?")
            self.dialogs.ask(question, _("Throw away"), self._end_import)
        else:
            self._end_import()

    def preview_more(self) -> None:
        self.draft.preview_rows += ROWS

    def import_as_new(self) -> None:
        self.make(self.draft.import_name, self._incoming())
        self._end_import()
        self.draft.pasted = ""

    def import_to_current(self) -> None:
        new = self.lacking(self._incoming())
        self.extend(new)
        self._end_import()
        self.draft.pasted, name = "", quote_text(self.named.name)
        added = ngettext(
            "Added {n} response to {name}.", "Added {n} responses to {name}.", len(new), name=name
        )
        self.notes.say(added, "list-note")

    def _read_link(self, link: Link) -> None:
        name, text = links.unpack(link["list"])

        def begin() -> None:
            self.address.go({}, replace=True)  # only now, so that a failed download loses nothing
            self._begin_import(text, "link.txt", name)

        self.load("reader", begin)

    def _reopen_preview(self) -> None:
        self.preview = _preview(self.draft.source, self.draft.choices)

    def _begin_import(self, given: str | bytes, filename: str = "", name: str = "") -> None:
        from parlour.eightball.reader import clean_text, open_file

        self.dialogs.open("import-dialog")
        try:
            text, notices = (
                open_file(given) if isinstance(given, bytes) else (clean_text(given), [])
            )
            preview = _preview(Source(text, filename, notices), Choices())
        except Refusal as refusal:
            self.notes.say(str(refusal), "import-note")
            return
        if self.preview is None:
            self._offer(preview, name)
        else:
            words = ngettext(
                "Replace this preview with {n} other response?",
                "Replace this preview with {n} other responses?",
                len(preview.lines),
            )
            self.dialogs.ask(words, _("Replace"), lambda: self._offer(preview, name))

    def _create_from_lines(self, name: str, text: str, category: str) -> None:
        lines = [(at, line) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
        typed = [rules.check_response(line, _("Line {number}", number=at)) for at, line in lines]
        firsts: dict[str, str] = {}
        for response in typed:
            firsts.setdefault(rules.identity(response), response)
        repeats = list((Counter(typed) - Counter(firsts.values())).elements())
        told = ngettext(
            "Left out {n} repeat: {first}.",
            "Left out {n} repeats, such as {first}.",
            len(repeats),
            first=quote("".join(repeats[:1])),
        )
        self.make(name, dict.fromkeys(firsts.values(), category), told if repeats else "")
        self.draft.new_name = self.draft.new_responses = ""

    def _create_from_cells(self, name: str, text: str, category: str) -> None:
        preview = _preview(Source(text, "cells.tsv"), Choices())
        if unlabelled := not any(entry.label for entry in preview.entries):
            for at in preview.sound:
                preview.edit(at, category=category)
        if preview.troubled or len(preview.name_columns()) > 2 or unlabelled:
            self._offer(preview, name)  # something would be left out
        else:
            self.make(name, preview.responses(), *preview.notices)
        self.draft.new_name = self.draft.new_responses = ""

    def _offer(self, preview: "Preview", name: str) -> None:
        self.dialogs.open("import-dialog")
        self.preview, self.draft.preview_rows = preview, ROWS
        self.draft.import_name = self.visit.lists.suggest_name(name)
        self.draft.source, self.draft.choices = preview.source, preview.choices
        self.focus_on("import-summary")

    def _incoming(self) -> dict[str, str]:
        responses = self.preview.responses() if self.preview else {}
        rules.check_size(len(responses))
        return responses

    def _end_import(self) -> None:
        self.preview, self.dialogs.showing = None, ""
        self.draft.source, self.draft.choices = Source(), Choices()


def _preview(source: Source, choices: Choices) -> "Preview":
    from parlour.web.pages.eightball.preview import Preview  # it comes with the reader

    return Preview(source, choices)
