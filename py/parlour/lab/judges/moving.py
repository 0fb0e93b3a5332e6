"""What the judges of the cards share: asking for a move, and summing up the moves."""

from fractions import Fraction

from parlour.higherlower.rules import HIGHER, LOWER, STICK
from parlour.lab.judges.mistakes import Mistake, bad_answer, inconsistent, show
from parlour.lab.judges.program import Submission
from parlour.lab.kinds import Cards
from parlour.lab.verdict import Position, Recording, Verdict, better_move, write_figure
from parlour.language import N_, _, sentences

MOST_SHOWN = 5  # of the positions that cost the most
Turned = tuple[int, ...]  # the ranks seen so far


class Mover:
    """Asks a strategy for its moves. After a mistake, `position()` is where it was made."""

    def __init__(self, program: Submission) -> None:
        self._program = program
        self._turned: Turned = ()
        self._run = 0

    def ask(self, turned: Turned, run: int) -> str:
        self._turned, self._run = turned, run
        move = self._call()
        if isinstance(move, str) and move in (HIGHER, LOWER, STICK):
            return move
        raise self.blame(bad_answer("move", move, N_('"higher", "lower" or "stick"')))

    def ask_again(self, turned: Turned, run: int, before: str) -> None:
        if (move := self.ask(turned, run)) != before:
            said = N_(
                "move was given the same cards twice, and answered differently: first {first}, "
                "then {then}."
            )
            raise self.blame(inconsistent(_(said, first=show(before), then=show(move))))

    def blame(self, mistake: Mistake) -> Mistake:
        """Point a mistake at the line that gave the latest move."""
        mistake.line = self._program.last_line(self._call)
        return mistake

    def position(self, move: str = "", worth: dict[str, float] | None = None) -> Position:
        return {
            "turned": list(self._turned),
            "run": self._run,
            "move": move,
            "worth": worth or {},
            "printed": self._program.printed(),
            "replay": [self._run, *self._turned],
        }

    def stopped(self, mistake: Mistake) -> Verdict:
        if mistake.fault == "slow":
            mistake.advice = _(
                "move is called many thousands of times, so don't build the deck in it. "
                "Count instead: 4 - turned.count(rank) cards of a rank are left."
            )
        return mistake.verdict() | {"positions": [self.position()], "shown": 0}

    def _call(self) -> object:
        turned, run = self._turned, self._run
        return self._program.call((turned, run), {"turned": list(turned), "run": run})


def record(program: Submission, _cards: Cards, replay: list[int], _recording: Recording) -> None:
    Mover(program).ask(tuple(replay[1:]), replay[0])


def describe(verdict: Verdict) -> str:
    position = verdict["positions"][verdict["shown"]]
    move, better = position["move"], better_move(position)
    call = f"move({position['turned']}, {position['run']})"
    return f'{call} is "{move}", but "{better}" is better.' if move else f"In {call}."


def sum_up(cards: Cards, figure: Fraction, positions: list[Position]) -> Verdict:
    """`positions` start with the costliest. A miss shows only those that cost something."""
    met, costly = figure >= Fraction(*cards.goal), list(filter(better_move, positions))
    verdict: Verdict = {
        "met": met,
        "sentence": _compare(figure, cards),
        "figure": str(figure),
        "measure": _(cards.worth),
        "percent": cards.percent,
        "goal": cards.goal[0] / cards.goal[1],
        "rivals": {_(name): rival for name, rival in cards.rivals.items()},
    }
    if costly or met:
        verdict |= {"positions": costly or positions[:1], "shown": 0}
    if not met:
        sticks = not costly or STICK in (costly[0]["move"], better_move(costly[0]))
        beaten = sum(float(figure) > rival for rival in cards.rivals.values())
        verdict["tally"] = "rivals", beaten, len(cards.rivals)
        verdict["fault"] = "stick" if sticks else "call"
    return verdict


def _compare(figure: Fraction, cards: Cards) -> str:
    goal = Fraction(*cards.goal)
    for finer in range(10):  # a near miss gets the digits that show it to be one
        mine, wanted = (write_figure(float(one), cards.percent, finer) for one in (figure, goal))
        if figure >= goal or mine != wanted:
            break
    turns = N_("It turns all five cards in {figure} of deals.")
    result = _(turns if cards.percent else N_("It averages {figure}."), figure=mine)
    return sentences(
        result, _("Goal met!") if figure >= goal else _("The goal is {goal}.", goal=wanted)
    )
