"""The folder that a learner's code works in. It is fresh for each case.

It starts with the files that it is given. If it is given none, a file from the real folder is
copied in when the code first asks for it.
"""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from typing import Any

from parlour.language import _

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# Python's audit events that change files, and how many of their first arguments are paths.
_CHANGES = {
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "shutil.rmtree"), 1),
    **dict.fromkeys(("os.chmod", "os.chown", "os.utime", "sqlite3.connect"), 1),
    **dict.fromkeys(("os.rename", "os.link", "os.symlink"), 2),
}
EVENTS = {"open", "os.listdir", "os.scandir", "os.chdir", *_CHANGES}


class Scratch:
    folder: Path
    _real: Path

    def __init__(self) -> None:
        self._given: dict[str, bytes] | None = None
        self._asked: set[Path] = set()  # so that a file which the code deletes stays deleted
        self._changed = False
        self._busy = False  # with its own work, which makes events too

    @contextmanager
    def entered(self) -> Iterator[None]:
        self._real = Path.cwd()
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
            self.folder = Path.cwd()
            yield

    def give(self, files: dict[str, str]) -> None:
        """From the next refresh on, the folder starts with these files and no others."""
        given = {name: text.encode(errors="replace") for name, text in files.items()}
        self._changed |= given != (self._given or {})
        self._given = given

    def changes(self, most_bytes: int) -> dict[str, bytes]:
        """The start of each file that the code has made or changed, by its name."""
        found = {}
        with self._working():
            for path in sorted(self.folder.rglob("*")) if self._changed else ():
                name = path.relative_to(self.folder).as_posix()
                with suppress(OSError), path.open("rb") as file:  # a folder can't be read
                    given = (self._given or {}).get(name)
                    content = file.read(max(most_bytes, len(given or b"") + 1))
                    if content != given:
                        found[name] = content
        return found

    def refresh(self) -> None:
        if self._changed:
            with self._working():
                self.folder.mkdir(exist_ok=True)  # the code may have deleted it
                os.chdir(self.folder)
                for path in list(self.folder.iterdir()):
                    with suppress(OSError):  # Windows can't delete a file that is still open
                        (shutil.rmtree if path.is_dir() else os.unlink)(path)
                for name, content in (self._given or {}).items():
                    (self.folder / Path(name).name).write_bytes(content)
            self._asked, self._changed = set(), False

    def hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Get ready for one of the EVENTS, or refuse it."""
        if self._busy:
            return
        writes = event in _CHANGES or (event == "open" and bool(arguments[2] & _WRITING))
        self._changed |= writes or event == "os.chdir"
        if self._given is not None and not writes:
            return  # there is nothing to copy in
        for given in arguments[: _CHANGES.get(event, 1)]:
            path = self._fetch("." if given is None else given)
            if path and writes and not path.is_relative_to(self.folder) and given != os.devnull:
                raise PermissionError(_("Your code can write files only in its own folder."))
            if path and event in ("os.listdir", "os.scandir"):
                self._fetch_all(path)

    def fetching(self, look: Callable[..., object]) -> Callable[..., object]:
        """For a function such as `os.stat`, which looks at a file but makes no event."""

        def fetch_and_look(path: object, *more: object, **named: object) -> object:
            if not self._busy and self._given is None:
                self._fetch(path)
            return look(path, *more, **named)

        return fetch_and_look

    def _fetch(self, given: object) -> Path | None:
        """The full path, or None for a file that is given by its number."""
        if not isinstance(given, str | bytes | os.PathLike):
            return None
        with self._working():
            path = Path(os.path.realpath(os.fsdecode(given)))
            if self._given is None and self.folder in path.parents and path not in self._asked:
                self._asked.add(path)
                self._copy_in(path.relative_to(self.folder))
        return path

    def _fetch_all(self, path: Path) -> None:
        if path.is_relative_to(self.folder):
            with self._working():
                names = [
                    each.name for each in (self._real / path.relative_to(self.folder)).glob("*")
                ]
            for name in names:
                self._fetch(path / name)

    def _copy_in(self, name: Path) -> None:
        real, copy = self._real / name, self.folder / name
        with suppress(OSError):  # then the code finds no such file
            if real.parent.is_dir():
                copy.parent.mkdir(parents=True, exist_ok=True)
            if real.is_dir():
                copy.mkdir()
            elif not copy.exists():
                shutil.copyfile(real, copy)

    @contextmanager
    def _working(self) -> Iterator[None]:
        self._busy = True
        try:
            yield
        finally:
            self._busy = False
