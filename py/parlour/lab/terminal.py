"""`parlour judge`: the lab in a terminal."""

import glob
import json
import sys
from fractions import Fraction
from pathlib import Path
from typing import Any

from parlour.lab import verdict
from parlour.lab.challenges import CHALLENGES
from parlour.lab.codefile import MOST_BYTES, read_code
from parlour.lab.judges.screen import as_shown
from parlour.lab.judging import JUDGES, shown_case
from parlour.lab.process import judge_apart
from parlour.lab.progress import tell_progress
from parlour.lab.verdict import Verdict
from parlour.terminal.paths import failure
from parlour.text import Refusal, printable, quote

HELP = (
    "With no arguments, list the challenges. With a challenge, print its starter. With files, "
    f"folders or patterns too, judge each file, for up to {verdict.TIME_LIMIT} seconds; the exit "
    "status is 0 only if all meet the goal. The files are programs, and run with your own rights: "
    "read them first."
)
_MOST_LINES = 20  # of what a failing case printed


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
    for path in [file for given in paths for file in _find_files(given)]:
        reports.append(_report(name, path, _judge_file(name, path)))
        if not as_json:
            _print_report(reports[-1], whole=bool(CHALLENGES[name].levels))
    if as_json:
        print(json.dumps(reports, indent=2))
    return 0 if all(report["met"] for report in reports) else 1


def _list_challenges(as_json: bool) -> None:
    if as_json:
        goals = [{"challenge": name, "goal": CHALLENGES[name].goal} for name in CHALLENGES]
        print(json.dumps(goals, indent=2))
        return
    for name, challenge in CHALLENGES.items():
        print(f"{name:18}{challenge.goal}")


def _find_files(path: Path) -> list[Path]:
    """A folder stands for its Python files. Windows leaves a pattern for the command to expand."""
    pattern = str(path)
    if path.is_dir():
        pattern = str(Path(glob.escape(pattern), "*.[pP][yY]"))
    elif path.exists():
        return [path]
    return sorted(map(Path, glob.glob(pattern, recursive=True))) or [path]  # noqa: PTH207


def _judge_file(name: str, path: Path) -> Verdict:
    try:
        if path.is_dir():
            raise Refusal("It is a folder with no .py file.")
        with path.open("rb") as file:
            code = read_code(file.read(MOST_BYTES + 1))
    except (OSError, Refusal) as error:
        unread: Verdict = {"met": False, "sentence": failure("read", path, error)}
        levels = len(CHALLENGES[name].levels)
        return verdict.with_levels(unread, 0, levels) if levels else unread
    return judge_apart(name, code, path.parent)


def _report(name: str, path: Path, found: Verdict) -> dict[str, Any]:
    figure, case = found.get("figure"), {} if found["met"] else shown_case(name, found)
    return {
        "file": str(path),
        "met": found["met"],
        "verdict": found["sentence"],
        "figure": figure and float(Fraction(figure)),
        "exact": figure,
        "line": found.get("line") or None,
        "case": (case and JUDGES[name].describe(found)) or None,
        **{key: found.get(key) or None for key in ("advice", "fault", "note")},
        "progress": tell_progress(found.get("tally")) or None,
        "printed": (not found["met"] and _printed(found, case)) or None,
        "answers": {
            one["answer"]: one["chance"] for one in found.get("outcomes", ()) if one["answer"]
        }
        or None,
    }


def _printed(found: Verdict, case: dict[str, Any]) -> str:
    """Games read as their consoles would. A second one comes under its title."""
    if not (games := found.get("games")):
        return str(found.get("printed", "") + case.get("printed", ""))
    first, *others = (as_shown(verdict.write_game(game)).rstrip() for game in games)
    titled = (f"{game['title']}\n{text}" for game, text in zip(games[1:], others, strict=True))
    return "\n\n".join([first, *titled])


def _print_report(report: dict[str, Any], whole: bool) -> None:
    """A game is printed `whole`, since it is at the end that it goes wrong."""
    print(
        f"{printable(report['file'])}: {'met' if report['met'] else 'not met'}. {report['verdict']}"
    )
    details = [report[key] for key in ("advice", "case", "progress", "note") if report[key]]
    details += [f"{chance:>9}  {answer}" for answer, chance in (report["answers"] or {}).items()]
    if lines := (report["printed"] or "").splitlines():
        if not whole:
            lines[_MOST_LINES:] = ["..."] * (len(lines) > _MOST_LINES)
        details += ["It printed:", *(f"    {printable(line.expandtabs())}" for line in lines)]
    for detail in details:
        print(f"    {detail}")
    sys.stdout.flush()
