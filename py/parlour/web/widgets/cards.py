"""Playing cards, and the grid of those not yet seen. Needs parts/cards.html."""

from parlour.higherlower import cards, rules
from parlour.higherlower.cards import Card
from parlour.language import _
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen


def card(screen: Screen, face: Card | None) -> Element:
    """None is a card face down."""
    if face is None:
        return screen.clone("back-template")
    element = screen.clone("card-template")
    sign, marks = cards.rank_sign(face[0]), element.dataset
    marks.rank, marks.suit, element.ariaLabel = sign, face[1], cards.card_name(face)
    element.firstChild.textContent = element.lastChild.textContent = sign
    return element


def draw_unseen(screen: Screen, id: str, turned: list[Card]) -> None:
    """A column for each rank, coloured by the call that it would make right."""

    def column(item: tuple[int, str, str]) -> Element:
        rank, side, seen = item
        element = screen.clone("rank-template", rank=cards.rank_sign(rank))
        element.dataset.kind, element.dataset.seen = side, seen
        # Translators: how many cards of one rank, such as the 9 or the Queen, are still unseen.
        element.ariaLabel = _(
            "{rank}: {count} unseen", rank=cards.rank_name(rank), count=4 - len(seen.split())
        )
        return element

    seen, showing = dict.fromkeys(cards.RANKS, ""), turned[-1][0]
    for rank, suit in turned:
        seen[rank] += f" {suit}"
    screen.sync_children(
        id, [(rank, rules.compare(showing, rank), seen[rank]) for rank in seen], column
    )
