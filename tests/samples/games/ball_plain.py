import random

responses = {}
while True:
    letter = input("a, b, c, d, e, f or g? ").lower()
    if letter == "f":
        break
    if letter == "a":
        for line in open("responses.txt"):
            response, category = line.strip().split(": ")
            responses[response] = category
    elif letter == "b":
        input("Your question: ")
        print(random.choice(list(responses)))
    elif letter == "c":
        for response in sorted(responses):
            print(response, responses[response])
    elif letter == "d":
        for response in sorted(responses, key=responses.get):
            print(response)
    elif letter == "g":
        response = input("Response: ")
        category = input("Category: ")
        if category in ("positive", "vague", "negative"):
            responses[response] = category
    elif letter == "e":
        file = open(input("Name: "), "w")
        for response in responses:
            file.write(f"{response}: {responses[response]}\n")
