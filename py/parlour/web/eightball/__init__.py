"""eightball.html. Importing each part binds its controls."""

from parlour.web import page, sharing
from parlour.web.eightball import ball, chooser, editor, listing, preview, sending

__all__ = ["ball", "chooser", "editor", "listing", "main", "sending"]


def main() -> None:
    page.start()
    sharing.follow_links("list", preview.open_link)
