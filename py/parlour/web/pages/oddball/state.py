"""Starting a game, loading the pans, weighing, guessing and asking the coach."""

from parlour.codes import Setup
from parlour.language import _
from parlour.oddball import coach, ladder, logic, modes, oddball
from parlour.oddball.modes import Puzzle, Weighing
from parlour.storage.puzzles import ODDBALL
from parlour.text import Refusal
from parlour.web.common.links import Link
from parlour.web.common.visit import Visit
from parlour.web.pages.oddball.draft import OddBallDraft
from parlour.web.pages.oddball.turn import GUESS, HEAVIER, LIGHTER, PENCIL, Turn
from parlour.web.scored.past import Past
from parlour.web.scored.state import Scored
from parlour.web.widgets.pans import BOTH, SIDES, Pans

HINT_STEPS = 3
_FEW_BALLS = 14  # so few are quick to load one pan at a time


class OddBall(Scored[Puzzle, OddBallDraft]):
    PAGE, kind = "oddball", ODDBALL

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, OddBallDraft())
        self.past = Past(self)
        self.best: list[Puzzle] = []

    @property
    def game(self) -> Puzzle:
        assert self.current, "the page is never without a game"
        return self.current

    @property
    def pans(self) -> Pans:
        return self.draft.turn.pans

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
    def chosen_ball(self) -> int:
        """The ball that would be guessed, or 0 if what is typed names none."""
        try:
            return modes.read_ball(self.draft.turn.read_guess()[0], self.game.count)
        except Refusal:
            return 0

    @property
    def is_first_game(self) -> bool:
        return self.loaded and not self.games.finished and not self._has_played_in_lesson()

    def _has_played_in_lesson(self) -> bool:
        """Has the pupil played in another task, or in an earlier try at this one?"""
        tasks = self.visit.find_desks(self.visit.pupil).values() if self.desk.name else ()
        others = [desk for tries in tasks for desk in tries.values() if desk is not self.desk]
        return any(desk.records(ODDBALL).all() for desk in others)

    @property
    def offers_both(self) -> bool:
        return self.game.may_weigh and self.game.count > _FEW_BALLS

    @property
    def marks_shown(self) -> bool:
        return self.draft.aids.marks and not self.unaided

    @property
    def parts(self) -> dict[str, logic.Possible]:
        """How the loaded pans would split what is possible, if the player has asked."""
        if not self.draft.aids.split or self.unaided or not self.game.may_weigh:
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

    def new_game(self, setup: Setup, time: int) -> Puzzle:
        return modes.new_game(*setup, time=time, practice=self.games.has_dealt(setup.seed))

    def is_helping(self) -> bool:
        # Before the first weighing every ball is possible, so the marks have told nothing yet.
        return bool(
            self.draft.turn.hint_step or self.parts or (self.marks_shown and self.game.moves)
        )

    def follow(self, link: Link) -> None:
        super().follow(link)
        if "code" not in self.address.parts:
            self.start(Setup(logic.CLASSIC, oddball.DEFAULT_BALLS, self.games.fresh_seed()))

    def new(self) -> None:
        self.start_fresh(self.draft.mode, modes.read_count(self.draft.count, self.draft.mode))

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
            self.draft.first_pan = BOTH if target == BOTH else SIDES[0]

    def choose_pen(self, pen: str) -> None:
        self.draft.pen = pen

    def show_marks(self, shown: bool) -> None:
        self.draft.aids.marks = shown

    def show_split(self, shown: bool) -> None:
        self.draft.aids.split = shown

    def show_typing(self) -> None:
        self.draft.typing = not self.draft.typing
        if self.draft.typing:
            guessing = self.pans.target == GUESS or not self.game.may_weigh
            self.focus_on(GUESS if guessing else SIDES[0])

    def type_pan(self, side: str, text: str) -> None:
        self.aim(side)
        self.pans.type(side, text)

    def type_guess(self, text: str) -> None:
        self.aim(GUESS)
        self.draft.turn.guess = text

    def choose_weight(self, weight: str) -> None:
        self.draft.turn.guess, self.draft.turn.weight = self.draft.turn.read_guess()[0], weight

    def tap(self, ball: int) -> None:
        if self.pans.target == GUESS:
            modes.check_playing(self.game)
            self.draft.turn.guess = str(ball)
        elif self.pans.target == PENCIL:
            self._mark(range(ball, ball + 1))
        else:
            self.pans.tap(ball)

    def sweep(self, run: range) -> None:
        if self.pans.target == PENCIL:
            self._mark(run)
        else:
            self._aim_at_a_pan(self.draft.first_pan)
            self.pans.sweep(run)

    def put(self, ball: int, side: str) -> None:
        self._aim_at_a_pan(side or self.draft.first_pan)
        self.pans.put(ball, side)

    def empty_pans(self) -> None:
        modes.check_weighing(self.game)
        self.pans.empty()

    def weigh(self, by_typing: bool = False) -> None:
        if self.game.may_weigh and self.on_the_scale and self.pans.is_empty:
            raise Refusal(_("Those balls are back in the tray. Load the pans again."))
        self._play(modes.weigh(self.game, *self.pans.typed.values()), by_typing)

    def answer(self, by_typing: bool = False) -> None:
        self._play(self.draft.turn.answer(self.game), by_typing)

    def hint(self) -> None:
        """A nudge, then the reason, and then the move, which is set up to be made."""
        if self.unaided:
            raise Refusal(_("This task hides the coach until the game is over."))
        hint, turn = coach.hint(self.game), self.draft.turn
        turn.hint_step = min(turn.hint_step + 1, HINT_STEPS)
        if turn.hint_step == HINT_STEPS and hint.guess:
            self.type_guess(str(abs(hint.guess)))
            turn.weight = LIGHTER if hint.guess < 0 else HEAVIER
        elif turn.hint_step == HINT_STEPS:
            turn.pans = Pans(self.game.count, {"left": hint.left, "right": hint.right})

    def clear(self) -> None:
        question = _(
            "Clear the best results? That deletes your finished games, your streak "
            "and your ticks on the ladder."
        )
        self.dialogs.ask(question, _("Clear"), lambda: self.clear_games(lambda _game: True))

    def _aim_at_a_pan(self, pan: str) -> None:
        modes.check_weighing(self.game)
        if self.pans.target in (GUESS, PENCIL):
            self.pans.aim(pan)

    def _mark(self, run: range) -> None:
        modes.check_playing(self.game)
        marks = modes.read_pencil(self.game)
        mark = "" if all(marks.get(ball) == self.draft.pen for ball in run) else self.draft.pen
        self.save(modes.with_pencil(self.game, marks | dict.fromkeys(run, mark)))

    def _play(self, game: Puzzle, by_typing: bool) -> None:
        """Whoever is typing goes on in the next field. Whoever is tapping gets no keyboard."""
        self.save(game)
        if game.over:
            self.focus_on_play()
        elif by_typing:
            self.focus_on(SIDES[0] if game.may_weigh else GUESS)

    def _reset_draft(self) -> None:
        game, draft = self.game, self.draft
        if draft.moves_seen is None:  # the form for a new game starts from each that is opened
            draft.mode, draft.count = game.mode, str(game.count)
        if game.count <= _FEW_BALLS:
            draft.first_pan = SIDES[0]
        draft.turn = Turn(Pans(game.count, target=draft.first_pan if game.may_weigh else GUESS))

    def _rank(self) -> None:
        self.best = modes.best_results([play.game for play in self.games.finished.values()])
