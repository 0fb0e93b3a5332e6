"""The judge of a search for the odd ball. It follows every series of results that fits a ball."""

from parlour.lab.judges.mistakes import Mistake
from parlour.lab.judges.program import Submission
from parlour.lab.judges.scale import Call, Search, smallest
from parlour.lab.kinds import Balls
from parlour.lab.progress import Tally
from parlour.lab.verdict import SIDES, Case, Recording, Verdict, is_proved, name_answer
from parlour.language import N_, _, ngettext, sentences
from parlour.oddball import logic, plan, planreport
from parlour.oddball.coach import name_pans
from parlour.oddball.logic import EITHER

_MOST_TOLD = 8  # weighings, in the terminal
_UNPROVED = N_(
    "An answer is not proved: {code} answered {answer}, but {other} fits every weighing too."
)
_WRONG = N_(
    "An answer is wrong: {code} answered {answer}, which the weighings rule out. They fit {other}."
)


def judge(program: Submission, balls: Balls) -> Verdict:
    """Try each number of balls, from the smallest, until one beats the code."""
    several, tally = len(balls.counts) > 1, None
    for count in balls.counts:
        verdict = _judge_count(Search(program, balls.mode, count), several)
        if not verdict["met"]:
            break
        tally = "most balls", count, balls.counts[-1]
    verdict |= {"mode": balls.mode, "count": count}
    if not several:
        return verdict
    verdict |= {"cases": [verdict["cases"][verdict["shown"]]], "shown": 0, "whole": False}
    if not verdict["met"]:
        return verdict | {"tally": tally or verdict["tally"]}
    every = ngettext(
        "Every case is found within par, for {n} number of balls.",
        "Every case is found within par, for all {n} numbers of balls.",
        len(balls.counts),
    )
    biggest = ngettext("The biggest test had {n} ball.", "The biggest test had {n} balls.", count)
    most = ngettext(
        "It took at most {n} weighing.", "It took at most {n} weighings.", int(verdict["figure"])
    )
    return verdict | {"sentence": sentences(every, biggest, most, _("Goal met!"))}


def record(program: Submission, balls: Balls, replay: list[int], recording: Recording) -> None:
    count, example = replay
    search = Search(program, balls.mode, count)
    call = Call(search, example)
    recording["weighings"] = call.weighings
    case = call.make()
    path = _path(case)
    known = [search.tree[path[:made]].possible for made in range(len(path) + 1)]
    recording["proved"] = [_say_known(possible, balls.mode) for possible in known]
    if slip := _find_slip(search, case):
        made, recording["reason"] = slip
        recording["slip"] = sum(moment["weighed"] <= made for moment in recording["moments"]) - 1
    if call.mistake:
        raise call.mistake


def describe(verdict: Verdict) -> str:
    weighings = verdict["cases"][verdict["shown"]]["weighings"]
    steps = [f"{name_pans(left, right)}: {SIDES[result]}" for left, right, result in weighings]
    steps[_MOST_TOLD:] = ["..."] * (len(steps) > _MOST_TOLD)
    return f"With {verdict['count']:,} balls, after {'; '.join(steps) or 'no weighing'}."


def _judge_count(search: Search, several: bool) -> Verdict:
    cases: list[Case] = []
    covered: set[int] = set()
    failed: Verdict | None = None
    everything = search.tree[""].possible
    for example in sorted(everything, key=smallest):
        if example in covered:
            continue
        call = Call(search, example)
        cases.append(call.make())
        covered.update(cases[-1]["possible"])
        if call.mistake:
            failed = failed or call.mistake.verdict() | {"shown": len(cases) - 1}
            if several or call.mistake.fatal:
                break
    verdict = failed or _find_unproved(search, cases, several) or _sum_up(search, cases, several)
    if not verdict["met"]:
        verdict["tally"] = _count_found(search, cases)
    return verdict | {"cases": cases, "whole": covered == everything}


def _say_count(search: Search, several: bool) -> str:
    """Which number of balls beat the code, where the challenge has several."""
    tried = ngettext("The judge tried {n} ball.", "The judge tried {n} balls.", search.count)
    return tried if several else ""


