"""data.html: what is stored, and backing it up, restoring it and erasing it."""

from collections import Counter
from functools import lru_cache
from typing import Any

from parlour import saved
from parlour.storage import backup
from parlour.text import Refusal, plural
from parlour.web import dialogs, dom, files, notices, page
from parlour.web.dom import Element, el
from parlour.web.page import on, settings, store

on("click", "backup")(notices.download_backup)


@on("click", "restore")
def _choose_file(_: Element) -> None:
    el("backup-file").click()


def _read(file: Any) -> None:
    files.read(file, backup.MOST_BYTES, _restore, near=el("restore"))


def _restore(file: bytes) -> None:
    added, copied, kept = backup.restore(store, backup.read_backup(file))
    dom.say(
        f"Restored: {plural(added, 'record')} added, {plural(copied, 'copy', 'copies')} made "
        f"of records that differ, {kept:,} here already."
    )


@on("click", "erase")
def _erase(_: Element) -> None:
    def erase() -> None:
        backup.erase(store)
        dom.say("Everything is erased." if store.saving else "The browser refused to erase.")

    dialogs.ask("Erase every list, game and setting? This can't be undone.", "Erase", erase)


@on("change", "shortcuts")
def _allow_shortcuts(box: Element) -> None:
    settings.put("shortcuts", "on" if box.checked else "off")


@lru_cache(maxsize=2**15)
def _fault(key: str, text: str) -> str:
    try:
        backup.open_record(key, text)
    except Refusal as error:
        return saved.fault(error)
    return ""


@page.painter
def _draw() -> None:
    faults = {key: _fault(key, store.read(key) or "") for key in sorted(store.list_keys())}
    kinds = Counter(backup.kind_of(key) for key, fault in faults.items() if not fault)
    for kind in ("list", "higherlower", "oddball"):
        dom.text(f"{kind}-count", f"{kinds[kind]:,}")
    rows = [dom.clone("fault-template", key=key, why=why) for key, why in faults.items() if why]
    dom.fill("unreadable", rows)
    dom.show("unreadable-panel", bool(rows))
    el("shortcuts").checked = settings.get("shortcuts") != "off"


files.when_chosen("backup-file", _read)


def main() -> None:
    page.start()
