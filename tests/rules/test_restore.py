"""Backups, and what a restore makes of them."""

import json
import random
from collections import Counter

import pytest

from helpers import RISING, SAMPLES
from parlour import saved
from parlour.eightball.classic import CLASSIC
from parlour.higherlower import modes as card_modes
from parlour.higherlower import scores
from parlour.oddball import modes
from parlour.storage.backup import read_backup, write_backup
from parlour.storage.cardgames import HIGHERLOWER
from parlour.storage.desk import Desk
from parlour.storage.keys import kind_of, new_id
from parlour.storage.lists import LIST, Lists, NamedList
from parlour.storage.merging import open_record
from parlour.storage.puzzles import ODDBALL
from parlour.storage.records import Records
from parlour.storage.restore import Restore
from parlour.storage.store import Store
from tabs import Disk

STORAGE = json.loads((SAMPLES / "v1" / "storage.json").read_bytes())
A, B, COPY = (f"parlour:higherlower:{id}" for id in ("a", "b", "a~1"))


def size(records):
    return sum(len(key) + len(text) for key, text in records.items())


def restore(disk, records):
    restoring = Restore(Store(disk), read_backup(write_backup(Store(Disk(records))).encode()))
    list(restoring.steps())
    return restoring


def restored(ours, theirs):
    """What is stored afterwards. A second restore must change nothing."""
    disk = Disk(ours)
    restore(disk, theirs)
    once = dict(disk)
    restore(disk, theirs)
    assert disk == once
    return once


def game(moves, **fields):
    return saved.dumps({"seed": RISING, "cards": 5, "moves": moves, "time": 1} | fields)


def a_list(name, *responses):
    return saved.dumps({"name": name, "responses": dict.fromkeys(responses, "vague")})


def plays(records):
    """Each game's moves, in lower case if it is practice."""
    games = [json.loads(text) for key, text in records.items() if kind_of(key) == "higherlower"]
    return sorted(it["moves"].lower() if it.get("practice") else it["moves"] for it in games)


def names(records):
    return [named.name for named in Lists(Store(Disk(records))).all().values()]


def test_the_released_backup_comes_back_to_the_letter():
    assert read_backup((SAMPLES / "v1" / "backup.json").read_bytes()) == STORAGE
    disk = Disk()
    done = restore(disk, STORAGE)
    assert disk == STORAGE
    assert [done.added[kind] for kind in ("list", "higherlower", "oddball")] == [2, 4, 4]
    assert done.to_resume == {"higherlower": 1, "oddball": 1}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"v": 2}, "newer version"),
        ({"format": "other"}, "not a Parlour backup"),
        ({"records": []}, "not a Parlour backup"),
        ({"records": {"another-site": "x"}}, "Parlour didn't save"),
        ({"records": {"parlour:a": 1}}, "Parlour didn't save"),
    ],
)
def test_refused_backups(fields, cause):
    file = json.dumps({"format": "parlour-backup", "v": 1, "records": {}} | fields)
    with pytest.raises(ValueError, match=cause):
        read_backup(file.encode())


@pytest.mark.parametrize(
    ("ours", "theirs", "after"),
    [
        ({A: game("H")}, {A: game("HHS")}, {A: game("HHS")}),
        ({A: game("HHS")}, {A: game("")}, {A: game("HHS")}),
        ({A: game("H")}, {COPY: game("HH")}, {A: game("HH")}),
        ({COPY: game("H")}, {A: game("HH")}, {COPY: game("HH")}),
        ({}, {A: game("H"), COPY: game("HS")}, {A: game("HS")}),
        ({A: game("H", helped=True, name="Zoë")}, {A: game("HS")}, {A: game("HS", helped=True, name="Zoë")}),
        ({A: game("HS")}, {A: game("HS", name="Zoë")}, {A: game("HS", name="Zoë")}),
        ({A: game("HS", name="Al")}, {A: game("HS", name="Zoë")}, {A: game("HS", name="Al")}),
    ],
)  # fmt: skip
def test_a_game_played_further_is_carried_forward(ours, theirs, after):
    assert restored(ours, theirs) == after


def test_no_record_that_is_here_loses_its_key():
    after = restored({A: game("H"), COPY: game("HS")}, {A: game("HS")})
    assert after == {A: game("H", practice=True), COPY: game("HS")}


