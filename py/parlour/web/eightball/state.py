"""What the parts of this page share."""

from parlour.text import plural, quote
from parlour.web import dom, page
from parlour.web.lists import Lists

PAGE_OF_ROWS = 50  # a long list is drawn this many rows at a time

lists = Lists(page.store)


def tell(sentence: str) -> None:
    """Say, beside the menu of lists, what has happened to one."""
    dom.say(sentence, "list-note")


def create(name: str, responses: dict[str, str]) -> None:
    lists.create(name, responses)
    tell(f"Made {quote(lists.current().name)}, with {plural(len(responses), 'response')}.")
