"""Arabic digits, a dataclass, recursion, its own print, and a list that it uses up."""

import builtins
import sys
from dataclasses import dataclass

DIGITS = str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")
plain_print = print
builtins.print = lambda text: plain_print(">", str(text).translate(DIGITS))


@dataclass
class Game:
    showing: int
    score: int = 0

    def play(self):
        match sys.stdin.readline().strip().casefold():
            case "s":
                return
            case "h" | "l" as call:
                before, self.showing = self.showing, cards.pop(0)
                print(self.showing)
                if before == self.showing or (call == "h") == (self.showing < before):
                    return
                self.score += 1
        if cards:
            self.play()


game = Game(cards.pop(0))
print(game.showing)
game.play()
print(f"النتيجة {game.score}")
