"""Reading the scripts. They are few and small, so patterns do in place of a parser."""

import re

from wiring.names import Name, Wiring
from wiring.styles import names_in

_ID = r'(?:\$|getElementById)\("([\w-]+)"\)'
_SELECTOR = (
    r'(?:querySelector|querySelectorAll|closest|matches)\(["`](.*?)["`]\)|"([^"\n]*\[data-[^"\n]*)"'
)
_SETS = r'\.dataset\.(\w+) = (?:"([^"]*)";)?|(?:set|toggle)Attribute\("data-([\w-]+)"'
_READS = (
    r'\.dataset\.(\w+)\b(?! = )|"(\w+)" in [\w.]+\.dataset|(?:get|has)Attribute\("data-([\w-]+)"'
)
_CLASS = r'(?:classList\.(?:add|toggle)\(|className = )"([^"]+)"'


def read_script(files, path):
    wiring = Wiring()
    for number, line in enumerate(files[path].splitlines(), start=1):
        if part := re.search(r"// include (\S+\.js)", line):
            wiring.add(read_script(files, f"site/scripts/{part[1]}"))
        elif not line.lstrip().startswith("//"):
            _read_line(wiring, line, f"{path}:{number}")
    return wiring


def _read_line(wiring, line, place):
    wiring.seeks += [Name("id", id, place=place) for id in re.findall(_ID, line)]
    for groups in re.findall(_SELECTOR, line):
        wiring.seeks += names_in("".join(groups), place)
    for groups in re.findall(_READS, line):
        wiring.seeks.append(Name("data", hyphenate("".join(groups)), place=place))
    for key, value, attribute in re.findall(_SETS, line):
        wiring.supplies.append(Name("data", hyphenate(key) or attribute, value or "*", place=place))
    for names in re.findall(_CLASS, line):
        wiring.supplies += [Name("class", name, place=place) for name in names.split()]
    wiring.words |= set(re.findall(r'"([\w-]+)"', line))


def hyphenate(key):
    """`dataset.ownPlay` is the attribute `data-own-play`."""
    return re.sub("[A-Z]", lambda capital: f"-{capital[0].lower()}", key)
