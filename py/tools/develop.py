"""The commands that need more than the standard library, and the environment that they run in."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

from parlour.text import Refusal
from tools import BUILD, ROOT, browsers, runtime
from tools.stages import stage

COMMANDS = ("test", "bench", "engines", "languages", "manual")

_PARALLEL = ("--numprocesses=2", "--dist=worksteal")
_PLATFORMS = ("linux", "darwin", "win32")
_VENV = (ROOT / ".venv").resolve()  # venv refuses a symbolic link
_PYTHON = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def build_site() -> Path:
    _provide_libraries()
    from tools import build  # which can't be imported before they are there

    return build.build_site()


def run(command: str, arguments: list[str]) -> int:
    """Set up whatever is missing, run the command and return its exit status."""
    try:
        if command == "languages":
            _provide_libraries()
            from tools import languages

            return languages.main(arguments)
        runtime.install_packages()
        build_site()
        _make_environment()
        if _needs_chromium(command, arguments):
            browsers.provide_chromium(_PYTHON)
        for step in _steps(command, arguments):
            print(f"> {' '.join(step)}", flush=True)
            environment = {**os.environ, "PYTHONPATH": str(ROOT / "py")}
            subprocess.run([_PYTHON, "-m", *step], cwd=ROOT, env=environment, check=True)
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        return 1
    except subprocess.CalledProcessError as failure:
        return failure.returncode
    except KeyboardInterrupt:
        return 130
    return 0


def _needs_chromium(command: str, arguments: list[str]) -> bool:
    """It is slow to install, so tests that are named and use no browser do without."""
    folders = {path.parts[1:2] for path in map(Path, arguments) if path.parts[:1] == ("tests",)}
    return command in ("test", "bench") and not (folders and folders.isdisjoint({(), ("browser",)}))


def _steps(command: str, arguments: list[str]) -> list[list[str]]:
    if command != "test":
        return [[f"tools.{command}", *arguments]]
    if arguments:
        return [["pytest", *arguments]]
    # With a cache each, the platforms don't undo each other's work.
    mypy = [
        ["mypy", f"--platform={name}", f"--cache-dir=.mypy_cache/{name}"] for name in _PLATFORMS
    ]
    return [["ruff", "check"], ["ruff", "format", "--check"], *mypy, ["pytest", *_PARALLEL]]


def fetch_chardet() -> str:
    """Its folder. Play in the terminal needs no other library, and this one only to open a file."""
    pins = [pin for pin in _project()["build-system"]["requires"] if pin.startswith("chardet")]
    return _fetch(pins, BUILD / "chardet", "Opening a file")


def _provide_libraries() -> None:
    pins = [pin for pin in _project()["build-system"]["requires"] if "hatchling" not in pin]
    sys.path.insert(0, _fetch(pins, BUILD / "libraries", "Building the site"))


def _fetch(pins: list[str], folder: Path, purpose: str) -> str:
    """Put libraries in a folder, which leaves this computer's own Python as it is."""
    names = ", ".join(pin.partition("==")[0] for pin in pins)

    def install(draft: Path) -> None:
        print(f"Fetching {names}...", file=sys.stderr)
        command = [sys.executable, "-m", "pip", "install", "--target", str(draft), *pins]
        if (done := subprocess.run(command, capture_output=True, text=True)).returncode:
            cause = done.stderr.strip().rpartition("\n")[2]
            raise Refusal(f"{purpose} needs {names}, and pip's download failed:\n{cause}")

    return str(stage(folder, [ROOT / "pyproject.toml"], install))


def _project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def _make_environment() -> None:
    pins = [*_project()["build-system"]["requires"], *_project()["dependency-groups"]["test"]]
    stamp, wanted = _VENV / "parlour-pins.txt", "\n".join([sys.version, *pins])
    if _PYTHON.exists() and stamp.is_file() and stamp.read_text() == wanted:
        return
    print("Installing the development tools in .venv...", flush=True)
    if subprocess.run([sys.executable, "-m", "venv", _VENV]).returncode:
        raise Refusal("Python can't make a virtual environment: install python3-venv.")
    subprocess.run([_PYTHON, "-m", "pip", "install", "--quiet", *pins], check=True)
    stamp.write_text(wanted)
