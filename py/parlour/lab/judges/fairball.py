"""The judge of a Magic Eight Ball: does every run give an answer, and are they equally likely?"""

import ast
import traceback
from collections import Counter, defaultdict
from fractions import Fraction
from math import lcm, sqrt

from parlour.lab.judges.console import QUESTION
from parlour.lab.judges.dice import Roll
from parlour.lab.judges.mistakes import FILENAME, Mistake, show
from parlour.lab.judges.program import Submission
from parlour.lab.judges.shakes import MOST_RUNS, Shake, find_answers, record, shake_every_way
from parlour.lab.kinds import ChallengeKind
from parlour.lab.verdict import Outcome, Verdict, write_figure
from parlour.language import N_, _, listed, ngettext, sentences

__all__ = ["describe", "judge", "record"]

_FEWEST = 3
_MOST_LISTED = 100
_SURE = 3.5  # standard deviations: seeded runs of a fair ball stray so far 1 time in 4,000


def judge(program: Submission, _kind: ChallengeKind) -> Verdict:
    runs, exact = shake_every_way(program)
    answers = find_answers({run.lines for run in runs if not run.mistake}, program.tree)
    alike: dict[str | int, list[Shake]] = defaultdict(list)  # by answer, or the line that fails
    for run in runs:
        alike[run.mistake.line if run.mistake else answers[run.lines]].append(run)
    whole = lcm(*{run.ways for run in runs})
    times = {end: sum(whole // run.ways for run in group) for end, group in alike.items()}
    total = sum(times.values())
    outcomes = [
        alike[end][0].outcome(end if isinstance(end, str) else "", times[end], total)
        for end in alike
    ]
    good = [outcome for outcome in outcomes if outcome["answer"]]
    flaws = [
        (outcome, group)
        for outcome, group in zip(outcomes, alike.values(), strict=True)
        if not outcome["answer"]
    ]
    if flaws:
        first, group = max(flaws, key=lambda flaw: flaw[0]["failed"])
        verdict = _explain_flaw(first, group, runs, program.tree)
    else:
        first, verdict = _compare(good, exact)
    if good and not verdict["met"]:
        verdict["progress"] = ngettext(
            "It gives {n} answer.", "It gives {n} different answers.", len(good)
        )
    note = N_("It draws a float or has too many results to follow, so it was run {n} times.")
    verdict |= {"note": "" if exact else _(note, n=MOST_RUNS), "figure": str(len(good))}
    outcomes.sort(key=lambda outcome: outcome is not first)
    return verdict | {"outcomes": outcomes[:_MOST_LISTED], "shown": 0}


def describe(_verdict: Verdict) -> str:
    return ""


def _explain_flaw(
    outcome: Outcome, flawed: list[Shake], runs: list[Shake], tree: ast.Module
) -> Verdict:
    """Some runs fail, or give no answer. The rolls that only they have are the likely cause."""
    mistake, chance = flawed[0].mistake, Fraction(outcome["chance"])
    if len(flawed) == len(runs):
        return mistake.verdict() if mistake else _always_the_same(flawed[0])
    theirs = {id(run) for run in flawed}
    innocent = {roll for run in runs if id(run) not in theirs for roll in run.rolls}
    rolls = [*dict.fromkeys(roll for run in flawed for roll in run.rolls if roll not in innocent)]
    if mistake:
        sentence = ngettext(
            "{n} run in {all} fails, at line {line}: {cause}",
            "{n} runs in {all} fail, at line {line}: {cause}",
            chance.numerator,
            all=chance.denominator,
            line=str(mistake.line),
            cause=_explain_failure(mistake, rolls, tree),
        )
        return mistake.verdict() | {"sentence": sentence}
    return _explain_silence(chance, rolls)


def _explain_silence(chance: Fraction, rolls: list[Roll]) -> Verdict:
    some, runs = chance.numerator, chance.denominator
    if not rolls:
        sentence = ngettext(
            "{n} run in {all} gives no answer.", "{n} runs in {all} give no answer.", some, all=runs
        )
        advice = _("Draw one number, keep it in a variable, and test that. End with an else.")
        return Mistake("no-answer", sentence, advice).verdict()
    line, call, _result = rolls[0]
    sentence = ngettext(
        "{n} run in {all} gives no answer: nothing handles {values}.",
        "{n} runs in {all} give no answer: nothing handles {values}.",
        some,
        all=runs,
        values=listed([show(roll.result) for roll in rolls if roll.line == line][:10]),
    )
    advice = _("Give each result of {call} an answer, or draw fewer results.", call=call)
    return Mistake("no-answer", sentence, advice).verdict() | {"line": line}


def _explain_failure(mistake: Mistake, rolls: list[Roll], tree: ast.Module) -> str:
    if not rolls:
        return mistake.sentence
    places = {"call": rolls[0].call, "result": show(rolls[0].result)}
    if (size := _size_of_list(mistake, tree)) is None:
        return sentences(mistake.sentence, _("That is when {call} gives {result}.", **places))
    mistake.advice = _("A list's places start at 0. random.choice(answers) never misses.")
    message = N_("{call} can give {result}, and the list's last place is {last}.")
    return _(message, last=size - 1, **places)


def _size_of_list(mistake: Mistake, tree: ast.Module) -> int | None:
    """Of the list that an IndexError came from, if the line names just one."""
    if not isinstance(error := mistake.__cause__, IndexError):
        return None
    frames = [frame for frame, _line in traceback.walk_tb(error.__traceback__)]
    frame = [frame for frame in frames if frame.f_code.co_filename == FILENAME][-1]
    values = {**frame.f_globals, **frame.f_locals}
    nodes = [node for node in ast.walk(tree) if isinstance(node, ast.Subscript)]
    lists = [values.get(ast.unparse(node.value)) for node in nodes if node.lineno == mistake.line]
    sizes = {len(found) for found in lists if isinstance(found, list | tuple)}
    return sizes.pop() if len(sizes) == 1 else None


def _always_the_same(run: Shake) -> Verdict:
    sentence = _("Every run prints the same.") if run.lines else _("Nothing was printed.")
    advice = _("Let chance pick the answer, and print it: print(random.choice(answers)).")
    if any(QUESTION in line for line in run.lines):
        typed = N_('The judge types "{question}" at every input(), so that must lead to an answer.')
        advice = sentences(advice, _(typed, question=QUESTION))
    return {"met": False, "sentence": sentence, "advice": advice, "fault": "few"}


def _compare(outcomes: list[Outcome], exact: bool) -> tuple[Outcome, Verdict]:
    """The verdict on a ball that always answers, and the answer to look at first."""
    count, shares = len(outcomes), Counter(outcome["chance"] for outcome in outcomes)
    if count < _FEWEST:
        sentence = _("There must be at least {n} different answers.", n=_FEWEST)
        return outcomes[0], {"met": False, "sentence": sentence, "fault": "few"}
    if len(shares) == 1 or (not exact and _could_be_fair(outcomes)):
        fair = N_("It gives {n} answers, each with a chance of 1/{n}.")
        even = N_("It gives {n} answers, as evenly as a fair ball would.")
        sentence = sentences(_(fair if exact else even, n=count), _("Goal met!"))
        return outcomes[0], {"met": True, "sentence": sentence}
    usual = sorted(outcomes, key=lambda outcome: outcome["share"])[(count - 1) // 2]
    odd = max(outcomes, key=lambda outcome: abs(outcome["share"] - usual["share"]))
    message = N_("{answer} has a chance of {chance}, but {other} has {usual}.")
    if shares[usual["chance"]] == count - 1:
        message = {
            Fraction(2): N_("{answer} comes up twice as often as the others."),
            Fraction(1, 2): N_("{answer} comes up half as often as the others."),
        }.get(Fraction(odd["chance"]) / Fraction(usual["chance"]), message)
    chances = [one["chance"] if exact else write_figure(one["share"], True) for one in (odd, usual)]
    places = {"answer": show(odd["answer"]), "other": show(usual["answer"])}
    sentence = _(message, chance=chances[0], usual=chances[1], **places)
    advice = _("Look for an answer that is there twice, or that more than one number leads to.")
    return odd, {"met": False, "sentence": sentence, "advice": advice, "fault": "unfair"}


def _could_be_fair(outcomes: list[Outcome]) -> bool:
    """Pearson's chi-squared test. Wilson and Hilferty's cube root makes its statistic normal."""
    count = len(outcomes)
    statistic = MOST_RUNS * count * sum((outcome["share"] - 1 / count) ** 2 for outcome in outcomes)
    variance = 2 / (9 * (count - 1))
    return statistic / (count - 1) < (1 - variance + _SURE * sqrt(variance)) ** 3
