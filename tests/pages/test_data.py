"""The "Your data" page, on its state."""

import json
from itertools import count

import pytest

from helpers import RISING, SAMPLES
from parlour import saved
from parlour.storage.restore import describe
from parlour.web.common.jobs import SLICE
from parlour.web.pages.data import state
from parlour.web.pages.data.state import YourData
from tabs import Disk, Tab

BACKUP = (SAMPLES / "v1" / "backup.json").read_bytes()
STORAGE = json.loads((SAMPLES / "v1" / "storage.json").read_bytes())
WRITINGS = {
    "parlour:plan:prove-4": '{"v":1,"mode":"prove","balls":4,"weighings":{"":["1","2"]}}',
    "parlour:program:nine-balls": '{"v":1,"code":"pass"}',
}
FOREIGN = {"other-site": "theirs", "parlourgames": "theirs too"}


def backup_of(records):
    return json.dumps({"format": "parlour-backup", "v": 1, "records": records}).encode()


def game(moves, seed=RISING):
    return saved.dumps({"seed": seed, "cards": 5, "moves": moves, "time": 1})


def games(number):
    return {f"parlour:higherlower:{seed}": game("S", seed) for seed in range(number)}


@pytest.fixture
def slow(monkeypatch):
    """A slice has time for only a few steps."""
    ticks = count(step=SLICE / 4)
    monkeypatch.setattr("time.monotonic", lambda: next(ticks))


def test_the_counts_leave_out_what_can_not_be_opened_and_follow_another_tab():
    faulty = {
        "parlour:list:cut": '{"v":1,"na',
        "parlour:oddball:b": '{"v":2}',
        "parlour:x:y": '{"v":1}',
    }
    tab = Tab(YourData, Disk(STORAGE | WRITINGS | FOREIGN | faulty))
    kinds = ("list", "higherlower", "oddball", "plan", "program")
    assert [tab.counts[kind] for kind in kinds] == [2, 4, 4, 1, 1]
    assert tab.unreadable == {
        "parlour:list:cut": "damaged",
        "parlour:oddball:b": "newer",
        "parlour:x:y": "newer",
    }
    tab.disk["parlour:list:cut"] = STORAGE["parlour:list:classic"]
    tab.disk["parlour:plan:prove-4"] = "["
    del tab.disk["parlour:x:y"]
    tab.refresh()
    assert [tab.counts[kind] for kind in kinds] == [3, 4, 4, 0, 1]
    assert tab.unreadable.keys() == {"parlour:oddball:b", "parlour:plan:prove-4"}


@pytest.mark.usefixtures("slow")
def test_the_first_slice_counts_everything_but_opens_only_a_few(monkeypatch):
    opened = []
    monkeypatch.setattr(state, "open_record", lambda key, text: opened.append(key))
    tab = Tab(YourData)
    tab.disk.update(games(7000) | WRITINGS)
    page = YourData(tab.visit)
    page.arrive("")
    assert page.jobs
    assert page.counts["higherlower"] == 7000
    assert opened[:2] == list(WRITINGS)
    assert len(opened) < 10


@pytest.mark.usefixtures("slow")
def test_a_long_restore_goes_in_slices_holds_off_other_jobs_and_ends_if_the_page_is_left():
    tab = Tab(YourData)
    page = tab.state
    page.perform(lambda: page.restore(backup_of(games(50))))
    while not tab.disk:
        page.perform()
    assert (tab.said, len(tab.disk) < 10) == ("Restoring…", True)
    page.perform(page.erase)
    assert "still busy" in tab.said
    page.leave()
    assert tab.disk == games(50)


def test_a_restore_says_what_it_did():
    tab = Tab(YourData).restore(backup_of(STORAGE | WRITINGS | {"parlour:list:x": "["}))
    assert tab.said == (
        "Restored. Added: 2 lists, 4 Higher/Lower games, 4 Odd Ball games, 1 plan, 1 program and 1 unreadable record. "
        "You can resume 1 Higher/Lower game and 1 Odd Ball game."
    )
    assert (tab.counts["list"], list(tab.unreadable)) == (2, ["parlour:list:x"])
    assert tab.restore(BACKUP).said == "Restored: nothing was new."
    assert (
        tab.restore(backup_of({"parlour:setting:a": '{"v":1}'})).said == "Restored: settings only."
    )


def test_a_restore_says_what_became_of_games_that_were_here():
    a, b = "parlour:higherlower:a", "parlour:higherlower:b"
    tab = Tab(YourData, Disk({a: game("H"), b: game("S", 1)}))
    assert tab.restore(backup_of({a: game("HH"), b: game("H", 1)})).said.startswith(
        "Restored. Brought up to date: 1 Higher/Lower game. Added as copies, because yours are different: 1 Higher/Lower game. "
        "A deal counts once, so 1 game is now practice. You can resume"
    )


@pytest.mark.parametrize("file", [b"", b"\xff\x00\xfe", BACKUP[:-20], b"Yes: positive"])
def test_a_file_that_is_no_backup_changes_nothing(file):
    tab = Tab(YourData).restore(file)
    assert (tab.said, tab.disk) == (
        "That file is not a Parlour backup, or part of it is missing.",
        {},
    )


def test_what_does_not_fit_is_named_and_a_second_restore_adds_it():
    tab, file = Tab(YourData), backup_of(STORAGE | WRITINGS)
    tab.disk.room = 0
    assert tab.restore(file).said == (
        "There was no room for 2 lists, 4 Higher/Lower games, 4 Odd Ball games, 1 plan and 1 program. "
        "Make room and restore again, to add the rest."
    )
    assert tab.visit.store.saving
    tab.disk.room = sum(len(key + STORAGE[key]) for key in STORAGE if ":list:" in key)
    assert [*map(describe, tab.restore(file).left_out)] == [
        "Plan: Prove it, 4 balls",
        "Program: nine-balls",
    ]
    tab.disk.room = 10**9
    tab.restore(file)
    assert (tab.disk, tab.left_out) == (STORAGE | WRITINGS, [])


def test_erasing_asks_first_and_leaves_other_sites_keys():
    everything = STORAGE | WRITINGS | FOREIGN | {"parlour:list:x": "["}
    tab = Tab(YourData, Disk(everything), drafts=Disk(FOREIGN))
    tab.visit.drafts.put("preview", {"text": "Private"})
    assert tab.erase().close().disk == everything
    assert tab.erase().confirm().said == "Everything is erased."
    assert (tab.disk, tab.drafts, tab.counts, tab.unreadable) == (FOREIGN, FOREIGN, {}, {})


def test_shortcuts_stay_off():
    tab = Tab(YourData).allow_shortcuts(False)
    assert (tab.shortcuts, tab.reload().shortcuts) == (False, False)
