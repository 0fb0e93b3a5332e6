def find(count, weigh):
    balls = list(range(1, count + 1))
    heavy, light = balls, balls
    while len(heavy) + len(light) > 1:
        normal = [ball for ball in balls if ball not in heavy and ball not in light]
        left, right = choose(heavy, light, normal)
        right = right + normal[: len(left) - len(right)]
        side = weigh(left, right)
        if side == "balanced":
            heavy = [ball for ball in heavy if ball not in left + right]
            light = [ball for ball in light if ball not in left + right]
        else:
            down, up = (left, right) if side == "left" else (right, left)
            heavy = [ball for ball in heavy if ball in down]
            light = [ball for ball in light if ball in up]
    return (heavy[0], "heavier") if heavy else (light[0], "lighter")


def choose(heavy, light, normal):
    if heavy == light:
        weighed = len(heavy) - len(heavy) // 3 if normal else 2 * round(len(heavy) / 3)
        return heavy[: (weighed + 1) // 2], heavy[(weighed + 1) // 2 : weighed]
    third = round((len(heavy) + len(light)) / 3)
    h = min(third, len(heavy) // 2)
    n = min(third - h, len(light) // 2)
    if h + n == 0:
        return heavy[:1], []
    return heavy[:h] + light[:n], heavy[h : 2 * h] + light[n : 2 * n]
