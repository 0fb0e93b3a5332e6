"""From a challenge's name and a learner's code to a verdict, or to the recording of one case.

This sets no limit on time or memory. The page calls it in a worker, and the command in a process.
"""

import json
import sys
from importlib import import_module
from typing import Any

from parlour.lab import playing
from parlour.lab.challenges import CHALLENGES
from parlour.lab.judges import patterns
from parlour.lab.judges.making.player import Player
from parlour.lab.judges.mistakes import Mistake
from parlour.lab.judges.program import Strategy, Submission
from parlour.lab.judges.recorder import Recorder, RunRecorder
from parlour.lab.verdict import Recording, Verdict, with_levels
from parlour.language import _

# Each has `judge` for a verdict, `record` to make one case again, and `describe` for a terminal.
JUDGES = {
    name: import_module(f"parlour.lab.judges.{challenge.test.judge}")
    for name, challenge in CHALLENGES.items()
}


def answer(request: str) -> str:
    """JSON in and out: a challenge and some code get a verdict, or with a replay a recording.

    A run gets its output, or with `record` its recording.
    """
    asked = json.loads(request)
    if "run" in asked:
        return json.dumps((playing.record if asked.get("record") else playing.play)(asked["run"]))
    name, code = asked["challenge"], asked["code"]
    return json.dumps(
        record(name, code, asked["replay"]) if "replay" in asked else judge(name, code)
    )


def judge(name: str, code: str) -> Verdict:
    program, levels = _program(name, code), len(CHALLENGES[name].levels)
    with program.running():
        try:
            program.load()
        except Mistake as mistake:
            verdict = mistake.verdict() | {"printed": program.printed()}
            if levels:
                return with_levels(verdict, 0, levels)
            if mistake.fault == "syntax":
                return verdict
            verdict["replay"] = []
        else:
            verdict = _judge_cases(name, program)
        return verdict if verdict["met"] or levels else patterns.add_cause(verdict, program)


def record(name: str, code: str, replay: list[int]) -> Recording:
    """An empty replay stands for the lines outside the function."""
    program = _program(name, code)
    recorder = (RunRecorder if CHALLENGES[name].levels else Recorder)(program)
    with program.running():
        try:
            if replay:
                program.load()
                sys.settrace(recorder.trace)
                JUDGES[name].record(program, CHALLENGES[name].test, replay, recorder.recording)
            else:
                sys.settrace(recorder.trace)
                program.load()
        except Mistake as mistake:
            recorder.recording["ending"] = str(mistake)
    return recorder.finish()


def shown_case(name: str, verdict: Verdict) -> dict[str, Any]:
    """The case to look at first, if the verdict has any."""
    cases: Any = verdict.get(CHALLENGES[name].test.evidence)
    return cases[verdict["shown"]] if cases else {}


def _program(name: str, code: str) -> Submission:
    if CHALLENGES[name].levels:
        return Player(code)
    signature = CHALLENGES[name].test.signature
    return (Strategy if signature else Submission)(code, signature)


def _judge_cases(name: str, program: Submission) -> Verdict:
    printed = program.printed()
    verdict: Verdict = JUDGES[name].judge(program, CHALLENGES[name].test) | {"printed": printed}
    if case := shown_case(name, verdict):
        verdict["replay"] = case["replay"]
    if program.dice.used and not CHALLENGES[name].levels:
        note = _(
            "Your code uses random. The judge gives it the same random numbers each time, so that "
            "a test can be repeated."
        )
        verdict.setdefault("note", note)
    return verdict
