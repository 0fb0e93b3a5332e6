"""The "Your data" page's wiring, and the page of source."""

import json
import re

from playwright.sync_api import expect

from audit import audit
from helpers import RISING, SAMPLES, link
from parlour import saved

BACKUP = (SAMPLES / "v1" / "backup.json").read_bytes()
STORAGE = json.loads((SAMPLES / "v1" / "storage.json").read_bytes())
FOREIGN = {"other-site": "theirs", "parlourgames": "theirs too"}
DAMAGED = {"parlour:list:" + "x" * 60: "damaged", "parlour:oddball:later": '{"v":2}'}


def backup_of(records):
    return json.dumps(json.loads(BACKUP) | {"records": records}).encode()


def test_backing_up_erasing_and_restoring_by_keyboard_and_accessibility_tree(player):
    player.store(STORAGE | DAMAGED | FOREIGN)
    player.open("data").sees("saved only in this browser, and browsers sometimes delete it")
    expect(player.items("Saves that can’t be opened")).to_have_count(2)
    assert player.read(r'definition: "(\d+)"') == ["2", "4", "4", "0", "0", "0", "0", "0"]
    player.tab_to(player.button("Download a backup"))
    with player.page.expect_download() as download:
        player.keys("Enter")
    backup = download.value.path().read_bytes()
    assert b"theirs" not in backup

    player.keys("Tab Tab Enter Escape")
    expect(player.button("Erase everything")).to_be_focused()
    assert player.stored() == STORAGE | DAMAGED | FOREIGN
    player.keys("Enter Tab Enter")
    player.hears("Everything is erased.")
    assert player.stored() == FOREIGN

    player.restore(backup[:-20])
    player.hears("not a Parlour backup")
    player.restore(backup)
    player.hears("Added: 2 lists, 4 Higher/Lower games, 4 Odd Ball games and 2 unreadable records.")
    assert player.stored() == STORAGE | DAMAGED | FOREIGN
    player.tab_to(player.field("Single-key shortcuts"))
    player.keys("Space")
    assert '"off"' in player.stored()["parlour:setting:shortcuts"]


def test_a_restored_game_can_be_resumed_beside_one_of_our_own(player):
    player.play("higherlower", 5, RISING).press("Stick")
    player.go("Your data").restore(BACKUP)
    player.hears("You can resume 1 Higher/Lower game")
    player.go("Higher/Lower").unfold("Past games")
    player.click(player.page.get_by_role("button", name="Unfinished, 1 move"))
    player.hears("Score 1.")
    expect(player.rows("High scores")).to_have_count(2)


def test_a_backup_bigger_than_the_store_gives_what_fits_and_the_other_lists_as_files(player):
    responses = {f"{number} {'x' * 290}": "vague" for number in range(500)}
    big = {"parlour:list:big": saved.dumps({"name": "Big 🎱", "responses": responses})}
    player.store({"room": "x" * 5000})
    player.fill_storage()
    player.page.evaluate("localStorage.removeItem('room')")
    player.open("data").restore(backup_of(STORAGE | big))
    player.hears(re.compile("Added: 2 lists.*no room for 1 list"))
    file = player.download("Download List: Big 🎱").decode()
    assert file.splitlines() == [f"{response}: vague" for response in responses]

    player.page.evaluate("localStorage.removeItem('f0')")
    player.restore(backup_of(STORAGE | big))
    player.hears("Added: 1 list.")
    expect(player.page.get_by_text("No room for these")).to_be_hidden()


def tour(player):
    player.store(DAMAGED)
    player.fill_storage()
    player.open("data").restore(BACKUP)
    player.sees("No room for these")
    yield player.sees("the Home Screen copy starts with no saves")
    yield player.press("Erase everything")


def test_your_data_is_accessible(player):
    audit(player, tour)


def test_the_browser_is_asked_once_to_keep_the_storage_when_there_is_work(player):
    player.page.add_init_script("window.asked = 0; navigator.storage.persist = async () => ++asked")
    player.open("higherlower", f"#{link('higherlower', 5, RISING)}&beat=3")
    assert player.stored() and player.page.evaluate("asked") == 0
    for score in (1, 2):
        player.press("Higher")
        player.hears(f"Score {score}.")
        assert player.page.evaluate("asked") == 1


def test_the_source_is_readable_with_no_python(player):
    def tour(player):
        player.page.goto(f"{player.home}source.html#oddball")
        expect(player.page.get_by_role("heading", name="Odd Ball")).to_be_in_viewport()
        player.sees("def weigh(")
        assert player.page.locator("script[type=py]").count() == 0
        # Every line has the same few colours, and axe is slow to check thousands of them.
        yield player.page.evaluate("""() => {
            for (const line of document.querySelectorAll("code > :nth-child(n + 40)")) line.remove();
        }""")

    audit(player, tour)
