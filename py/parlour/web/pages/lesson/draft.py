"""What a pupil is in the middle of, on their lesson's page."""

from dataclasses import dataclass

from parlour.web.common.draft import Draft, control, per_work


@dataclass
class ClassroomDraft(Draft):
    pasted: str = control("pasted", "")
    pupil_name: str = control("pupil-name", "")
    name_given: str = per_work(str)  # while the page asks whether work under that name is theirs
    hand_in: str = per_work(str)  # the link, as it was when "Hand in" was pressed
