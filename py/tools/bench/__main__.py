"""python3 run.py bench [PART...] [--rounds N] [--against COMMIT]"""

import argparse
import os
import platform
import sys

from playwright.sync_api import sync_playwright

from parlour.text import Refusal
from tools.bench import lab, plans, play, start, stored, teaching
from tools.bench.rig import Rig, build_commit, build_floor, build_stock
from tools.build import build_site
from tools.pages import Pages

_PARTS = {
    "start": start.visits,
    "returns": start.returns,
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
    parser.add_argument("--against", metavar="COMMIT", help="for start: a commit to compare with")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(_PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    if options.against and options.parts != ["start"]:
        parser.error("only start can be compared: use `start --against COMMIT`")
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    sites = {"parlour": build_site(), "stock": build_stock(), "floor": build_floor(build_site())}
    if options.against:
        sites["against"] = build_commit(options.against)
        sites["against-floor"] = build_floor(sites["against"])
    with sync_playwright() as playwright:
        rig = Rig(playwright, Pages(**sites), options.rounds, options.against)
        print(f"{platform.platform()}, {os.cpu_count()} cores, medians of {options.rounds}")
        for name in options.parts or _PARTS:
            print(f"\n{_PARTS[name].__doc__}", flush=True)
            _PARTS[name](rig)


if __name__ == "__main__":
    try:
        main()
    except Refusal as refusal:
        sys.exit(str(refusal))
