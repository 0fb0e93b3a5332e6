"""What the parts of this page share."""

from parlour.web import dom, page
from parlour.web.lists import Lists

PAGE_OF_ROWS = 50  # a long list is drawn this many rows at a time

lists = Lists(page.store)


def tell(sentence: str) -> None:
    """Say, beside the list, what has happened to it."""
    dom.say(sentence, "list-note")
