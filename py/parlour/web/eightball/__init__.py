"""eightball.html. Importing each part binds its controls."""

from parlour.web import page, sharing
from parlour.web.eightball import ball, editor, transfer

__all__ = ["ball", "editor", "main"]


def main() -> None:
    page.start()
    sharing.follow_links("list", transfer.preview_link)
