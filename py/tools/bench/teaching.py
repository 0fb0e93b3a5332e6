"""The cost of experiments, and of marking a class."""

from functools import cache, partial
from itertools import product
from statistics import median
from time import monotonic

from parlour.codes import read_code
from parlour.oddball import modes
from parlour.oddball import plan as plans
from parlour.storage.desk import Desk
from parlour.storage.programs import Program
from parlour.storage.store import MemoryDisk, Store
from parlour.teaching import handins, lessons
from parlour.teaching.grades import Effort
from parlour.teaching.handins import HandIn
from parlour.teaching.sheet import Sheet, name_sheet
from tools import ROOT
from tools.bench.rig import Rig

_ADD = """rows => new Promise((resolve) => {
    const start = performance.now(), table = document.getElementById("pupils");
    const finish = () => table.offsetHeight && resolve(performance.now() - start);
    const look = () => table.rows.length === rows && finish();
    new MutationObserver(look).observe(table, { childList: true });
    document.getElementById("add").click();
})"""
_OPEN_THE_SHEET = """() => new Promise((resolve) => {
    const start = performance.now();
    const isShown = () => document.getElementById("pupils")?.offsetHeight;
    const look = () => isShown() && resolve(performance.now() - start);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    document.querySelector("a[href='mark.html']").click();
})"""
_TYPE = """() => Array.from({ length: 20 }, () => {
    const box = document.getElementById("hand-ins"), start = performance.now();
    box.value += "x";
    box.dispatchEvent(new Event("input", { bubbles: true }));
    return box.offsetHeight && performance.now() - start;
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


def sheets(rig: Rig) -> None:
    """With 30 hand-ins stored, and with 2,400: from a link to the sheet, and a keystroke"""
    for classes, lessons_each, each in ((1, 1, 1), (5, 8, 2)):
        disk = _fill_sheets(classes, lessons_each, each)
        records = disk.read_many(disk.keys())
        with rig.profile() as context:
            shown, typed = [], []
            rig.visit(context, "teach").evaluate(
                "all => { Object.assign(localStorage, all) }", records
            )
            for _ in range(rig.rounds):
                context.pages[-1].close()
                page = rig.visit(context, "teach")
                shown.append(page.evaluate(_OPEN_THE_SHEET))
                typed.append(median(page.evaluate(_TYPE)))
        size = sum(len(key + text) for key, text in records.items()) / 1e6
        print(
            f"  {30 * classes * lessons_each * each:5,} hand-ins, {size:.2f} million characters: "
            f"{median(shown):4.0f} ms, {median(typed):4.1f} ms"
        )


def _fill_sheets(classes: int, lessons_each: int, each: int) -> MemoryDisk:
    disk = MemoryDisk()
    store, balance = Store(disk), lessons.read_link("balance")
    find_desk = cache(partial(Desk, store))
    for group, lesson, pupil, number in product(*map(range, (classes, lessons_each, 30, each))):
        own = lessons.make_lesson(f"Lesson {lesson}", list(balance.specs), f"lesson{lesson}", 3)
        hand_in = _make_hand_in(pupil)._replace(lesson=own, number=number, class_name=f"9{group}")
        Sheet(find_desk, name_sheet(hand_in)).add(hand_in, lesson)
    return disk


def _hand_in(pupil: int) -> str:
    return f"mark.html#handin={handins.write_link(_make_hand_in(pupil))}"


@cache
def _make_hand_in(pupil: int) -> HandIn:
    lesson = lessons.read_link("balance")
    game = modes.new_game(*read_code(lesson.specs[0].what))
    game = modes.guess(modes.weigh(modes.weigh(game, "1-3", "4-6"), "1", "2"), "1")
    code = (ROOT / "tests/samples/strategies/nine_script.py").read_text("utf-8")
    works = game, plans.finish(plans.Plan("prove", 9)), Program(f"# Pupil {pupil}\n{code}")
    return HandIn(str(pupil), f"Pupil {pupil}", pupil, lesson, [Effort(1, work) for work in works])
