"""Playing one of the real text games in the console. `game=oddball` in the address chooses it."""

from parlour.language import N_
from parlour.web.common.links import Link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.console.state import ConsoleRun
from parlour.web.judgement.requests import Runner
from parlour.web.pages.text.draft import TextGameDraft

GAMES = {
    "eightball": N_("Magic Eight Ball"),
    "higherlower": N_("Higher/Lower"),
    "oddball": N_("Odd Ball"),
}


class TextPlayer(State[TextGameDraft]):
    PAGE = "text"

    def __init__(self, visit: Visit, runner: Runner) -> None:
        super().__init__(visit, TextGameDraft())
        self.console = ConsoleRun(runner, visit.clock, self.draft.transcript)

    @property
    def game(self) -> str:
        return self.address.parts["game"]

    def follow(self, link: Link) -> None:
        if link.get("game") not in GAMES:
            super().follow(link)
            self.address.go({"game": next(iter(GAMES))}, replace=True)
        self.console = self.console.switch_to(self.draft.transcript)

    def play(self) -> None:
        self.console.start(game=self.game)
        self.focus_on("console-line")
