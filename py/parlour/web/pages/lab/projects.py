"""Programs of one's own: the code that they start from, their files, and their download."""

import io
import re
import zipfile
from typing import Any

from parlour.lab.runs import MAIN_FILE
from parlour.language import _
from parlour.oddball import oddball
from parlour.storage.classwork import PUPIL
from parlour.storage.keys import read_desk
from parlour.storage.programs import check_file_name, check_files
from parlour.teaching import lessons
from parlour.text import Refusal
from parlour.web.common.visit import Visit
from parlour.web.pages.lab.versions import Texts


def find_starter(copy_of: str) -> str:
    """A new program is empty, or is a copy of the one game that fits in a file."""
    if copy_of not in ("", "oddball"):
        raise Refusal(_("This link is broken: it holds nothing that this page can open."))
    loader: Any = oddball.__loader__
    return str(loader.get_source(oddball.__name__)) if copy_of else ""


def find_teachers_code(visit: Visit, desk: str) -> str | None:
    """The starter of a desk's task, if that task is a program of the pupil's own."""
    pupil, number = visit.desk().records(PUPIL).get(visit.pupil), read_desk(desk)[1]
    specs = lessons.unpack(pupil.lesson).specs if pupil and desk else ()
    return next((spec.what for spec in specs if spec.identity[:2] == (number, "own")), None)


def find_file(texts: Texts, name: str) -> str | None:
    """Some systems take Game.py and game.py for one file, so a program can't have both."""
    return next((known for known in texts if known.casefold() == name.casefold()), None)


def with_file(texts: Texts, name: str, text: str) -> Texts:
    """The program with this file added, or in place of the one of that name."""
    texts = texts | {find_file(texts, name) or check_file_name(name): text}
    check_files({name: text for name, text in texts.items() if name != MAIN_FILE})
    return texts


def as_download(title: str, texts: Texts) -> tuple[str, bytes]:
    """A file's name and content: the code alone, or a zip of all the files."""
    stem = re.sub(r"[^\w-]+", "-", title).strip("-") or "program"
    if len(texts) == 1:
        return f"{stem}.py", texts[MAIN_FILE].encode(errors="replace")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in texts.items():
            archive.writestr(name, text.encode(errors="replace"))
    return f"{stem}.zip", packed.getvalue()
