"""The cost of changing a plan."""

from collections import defaultdict
from statistics import median

from tools.bench.rig import Rig

_TIME = "button => probes.time(button).layout"
_SETTLE = 1500  # milliseconds for a new tab to finish compiling Python in the background
_ROUNDS = 5  # on each visit


def plans(rig: Rig) -> None:
    """A change to a plan for 40 balls, heavier or lighter, from the press to its layout"""
    times: dict[str, list[float]] = defaultdict(list)
    with rig.profile() as context:
        for _ in range(rig.rounds):
            page = rig.visit(context, "plan.html#new=either-40")
            page.wait_for_timeout(_SETTLE)
            for turn in range(_ROUNDS):
                fresh = " (first on this visit)" if turn == 0 else ""
                times[f"finish it{fresh}"].append(page.locator("#finish").evaluate(_TIME))
                page.locator("#branch-LLL").evaluate(_TIME)
                page.fill("#left", "2")
                page.fill("#right", "3")
                times["change one weighing"].append(page.locator("#weigh").evaluate(_TIME))
                page.locator("#branch-").evaluate(_TIME)
                times["remove them all"].append(page.locator("#remove").evaluate(_TIME))
                times["undo that"].append(page.locator("#undo").evaluate(_TIME))
                page.locator("#branch-").evaluate(_TIME)
                page.locator("#remove").evaluate(_TIME)
            page.evaluate("localStorage.clear()")
            page.close()
    for name, taken in times.items():
        print(f"  {name:40} {median(taken):5.1f} ms   (slowest {max(taken):.1f})", flush=True)
