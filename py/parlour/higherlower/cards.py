"""Playing cards: the deck, dealing from it, and what each card is called."""

import random

# A card is a rank and a suit, such as (4, "hearts").
Card = tuple[int, str]

# Ranks run from 2 to 14, so that a bigger number is a higher card. Aces are high.
RANKS = range(2, 15)
RANK_WORDS = {11: "Jack", 12: "Queen", 13: "King", 14: "Ace"}
SUIT_SIGNS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}


def new_deck() -> list[Card]:
    """All 52 cards, in order."""
    deck = []
    for suit in SUIT_SIGNS:
        for rank in RANKS:
            deck.append((rank, suit))
    return deck


def deal(count: int, seed: int) -> list[Card]:
    """Deal a row of cards. The same seed always gives the same cards."""
    chance = random.Random(seed)
    deck = new_deck()
    row = []
    for _ in range(count):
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


def card_name(card: Card) -> str:
    """The card in words, such as 'Queen of hearts'."""
    rank, suit = card
    return f"{RANK_WORDS.get(rank, rank)} of {suit}"