def _find_unproved(search: Search, cases: list[Case], several: bool) -> Verdict | None:
    for shown, case in enumerate(cases):
        if not is_proved(case):
            answer, fits = case["answer"], case["answer"] in case["possible"]
            other = next(possible for possible in case["possible"] if possible != answer)
            sentence = _(
                _UNPROVED if fits else _WRONG,
                code=search.program.function or _("the script"),
                answer=name_answer(answer, search.mode),
                other=name_answer(other, search.mode),
            )
            sentence = sentences(_say_count(search, several), sentence)
            fault = "unproved" if fits else "wrong"
            return {"met": False, "sentence": sentence, "fault": fault, "shown": shown}
    return None


def _sum_up(search: Search, cases: list[Case], several: bool) -> Verdict:
    par, lengths = logic.par(search.mode, search.count), [len(case["weighings"]) for case in cases]
    worst = max(lengths)
    shown = lengths.index(min((length for length in lengths if length > par), default=worst))
    found = ngettext(
        "Every case is found in at most {n} weighing.",
        "Every case is found in at most {n} weighings.",
        worst,
    )
    sentence = sentences(
        _say_count(search, several),
        found,
        _("Goal met!") if worst <= par else _("The goal is {goal}.", goal=par),
    )
    verdict: Verdict = {"met": worst <= par, "sentence": sentence, "figure": str(worst)}
    verdict["shown"] = shown
    return verdict if worst <= par else verdict | _why_over_par(search, cases[shown], sentence)


def _why_over_par(search: Search, case: Case, sentence: str) -> Verdict:
    path, pans = _path(case), [{left, right} for left, right, _result in case["weighings"]]
    for made, both in enumerate(pans):
        if both in pans[:made]:
            again = _(
                "This weighs {pans} a second time.", pans=name_pans(*case["weighings"][made][:2])
            )
            advice = _(
                "Every use of weigh counts as a weighing. Keep the result in a variable, and test "
                "that: side = weigh(...)."
            )
            mistake = Mistake("repeat", again, advice, search.tree[path[:made]].line)
            return mistake.verdict() | {"sentence": sentences(sentence, str(mistake))}
    made, reason = _find_slip(search, case) or (1, "")
    opening = len(_loads(search, case["weighings"][0]).left)
    fault = "over-par" if made else f"opening:{opening}"
    return {"met": False, "sentence": sentence, "fault": fault, "advice": reason}


def _find_slip(search: Search, case: Case) -> tuple[int, str] | None:
    """How many weighings this case had made when the next one lost par, and why it did."""
    path, par = _path(case), logic.par(search.mode, search.count)
    made = enumerate(case["weighings"][:par])
    weighings = {path[:step]: _loads(search, weighing) for step, weighing in made}
    as_plan = plan.Plan(search.mode, search.count, weighings)
    if slip := plan.first_slip(as_plan):
        return len(slip.path), planreport.explain_slip(as_plan, slip)
    spare = _("The answer was already proved before the last weighing. Take that weighing out.")
    return (par, spare) if len(path) > par else None


def _loads(search: Search, weighing: tuple[str, str, str]) -> plan.Loads:
    return plan.read_pans(plan.Plan(search.mode, search.count), *weighing[:2])


def _path(case: Case) -> str:
    return "".join(result for _left, _right, result in case["weighings"])


def _count_found(search: Search, cases: list[Case]) -> Tally:
    proved = [len(case["weighings"]) for case in cases if is_proved(case)]
    found = sum(length <= logic.par(search.mode, search.count) for length in proved)
    counted = "cases" if search.mode == EITHER else "balls"
    counted = f"{counted} within par" if found < len(proved) else counted
    return counted, found, len(search.tree[""].possible)


def _say_known(possible: logic.Possible, mode: str) -> str:
    if len(possible) == 1:
        return _("Proved: {answer}.", answer=name_answer(min(possible), mode))
    return _("Still possible: {cases}.", cases=planreport.name_cases(possible, mode == EITHER))
