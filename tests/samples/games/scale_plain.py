weighings = 0
while True:
    left = input("Left pan: ")
    right = input("Right pan: ")
    words = left.split() + right.split()
    if not all(word.isdecimal() for word in words):
        continue
    balls = [int(word) for word in words]
    if not balls:
        continue
    if len(left.split()) != len(right.split()):
        continue
    if len(set(balls)) < len(balls):
        continue
    if min(balls) < 1 or max(balls) > count:
        continue
    weighings += 1
    if str(odd) in left.split():
        print("Left is heavier.")
    elif str(odd) in right.split():
        print("Right is heavier.")
    else:
        print("Balanced.")
    guess = input("Guess: ")
    if int(guess) == odd:
        break
    print("No.")
print("Weighings:", weighings)
