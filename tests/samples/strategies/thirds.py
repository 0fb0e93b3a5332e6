def find(count, weigh):
    suspects = list(range(1, count + 1))
    while len(suspects) > 1:
        size = (len(suspects) + 2) // 3
        left, right, rest = suspects[:size], suspects[size : 2 * size], suspects[2 * size :]
        suspects = {"left": left, "right": right, "balanced": rest}[weigh(left, right)]
    return suspects[0]
