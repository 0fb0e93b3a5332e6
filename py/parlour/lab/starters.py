"""The code that a learner starts from. Each runs, and misses its goal."""

PAIRS = """\
def find(count, weigh):
    # Try 1 against 2, then 3 against 4...
    for ball in [1, 3, 5, 7]:
        side = weigh([ball], [ball + 1])
        if side == "left":
            return ball
        if side == "right":
            return ball + 1
    return 9
"""

HALVES = """\
def find(count, weigh):
    suspects = list(range(1, count + 1))
    while len(suspects) > 1:
        # Put half of them on each pan.
        size = len(suspects) // 2
        left = suspects[:size]
        right = suspects[size : 2 * size]
        side = weigh(left, right)
        if side == "left":
            suspects = left
        elif side == "right":
            suspects = right
        else:
            suspects = suspects[2 * size :]
    return suspects[0]
"""

ONE_BY_ONE = """\
def find(count, weigh):
    # Try each ball against ball 1.
    for ball in range(2, count + 1):
        side = weigh([1], [ball])
        if side == "balanced":
            continue
        # Is it ball 1 that is odd?
        if ball == 2 and weigh([1], [3]) == side:
            if side == "left":
                return (1, "heavier")
            return (1, "lighter")
        if side == "left":
            return (ball, "lighter")
        return (ball, "heavier")
"""

NEARLY_ALWAYS_HIGHER = """\
def move(turned, run):
    showing = turned[-1]  # the latest card
    if showing == 14:
        return "lower"
    return "higher"
"""

MIDDLE = """\
def move(turned, run):
    showing = turned[-1]  # the latest card
    if showing <= 8:
        return "higher"
    return "lower"
"""

BANK_AT_ONCE = """\
def move(turned, run):
    showing = turned[-1]  # the latest card
    if run >= 1:
        return "stick"
    if showing <= 8:
        return "higher"
    return "lower"
"""
