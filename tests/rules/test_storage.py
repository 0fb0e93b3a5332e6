"""Storage and backups, on a dict that stands in for localStorage."""

import json

import pytest

from helpers import SAMPLES
from parlour.eightball.responses import Responses
from parlour.storage import backup
from parlour.storage.lists import Lists
from parlour.storage.records import SETTING, Records
from parlour.storage.store import Store

STORAGE = json.loads((SAMPLES / "v1" / "storage.json").read_bytes())


class Disk(dict):
    room = 1000  # keys

    def read(self, key):
        return self.get(key)

    def write(self, key, text):
        if text is None:
            self.pop(key, None)
        elif len(self) >= self.room:
            raise OSError("full")
        else:
            self[key] = text


def restored(disk, records):
    return backup.restore(Store(disk), records)


def test_every_released_record_and_backup_opens():
    assert {backup.kind_of(key) for key in STORAGE} == {
        "list",
        "higherlower",
        "oddball",
        "setting",
        "seed",
    }
    assert all(backup.open_record(key, text) is not None for key, text in STORAGE.items())
    assert backup.read_backup((SAMPLES / "v1" / "backup.json").read_bytes()) == STORAGE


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


def test_a_list_that_was_kept_aside_still_shows_after_a_restore_beside_its_twin():
    theirs = Disk({"parlour:list:classic": "damaged"})
    Lists(Store(theirs)).rename("classic", "Theirs")
    ours = Disk()
    Lists(Store(ours)).rename("classic", "Ours")
    restored(ours, theirs)
    assert [named.name for named in Lists(Store(ours)).all().values()] == ["Ours", "Theirs"]


def test_a_refused_change_becomes_a_copy_beside_another_tabs_later_one():
    disk = Disk()
    ours, theirs = Store(disk), Store(disk)
    disk.room = 0
    ours.write("parlour:a", "ours")
    disk.room = 9
    theirs.write("parlour:a", "theirs")
    ours.write("parlour:b", "more")
    assert sorted(disk.values()) == ["more", "ours", "theirs"]
    assert (ours.saving, ours.read("parlour:a")) == (True, "theirs")


def test_making_room_saves_what_was_waiting():
    disk = Disk({"parlour:big": "x"})
    disk.room = 1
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


@pytest.mark.parametrize(
    "ours", ["damaged", '{"v":2}', '{"v":1,"name":"A","responses":{"a":"vague"}}']
)
@pytest.mark.parametrize(
    "theirs", ["bent \ud800", '{"v":3}', '{"v":1,"name":"A","responses":{"b":"vague"}}'], ids=ascii
)
def test_a_restore_keeps_both_sides_and_a_second_adds_nothing(ours, theirs):
    disk = Disk({"parlour:list:a": ours})
    records = backup.read_backup(
        backup.write_backup(Store(Disk({"parlour:list:a": theirs}))).encode()
    )
    assert restored(disk, records) == (0, 1, 0)
    assert restored(disk, records) == (0, 0, 1)
    assert list(disk.values()) == [ours, theirs.replace('"A"', '"A (restored)"')]


@pytest.mark.parametrize(("ours", "theirs", "copies"), [("S", "", 0), ("", "S", 1), ("S", "H", 1)])
def test_a_game_is_copied_only_if_the_backup_has_other_moves(ours, theirs, copies):
    def game(moves):
        return {
            "parlour:higherlower:a": json.dumps(
                {"v": 1, "seed": 1, "cards": 5, "time": 0, "moves": moves}
            )
        }

    assert restored(Disk(game(ours)), game(theirs)).copied == copies


def test_a_restore_that_runs_out_of_room_at_any_point_is_undone():
    for room in range(1, len(STORAGE) + 1):
        disk = Disk({"parlour:setting:mine": '{"v":1}'})
        disk.room = room
        with pytest.raises(ValueError, match="no room"):
            restored(disk, STORAGE)
        assert disk == {"parlour:setting:mine": '{"v":1}'}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"v": 2}, "newer version"),
        ({"format": "other"}, "not a Parlour backup"),
        ({"records": []}, "not a Parlour backup"),
        ({"records": {"another-site": "x"}}, "not a Parlour record"),
        ({"records": {"parlour:a": 1}}, "not a Parlour record"),
    ],
)
def test_refused_backups(fields, cause):
    with pytest.raises(ValueError, match=cause):
        backup.read_backup(
            json.dumps({"format": "parlour-backup", "v": 1, "records": {}} | fields).encode()
        )
