"""Drawing the path, the brief, the levels and the hints."""

from pyscript import document

from parlour.lab.kinds import Level
from parlour.language import _, number
from parlour.web.browser import dom
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen, with_text
from parlour.web.pages.lab import course, words
from parlour.web.pages.lab.course import Stop
from parlour.web.pages.lab.state import Lab


def draw(screen: Screen, state: Lab) -> None:
    _draw_path(screen, state)
    _draw_brief(screen, state)
    _draw_levels(screen, state)
    _draw_help(screen, state)


def _draw_path(screen: Screen, state: Lab) -> None:
    def make_stop(stop: Stop) -> Element:
        item = screen.clone("stop-template", title=stop.title)
        item.firstElementChild.href = f"#{stop.fragment}"
        item.firstElementChild.dataset.name = stop.name
        item.querySelector(".tick").hidden = not stop.met
        return item

    def make_group(group: tuple[str, tuple[Stop, ...]]) -> Element:
        element = screen.clone("group-template", title=group[0])
        element.querySelector("ol").ariaLabel = group[0]
        element.querySelector("ol").append(*map(make_stop, group[1]))
        return element

    path = course.list_path(state.programs)
    here = state.versions.name if state.challenge or state.versions.id else ""
    screen.sync_children("groups", list(path.items()), make_group)
    screen.text("ticks", words.count_met(state.met))
    if screen.changed("here", (here, path)):
        for link in screen.el("groups").querySelectorAll("a"):
            link.ariaCurrent = "page" if link.dataset.name == here else "false"
    if screen.changed("scrolled to", here):  # on a phone, the path is a strip that scrolls sideways
        link = screen.el("groups").querySelector("[aria-current=page]")
        strip = screen.el("groups")
        middle = link.offsetLeft + (link.offsetWidth - strip.clientWidth) / 2
        strip.scrollLeft = middle


def _draw_brief(screen: Screen, state: Lab) -> None:
    challenge = state.challenge
    screen.show("task", challenge)
    if challenge:
        screen.text("challenge-title", _(challenge.title))
        screen.text("goal", _(challenge.goal))
        screen.fill("brief", challenge.brief, lambda message: _prose("p", message))
        screen.show("example-box", challenge.example)
        screen.fill("example", [*filter(None, [challenge.example])], lambda said: _prose("p", said))
        screen.show("judging", challenge.details)
        screen.fill("details", challenge.details, lambda message: _prose("p", message))


def _draw_levels(screen: Screen, state: Lab) -> None:
    def make_item(place: int, level: Level) -> Element:
        item = screen.clone("level-template", number=number(place + 1), title=_(level.title))
        item.querySelector(".tick").hidden = place >= passed
        item.ariaCurrent = "step" if place == passed else "false"
        return item

    challenge, passed = state.challenge, state.versions.levels_passed
    screen.show("levels-panel", challenge and challenge.levels)
    if challenge and challenge.levels and screen.changed("levels", (challenge.name, passed)):
        level = course.find_level(challenge, state.versions)
        screen.el("levels").replaceChildren(
            *(make_item(*each) for each in enumerate(challenge.levels))
        )
        screen.text("level-title", words.name_level(passed, level))
        screen.show("level-example", level)
        screen.fill("level-brief", [level.brief] if level else [], lambda said: _prose("p", said))
        screen.fill(
            "level-example", [level.example] if level else [], lambda said: _prose("pre", said)
        )


def _draw_help(screen: Screen, state: Lab) -> None:
    help = state.help
    screen.sync_children("hints", help.hints[: help.opened], lambda message: _prose("li", message))
    screen.show("hint", help.has_more_hints)
    screen.show("solution", help.offers_solution)
    if screen.changed("hinted", state.hinted) and state.hinted:
        dom.reveal(screen.el("hints"))


def _prose(tag: str, message: str) -> Element:
    """Code, and what is typed in an example, stands between backticks."""
    element = document.createElement(tag)
    for index, piece in enumerate(_(message).split("`")):
        if index % 2:
            element.appendChild(with_text("code", piece)).translate = False
        else:
            element.append(piece)
    return element
