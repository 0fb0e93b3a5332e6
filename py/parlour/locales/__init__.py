"""The translations: one .po file for each language. docs/languages.md says how to add one."""

import re
from pathlib import Path

_CATEGORY = re.compile(r'^msgctxt "category"\nmsgid "(.+)"\nmsgstr "(.+)"$', re.MULTILINE)


def category_words() -> dict[str, list[str]]:
    """From each English word for a category to that word in every other language.

    A page has no .po files, so the build puts this function's answer in its place.
    """
    words: dict[str, list[str]] = {}
    for path in sorted(Path(__file__).parent.glob("[!.]*.po")):
        for english, translation in _CATEGORY.findall(path.read_text("utf-8")):
            words.setdefault(english, []).append(translation)
    return words
