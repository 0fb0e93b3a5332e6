"""What the learner is in the middle of, in the lab. Their code is saved as they type."""

from dataclasses import dataclass

from parlour.web.common.draft import Draft, control, per_work
from parlour.web.console.state import Transcript

A_PAGE = 10  # of other versions


@dataclass
class LastVerdict:
    """It is shown again if the learner comes back to the same code, in the same language."""

    code: str = ""
    language: str = ""
    reply: str = ""  # the verdict, as JSON


@dataclass
class LabDraft(Draft):
    versions_open: bool = control("versions-box", False)
    judging_open: bool = control("judging", False)
    listed: int = A_PAGE
    file_name: str = control("file-name", "")  # for a new file
    file: str = per_work(str)  # the name of the one in the editor
    transcript: Transcript = per_work(Transcript)
    last_verdict: LastVerdict = per_work(LastVerdict)
