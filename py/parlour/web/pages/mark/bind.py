"""From the page's events to its state."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyscript import document

from parlour.teaching.sheet import Sheet
from parlour.web.browser import packages
from parlour.web.browser.screen import Screen
from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.judgement.runner import WorkerRunner
from parlour.web.pages.mark import downloads, view
from parlour.web.pages.mark.adding import MOST_BYTES
from parlour.web.pages.mark.frames import Frame
from parlour.web.pages.mark.marks import Pen
from parlour.web.pages.mark.state import Marker
from parlour.web.widgets import files, sharing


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
    _bind_table(page, state)
    _bind_open_work(page, state)
    return page


def _bind_table(page: Page[Marker], state: Marker) -> None:
    def download(make_file: Callable[[Marker, Sheet], tuple[str, str | bytes]]) -> None:
        if state.sheet:
            files.download(*make_file(state, state.sheet))

    def download_workbook() -> None:
        packages.load(page, "office", lambda: download(downloads.as_workbook))

    page.typed("sheets", state.choose_sheet)
    page.press("run", state.run_programs)
    page.press("stop", state.runs.stop)
    page.on("click", "pupils", lambda cell: state.look(cell.name, int(cell.value)), within="button")
    page.press("workbook", download_workbook)
    page.press("download", lambda: download(downloads.as_csv))
    sharing.offer(page, "copy-cells", lambda: downloads.write_cells(state, "\t"), sheet=False)
    page.press("remove-sheet", state.remove_sheet)
    page.press("undo", state.undo)


def _bind_open_work(page: Page[Marker], state: Marker) -> None:
    def with_pen(use: Callable[[Pen], object]) -> None:
        if pen := state.pen:
            use(pen)

    def link_back() -> str:
        return (
            downloads.link_back(state, state.sheet, state.open_works[0].row) if state.sheet else ""
        )

    def next_pupil() -> None:
        """Enter straight after points that were refused stays, or that would go unnoticed."""
        if not (state.notes.get("marking-note") and document.activeElement.id == "points"):
            state.next_pupil()

    page.on("click", "task-tabs", lambda button: state.choose_task(int(button.value)), "button")
    page.typed("beside", state.compare)
    page.press("stop-looking", state.stop_looking)
    page.on("input", "points", lambda field: with_pen(lambda pen: pen.give_points(field.value)))
    page.typed("comment", lambda text: with_pen(lambda pen: pen.comment(text)))
    page.press("marking", next_pupil)
    sharing.offer(page, "give-back", link_back, sheet=False)
    page.typed("join", state.join_with)
    page.press("separate", lambda: with_pen(Pen.separate))
    page.press("remove-row", state.remove_row)
    page.press("continue", state.continue_guest)
    page.press("keep", state.keep_guest)


def _bind_adding(page: Page[Marker], state: Marker) -> None:
    def read(file: Any) -> None:
        def add(content: bytes) -> None:
            add_file = partial(state.add_file, file.name, content)
            packages.load(page, "office", lambda: packages.load(page, "decoding", add_file))

        files.read(page, file, MOST_BYTES, add, page.screen.el("add"))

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