def test_the_latest_game_is_found_when_its_copies_arrive_as_one():
    latest = {"parlour:setting:higherlower-game": '{"v":1,"value":"a~1"}'}
    after = restored({}, latest | {A: game("H"), COPY: game("HH")})
    assert Desk(Store(Disk(after))).games(HIGHERLOWER).latest().game["moves"] == ["higher"] * 2


def test_a_setting_that_differs_stays_ours_and_makes_no_copy():
    ours = {"parlour:setting:shortcuts": '{"v":1,"value":"off"}'}
    assert restored(ours, {"parlour:setting:shortcuts": '{"v":1,"value":"on"}'}) == ours


def test_a_restored_list_never_takes_the_name_of_ours():
    after = restored(
        {"parlour:list:z": a_list("Dinner", "Mine")}, {"parlour:list:a": a_list("Dinner", "Old")}
    )
    lists = Lists(Store(Disk(after))).all()
    assert {id: named.name for id, named in lists.items()} == {
        "z": "Dinner",
        "a": "Dinner (restored)",
    }


@pytest.mark.parametrize("name", ["Dinner", "Dinner (restored)"])
def test_a_list_is_not_restored_beside_its_twin_with_another_id(name):
    ours = {"parlour:list:z": a_list(name, "Soup", "Pie")}
    assert restored(ours, {"parlour:list:a": a_list("Dinner", "Soup", "Pie")}) == ours


def test_a_list_that_differs_from_ours_makes_no_copy_if_its_twin_is_here():
    ours = {"parlour:list:a": a_list("Lunch", "Pie"), "parlour:list:z": a_list("Dinner", "Soup")}
    assert restored(ours, {"parlour:list:a": a_list("Dinner", "Soup")}) == ours


def test_the_same_responses_under_another_name_are_another_list():
    ours = {"parlour:list:z": a_list("Dinner", "Soup")}
    assert names(restored(ours, {"parlour:list:a": a_list("Lunch", "Soup")})) == ["Dinner", "Lunch"]


def test_class_work_is_no_rival_to_own_play_or_to_another_pupils():
    theirs = {f"parlour:class:{desk}:higherlower:a": game("HHS") for desk in ("ann-1", "bob-1")}
    assert restored({A: game("HS")}, theirs) == {A: game("HS")} | theirs


def test_a_game_that_does_not_fit_takes_its_seed_back_with_it():
    seed = {f"parlour:seed:higherlower-{RISING}": '{"v":1}'}
    disk = Disk()
    disk.room = size(seed)
    steps = Restore(Store(disk), seed | {A: game("HS")}).steps()
    next(steps)  # the game's turn: its seed is written first, and then there is no room
    assert disk == {}


def test_pencil_marks_from_both_sides_are_kept():
    def marked(game, marks):
        return {"parlour:oddball:a": saved.dumps(ODDBALL.pack(modes.with_pencil(game, marks)))}

    start = modes.new_game("either", 12, 1)
    later = modes.weigh(start, "1", "2")
    after = restored(marked(start, {1: "heavier", 2: "lighter"}), marked(later, {2: "normal"}))
    assert after == marked(later, {1: "heavier", 2: "normal"})


@pytest.mark.parametrize(
    ("ours", "theirs", "after"),
    [
        ({A: game("HS")}, {A: game("HHS")}, ["HS", "hhs"]),
        ({A: game("HS")}, {B: game("HHS")}, ["HS", "hhs"]),
        ({A: game("HH")}, {A: game("HS")}, ["HS", "hh"]),
        ({A: game("H")}, {B: game("HS")}, ["HS", "h"]),
        ({A: game("H")}, {B: game("HH")}, ["H", "hh"]),
        ({}, {A: game("HS"), COPY: game("HHS")}, ["HS", "hhs"]),
        ({A: game("HS", practice=True)}, {B: game("HHS")}, ["HHS", "hs"]),
        ({A: game("HS")}, {B: game("HS", cards=6)}, ["HS", "HS"]),
    ],
)
def test_of_two_plays_of_one_deal_a_finished_one_counts_and_the_other_is_practice(
    ours, theirs, after
):
    assert plays(restored(ours, theirs)) == after


