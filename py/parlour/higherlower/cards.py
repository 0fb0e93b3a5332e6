"""Playing cards: the deck, dealing from it, and what each card is called."""

import random

from parlour.language import N_, _

# A card is a rank and a suit, such as (4, "hearts").
Card = tuple[int, str]

# Ranks run from 2 to 14, so that a bigger number is a higher card. Aces are high.
RANKS = range(2, 15)
RANK_WORDS = {11: N_("Jack"), 12: N_("Queen"), 13: N_("King"), 14: N_("Ace")}
SUIT_SIGNS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
CARD_NAMES = {
    # Translators: a playing card. Its rank is a number, or Jack, Queen, King or Ace.
    "clubs": N_("{rank} of clubs"),
    "diamonds": N_("{rank} of diamonds"),
    "hearts": N_("{rank} of hearts"),
    "spades": N_("{rank} of spades"),
}


def new_deck() -> list[Card]:
    """All 52 cards, in order."""
    deck = []
    for suit in SUIT_SIGNS:
        for rank in RANKS:
            deck.append((rank, suit))
    return deck


DECK = new_deck()


def deal(count: int, seed: int) -> list[Card]:
    """Deal a row of cards. The same seed always gives the same cards."""
    chance = random.Random(seed)
    deck = DECK.copy()
    row = []
    for _card in range(count):
        # Drawing each card from a random place is as good as shuffling first. We avoid
        # random.shuffle, which may shuffle differently in another version of Python.
        place = int(chance.random() * len(deck))
        row.append(deck.pop(place))
    return row


def rank_sign(rank: int) -> str:
    """What is printed in the card's corner: 2 to 10, J, Q, K or A."""
    if rank in RANK_WORDS:
        return RANK_WORDS[rank][0]
    return str(rank)


def rank_name(rank: int) -> str:
    """The rank in words: 2 to 10, Jack, Queen, King or Ace."""
    if rank in RANK_WORDS:
        return _(RANK_WORDS[rank])
    return str(rank)


def card_name(card: Card) -> str:
    """The card in words, such as 'Queen of hearts'."""
    rank, suit = card
    return _(CARD_NAMES[suit], rank=rank_name(rank))
