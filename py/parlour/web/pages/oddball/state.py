"""Starting a game, loading the pans, weighing, guessing and asking the coach."""

from dataclasses import replace

from parlour.codes import Setup
from parlour.oddball import coach, ladder, logic, modes, oddball
from parlour.oddball.modes import Game, Weighing
from parlour.text import Refusal
from parlour.web.scored import Scored
from parlour.web.visit import Visit
from parlour.web.widgets.pans import SIDES, Pans

# Beside the two pans, these are what a tapped ball can be for.
GUESS = "guess"
PENCIL = "pencil"
HINT_STEPS = 3


class OddBall(Scored[Game]):
    title, mode_names, pieces = "Odd Ball", modes.NAMES, "balls"
    pans: Pans
    hint_step: int
    advice: coach.Hint | None  # the hint whose steps are being given

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, visit.puzzles)
        # The page is never without a game. This one stands in, and is stored once it is touched.
        self._opener = self._fresh(logic.CLASSIC, oddball.DEFAULT_BALLS)
        self._position = _position(self.game)
        self.mode, self.count = self.game.mode, str(self.game.count)  # of the next game
        self.refused_count = False
        self.pen = modes.PENCIL_MARKS[0]
        self.best: list[Game] = []
        self._start_turn()
        draft = visit.drafts.get("oddball") or {}
        same = draft.get("position") == self._position
        self.typing = bool(draft.get("typing"))
        self.marks, self.split = (
            bool(draft.get(box)) and (same or self.game.helped) for box in ("marks", "split")
        )
        if same:
            self.pans.typed, self.guess = dict(draft["pans"]), draft.get("guess", "")
            self.pans.target, self.lighter = draft["target"], bool(draft.get("lighter"))

    @property
    def game(self) -> Game:
        return self.stored or self._opener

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

    def setup_of(self, game: Game) -> Setup:
        return game.setup

    def shown_setup(self) -> Setup:
        return self.game.setup

    def new_game(self, setup: Setup) -> Game:
        game = modes.new_game(*setup)
        return replace(game, time=self.visit.clock.now(), practice=self.games.has_dealt(setup.seed))

    def save(self, game: Game) -> None:
        if self.stored is None:
            self.games.start(game, game.seed)
            self.stored, self._opener = game, self._fresh(logic.CLASSIC, oddball.DEFAULT_BALLS)
        else:
            super().save(game)

    def catch_up(self) -> None:
        # A box that is ticked here must not help, or mark, a game that is played in another tab.
        if self._moved() and not self.game.helped:
            self.marks = self.split = False

    def settle(self) -> None:
        self._moved()
        game = self.game
        # Before the first weighing every ball is possible, so the marks have told nothing yet.
        told = self.hint_step or self.parts or (self.marks_shown and game.moves)
        if told and not game.over and not game.helped:
            self.save(replace(game, helped=True))
        draft = {"marks": self.marks, "split": self.split, "typing": self.typing}
        turn = {"pans": dict(self.pans.typed), "target": self.pans.target, "guess": self.guess}
        self.visit.drafts.put(
            "oddball", {**draft, **turn, "lighter": self.lighter, "position": self._position}
        )

    def choose_mode(self, mode: str) -> None:
        self.mode = mode

    def type_count(self, text: str) -> None:
        self.count = text

    def new(self) -> None:
        # An odd number is no good for a classic game, but the ladder is full of them.
        odd = self.count.strip().endswith(tuple("13579"))
        self.refused_count = self.mode == logic.CLASSIC and odd
        self.start(self._fresh(self.mode, modes.read_count(self.count, self.mode)))

    def play_again(self) -> None:
        self.start(self._fresh(self.game.mode, self.game.count))

    def climb(self) -> None:
        self.start(self._fresh(*self.next_rung or ladder.RUNGS[0]))

    def open_codes(self) -> None:
        self._touch()  # once it is shared, its seed counts as dealt
        super().open_codes()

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
        self._touch()
        self.aim(field)
        if field == GUESS:
            self.guess = text
        else:
            self.pans.type(field, text)

    def choose_weight(self, weight: str) -> None:
        self.lighter = weight == "lighter"

    def tap(self, ball: int) -> None:
        modes.check_playing(self.game)
        self._touch()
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
        self._touch()
        self.pans.put(ball, side)
        if side and self.pans.target not in SIDES:
            self.pans.aim(side)

    def weigh(self, by_typing: bool = False) -> None:
        self._play(modes.weigh(self.game, *self.pans.typed.values()), by_typing)

    def answer(self, by_typing: bool = False) -> None:
        lighter = self.lighter and self.game.mode == logic.EITHER
        self._play(modes.guess(self.game, self.guess, lighter), by_typing)

    def show_marks(self, shown: bool) -> None:
        self._touch()
        self.marks = shown

    def show_split(self, shown: bool) -> None:
        self._touch()
        self.split = shown

    def hint(self) -> None:
        """A nudge, then the reason, and then the move, which is set up to be made."""
        if self.unaided:
            raise Refusal("This game's link hides the coach until it is over.")
        hint = self.advice = self.advice or coach.hint(self.game)
        self.hint_step = min(self.hint_step + 1, HINT_STEPS)
        if self.hint_step == HINT_STEPS and hint.guess:
            self.guess, self.lighter = str(abs(hint.guess)), hint.guess < 0
            self.pans.aim(GUESS)
        elif self.hint_step == HINT_STEPS:
            self.pans = Pans(self.game.count, hint.left, hint.right)

    def clear(self) -> None:
        question = "Clear the best results? That deletes your finished games, and your streak."
        self.ask(question, "Clear", lambda: self.games.clear(lambda game: True))

    def _fresh(self, mode: str, count: int) -> Game:
        return self.new_game(Setup(mode, count, self.games.fresh_seed()))

    def _touch(self) -> None:
        if self.stored is None:
            self.save(self.game)

    def _play(self, game: Game, by_typing: bool) -> None:
        """Whoever is typing goes on in the next field. Whoever is tapping gets no keyboard."""
        self.save(game)
        if game.over:
            self.focus_on("verdict")
        elif by_typing:
            self.focus_on("left" if game.may_weigh else "guess")

    def _moved(self) -> bool:
        """Read the table, and reset whatever belongs to an earlier position."""
        self._read_table()
        before, self._position = self._position, _position(self.game)
        if before == self._position:
            return False
        if before[:-1] != self._position[:-1]:
            self.mode, self.count = self.game.mode, str(self.game.count)
            self.pen, self.refused_count = modes.PENCIL_MARKS[0], False
        self._start_turn()
        self.notes.clear()
        if self.dialog == "review":
            self.dialog = ""
        return True

    def _start_turn(self) -> None:
        self.pans = Pans(self.game.count)
        self.pans.aim("left" if self.game.may_weigh else GUESS)
        self.guess, self.lighter, self.hint_step, self.advice = "", False, 0, None

    def _rank(self) -> None:
        self.best = modes.best_results(list(self.games.finished.values()))

    def _worth_keeping(self, game: Game) -> bool:
        return bool(game.moves or game.pencil)

    def _begin(self) -> None:
        self.focus_on("verdict" if self.game.over else "bench")


def _position(game: Game) -> list[int]:
    """Changes with each move and each new game, but not with help or pencil marks."""
    return [game.seed, game.count, game.time, len(game.moves)]
