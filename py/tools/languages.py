"""python3 run.py languages [CODE...]: update each .po file, start any new ones, and check them."""

import gzip
import json
import re
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr
from io import BytesIO, StringIO
from itertools import chain
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message, mofile, pofile
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from parlour.eightball import category_words
from parlour.lab.challenges import CHALLENGES
from tools import ROOT
from tools.markup import Found, find_messages
from tools.stages import files_in

LOCALES = Path("py", "parlour", "locales")
CATEGORIES = LOCALES / "categories.py"

# These stand first in each file, so that a translator fixes one word for each, and keeps to it.
_GLOSSARY = {
    "par": "The fewest weighings that are always enough, as in golf.",
    "pan": "One of the two dishes of the scale.",
    "stick": "To stop calling cards, and keep the points so far.",
    "pot": "The points that a wrong call would lose, and that sticking banks.",
    "plan": "A tree of weighings that finds the ball, whichever it is.",
}
_CATEGORIES_HEAD = '''\
"""The words for the three categories in every language, which the list reader knows all at once.

Don't edit this file: `python3 run.py languages` writes it from the .po files.
"""
# ruff: noqa

'''
# The functions that mark a message. oddball.py can't import `_`, so it has one of its own.
_MARKERS = DEFAULT_KEYWORDS | {"bad_input": None}
_IN_SCRIPTS = re.compile(r'\b_\("([^"]+)"')
_PLACE = re.compile(r"\{\w+\}|[{}]")
_TAG = re.compile(r"<(\w+)/>|<(\w+)>[^<]+</\2>|</?\w+>")


def extract(root: Path = ROOT, python: bool = True) -> Catalog:
    """Every message in the source, untranslated."""
    template = Catalog(project="Parlour")
    for word, meaning in _GLOSSARY.items():
        template.add(word, auto_comments=[meaning], context="glossary")
    modules = files_in(root / "py" / "parlour", "*.py") if python else []
    for path in [*files_in(root / "site", "*.html"), *files_in(root / "site", "*.js"), *modules]:
        place = path.relative_to(root).as_posix()
        for line, message, notes, context in _find(path):
            template.add(message, None, [(place, line)], auto_comments=notes, context=context)
    for challenge in CHALLENGES.values() if python else []:
        for comment in challenge.comments:  # these are inside a string, where Babel doesn't look
            template.add(
                comment, auto_comments=["A comment in the code that a learner starts from."]
            )
    return template


def _find(path: Path) -> list[Found]:
    if path.suffix == ".html":
        return list(find_messages(path.read_text("utf-8")))
    if path.suffix == ".js":  # Babel's own reader loses its way in regular expressions
        return [(0, message, [], None) for message in _IN_SCRIPTS.findall(path.read_text("utf-8"))]
    with redirect_stderr(StringIO()):  # it objects to an f-string that fills a place
        return extract_from_file("python", path, _MARKERS, ["Translators:"], None, True)  # type: ignore[return-value]


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, locale=path.stem, abort_invalid=True)


def faults(catalogue: Catalog, template: Catalog) -> Iterator[str]:
    """Each message that is missing, stale or malformed."""
    have, need = ({(each.context, each.id) for each in some} for some in (catalogue, template))
    yield from sorted(f"missing: {message!r}" for _, message in need - have)
    yield from sorted(f"no longer used: {message!r}" for _, message in have - need)
    yield from (
        f"{fault}: {each.id!r}" for each in catalogue if each.id and (fault := _fault(each))
    )


def _fault(message: Message) -> str:
    english, forms = _forms(message.id)[-1], _forms(message.string)
    if not all(forms):
        return "missing"
    if message.fuzzy:
        return "stale (fuzzy)"
    # A language may write "one weighing" or "two weighings" as a word, with no number.
    optional = {"{n}"} if message.pluralizable else set()
    for form in forms:
        if set(_PLACE.findall(form)) - optional != set(_PLACE.findall(english)) - optional:
            return "has other {places} than the English"
        if sorted(_TAG.findall(form)) != sorted(_TAG.findall(english)):
            return "has other <tags> than the English"
    return ""


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def compile_language(path: Path, root: Path, stem: Path) -> dict[str, object]:
    """Write the page's messages as a script and Python's as a .mo file, and describe the language.

    A faulty message is left out, and so shows in English.
    """
    catalogue, on_pages, compiled = read(path), extract(root, python=False), BytesIO()
    for message in [message for message in catalogue if message.id and _fault(message)]:
        catalogue.delete(_forms(message.id)[0], message.context)
    messages = {
        "\x04".join(filter(None, [message.context, str(message.id)])): message.string
        for message in catalogue
        if message.id and not message.pluralizable and on_pages.get(message.id, message.context)
    }
    script = f"messages = {json.dumps(messages, ensure_ascii=False)};"
    stem.with_suffix(".js").write_bytes(script.encode())
    mofile.write_mo(compiled, catalogue)
    stem.with_suffix(".gzip").write_bytes(gzip.compress(compiled.getvalue(), mtime=0))
    locale = Locale.parse(path.stem)
    name = locale.display_name or path.stem
    return {"name": name[0].upper() + name[1:], "rightToLeft": locale.text_direction == "rtl"}


def update(path: Path, template: Catalog) -> Catalog:
    """A reworded message keeps its old translation, marked "fuzzy" until someone has checked it."""
    new = Catalog(Locale.parse(path.stem), project="Parlour", header_comment="", fuzzy=False)
    catalogue = read(path) if path.exists() else new
    catalogue.update(template, update_creation_date=False)
    for message in catalogue:
        message.flags -= {"python-format"}  # Babel takes the "% o" of "95% of" for a place
    with path.open("wb") as file:
        pofile.write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    return read(path)


def categories_source() -> str:
    """The text of categories.py. It spares the pages and the terminal from reading .po files."""
    catalogues = [read(path) for path in files_in(ROOT / LOCALES, "*.po")]
    lines = ["TRANSLATIONS: dict[str, list[str]] = {"]
    for english in chain.from_iterable(category_words.MESSAGES.values()):
        found = [each[english].string for each in catalogues if english in each]
        words = [f"        {json.dumps(text, ensure_ascii=False)}," for text in found if text]
        lines += [f"    {json.dumps(english)}: [", *words, "    ],"]
    return _CATEGORIES_HEAD + "\n".join([*lines, "}\n"])


def main(codes: list[str]) -> int:
    template, status = extract(), 0
    named = [ROOT / LOCALES / f"{code.replace('-', '_')}.po" for code in codes]
    for path in named or files_in(ROOT / LOCALES, "*.po"):
        try:
            found = list(faults(update(path, template), template))
        except (UnknownLocaleError, ValueError, pofile.PoFileError) as error:
            sys.exit(f"{path.name}: {error}")
        print(f"{path.name}: {len(template)} messages, {len(found)} to do", *found[:20], sep="\n  ")
        status |= bool(found)
    (ROOT / CATEGORIES).write_bytes(categories_source().encode())
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
