"""The dialog that shows a game's code and takes another, for Higher/Lower and Odd Ball alike."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from parlour.codes import Setup, read_code, write_code
from parlour.text import Refusal, because
from parlour.web import clock, dialogs, dom, page, sharing
from parlour.web.dom import Element, el


@dataclass
class Codes:
    """What the dialog needs to know of a game."""

    modes: Mapping[str, str]  # the name of each of its modes
    daily: tuple[str, int]  # the mode and size of "Today's deal"
    current: Callable[[], Setup | None]
    play: Callable[[Setup, bool], None]  # is also told whether a link brought the set-up

    def offer(self) -> None:
        page.on("click", "open-codes")(self._open)
        page.on("submit", "code-form")(self._play_typed)
        page.on("click", "today")(self._play_today)
        sharing.follow_links("code", self._follow)

    def _open(self, _: Element) -> None:
        setup = self.current()
        dom.show("this-game", setup is not None)
        if setup is not None:
            pieces = "cards" if setup.mode == "higherlower" else "balls"
            dom.text("code-game", f"{self.modes[setup.mode]}, {setup.size:,} {pieces}")
            dom.text("code", write_code(setup))
            el("link").value = sharing.link_to(f"code={write_code(setup)}")
        dialogs.show("share")

    def _play_typed(self, form: Element) -> None:
        setup = self._read(el("typed-code").value)
        form.reset()
        el("share").close()
        self.play(setup, False)

    def _play_today(self, _: Element) -> None:
        self.play(Setup(*self.daily, seed=clock.today().toordinal()), False)

    def _follow(self, text: str) -> None:
        try:
            setup = self._read(text)
        except Refusal as refusal:
            raise Refusal(because("This link can't be played", str(refusal))) from None
        self.play(setup, True)

    def _read(self, text: str) -> Setup:
        setup = read_code(text)
        if setup.mode not in self.modes:
            other = "Higher/Lower" if setup.mode == "higherlower" else "Odd Ball"
            raise Refusal(f"That code is for {other}.")
        return setup
