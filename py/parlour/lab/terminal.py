"""`parlour judge`: the lab in a terminal. Each file is judged in a process of its own."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from fractions import Fraction
from pathlib import Path

from parlour.lab import judging, verdict
from parlour.lab.challenges import CHALLENGES
from parlour.lab.codefile import MOST_BYTES, read_code
from parlour.lab.verdict import SIDES, Verdict, better_move
from parlour.oddball.coach import name_pans
from parlour.terminal.paths import failure
from parlour.text import Refusal, printable, quote

HELP = (
    "With no arguments, list the challenges. With a challenge, print its starter. With files too, "
    f"judge each one, for up to {verdict.TIME_LIMIT} seconds; the exit status is 0 only if all "
    "meet the goal. The files are programs, and run with your own rights: read them first."
)
_MOST_MEMORY = 2**30
_MOST_STEPS = 8


def main(name: str | None, paths: list[Path], as_json: bool) -> int:
    """List the challenges, print a starter or judge some files. Returns the exit status."""
    if name is None:
        _list_challenges(as_json)
        return 0
    name = name.strip().lower()
    if name not in CHALLENGES:
        raise Refusal(f"There is no challenge {quote(name)}. Choose from {', '.join(CHALLENGES)}.")
    if not paths:
        starter = CHALLENGES[name].as_file()
        print(json.dumps({"challenge": name, "starter": starter}) if as_json else starter.rstrip())
        return 0
    reports = []
    for path in paths:
        found = _judge_file(name, path)
        reports.append(_report(path, found))
        if not as_json:
            _print_verdict(path, found)
    if as_json:
        print(json.dumps(reports, indent=2))
    return 0 if all(report["met"] for report in reports) else 1


def _list_challenges(as_json: bool) -> None:
    if as_json:
        goals = [{"challenge": name, "goal": it.goal} for name, it in CHALLENGES.items()]
        print(json.dumps(goals, indent=2))
        return
    for name, challenge in CHALLENGES.items():
        print(f"{name:15}{challenge.goal}")


def _judge_file(name: str, path: Path) -> Verdict:
    try:
        with path.open("rb") as file:
            code = read_code(file.read(MOST_BYTES + 1))
    except (OSError, Refusal) as error:
        return {"met": False, "sentence": failure("read", path, error)}
    return _judge_apart(name, code)


def _judge_apart(name: str, code: str) -> Verdict:
    # The verdict comes back in a file, where nothing that the code prints can get mixed up with it.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        answer = Path(folder, "verdict.json")
        try:
            subprocess.run(
                # With -P, a pupil's random.py in this folder is not taken for the library's.
                [sys.executable, "-P", "-m", __name__, name, answer],
                input=code.encode(errors="surrogatepass"),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
                timeout=verdict.TIME_LIMIT,
            )
            found: Verdict = json.loads(answer.read_bytes())
        except subprocess.TimeoutExpired:
            return verdict.out_of_time(verdict.TIME_LIMIT)
        except (FileNotFoundError, ValueError):
            return verdict.cut_short()
    return found


def _report(path: Path, found: Verdict) -> dict[str, object]:
    figure = found.get("figure")
    return {
        "file": str(path),
        "met": found["met"],
        "verdict": found["sentence"],
        "figure": figure and float(Fraction(figure)),
        "exact": figure,
        "line": found.get("line") or None,
        "case": _describe_case(found) or None,
    }


def _print_verdict(path: Path, found: Verdict) -> None:
    print(f"{printable(str(path))}: {'met' if found['met'] else 'not met'}. {found['sentence']}")
    for detail in (found.get("advice"), _describe_case(found)):
        if detail:
            print(f"    {detail}")
    sys.stdout.flush()


def _describe_case(found: Verdict) -> str:
    """The call that beat the strategy, as the learner could repeat it."""
    if found["met"]:
        return ""
    if position := found.get("position"):
        move, better = position["move"], better_move(position)
        call = f"move({position['turned']}, {position['run']})"
        if not move:
            return f"In {call}."
        return better and f'{call} is "{move}", but "{better}" is better.'
    if "cases" in found:
        weighings = found["cases"][found["shown"]]["weighings"]
        steps = [f"{name_pans(left, right)}: {SIDES[result]}" for left, right, result in weighings]
        steps[_MOST_STEPS:] = ["..."] * (len(steps) > _MOST_STEPS)
        return f"With {found['count']:,} balls, after {'; '.join(steps) or 'no weighing'}."
    return ""


def _be_the_process(name: str, answer: str) -> None:
    # Windows has no such limit, and macOS refuses it. The time limit still holds there.
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    code = sys.stdin.buffer.read().decode(errors="surrogatepass")
    Path(answer).write_text(judging.judge_to_json(name, code))
    os._exit(0)  # without waiting for any thread that the code has left running


if __name__ == "__main__":
    _be_the_process(*sys.argv[1:])
