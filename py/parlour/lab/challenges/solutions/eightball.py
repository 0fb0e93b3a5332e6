"""A solution to each level of the Eight Ball. Each grows out of the one before."""

MENU = """\
# Go round and round, until a break.
while True:
    print("f Exit")
    # strip() drops spaces, and lower() makes capitals small.
    letter = input("Letter: ").strip().lower()

    if letter == "f":
        break
    else:
        print("That is not on the menu.")
"""

PLAY = """\
import random

# A dictionary keeps each response with its category.
responses = {}

# Go round and round, until a break.
while True:
    print("a Read, b Play, f Exit")
    # strip() drops spaces, and lower() makes capitals small.
    letter = input("Letter: ").strip().lower()

    if letter == "f":
        break
    elif letter == "a":
        responses = {}
        with open("responses.txt", encoding="utf-8") as file:
            for line in file:
                # Cut each line at its last colon.
                if ":" in line:
                    response, category = line.rsplit(":", 1)
                    responses[response.strip()] = category.strip()
    elif letter == "b" and len(responses) == 0:
        print("Type a first, to read the responses.")
    elif letter == "b":
        input("Your question: ")
        # choice() gives each one the same chance.
        print(random.choice(list(responses)))
    else:
        print("That is not on the menu.")
"""

SORT = """\
import random

# A dictionary keeps each response with its category.
responses = {}

# Go round and round, until a break.
while True:
    print("a Read, b Play, c Sort, f Exit")
    # strip() drops spaces, and lower() makes capitals small.
    letter = input("Letter: ").strip().lower()

    if letter == "f":
        break
    elif letter == "a":
        responses = {}
        with open("responses.txt", encoding="utf-8") as file:
            for line in file:
                # Cut each line at its last colon.
                if ":" in line:
                    response, category = line.rsplit(":", 1)
                    responses[response.strip()] = category.strip()
    elif letter == "b" and len(responses) == 0:
        print("Type a first, to read the responses.")
    elif letter == "b":
        input("Your question: ")
        # choice() gives each one the same chance.
        print(random.choice(list(responses)))
    elif letter == "c":
        # sorted() puts them in order, from A to Z.
        for response in sorted(responses):
            print(response + ": " + responses[response])
    else:
        print("That is not on the menu.")
"""

GROUP = """\
import random

categories = ["positive", "vague", "negative"]
# A dictionary keeps each response with its category.
responses = {}

# Go round and round, until a break.
while True:
    print("a Read, b Play, c Sort, d Group, f Exit")
    # strip() drops spaces, and lower() makes capitals small.
    letter = input("Letter: ").strip().lower()

    if letter == "f":
        break
    elif letter == "a":
        responses = {}
        with open("responses.txt", encoding="utf-8") as file:
            for line in file:
                # Cut each line at its last colon.
                if ":" in line:
                    response, category = line.rsplit(":", 1)
                    responses[response.strip()] = category.strip()
    elif letter == "b" and len(responses) == 0:
        print("Type a first, to read the responses.")
    elif letter == "b":
        input("Your question: ")
        # choice() gives each one the same chance.
        print(random.choice(list(responses)))
    elif letter == "c":
        # sorted() puts them in order, from A to Z.
        for response in sorted(responses):
            print(response + ": " + responses[response])
    elif letter == "d":
        # Go through all the responses once for each category.
        for category in categories:
            for response in responses:
                if responses[response] == category:
                    print(response + ": " + category)
    else:
        print("That is not on the menu.")
"""

ADD = """\
import random

categories = ["positive", "vague", "negative"]
# A dictionary keeps each response with its category.
responses = {}

# Go round and round, until a break.
while True:
    print("a Read, b Play, c Sort, d Group, f Exit, g Add")
    # strip() drops spaces, and lower() makes capitals small.
    letter = input("Letter: ").strip().lower()

    if letter == "f":
        break
    elif letter == "a":
        responses = {}
        with open("responses.txt", encoding="utf-8") as file:
            for line in file:
                # Cut each line at its last colon.
                if ":" in line:
                    response, category = line.rsplit(":", 1)
                    responses[response.strip()] = category.strip()
    elif letter == "b" and len(responses) == 0:
        print("Type a first, to read the responses.")
    elif letter == "b":
        input("Your question: ")
        # choice() gives each one the same chance.
        print(random.choice(list(responses)))
    elif letter == "c":
        # sorted() puts them in order, from A to Z.
        for response in sorted(responses):
            print(response + ": " + responses[response])
    elif letter == "d":
        # Go through all the responses once for each category.
        for category in categories:
            for response in responses:
                if responses[response] == category:
                    print(response + ": " + category)
    elif letter == "g":
        response = input("Response: ").strip()
        category = input("Category: ").strip().lower()
        # Add it only if its category is one of the three.
        if category in categories:
            responses[response] = category
        else:
            print("There is no such category.")
    else:
        print("That is not on the menu.")
"""

WRITE = """\
import random

categories = ["positive", "vague", "negative"]
# A dictionary keeps each response with its category.
responses = {}

# Go round and round, until a break.
while True:
    print("a Read, b Play, c Sort, d Group, e Write, f Exit, g Add")
    # strip() drops spaces, and lower() makes capitals small.
    letter = input("Letter: ").strip().lower()

    if letter == "f":
        break
    elif letter == "a":
        responses = {}
        with open("responses.txt", encoding="utf-8") as file:
            for line in file:
                # Cut each line at its last colon.
                if ":" in line:
                    response, category = line.rsplit(":", 1)
                    responses[response.strip()] = category.strip()
    elif letter == "b" and len(responses) == 0:
        print("Type a first, to read the responses.")
    elif letter == "b":
        input("Your question: ")
        # choice() gives each one the same chance.
        print(random.choice(list(responses)))
    elif letter == "c":
        # sorted() puts them in order, from A to Z.
        for response in sorted(responses):
            print(response + ": " + responses[response])
    elif letter == "d":
        # Go through all the responses once for each category.
        for category in categories:
            for response in responses:
                if responses[response] == category:
                    print(response + ": " + category)
    elif letter == "g":
        response = input("Response: ").strip()
        category = input("Category: ").strip().lower()
        # Add it only if its category is one of the three.
        if category in categories:
            responses[response] = category
        else:
            print("There is no such category.")
    elif letter == "e":
        name = input("File name: ")
        # Write the lines in the form that they were read.
        with open(name, "w", encoding="utf-8") as file:
            for response in responses:
                print(response + ": " + responses[response], file=file)
    else:
        print("That is not on the menu.")
"""
