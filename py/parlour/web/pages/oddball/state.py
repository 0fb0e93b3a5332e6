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
from parlour.web.scored import Scored
from parlour.web.visit import Visit
from parlour.web.widgets.pans import SIDES, Pans

# Beside the two pans, these are what a tapped ball can be for.
GUESS = "guess"
PENCIL = "pencil"
HINT_STEPS = 3


class OddBall(Scored[Puzzle]):
    PAGE, kind = "oddball", ODDBALL
    FIELDS: ClassVar[Mapping[str, str]] = {**Scored.FIELDS, "mode": logic.CLASSIC, "count": "12"}
    OTHER_GAMES_CODE = N_("That code is for Higher/Lower.")
    pans: Pans
    hint_step: int

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.refused_count = self.typing = False
        self.pen = modes.PENCIL_MARKS[0]
        self.best: list[Puzzle] = []
        self._turn: object = None

    @property
    def game(self) -> Puzzle:
        assert self.current, "the page is never without a game"
        return self.current

    @property
    def marks(self) -> bool:
        return "marks" in self.aids

    @property
    def split(self) -> bool:
        return "split" in self.aids

    @property
    def advice(self) -> coach.Hint | None:
        """The hint whose steps are being given."""
        return coach.hint(self.game) if self.hint_step else None

    @property
    def loaded_pans(self) -> list[set[int]]:
        return [self.pans.balls(side) for side in SIDES]

    @property
    def on_the_scale(self) -> Weighing | None:
        """The last weighing stays on the scale until the pans are loaded again."""
        game = self.game
        if game.may_weigh and (game.mode == logic.CLASSIC or any(self.loaded_pans)):
            return None
        return next((move for move in game.moves[:-3:-1] if isinstance(move, Weighing)), None)

    @property
    def marks_shown(self) -> bool:
        return self.marks and not self.unaided

    @property
    def parts(self) -> dict[str, logic.Possible]:
        """How the loaded pans would split what is possible, if the player has asked."""
        if not self.split or self.unaided or not self.game.may_weigh:
            return {}
        left, right = self.loaded_pans
        even = left and len(left) == len(right) and not left & right
        return logic.split(self.game.possible, left, right) if even else {}

    @property
    def next_rung(self) -> tuple[str, int] | None:
        return ladder.next_rung(self.best, self.game) if self.loaded else None

    def describe(self, setup: Setup) -> str:
        return modes.name_setup(setup.mode, setup.size)

    def new_game(self, setup: Setup, time: int) -> Puzzle:
        return modes.new_game(*setup, time=time, practice=self.games.has_dealt(setup.seed))

    def is_helping(self) -> bool:
        # Before the first weighing every ball is possible, so the marks have told nothing yet.
        return bool(self.hint_step or self.parts or (self.marks_shown and self.game.moves))

    def follow(self, link: Link) -> None:
        super().follow(link)
        if "code" not in self.address:
            self._start_fresh(logic.CLASSIC, oddball.DEFAULT_BALLS)

    def update(self) -> None:
        super().update()
        if self.turn is not self._turn:
            self._start_turn()
        self.turn.update(pans=dict(self.pans.typed), target=self.pans.target, guess=self.guess)
        self.turn.update(lighter=self.lighter, hint=self.hint_step)

    def new(self) -> None:
        # An odd number is no good for a classic game, but the ladder is full of them.
        mode, count = self.typed["mode"], self.typed["count"]
        self.refused_count = mode == logic.CLASSIC and count.strip().endswith(tuple("13579"))
        self._start_fresh(mode, modes.read_count(count, mode))
        self.focus_on("bench")

    def play_again(self) -> None:
        self._start_fresh(self.game.mode, self.game.count)
        self.focus_on("bench")

    def climb(self) -> None:
        self._start_fresh(*self.next_rung or ladder.RUNGS[0])
        self.focus_on("bench")

    def aim(self, target: str) -> None:
        if target == PENCIL or (self.game.may_guess if target == GUESS else self.game.may_weigh):
            self.pans.aim(target)

    def choose_pen(self, pen: str) -> None:
        self.pen = pen

    def show_typing(self) -> None:
        self.typing = not self.typing
        if self.typing:
            self.focus_on(
                "guess" if self.pans.target == GUESS or not self.game.may_weigh else "left"
            )

    def type(self, field: str, text: str) -> None:
        if field in self.FIELDS:
            super().type(field, text)
            return
        self.aim(field)
        if field == GUESS:
            self.guess = text
        else:
            self.pans.type(field, text)

    def choose_weight(self, weight: str) -> None:
        self.lighter = weight == "lighter"

    def tap(self, ball: int) -> None:
        modes.check_playing(self.game)
        if self.pans.target == GUESS:
            self.guess = str(ball)
        elif self.pans.target == PENCIL:
            marks = modes.read_pencil(self.game)
            marks[ball] = "" if marks.get(ball) == self.pen else self.pen
            self.save(modes.with_pencil(self.game, marks))
        else:
            self.pans.tap(ball)

    def put(self, ball: int, side: str) -> None:
        modes.check_weighing(self.game)
        self.pans.put(ball, side)
        if side and self.pans.target not in SIDES:
            self.pans.aim(side)

    def weigh(self, by_typing: bool = False) -> None:
        self._play(modes.weigh(self.game, *self.pans.typed.values()), by_typing)

    def answer(self, by_typing: bool = False) -> None:
        lighter = self.lighter and self.game.mode == logic.EITHER
        self._play(modes.guess(self.game, self.guess, lighter), by_typing)

    def show_marks(self, shown: bool) -> None:
        self.tick("marks", shown)

    def show_split(self, shown: bool) -> None:
        self.tick("split", shown)

    def hint(self) -> None:
        """A nudge, then the reason, and then the move, which is set up to be made."""
        if self.unaided:
            raise Refusal(_("This game's link hides the coach until it is over."))
        hint = coach.hint(self.game)
        self.hint_step = min(self.hint_step + 1, HINT_STEPS)
        if self.hint_step == HINT_STEPS and hint.guess:
            self.guess, self.lighter = str(abs(hint.guess)), hint.guess < 0
            self.pans.aim(GUESS)
        elif self.hint_step == HINT_STEPS:
            self.pans = Pans(self.game.count, hint.left, hint.right)

    def clear(self) -> None:
        question = "Clear the best results? That deletes your finished games, and your streak."
        self.ask(question, "Clear", lambda: self.clear_games(lambda game: True))

    def _start_fresh(self, mode: str, count: int) -> None:
        self.start(Setup(mode, count, self.games.fresh_seed()))

    def _play(self, game: Puzzle, by_typing: bool) -> None:
        """Whoever is typing goes on in the next field. Whoever is tapping gets no keyboard."""
        self.save(game)
        if game.over:
            self.focus_on("verdict")
        elif by_typing:
            self.focus_on("left" if game.may_weigh else "guess")

    def _start_turn(self) -> None:
        """Take up a turn: a new one, or one that was left for a reload or another game."""
        if self.draft.setdefault("fresh", True):
            self.typed |= {"mode": self.game.mode, "count": str(self.game.count)}
            self.draft["fresh"] = self.refused_count = False
        turn = self._turn = self.turn
        self.pans = Pans(self.game.count)
        self.pans.typed |= turn.get("pans", {})
        self.pans.aim(turn.get("target", "left" if self.game.may_weigh else GUESS))
        self.guess, self.lighter = turn.get("guess", ""), turn.get("lighter", False)
        self.hint_step = turn.get("hint", 0)

    def _rank(self) -> None:
        self.best = modes.best_results([play.game for play in self.games.finished.values()])
