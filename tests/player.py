"""Someone at the browser, who finds controls by role and name."""

import os
import re
from contextlib import contextmanager
from urllib.parse import urljoin

from playwright.sync_api import expect

from parlour.codes import Setup, write_code

# A busy machine is no failure. While mending a test, set fewer seconds.
PATIENCE = 1000 * int(os.environ.get("PARLOUR_PATIENCE", "90"))


class Player:
    def __init__(self, page, home):
        self.page, self.home = page, home
        page.set_default_timeout(PATIENCE)
        self.expected_errors = "$^"  # a test that breaks something on purpose says what to expect

    @contextmanager
    def watched(self):
        """Fail if, in any of this browser's tabs, there is an error or an off-site request."""
        troubles = []
        local = (urljoin(self.home, "/"), "data:", "file:")

        def error(text):
            if not re.search(self.expected_errors, text):
                troubles.append(text)

        listeners = {
            "console": lambda it: it.type == "error" and error(it.text),
            "weberror": lambda it: error(str(it.error)),
            "request": lambda it: (
                it.url.removeprefix("blob:").startswith(local) or troubles.append(it.url)
            ),
        }
        for event, listener in listeners.items():
            self.page.context.on(event, listener)
        yield
        for event, listener in listeners.items():
            self.page.context.remove_listener(event, listener)
        assert not troubles, troubles

    def on_a_phone(self):
        self.page.set_viewport_size({"width": 360, "height": 640})
        return self

    def open(self, name, fragment=""):
        self.page.goto(f"{self.home}{name}.html{fragment}")
        return self.wait()

    def play(self, mode, size, seed):
        """Open a game by its link."""
        name = "higherlower" if mode in ("higherlower", "deck") else "oddball"
        return self.open(name, f"#code={write_code(Setup(mode, size, seed))}")

    def wait(self, state="ready"):
        expect(self.page.locator("html")).to_have_attribute("data-state", state)
        return self

    def reload(self):
        self.page.reload()
        return self.wait()

    def new_tab(self):
        return Player(self.page.context.new_page(), self.home)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def field(self, name):
        roles = ("textbox", "combobox", "checkbox", "radio")
        first, *rest = (self.page.get_by_role(role, name=name, exact=True) for role in roles)
        return first.or_(rest[0]).or_(rest[1]).or_(rest[2])

    def press(self, *names):
        for name in names:
            self.click(self.button(name))

    def click(self, control):
        """Moving the mouse away first makes it a new press, however soon it comes."""
        self.page.bring_to_front()  # a tab that is behind another is drawn only once a second
        self.page.mouse.move(0, 0)
        control.click()

    def link(self, name):
        """The first that is on show, or else the Menu's."""
        link = self.page.get_by_role("link", name=name).first
        if not link.is_visible():
            self.press("Menu")
        return link

    def go(self, link):
        """Follow a link, in the running Python."""
        title = self.page.title()
        self.click(self.link(link))
        expect(self.page).not_to_have_title(title)
        return self.wait()

    def keys(self, presses):
        """Shift comes before each, so that a second Enter is not taken for an echo of the first."""
        for key in presses.split():
            self.page.keyboard.press("Shift")
            self.page.keyboard.press(key)

    def tab_to(self, control):
        for _ in range(80):
            if control.evaluate("it => it === document.activeElement"):
                assert control.evaluate("it => getComputedStyle(it).outlineStyle") == "solid"
                return
            self.page.keyboard.press("Tab")
        raise AssertionError("Tab never reaches it.")

    def read(self, pattern):
        """Find something in the accessibility tree, which is all that a screen reader has."""
        return re.findall(pattern, self.page.get_by_role("main").aria_snapshot())

    def confirm(self, verb):
        self.click(self.page.get_by_role("dialog").get_by_role("button", name=verb, exact=True))

    def type(self, name, text):
        self.field(name).fill(text)

    def unfold(self, title):
        summary = self.page.locator("summary", has_text=title)
        if not summary.evaluate("summary => summary.parentNode.open"):
            self.click(summary)
        return self

    def hears(self, words):
        expect(self.page.get_by_role("status")).to_contain_text(words)

    def sees(self, words):
        expect(self.page.get_by_text(words).filter(visible=True).first).to_be_visible()

    def waits_for_offline(self, words="Ready for offline play."):
        """Until the Menu says so. By default, that is with the lab and the lessons too."""
        expect(self.page.locator("#offline")).to_have_text(words)

    def rows(self, table):
        return self.page.get_by_role("table", name=table).locator("tbody tr")

    def items(self, list_name):
        return self.page.get_by_role("list", name=list_name).get_by_role("listitem")

    def weigh(self, left, right):
        if self.button("Type instead").is_visible():
            self.press("Type instead")
        self.type("Left pan", left)
        self.type("Right pan", right)
        self.press("Weigh")

    def guess(self, ball):
        self.type("Your guess", str(ball))
        self.click(self.page.get_by_role("button", name=re.compile(r"^Guess\b")))

    def add(self, response, category="positive"):
        self.type("New response", response)
        self.field("Category").select_option(category)
        self.press("Add")

    def paste_list(self, text):
        self.press("Import")
        self.type("Or paste the list", text)
        self.press("Preview")

    def responses(self):
        return self.items("Responses in this list").locator(".response")

    def check(self, code):
        self.type("Your code", code)
        self.press("Check")

    def run(self, code):
        self.type("Your code", code)
        self.press("Run")

    def enter(self, *lines):
        for line in lines:
            self.type("Type here", line)
            self.page.keyboard.press("Enter")

    def console(self):
        return self.page.get_by_role("log", name="Console")

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_bytes()

    def restore(self, content):
        with self.page.expect_file_chooser() as chooser:
            self.press("Restore a backup")
        chooser.value.set_files({"name": "b.json", "mimeType": "text/plain", "buffer": content})

    def stored(self):
        return self.page.evaluate("({...localStorage})")

    def store(self, records):
        """Put records in storage, as an earlier visit might have."""
        self.page.goto(f"{self.home}licences.txt")  # of this origin, but with no Python
        self.page.evaluate("records => { Object.assign(localStorage, records) }", records)

    def fill_storage(self):
        self.page.evaluate("""() => {
            for (let size = 2 ** 22, key = 0; size >= 1; ) {
                try { localStorage.setItem(`f${key++}`, "x".repeat(size)) } catch { size /= 2 }
            }
        }""")
