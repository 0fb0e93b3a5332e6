"""Starting a game, loading the pans, weighing, guessing and asking the coach."""

from collections.abc import Mapping
from typing import ClassVar

from parlour.codes import Setup
from parlour.language import N_, _
from parlour.oddball import coach, ladder, logic, modes, oddball
from parlour.oddball.modes import Puzzle, Weighing
from parlour.storage.puzzles import ODDBALL
from parlour.text import Refusal
from parlour.web.links import Link
from parlour.web.pages.oddball.turn import GUESS, HEAVIER, LIGHTER, PENCIL, Turn
from parlour.web.past import Past
from parlour.web.scored import Scored
from parlour.web.visit import Visit
from parlour.web.widgets.pans import BOTH, SIDES, Pans

MARKS, SPLIT = "marks", "split"  # the two aids
HINT_STEPS = 3
_FEW_BALLS = 14  # so few are quick to load one pan at a time


class OddBall(Scored[Puzzle]):
    PAGE, kind = "oddball", ODDBALL
    FIELDS: ClassVar[Mapping[str, str]] = {**Scored.FIELDS, "mode": logic.CLASSIC, "count": "12"}
    OTHER_GAMES_CODE = N_("That code is for Higher/Lower.")
    now: Turn

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.past = Past(self)
        self.typing = False
        self.pen = modes.PENCIL_MARKS[0]
        self.best: list[Puzzle] = []
        self._turn: object = None
        self._first_pan = SIDES[0]

    @property
    def game(self) -> Puzzle:
        assert self.current, "the page is never without a game"
        return self.current

    @property
    def pans(self) -> Pans:
        return self.now.pans

    @property
    def loaded_pans(self) -> list[set[int]]:
        return [self.pans.balls(side) for side in SIDES]

    @property
    def on_the_scale(self) -> Weighing | None:
        """The last weighing stays on the scale until the pans are loaded again."""
        game = self.game
        if game.may_weigh and (game.mode == logic.CLASSIC or any(self.loaded_pans)):
            return None
        return next((move for move in reversed(game.moves) if isinstance(move, Weighing)), None)

    @property
    def offers_both(self) -> bool:
        return self.game.may_weigh and self.game.count > _FEW_BALLS

    @property
    def marks_shown(self) -> bool:
        return MARKS in self.aids and not self.unaided

    @property
    def parts(self) -> dict[str, logic.Possible]:
        """How the loaded pans would split what is possible, if the player has asked."""
        if SPLIT not in self.aids or self.unaided or not self.game.may_weigh:
            return {}
        left, right = self.loaded_pans
        even = left and len(left) == len(right) and not left & right
        return logic.split(self.game.possible, left, right) if even else {}

    @property
    def proved(self) -> set[ladder.Rung]:
        return {(game.mode, game.count) for game in self.best}

    @property
    def next_rung(self) -> ladder.Rung | None:
        is_due = self.loaded and self.game.won and not self.day
        return ladder.next_rung(self.proved, self.game) if is_due else None

    @property
    def offers_new_game(self) -> bool:
        """Otherwise Mode and New game are folded away."""
        return not self.day and (self.game.over or not self.game.moves)

    def new_game(self, setup: Setup, time: int) -> Puzzle:
        return modes.new_game(*setup, time=time, practice=self.games.has_dealt(setup.seed))

    def is_helping(self) -> bool:
        # Before the first weighing every ball is possible, so the marks have told nothing yet.
        return bool(self.now.hint_step or self.parts or (self.marks_shown and self.game.moves))

    def follow(self, link: Link) -> None:
        super().follow(link)
        if "code" not in self.address:
            self.start(Setup(logic.CLASSIC, oddball.DEFAULT_BALLS, self.games.fresh_seed()))

    def update(self) -> None:
        super().update()
        if self.draft.setdefault("fresh", True):  # the form starts from each game that is opened
            self.typed |= {"mode": self.game.mode, "count": str(self.game.count)}
            self.draft["fresh"] = False
        if self.game.count <= _FEW_BALLS:
            self._first_pan = SIDES[0]
        if self.turn is not self._turn:
            self._turn, self.now = self.turn, Turn(self.game, self.turn, self._first_pan)
        self.turn.update(self.now.pack())

    def new(self) -> None:
        self.start_fresh(
            self.typed["mode"], modes.read_count(self.typed["count"], self.typed["mode"])
        )

    def play_again(self) -> None:
        self.start_fresh(self.game.mode, self.game.count)

    def climb(self) -> None:
        if self.next_rung:
            self.start_fresh(*self.next_rung)

    def start_fresh(self, mode: str, count: int) -> None:
        self.start(Setup(mode, count, self.games.fresh_seed()))
        self.focus_on_play()

    def focus_on_play(self) -> None:
        self.focus_on("verdict" if self.game.over else "bench")

    def aim(self, target: str) -> None:
        if target == PENCIL or (self.game.may_guess if target == GUESS else self.game.may_weigh):
            self.pans.aim(target)
        if target in (*SIDES, BOTH):
            self._first_pan = BOTH if target == BOTH else SIDES[0]

    def choose_pen(self, pen: str) -> None:
        self.pen = pen

    def show_typing(self) -> None:
        self.typing = not self.typing
        if self.typing:
            guessing = self.pans.target == GUESS or not self.game.may_weigh
            self.focus_on(GUESS if guessing else SIDES[0])

    def type_pan(self, side: str, text: str) -> None:
        self.aim(side)
        self.pans.type(side, text)

    def type_guess(self, text: str) -> None:
        self.aim(GUESS)
        self.now.guess = text

    def choose_weight(self, weight: str) -> None:
        self.now.guess, self.now.weight = self.now.read_guess()[0], weight

    def tap(self, ball: int) -> None:
        if self.pans.target == GUESS:
            modes.check_playing(self.game)
            self.now.guess = str(ball)
        elif self.pans.target == PENCIL:
            self._mark(range(ball, ball + 1))
        else:
            self.pans.tap(ball)

    def sweep(self, run: range) -> None:
        if self.pans.target == PENCIL:
            self._mark(run)
        else:
            self._aim_at_a_pan(self._first_pan)
            self.pans.sweep(run)

    def put(self, ball: int, side: str) -> None:
        self._aim_at_a_pan(side or self._first_pan)
        self.pans.put(ball, side)

    def weigh(self, by_typing: bool = False) -> None:
        if self.game.may_weigh and self.on_the_scale and not any(self.pans.typed.values()):
            raise Refusal(_("Those balls are back in the tray. Load the pans again."))
        self._play(modes.weigh(self.game, *self.pans.typed.values()), by_typing)

    def answer(self, by_typing: bool = False) -> None:
        self._play(self.now.answer(self.game), by_typing)

    def hint(self) -> None:
        """A nudge, then the reason, and then the move, which is set up to be made."""
        if self.unaided:
            raise Refusal(_("This game's link hides the coach until it is over."))
        hint, now = coach.hint(self.game), self.now
        now.hint_step = min(now.hint_step + 1, HINT_STEPS)
        if now.hint_step == HINT_STEPS and hint.guess:
            self.type_guess(str(abs(hint.guess)))
            now.weight = LIGHTER if hint.guess < 0 else HEAVIER
        elif now.hint_step == HINT_STEPS:
            now.pans = Pans(self.game.count, hint.left, hint.right)

    def clear(self) -> None:
        question = _(
            "Clear the best results? That deletes your finished games, your streak "
            "and your ticks on the ladder."
        )
        self.ask(question, _("Clear"), lambda: self.clear_games(lambda _game: True))

    def _aim_at_a_pan(self, pan: str) -> None:
        modes.check_weighing(self.game)
        if self.pans.target in (GUESS, PENCIL):
            self.pans.aim(pan)

    def _mark(self, run: range) -> None:
        modes.check_playing(self.game)
        marks = modes.read_pencil(self.game)
        mark = "" if all(marks.get(ball) == self.pen for ball in run) else self.pen
        self.save(modes.with_pencil(self.game, marks | dict.fromkeys(run, mark)))

    def _play(self, game: Puzzle, by_typing: bool) -> None:
        """Whoever is typing goes on in the next field. Whoever is tapping gets no keyboard."""
        self.save(game)
        if game.over:
            self.focus_on_play()
        elif by_typing:
            self.focus_on(SIDES[0] if game.may_weigh else GUESS)

    def _rank(self) -> None:
        self.best = modes.best_results([play.game for play in self.games.finished.values()])
