def move(turned, run):
    showing = turned[-1]
    higher, lower = 4 * (14 - showing), 4 * (showing - 2)
    for rank in turned:
        if rank > showing:
            higher -= 1
        elif rank < showing:
            lower -= 1
    good, unseen = max(higher, lower), 52 - len(turned)
    if (run + 1) * good < run * unseen:
        return "stick"
    return "higher" if higher >= lower else "lower"
