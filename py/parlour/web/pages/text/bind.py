"""From the page's events to its state."""

from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.console import panel
from parlour.web.judgement.runner import WorkerRunner
from parlour.web.pages.text import view
from parlour.web.pages.text.state import TextPlayer


def bind(visit: Visit) -> Page[TextPlayer]:
    runner = WorkerRunner(lambda action: page.act(action))
    state = TextPlayer(visit, runner)
    page: Page[TextPlayer] = Page(state, view.draw)
    page.on_leaving.append(runner.close)
    page.press("run", state.play)
    panel.bind(page, page.screen, lambda: state.console)
    return page
