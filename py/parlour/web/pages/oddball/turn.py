"""A turn: the pans, the guess and the hint that lead up to the next move."""

import re
from dataclasses import dataclass, field

from parlour.language import _
from parlour.oddball import logic, modes
from parlour.oddball.modes import Puzzle
from parlour.text import Refusal
from parlour.web.widgets.pans import Pans

# Besides going to a pan, a tapped ball can have these targets.
GUESS = "guess"
PENCIL = "pencil"

HEAVIER, LIGHTER = "heavier", "lighter"
_BALL_AND_WORD = re.compile(r"\s*(\d+)[\s,]*([^\d\s,].*?)\s*")


@dataclass
class Turn:
    pans: Pans = field(default_factory=Pans)
    guess: str = ""
    weight: str = ""  # empty until the player chooses
    hint_step: int = 0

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
