"""Changing the open program: its text and its files. This needs no browser."""

from collections.abc import Callable

from parlour.lab.codefile import read_code
from parlour.lab.runs import MAIN_FILE
from parlour.language import _, sentences
from parlour.text import Refusal, prefaced, quote
from parlour.web.common.state import State
from parlour.web.pages.lab import projects
from parlour.web.pages.lab.draft import LabDraft
from parlour.web.pages.lab.pasting import mend
from parlour.web.pages.lab.versions import Texts, Versions


class Editing:
    """`reopen` is called when another version takes over, with whether the last one was kept."""

    def __init__(self, state: State[LabDraft], reopen: Callable[[bool], None]) -> None:
        self._draft, self._notes, self._dialogs = state.draft, state.notes, state.dialogs
        self._reopen = reopen
        self._in_editor: tuple[str, str] | None = None  # the file's name, and its text
        self._stepped_file = ""
        self.opening = 0  # changes when the editor gets text that wasn't typed in it

    @property
    def file(self) -> str:
        """The name of the file in the editor. While stepping, it follows the steps."""
        name = self._stepped_file or self._draft.file
        return name if name in self._texts else MAIN_FILE

    @property
    def _texts(self) -> Texts:
        return self._versions.texts

    def open(self, versions: Versions) -> None:
        self._versions, self._in_editor, self._stepped_file = versions, None, ""

    def update(self, stepped_file: str) -> None:
        self._stepped_file = stepped_file
        if (shown := (self.file, self._texts[self.file])) != self._in_editor:
            self._in_editor, self.opening = shown, self.opening + 1

    def write(self, code: str, before: str, whole: bool = False, pasted: bool = False) -> None:
        file, earlier = self.file, self._versions.id
        mended = mend(code) if pasted and file.endswith(".py") else code
        self._versions.write(file, mended, before, whole)
        self._in_editor, self._draft.file = (file, self._texts[file]), file
        self._notes.remove("status")
        mending = _("Quotes, spaces, dashes or ``` marks that Python can't read have been mended.")
        if said := sentences(mending if mended != code else "", self._tell_kept(earlier)):
            self._notes.say(said, "code-note")

    def start_over(self, texts: Texts) -> None:
        """Go on with these texts. Work that they replace is kept as another version."""
        if texts != self._texts:
            earlier, file = self._versions.id, self.file
            self._versions.start_over(texts)
            self._reopen(earlier in self._versions.others)
            self._draft.file = file
            self._notes.say(self._tell_kept(earlier), "code-note")

    def reset(self) -> None:
        self.start_over({MAIN_FILE: self._versions.starter})

    def open_file(self, filename: str, content: bytes) -> None:
        """Replace the text in the editor with that of a file from the disk."""
        with prefaced(_("Can't open {name}.", name=quote(filename))):
            self.start_over(self._texts | {self.file: read_code(content)})

    def add_file(self, name: str, content: bytes | None = None) -> None:
        """With no `content` it is a new, empty file. Otherwise it may replace one of that name."""
        name = name.strip()
        known = projects.find_file(self._texts, name)
        if known and content is None:
            raise Refusal(_("This program has a file called {name} already.", name=quote(known)))
        with prefaced(_("Can't add {name}.", name=quote(name))):
            texts = projects.with_file(self._texts, name, read_code(content or b""))
        if known and self._texts[known].strip():
            self.start_over(texts)
        else:
            self._versions.save(texts)
        self._draft.file, self._draft.file_name = known or name, ""
        self._dialogs.showing = ""

    def remove_file(self) -> None:
        if self.file != MAIN_FILE:
            self.start_over({name: text for name, text in self._texts.items() if name != self.file})

    def _tell_kept(self, id: str) -> str:
        is_kept = id in self._versions.others
        return _("Your earlier code is kept under Other versions.") if is_kept else ""
