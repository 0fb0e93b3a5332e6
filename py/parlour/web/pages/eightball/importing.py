"""Drawing the preview of a list that is being imported."""

from functools import partial

from parlour.eightball.reader.entries import Entry
from parlour.eightball.reader.settings import CODE, EVERY, NONE, TITLE
from parlour.language import _, ngettext, sentences
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen
from parlour.web.pages.eightball.keeper import quote_text
from parlour.web.pages.eightball.preview import Preview
from parlour.web.pages.eightball.state import EightBall


def draw(screen: Screen, state: EightBall, preview: Preview) -> None:
    _draw_settings(screen, preview)
    _draw_words(screen, preview)
    _draw_lines(screen, preview, state.draft.preview_rows)
    screen.text("import-summary", _sum_up(state, preview))


def _draw_settings(screen: Screen, preview: Preview) -> None:
    settings = preview.settings
    if not screen.changed("import settings", (preview, settings)):
        return
    screen.value("split-at", settings.split)
    screen.value("start-at", str(settings.start))
    screen.set("has-titles", "checked", settings.titles)
    screen.set("tidies", "checked", settings.tidy)
    for id in ("start-field", "titles-field"):  # code has keys, and no rows
        screen.show(id, settings.split != CODE)
    names, is_every = preview.name_columns(), settings.responses == EVERY
    title = _("Each column’s title") if is_every else _("The ticked column’s title")
    by_title = {TITLE: title} if settings.titles or settings.categories == TITLE else {}
    for id, choices, chosen in (
        ("response-column", names | {EVERY: _("Every column")}, settings.responses),
        ("category-column", {NONE: _("None")} | names | by_title, settings.categories),
    ):
        screen.menu(id, {str(at): name for at, name in choices.items()}, str(chosen))


def _draw_words(screen: Screen, preview: Preview) -> None:
    def word_row(word: tuple[str, str]) -> Element:
        row = screen.clone("word-template", word=_("{word} means", word=quote_text(word[1])))
        menu = row.querySelector("select")
        menu.name, menu.value = word[0], preview.choices.words.get(word[0], "")
        return row

    if screen.changed("words of", preview.source):
        screen.sync_children("words", [], word_row)
    screen.sync_children("words", list(preview.words.items()), word_row)
    screen.sentences("assumed", preview.notices)


def _draw_lines(screen: Screen, preview: Preview, shown: int) -> None:
    """A row stays in its place while it is edited, even once its problem is mended."""
    for id, places in (("problems", preview.troubled), ("read", preview.sound)):
        screen.sync_children(
            id,
            [(preview, at, preview.entries[at]) for at in places[:shown]],
            partial(_line_row, screen),
        )
        for place, at in enumerate(places[:shown]):
            if screen.changed(
                (id, place), (preview, preview.entries[at], line := preview.lines[at])
            ):
                sentence, text, menu = screen.el(id).children.item(place).children
                sentence.textContent = line.problem
                text.value, menu.value = line.text, line.category
    screen.show("more-read", preview.troubled[shown:] or preview.sound[shown:])


def _line_row(screen: Screen, key: tuple[Preview, int, Entry]) -> Element:
    preview, at, entry = key
    response, row = entry.text, screen.clone("line-template")
    _sentence, text, menu = row.children
    text.ariaLabel = preview.place(at)
    menu.ariaLabel = _("Category of {response}", response=response[:300])
    row.dataset.at, text.rows = at, min(1 + len(response) // 30, 4)
    return row


def _sum_up(state: EightBall, preview: Preview) -> str:
    if preview.refusal:
        return preview.refusal
    responses = preview.responses()
    left_out = sum(bool(line.problem) for line in preview.lines)
    shared = len(responses) - len(state.lacking(responses))
    problems = ngettext(
        "{n} line with a problem will be left out.",
        "{n} lines with a problem will be left out.",
        left_out,
    )
    known = _(
        "Already in {name}, and not added again: {n}.",
        name=quote_text(state.named.name),
        n=shared,
    )
    read = ngettext("Read {n} response.", "Read {n} responses.", len(responses))
    return sentences(read, problems if left_out else "", known if shared else "")
