"""Storage, on a dict that stands in for localStorage."""

import json

import pytest

from helpers import SAMPLES
from parlour.eightball.responses import Responses
from parlour.storage import versions
from parlour.storage.lists import Lists
from parlour.storage.records import SETTING, Records
from parlour.storage.store import Store
from tabs import Disk

STORAGE = json.loads((SAMPLES / "v1" / "storage.json").read_bytes())


def test_every_released_record_opens():
    assert {versions.kind_of(key) for key in STORAGE} == {
        "list",
        "higherlower",
        "oddball",
        "setting",
        "seed",
    }
    assert all(versions.open_version(key, text).record is not None for key, text in STORAGE.items())


@pytest.mark.parametrize(
    "text",
    ["", "null", "[" * 100_000, '{"v":0}', '{"v":"1"}', '{"v":2}', '{"v":1,"value":5}'],
    ids=lambda it: it[:20],
)
def test_an_unreadable_record_is_stepped_round(text):
    disk = Disk({"parlour:setting:a": text})
    Records(Store(disk), SETTING).put("a", "mine")
    store = Store(disk)
    assert Records(store, SETTING).get("a") == "mine"
    assert list(store.faults) == ["parlour:setting:a"]
    Records(store, SETTING).remove("a")
    assert disk == {"parlour:setting:a": text}


def test_a_refused_change_becomes_a_copy_beside_another_tabs_later_one():
    disk = Disk()
    ours, theirs = Store(disk), Store(disk)
    disk.room = 0
    ours.write("parlour:a", "ours")
    disk.room = 999
    theirs.write("parlour:a", "theirs")
    ours.write("parlour:b", "more")
    assert sorted(disk.values()) == ["more", "ours", "theirs"]
    assert (ours.saving, ours.read("parlour:a")) == (True, "theirs")


def test_making_room_saves_what_was_waiting():
    disk = Disk({"parlour:big": "x"})
    disk.room = 20
    store = Store(disk)
    store.write("parlour:new", "waiting")
    assert not store.saving
    store.write("parlour:big", None)
    assert (store.saving, disk) == (True, {"parlour:new": "waiting"})


def test_an_edit_does_not_bring_back_a_list_deleted_in_another_tab():
    disk = Disk()
    ours, theirs = Lists(Store(disk)), Lists(Store(disk))
    ours.create("Mine", {"One": "vague"})
    id = ours.current_id
    theirs.delete(id)
    with pytest.raises(ValueError, match="has been deleted"):
        ours.save(id, Responses(None))
