"""Start-up times and download sizes."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import median
from typing import NamedTuple

from playwright.sync_api import CDPSession

from tools.bench.rig import STAY, Rig

_GAMES = ("eightball", "higherlower", "oddball")
_LINKS = (
    *(("index", game) for game in _GAMES),
    ("eightball", "higherlower"),
    ("higherlower", "oddball"),
    ("oddball", "eightball"),
)
# An alert holds the page still, so that nothing which follows "ready" is counted.
_STOP_WHEN_READY = "addEventListener('DOMContentLoaded', () => probes.ready.then(alert))"
_QUIET = 200  # milliseconds in which an idle browser uses at most _IDLE of processor time
_IDLE = 20


class _Cost(NamedTuple):
    """Of one first visit, until the page is ready. The times are in milliseconds."""

    elapsed: float
    processor: float
    downloaded: int


def visits(rig: Rig) -> None:
    """A first visit until it is ready: the median (and the range)"""
    others = ["against", "against-floor"] if rig.against else []
    costs = _take_turns(rig, ["parlour", "floor", *others])
    for measure in ("processor", "elapsed"):
        print(f"  {measure} time, ms")
        times = {site: [getattr(cost, measure) for cost in costs[site]] for site in costs}
        added = _report("this checkout", times["parlour"], times["floor"])
        if rig.against:
            added_before = _report(rig.against, times["against"], times["against-floor"])
            saved = _differences(times["against"], times["parlour"])
            print(f"    it adds {added / added_before:.2f} x what {rig.against} adds")
            print(f"    with its floor, it takes less by {_spread(saved).strip()}")
    for site, label in (("parlour", "this checkout"), ("against", rig.against)):
        if label:
            print(f"  {label} downloads {max(c.downloaded for c in costs[site]) / 1e6:.2f} MB")


def _take_turns(rig: Rig, sites: list[str]) -> dict[str, list[_Cost]]:
    """Each round visits every site. The rounds take the games in turn, and rotate the order."""
    costs = defaultdict(list)
    for site in sites:
        _first_visit(rig, site, _GAMES[0])  # the server compresses each file when first asked
    for round in range(rig.rounds):
        first = round % len(sites)
        for site in sites[first:] + sites[:first]:
            costs[site].append(_first_visit(rig, site, _GAMES[round % len(_GAMES)]))
    return costs


def _first_visit(rig: Rig, site: str, game: str) -> _Cost:
    with rig.profile() as context:
        assert context.browser
        browser, page = context.browser.new_browser_cdp_session(), context.pages[0]
        page.add_init_script(_STOP_WHEN_READY)
        earlier, before = 0.0, _processor_time(browser)
        while before - earlier > _IDLE:
            page.wait_for_timeout(_QUIET)
            earlier, before = before, _processor_time(browser)
        rig.server.sent.clear()
        with page.expect_event("dialog") as ready:
            file = "" if site.endswith("floor") else f"{game}.html"
            page.goto(f"{rig.server.origin}/{site}/{file}", wait_until="commit")
        processor = _processor_time(browser) - before
        downloaded = sum(size for _, size in rig.server.sent)
        ready.value.dismiss()
        return _Cost(float(ready.value.message), processor, downloaded)


def _processor_time(browser: CDPSession) -> float:
    """The milliseconds that all of the browser's processes have used."""
    processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
    return 1000 * sum(float(process["cpuTime"]) for process in processes)


def _report(label: str, times: list[float], floor: list[float]) -> float:
    """Print a site's times beside its floor's, and return what it adds."""
    added = _differences(times, floor)
    ratio = median(times) / median(floor)
    print(
        f"    {label:14}{_spread(times)} floor{_spread(floor)} adds{_spread(added)} {ratio:.2f} x"
    )
    return median(added) or math.nan


def _differences(times: list[float], others: list[float]) -> list[float]:
    """Round by round, because the machine's speed drifts."""
    return [time - other for time, other in zip(times, others, strict=True)]


def _spread(times: Sequence[float]) -> str:
    return f"{median(times):5.0f} {f'({min(times):.0f} to {max(times):.0f})':16}"


def returns(rig: Rig) -> None:
    """A first and a return visit (against stock) against the floor, and the whole download"""
    pages = ("stock", "floor", *_GAMES)
    first, back, size = defaultdict(list), defaultdict(list), {}
    twice: set[str] = set()
    for round in range(rig.rounds + 1):
        for name in pages:
            with rig.profile() as context:
                rig.server.sent.clear()
                pair = [rig.time_visit(context, name)]
                size[name] = sum(size for _, size in rig.server.sent)
                counts = Counter(file for file, _ in rig.server.sent)
                twice.update(file for file in counts if counts[file] > 1 and "runtime-" in file)
                pair.append(rig.time_visit(context, name))
            if round:  # in the first round, the server is still compressing its files
                first[name].append(pair[0])
                back[name].append(pair[1])
    for name in pages:
        columns = [
            f"{visit} {_beside_stock(times, name)} {_ratio(times, name, 'floor'):.2f}"
            for visit, times in (("first", first), ("return", back))
        ]
        print(f"  {name:12}", *columns, f"{size[name] / 1e6:.2f} MB", sep="   ")
    print(f"  runtime files downloaded twice: {', '.join(sorted(twice)) or 'none'}")


def links(rig: Rig) -> None:
    """A link to a page that this visit has not yet shown, against a return visit to stock"""
    times = defaultdict(list)
    with rig.profile() as context:
        for name in ("stock", "index"):
            rig.time_visit(context, name)
        for _ in range(rig.rounds):
            times["stock"].append(rig.time_visit(context, "stock"))
            for start, end in _LINKS:
                page = rig.visit(context, start)
                page.wait_for_timeout(STAY)
                times[f"{start} to {end}"].append(page.evaluate("probes.follow", end))
                page.close()
    for name in times:
        print(f"  {name:28} {_beside_stock(times, name)}")


def slow_device(rig: Rig) -> None:
    """A first visit's first shake, on a processor 4 times slower and a line of 10 Mbit/s"""
    line = {
        "offline": False,
        "latency": 40,
        "downloadThroughput": 1_250_000,
        "uploadThroughput": -1,
    }
    times = []
    for _ in range(rig.rounds):
        with rig.profile() as context:
            page = context.new_page()
            tools = context.new_cdp_session(page)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            tools.send("Network.enable")
            tools.send("Network.emulateNetworkConditions", line)
            page.goto(f"{rig.server.origin}/parlour/eightball.html")
            page.keyboard.press("s")
            times.append(page.evaluate("probes.answered"))
    print(f"  {median(times) / 1000:.1f} s")


def _beside_stock(times: Mapping[str, list[float]], name: str) -> str:
    return f"{median(times[name]):5.0f} ms ({_ratio(times, name, 'stock'):.3f})"


def _ratio(times: Mapping[str, list[float]], name: str, other: str) -> float:
    return median(times[name]) / median(times[other])
