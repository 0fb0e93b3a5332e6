"""The dialog that shows a game's code and takes another, for Higher/Lower and Odd Ball alike."""

from collections.abc import Callable, Mapping

from parlour.codes import Setup, read_code, write_code
from parlour.text import because
from parlour.web import clock, dialogs, dom, page, sharing
from parlour.web.dom import Element, el


def offer_codes(
    modes: Mapping[str, str],
    current: Callable[[], Setup | None],
    play: Callable[[Setup, bool], None],
    daily: tuple[str, int],
) -> None:
    """Bind the dialog, links and "Today's deal", which has the `daily` mode and size.

    `modes` has the name of each mode. `play` is told whether a link brought the set-up.
    """

    def read(text: str) -> Setup:
        setup = read_code(text)
        if setup.mode not in modes:
            other = "Higher/Lower" if setup.mode == "higherlower" else "Odd Ball"
            raise ValueError(f"That code is for {other}.")
        return setup

    def follow(text: str) -> None:
        try:
            setup = read(text)
        except ValueError as refusal:
            raise ValueError(because("This link can't be played", str(refusal))) from None
        play(setup, True)

    @page.on("click", "open-codes")
    def _open(_: Element) -> None:
        setup = current()
        dom.show("this-game", setup is not None)
        if setup is not None:
            size = f"{setup.size:,} {'cards' if setup.mode == 'higherlower' else 'balls'}"
            dom.text("code-game", f"{modes[setup.mode]}, {size}")
            dom.text("code", write_code(setup))
            el("link").value = sharing.link_to(f"code={write_code(setup)}")
        dialogs.show("share")

    @page.on("submit", "code-form")
    def _play_typed(form: Element) -> None:
        setup = read(el("typed-code").value)
        form.reset()
        el("share").close()
        play(setup, False)

    @page.on("click", "today")
    def _play_today(_: Element) -> None:
        play(Setup(*daily, seed=clock.today().toordinal()), False)

    sharing.follow_links("code", follow)
