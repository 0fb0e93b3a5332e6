"""Building the static site from site/, py/parlour and the runtime.

Every file that a page loads has a hash of its content in its name. So a page gets the files
of its own release or none, whatever the caches between it and the server hold.
"""

import base64
import hashlib
import json
import re
import shutil
import tomllib
from functools import partial
from pathlib import Path

from tools import BUILD, ROOT, TOOLS, languages, packages, runtime
from tools.precompile import GAME_PAGES
from tools.source import show_source
from tools.stages import files_in, fingerprint, stage

_INCLUDE = re.compile(r"<!-- include (\S+) -->|// include (\S+\.js)")
_LOADED_FILE = re.compile(
    r'(?<==")(?:styles/|scripts/)?([\w.-]+\.(?:css|js|toml|g?zip)|\w+(?=/))/?(?=")'
)
# These must work even when files are missing, so they go inside the page.
_INLINE = ("address.js", "language.js", "loader.js", "lost.js", "menu.js")


def build_site(root: Path = ROOT, out: Path = BUILD / "site") -> Path:
    """Build the site of the checkout at `root`, if it is stale, and return its folder."""
    inputs = [
        *files_in(runtime.build_runtime()),
        *files_in(runtime.build_lab_kit()),
        *files_in(packages.build_archives()),
        *files_in(root / "site"),
        *files_in(root / "py" / "parlour", "*.p[yo]"),
        root / "pyscript.toml",
        *(TOOLS / f"{name}.py" for name in ("build", "languages", "markup", "source")),
    ]
    return stage(out, inputs, partial(_make_site, root, fingerprint(inputs)))


def _make_site(root: Path, release: str, out: Path) -> None:
    source = root / "site"
    shutil.copytree(runtime.build_runtime(), out / "runtime")
    shutil.copytree(runtime.build_lab_kit(), out / "labkit")
    shutil.copytree(packages.build_archives(), out, dirs_exist_ok=True)
    licences = "\n\n".join(_take(folder / "licences.txt") for folder in (out / "runtime", out))
    runtime.precompile("parlour", root / "py", out)
    _minify(source, out)
    scripts = {name: _take(out / name) for name in _INLINE}
    names = _add_hashes(out)

    config = _read(root / "pyscript.toml").replace("./runtime/", f"./{names['runtime']}/")
    _write(out / "pyscript.json", json.dumps(tomllib.loads(config)))  # a page then needs no parser
    names["pyscript.toml"] = _add_hash(out / "pyscript.json")
    scripts["language.js"] = _define("LANGUAGES", _languages(root, out)) + scripts["language.js"]
    scripts["loader.js"] = _define("FILES", _starting_files(out)) + scripts["loader.js"]
    kit_bytes = (runtime.build_lab_kit() / "python_stdlib.zip").stat().st_size
    for page in [path for path in files_in(source, "*.html") if path.parent == source]:
        html = _describe(_expand(page, source)).replace("RELEASE_HASH", release)
        html = _LOADED_FILE.sub(lambda file: names.get(file[1], file[0]), html)
        html = show_source(html.replace("KIT_BYTES", str(kit_bytes)), root / "py" / "parlour")
        _write(out / page.name, _inline(re.sub(r"(?s)<!--.*?-->", "", html), scripts))

    _write(out / "licences.txt", licences)
    shutil.copytree(source / "icons", out / "icons", ignore=shutil.ignore_patterns(".*"))
    shutil.copyfile(source / "manifest.webmanifest", out / "manifest.webmanifest")
    hashes = {_name(path, out): _integrity(path.read_bytes()) for path in files_in(out)}
    _write(out / "sw.js", _define("FILES", hashes) + _read(source / "sw.js"))


def _minify(source: Path, out: Path) -> None:
    """Write the styles and the scripts, but for those that are only parts of others."""
    paths = [*files_in(source / "styles"), *files_in(source / "scripts")]
    parts = {name for path in paths for _, name in _INCLUDE.findall(_read(path))}
    wholes = [path for path in paths if path.name not in parts]
    for path in wholes:
        _write(out / path.name, _expand(path, path.parent))
    copies = [str(out / path.name) for path in wholes]
    runtime.esbuild(*copies, f"--outdir={out}", "--allow-overwrite")


def _languages(root: Path, out: Path) -> dict[str, object]:
    table: dict[str, object] = {"en": {"name": "English"}}
    for path in files_in(root / languages.LOCALES, "*.po"):
        code = path.stem.replace("_", "-")
        stem = out / f"language-{code}"
        table[code] = languages.compile_language(path, root, stem) | {
            "file": _add_hash(stem.with_suffix(".js")),
            "catalogue": _add_hash(stem.with_suffix(".gzip")),
        }
    return table


def _starting_files(out: Path) -> dict[str, object]:
    """What the loader may fetch for Python, and the size and hash of each."""
    patterns = ("runtime-*/*", "*.zip", "*.gzip", "*.json")
    return {
        _name(path, out): {"size": path.stat().st_size, "integrity": _integrity(path.read_bytes())}
        for path in sorted(path for pattern in patterns for path in out.glob(pattern))
    }


def _expand(path: Path, folder: Path) -> str:
    """The file, with each part that it includes in its place."""
    return _INCLUDE.sub(
        lambda part: _expand(folder / (part[1] or part[2]), folder).strip(), _read(path)
    )


def _describe(html: str) -> str:
    """Fill in a chat's preview of the page, and mark a page that needs every module."""
    [title] = re.findall(r"<title>(.*?)</title>", html)[:1]
    described = re.search(r'name="description" content="(.*?)"', html)
    tagline = described or re.search(r"(?s)<header.*?<p[^>]*>([^<]*)", html)
    html = html.replace("PAGE_TITLE", title.replace('"', "&quot;"))
    html = html.replace("PAGE_DESCRIPTION", tagline[1].replace('"', "&quot;") if tagline else "")
    [page] = re.findall(r'<body data-page="(\w+)"', html)
    needs_all = page not in GAME_PAGES and "scripts/loader.js" in html
    return html.replace("<body ", "<body data-whole ") if needs_all else html


def _inline(html: str, scripts: dict[str, str]) -> str:
    hashes = []
    for name, script in scripts.items():
        if (tag := f'<script src="scripts/{name}"></script>') in html:
            html = html.replace(tag, f"<script>{script}</script>")
            hashes.append(f"'{_integrity(script.encode())}'")
    return html.replace("SCRIPT_HASHES", " ".join(hashes))


def _add_hashes(out: Path) -> dict[str, str]:
    """From plain names to hashed ones. The typeface is first, because a style names it."""
    paths, styles = sorted(out.iterdir()), out / "base.css"
    typeface = _add_hash(shutil.copyfile(runtime.TYPEFACE, out / "display.woff2"))
    _write(styles, _read(styles).replace("display.woff2", typeface))
    return {path.name: _add_hash(path) for path in paths}


def _add_hash(path: Path) -> str:
    digest = fingerprint(files_in(path) if path.is_dir() else [path])
    return path.rename(path.with_stem(f"{path.stem}-{digest}")).name


def _define(name: str, value: object) -> str:
    return f"const {name} = {json.dumps(value)};\n"


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def _name(path: Path, out: Path) -> str:
    return path.relative_to(out).as_posix()


def _read(path: Path) -> str:
    return path.read_text("utf-8")


def _take(path: Path) -> str:
    text = _read(path)
    path.unlink()
    return text


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())  # as bytes, so that Windows writes what was hashed
