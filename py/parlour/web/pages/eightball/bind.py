"""From the page's events to its state."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import js
from pyscript import document

from parlour.eightball.rules import MOST_BYTES
from parlour.language import _
from parlour.web.browser import dom, packages
from parlour.web.browser.dom import Element
from parlour.web.common.page import Page
from parlour.web.common.visit import Visit
from parlour.web.experiment import panel
from parlour.web.pages.eightball import view
from parlour.web.pages.eightball.state import EightBall
from parlour.web.widgets import files, sharing, sound


def bind(visit: Visit) -> Page[EightBall]:
    page = Page(EightBall(visit), view.draw)
    for part in (_bind_ball, _bind_motion, _bind_lists, _bind_arrivals, _bind_preview):
        part(page, page.state)
    return page


def _bind_ball(page: Page[EightBall], state: EightBall) -> None:
    def shake() -> None:
        state.shake()
        sound.play(state, "shake")

    page.press("ask", shake)
    page.press("ball-face", shake)
    sharing.offer(page, "share-answer", state.answer_to_share)
    panel.bind(page, state.experimenter)


def _bind_motion(page: Page[EightBall], state: EightBall) -> None:
    def feel(event: Any) -> None:
        axes = [getattr(event.accelerationIncludingGravity, axis, None) for axis in "xyz"]
        readings = [axis for axis in axes if isinstance(axis, int | float)]  # null with no sensor
        if readings and state.motion_needs_asking:
            state.motion_needs_asking = False
            page.act()
        shaken = state.ball.feels_a_shake(math.hypot(*readings), event.timeStamp)
        if shaken and not state.dialogs.showing and not state.dialogs.question:
            page.screen.el("shake").click()

    def report(asked: Any) -> None:
        allowed = not asked.exception() and asked.result() == "granted"
        refused = _("Your browser won't let Parlour feel a shake. Press Shake instead.")
        words = _("Now shake your phone.") if allowed else refused
        page.act(lambda: state.notes.say(words))

    # iOS shares motion only after asking, and asks only after a click.
    motion: Any = getattr(js, "DeviceMotionEvent", None)
    state.motion_needs_asking = hasattr(motion, "requestPermission")
    page.press("allow-motion", lambda: page.after(motion.requestPermission(), report))
    page.listen(js.window, "devicemotion", feel)


def _bind_lists(page: Page[EightBall], state: EightBall) -> None:
    def edit_or_delete(button: Element) -> None:
        action = state.start_editing if button.value == "edit" else state.delete
        action(button.closest("li").dataset.response)

    page.typed("list", state.choose)
    page.press("new-form", state.create)
    page.press("fresh-classic", state.copy_classic)
    page.press("rename-list", state.start_renaming)
    page.on("focus", "rename-name", lambda field: field.select())
    page.press("rename-form", state.rename)
    page.press("delete-list", state.delete_list)
    for button in ("export", "export-instead"):
        page.press(button, lambda: files.download(*state.as_file()))

    page.on("change", "views", lambda radio: state.choose_view(radio.value))
    page.press("more-responses", state.show_more)
    page.press("add-form", state.add)
    page.on("click", "responses", edit_or_delete, within="button")
    page.press("edit-form", state.save_edit)
    page.press("undo", state.undo)


def _bind_arrivals(page: Page[EightBall], state: EightBall) -> None:
    def read(file: Any) -> None:
        then = partial(state.read, filename=file.name)
        files.read(page, file, MOST_BYTES, then, near=page.screen.el("list"))

    def receive(event: Any) -> None:
        """A file, or some text that is dropped or pasted anywhere but into a field."""
        carried = event.dataTransfer if event.type == "drop" else event.clipboardData
        text = carried.getData("text")
        # Spreadsheets put a picture of the copied cells beside their text.
        found = [file for file in carried.files if not (text and file.type.startswith("image/"))]
        if found:
            event.preventDefault()
            read(found[0])
        elif text and not dom.is_field(event.target):
            event.preventDefault()
            page.act(lambda: state.paste(text))

    def load(archive: str, then: Callable[[], object]) -> None:
        near = page.screen.el(state.dialogs.showing or "list")
        page.later(lambda: packages.load(page, archive, then, near))

    state.load = load
    page.press("read-pasted", lambda: state.paste(state.draft.pasted))
    files.when_chosen(page, "list-file", read)
    # Otherwise no drop event fires.
    page.listen(document, "dragover", lambda event: event.preventDefault())
    page.listen(document, "drop", receive)
    page.listen(document, "paste", receive)


def _bind_preview(page: Page[EightBall], state: EightBall) -> None:
    def correct(field: Element) -> None:
        state.correct(int(field.closest("li").dataset.at), **{field.name: field.value})

    def escape(event: Any) -> None:
        """The state may want to ask first. The file picker has an event of this name too."""
        if event.cancelable and event.target.tagName == "DIALOG":
            event.preventDefault()
            page.act(state.close_dialog)

    page.listen(page.screen.el("import-dialog"), "cancel", escape)
    page.typed("split-at", lambda split: state.overrule(split=split))
    page.typed("start-at", state.start_at)
    page.ticked("has-titles", lambda titles: state.overrule(titles=titles))
    page.ticked("tidies", lambda tidy: state.overrule(tidy=tidy))
    page.typed("response-column", lambda at: state.overrule(responses=int(at)))
    page.typed("category-column", lambda at: state.overrule(categories=int(at)))
    page.on("change", "words", lambda menu: state.map_word(menu.name, menu.value))
    page.on("input", "problems", correct)
    page.on("input", "read", correct)
    page.press("more-read", state.preview_more)
    page.press("import-add", state.import_to_current)
    page.press("import-accept", state.import_as_new)
