"""The cost of experiments, and of marking a class."""

from statistics import median
from time import monotonic

from parlour.codes import read_code
from parlour.oddball import modes
from parlour.oddball import plan as plans
from parlour.storage.programs import Program
from parlour.teaching import handins, lessons
from parlour.teaching.grades import Effort
from parlour.teaching.handins import HandIn
from tools import ROOT
from tools.bench.rig import Rig

_ADD = """rows => new Promise((resolve) => {
    const start = performance.now(), table = document.getElementById("pupils");
    const finish = () => table.offsetHeight && resolve(performance.now() - start);
    const look = () => table.rows.length === rows && finish();
    new MutationObserver(look).observe(table, { childList: true });
    document.getElementById("add").click();
})"""


def experiments(rig: Rig) -> None:
    """1,000 trials, from the press to the layout: the first five times, and after 100,000"""
    with rig.profile() as context:
        page = rig.visit(context, "eightball.html#experiment=shakes")
        page.click("#reveal")
        button = page.get_by_role("button", name="1,000 trials")
        times = [button.evaluate("button => probes.time(button).layout") for _ in range(105)]
    print(
        f"  {median(times[:5]):.0f} ms, {median(times[100:]):.0f} ms; slowest {max(times):.0f} ms"
    )


def marking(rig: Rig) -> None:
    """From Add to the table, and from "Run programs" to the last of 30 verdicts"""
    with rig.profile() as context:
        for size in (300, 30):
            times = []
            for _ in range(rig.rounds):
                context.pages[-1].evaluate("try { localStorage.clear() } catch {}")
                page = rig.visit(context, "mark")
                page.evaluate("probes.type", ["hand-ins", "\n".join(map(_hand_in, range(size)))])
                times.append(page.evaluate(_ADD, size))
            print(f"  {size:3} hand-ins {median(times):5.0f} ms", flush=True)
        for other in context.pages[1:-1]:
            other.close()
        start = monotonic()
        page.click("#run")
        page.get_by_text("Goal met").nth(size - 1).wait_for(timeout=180_000)
        print(f"  {size:3} programs {monotonic() - start:5.1f} s")


def _hand_in(pupil: int) -> str:
    lesson = lessons.read_link("balance")
    game = modes.new_game(*read_code(lesson.specs[0].what))
    game = modes.guess(modes.weigh(modes.weigh(game, "1-3", "4-6"), "1", "2"), "1")
    code = (ROOT / "tests/samples/strategies/nine_script.py").read_text("utf-8")
    works = game, plans.finish(plans.Plan("prove", 9)), Program(f"# Pupil {pupil}\n{code}")
    hand_in = HandIn(
        str(pupil), f"Pupil {pupil}", pupil, lesson, [Effort(1, work) for work in works]
    )
    return f"mark.html#handin={handins.write_link(hand_in)}"
