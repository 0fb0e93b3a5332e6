"""The translations: one .po file for each language. docs/languages.md says how to add one."""

import re
from collections.abc import Collection
from pathlib import Path

_ENTRY = re.compile(r'^msgid "(.+)"\nmsgstr "(.+)"$', re.MULTILINE)


def translations(messages: Collection[str]) -> dict[str, list[str]]:
    """Some short messages in every language at once, for the list reader.

    A page has no .po files, so the build puts this function's answer in its place.
    """
    found: dict[str, list[str]] = {}
    for path in sorted(Path(__file__).parent.glob("[!.]*.po")):
        for english, translation in _ENTRY.findall(path.read_text("utf-8")):
            if english in messages:
                found.setdefault(english, []).append(translation)
    return found
