"""The cost of playing: moves, hints, imports and memory."""

from statistics import median, quantiles

from playwright.sync_api import Page

from parlour.eightball.rules import CATEGORIES
from tools.bench.rig import Rig

_PRESSES = 120
_PAUSE = 100  # milliseconds between presses: quicker than any player, but the page gets painted


def moves(rig: Rig) -> None:
    """A move, from the press to the updated DOM, 95th percentile"""
    with rig.profile() as context:
        page = rig.visit(context, "eightball")
        for size in (20, 5000):
            _import(page, _list(size, "{text}: {category}"))
            _report(page, f"shake, {size:,} responses", "shake")
            _report(page, f"add or delete, {size:,} responses", "add")
        page.close()  # or it would take in each of the next game's saves, on the same two cores
        page = rig.visit(context, "higherlower")
        for count in (5, 52):
            page.evaluate("probes.type", ["count", str(count)])
            _report(page, f"call or deal, {count} cards", "call")
        page.evaluate("probes.type", ["mode", "deck"])
        _report(page, "call or deal, whole deck", "call")
        for mode, count in (("classic", 12), ("classic", 1000), ("prove", 1000), ("either", 120)):
            page.evaluate("localStorage.clear()")
            page.close()
            page = rig.visit(context, "oddball")
            page.select_option("#mode", mode)
            page.fill("#count", str(count))
            page.get_by_role("button", name="New game").click()
            page.check("#show-marks")
            _report(page, f"tap, {mode}, {count:,} balls", "tap")
            _report(page, f"weigh or guess, {mode}, {count:,} balls", "solve")


def imports(rig: Rig) -> None:
    """Importing a list: reading it, the preview, and making it a new list"""
    shapes = {"own format": "{text}: {category}", "CSV": '"{text}",{category}', "bare": "{text}"}
    with rig.profile() as context:
        for shape, line in shapes.items():
            times: dict[int, list[float]] = {500: [], 5000: []}
            for _ in range(rig.rounds):
                for size in times:
                    page = rig.visit(context, "eightball")
                    times[size].append(_import(page, _list(size, line)))
                    page.evaluate("localStorage.clear()")
                    page.close()
            few, many = median(times[500]), median(times[5000])
            print(f"  {shape:12} 500: {few:4.0f} ms   5,000: {many:4.0f} ms   ({many / few:.1f} x)")


def memory(rig: Rig) -> None:
    """Memory after 1,000 moves and 5,000 more, and after 40 changes of page and 200 more"""
    for name, player in (("eightball", "shake"), ("higherlower", "call"), ("oddball", "solve")):
        with rig.profile() as context:
            page = rig.visit(context, name)
            for presses in (1000, 5000):
                page.evaluate("probes.play", [player, presses, 0])
                print(f"  {name:12} {_memory(page)}", flush=True)
    with rig.profile() as context:
        page = rig.visit(context, "index")
        for changes in (40, 200):
            for name in ("eightball", "higherlower", "oddball", "home") * (changes // 4):
                page.evaluate("probes.follow", name)
            print(f"  {'pages':12} {_memory(page)}", flush=True)


def _report(page: Page, label: str, player: str) -> None:
    presses = page.evaluate("probes.play", [player, _PRESSES, _PAUSE])
    hints = [press for press in presses if press["control"] == "hint"]
    others = [press for press in presses if press["control"] != "hint"]
    for name, group in ((label, others), ("  its hints", hints)):
        if group:
            dom, layout = (
                quantiles([press[to] for press in group], n=20)[-1] for to in ("dom", "layout")
            )
            print(f"  {name:40} {dom:5.1f} ms   ({layout:.1f} with layout)", flush=True)


def _list(size: int, line: str) -> str:
    texts = (f"The stars, all {number * 7919 % size} of them, agree" for number in range(size))
    return "\n".join(
        line.format(text=text, category=CATEGORIES[index % 3]) for index, text in enumerate(texts)
    )


def _import(page: Page, text: str) -> float:
    page.click("#import")
    page.evaluate("probes.type", ["pasted", text])
    time = float(page.evaluate("probes.timeUntil", ["read-pasted", "#preview:not([hidden])"]))
    accept = page.get_by_role("button", name="Make a new list")
    time += float(accept.evaluate("button => probes.time(button).layout"))
    page.get_by_text(f"with {len(text.splitlines()):,} responses").wait_for()
    return time


def _memory(page: Page) -> str:
    objects = page.evaluate("probes.pythonObjects()")
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    games = page.evaluate(
        "Object.keys(localStorage).filter(key => key.startsWith('parlour:seed:')).length"
    )
    return (
        f"wasm {page.evaluate('probes.heapBytes()') / 1e6:.1f} MB   "
        f"JavaScript {tools.send('Runtime.getHeapUsage')['usedSize'] / 1e6:.1f} MB   "
        f"{tools.send('Memory.getDOMCounters')['nodes']:,} nodes   "
        f"{objects:,} Python objects   {games:,} games stored"
    )
