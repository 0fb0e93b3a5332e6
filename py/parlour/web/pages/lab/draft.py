"""What the learner is in the middle of, in the lab. Their code is saved as they type."""

from dataclasses import dataclass

from parlour.web.common.draft import Draft, control, per_work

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
    listed: int = A_PAGE
    last_verdict: LastVerdict = per_work(LastVerdict)
