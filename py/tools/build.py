"""Building the static site from site/, py/parlour and the runtime.

Every file that a page loads has a hash of its content in its name. So a page gets the files
of its own release or none, whatever the caches between it and the server hold.
"""

import base64
import hashlib
import json
import re
import shutil
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from tools import BUILD, ROOT, TOOLS, runtime
from tools.source import show_source
from tools.stages import files_in, fingerprint, stage

_INCLUDE = re.compile(r"<!-- include (\S+) -->")
_LOADED_FILE = re.compile(
    r'(?<==")(?:styles/|scripts/)?([\w.]+\.(?:css|js|toml|zip)|\w+(?=/))/?(?=")'
)
_LOADER_TAG = '<script src="scripts/loader.js"></script>'
_INSIDE_EACH_PAGE = ("presses.js", "navigation.js", "loader.js")


def build_site(root: Path = ROOT, out: Path = BUILD / "site") -> Path:
    """Build the site of the checkout at `root`, if it is stale, and return its folder."""
    inputs = [
        *files_in(runtime.build_runtime()),
        *files_in(runtime.build_lab_kit()),
        *files_in(root / "site"),
        *files_in(root / "py" / "parlour", "*.py"),
        root / "pyscript.toml",
        TOOLS / "source.py",
        Path(__file__),
    ]
    return stage(out, inputs, partial(_make_site, root, fingerprint(inputs)))


def _make_site(root: Path, release: str, out: Path) -> None:
    source = root / "site"
    names: dict[str, str] = {}  # from each plain name to its hashed one

    shutil.copytree(runtime.build_runtime(), out / "runtime")
    (out / "runtime" / "licences.txt").rename(out / "licences.txt")
    shutil.copytree(runtime.build_lab_kit(), out / "labkit")
    runtime.precompile("parlour", root / "py", out)
    for path in [*files_in(source / "styles"), *files_in(source / "scripts")]:
        if path.name not in _INSIDE_EACH_PAGE:
            shutil.copyfile(path, out / path.name)
    for path in sorted(out.iterdir()):
        if path.name != "licences.txt":
            names[path.name] = _add_hash(path)

    config = _read(root / "pyscript.toml")
    _write(out / "pyscript.toml", re.sub(r'(?<="\./)[\w.]+', lambda it: names[it[0]], config))
    names["pyscript.toml"] = _add_hash(out / "pyscript.toml")

    loader = "".join(_read(source / "scripts" / name) for name in _INSIDE_EACH_PAGE)
    loader = _fill(loader, _starting_files(out))
    for page in [path for path in files_in(source, "*.html") if path.parent == source]:
        html = _finish_page(page, names, loader).replace("RELEASE_HASH", release)
        _write(out / page.name, show_source(html, root / "py" / "parlour"))
    shutil.copytree(source / "icons", out / "icons", ignore=shutil.ignore_patterns(".*"))
    shutil.copyfile(source / "manifest.webmanifest", out / "manifest.webmanifest")
    hashes = {_name(path, out): _integrity(path.read_bytes()) for path in files_in(out)}
    _write(out / "sw.js", _fill(_read(source / "sw.js"), hashes))


def _starting_files(out: Path) -> dict[str, object]:
    """What a page needs to start Python, and the size and hash of each."""
    paths = [*out.glob("runtime-*/*"), *out.glob("*.zip"), *out.glob("*.toml")]
    return {
        _name(path, out): {"size": path.stat().st_size, "integrity": _integrity(path.read_bytes())}
        for path in sorted(paths)
    }


def _finish_page(page: Path, names: dict[str, str], loader: str) -> str:
    html = _read(page)
    while _INCLUDE.search(html):  # a part may include another
        html = _INCLUDE.sub(lambda it: _read(page.parent / it[1]).strip(), html)
    html = _LOADED_FILE.sub(lambda it: names.get(it[1], it[0]), html)
    # The loader reports missing files, so it goes inside the page, where it can't be one.
    html = html.replace(_LOADER_TAG, f"<script>{loader}</script>")
    return html.replace("LOADER_HASH", _integrity(loader.encode()))


def _add_hash(path: Path) -> str:
    digest = fingerprint(files_in(path) if path.is_dir() else [path])
    return path.rename(path.with_stem(f"{path.stem}-{digest}")).name


def _fill(script: str, files: Mapping[str, object]) -> str:
    return script.replace("const FILES = {};", f"const FILES = {json.dumps(files, indent=2)};")


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _name(path: Path, out: Path) -> str:
    return path.relative_to(out).as_posix()


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())  # as bytes, so that Windows writes what was hashed
