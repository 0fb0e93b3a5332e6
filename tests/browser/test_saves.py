"""Saves in a real browser: other tabs, the Back button, old and damaged records, and no room."""

import json
import re

import pytest
from playwright.sync_api import expect

from helpers import RISING, SAMPLES
from parlour.codes import Setup, write_code
from parlour.eightball import links
from parlour.eightball.responses import Responses

BACKUP = (SAMPLES / "v1" / "backup.json").read_bytes()
STORAGE = json.loads((SAMPLES / "v1" / "storage.json").read_bytes())
MARKUP = "<img src=x id=evil>"
UNREADABLE = {
    "parlour:list:classic": '{"v":1,"name":"Cut sho',
    "parlour:list:later": '{"v":2,"title":"From the future"}',
    "parlour:setting:shortcuts": "[",
    "parlour:higherlower:bent": '{"v":1,"seed":1,"cards":5,"moves":"SSS","time":0}',
}
UNSAVED = "Changes are not being saved"


def follow(player, setup):
    player.page.evaluate("code => { location.hash = `code=${code}` }", write_code(setup))
    expect(player.page).to_have_url(re.compile(write_code(setup)))


def test_two_tabs_take_turns_at_each_game_and_back_catches_up(player):
    player.play("classic", 12, 2)  # ball 12 is the odd one
    other = player.new_tab().play("classic", 12, 2)
    other.weigh("1", "2")
    player.hears("Now guess")
    player.guess(3)
    other.hears(re.compile("ball 3", re.IGNORECASE))

    other.go("Eight Ball")
    player.go("Eight Ball").add("Added here")
    other.sees("Added here")

    follow(player.go("Higher/Lower"), Setup("higherlower", 5, RISING))
    follow(other.go("Higher/Lower"), Setup("higherlower", 5, RISING))
    for score, (mover, watcher) in enumerate([(player, other), (other, player)], start=1):
        mover.press("Higher")
        watcher.hears(f"Score {score}.")

    # The browser keeps a page that has been left, asleep, for its Back button.
    player.page.evaluate("addEventListener('pageshow', event => window.woken = event.persisted)")
    player.click(player.link("Licences"))
    player.sees("Third-party software")
    other.press("Higher")
    player.page.evaluate("history.back()")
    player.page.wait_for_function("() => window.woken")
    player.hears("Score 3.")
    player.press("Higher")
    expect(other.rows("High scores")).to_have_count(1)


def test_the_released_sample_of_storage_opens_whole(player):
    player.store(STORAGE)
    player.open("eightball").sees("Café “oui”")
    player.go("Higher/Lower").hears("Score 1.")
    expect(player.rows("High scores")).to_contain_text(["Zoë"])
    expect(player.rows("Demonstration")).to_have_count(1)
    player.go("Odd Ball").sees("Heavier or lighter")
    expect(player.items("Log")).to_have_count(1)
    expect(player.unfold("Past games").rows("Best results")).to_have_count(2)
    assert player.stored() == STORAGE

    player.go("Eight Ball").add("Added since")
    player.go("Your data").restore(BACKUP)
    player.hears("Added as copies, because yours are different: 1 list.")
    player.go("Eight Ball").sees("Added since")
    names = player.field("List").get_by_role("option")
    expect(names).to_have_text(["Classic", "Mine", "Mine (restored)"])


def test_unreadable_records_are_reported_and_left_and_play_goes_on(player):
    player.store(STORAGE | UNREADABLE)
    player.open("eightball").sees("3 saved records can’t be opened")
    player.sees("Café “oui”")
    player.press("Dismiss", "Delete list")
    player.confirm("Delete")
    player.add("Still saved")
    player.go("Higher/Lower").sees("4 saved records can’t be opened")
    player.go("See which").sees("parlour:list:later")
    stored = player.stored()
    assert stored.items() >= UNREADABLE.items()
    assert "Still saved" in stored["parlour:list:classic+"]


@pytest.mark.parametrize("fault", ["full", "throws"])
def test_without_storage_play_goes_on_and_nothing_is_dropped_unasked(player, keeper, fault):
    if fault == "full":
        player.store({})
        player.fill_storage()
    else:
        player.page.add_init_script(
            "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
        )
    player.play("higherlower", 3, RISING).press("Higher", "Higher")
    expect(player.rows("High scores")).to_have_count(1)
    player.sees(UNSAVED)
    player.go("Eight Ball").add("Kept in memory")
    assert b"Kept in memory" in player.download("Export")
    assert b"Kept in memory" in player.go("Your data").download("Save a backup")
    with player.page.expect_event("dialog") as warning:
        player.page.once("dialog", lambda dialog: dialog.dismiss())
        player.page.evaluate("setTimeout(() => location.reload())")
    assert warning.value.type == "beforeunload"
    if fault == "full":
        keeper.evaluate("localStorage.removeItem('f0')")  # another tab makes room
        expect(player.page.get_by_text(UNSAVED)).to_be_hidden()
        assert "Kept in memory" in player.stored()["parlour:list:classic"]


def test_markup_stays_text(player):
    def is_text(place):
        player.sees(MARKUP)
        assert player.page.locator("#evil").count() == 0, place

    player.open("eightball", f"#list={links.pack(MARKUP, Responses(None, {MARKUP: 'vague'}))}")
    expect(player.field("Name for a new list")).to_have_value(MARKUP)
    assert player.page.locator("#evil").count() == 0
    player.press("Make a new list")
    player.type("Your question", MARKUP)
    player.press("Shake", "Delete list")
    player.hears(f"{MARKUP} {MARKUP} vague")
    is_text("the list, its name, the question and the answer")
    player.confirm("Cancel")
    player.go("Higher/Lower").press("Deal", "Stick")
    player.type("Your name, for the high scores", MARKUP)
    player.press("Save")
    is_text("the table")
    player.go("Odd Ball").weigh("<b>", "1")
    player.hears("'<b>' is not a whole number.")
    records = {f"parlour:{MARKUP}": MARKUP}
    player.go("Your data").restore(json.dumps(json.loads(BACKUP) | {"records": records}).encode())
    is_text("a backup")


def test_every_page_has_the_policy_that_stops_injected_script(player, site):
    policy = re.compile('<meta http-equiv="Content-Security-Policy".*')
    found = [policy.search(page.read_text("utf-8"))[0] for page in site.glob("*.html")]
    assert len({re.sub(" 'sha256-.*?'", "", each) for each in found}) == 1
    player.expected_errors = "Content Security Policy"
    player.page.goto(f"{player.home}source.html")
    assert not player.page.evaluate("""() => {
        document.body.append(Object.assign(document.createElement("script"), {text: "ran = 1"}));
        return window.ran;
    }""")


def test_erasing_everything_in_another_tab_is_no_crash_on_any_page(player):
    player.store(STORAGE)
    other = player.new_tab()
    for name in ("eightball", "higherlower", "oddball", "plan"):
        player.open(name)
        other.open("data").press("Erase everything")
        other.confirm("Erase")
        other.hears("Everything is erased.")
        player.press(
            {
                "eightball": "Shake",
                "higherlower": "Higher",
                "oddball": "Ball 1",
                "plan": "New plan",
            }[name]
        )
        expect(player.page.get_by_text("Something went wrong")).to_be_hidden()
        player.store(STORAGE)
