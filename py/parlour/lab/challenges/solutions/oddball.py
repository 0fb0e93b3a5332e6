"""A solution to each level of Odd Ball. Each grows out of the one before."""

WEIGH = """\
print("One of these", count, "balls is heavier.")

# input() gives text, and int() makes it a number.
left = int(input("Left pan: "))
right = int(input("Right pan: "))

# The pan with the heavier ball goes down.
if odd == left:
    print("Scale: left")
elif odd == right:
    print("Scale: right")
else:
    print("Scale: balanced")
"""

PANS = """\
print("One of these", count, "balls is heavier.")

# What is typed is text, so compare it with text.
heavy = str(odd)

# split() cuts a line at its spaces, and gives a list.
left = input("Left pan: ").split()
right = input("Right pan: ").split()

# The pan with the heavier ball goes down.
if heavy in left:
    print("Scale: left")
elif heavy in right:
    print("Scale: right")
else:
    print("Scale: balanced")
"""

GUESS = """\
print("One of these", count, "balls is heavier.")

# What is typed is text, so compare it with text.
heavy = str(odd)

# Go round and round, until a break.
while True:
    # split() cuts a line at its spaces, and gives a list.
    left = input("Left pan: ").split()
    right = input("Right pan: ").split()

    # The pan with the heavier ball goes down.
    if heavy in left:
        print("Scale: left")
    elif heavy in right:
        print("Scale: right")
    else:
        print("Scale: balanced")

    # Only a right guess ends the game.
    guess = input("Your guess: ").strip()
    if guess == heavy:
        print("You found it!")
        break
    print("Not that one.")
"""

COUNT = """\
print("One of these", count, "balls is heavier.")

# What is typed is text, so compare it with text.
heavy = str(odd)
weighings = 0

# Go round and round, until a break.
while True:
    # split() cuts a line at its spaces, and gives a list.
    left = input("Left pan: ").split()
    right = input("Right pan: ").split()

    # The pan with the heavier ball goes down.
    if heavy in left:
        print("Scale: left")
    elif heavy in right:
        print("Scale: right")
    else:
        print("Scale: balanced")
    weighings = weighings + 1

    # Only a right guess ends the game.
    guess = input("Your guess: ").strip()
    if guess == heavy:
        print("You found it!")
        break
    print("Not that one.")

# This is after the loop, so every game gets here.
print("Weighings:", weighings)
"""

REFUSE = """\
print("One of these", count, "balls is heavier.")

# What is typed is text, so compare it with text.
heavy = str(odd)
weighings = 0

# List the balls that exist, as text.
balls = []
for number in range(1, count + 1):
    balls.append(str(number))

# Go round and round, until a break.
while True:
    # split() cuts a line at its spaces, and gives a list.
    left = input("Left pan: ").split()
    right = input("Right pan: ").split()

    # The pans need the same number of balls, and at least one.
    allowed = len(left) == len(right) and len(left) > 0
    # Each ball must exist, and be there only once.
    both = left + right
    for ball in both:
        if ball not in balls or both.count(ball) > 1:
            allowed = False
    if not allowed:
        print("I can't weigh that.")
        # continue goes back to the top of the loop.
        continue

    # The pan with the heavier ball goes down.
    if heavy in left:
        print("Scale: left")
    elif heavy in right:
        print("Scale: right")
    else:
        print("Scale: balanced")
    weighings = weighings + 1

    # Only a right guess ends the game.
    guess = input("Your guess: ").strip()
    if guess == heavy:
        print("You found it!")
        break
    print("Not that one.")

# This is after the loop, so every game gets here.
print("Weighings:", weighings)
"""
