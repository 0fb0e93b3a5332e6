"""Compiles Python to zip archives and bundles. Runs in Pyodide, whose version they must match."""

import ast
import importlib
import marshal
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from pathlib import Path
from types import CodeType
from typing import NamedTuple

# These pages get only the modules that they import. Any other page gets the whole package.
GAME_PAGES = ("home", "eightball", "higherlower", "oddball", "plan", "data")


class PackageArchive(NamedTuple):
    """It holds these modules, and all that they import but the site's standard library lacks."""

    packages: str  # from PyPI, each pinned in pyproject.toml
    standard: str
    data: str = ""  # a pattern for the packages' other files


# A page fetches one of these, or "reader", when it first needs it, with web/browser/packages.py.
PACKAGE_ARCHIVES = {
    "decoding": PackageArchive(
        packages="chardet",
        standard="encodings.cp1256 importlib.readers importlib.resources._adapters"
        " encodings.cp037 encodings.utf_7",
        data="chardet/*/*.bin",
    ),
    "office": PackageArchive(
        packages="segno xlsxwriter",
        standard="email.parser email.policy html.parser xml.etree.ElementTree pyexpat"
        " encodings.cp1256 encodings.iso8859_6 encodings.iso8859_15 encodings.raw_unicode_escape",
    ),
}
# The archive "reader" holds these modules, and whatever of Parlour only they import.
_READER = ("eightball.reader", "web.pages.eightball.preview", "web.pages.eightball.importing")

# The site's standard library is what Pyodide loads as it starts, plus these and all they import.
# It is listed, not traced from the games, so that a change to a game leaves the runtime as it is.
_WANTED = (
    # PyScript's own module
    "inspect json pyodide.ffi",
    # Parlour
    "asyncio base64 collections.abc csv dataclasses datetime errno functools gettext io itertools",
    "math os pathlib random re shutil time traceback typing unicodedata zlib",
    # Loaded only on first use, so easy to miss
    "_colorize ast linecache tokenize encodings.ascii encodings.cp1252 encodings.cp437",
    "encodings.latin_1 encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be",
    "encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le",
)
# The library loads these if it can, and does without them if not. A page has no use for them.
_OPTIONAL = ("_ssl.", "bz2.", "compression/zstd/", "lzma.", "ssl.")
_ONLY_FOR_OPTIONAL = "compression/"  # of the site's standard library, that is: gzip needs it too
# Of PyScript's package Parlour uses only these, and its own __init__ would import all the rest.
_PYSCRIPT = ("context.py", "ffi.py", "util.py")
_PYSCRIPT_INIT = b"from pyscript.context import document, js_import, window"
# The lab's worker gets the whole library, but for networks, mail, markup and other alphabets.
_NOT_IN_THE_LAB = re.compile(
    r"(_pyrepl/(?!utils|trace|types|pager|__init__)|email/|http/|multiprocessing/|wsgiref/|xml"
    r"|(ftp|imap|pop|smtp)lib|mailbox|socketserver|tarfile|urllib/(request|robot)"
    r"|encodings/(?!__init__|aliases|ascii|cp125[26]|cp437|latin_1|utf_|\w*unicode_escape"
    r"|cp037|euc_kr|shift_jis\.))"  # chardet needs these three
)
# Python needs these before it can read the bundle that holds the rest of the site's library.
_BEFORE_THE_BUNDLE = ("encodings/", "importlib/__init__.", "types.", "warnings.", "_py_warnings.")
_SITECUSTOMIZE = b"import bundles; bundles.add_library()"
_GZIP = 31  # how zlib is asked for that format
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc header that needs no source file


def _write_archive(
    path: str, sources: Mapping[str, bytes], as_they_are: Mapping[str, bytes] = {}
) -> None:
    """A .gzip is compressed as a whole: that is smaller, and quicker to import from."""
    solid, packed = path.endswith(".gzip"), BytesIO()
    method = zipfile.ZIP_STORED if solid else zipfile.ZIP_DEFLATED
    with zipfile.ZipFile(packed, "w") as archive:
        for name, source in sorted(sources.items()):
            content = MAGIC_NUMBER + _UNCHECKED + marshal.dumps(_compile(source, name))
            archive.writestr(zipfile.ZipInfo(f"{name}c"), content, method, 9)
        for name, content in sorted(as_they_are.items()):
            archive.writestr(zipfile.ZipInfo(name), content, method, 9)
    Path(path).write_bytes(_gzip(packed.getvalue()) if solid else packed.getvalue())


def _bundle(sources: Mapping[str, bytes | ast.Module]) -> bytes:
    """What bundles.py imports from."""
    return marshal.dumps({name: _compile(sources[name], name) for name in sorted(sources)})


def _compile(source: bytes | ast.Module, name: str) -> CodeType:
    return compile(source, name, "exec", dont_inherit=True, optimize=2)


def _gzip(content: bytes) -> bytes:
    return zlib.compress(content, 9, wbits=_GZIP)


