"""A made-up language, in which every message changes: each letter becomes a Greek one."""

import re
import string
from gettext import GNUTranslations
from io import BytesIO

from babel import Locale
from babel.messages import Catalog, mofile

from parlour.language import Language
from tools import languages

_GREEK = "".join(map(chr, [*range(0x3B1, 0x3CB), *range(0x391, 0x3A2), *range(0x3A3, 0x3AC)]))
_LETTERS = str.maketrans(string.ascii_letters, _GREEK)


def disguise(message):
    """Places, tags and code stay as they are."""
    parts = re.split(r"(\{\w+\}|</?\w+/?>|`[^`]+`)", message)
    return "".join(part if at % 2 else part.translate(_LETTERS) for at, part in enumerate(parts))


def made_up_catalogue():
    catalogue = Catalog(Locale("el"), fuzzy=False)
    for message in filter(lambda message: message.id, languages.extract()):
        text = tuple(map(disguise, message.id)) if message.pluralizable else disguise(message.id)
        catalogue.add(message.id, text, context=message.context)
    return catalogue


def as_language(catalogue):
    language, compiled = Language(), BytesIO()
    mofile.write_mo(compiled, catalogue)
    language.catalogue = GNUTranslations(BytesIO(compiled.getvalue()))
    language.right_to_left = catalogue.locale.text_direction == "rtl"
    return language
