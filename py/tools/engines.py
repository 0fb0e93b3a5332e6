"""Plays a round of each game in Firefox and in WebKitGTK, which Playwright can't drive here."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.support.wait import WebDriverWait

from parlour.codes import Setup, write_code
from parlour.oddball import modes
from tools import BUILD
from tools.browsers import apt_install
from tools.build import build_site
from tools.pages import Pages

_SEED = 1_234_567  # deals a King, an Ace and a 6
_PATIENCE = 90  # seconds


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


def _play(browser: WebDriver, home: str, name: str) -> None:
    def see(selector: str, words: str) -> None:
        wait = WebDriverWait(
            browser, _PATIENCE, ignored_exceptions=[StaleElementReferenceException]
        )
        try:
            wait.until(lambda _: words in browser.find_element("css selector", selector).text)
        except TimeoutException:
            page = browser.find_element("tag name", "body").text
            sys.exit(f"{name} never showed {words!r}. The page said:\n{page}")

    def visit(address: str) -> None:
        browser.get(home + address)
        see("html[data-state=ready]", "")

    def press(id: str, **typed: str) -> None:
        for field, text in typed.items():
            browser.find_element("id", field).send_keys(text)
        browser.find_element("id", id).click()

    def photograph(game: str) -> None:
        browser.save_screenshot(BUILD / f"{name}-{game}.png")

    browser.set_window_size(1280, 860)
    visit("eightball.html")
    press("import")
    press("read-pasted", pasted='["Only this"]')
    press("import-add")
    see("#list-size", "21 responses")
    press("shake", question="Does it work here?")
    see("#status", "Does it work here?")
    photograph("eightball")

    visit(f"higherlower.html#code={write_code(Setup('higherlower', 3, _SEED))}")
    press("higher")
    visit("higherlower.html")
    press("lower")
    see("#status", "won! Final score 2.")
    photograph("higherlower")

    visit(f"oddball.html#code={write_code(Setup('classic', 12, _SEED))}")
    press("weigh", left="1-6", right="7-12")
    press("give-guess", guess=str(modes.new_game("classic", 12, _SEED).odd_ball))
    see("#status", "Right, but 6 balls were still possible")
    photograph("oddball")
    see("#offline", "Ready for offline play.")


def main() -> None:
    server = Pages(parlour=build_site())
    for name, launch in (("Firefox", _firefox), ("WebKitGTK", _webkit)):
        with launch() as browser:
            _play(browser, f"{server.origin}/parlour/", name)
            print(f"{name} {browser.capabilities['browserVersion']} played all three games.")
    print(f"Screenshots are in {BUILD}.")


if __name__ == "__main__":
    main()
