"""What is wrong with a Magic Eight Ball, in a learner's terms."""

import ast
import traceback
from fractions import Fraction

from parlour.lab.judges.answers import Clash
from parlour.lab.judges.dice import Roll
from parlour.lab.judges.mistakes import FILENAME, Mistake, show
from parlour.lab.judges.shakes import Shake, Shakes
from parlour.lab.verdict import Outcome, Verdict
from parlour.language import N_, _, listed, ngettext, sentences


def explain_clash(clash: Clash) -> Verdict:
    first, second = map(str, clash.lines)
    if not clash.two_answers:
        message = N_(
            "Lines {first} and {second} both vary from run to run, so the judge can't tell "
            "which is the answer."
        )
        advice = _("Pick only the answer at random. Make the other line the same in every run.")
        sentence, fault = _(message, first=first, second=second), "unclear"
    else:
        message = N_(
            "A run prints two answers: {one} at line {first}, and {other} at line {second}."
        )
        one, other = map(show, clash.texts)
        sentence = _(message, one=one, other=other, first=first, second=second)
        advice, fault = _("Pick one answer, and print it once."), "two-answers"
    if clash.second_if:
        message = N_("The if at line {line} starts a new test. Write elif there.")
        advice = _(message, line=str(clash.second_if))
    line = clash.second_if or clash.lines[0]
    return {"met": False, "sentence": sentence, "advice": advice, "fault": fault, "line": line}


def explain_sameness(trial: Shakes, answer: str) -> Verdict:
    advice = _("Pick the answer at random, and print it: print(random.choice(answers)).")
    if len({run.printed for run in trial.runs}) > 1:
        ignored = _(
            "Only words printed after the last input() count. Prompts, capitals, punctuation and "
            "numbers that the code works out don't."
        )
        advice = sentences(advice, ignored)
    if answer:
        sentence = _("Every run ends with the same words: {answer}.", answer=show(answer))
    else:
        printed = trial.runs[0].printed.strip()
        sentence = _("No run gives an answer.") if printed else _("Nothing was printed.")
    fault = "few" if answer else "no-answer"
    return {"met": False, "sentence": sentence, "advice": advice, "fault": fault}


def explain_flaw(
    outcome: Outcome, flawed: list[Shake], runs: list[Shake], tree: ast.Module
) -> Verdict:
    """Some runs fail, or give no answer. The rolls that only they have are the likely cause."""
    mistake, chance = flawed[0].mistake, Fraction(outcome["chance"])
    if mistake and len(flawed) == len(runs):
        return mistake.verdict()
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
    calls = [roll.call for roll in flawed[0].rolls]
    draws_again = rolls and calls.count(rolls[0].call) > 1  # as when each test has its own draw
    return _explain_silence(chance, [] if draws_again else rolls)


def _explain_silence(chance: Fraction, rolls: list[Roll]) -> Verdict:
    some, runs = chance.numerator, chance.denominator
    if not rolls:
        sentence = ngettext(
            "{n} run in {all} gives no answer.", "{n} runs in {all} give no answer.", some, all=runs
        )
        advice = _(
            "Pick one random number, keep it in a variable, and test that variable. End with an "
            "else."
        )
        return Mistake("no-answer", sentence, advice).verdict()
    line, call, _result = rolls[0]
    sentence = ngettext(
        "{n} run in {all} gives no answer: nothing handles {values}.",
        "{n} runs in {all} give no answer: nothing handles {values}.",
        some,
        all=runs,
        values=listed([show(roll.result) for roll in rolls if roll.line == line][:10]),
    )
    advice = _(
        "Give each result of {call} an answer, or make it pick from fewer results.", call=call
    )
    return Mistake("no-answer", sentence, advice).verdict() | {"line": line}


def _explain_failure(mistake: Mistake, rolls: list[Roll], tree: ast.Module) -> str:
    if not rolls:
        return mistake.sentence
    places = {"call": rolls[0].call, "result": show(rolls[0].result)}
    if (size := _size_of_list(mistake, tree)) is None:
        return sentences(mistake.sentence, _("That is when {call} gives {result}.", **places))
    mistake.advice = _(
        "A list's places start at 0. random.choice(answers) always picks one that exists."
    )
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
