"""What the player is in the middle of: the pans, a guess, or a hint. A move ends it."""

import re

from parlour.language import _
from parlour.oddball import logic, modes
from parlour.oddball.modes import Puzzle
from parlour.saved import Fields
from parlour.text import Refusal
from parlour.web.widgets.pans import Pans

# Beside the pans, these are what a tapped ball can be for.
GUESS = "guess"
PENCIL = "pencil"

HEAVIER, LIGHTER = "heavier", "lighter"
_BALL_AND_WORD = re.compile(r"\s*(\d+)[\s,]*([^\d\s,].*?)\s*")


class Turn:
    def __init__(self, game: Puzzle, kept: Fields, pan: str) -> None:
        """`kept` is what `pack` gave before a reload. `pan` is the one to start with."""
        self.pans = Pans(game.count, *kept.get("pans", ()))
        self.pans.aim(kept.get("target", pan if game.may_weigh else GUESS))
        self.guess: str = kept.get("guess", "")
        self.weight: str = kept.get("weight", "")  # empty until the player chooses
        self.hint_step: int = kept.get("hint", 0)

    def pack(self) -> Fields:
        pans = {"pans": list(self.pans.typed.values()), "target": self.pans.target}
        return pans | {"guess": self.guess, "weight": self.weight, "hint": self.hint_step}

    def read_guess(self) -> tuple[str, str]:
        """The ball as it was typed, and its weight: from "7 lighter", or else from the menu."""
        if typed := _BALL_AND_WORD.fullmatch(self.guess):
            names = {HEAVIER: (HEAVIER, "+", _("Heavier")), LIGHTER: (LIGHTER, "-", _("Lighter"))}
            for weight, words in names.items():
                if any(word.casefold().startswith(typed[2].casefold()) for word in words):
                    return typed[1], weight
        return self.guess, self.weight

    def answer(self, game: Puzzle) -> Puzzle:
        ball, weight = self.read_guess()
        answered = modes.guess(game, ball, weight == LIGHTER)
        if game.mode == logic.EITHER and not weight:
            question = _("Is ball {ball} heavier or lighter? Choose one.", ball=ball.strip())
            raise Refusal(question)
        return answered