def test_backups_that_cross_leave_each_side_its_own_score():
    left, right = {A: game("HS")}, {A: game("HHS")}
    for _ in range(3):
        left, right = restored(left, right), restored(right, left)
        assert (plays(left), plays(right)) == (["HS", "hhs"], ["HHS", "hs"])


@pytest.mark.parametrize("ours", ["damaged", '{"v":2}', a_list("A", "a")])
@pytest.mark.parametrize("theirs", ["bent \ud800", '{"v":3}', a_list("A", "b")], ids=ascii)
def test_a_record_that_differs_arrives_once_beside_ours(ours, theirs):
    classic = {"parlour:list:classic": STORAGE["parlour:list:classic"]}
    after = restored(classic | {"parlour:list:a": ours}, {"parlour:list:a": theirs})
    assert list(after.values())[1:] == [ours, theirs.replace('"A"', '"A (restored)"')]


def test_a_copy_is_not_copied_back():
    left, right = ({"parlour:list:a": a_list("N" * 60, text)} for text in "lr")
    for _ in range(3):
        left, right = restored(left, right), restored(right, left)
        assert len(left) == len(right) == 2


def test_a_list_that_was_kept_aside_shows_beside_its_twin():
    theirs = {"parlour:list:classic": "damaged", "parlour:list:classic+": a_list("Theirs", "b")}
    after = restored({"parlour:list:classic": a_list("Ours", "a")}, theirs)
    assert names(after) == ["Ours", "Theirs"]


@pytest.mark.parametrize(
    ("ours", "theirs", "after"),
    [
        ({}, {"parlour:list:a": a_list("Mine", "a")}, ["Classic", "Mine"]),
        ({}, {"parlour:list:classic": a_list("Renamed", "a")}, ["Classic", "Renamed"]),
        ({}, {"parlour:list:classic": a_list("Classic", "a")}, ["Classic"]),
        ({"parlour:list:a": a_list("A", "a")}, {"parlour:list:b": a_list("B", "b")}, ["A", "B"]),
    ],
)
def test_the_untouched_classic_list_stays_and_a_deleted_one_stays_away(ours, theirs, after):
    assert names(restored(ours, theirs)) == after


def test_plans_programs_and_whole_decks_go_through():
    def records(code, ball, moves, **program):
        plan = {"mode": "prove", "balls": 4, "weighings": {"": ["1", ball]}}
        return {
            "parlour:program:nine-balls": saved.dumps({"code": code, **program}),
            "parlour:plan:prove-4": saved.dumps(plan),
            A: saved.dumps({"seed": RISING, "mode": "deck", "moves": moves, "time": 1}),
        }

    ours, theirs = records("pass", "2", "HS"), records("return 1", "3", "HSLL")
    disk = Disk(ours)
    done = restore(disk, theirs)
    assert (done.copied, done.carried_forward) == ({"plan": 1, "program": 1}, {"higherlower": 1})
    assert set(disk.values()) == {*ours.values(), *theirs.values()} - {ours[A]}
    assert restored(ours, records("pass", "2", "", met=True)) == records(
        "pass", "2", "HS", met=True
    )


def test_whatever_the_room_whole_records_arrive_and_the_rest_follow():
    for room in range(0, size(STORAGE), 17):
        disk = Disk()
        disk.room = room
        done = restore(disk, STORAGE)
        assert disk.items() <= STORAGE.items()
        assert done.left_out.total() == len(STORAGE) - len(disk)
        for key, text in disk.items():
            if kind_of(key) in ("higherlower", "oddball"):
                assert f"parlour:seed:{kind_of(key)}-{json.loads(text)['seed']}" in disk
        disk.room = 10**9
        assert not restore(disk, STORAGE).left_out
        assert disk == STORAGE


def test_lists_come_first_then_the_game_on_the_table():
    wanted = {key for key in STORAGE if kind_of(key) in ("list", "setting")}
    wanted |= {"parlour:higherlower:1b4e5e0b5309", "parlour:seed:higherlower-1234567"}
    wanted |= {"parlour:oddball:7fe8a1ff1649", "parlour:seed:oddball-1234570"}
    disk = Disk()
    disk.room = size({key: STORAGE[key] for key in wanted})
    restore(disk, STORAGE)
    assert disk.keys() == wanted


