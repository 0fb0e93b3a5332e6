"""Start-up times and download sizes."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from statistics import median

from playwright.sync_api import BrowserContext

from parlour import saved
from parlour.higherlower import odds, scores
from parlour.higherlower import saves as card_saves
from parlour.oddball import coach, logic, modes
from parlour.oddball import saves as ball_saves
from tools.bench.rig import Rig

_PAGES = ("stock", "eightball", "higherlower", "oddball")
_LINKS = (
    *(("index", game) for game in _PAGES[1:]),
    ("eightball", "higherlower"),
    ("higherlower", "oddball"),
    ("oddball", "eightball"),
)
_STORED = 5000
_STAY = 3000  # milliseconds; a player stays to play, and the browser then saves its compiled code


def visits(rig: Rig) -> None:
    """Time to ready, and the first visit's download"""
    first, back, size = defaultdict(list), defaultdict(list), {}
    twice: set[str] = set()
    for round in range(rig.rounds + 1):
        for name in _PAGES:
            with rig.profile() as context:
                rig.server.sent.clear()
                times = [_time_visit(rig, context, name)]
                size[name] = sum(size for _, size in rig.server.sent)
                counts = Counter(file for file, _ in rig.server.sent)
                twice.update(it for it in counts if counts[it] > 1 and it.startswith("runtime-"))
                times.append(_time_visit(rig, context, name))
            if round:  # in the first round, the server is still compressing its files
                first[name].append(times[0])
                back[name].append(times[1])
    for name in _PAGES:
        columns = [f"first {_beside_stock(first, name)}", f"return {_beside_stock(back, name)}"]
        print(f"  {name:12}", *columns, f"{size[name] / 1e6:.2f} MB", sep="   ")
    print(f"  runtime files downloaded twice: {', '.join(sorted(twice)) or 'none'}")


def links(rig: Rig) -> None:
    """A link to a page that this visit has not yet shown, against a return visit to stock"""
    times = defaultdict(list)
    with rig.profile() as context:
        for name in ("stock", "index"):
            _time_visit(rig, context, name)
        for _ in range(rig.rounds):
            times["stock"].append(_time_visit(rig, context, "stock"))
            for start, end in _LINKS:
                page = rig.visit(context, start)
                page.wait_for_timeout(_STAY)
                times[f"{start} to {end}"].append(page.evaluate("probes.follow", end))
                page.close()
    for name in times:
        print(f"  {name:28} {_beside_stock(times, name)}")


def stored_games(rig: Rig) -> None:
    """A return visit with 5,000 stored games, against one with none"""
    for name, play in (("higherlower", _card_game), ("oddball", _ball_game)):
        with rig.profile() as empty, rig.profile() as full:
            _time_visit(rig, empty, name)
            _time_visit(rig, full, name)
            page = rig.visit(full, name)
            page.evaluate("it => Object.assign(localStorage, JSON.parse(it))", _records(name, play))
            page.close()
            without, ready, tables = [], [], []
            for _ in range(rig.rounds):
                without.append(_time_visit(rig, empty, name))
                page = rig.visit(full, name)
                ready.append(page.evaluate("probes.ready"))
                tables.append(page.evaluate("probes.tables"))
                page.wait_for_timeout(_STAY)
                page.close()
        print(
            f"  {name:12} {median(without):4.0f} ms, then {median(ready):4.0f} ms "
            f"({median(ready) / median(without) - 1:+.0%}); tables drawn at {median(tables):.0f} ms"
        )


def _beside_stock(times: Mapping[str, list[float]], name: str) -> str:
    time = median(times[name])
    return f"{time:5.0f} ms ({time / median(times['stock']):.3f})"


def _time_visit(rig: Rig, context: BrowserContext, name: str) -> float:
    page = rig.visit(context, name)
    time = float(page.evaluate("probes.ready"))
    page.wait_for_timeout(_STAY)
    page.close()
    return time


def _records(name: str, play: Callable[[int], saved.Fields]) -> str:
    records = {}
    for seed in range(_STORED):
        records[f"parlour:{name}:{seed:012x}"] = saved.dumps(play(seed))
        records[f"parlour:seed:{name}-{seed}"] = saved.dumps({})
    return json.dumps(records)


def _card_game(seed: int) -> saved.Fields:
    record = scores.new_record(5, seed, time=seed)
    record["moves"] = odds.demonstrate(record["row"])["moves"]
    return card_saves.pack(record)


def _ball_game(seed: int) -> saved.Fields:
    game = modes.new_game(logic.CLASSIC, 12, seed)
    while not game.over:
        hint = coach.hint(game)
        game = modes.repeat(game, hint.guess or modes.Weighing(hint.left, hint.right, ""))
    return ball_saves.pack(game)
