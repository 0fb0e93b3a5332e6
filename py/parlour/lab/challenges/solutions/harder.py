"""A solution to each of the harder strategies."""

TWELVE_BALLS = """\
def find(count, weigh):
    first = weigh([1, 2, 3, 4], [5, 6, 7, 8])
    if first == "balanced":
        # Balls 1 to 8 are normal. Weigh three others against them.
        second = weigh([9, 10, 11], [1, 2, 3])
        if second == "left":
            return settle(weigh, 9, 10, "heavier", (11, "heavier"))
        if second == "right":
            return settle(weigh, 9, 10, "lighter", (11, "lighter"))
        if weigh([12], [1]) == "left":
            return (12, "heavier")
        return (12, "lighter")

    # A ball that went down is heavier, or one that went up is lighter.
    down, up = [1, 2, 3, 4], [5, 6, 7, 8]
    if first == "right":
        down, up = up, down

    # Mix them, so that each result leaves three answers at most.
    second = weigh([down[0], down[1], up[0]], [down[2], down[3], up[1]])
    if second == "left":
        return settle(weigh, down[0], down[1], "heavier", (up[1], "lighter"))
    if second == "right":
        return settle(weigh, down[2], down[3], "heavier", (up[0], "lighter"))
    if weigh([up[2]], [up[3]]) == "left":
        return (up[3], "lighter")
    return (up[2], "lighter")


# Weigh two suspects that lean the same way against each other.
def settle(weigh, one, other, way, otherwise):
    side = weigh([one], [other])
    if side == "balanced":
        return otherwise
    if side == "left" and way == "heavier":
        return (one, way)
    if side == "right" and way == "lighter":
        return (one, way)
    return (other, way)
"""

ANY_ODD_BALL = """\
def find(count, weigh):
    # Keep the balls that may be heavier, and those that may be lighter.
    balls = set(range(1, count + 1))
    heavy = balls
    light = balls
    while len(heavy) + len(light) > 1:
        normal = sorted(balls - heavy - light)
        left, right = choose(sorted(heavy), sorted(light), normal)
        if len(right) < len(left):
            # A normal ball makes up the numbers.
            right.append(normal[0])

        # With sets, & keeps what is in both, and - takes away.
        side = weigh(left, right)
        if side == "left":
            heavy = heavy & set(left)
            light = light & set(right)
        elif side == "right":
            heavy = heavy & set(right)
            light = light & set(left)
        else:
            heavy = heavy - set(left + right)
            light = light - set(left + right)

    if len(heavy) == 1:
        return (min(heavy), "heavier")
    return (min(light), "lighter")


def choose(heavy, light, normal):
    if heavy == light:
        # The scale has not tipped yet. Weigh two thirds of the suspects.
        if len(normal) == 0:
            size = 2 * round(len(heavy) / 3)
        else:
            size = len(heavy) - len(heavy) // 3
        half = (size + 1) // 2
        return heavy[:half], heavy[half:size]

    # Put a third on each pan, with the same mix on both.
    third = round((len(heavy) + len(light)) / 3)
    heavies = min(third, len(heavy) // 2)
    lights = min(third - heavies, len(light) // 2)
    if heavies + lights == 0:
        # One of each is left. Weigh one against a normal ball.
        return [heavy[0]], []
    left = heavy[:heavies] + light[:lights]
    right = heavy[heavies : 2 * heavies] + light[lights : 2 * lights]
    return left, right
"""

WHOLE_DECK = """\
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

    # Stick if a call risks more than it stands to gain.
    pot = run * (run + 1) // 2
    if pot * (unseen - good) > good * run:
        return "stick"

    # Call the side that has more cards left.
    if higher >= lower:
        return "higher"
    return "lower"
"""
