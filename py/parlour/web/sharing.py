"""Links: showing one to copy, and following one that this page was opened with."""

from collections.abc import Callable

import js
from pyscript import window

from parlour.text import Refusal
from parlour.web import dom, page
from parlour.web.dom import Element, el


def link_to(fragment: str) -> str:
    """What follows the # never leaves the browser, so a link needs no server."""
    return f"{window.location.origin}{window.location.pathname}#{fragment}"


def follow_links(name: str, handler: Callable[[str], None]) -> None:
    """Hand on the value of #name=value, now and whenever the address changes."""

    def follow() -> None:
        found, equals, value = window.location.hash.removeprefix("#").partition("=")
        if not found:
            return
        # Once followed, the link leaves the address, so that a reload won't follow it again.
        window.history.replaceState(None, "", window.location.pathname + window.location.search)
        if found != name or not equals:
            raise Refusal("This link is broken: it holds nothing that this page can open.")
        handler(value)

    page.listen(window, "hashchange", lambda _: page.act(follow))
    if window.location.hash:
        page.act(follow)


@page.on("click", "copy-link")
def _copy(_: Element) -> None:
    by_hand = "The link is selected: copy it from the box."
    el("link").select()
    if not hasattr(js.navigator, "clipboard"):
        raise Refusal(by_hand)
    js.navigator.clipboard.writeText(el("link").value).add_done_callback(
        lambda done: dom.say(by_hand if done.exception() else "Copied.", "share-note")
    )
