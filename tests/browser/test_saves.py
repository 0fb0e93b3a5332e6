import json

import pytest
from playwright.sync_api import expect

from helpers import RISING, SAMPLES
from parlour.eightball import links
from parlour.eightball.responses import Responses

BACKUP = (SAMPLES / "v1" / "backup.json").read_bytes()
STORAGE = json.loads((SAMPLES / "v1" / "storage.json").read_bytes())
MARKUP = "<img src=x id=evil>"
UNREADABLE = {
    "parlour:list:classic": '{"v":1,"name":"Cut sho',
    "parlour:list:later": '{"v":2,"title":"From the future"}',
    "parlour:higherlower:bent": '{"v":1,"seed":1,"cards":5,"moves":"SSS","time":0}',
    "parlour:setting:higherlower-game": "[",
    "parlour:oddball:later": '{"v":2}',
}


def test_two_tabs_take_turns_at_each_game(player):
    other = player.new_tab()
    player.play("higherlower", 5, RISING)
    other.open("higherlower")
    for score, (mover, watcher) in enumerate([(player, other), (other, player)] * 2, start=1):
        mover.press("Higher")
        watcher.hears(f"core {score}.")
    expect(player.rows("High scores")).to_have_count(1)

    player.play("classic", 12, 2)  # ball 12 is the odd one
    other.open("oddball").weigh("1", "2")
    player.hears("Now guess")
    player.guess(3)
    expect(other.items("Log")).to_have_count(2)

    other.field("Mark the balls still possible").check()
    player.play("prove", 3, 1).press("Give up")
    other.hears("One of these 3 balls")
    expect(other.button("Ball 1")).to_be_visible()  # with no mark, as this game has had no help


def test_two_tabs_take_turns_at_a_list_even_if_one_is_never_told(player):
    deaf = player.new_tab()
    deaf.page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    player.open("eightball")
    deaf.open("eightball")
    for number, editor in enumerate([player, deaf, player, deaf]):
        editor.add(f"Added {number}")
    expect(player.page.get_by_role("button", name="Delete Added")).to_have_count(4)


def test_a_page_restored_by_the_back_button_catches_up(player):
    page = player.play("higherlower", 5, RISING).page
    page.evaluate("addEventListener('pageshow', event => window.restored = event.persisted)")
    page.get_by_role("link", name="All games", exact=True).click()
    player.new_tab().open("higherlower").press("Higher")
    page.evaluate("history.back()")
    page.wait_for_function("window.restored")
    player.hears("Score 1.")
    player.press("Higher")
    player.hears("Score 2.")


def test_the_released_sample_of_storage_opens_whole(player):
    player.store(STORAGE)
    player.open("eightball").sees("Café “oui”")
    player.open("higherlower").hears("Score 1.")
    expect(player.rows("High scores")).to_contain_text(["Zoë"])
    expect(player.rows("Demonstration")).to_have_count(1)
    player.open("oddball").sees("Heavier or lighter:")
    expect(player.items("Log")).to_have_count(1)
    expect(player.rows("Best results")).to_have_count(2)
    assert player.stored() == STORAGE


def test_unreadable_records_are_reported_and_left_and_play_goes_on(player):
    player.store(STORAGE | UNREADABLE)
    player.open("eightball").sees("2 saved records are damaged or from a newer version of Parlour")
    player.sees("Café “oui”")
    player.press("Delete list")
    player.confirm("Delete")
    player.add("Still saved")
    player.reload().sees("Still saved")
    player.open("higherlower").sees("2 saved records are damaged")
    player.press("Dismiss", "Deal", "Stick")
    player.reload().hears("Stuck, and won!")
    expect(player.rows("High scores")).to_have_count(2)
    player.open("oddball").sees("1 saved record is from a newer version")
    player.open("data").sees("parlour:list:later")
    assert player.stored().items() >= UNREADABLE.items()


