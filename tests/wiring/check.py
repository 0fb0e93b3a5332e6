"""Comparing what each page supplies with what it needs. Each fault says how to mend it."""

from collections import defaultdict
from functools import cache

from wiring.markup import Markup
from wiring.names import ANY, could_be
from wiring.python import read_python
from wiring.scripts import read_script
from wiring.styles import read_sheet

# CodeMirror and Pygments write the markup that these style.
_FOREIGN_SHEETS = ("site/styles/editor.css", "site/styles/source.css")

_HOW_TO_SUPPLY = {
    "id": "Give an element that id in the page's HTML, or in a part that it includes",
    "class": "Give an element that class, in the HTML or with `className`",
    "data": 'Put the attribute in the HTML, or set it with `screen.data("id", "name", value)`',
}


def read_files(root):
    """The text of each source file, by its path."""
    patterns = ("site/**/*.html", "site/styles/*.css", "site/scripts/*.js", "py/parlour/**/*.py")
    paths = [path for pattern in patterns for path in root.glob(pattern)]
    return {path.relative_to(root).as_posix(): path.read_text("utf-8") for path in paths}


class _Page:
    def __init__(self, files, path):
        self.path, self.markup = path, Markup(files, path)
        self.wiring = self.markup.wiring
        for script in self.markup.scripts:
            self.wiring.add(read_script(files, script))
        if f"py/parlour/web/pages/{self.markup.name}/bind.py" in files:
            self.wiring.add(read_python(files, self.markup.name))
        self._supplies = defaultdict(set)
        for name in self.wiring.supplies:
            self._supplies[name.kind].add(name)
        self.has = cache(self._has)

    def _has(self, wanted):
        return any(
            self._fits(wanted.text, name.text)
            and could_be(wanted.owner, name.owner)
            and self._has_value(wanted.value, name.value)
            for name in self._supplies[wanted.kind]
        )

    def _has_value(self, wanted, supplied):
        is_calculated = wanted in ("True", "False") or wanted.isdigit() or len(wanted) <= 1
        if supplied == ANY and is_calculated:  # so the code need not spell it out
            return True
        return any(self._fits(wanted, each) for each in [supplied, *supplied.split()])

    def _fits(self, wanted, supplied):
        if supplied != ANY:
            return could_be(wanted, supplied)
        return any(could_be(wanted, word) for word in self.wiring.words)


def find_faults(files):
    paths = [path for path in files if path.endswith(".html") and path.count("/") == 1]
    pages = [_Page(files, path) for path in paths]
    sheets = {path: list(read_sheet(path, files[path])) for path in files if path.endswith(".css")}
    faults = {
        *_missing(pages),
        *_never_found(pages),
        *_repeated_ids(pages),
        *_dead_styles(pages, sheets),
        *_unused(pages, sheets),
    }
    return sorted(faults)


def _missing(pages):
    for page in pages:
        for name in page.wiring.needs:
            if not page.has(name):
                yield f"{name.place} needs {name}, which {page.path} lacks. {_advise(name)}"


def _never_found(pages):
    seekers = defaultdict(list)
    for page in pages:
        for name in page.wiring.seeks:
            seekers[name.place, name].append(page)
    for (place, name), its_pages in seekers.items():
        if not any(page.has(name) for page in its_pages):
            yield f"{place} looks for {name}, which no page that runs it has. {_advise(name)}"


def _repeated_ids(pages):
    for page in pages:
        first = {}
        for id in page.markup.ids:
            if first.setdefault(id, id) is not id:
                yield f"{id.place} repeats {id} from {first[id].place}, in {page.path}. Rename one."


def _dead_styles(pages, sheets):
    for path, ways in sheets.items():
        linking = [page for page in pages if path in page.markup.sheets]
        if not linking:
            yield f"{path} is on no page. Add a <link> to it, or delete it."
        elif path not in _FOREIGN_SHEETS:
            for way in ways:
                lacking = [[name for name in way if not page.has(name)] for page in linking]
                for name in min(lacking, key=len):
                    yield (
                        f"{name.place} styles {name}, but no page that links this sheet has it "
                        f"with the rest of the selector. {_HOW_TO_SUPPLY[name.kind]}. "
                        "If the style is no longer wanted, delete it."
                    )


def _unused(pages, sheets):
    """An id is left alone, since a link or a test may be all that uses it."""
    used = [name for ways in sheets.values() for way in ways for name in way]
    used += [name for page in pages for name in page.wiring.needs + page.wiring.seeks]
    texts = {(name.kind, name.text) for name in used}
    for page in pages:
        for name in page.wiring.supplies:
            if name.kind == "id" or ANY in name.text or (name.kind, name.text) in texts:
                continue
            if name.text not in page.wiring.words or name.place.startswith("py/"):
                yield (
                    f"{name.place} supplies {name}, which no style, script or Python uses. "
                    "Correct its spelling, or delete it."
                )


def _advise(name):
    return f"{_HOW_TO_SUPPLY[name.kind]}, or correct the spelling here."
