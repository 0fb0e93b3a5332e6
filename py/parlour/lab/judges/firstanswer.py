"""The judge of a learner's first `print`."""

from parlour.lab.judges.console import QUESTION
from parlour.lab.judges.program import Submission
from parlour.lab.judges.shakes import MOST_QUESTIONS, record, shake
from parlour.lab.kinds import ChallengeKind
from parlour.lab.starters import ANSWER
from parlour.lab.verdict import Outcome, Verdict
from parlour.language import _, sentences

__all__ = ["describe", "judge", "record"]


def judge(program: Submission, _kind: ChallengeKind) -> Verdict:
    run = shake(program, [MOST_QUESTIONS, 0])
    lines = [line for line in run.lines if not line.endswith(QUESTION)]  # a prompt is no answer
    own = [line for line in lines if line != ANSWER]
    answer = "" if run.mistake else "".join((own or lines)[-1:])
    outcome: Outcome = run.outcome(answer, 1, 1)
    verdict: Verdict = {"met": False, "sentence": "", "outcomes": [outcome], "shown": 0}
    if run.mistake:
        return verdict | run.mistake.verdict()
    if own:
        sentence = sentences(_("The ball gives your answer."), _("Goal met!"))
        return verdict | {"met": True, "sentence": sentence}
    sentence = _("That is the starter's answer.") if lines else _("Nothing was printed.")
    advice = _('Put your own words between the quotes, as in print("Without a doubt").')
    return verdict | {"sentence": sentence, "advice": advice, "fault": "no-answer"}


def describe(_verdict: Verdict) -> str:
    return ""