def test_a_list_that_does_not_fit_is_handed_back_and_ours_is_untouched():
    disk = Disk({"parlour:list:a": a_list("A", "a"), A: game("H")})
    before, disk.room = dict(disk), size(disk)
    done = restore(disk, {"parlour:list:b": a_list("B", "b"), A: game("HH")})
    assert [it.record for it in done.named_left_out] == [("B", {"b": "vague"})]
    assert (disk, done.left_out) == (before, {"list": 1, "higherlower": 1})


class Device:
    """A browser whose player does things at random, with few enough deals that they collide."""

    def __init__(self, chance):
        self.chance, self.disk = chance, Disk()
        self.store = Store(self.disk)
        self.lists = Records(self.store, LIST)
        self.cards = Desk(self.store).games(HIGHERLOWER)
        self.balls = Desk(self.store).games(ODDBALL)

    def edit(self):
        id = self.chance.choice([*sorted(self.lists.all()), "classic", "mine"])
        name, responses = self.lists.get(id) or (id.title(), CLASSIC)
        self.lists.put(id, NamedList(name, responses | {str(self.chance.random()): "vague"}))

    def call(self):
        id, record = self._game(self.cards)
        if record is None:
            seed, mode = self.chance.randrange(4), self.chance.choice(["higherlower", "deck"])
            record = scores.new_record(52 if mode == "deck" else 5, seed, 1, mode)
            record["practice"] = self.cards.has_dealt(seed)
        else:
            record = record | {"helped": record["helped"] or self.chance.random() < 0.1}
            card_modes.add_move(record, record["mode"], self.chance.choice(["higher", "lower"]))
        self.cards.save(id, record)

    def weigh(self):
        id, game = self._game(self.balls)
        if game is None:
            seed = self.chance.randrange(4)
            game = modes.new_game("prove", 3, seed, practice=self.balls.has_dealt(seed))
        else:
            left, right = self.chance.sample("123", 2)
            game = modes.weigh(game, left, right) if left < right else modes.guess(game, left)
        self.balls.save(id, game)

    def _game(self, games):
        games.records.all()
        if not games.unfinished or self.chance.random() < 0.1:
            return new_id(), None
        return self.chance.choice(sorted(games.unfinished.values()))[:2]


def contents(records):
    """Every added response, every position reached in every game, and the games that had help."""
    found = set()
    for key, text in records.items():
        fields, stem = open_record(key, text).fields, key.split("~")[0]
        found |= {(stem, it) for it in fields.get("responses", []) if it not in CLASSIC}
        moves = fields.get("moves", "")
        found |= {(stem, str(moves[: made + 1])) for made in range(len(moves))}
        found |= {(stem, "helped")} if fields.get("helped") else set()
    return found


def counted(records):
    games = [json.loads(text) for text in records.values() if '"seed"' in text]
    return Counter((it["seed"], it.get("mode")) for it in games if not it.get("practice"))


@pytest.mark.parametrize("seed", range(20))
def test_backups_passed_back_and_forth_lose_nothing_and_count_no_game_twice(seed, monkeypatch):
    chance = random.Random(seed)
    monkeypatch.setattr("os.urandom", chance.randbytes)
    devices, backups = [Device(chance), Device(chance)], [{}]
    for _ in range(25):
        for _ in range(chance.randrange(6)):
            chance.choice([Device.edit, *[Device.call, Device.weigh] * 3])(chance.choice(devices))
        device, other = chance.sample(devices, 2)
        backups.append(dict(other.disk))
        backup, before = chance.choice(backups[-4:]), dict(device.disk)
        device.disk.update(after := restored(before, backup))
        for key in before.keys() - after:
            del device.disk[key]
        device.store.forget()
        assert contents(after) == contents(before) | contents(backup)
        assert counted(after) == dict.fromkeys(counted(before) | counted(backup), 1)
    # Once each has the other's, further exchanges add nothing.
    left = restored(devices[0].disk, devices[1].disk)
    right = restored(devices[1].disk, left)
    assert (len(restored(left, right)), len(restored(right, left))) == (len(left), len(right))
