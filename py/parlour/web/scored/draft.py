"""What the player is in the middle of, in either scored game."""

from dataclasses import dataclass

from parlour.web.common.draft import Draft, control, per_work


@dataclass
class Aids:
    """The coach's checkboxes for one game. Ticking them never marks another game as helped."""

    odds: bool = False
    marks: bool = False
    split: bool = False


@dataclass
class ScoredDraft(Draft):
    typed_code: str = control("typed-code", "")
    past_open: bool = control("past", False)
    rules_open: bool = control("rules", False)
    past_page: int = 0  # of the list of past games
    months_back: int = 0  # which month the calendar shows
    aids: Aids = per_work(Aids)
    opened_at: int = per_work(int)  # the time of a game that has no record yet
    moves_seen: int | None = per_work(lambda: None)  # another tab may have made more since
