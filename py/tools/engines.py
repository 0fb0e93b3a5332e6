"""Goes through every page in Firefox and in WebKitGTK, which Playwright can't drive here."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from selenium import webdriver
from selenium.common.exceptions import (
    NoSuchElementException,
    NoSuchShadowRootException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from parlour.codes import Setup, write_code
from parlour.oddball import modes
from tools import BUILD
from tools.browsers import apt_install
from tools.build import build_site
from tools.pages import Pages

_SEED = 1_234_567  # deals a King, an Ace and a 6
_PATIENCE = 90  # seconds
_MOMENT = 0.5
_AT_REST = 0.4  # cores

_T = TypeVar("_T")


def _program(name: str, package: str) -> str:
    if not shutil.which(name):
        apt_install(package)
    return shutil.which(name) or sys.exit(f"This needs {name}: install {package}.")


def _geckodriver() -> str:
    """Debian has no package for it, but conda-forge has."""
    folder = BUILD / "geckodriver"
    if found := shutil.which("geckodriver") or shutil.which("geckodriver", path=folder / "bin"):
        return found
    if not shutil.which("micromamba"):
        sys.exit(
            "This needs geckodriver: put it on PATH, or install micromamba to have it fetched."
        )
    create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge"]
    subprocess.run([*create, "--prefix", folder, "geckodriver"], check=True)
    return str(folder / "bin" / "geckodriver")


@contextmanager
def _firefox() -> Iterator[WebDriver]:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox") or _program("firefox-esr", "firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver())) as browser:
        yield browser


@contextmanager
def _webkit() -> Iterator[WebDriver]:
    driver = _program("WebKitWebDriver", "webkit2gtk-driver")
    # It has no headless mode. Xvfb prints the number of the screen that it makes.
    command = [_program("Xvfb", "xvfb"), "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            os.environ["DISPLAY"] = f":{next(screen.stdout or iter('0')).strip()}"
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver)) as browser:
                yield browser
        finally:
            screen.terminate()


def _busy_cores() -> float:
    """Of the whole machine, over one second, so let nothing else run."""

    def ticks() -> int:
        user, nice, system = Path("/proc/stat").read_text().split()[1:4]
        return int(user) + int(nice) + int(system)

    before = ticks()
    time.sleep(1)
    return (ticks() - before) / 100


class _Visitor:
    def __init__(self, browser: WebDriver, home: str, name: str) -> None:
        self.browser, self._home, self._name = browser, home, name

    def until(self, condition: Callable[[], _T], wanted: str) -> _T:
        ignored = [
            NoSuchElementException,
            NoSuchShadowRootException,
            StaleElementReferenceException,
        ]
        try:
            wait = WebDriverWait(self.browser, _PATIENCE, ignored_exceptions=ignored)
            return wait.until(lambda _: condition())
        except TimeoutException:
            sys.exit(f"{self._name} never showed {wanted}. The page said:\n{self.read('body')}")

    def find(self, selector: str) -> WebElement:
        return self.browser.find_element("css selector", selector)

    def read(self, selector: str) -> str:
        """WebKit's driver has a `text` of its own, which leaves out clamped lines."""
        return str(self.find(selector).get_property("innerText"))

    def see(self, selector: str, words: str = "") -> None:
        self.until(lambda: words in self.read(selector), f"{words!r} in {selector}")

    def open(self, address: str) -> None:
        self.browser.get(self._home + address)
        self.see("html[data-state=ready]")

    def press(self, selector: str, **typed: str) -> None:
        for field, text in typed.items():
            self.find(f"#{field}").send_keys(text)
        # After a key, a click is never taken for the second half of a double click.
        ActionChains(self.browser).key_down(Keys.SHIFT).key_up(Keys.SHIFT).perform()
        self.find(selector).click()

    def follow(self, page: str) -> None:
        """Follow a link in the Menu. Python must keep running."""
        self.browser.execute_script("window.sameDocument = true")
        self.press("header .open-menu")
        self.press(f'#menu a[href="{page}.html"]')
        self.see(f"[data-state=ready] [data-page={page}]")
        if not self.browser.execute_script("return window.sameDocument"):
            sys.exit(f"{self._name} loaded a page in full on the way to {page}.")

    def expect_rest(self, after: str) -> None:
        """An endless loop must not go on in a worker that has been dismissed."""
        self.until(lambda: _busy_cores() < _AT_REST, f"an idle processor after {after}")

    def photograph(self, page: str) -> None:
        self.browser.save_screenshot(BUILD / f"{self._name}-{page}.png")


