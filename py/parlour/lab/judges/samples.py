"""The one case of a challenge that Run gives the code. The run's seed chooses it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from parlour.higherlower.cards import RANKS
from parlour.lab.judges.program import Submission
from parlour.lab.judges.scale import Call, Search, smallest
from parlour.lab.kinds import Balls, ChallengeKind
from parlour.lab.verdict import name_answer
from parlour.language import _

_SMALL_COUNTS = 10  # a case with more balls than the first few counts is hard to follow


@dataclass(frozen=True)
class Sample:
    sentence: str = ""
    names: dict[str, object] = field(default_factory=dict)  # or a function's arguments, in order
    files: dict[str, str] = field(default_factory=dict)


def choose_sample(program: Submission, kind: ChallengeKind, seed: int) -> Sample:
    choose = _BY_JUDGE.get(kind.judge)
    # With the bare seed, the program's own first draws would give the case away.
    return choose(program, kind, Random(f"case {seed}")) if choose else Sample()


def _card(_program: Submission, _kind: ChallengeKind, chance: Random) -> Sample:
    card = chance.choice(RANKS)
    return Sample(_("In this run, card is {card}.", card=card), {"card": card})


def _balls(program: Submission, balls: Balls, chance: Random) -> Sample:
    count = chance.choice(balls.counts[:_SMALL_COUNTS])
    search = Search(program, balls.mode, count)
    odd = chance.choice(sorted(search.tree[""].possible, key=smallest))
    places = {"count": count, "answer": name_answer(odd, balls.mode)}
    sentence = _("In this run, count is {count}, and the odd one is {answer}.", **places)
    return Sample(sentence, {"count": count, "weigh": Call(search, odd).make_scale()})


def _position(_program: Submission, _kind: ChallengeKind, chance: Random) -> Sample:
    turned = chance.sample(RANKS, chance.randint(1, 4))  # no ties, so each call could be right
    run = len(turned) - 1
    sentence = _("In this run, turned is {turned}, and run is {run}.", turned=turned, run=run)
    return Sample(sentence, {"turned": turned, "run": run})


# A judge that is not here gives the code nothing.
_BY_JUDGE: dict[str, Callable[[Submission, Any, Random], Sample]] = {
    "onecall": _card,
    "finding": _balls,
    "fivecards": _position,
    "decks": _position,
}
