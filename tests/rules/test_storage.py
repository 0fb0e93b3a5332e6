"""Storage, on a dict that stands in for localStorage."""

import json

import pytest

from helpers import SAMPLES
from parlour.codes import Setup
from parlour.eightball.responses import Responses
from parlour.storage import merging
from parlour.storage.cardgames import HIGHERLOWER
from parlour.storage.desk import Desk
from parlour.storage.kind import SETTING
from parlour.storage.lists import Lists
from parlour.storage.records import Records
from parlour.storage.store import Store
from tabs import Disk

STORAGE = json.loads((SAMPLES / "v1" / "storage.json").read_bytes())


def test_every_released_record_opens():
    assert {merging.kind_of(key) for key in STORAGE} == {
        "list",
        "higherlower",
        "oddball",
        "setting",
        "seed",
    }
    assert all(merging.open_record(key, text).record is not None for key, text in STORAGE.items())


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
    assert list(store.unreadable) == ["parlour:setting:a"]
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


def test_a_field_from_a_later_release_is_kept_when_its_record_is_saved_again():
    key = "parlour:higherlower:a"
    disk = Disk({key: '{"v":1,"seed":1,"cards":5,"time":1,"name":"Ann","stars":[3]}'})
    games = Desk(Store(disk)).games(HIGHERLOWER)
    for moves in (["higher"], ["stick"]):
        games.save("a", games.get("a").game | {"moves": moves, "name": ""})
    assert json.loads(disk[key]) == {
        "v": 1,
        "seed": 1,
        "cards": 5,
        "time": 1,
        "moves": "S",
        "stars": [3],
    }


def test_a_fresh_seed_is_never_one_that_was_dealt(monkeypatch):
    monkeypatch.setattr("parlour.storage.games.fresh_seed", iter([7, 7, 8]).__next__)
    games = Desk(Store(Disk({"parlour:seed:higherlower-7": '{"v":1}'}))).games(HIGHERLOWER)
    assert games.fresh_seed() == 8


def test_the_newest_games_are_read_first_and_a_deal_is_found_without_reading_the_rest():
    game = '{{"v":1,"seed":{0},"cards":5,"moves":"S","time":{0}}}'
    disk = Disk({f"parlour:higherlower:{seed}": game.format(seed) for seed in (222, 333, 444, 555)})
    disk["parlour:seed:higherlower-333"] = '{"v":1}'
    games = Desk(Store(disk)).games(HIGHERLOWER)
    next(games.records.load())
    assert [play.id for play in games.plays_of(Setup("higherlower", 5, 333))] == ["333"]
    assert [play.id for play in games.past()] == ["555", "333"]
