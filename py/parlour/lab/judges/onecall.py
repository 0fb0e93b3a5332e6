"""The judge of a script that calls higher or lower on one card. It tries every rank."""

import re

from parlour.higherlower import odds
from parlour.higherlower.cards import RANKS
from parlour.higherlower.rules import HIGHER, LOWER
from parlour.lab.judges.branches import find_missing_branch
from parlour.lab.judges.mistakes import Mistake, bad_answer, crowded_answer
from parlour.lab.judges.moving import Mover, Turned
from parlour.lab.judges.patterns import find_overwriting, with_cause
from parlour.lab.judges.program import Submission
from parlour.lab.kinds import ChallengeKind
from parlour.lab.verdict import Position, Recording, Verdict, better_move
from parlour.language import N_, _, sentences


class _Caller(Mover):
    def ask(self, turned: Turned, run: int = 0) -> str:
        self._turned = turned
        printed = self._call()
        if (call := str(printed).lower()) in (HIGHER, LOWER):
            return call
        calls = {HIGHER, LOWER}.intersection(re.findall(r"\w+", call))
        if len(calls) == 1:
            raise self.blame(crowded_answer(str(printed), f'"{calls.pop()}"'))
        mistake = self.blame(bad_answer("", printed, N_("the word higher or lower")))
        raise find_missing_branch(self._program.tree, mistake.line, bool(printed)) or mistake

    def _call(self) -> object:
        return self._program.call(self._turned, {"card": self._turned[0]})


def judge(program: Submission, _kind: ChallengeKind) -> Verdict:
    caller, positions, misses = _Caller(program), [], []
    for shown, card in enumerate(RANKS):
        unseen = odds.count_unseen([(card, "")])
        chances = {call: unseen[call] / sum(unseen.values()) for call in (HIGHER, LOWER)}
        try:
            positions.append(caller.position(caller.ask((card,)), chances))
            if better_move(positions[-1]):
                misses.append(_unlikelier(positions[-1]) | {"shown": shown})
        except Mistake as mistake:
            positions.append(caller.position())
            misses.append(mistake.verdict() | {"shown": shown})
            if mistake.fatal:
                break
    right = len(positions) - len(misses)
    verdict: Verdict = {
        "met": True,
        "sentence": sentences(_("It makes the likelier call on every rank."), _("Goal met!")),
        "figure": str(right),
        "positions": positions,
        "shown": 0,
        "measure": _("The chance of being right"),
        "percent": True,
    }
    if not misses:
        return verdict
    verdict = verdict | misses[0] | {"tally": ("ranks", right, len(RANKS))}
    overwriting = find_overwriting(program.tree, "card")
    return with_cause(verdict, overwriting) if overwriting else verdict


def record(program: Submission, _kind: ChallengeKind, replay: list[int], _made: Recording) -> None:
    _Caller(program).ask((replay[1],))


def describe(verdict: Verdict) -> str:
    return f"With card = {verdict['positions'][verdict['shown']]['turned'][0]}."


def _unlikelier(position: Position) -> Verdict:
    message = N_('When card is {card} it prints "{call}", but "{better}" is likelier.')
    places = {"card": position["turned"][0], "call": position["move"]}
    sentence = _(message, better=better_move(position), **places)
    return {"met": False, "sentence": sentence, "fault": "call"}
