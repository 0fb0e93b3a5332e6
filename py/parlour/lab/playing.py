"""From a run to what it prints, or to its recording. Like judging, this keeps no time itself."""

import os
from collections.abc import Callable
from contextlib import ExitStack

import parlour.eightball.reader  # noqa: F401 (the game would import it in the middle of a run)
from parlour.eightball import main as eightball
from parlour.higherlower import terminal as higherlower
from parlour.lab.challenges import CHALLENGES
from parlour.lab.judges.modules import OwnModules
from parlour.lab.judges.recorder import RunRecorder
from parlour.lab.judges.samples import Sample, choose_sample
from parlour.lab.judges.standins import swap
from parlour.lab.judges.textgame import TextGame
from parlour.lab.runs import Output, Run
from parlour.lab.verdict import Recording
from parlour.language import Language, speak, spoken
from parlour.oddball import oddball

_GAMES: dict[str, Callable[[], None]] = {
    "eightball": eightball.main,
    "higherlower": higherlower.main,
    "oddball": oddball.main,
}
_SCORES = ".parlour"  # a folder in the scratch folder


def play(run: Run) -> Output:
    program, sample = _prepare(run)
    with program.running():
        return program.play(sample, run["seed"], run["typed"], run["began"])


def record(run: Run) -> Recording:
    program, sample = _prepare(run)
    recorder = RunRecorder(program)
    with program.running():
        program.trace = recorder.trace
        output = program.play(sample, run["seed"], run["typed"], run["began"])
    recorder.recording["ending"] = str(program.mistake or output["ending"])
    return recorder.finish()


def _prepare(run: Run) -> tuple[TextGame, Sample]:
    if run["game"]:
        return _ParlourGame(_GAMES[run["game"]], run["files"]), Sample()
    if not run["challenge"]:
        return TextGame(run["code"], files=run["files"]), Sample()
    kind = CHALLENGES[run["challenge"]].test
    program = TextGame(run["code"], kind.signature, run["files"])
    return program, choose_sample(program, kind, run["seed"])


class _ParlourGame(TextGame):
    """One of Parlour's own text games, which speak English."""

    def __init__(self, main: Callable[[], None], files: dict[str, str]) -> None:
        super().__init__("", files=files)
        self._main = main

    def _start(self, _modules: OwnModules, _sample: Sample) -> str:
        with ExitStack() as undo:
            undo.callback(speak, spoken())
            speak(Language())
            swap(undo, os.environ, PARLOUR_HOME=str(self._scratch.folder / _SCORES))
            self._main()
        return ""

    def _note_changes(self) -> None:
        super()._note_changes()
        files = self._changes.items()
        self._changes = {name: file for name, file in files if not name.startswith(f"{_SCORES}/")}
