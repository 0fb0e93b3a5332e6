"""A class, a drawing, colours, random praise, a bare except, and left and right in its prompts."""

import random
from time import sleep

PICTURES = {"LEFT": "_/‾", "RIGHT": "‾\\_", "BALANCED": "---"}


class Scale:
    def __init__(self):
        self.results = []

    def load(self):
        while True:
            lines = [input(f"Balls 1-{count} for the {side}: ") for side in ("left", "right")]
            try:
                left, right = ([int(word) for word in line.split()] for line in lines)
                assert len(left) == len(right) > 0
                assert len({*left, *right} & {*range(1, count + 1)}) == 2 * len(left)
                return left, right
            except:
                print("Not right: try again.")

    def weigh(self, left, right):
        print(f"left {left} | right {right}")
        sleep(2)
        self.results.append("LEFT" if odd in left else "RIGHT" if odd in right else "BALANCED")
        print(PICTURES[self.results[-1]], f"\033[33m{self.results[-1]}\033[0m", sep="\n")
        print(random.choice(["All right!", "Not many left!"]))


def main():
    scale = Scale()
    scale.weigh(*scale.load())
    while input("Get it right (1-12): ").strip() != str(odd):
        scale.weigh(*scale.load())
    raise SystemExit(f"Ball {odd}, in {len(scale.results)} weighings")


if __name__ == "__main__":
    main()
