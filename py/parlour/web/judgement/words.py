"""A judgement in words: its status, and the step that is on show."""

from parlour.lab.verdict import Moment
from parlour.language import _, sentences
from parlour.web.judgement.judged import Judgement
from parlour.web.judgement.requests import JudgeRequest


def tell_status(judgement: Judgement) -> str:
    runner, request = judgement.runner, judgement.waiting
    if request is None:
        unrun = _("Press Run to try your code, or Check to have it judged.")
        return judgement.trouble or (judgement.verdict["sentence"] if judgement.verdict else unrun)
    if runner.fetched is None:
        is_judging = isinstance(request, JudgeRequest) and request.replay is None
        return _("Checking…") if is_judging else _("Recording the steps…")
    if runner.stalled:
        return _("Python is taking a long time to load. Wait, or press Retry.")
    return _("Loading the lab's Python…")


def tell_step(judgement: Judgement, moment: Moment) -> str:
    step, steps = judgement.step + 1, judgement.last_step + 1
    return _("Step {step} of {steps}: line {line}", step=step, steps=steps, line=moment["line"])


def name_scope(moment: Moment) -> str:
    """Whose variables these are. Of a deep recursion, only the latest calls are named."""
    if not moment["calls"]:
        return _("Variables")
    calls = ["…", *moment["calls"][-2:]] if len(moment["calls"]) > 3 else moment["calls"]
    # Translators: {calls} are the functions under way, as in "find > pick".
    return _("Variables in {calls}", calls=" > ".join(calls))


def tell_ending(judgement: Judgement) -> str:
    """What happens at this step besides its line: a function returns, or the code goes wrong."""
    recording, moment = judgement.recording, judgement.moment
    if not (recording and moment):
        return ""
    ending = recording["ending"] if judgement.step == judgement.last_step else ""
    if "returned" not in moment or not moment["calls"]:
        return ending
    name, value = moment["calls"][-1], moment["returned"]
    return sentences(_("{function} returns {value}.", function=name, value=value), ending)


def tell_slip(judgement: Judgement) -> tuple[str, str]:
    """The step at which par is lost and, once the stepping has reached it, the reason."""
    recording = judgement.recording
    if not recording or "slip" not in recording:
        return "", ""
    reason = recording["reason"] if judgement.step >= recording["slip"] else ""
    return _("Step {step} makes par impossible", step=recording["slip"] + 1), reason


def find_printed(judgement: Judgement) -> str:
    if judgement.recording and judgement.moment:
        return judgement.recording["printed"][: judgement.moment["printed"]]
    if judgement.evidence == "games":  # each has a console of its own
        return ""
    outside = judgement.verdict.get("printed", "") if judgement.verdict else ""
    return outside + str(judgement.case["printed"] if judgement.case else "")
