"""Start-up times and download sizes."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from statistics import median

from tools.bench.rig import STAY, Rig

_PAGES = ("stock", "floor", "eightball", "higherlower", "oddball")
_LINKS = (
    *(("index", game) for game in _PAGES[2:]),
    ("eightball", "higherlower"),
    ("higherlower", "oddball"),
    ("oddball", "eightball"),
)


def visits(rig: Rig) -> None:
    """Time to ready (against stock) against the floor, and the first visit's download"""
    first, back, size = defaultdict(list), defaultdict(list), {}
    twice: set[str] = set()
    for round in range(rig.rounds + 1):
        for name in _PAGES:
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
    for name in _PAGES:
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
