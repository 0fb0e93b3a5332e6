"""From a challenge's name and a learner's code to a verdict.

This runs the code with no limits. The page calls it in a worker, and the command in a process.
"""

import json
from fractions import Fraction

from parlour.lab.challenges import CHALLENGES
from parlour.lab.judges import decks, finding, fivecards
from parlour.lab.judges.mistakes import Mistake
from parlour.lab.judges.moving import Mover
from parlour.lab.judges.strategy import Strategy
from parlour.lab.kinds import Balls, Cards
from parlour.lab.verdict import Verdict, write_figure


def judge(name: str, code: str) -> Verdict:
    challenge = CHALLENGES[name]
    strategy = Strategy(challenge.test.signature.partition("(")[0])
    with strategy.running():
        try:
            strategy.load(code)
        except Mistake as mistake:
            return mistake.verdict() | {"printed": strategy.printed()}
        printed = strategy.printed()
        if isinstance(challenge.test, Balls):
            return finding.judge(strategy, challenge.test.mode, challenge.test.counts) | {
                "printed": printed
            }
        return _judge_moves(Mover(strategy), name, challenge.test) | {"printed": printed}


def answer(request: str) -> str:
    asked = json.loads(request)
    return judge_to_json(asked["challenge"], asked["code"])


def judge_to_json(name: str, code: str) -> str:
    return json.dumps(judge(name, code))


def _judge_moves(mover: Mover, name: str, test: Cards) -> Verdict:
    try:
        if name == "whole-deck":
            figure, spread, position = decks.play(mover)
        else:
            prizes = fivecards.ALL_FIVE if test.percent else fivecards.SCORE
            figure, spread, position = fivecards.play(mover, prizes)
    except Mistake as mistake:
        return mistake.verdict() | {"position": mover.position()}
    return {
        "met": figure >= Fraction(*test.goal),
        "sentence": _sentence(figure, test),
        "figure": str(figure),
        "spread": spread,
        "position": position,
    }


def _sentence(figure: Fraction, test: Cards) -> str:
    goal, finer = Fraction(*test.goal), 0
    # A near miss gets the digits that show it to be one.
    while figure < goal and write_figure(float(figure), test.percent, finer) == write_figure(
        float(goal), test.percent, finer
    ):
        finer += 1
    mine, wanted = (
        write_figure(float(figure), test.percent, finer),
        write_figure(float(goal), test.percent, finer),
    )
    result = (
        f"It turns all five cards in {mine} of deals" if test.percent else f"It averages {mine}"
    )
    return f"{result}. {'Goal met!' if figure >= goal else f'The goal is {wanted}.'}"
