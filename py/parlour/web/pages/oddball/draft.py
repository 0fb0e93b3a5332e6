"""What the player is in the middle of, in Odd Ball."""

from dataclasses import dataclass

from parlour.oddball import logic, modes
from parlour.web.common.draft import control, per_work
from parlour.web.pages.oddball.turn import Turn
from parlour.web.scored.draft import ScoredDraft


@dataclass
class OddBallDraft(ScoredDraft):
    mode: str = control("mode", logic.CLASSIC)
    count: str = control("count", "12")
    typing: bool = False  # on a phone, the fields are shown in place of the tray
    pen: str = modes.PENCIL_MARKS[0]
    first_pan: str = "left"  # where the first ball of a turn goes
    turn: Turn = per_work(Turn)
