"""The notices of the third-party software in the site. The licences' texts come from npm."""

import json
import re
from pathlib import Path

from parlour.text import Refusal
from tools import NODE_MODULES, TOOLS

_CHANGES = (
    "Parlour serves PyScript, Pyodide, CodeMirror and the typeface Fraunces from their npm\n"
    "packages. Pyodide's source is at github.com/pyodide/pyodide. The changes here: CodeMirror is\n"
    "bundled, Pyodide's package list is emptied, and Python's standard library and PyScript's\n"
    "Python package are cut down and compiled to bytecode. So are the packages from PyPI, which\n"
    "come last.\n\n"
    "Pyodide also includes hiwire (github.com/hoodmane/hiwire), which was made for it. We know of\n"
    "no separate licence for hiwire."
)
# Pyodide's wasm has these inside it, and its package has no notice for them.
_IN_THE_WASM = {
    "bzip2": ("bzip2-1.0.6", "Julian R Seward"),
    "cfuhash": ("BSD-3-Clause", "Don Owens"),
    "dtoa": ("dtoa", "Lucent Technologies"),
    "Emscripten": ("MIT", "the Emscripten authors"),
    "Expat": ("MIT", "Thai Open Source Software Center Ltd, Clark Cooper and Expat maintainers"),
    "HACL*": ("MIT", "INRIA, CMU, Microsoft Corporation and the HACL* contributors"),
    "libffi": ("MIT", "Anthony Green, Red Hat, Inc and others"),
    "liblzma": ("0BSD", "the XZ Utils authors and contributors"),
    "LLVM's libc++ and compiler-rt": ("Apache-2.0", "the LLVM Project's contributors"),
    "Mersenne Twister": ("BSD-3-Clause", "Makoto Matsumoto and Takuji Nishimura"),
    "mimalloc": ("MIT", "Microsoft Corporation and Daan Leijen"),
    "mpdecimal": ("BSD-2-Clause", "Stefan Krah"),
    "musl": ("MIT", "Rich Felker and others"),
    "SipHash": ("MIT", "Marek Majkowski"),
    "SQLite": ("blessing", ""),
    "zlib": ("Zlib", "Jean-loup Gailly and Mark Adler"),
    "zstd": ("BSD-3-Clause", "Meta Platforms, Inc. and affiliates"),
}


def write_notices(python_copyright: str) -> str:
    sections = {
        "Third-party software in Parlour": _CHANGES,
        "CPython": f"{python_copyright}\n\n{_standard_text('Python-2.0.1')}",
    }
    for name, (licence, holder) in _IN_THE_WASM.items():
        sections[f"{name}, inside Pyodide"] = _standard_text(licence, holder)
    packages = json.loads((TOOLS / "package-lock.json").read_bytes())["packages"]
    for place, package in packages.items():
        if place and not package.get("dev"):
            sections[place.removeprefix("node_modules/")] = read_notice(TOOLS / place)
    return join(sections)


def read_notice(package: Path) -> str:
    """An npm package's own licence files, or else the standard text of the licence it names."""
    if files := sorted(package.glob("LICEN[CS]E*")):
        return "\n\n".join(path.read_text("utf-8") for path in files)
    about = json.loads((package / "package.json").read_bytes())
    author = about.get("author", "")
    try:
        holder = author["name"] if isinstance(author, dict) else author
        return _standard_text(about["license"], holder)
    except (KeyError, FileNotFoundError):
        raise Refusal(f"The package {about['name']} has no licence that can be shown.") from None


def join(sections: dict[str, str]) -> str:
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text}" for title, text in sections.items())


def _standard_text(licence: str, holder: str = "") -> str:
    """The holder takes the place of the text's sample copyright lines."""
    path = NODE_MODULES / "spdx-license-list" / "licenses" / f"{licence}.json"
    text = str(json.loads(path.read_bytes())["licenseText"])
    if not holder:
        return text
    terms = re.sub(r"(?m)^Copyright \([cC]\) .*\n+", "", text)
    return f"Copyright (c) {holder}\n\n{terms}"
