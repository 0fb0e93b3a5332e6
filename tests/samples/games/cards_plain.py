score = 0
print("First card:", cards[0])
while score < len(cards) - 1:
    call = input("h, l or s? ").strip().lower()
    if call == "s":
        break
    if call not in ("h", "l"):
        print("Pardon?")
        continue
    old, new = cards[score], cards[score + 1]
    print("Next card:", new)
    if (call == "h" and new > old) or (call == "l" and new < old):
        score += 1
    else:
        break
print("Score:", score)
