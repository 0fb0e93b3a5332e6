"""The cost of having stored a lot."""

import json
from collections.abc import Callable
from statistics import median

from playwright.sync_api import BrowserContext

from parlour import saved
from parlour.codes import DAILY_SEEDS
from parlour.higherlower import odds, scores
from parlour.higherlower import saves as card_saves
from parlour.oddball import coach, logic, modes
from parlour.oddball import saves as ball_saves
from tools.bench.rig import STAY, Rig

_STORED = 5000


def games(rig: Rig) -> None:
    """A return visit with no games and with 5,000; then, from ready, Past games and tables"""
    for name, play in (("higherlower", _card_game), ("oddball", _ball_game)):
        with rig.profile() as empty, rig.profile() as full:
            rig.time_visit(empty, name)
            _store(rig, full, name, _records(name, play))
            rounds = []
            for _ in range(rig.rounds):
                visits = rig.time_visit(empty, name), rig.time_visit(full, name)
                page = rig.visit(full, f"{name}.html?past")
                ready, past, tables = page.evaluate("probes.stored()")
                rounds.append((*visits, max(0, past - ready), tables - ready))
                page.wait_for_timeout(STAY)
                page.close()
        times = list(map(median, zip(*rounds, strict=True)))
        print("  {:12} {:.0f} ms, {:.0f} ms; {:.0f} ms, {:.0f} ms".format(name, *times), flush=True)


def lists(rig: Rig) -> None:
    """Opening the Eight Ball from the home page, with lists that all have one name"""
    record = saved.dumps({"name": "Dinner", "responses": {"Pizza": "vague"}})
    for size in (30, 300):
        with rig.profile() as context:
            _store(rig, context, "index", {f"parlour:list:{id}": record for id in range(size)})
            times = []
            for _ in range(rig.rounds):
                page = rig.visit(context, "index")
                page.wait_for_timeout(STAY)
                times.append(page.evaluate("probes.follow", "eightball"))
                page.close()
        print(f"  {size:3} lists {median(times):4.0f} ms", flush=True)


def _store(rig: Rig, context: BrowserContext, name: str, records: dict[str, str]) -> None:
    rig.time_visit(context, name)
    page = rig.visit(context, name)
    page.evaluate("text => { Object.assign(localStorage, JSON.parse(text)) }", json.dumps(records))
    page.close()


def _records(name: str, play: Callable[[int], saved.Fields]) -> dict[str, str]:
    records = {}
    for seed in range(DAILY_SEEDS, DAILY_SEEDS + _STORED):
        records[f"parlour:{name}:{seed:012x}"] = saved.dumps(play(seed))
        records[f"parlour:seed:{name}-{seed}"] = saved.dumps({})
    return records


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
