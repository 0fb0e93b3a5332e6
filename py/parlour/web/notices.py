"""The notices that float over a page when saving goes wrong."""

from parlour.text import plural
from parlour.web import clock, dom, files, page
from parlour.web.dom import Element, el
from parlour.web.page import store


@page.on("click", "download-backup")
def download_backup(_: Element) -> None:
    from parlour.storage import backup  # it loads every game, which no game page needs to start

    files.download(f"parlour-backup-{clock.today()}.json", backup.write_backup(store))


@page.on("click", "notices", within="[data-close]")
def _dismiss(button: Element) -> None:
    button.closest(".notice").hidden = True
    el("title").focus()


def draw() -> None:
    dom.show("unsaved-notice", not store.saving)
    if dom.stale("faults", sorted(store.faults.values())):
        kinds = " or ".join(sorted(set(store.faults.values())))
        verb = "is" if len(store.faults) == 1 else "are"
        dom.text("faults", f"{plural(len(store.faults), 'saved record')} {verb} {kinds}")
        el("fault-notice").hidden = not store.faults
