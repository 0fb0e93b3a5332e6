"""Fetching PyScript and Pyodide from npm, and cutting them down to what Parlour loads."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from parlour.text import Refusal
from tools import BUILD, NODE_MODULES, TOOLS, licences
from tools.stages import fingerprint, stage

PYSCRIPT = NODE_MODULES / "@pyscript" / "core"
PYODIDE = NODE_MODULES / "pyodide"
TYPEFACE = NODE_MODULES / "@fontsource" / "fraunces" / "files" / "fraunces-latin-600-normal.woff2"
COMPILER = [
    TOOLS / name for name in ("package-lock.json", "in_pyodide.mjs", "precompile.py", "bundles.py")
]

_CODEMIRROR = TOOLS / "codemirror.mjs"
_OLDEST_NODE = 20
_NO_NODE = (
    f"Building the site needs Node {_OLDEST_NODE} or newer, with npm: install it from nodejs.org."
)


def install_packages() -> None:
    """Run `npm ci`, unless it has been run for this lock file."""
    stamp, wanted = NODE_MODULES / ".parlour-stamp", fingerprint([TOOLS / "package-lock.json"])
    if not (stamp.is_file() and stamp.read_text() == wanted):
        print("Fetching PyScript, Pyodide, CodeMirror and the typeface...", file=sys.stderr)
        _run_node("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.write_text(wanted)


def precompile(what: str, source: Path, out: Path) -> None:
    """Compile "stdlib", "lab", "parlour" or one of PACKAGE_ARCHIVES into an archive in `out`."""
    install_packages()
    _run_node("node", "in_pyodide.mjs", "precompile.py", str(source), str(out), what)


def esbuild(*arguments: str) -> None:
    _run_node("node", "node_modules/esbuild/bin/esbuild", "--minify", "--charset=utf8", *arguments)


def build_runtime() -> Path:
    """The folder of files that start Python, and their licences."""
    return stage(
        BUILD / "runtime", [*COMPILER, TOOLS / "licences.py", Path(__file__)], _make_runtime
    )


def _make_runtime(folder: Path) -> None:
    precompile("stdlib", PYSCRIPT / "src" / "stdlib", folder)
    # PyScript loads its error plugin even to turn it off.
    [core] = (PYSCRIPT / "dist").glob("core-*.js")
    parts = re.findall(r'import\("\./(error-[^"]+)"\)', core.read_text("utf-8"))
    for name in ("core.js", core.name, *parts):
        shutil.copyfile(PYSCRIPT / "dist" / name, folder / name)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(PYODIDE / name, folder / name)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    (folder / "pyodide-lock.json").write_bytes(json.dumps({**lock, "packages": {}}).encode())
    copyright = folder / "python-copyright.txt"
    notices = licences.write_notices(copyright.read_text("utf-8"))
    (folder / "licences.txt").write_bytes(notices.encode())
    copyright.unlink()


def build_lab_kit() -> Path:
    """The folder of files that only the lab needs: CodeMirror and the fuller library."""
    return stage(BUILD / "labkit", [*COMPILER, _CODEMIRROR, Path(__file__)], _make_lab_kit)


def _make_lab_kit(folder: Path) -> None:
    precompile("lab", TOOLS, folder)
    esbuild(str(_CODEMIRROR), "--bundle", "--format=esm", f"--outfile={folder / 'codemirror.js'}")


def _run_node(program: str, *arguments: str) -> None:
    node, found = shutil.which("node"), shutil.which(program)  # on Windows, npm is npm.cmd
    if not (node and found):
        raise Refusal(_NO_NODE)
    version = subprocess.check_output([node, "--version"], text=True)
    if int(version.removeprefix("v").partition(".")[0]) < _OLDEST_NODE:
        raise Refusal(_NO_NODE)
    done = subprocess.run([found, *arguments], cwd=TOOLS, capture_output=True)
    if done.returncode:
        output = done.stderr.decode(errors="replace").strip()
        raise Refusal(f"`{program} {arguments[0]}` failed:\n{output}")
