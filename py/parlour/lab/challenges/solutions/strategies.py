"""A solution to each of the strategies."""

NINE_BALLS = """\
def find(count, weigh):
    # Three against three leaves three balls, whatever happens.
    side = weigh([1, 2, 3], [4, 5, 6])
    if side == "left":
        group = [1, 2, 3]
    elif side == "right":
        group = [4, 5, 6]
    else:
        group = [7, 8, 9]

    # Weigh two of those. If they balance, it is the third.
    second = weigh([group[0]], [group[1]])
    if second == "left":
        return group[0]
    elif second == "right":
        return group[1]
    else:
        return group[2]
"""

ANY_HEAVIER = """\
def find(count, weigh):
    # At first, any ball could be the odd one.
    suspects = list(range(1, count + 1))
    while len(suspects) > 1:
        # Put a third of them, rounded up, on each pan.
        size = (len(suspects) + 2) // 3
        left = suspects[:size]
        right = suspects[size : 2 * size]

        # The pan with the heavier ball goes down.
        side = weigh(left, right)
        if side == "left":
            suspects = left
        elif side == "right":
            suspects = right
        else:
            # It is on neither pan.
            suspects = suspects[2 * size :]
    return suspects[0]
"""

FIVE_CARDS = """\
def move(turned, run):
    showing = turned[-1]  # the latest card

    # A full deck has four cards of each rank.
    higher = 4 * (14 - showing)
    lower = 4 * (showing - 2)

    # A card that has been turned can't come again.
    for rank in turned:
        if rank > showing:
            higher = higher - 1
        elif rank < showing:
            lower = lower - 1

    # Call the side that has more cards left.
    if higher >= lower:
        return "higher"
    return "lower"
"""

WHEN_TO_STICK = """\
def move(turned, run):
    showing = turned[-1]  # the latest card

    # A full deck has four cards of each rank.
    higher = 4 * (14 - showing)
    lower = 4 * (showing - 2)

    # A card that has been turned can't come again.
    for rank in turned:
        if rank > showing:
            higher = higher - 1
        elif rank < showing:
            lower = lower - 1

    # The good cards would make the better call right.
    good = max(higher, lower)
    unseen = 52 - len(turned)

    # Stick if one more call would score less, on average.
    if (run + 1) * good < run * unseen:
        return "stick"

    # Call the side that has more cards left.
    if higher >= lower:
        return "higher"
    return "lower"
"""
