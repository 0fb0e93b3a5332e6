"""A solution to each level of Higher/Lower. Each grows out of the one before."""

DEAL = """\
# Show only the first card. Lists count from 0.
showing = cards[0]
print("Card:", showing)

# Wait for the player's call.
call = input("h or l? ")
"""

TURN = """\
# Show only the first card. Lists count from 0.
showing = cards[0]
print("Card:", showing)

# Wait for the player's call.
call = input("h or l? ")

# Turn the next card.
print("Card:", cards[1])
"""

PLAY = """\
# Show only the first card. Lists count from 0.
showing = cards[0]
print("Card:", showing)

# Go through the other cards, one at a time.
for card in cards[1:]:
    # Wait for the player's call.
    call = input("h or l? ")

    # Turn the next card.
    print("Card:", card)
    if call == "h" and card > showing:
        print("Right!")
    elif call == "l" and card < showing:
        print("Right!")
    else:
        # A tie is wrong too. break leaves the loop.
        print("Wrong!")
        break

    # The next call is about this card.
    showing = card
"""

SCORE = """\
# Show only the first card. Lists count from 0.
showing = cards[0]
print("Card:", showing)
score = 0

# Go through the other cards, one at a time.
for card in cards[1:]:
    # Wait for the player's call.
    call = input("h or l? ")

    # Turn the next card.
    print("Card:", card)
    if call == "h" and card > showing:
        print("Right!")
        score = score + 1
    elif call == "l" and card < showing:
        print("Right!")
        score = score + 1
    else:
        # A tie is wrong too. break leaves the loop.
        print("Wrong!")
        break

    # The next call is about this card.
    showing = card

# This is after the loop, so every game gets here.
print("Score:", score)
"""

STICK = """\
# Show only the first card. Lists count from 0.
showing = cards[0]
print("Card:", showing)
score = 0

# Go through the other cards, one at a time.
for card in cards[1:]:
    # Wait for the player's call.
    call = input("h, l or s? ")

    # Sticking ends the game before the card is turned.
    if call == "s":
        break

    # Turn the next card.
    print("Card:", card)
    if call == "h" and card > showing:
        print("Right!")
        score = score + 1
    elif call == "l" and card < showing:
        print("Right!")
        score = score + 1
    else:
        # A tie is wrong too. break leaves the loop.
        print("Wrong!")
        break

    # The next call is about this card.
    showing = card

# This is after the loop, so every game gets here.
print("Score:", score)
"""

SLIPS = """\
# Show only the first card. Lists count from 0.
showing = cards[0]
print("Card:", showing)
score = 0

# Go through the other cards, one at a time.
for card in cards[1:]:
    # Ask until the answer is one of the three letters.
    call = ""
    while call not in ["h", "l", "s"]:
        # strip() drops spaces, and lower() makes capitals small.
        call = input("h, l or s? ").strip().lower()

    # Sticking ends the game before the card is turned.
    if call == "s":
        break

    # Turn the next card.
    print("Card:", card)
    if call == "h" and card > showing:
        print("Right!")
        score = score + 1
    elif call == "l" and card < showing:
        print("Right!")
        score = score + 1
    else:
        # A tie is wrong too. break leaves the loop.
        print("Wrong!")
        break

    # The next call is about this card.
    showing = card

# This is after the loop, so every game gets here.
print("Score:", score)
"""