@pytest.mark.parametrize("name", ["eightball", "data"])
def test_a_damaged_setting_is_reported_by_the_first_drawing(player, name):
    player.store({"parlour:setting:shortcuts": "["})
    player.open(name).sees("1 saved record is damaged")


@pytest.mark.parametrize("fault", ["full", "throws"])
def test_without_storage_play_goes_on_and_export_works(player, fault):
    if fault == "full":
        player.store({})
        player.fill_storage()
    else:
        player.page.add_init_script(
            "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('no') }})"
        )
    player.play("higherlower", 3, RISING).press("Higher", "Higher")
    expect(player.rows("High scores")).to_have_count(1)
    player.sees("Changes are not being saved")
    player.open("eightball").add("Kept in memory")
    player.sees("Changes are not being saved")
    assert b"Kept in memory" in player.download("Export")
    assert b"Kept in memory" in player.download("Save a backup")
    if fault == "full":
        player.page.evaluate("localStorage.clear()")
        player.add("Room again")
        expect(player.page.get_by_text("Changes are not being saved")).to_be_hidden()
        player.reload().sees("Kept in memory")


def test_backing_up_erasing_and_restoring(player):
    foreign = {"other-site": "theirs", "parlourgames": "theirs too"}
    player.store(STORAGE | UNREADABLE | foreign)
    player.open("data").sees("lives only in this browser, which may clear it")
    backup = player.download("Download a backup")
    assert b"theirs" not in backup
    player.press("Erase everything", "Cancel")
    assert len(player.stored()) > len(foreign)
    player.press("Erase everything", "Erase")
    assert player.stored() == foreign

    player.restore(backup[:-20])
    player.hears("not a Parlour backup")
    assert player.stored() == foreign
    player.restore(backup)
    player.hears("Restored")
    assert player.stored() == STORAGE | UNREADABLE | foreign


def test_a_list_that_differs_arrives_once_as_a_copy(player):
    player.store(STORAGE)
    player.open("eightball").add("Added since")
    player.open("data").restore(BACKUP)
    player.hears("0 records added, 1 copy made")
    player.restore(BACKUP)
    player.hears("0 records added, 0 copies made")
    player.open("eightball").sees("Added since")
    expect(player.field("List").get_by_role("option")).to_have_text(
        ["Classic", "Mine", "Mine (restored)"]
    )


def test_a_restore_that_does_not_fit_is_undone(player):
    player.store({"room": "x" * 600})
    player.fill_storage()
    player.page.evaluate("localStorage.removeItem('room')")
    player.open("data").restore(BACKUP)
    player.hears("no room")
    assert player.page.evaluate("Object.keys(localStorage).filter(it => it[0] != 'f')") == []


def test_markup_stays_text(player):
    def is_text(place):
        player.sees(MARKUP)
        assert player.page.locator("#evil").count() == 0, place

    player.open("eightball", f"#list={links.pack(MARKUP, Responses(None, {MARKUP: 'vague'}))}")
    is_text("the preview")
    player.press("Make a new list")
    player.type("Your question", MARKUP)
    player.press("Shake", "Delete list")
    player.hears(f"{MARKUP} {MARKUP} vague")
    is_text("the list, its name, the question and the answer")
    player.open("higherlower").type("Your name (optional)", MARKUP)
    player.press("Deal", "Stick")
    is_text("the table")
    player.open("oddball").weigh("<b>", "1")
    player.hears("'<b>' is not a whole number.")
    records = {f"parlour:{MARKUP}": MARKUP}
    player.open("data").restore(json.dumps(json.loads(BACKUP) | {"records": records}).encode())
    is_text("a backup")


def test_every_page_has_a_policy_that_stops_injected_script(player):
    player.expected_errors = "Content Security Policy"
    for name in ("index", "eightball", "higherlower", "oddball", "data"):
        player.page.goto(f"{player.home}{name}.html")
        assert not player.page.evaluate("""() => {
            document.body.append(Object.assign(document.createElement("script"), {text: "ran = 1"}));
            return window.ran;
        }""")
