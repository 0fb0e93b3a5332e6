"""Lists coming in, from a file, a paste or a link, through a preview."""

from dataclasses import dataclass, field
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from pyscript import document

from parlour.eightball import links, rules
from parlour.text import Refusal, plural, quote
from parlour.web import dialogs, dom, files, page
from parlour.web.dom import Element, el
from parlour.web.eightball.state import PAGE_OF_ROWS, create, lists, tell
from parlour.web.page import on

if TYPE_CHECKING:
    from parlour.eightball.reader import Problem, Reading


@dataclass
class _Preview:
    """What was read, and the player's corrections. Nothing is stored until they accept it."""

    reading: "Reading | None" = None
    mended: dict[int, str] = field(default_factory=dict)  # a category for a problem, by its index
    rows: int = PAGE_OF_ROWS

    def responses(self) -> dict[str, str]:
        if self.reading is None:
            return {}
        problems = self.reading.problems
        mended = {problems[index].response: it for index, it in self.mended.items() if it}
        return self.reading.responses | mended


_preview = _Preview()


@on("click", "import")
def _open(_: Element = None) -> None:
    _preview.reading = None
    dialogs.show("import-dialog")


@on("click", "read-pasted")
def _read_pasted(_: Element) -> None:
    _read(el("pasted").value.encode(errors="surrogatepass"), "")


def open_link(letters: str) -> None:
    name, file = links.unpack(letters)
    _read(file, "", name)


def _receive(event: Any) -> None:
    """A file or some text, dropped or pasted anywhere but into a field."""
    carried = event.dataTransfer if event.type == "drop" else event.clipboardData
    if carried.files.length:
        event.preventDefault()
        page.act(lambda: _read_file(carried.files.item(0)))
    elif not dom.is_field(event.target) and (text := carried.getData("text")):
        event.preventDefault()
        el("pasted").value = text
        page.act(lambda: _read_pasted(None), near=el("pasted"))


def _read_file(file: Any) -> None:
    def read(content: bytes) -> None:
        _read(content, file.name, PurePath(file.name).stem)

    _open()
    files.read(file, rules.MOST_BYTES, read, near=el("pasted"))


def _read(file: bytes, filename: str, name: str = "") -> None:
    from parlour.eightball.reader import read_bytes  # slow to load, and a shake doesn't need it

    _open()
    _draw()  # forgets the last preview's rows, even if this one turns out the same
    try:
        _preview.reading = read_bytes(file, filename)
    except Refusal as refusal:
        dom.say(str(refusal), "import-note")
        return
    _preview.mended, _preview.rows = {}, PAGE_OF_ROWS
    el("import-name").value = lists.suggest_name(name)


@on("change", "problems", within="select")
def _mend(select: Element) -> None:
    _preview.mended[int(select.name)] = select.value


@on("change", "read", within="select")
def _recategorise(select: Element) -> None:
    if _preview.reading is not None:
        _preview.reading.responses[select.name] = select.value


@on("click", "more-read")
def _show_more(_: Element) -> None:
    _preview.rows += PAGE_OF_ROWS


@on("click", "import-add")
def _add_to_current(_: Element) -> None:
    named, incoming = lists.current(), _preview.responses()
    rules.check_size(len(incoming))
    new = {response: it for response, it in incoming.items() if response not in named.responses}
    responses = named.open()
    responses.extend(new)
    lists.save(lists.current_id, responses)
    tell(f"Added {plural(len(new), 'response')} to {quote(named.name)}.")
    _finish()


@on("submit", "import-form")
def _make_new(_: Element) -> None:
    create(el("import-name").value, _preview.responses())
    _finish()


def _finish() -> None:
    el("pasted").value = ""
    el("import-dialog").close()
    _preview.reading = None


@page.painter
def _draw() -> None:
    reading = _preview.reading
    dom.show("import-source", reading is None)
    dom.show("preview", reading is not None)
    dom.show("import-accept", reading is not None)
    # The rows' own menus hold the corrections, so only a new reading or more rows redraws them.
    redraw = dom.stale("preview", (reading, _preview.rows))
    if reading is None or not el("import-dialog").open:
        return
    dom.text("import-summary", _summary(reading))
    if redraw:
        problems, responses = reading.problems, list(reading.responses.items())
        dom.fill("assumed", [dom.clone("notice-template", words=it) for it in reading.notices])
        dom.fill("problems", [_problem_row(*it) for it in enumerate(problems[: _preview.rows])])
        dom.fill("read", [_read_row(*pair) for pair in responses[: _preview.rows]])
        dom.show("more-read", max(len(problems), len(responses)) > _preview.rows)


def _summary(reading: "Reading") -> str:
    responses, current = _preview.responses(), lists.current()
    sentences = [f"Read {plural(len(responses), 'response')}."]
    if left_out := len(reading.problems) - sum(map(bool, _preview.mended.values())):
        sentences.append(f"{plural(left_out, 'line')} with a problem will be left out.")
    if shared := len(responses.keys() & current.responses.keys()):
        sentences.append(
            f"{quote(current.name)} has {shared:,} of them, which adding won't change."
        )
    return " ".join(sentences)


def _problem_row(index: int, problem: "Problem") -> Element:
    row = dom.clone("problem-template", sentence=problem.sentence, response=problem.response)
    select = row.querySelector("select")
    select.name, select.value = str(index), _preview.mended.get(index, "")
    select.ariaLabel = f"Category for {problem.response}"
    select.hidden = not problem.response
    return row


def _read_row(response: str, category: str) -> Element:
    row = dom.clone("read-template", response=response)
    select = row.querySelector("select")
    select.name, select.value, select.ariaLabel = response, category, f"Category of {response}"
    return row


files.when_chosen("list-file", _read_file)
page.listen(document, "dragover", lambda event: event.preventDefault())  # or there is no drop
page.listen(document, "drop", _receive)
page.listen(document, "paste", _receive)
