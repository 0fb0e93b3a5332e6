"""What every measurement needs: a new browser profile, a stopwatch and the sites to compare."""

import gzip
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, Playwright

from parlour.text import Refusal
from tools import BUILD, ROOT, TOOLS
from tools.browsers import find_chromium
from tools.pages import Pages
from tools.runtime import PYODIDE, PYSCRIPT
from tools.stages import files_in, stage

_HERE = Path(__file__).parent
STAY = 3000  # milliseconds; a player stays to play, and the browser then saves its compiled code
_SETTLE = 500  # milliseconds for a new tab to go idle; a new browser takes about three times that


@dataclass
class Rig:
    playwright: Playwright
    server: Pages
    rounds: int
    against: str | None = None  # a commit, which is served as "against" and "against-floor"

    @contextmanager
    def profile(self) -> Iterator[BrowserContext]:
        """A profile on disk: a private window would have no code cache, and a small HTTP one."""
        with tempfile.TemporaryDirectory() as folder:
            context = self.playwright.chromium.launch_persistent_context(
                folder, executable_path=find_chromium()
            )
            context.add_init_script(path=_HERE / "probes.js")
            context.pages[0].wait_for_timeout(3 * _SETTLE)
            yield context
            context.close()

    def visit(self, context: BrowserContext, name: str) -> Page:
        """Open a page in a new tab. Return once it is ready and all is downloaded."""
        page = context.new_page()
        is_ours = name not in ("stock", "floor")
        path = f"parlour/{name if '.' in name else f'{name}.html'}" if is_ours else f"{name}/"
        page.wait_for_timeout(_SETTLE)
        page.goto(f"{self.server.origin}/{path}")
        page.evaluate("probes.ready")
        if is_ours:
            page.get_by_text("Ready for offline play").first.wait_for(state="attached")
        return page

    def time_visit(self, context: BrowserContext, name: str) -> float:
        page = self.visit(context, name)
        time = float(page.evaluate("probes.ready"))
        page.wait_for_timeout(STAY)
        page.close()
        return time


def build_commit(commit: str) -> Path:
    """Another commit's site, built by that commit's own run.py."""
    name = _run(f"Finding {commit}", "git", "rev-parse", "--verify", f"{commit}^{{commit}}")

    def make(folder: Path) -> None:
        print(f"Building the site of {commit}...", flush=True)
        checkout = folder.with_name("checkout")  # in the stage's scratch folder
        _run(f"Exporting {commit}", "git", "archive", f"--output={checkout}.zip", name)
        shutil.unpack_archive(f"{checkout}.zip", checkout)
        _run(f"Building {commit}", sys.executable, checkout / "run.py", "build", folder)

    return stage(BUILD / f"commit-{name[:10]}", [], make)


def _run(purpose: str, *command: str | Path) -> str:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        raise Refusal(f"{purpose} failed:\n{done.stderr.strip()}")
    return done.stdout.strip()


def build_stock() -> Path:
    """One button on PyScript and Pyodide, just as they come from npm."""

    def make(folder: Path) -> None:
        shutil.copytree(PYSCRIPT / "dist", folder / "pyscript")
        shutil.copytree(PYODIDE, folder / "pyodide")
        shutil.copyfile(_HERE / "stock.html", folder / "index.html")

    return stage(BUILD / "stock", [TOOLS / "package-lock.json", _HERE / "stock.html"], make)


def build_floor(site: Path) -> Path:
    """An empty page on bare Pyodide, with that site's cut-down library: the least that could be."""
    [runtime] = site.glob("runtime-*")

    def make(folder: Path) -> None:
        shutil.copytree(runtime, folder, dirs_exist_ok=True)
        library = gzip.decompress((folder / "python_stdlib.gzip").read_bytes())
        (folder / "library").write_bytes(library)  # which the server compresses again
        shutil.copyfile(_HERE / "floor.html", folder / "index.html")

    return stage(
        site.with_name(f"{site.name}-floor"), [*files_in(runtime), _HERE / "floor.html"], make
    )
