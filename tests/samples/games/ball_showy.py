"""French labels, capitals in a box, a shuffle, random patter, and an offer to save."""

import os
import random
import textwrap
import time
from pathlib import Path

LABELS = {"positive": "oui", "vague": "bof", "negative": "non"}


class Ball:
    def __init__(self):
        self.pairs, self.unsaved = [], False

    def a(self):
        lines = Path("responses.txt").read_text(encoding="utf-8").splitlines()
        self.pairs = [tuple(map(str.strip, line.rsplit(":", 1))) for line in lines]
        print(self.pairs)

    def b(self):
        print(input("Question 1 ? "), random.choice(["Hmm...", "Voyons..."]))
        time.sleep(3)
        for line in textwrap.wrap(random.sample(self.pairs, 1)[0][0].upper(), 9):
            print(f"| \033[34m{line:^9}\033[0m |")

    def c(self):
        for place, (text, category) in enumerate(sorted(self.pairs), 1):
            print(f"{place}. {text:30}{LABELS[category]}")

    def d(self):
        for category, label in LABELS.items():
            print(label, ", ".join(text for text, own in self.pairs if own == category))

    def e(self):
        with open(input("Nom : "), "w", encoding="utf-8") as file:
            file.write("\n".join(map(": ".join, sorted(self.pairs))))
        self.unsaved = False

    def f(self):
        if self.unsaved and input("Enregistrer ? ") == "o":
            self.e()
        quit()

    def g(self):
        pair = input("Réponse : "), input("Catégorie : ")
        if pair[1] in LABELS:
            self.pairs.append(pair)
            self.unsaved = True


if __name__ == "__main__":
    ball = Ball()
    while True:
        os.system("clear")
        getattr(ball, input("Choix : ").strip().lower(), lambda: print("Inconnu"))()