def _without_signatures(source: bytes) -> ast.Module:
    """Only mypy reads a function's annotations, but Python compiles them to a second function."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
    return tree


def _read_source(names: Iterable[str]) -> dict[str, bytes]:
    return {name: Path("/source", name).read_bytes() for name in names}


def _find_source(pattern: str) -> list[str]:
    return [str(path.relative_to("/source")) for path in Path("/source").glob(pattern)]


def _stock_library() -> str:
    return next(path for path in sys.path if path.endswith(".zip"))


def _read_stock(names: set[str]) -> dict[str, bytes]:
    with zipfile.ZipFile(_stock_library()) as archive:
        return {name: archive.read(name) for name in names}


def _import(modules: str) -> None:
    for name in modules.split():
        importlib.import_module(name)


def _imported_from(place: str) -> set[str]:
    """The files that have been imported so far. A module frozen into the interpreter has none."""
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [str(getattr(spec, "origin", "")) for spec in specs]
    names = {path.removeprefix(f"{place}/") for path in origins if path.startswith(place)}
    return {name for name in names if not name.startswith(_OPTIONAL)}


def _trace_standard_library() -> set[str]:
    _import(" ".join(_WANTED))
    names = _imported_from(_stock_library())
    return {name for name in names if not name.startswith(_ONLY_FOR_OPTIONAL)}


def _compile_standard_library() -> None:
    sources = _read_stock(_trace_standard_library())
    # PyScript's own module is compiled too, which each visit would otherwise do.
    sources |= _read_source(f"pyscript/{name}" for name in _PYSCRIPT)
    sources["pyscript/__init__.py"] = _PYSCRIPT_INIT
    early = {name: sources.pop(name) for name in [*sources] if name.startswith(_BEFORE_THE_BUNDLE)}
    early["bundles.py"] = Path("/tools/bundles.py").read_bytes()
    early["sitecustomize.py"] = _SITECUSTOMIZE
    _write_archive("/out/python_stdlib.gzip", early, {"bundle": _bundle(sources)})
    Path("/out/python-copyright.txt").write_text(
        f"Python {sys.version.split()[0]}\n{sys.copyright}"
    )


def _compile_lab_library() -> None:
    with zipfile.ZipFile(_stock_library()) as archive:
        names = [name for name in archive.namelist() if name.endswith(".py")]
        sources = {name: archive.read(name) for name in names if not _NOT_IN_THE_LAB.match(name)}
    _write_archive("/out/python_stdlib.zip", sources)


def _compile_packages(name: str) -> None:
    on_every_page = _trace_standard_library()
    sys.path.append("/source")
    archive = PACKAGE_ARCHIVES[name]
    _import(f"{archive.packages} {archive.standard}")
    sources = _read_stock(_imported_from(_stock_library()) - on_every_page)
    sources |= _read_source(_imported_from("/source"))
    data = _read_source(_find_source(archive.data)) if archive.data else {}
    _write_archive(f"/out/packages-{name}.gzip", sources, data)


def _compile_parlour() -> None:
    sources = _read_source(_find_source("parlour/**/[!.]*.py"))  # editors leave dot-files about
    whole = sources | _read_stock({"hashlib.py"})  # which no game needs
    # The lab opens a copy of Odd Ball, so it needs that file's text too.
    _write_archive("/out/parlour.zip", whole, _read_source(["parlour/oddball/oddball.py"]))
    pages = ["decoding", "web.main", *(f"web.pages.{page}.bind" for page in GAME_PAGES)]
    games = _imported_by(pages, but=_READER)
    reader = _imported_by(_READER) - games
    bundle = _bundle({name: _without_signatures(sources[name]) for name in games})
    Path("/out/games.gzip").write_bytes(_gzip(bundle))
    _write_archive("/out/packages-reader.gzip", {name: sources[name] for name in reader})


def _imported_by(modules: Iterable[str], but: Iterable[str] = ()) -> set[str]:
    """The files of Parlour that a game page needs for these modules."""
    # A game on a class task's desk gets the whole package. "Your data" shows lessons' titles.
    teaching = {path.stem for path in Path("/source/parlour/teaching").iterdir()} - {"lessons"}
    left_out = [*but, "lab", "web.common.classbar", *(f"teaching.{name}" for name in teaching)]
    finder = importlib.import_module("modulefinder").ModuleFinder(
        ["/source"], excludes=[f"parlour.{name}" for name in left_out]
    )
    for name in modules:
        finder.import_hook(f"parlour.{name}")
    paths = filter(None, (module.__file__ for module in finder.modules.values()))
    return {path.removeprefix("/source/") for path in paths}


if __name__ == "__main__":
    compilers: dict[str, Callable[[], None]] = {
        "stdlib": _compile_standard_library,
        "lab": _compile_lab_library,
        "parlour": _compile_parlour,
        **{name: partial(_compile_packages, name) for name in PACKAGE_ARCHIVES},
    }
    compilers[os.environ["ARGUMENT"]]()
