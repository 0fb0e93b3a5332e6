"""Playing a text game a thousand times over, with dice whose draws the judge can choose."""

import builtins
import logging
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from contextvars import Context
from typing import Any

from parlour.lab.judges import standins
from parlour.lab.judges.clock import RunClock
from parlour.lab.judges.hashing import NUMBER_OBJECTS, numbering
from parlour.lab.judges.mistakes import own_frames
from parlour.lab.judges.modules import OwnModules, compile_file
from parlour.lab.judges.samples import Sample
from parlour.lab.judges.standins import swap
from parlour.lab.judges.stopping import BRAKE, Asking, Brake
from parlour.lab.judges.textgame import TextGame
from parlour.lab.judges.typedconsole import TypedConsole
from parlour.lab.runs import Output

_BEGAN = 1_700_000_000_000  # milliseconds since 1970. Every game is played at the same time.


class Player(TextGame):
    """Putting the stand-ins in place takes longer than a game does, so these games share them."""

    waiting: tuple[int, ...] = ()  # the line of the input() that it stopped at, and of its callers
    _modules: OwnModules
    _clock: RunClock
    _untouched: list[tuple[dict[str, Any], dict[str, Any]]]  # a module's names, and a copy

    @contextmanager
    def running(self) -> Iterator[None]:
        with super().running(), ExitStack() as undo:
            self._clock = RunClock(_BEGAN, lambda _seconds: None)
            self._clock.install(undo)
            self._connect_console(undo)
            swap(undo, vars(os), urandom=self.dice.randbytes)
            swap(undo, sys.modules, random=self.dice.as_module(), secrets=0)
            del sys.modules["secrets"]  # it is imported again, to get these dice
            standins.act_as_terminal(undo, lambda codes: self.console.write(codes))
            self._modules = OwnModules(self.code, {}, self._scratch.folder, undo)
            yield

    def load(self) -> None:
        super().load()
        imported = {"builtins", *compile_file(self.code, "").imports} & sys.modules.keys()
        modules = [vars(sys.modules[name]) for name in imported]
        self._untouched = [(names, names.copy()) for names in modules]

    def play_game(
        self, sample: Sample, typed: Sequence[str], seed: int, draws: Sequence[int]
    ) -> Output:
        self._timer.start_call()
        self._start_clean(sample)
        self.dice.start(seed, draws)
        brake = Brake(self._note_stop)
        vars(builtins).update({BRAKE: brake, NUMBER_OBJECTS: numbering()})
        self.console = TypedConsole([(line, _BEGAN) for line in typed], _BEGAN, brake)
        sys.stdin, sys.stdout = self.console.open(), self.console.open()
        sys.stderr = sys.stdout
        Context().run(self._play_out, self._modules, sample, brake)
        self._clean_up(self._modules, brake)
        return self._output(sample, "", asks=isinstance(brake.reason, Asking))

    def _start_clean(self, sample: Sample) -> None:
        self._scratch.give(sample.files)
        self._scratch.refresh()
        self._clock.restart()
        for names, before in self._untouched:
            names.update(before)
        logging.root.handlers.clear()  # they would write to an earlier game's console
        logging.root.manager.loggerDict.clear()

    def _note_stop(self) -> None:
        self.waiting = tuple(frame.f_lineno for frame in own_frames(sys._getframe()))
        self._note_changes()
