"""python3 run.py bench [PART...] [--rounds N]"""

import argparse
import os
import platform

from playwright.sync_api import sync_playwright

from tools.bench import lab, plans, play, start, stored, teaching
from tools.bench.rig import Rig, build_floor, build_stock
from tools.build import build_site
from tools.pages import Pages

_PARTS = {
    "start": start.visits,
    "links": start.links,
    "slow": start.slow_device,
    "stored": stored.games,
    "lists": stored.lists,
    "moves": play.moves,
    "imports": play.imports,
    "plans": plans.plans,
    "judging": lab.judging,
    "console": lab.console,
    "experiments": teaching.experiments,
    "marking": teaching.marking,
    "sheets": teaching.sheets,
    "memory": play.memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py bench")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(_PARTS)}; default all")
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    if unknown := set(options.parts) - set(_PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    with sync_playwright() as playwright:
        server = Pages(parlour=build_site(), stock=build_stock(), floor=build_floor())
        rig = Rig(playwright, server, options.rounds)
        print(f"{platform.platform()}, {os.cpu_count()} cores, medians of {options.rounds}")
        for name in options.parts or _PARTS:
            print(f"\n{_PARTS[name].__doc__}", flush=True)
            _PARTS[name](rig)


if __name__ == "__main__":
    main()
