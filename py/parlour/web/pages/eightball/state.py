"""The Eight Ball's page without its browser: the ball, and lists that come in and go out."""

from contextlib import suppress
from pathlib import PurePath
from typing import TYPE_CHECKING

from parlour import saved
from parlour.eightball import links, rules
from parlour.eightball.classic import CLASSIC
from parlour.storage.lists import STARTER
from parlour.text import Refusal, plural, quote
from parlour.web.links import Link
from parlour.web.pages.eightball.ball import Ball
from parlour.web.pages.eightball.editor import PAGE, Editor
from parlour.web.visit import Visit

if TYPE_CHECKING:
    from parlour.web.pages.eightball.preview import Preview


class EightBall(Editor):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.ball = Ball()
        self.tally_open = self.motion_needs_asking = False
        self.link = ""  # to the list, if it fits in one
        self.preview: Preview | None = None
        self.previewed = PAGE
        self._in_ball: object = None

    def update(self) -> None:
        super().update()
        if self._in_ball != (self.list_id, self.named.responses):
            self._in_ball = self.list_id, self.named.responses
            self.ball.fill(self.named.open())
        # The preview is kept for a reload, for as long as its dialog is open.
        if self.preview and self.dialog == "import-dialog":
            name = {"name": self.fields["import-name"]}
            self.visit.drafts.put("preview", self.preview.fields() | name)
        elif self.preview:
            self.preview = None
            self.visit.drafts.remove("preview")
            self.visit.drafts.remove("preview-source")

    def shake(self) -> None:
        self.ball.shake(self.fields["question"])
        self.notes.pop("status", None)

    def answer_to_share(self) -> str:
        if self.ball.answer is None:
            raise Refusal("Shake the ball first.")
        question, response, *_ = self.ball.answer
        asked = f"I asked the Magic Eight Ball: {question}" if question else "The ball says:"
        return f"{asked}\n🎱 {response}\n{self.visit.link('eightball', '').removesuffix('#')}"

    def share_list(self) -> None:
        letters = links.pack(self.named.name, self.named.open())
        link = self.visit.link("eightball", f"list={letters}")
        self.link = link if len(link) <= links.LONGEST_LINK else ""
        self.open("share")

    def create(self) -> None:
        """Typed lines are taken as they are. Cells from a spreadsheet have tabs, and are read."""
        text, category = self.fields["new-responses"], self.fields["new-category"]
        name = self.fields["new-name"].strip() or self.visit.lists.suggest_name("")
        if any("\t" in line.strip() for line in text.split("\n")):
            self._create_from_cells(name, text, category)
        else:
            lines = [(at, line) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
            self.make(name, {rules.check_response(it, f"Line {at}"): category for at, it in lines})
        self.fields |= {"new-name": "", "new-responses": ""}

    def _create_from_cells(self, name: str, text: str, category: str) -> None:
        preview = _preview(text, "cells.tsv", [], {})
        if preview.choice.categories is None:
            for at in preview.sound:
                preview.edit(at, category=category)
        if preview.troubled or len(preview.columns) > 2 or preview.choice.categories is None:
            self._offer(preview, name)  # something would be left out
        else:
            self.make(name, preview.responses(), *preview.notices)

    def copy_classic(self) -> None:
        name = self.fields["new-name"].strip() or self.visit.lists.suggest_name("Classic")
        self.make(name, CLASSIC)
        self.fields["new-name"] = ""

    def follow(self, link: Link) -> None:
        if "list" not in link:
            self._reopen_preview()
            self.resumed = self.named != STARTER or self.preview is not None
            super().follow(link)
            return
        name, file = links.unpack(link["list"])
        self.go({}, replace=True)
        self.read(file, name=name)

    def paste(self, text: str) -> None:
        """Text that was pasted or dropped on the page, or typed into the dialog."""
        if self.dialog in ("", "import-dialog") and not self.question:
            self.fields["pasted"] = self.fields["pasted"] if self.preview else text
            self.read(text.encode(errors="replace"))

    def read(self, file: bytes, filename: str = "", name: str = "") -> None:
        from parlour.eightball.reader.decoding import decode  # a shake doesn't need the reader

        self.open("import-dialog")
        try:
            notices: list[str] = []
            preview = _preview(decode(file, notices), filename, notices, {})
        except Refusal as refusal:
            self.say(str(refusal), "import-note")
            return
        name = name or PurePath(filename).stem
        if self.preview is None:
            self._offer(preview, name)
        else:
            words = f"Replace this preview with {plural(len(preview.lines), 'other response')}?"
            self.ask(words, "Replace", lambda: self._offer(preview, name))

    def _offer(self, preview: "Preview", name: str) -> None:
        self.open("import-dialog")
        self.preview, self.previewed = preview, PAGE
        self.fields["import-name"] = self.visit.lists.suggest_name(name)
        source = {"text": preview.text, "file": preview.filename, "notices": preview.decoding}
        self.visit.drafts.put("preview-source", dict(source))
        self.focus_on("import-summary")

    def _reopen_preview(self) -> None:
        source, guesses = map(self.visit.drafts.get, ("preview-source", "preview"))
        if source and guesses is not None:
            with suppress(Refusal):
                text, filename = (saved.field(source, it, str, "") for it in ("text", "file"))
                preview = _preview(
                    text, filename, saved.field(source, "notices", list, []), guesses
                )
                self._offer(preview, saved.field(guesses, "name", str, ""))

    def choose_columns(self, responses: int | None = None, categories: int | None = None) -> None:
        """Give one or the other. A column can't be both, and -1 is no column."""
        if self.preview:
            text, label = self.preview.choice
            text = text if responses is None else responses
            label = label if categories is None else categories
            self.preview = self.preview.again(
                columns=[text, None if label in (text, -1) else label]
            )

    def keep_whole(self, whole: bool) -> None:
        if self.preview:
            self.preview = self.preview.again(lines="whole" if whole else "split", columns=[])

    def correct(self, at: int, **change: str) -> None:
        if self.preview:
            self.preview.edit(at, **change)

    @property
    def corrected(self) -> bool:
        return bool(self.preview and self.preview.fields()["edits"])

    def ask_to_discard(self) -> None:
        self.ask("Throw away this preview, and your corrections?", "Throw away", self.close)

    def preview_more(self) -> None:
        self.previewed += PAGE

    def import_as_new(self) -> None:
        self.make(self.fields["import-name"], self._incoming())
        self.fields["pasted"] = ""

    def import_to_current(self) -> None:
        new = {it: kind for it, kind in self._incoming().items() if it not in self.named.responses}
        self.extend(new)
        self.dialog = self.fields["pasted"] = ""
        self.say(f"Added {plural(len(new), 'response')} to {quote(self.named.name)}.", "list-note")

    def _incoming(self) -> dict[str, str]:
        responses = self.preview.responses() if self.preview else {}
        rules.check_size(len(responses))
        return responses


def _preview(text: str, filename: str, notices: list[str], guesses: saved.Fields) -> "Preview":
    from parlour.web.pages.eightball.preview import Preview  # slow to load

    return Preview(text, filename, notices, guesses)
