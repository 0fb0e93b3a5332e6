"""The judge of a learner's first `print`."""

from fractions import Fraction

from parlour.lab.challenges.firststeps import ANSWER
from parlour.lab.judges.mistakes import Mistake
from parlour.lab.judges.program import Submission
from parlour.lab.judges.replies import QUESTION
from parlour.lab.judges.shakes import MOST_TYPED, BallScript, record
from parlour.lab.kinds import ChallengeKind
from parlour.lab.verdict import Outcome, Verdict
from parlour.language import _, sentences

__all__ = ["describe", "judge", "record"]


def judge(program: Submission, _kind: ChallengeKind) -> Verdict:
    run = BallScript(program).shake([0] * MOST_TYPED)  # the first reply is the question
    printed = filter(None, map(str.strip, program.console.text().splitlines()))
    lines = [line for line in printed if not line.endswith(QUESTION)]  # a prompt is no answer
    own = [line for line in lines if line != ANSWER]
    answer = "" if run.mistake else "".join((own or lines)[-1:])
    outcome: Outcome = run.outcome(answer, Fraction(1))
    verdict: Verdict = {"met": False, "sentence": "", "outcomes": [outcome], "shown": 0}
    if run.mistake:
        return verdict | run.mistake.verdict()
    if own:
        sentence = sentences(_("The ball gives your answer."), _("Goal met!"))
        return verdict | {"met": True, "sentence": sentence}
    return verdict | _explain_miss(program, bool(lines)).verdict()


def _explain_miss(program: Submission, is_starters: bool) -> Mistake:
    advice = _('Put your own words between the quotes, as in print("Without a doubt").')
    if is_starters:
        return Mistake("no-answer", _("That answer was already there when you started."), advice)
    for text, place in program.console.response():
        if QUESTION in text and place:
            sentence = _("This prints the question that was typed, and no answer to it.")
            return Mistake("no-answer", sentence, advice, place[-1])
    return Mistake("no-answer", _("Nothing was printed."), advice)


def describe(_verdict: Verdict) -> str:
    return ""
