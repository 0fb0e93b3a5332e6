"""The text game that the player is in the middle of."""

from dataclasses import dataclass

from parlour.web.common.draft import Draft, per_work
from parlour.web.console.state import Transcript


@dataclass
class TextGameDraft(Draft):
    transcript: Transcript = per_work(Transcript)
