"""Making archives of the packages from PyPI that some pages use, from the build's own copies."""

import shutil
import tempfile
from importlib import metadata
from pathlib import Path

from tools import BUILD, ROOT, licences, runtime
from tools.precompile import PACKAGE_ARCHIVES
from tools.stages import stage


def build_archives() -> Path:
    """The folder of the archives, and their licences."""
    inputs = [*runtime.COMPILER, ROOT / "pyproject.toml", Path(__file__)]
    return stage(BUILD / "packages", inputs, _make_archives)


def _make_archives(folder: Path) -> None:
    notices = {}
    for name, archive in PACKAGE_ARCHIVES.items():
        with tempfile.TemporaryDirectory() as source:
            for package in archive.packages.split():
                installed = metadata.distribution(package)
                shutil.copytree(str(installed.locate_file(package)), Path(source, package))
                notices[installed.name] = _read_licence(installed)
            runtime.precompile(name, Path(source), folder)
    (folder / "licences.txt").write_bytes(licences.join(notices).encode())


def _read_licence(installed: metadata.Distribution) -> str:
    [licence] = [path for path in installed.files or [] if path.name.startswith("LICENSE")]
    return licence.read_text("utf-8")
