"""What the parts of this page share."""

from parlour.storage.lists import Lists
from parlour.text import plural, quote
from parlour.web import dom, page

PAGE_OF_ROWS = 50  # a long list is drawn this many rows at a time

lists = Lists(page.store)


def tell(sentence: str) -> None:
    """Say, beside the menu of lists, what has happened to one."""
    dom.say(sentence, "list-note")


def create(name: str, responses: dict[str, str]) -> None:
    lists.create(name, responses)
    tell(f"Made {quote(lists.current().name)}, with {plural(len(responses), 'response')}.")