def _shake(visitor: _Visitor) -> None:
    visitor.open("eightball.html")
    visitor.press("#import")
    visitor.press("#read-pasted", pasted='["Only this"]')
    visitor.press("#import-add")
    visitor.see("#list-size", "21 responses")
    visitor.press("#shake", question="Does it work here?")
    visitor.see("#status", "Does it work here?")
    visitor.photograph("eightball")


def _deal(visitor: _Visitor) -> None:
    visitor.open(f"higherlower.html#code={write_code(Setup('higherlower', 3, _SEED))}")
    visitor.press("#higher")
    visitor.open("higherlower.html")
    visitor.press("#lower")
    visitor.see("#verdict", "Won with 2 points")
    visitor.photograph("higherlower")


def _weigh(visitor: _Visitor) -> None:
    visitor.open(f"oddball.html#code={write_code(Setup('classic', 12, _SEED))}")
    visitor.press("#weigh", left="1-6", right="7-12")
    visitor.press("#give-guess", guess=str(modes.new_game("classic", 12, _SEED).odd_ball))
    visitor.see("#status", "Right, but 6 balls were still possible")
    visitor.photograph("oddball")


def _plan(visitor: _Visitor) -> None:
    visitor.follow("plan")
    visitor.press("#tree .pick")
    visitor.press("#weigh", left="1-3", right="4-6")
    visitor.press("#finish")
    visitor.see("#status", "All 9 cases")
    visitor.see("#tree", "ball 9")
    visitor.photograph("plan")


def _judge(visitor: _Visitor) -> None:
    def run(code: str, button: str = "#check") -> None:
        editor = visitor.until(
            lambda: visitor.find("#editor").shadow_root.find_element("css selector", ".cm-content"),
            "the editor",
        )
        editor.click()
        # The editor hears of a click or a letter a moment late, which no typist could outrun.
        keys = ActionChains(visitor.browser).pause(_MOMENT)
        keys.key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        for line in code.splitlines():
            keys.pause(_MOMENT).send_keys(line).pause(_MOMENT).send_keys(Keys.ENTER)
        keys.perform()
        visitor.press(button)

    visitor.follow("lab")
    run("while True: pass")
    visitor.see("#status", "took too long")
    visitor.expect_rest("the time limit")
    visitor.press("#check")
    visitor.see("#status", "Checking")
    visitor.press("#stop")
    visitor.expect_rest("Stop")
    run("import functools\nagain = functools.cache(lambda n: again(n + 1))\nagain(0)")
    visitor.see("#status", "Line 2: A function called itself too many times.")
    run('name = input("Name? ")\nprint("Hello,", name)', "#run")
    visitor.see("#console-log", "Name?")
    visitor.find("#console-line").send_keys("Ana", Keys.ENTER)
    visitor.see("#console-log", "Hello, Ana")
    run('print("Hello")')
    visitor.see("#status", "Goal met!")
    visitor.press("#step-through")
    visitor.see("#step-words", "Step 1 of 2")
    visitor.photograph("lab")


def _teach(visitor: _Visitor) -> None:
    visitor.open("class.html#lesson=chance")
    visitor.press("#name-form button", **{"pupil-name": "Zoë"})
    visitor.press("#tasks a")
    visitor.see("[data-state=ready] #class-name", "Zoë")
    visitor.press("#run-trials [value='100']")
    visitor.press("#class-back")
    visitor.see("#tasks", "100 trials")
    visitor.press("#hand-in")
    visitor.open("mark.html#" + str(visitor.find("#link").get_property("value")).partition("#")[2])
    visitor.press("#keep")
    visitor.see("#pools", "100 trials")
    visitor.photograph("mark")


def _look_back(visitor: _Visitor) -> None:
    visitor.follow("data")
    stored = ["1", "1", "1", "1", "4"]  # a list, two games, a plan and four programs
    visitor.until(lambda: re.findall(r"\d+", visitor.read("#totals"))[:5] == stored, "each record")
    visitor.browser.back()
    visitor.see("[data-state=ready] [data-page=lab]")
    visitor.press("header .open-menu")
    visitor.see("#offline", "Ready for offline play.")
    visitor.press("header .open-menu")


def main() -> None:
    server = Pages(parlour=build_site())
    for name, launch in (("Firefox", _firefox), ("WebKitGTK", _webkit)):
        with launch() as browser:
            browser.set_window_size(1280, 860)
            visitor = _Visitor(browser, f"{server.origin}/parlour/", name)
            for step in (_shake, _deal, _weigh, _plan, _judge, _look_back, _teach):
                step(visitor)
            version = browser.capabilities["browserVersion"]
            print(f"{name} {version} played each game and a typed program, and did the rest.")
    print(f"Screenshots are in {BUILD}.")


if __name__ == "__main__":
    main()
