"""The cost of judging a strategy in the lab."""

from statistics import median

from playwright.sync_api import Page

from parlour.lab.challenges import CHALLENGES
from tools import ROOT
from tools.bench.rig import Rig

_STRATEGIES = ("thirds", "thirds", "either", "either", "counting", "sticking", "banking")
_WARMING = 3000  # milliseconds for the next worker to start
_TIME_A_RUN = """() => new Promise((resolve) => {
    const status = document.getElementById("status"), start = performance.now();
    const since = () => performance.now() - start;
    const look = () => status.textContent.includes("Goal met") && resolve(since());
    new MutationObserver(look).observe(status, { childList: true });
    document.getElementById("run").click();
})"""


def judging(rig: Rig) -> None:
    """Judging a plain good strategy, from Run to the verdict, with a warm worker"""
    with rig.profile() as context:
        page = rig.visit(context, "lab")
        for name, strategy in zip(CHALLENGES, _STRATEGIES, strict=True):
            page.check(f"#choose-{name}")
            code = (ROOT / "tests" / "samples" / "strategies" / f"{strategy}.py").read_text("utf-8")
            page.get_by_role("textbox", name="Your code").fill(code)
            times = [_time_a_run(page) for _ in range(rig.rounds)]
            print(f"  {name:15} {median(times):5.0f} ms", flush=True)


def _time_a_run(page: Page) -> float:
    page.wait_for_timeout(_WARMING)
    return float(page.evaluate(_TIME_A_RUN))
