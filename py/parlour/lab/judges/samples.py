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
from parlour.language import _, listed

_SMALL_COUNTS = 10  # a case with more balls than the first few counts is hard to follow
BALL_COUNT = 12  # in the Odd Ball that a learner makes
_RESPONSES = {
    "Without a doubt": "positive",
    "Ask again later": "vague",
    "My reply is no": "negative",
    "It is certain": "positive",
    "Very doubtful": "negative",
    "Cannot predict now": "vague",
    "Signs point to yes": "positive",
}


@dataclass(frozen=True)
class Sample:
    sentence: str = ""
    names: dict[str, object] = field(default_factory=dict)  # or a function's arguments, in order
    files: dict[str, str] = field(default_factory=dict)
    secret: str = ""  # a sentence that would spoil the game, so it waits for the end


def responses_file(responses: dict[str, str]) -> dict[str, str]:
    """The file that a learner's Eight Ball is given, by its name."""
    return {"responses.txt": "".join(f"{text}: {responses[text]}\n" for text in responses)}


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


def _deal(_program: Submission, _kind: ChallengeKind, chance: Random) -> Sample:
    cards = chance.sample([*RANKS] * 4, 5)
    secret = _("The cards were {cards}.", cards=listed(list(map(str, cards))))
    return Sample(_("In this run, cards holds five ranks."), {"cards": cards}, secret=secret)


def _odd_ball(_program: Submission, _kind: ChallengeKind, chance: Random) -> Sample:
    odd = chance.randint(1, BALL_COUNT)
    sentence = _("In this run, count is {count}, and odd is one of those balls.", count=BALL_COUNT)
    secret = _("Ball {ball} was the heavier one.", ball=odd)
    return Sample(sentence, {"count": BALL_COUNT, "odd": odd}, secret=secret)


def _responses(_program: Submission, _kind: ChallengeKind, _chance: Random) -> Sample:
    sentence = _("In this run, responses.txt holds seven responses.")
    return Sample(sentence, files=responses_file(_RESPONSES))


# A judge that is not here gives the code nothing.
_BY_JUDGE: dict[str, Callable[[Submission, Any, Random], Sample]] = {
    "onecall": _card,
    "finding": _balls,
    "fivecards": _position,
    "decks": _position,
    "makecards": _deal,
    "makescale": _odd_ball,
    "makeball": _responses,
}
