# Three against three leaves three balls, whatever happens.
side = weigh([1, 2, 3], [4, 5, 6])  # noqa: F821 (the judge gives it)
if side == "left":
    first = 1
elif side == "right":
    first = 4
else:
    first = 7

side = weigh([first], [first + 1])  # noqa: F821
if side == "left":
    print(first)
elif side == "right":
    print(first + 1)
else:
    print(first + 2)
