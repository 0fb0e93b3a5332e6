"""The cost of judging a program in the lab, of recording a case, and of drawing a step."""

from statistics import median

from playwright.sync_api import Page

from parlour.lab.challenges import CHALLENGES
from tools import ROOT
from tools.bench.rig import Rig

_SCRIPTS = {
    "first-answer": 'print("Yes")',
    "fair-ball": "import random\ninput('Ask: ')\nprint(random.choice('ABCDEFGHIJKLMNOPQRST'))",
    "one-call": 'print("higher" if card <= 8 else "lower")',
    "three-balls": 'print({"left": 1, "right": 2, "balanced": 3}[weigh([1], [2])])',
    "nine-script": """\
places = ["left", "right", "balanced"]
first = 1 + 3 * places.index(weigh([1, 2, 3], [4, 5, 6]))
print(first + places.index(weigh([first], [first + 1])))
""",
}
_STRATEGIES = {
    "nine-balls": "thirds",
    "any-heavier": "thirds",
    "twelve-balls": "either",
    "any-odd-ball": "either",
    "five-cards": "counting",
    "when-to-stick": "sticking",
    "whole-deck": "banking",
}
_WARMING = 3000  # milliseconds for the next worker to start
_TIME_A_PRESS = """([button, result]) => new Promise((resolve) => {
    const start = performance.now();
    const look = () => document.querySelector(result) && resolve(performance.now() - start);
    new MutationObserver(look).observe(document.getElementById("result"), { attributes: true });
    document.getElementById(button).click();
})"""
# Asking for a height makes the browser lay the page out, so that is counted too.
_TIME_THE_STEPS = """async () => {
    const times = [], next = document.getElementById("step-on");
    while (next.ariaDisabled !== "true" && times.length < 50) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        next.click();
        document.body.offsetHeight;
        times.push(performance.now() - start);
    }
    return times;
}"""
_TIME_A_RUN = """async (lines) => {
    const $ = (id) => document.getElementById(id);
    const time = (press) => new Promise((resolve) => {
        const start = performance.now();
        const watcher = new MutationObserver(() => {
            if ($("console").dataset.busy === "True") return;
            document.body.offsetHeight;
            watcher.disconnect();
            resolve(performance.now() - start);
        });
        watcher.observe($("console"), { attributeFilter: ["data-busy"] });
        press();
    });
    const times = [await time(() => $("run").click())];
    for (const line of lines) {
        await new Promise((resolve) => setTimeout(resolve, 30));
        $("console-line").value = line;
        times.push(await time(() => $("console-form").requestSubmit()));
    }
    return times;
}"""


def judging(rig: Rig) -> None:
    """With a warm worker: from Check to the verdict, from Step through to the steps, and a step"""
    folder = ROOT / "tests" / "samples" / "strategies"
    strategies = {
        name: (folder / f"{file}.py").read_text("utf-8") for name, file in _STRATEGIES.items()
    }
    games = {name: each.levels[-1].solution for name, each in CHALLENGES.items() if each.levels}
    with rig.profile() as context:
        page = rig.visit(context, "lab")
        print(f"  {'':16} {'judged':>9} {'recorded':>9} {'a step':>9}")
        for name, code in (_SCRIPTS | games | strategies).items():
            page.evaluate(f"location.hash = 'challenge={name}'")
            page.get_by_role("textbox", name="Your code").fill(code)
            rounds = [_time_a_round(page) for _ in range(rig.rounds)]
            judged, recorded, step = map(median, zip(*rounds, strict=True))
            print(f"  {name:16} {judged:6.0f} ms {recorded:6.0f} ms {step:6.1f} ms", flush=True)


def console(rig: Rig) -> None:
    """With a warm worker and a copy of oddball.py: from Run, and from Enter, to the output"""
    lines = ["12", *["1 2", "3 4", "0", "1"] * 25][:100]  # 0 is refused, and 1 is seldom right
    with rig.profile() as context:
        page = rig.visit(context, "lab")
        page.evaluate("location.hash = 'own=oddball'")
        code = (ROOT / "py" / "parlour" / "oddball" / "oddball.py").read_text("utf-8")
        never_right = code.replace("choose_odd_ball(count, random.Random()))", "12)")
        page.get_by_role("textbox", name="Your code").fill(never_right)
        page.wait_for_timeout(_WARMING)
        rounds = [page.evaluate(_TIME_A_RUN, lines) for _ in range(rig.rounds)]
    print(f"  the very first output   {rounds[0][0]:5.0f} ms")
    for label, place in (
        ("first output", 0),
        ("line 1", 1),
        ("line 100", 100),
    ):
        print(f"  {label:23} {median(times[place] for times in rounds):5.0f} ms")


def _time_a_round(page: Page) -> tuple[float, float, float]:
    judged = _time_a_press(page, "check", "#result[data-met=True]")
    recorded = _time_a_press(page, "step-through", "#result[data-stepping=True]")
    step = median(page.evaluate(_TIME_THE_STEPS))
    page.click("#step-done")
    return judged, recorded, step


def _time_a_press(page: Page, button: str, result: str) -> float:
    page.wait_for_timeout(_WARMING)
    return float(page.evaluate(_TIME_A_PRESS, [button, result]))
