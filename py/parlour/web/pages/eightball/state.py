"""The Eight Ball's page without its browser: the ball, and lists that come in and go out."""

from collections import Counter
from pathlib import PurePath
from typing import TYPE_CHECKING

from parlour import saved
from parlour.eightball import classic, links, rules
from parlour.experiments import SHAKES
from parlour.language import _, ngettext
from parlour.storage.lists import starter
from parlour.text import Refusal, quote
from parlour.web.experiment.state import Experimenter
from parlour.web.links import Link, find_links, open_link
from parlour.web.pages.eightball.ball import Ball
from parlour.web.pages.eightball.keeper import ROWS, ListKeeper, cite
from parlour.web.visit import Visit

if TYPE_CHECKING:
    from parlour.web.pages.eightball.preview import Preview


class EightBall(ListKeeper):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.ball, self.experimenter = Ball(), Experimenter(self, SHAKES)
        self.motion_needs_asking = False
        self.preview: Preview | None = None
        self.previewed = ROWS

    @property
    def link(self) -> str:
        """To the list, if it fits in one."""
        link = self.visit.link(self.PAGE, f"list={links.pack(self.named.name, self.named.open())}")
        return link if len(link) <= links.LONGEST_LINK else ""

    def follow(self, link: Link) -> None:
        """A preview is kept for Back and for a reload, until it is accepted or cancelled."""
        self.experimenter.follow()
        source, choices = map(self.visit.drafts.get, ("preview-source", "preview"))
        if source and not self.preview:
            self.preview = _preview(source["text"], source["filename"], source["notices"], choices)
        if "list" in link:
            self._read_link(link)
            self.go({}, replace=True)
        else:
            super().follow(link)
            self.resumed = self.named != starter() or self.preview is not None

    def update(self) -> None:
        super().update()
        # A whole class shakes the same list, so that their experiments can be pooled.
        sizes = Counter((classic.CLASSIC if self.desk.name else self.named.responses).values())
        self.experimenter.update(tuple(sizes[category] for category in rules.CATEGORIES))
        if self.preview:
            self.visit.drafts.put("preview", self.preview.choices)

    def shake(self) -> None:
        self.ball.shake(self.named.open(), self.typed["question"])
        self.notes.pop("status", None)

    def answer_to_share(self) -> str:
        if self.ball.answer is None:
            raise Refusal(_("Shake the ball first."))
        question, response = self.ball.answer[:2]
        asked = _("I asked the Magic Eight Ball: {question}", question=question)
        address = self.visit.link(self.PAGE, "").removesuffix("#")
        return "\n".join([asked if question else _("The ball says:"), f"🎱 {response}", address])

    def create(self) -> None:
        """Typed lines are taken as they are. Cells from a spreadsheet have tabs, and are read."""
        text, category = self.typed["new-responses"], self.typed["new-category"]
        name = self.typed["new-name"].strip() or self.visit.lists.suggest_name("")
        if any("\t" in line.strip() for line in text.split("\n")):
            self._create_from_cells(name, text, category)
        else:
            self._create_from_lines(name, text, category)
        self.typed |= {"new-name": "", "new-responses": ""}

    def copy_classic(self) -> None:
        name, responses = starter()
        self.make(self.typed["new-name"].strip() or self.visit.lists.suggest_name(name), responses)
        self.typed["new-name"] = ""

    def paste(self, text: str) -> None:
        """Text that was pasted or dropped on the page, or typed into the dialog."""
        if self.dialog not in ("", "import-dialog") or self.question:
            return None
        self.typed["pasted"] = (
            self.typed["pasted"] if self.preview else text[: rules.MOST_BYTES // 8]
        )
        for found in find_links(text if text.strip().count("\n") < ROWS else ""):
            if found.fragment.lower().startswith(("list=", "list%3d")):
                return open_link(found.fragment, self._read_link)
        return self.read(text.encode(errors="replace"))

    def read(self, file: bytes, filename: str = "", name: str = "") -> None:
        from parlour.eightball.reader import decode  # a shake doesn't need the reader

        self.open("import-dialog")
        try:
            text, notices = decode(file)
            preview = _preview(text, filename, notices)
        except Refusal as refusal:
            self.say(str(refusal), "import-note")
            return
        name = name or PurePath(filename).stem
        if self.preview is None:
            self._offer(preview, name)
        else:
            words = ngettext(
                "Replace this preview with {n} other response?",
                "Replace this preview with {n} other responses?",
                len(preview.lines),
            )
            self.ask(words, _("Replace"), lambda: self._offer(preview, name))

    def overrule(self, **choices: object) -> None:
        if self.preview:
            self.preview = self.preview.again(**choices)

    def choose_columns(self, responses: int | None = None, categories: int | None = None) -> None:
        """Give one or the other. A column can't be both, and -1 is no column."""
        if self.preview:
            text, label = self.preview.choice
            text = text if responses is None else responses
            label = label if categories is None else categories
            self.overrule(columns=[text, -1 if label == text else label])

    def map_word(self, word: str, category: str) -> None:
        if self.preview:
            self.overrule(words=self.preview.choices.get("words", {}) | {word: category})

    def correct(self, at: int, **change: str) -> None:
        if self.preview:
            self.preview.edit(at, **change)

    def close(self) -> None:
        if self.question or self.dialog != "import-dialog":
            super().close()
        elif self.preview and self.preview.choices:
            question = _("Throw away this preview, and your corrections?")
            self.ask(question, _("Throw away"), self._end_import)
        else:
            self._end_import()

    def preview_more(self) -> None:
        self.previewed += ROWS

    def import_as_new(self) -> None:
        self.make(self.typed["import-name"], self._incoming())
        self._end_import()
        self.typed["pasted"] = ""

    def import_to_current(self) -> None:
        new = self.lacking(self._incoming())
        self.extend(new)
        self._end_import()
        self.typed["pasted"], name = "", cite(self.named.name)
        added = ngettext(
            "Added {n} response to {name}.", "Added {n} responses to {name}.", len(new), name=name
        )
        self.say(added, "list-note")

    def _read_link(self, link: Link) -> None:
        name, file = links.unpack(link["list"])
        self.read(file, "link.txt", name)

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

    def _create_from_cells(self, name: str, text: str, category: str) -> None:
        preview = _preview(text, "cells.tsv", [])
        if unlabelled := preview.choice[1] < 0:
            for at in preview.sound:
                preview.edit(at, category=category)
        if preview.troubled or len(preview.columns) > 2 or unlabelled:
            self._offer(preview, name)  # something would be left out
        else:
            self.make(name, preview.responses(), *preview.notices)

    def _offer(self, preview: "Preview", name: str) -> None:
        self.open("import-dialog")
        self.preview, self.previewed = preview, ROWS
        self.typed["import-name"] = self.visit.lists.suggest_name(name)
        self.visit.drafts.put("preview-source", preview.source._asdict())
        self.focus_on("import-summary")

    def _incoming(self) -> dict[str, str]:
        responses = self.preview.responses() if self.preview else {}
        rules.check_size(len(responses))
        return responses

    def _end_import(self) -> None:
        self.preview, self.dialog = None, ""
        self.visit.drafts.remove("preview")
        self.visit.drafts.remove("preview-source")


def _preview(
    text: str, filename: str, notices: list[str], choices: saved.Fields | None = None
) -> "Preview":
    from parlour.web.pages.eightball.preview import Preview, Source  # slow to load

    return Preview(Source(text, filename, notices), choices or {})
