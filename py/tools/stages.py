"""Redoing a stage of the build only when its inputs have changed."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path


def files_in(folder: Path, pattern: str = "*") -> list[Path]:
    """Without dot-files: editors and Finder leave them about, and hosts don't publish them."""
    paths = (path.relative_to(folder) for path in folder.rglob(pattern) if path.is_file())
    shown = (path for path in paths if not any(part.startswith(".") for part in path.parts))
    return [folder / path for path in sorted(shown, key=lambda path: path.parts)]


def fingerprint(paths: Iterable[Path]) -> str:
    """A short hash of some files' names and contents."""
    digest = hashlib.sha256()
    for path in paths:
        digest.update(path.name.encode() + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:10]


def stage(folder: Path, inputs: Iterable[Path], make: Callable[[Path], None]) -> Path:
    """Have `make` fill the folder, unless it was last filled from the same inputs."""
    stamp, wanted = folder.with_suffix(".stamp"), fingerprint(inputs)
    if folder.is_dir() and stamp.is_file() and stamp.read_text() == wanted:
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch, folder.name)
        draft.mkdir()
        make(draft)
        stamp.unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    stamp.write_text(wanted)
    return folder
