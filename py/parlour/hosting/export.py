"""Copying the built site to a folder, without harming anything else that is there."""

import shutil
from pathlib import Path

from parlour.terminal.paths import failure
from parlour.text import Refusal

# Lists the files that an export wrote, which are the only ones that the next may remove.
_RECEIPT = ".parlour-files"
# Finder and Explorer leave these in a folder that looks empty to its owner.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def export_site(site: Path, folder: Path) -> None:
    """Write into a new or empty folder, or over an earlier export."""
    try:
        earlier = _earlier_files(folder)
        if folder.resolve().is_relative_to(site.resolve()):
            raise Refusal(f"{folder} is where the site is copied from: choose another folder.")
        names = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
        folder.mkdir(parents=True, exist_ok=True)
        _write_receipt(folder, names | earlier)  # first, so that a failed export can be run again
        shutil.copytree(site, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        _remove(folder, earlier - names)
        _write_receipt(folder, names)
    except OSError as error:
        raise Refusal(failure("write the site to", folder, error)) from None


def _earlier_files(folder: Path) -> set[str]:
    if (folder / _RECEIPT).is_file():
        return _read_receipt(folder / _RECEIPT)
    if folder.exists() and any(path.name not in _LITTER for path in folder.iterdir()):
        raise Refusal(f"{folder} is not empty, and Parlour didn't write it: choose another.")
    return set()


def _read_receipt(path: Path) -> set[str]:
    try:
        return set(path.read_text("utf-8").splitlines())
    except UnicodeDecodeError:
        raise Refusal(f"{path} is damaged: empty that folder, or choose another.") from None


def _write_receipt(folder: Path, names: set[str]) -> None:
    (folder / _RECEIPT).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")


def _remove(folder: Path, names: set[str]) -> None:
    for path in [path for path in folder.rglob("*") if path.is_file()]:
        if path.relative_to(folder).as_posix() in names:
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
