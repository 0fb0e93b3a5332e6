"""From the page's events to its state."""

from functools import partial
from typing import Any

from pyscript import document

from parlour.web.browser.screen import Screen
from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.judgement.runner import WorkerRunner
from parlour.web.pages.mark import view
from parlour.web.pages.mark.adding import MOST_BYTES
from parlour.web.pages.mark.frames import Frame
from parlour.web.pages.mark.state import Marker
from parlour.web.widgets import files, sharing

_UTF_8 = "\ufeff"  # without this mark at the start, Excel garbles accents


def bind(visit: Visit) -> Page[Marker]:
    def make_runner() -> WorkerRunner:
        runner = WorkerRunner(page.act)
        page.on_leaving.append(runner.close)
        return runner

    def draw(screen: Screen, state: Marker) -> None:
        """Each piece of work that is looked at needs a frame, with an editor and its events."""
        while [frame.open_work for frame in frames] != state.open_works[: len(frames)]:
            frames.pop().close()
        for open_work in state.open_works[len(frames) :]:
            frames.append(Frame(page, open_work))
            screen.el("frames").append(frames[-1].host)
        view.draw(screen, state, frames)

    state, frames = Marker(visit, make_runner), list[Frame]()
    page: Page[Marker] = Page(state, draw)
    page.on_leaving.append(lambda: list(map(Frame.close, frames)))
    _bind_adding(page, state)
    page.press("run", state.run_programs)
    page.press("stop", state.runs.stop)
    page.on("click", "pupils", lambda cell: state.look(cell.name, int(cell.value)), within="button")
    page.typed("beside", state.compare)
    page.press("stop-looking", state.stop_looking)
    page.press("download", lambda: files.download("marks.csv", _UTF_8 + state.write_cells(",")))
    sharing.offer(page, "copy-cells", lambda: state.write_cells("\t"), sheet=False)
    page.press("clear", state.clear)
    return page


def _bind_adding(page: Page[Marker], state: Marker) -> None:
    def read(file: Any) -> None:
        files.read(
            page, file, MOST_BYTES, partial(state.add_file, file.name), page.screen.el("add")
        )

    def receive(event: Any) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            for file in event.dataTransfer.files:
                read(file)

    page.press("add", state.add)
    page.press("choose", lambda: page.screen.el("files").click())
    files.when_chosen(page, "files", read)
    # Otherwise no drop event fires.
    page.listen(document, "dragover", lambda event: event.preventDefault())
    page.listen(document, "drop", receive)
