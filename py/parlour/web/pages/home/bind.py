"""The home page has only links, but the day may change while it is open."""

from pyscript import document

from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.pages.home import view
from parlour.web.pages.home.state import Home

_MINUTE = 60_000


def bind(visit: Visit) -> Page[Home]:
    page = Page(Home(visit), view.draw)

    def tick() -> None:
        page.act()
        page.later(tick, _MINUTE)

    page.later(tick, _MINUTE)
    page.listen(document, "visibilitychange", lambda _: page.act())
    return page
