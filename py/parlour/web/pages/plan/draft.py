"""What the player is in the middle of, on a plan."""

from dataclasses import dataclass

from parlour.oddball.logic import PROVE
from parlour.web.common.draft import Draft, control, per_work
from parlour.web.widgets.pans import Pans


@dataclass
class PlanDraft(Draft):
    mode: str = control("mode", PROVE)
    count: str = control("count", "9")
    name: str = control("name", "")
    rules_open: bool = control("rules", False)
    worksheet: bool = False  # the sheet that is being printed is a blank one
    picked: str = per_work(str)  # the path of the branch whose pans are being loaded
    pans: Pans = per_work(Pans)
    checked: bool = per_work(bool)  # "Check par" has been pressed since the last change
    history: list[object] = per_work(list)  # for Undo: the saved weighings before each change
    weighings_seen: object = per_work(lambda: None)  # another tab may have changed them since
