"""The judge of a Magic Eight Ball: does every run give an answer, and are they equally likely?"""

import ast
from collections import Counter, defaultdict
from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from parlour.lab.judges.answers import Answers
from parlour.lab.judges.ballflaws import explain_clash, explain_flaw, explain_sameness
from parlour.lab.judges.mistakes import show
from parlour.lab.judges.program import Submission
from parlour.lab.judges.shakes import MOST_RUNS, BallScript, Shake, Shakes, record
from parlour.lab.kinds import ChallengeKind
from parlour.lab.verdict import Outcome, Verdict, write_figure
from parlour.language import N_, _, listed, ngettext, sentences

__all__ = ["describe", "judge", "record"]

_FEWEST = 3
_MOST_LISTED = 100
_SURE = 3.5  # standard deviations: seeded runs of a fair ball stray so far 1 time in 4,000


class _Group(NamedTuple):
    """The runs that end alike."""

    outcome: Outcome
    runs: list[Shake]


def judge(program: Submission, _kind: ChallengeKind) -> Verdict:
    ball = BallScript(program)
    trial = ball.shake_every_way()
    answers = Answers([run for run in trial.runs if not run.mistake], ball.strings, program.tree)
    alike: dict[object, list[Shake]] = defaultdict(list)  # by answer, or by the line that fails
    for run in trial.runs:
        alike[run.mistake.line if run.mistake else answers.of(run).key].append(run)
    groups = [
        _Group(runs[0].outcome(answers.of(runs[0]).label, _chance(runs)), runs)
        for runs in alike.values()
    ]
    first, verdict = _decide(groups, answers, trial, program.tree)
    count = 0 if answers.clash else sum(bool(group.outcome["answer"]) for group in groups)
    if count and not verdict["met"]:
        verdict["tally"] = "answers", count, count
    outcomes = [group.outcome for group in sorted(groups, key=lambda group: group is not first)]
    verdict |= {"note": _tell_method(trial, ball.replies), "figure": str(count)}
    return verdict | {"outcomes": outcomes[:_MOST_LISTED], "shown": 0}


def describe(_verdict: Verdict) -> str:
    return ""


def _chance(runs: list[Shake]) -> Fraction:
    return sum((run.chance for run in runs), Fraction(0))


def _tell_method(trial: Shakes, replies: list[str]) -> str:
    lines = listed([show(replies[at]) for at in trial.series])
    sampled = ngettext(
        "Your code has too many possible results to follow each one, so it was run {n} time.",
        "Your code has too many possible results to follow each one, so it was run {n} times.",
        MOST_RUNS,
    )
    typed = _("The judge typed {lines}.", lines=lines) if lines else ""
    return sentences(typed, "" if trial.exact else sampled)


def _decide(
    groups: list[_Group], answers: Answers, trial: Shakes, tree: ast.Module
) -> tuple[_Group, Verdict]:
    """The runs to look at first, and the verdict."""
    failed = [group for group in groups if group.outcome["failed"]]
    silent = [group for group in groups if not group.outcome["answer"]]
    if not failed and (clash := answers.clash):
        key = answers.of(clash.run).key
        group = next(group for group in groups if answers.of(group.runs[0]).key == key)
        return group, explain_clash(clash)
    if not failed and len(groups) == 1:
        return groups[0], explain_sameness(trial, groups[0].outcome["answer"])
    if flawed := failed or silent:
        return flawed[0], explain_flaw(*flawed[0], trial.runs, tree)
    if len(groups) < _FEWEST:
        sentence = ngettext(
            "There must be at least {n} answer.",
            "There must be at least {n} different answers.",
            _FEWEST,
        )
        return groups[0], {"met": False, "sentence": sentence, "fault": "few"}
    return _compare(groups, trial.exact)


def _compare(groups: list[_Group], exact: bool) -> tuple[_Group, Verdict]:
    count, shares = len(groups), Counter(group.outcome["chance"] for group in groups)
    sampled = [group.outcome["share"] for group in groups]
    if len(shares) == 1 or (not exact and could_be_fair(sampled, MOST_RUNS)):
        fair = ngettext(
            "It gives {n} answer, with a chance of 1/{n}.",
            "It gives {n} answers, each with a chance of 1/{n}.",
            count,
        )
        even = ngettext(
            "It gives {n} answer, as evenly as a fair ball would.",
            "It gives {n} answers, as evenly as a fair ball would.",
            count,
        )
        sentence = sentences(fair if exact else even, _("Goal met!"))
        return groups[0], {"met": True, "sentence": sentence}
    usual = sorted(groups, key=lambda group: group.outcome["share"])[(count - 1) // 2]
    odd = max(groups, key=lambda group: abs(group.outcome["share"] - usual.outcome["share"]))
    alone = shares[usual.outcome["chance"]] == count - 1
    sentence = _tell_difference(odd.outcome, usual.outcome, alone, exact)
    advice = _("Look for an answer that is there twice, or that more than one number leads to.")
    if exact and len(odd.runs) == len(usual.runs):  # as many ways lead to each, but unequal ones
        advice = _(
            "An answer is likelier if it is picked from a smaller group, or has a bigger weight. "
            "Pick once, from one list of all the answers."
        )
    return odd, {"met": False, "sentence": sentence, "advice": advice, "fault": "unfair"}


def _tell_difference(odd: Outcome, usual: Outcome, alone: bool, exact: bool) -> str:
    message = N_("{answer} has a chance of {chance}, but {other} has {usual}.")
    if alone:
        message = {
            Fraction(2): N_("{answer} comes up twice as often as the others."),
            Fraction(1, 2): N_("{answer} comes up half as often as the others."),
        }.get(Fraction(odd["chance"]) / (Fraction(usual["chance"]) or 1), message)
    chances = [one["chance"] if exact else write_figure(one["share"], True) for one in (odd, usual)]
    places = {"answer": show(odd["answer"]), "other": show(usual["answer"])}
    return _(message, chance=chances[0], usual=chances[1], **places)


def could_be_fair(shares: list[float], runs: int) -> bool:
    """Pearson's chi-squared test. Wilson and Hilferty's cube root makes its statistic normal."""
    count = len(shares)
    statistic = runs * count * sum((share - 1 / count) ** 2 for share in shares)
    variance = 2 / (9 * (count - 1))
    return statistic / (count - 1) < (1 - variance + _SURE * sqrt(variance)) ** 3
