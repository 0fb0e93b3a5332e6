"""Saves across pages and tabs: what was released, what is damaged, and what a restore brings."""

import json

from helpers import RISING, SAMPLES
from parlour.codes import Setup, write_code
from parlour.higherlower import scores
from parlour.storage.backup import write_backup
from parlour.web.pages.data.state import YourData
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.pages.oddball.state import OddBall
from tabs import Disk, Tab

STORAGE = json.loads((SAMPLES / "v1" / "storage.json").read_bytes())
UNREADABLE = {
    "parlour:higherlower:bent": '{"v":1,"seed":1,"cards":5,"moves":"SSS","time":0}',
    "parlour:setting:higherlower-game": "[",
    "parlour:oddball:later": '{"v":2}',
}


def dealt(disk=None):
    return Tab(HigherLower, disk, f"code={write_code(Setup('higherlower', 5, RISING))}")


def high_scores(tab):
    return [scores.score(record) for record in tab.tables["higherlower"]]


def restore(tab, other):
    backup, page = write_backup(other.visit.store).encode(), type(tab.state)
    said = tab.open(YourData).restore(backup).said
    tab.open(page)
    return said


def test_two_tabs_take_turns_at_one_deal_which_counts_once():
    one = dealt()
    other = dealt(one.disk)
    for tab in (one, other, one, other):
        tab.refresh().call("higher")
    one.refresh()
    assert high_scores(one) == high_scores(other) == [4]


def test_unreadable_games_are_reported_and_left_and_play_goes_on():
    tab = Tab(HigherLower, Tab(HigherLower, Disk(STORAGE | UNREADABLE)).deal().call("stick").disk)
    assert (tab.current["moves"], len(high_scores(tab))) == (["stick"], 2)
    assert tab.visit.store.unreadable == {
        "parlour:higherlower:bent": "damaged",
        "parlour:setting:higherlower-game": "damaged",
    }
    faults = tab.open(OddBall).visit.store.unreadable
    assert faults["parlour:oddball:later"] == "newer"
    assert tab.disk.items() >= UNREADABLE.items()


def test_a_game_goes_from_phone_to_laptop_and_back_and_counts_once():
    phone, laptop = dealt().call("higher"), Tab(HigherLower)
    assert "You can resume 1 Higher/Lower game" in restore(laptop, phone)
    laptop.call("higher").call("stick")
    assert restore(phone, laptop) == "Restored. Brought up to date: 1 Higher/Lower game."
    assert (phone.playing, phone.games.unfinished, high_scores(phone)) == (False, {}, [2])


def test_a_restored_game_waits_beside_the_one_on_the_table():
    phone, laptop = dealt().call("higher"), Tab(HigherLower).deal().call("stick")
    restore(laptop, phone)
    [id] = laptop.games.unfinished
    assert high_scores(laptop.open_game(id).call("stick")) == [1, 0]


def test_a_game_that_became_a_copy_when_storage_was_full_counts_once():
    one = dealt().call("higher")
    other = Tab(HigherLower, one.disk)
    one.disk.room = 0
    one.call("stick")
    one.disk.room = 10**9
    other.call("higher").call("stick")
    one.refresh()
    assert len(one.visit.store.copies) == 1
    assert len(high_scores(one.reload())) == 1
