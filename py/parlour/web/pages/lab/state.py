"""The lab without its browser: the open program, its run in the console, and its verdict.

`challenge=…` in the address opens a challenge, `own` a new program of one's own, and `program=…`
a version of either that has been saved. On a desk, `program=own-task` is the task's program.
"""

import json

from parlour.lab.challenges import CHALLENGES
from parlour.lab.kinds import translate_comments
from parlour.lab.replies import read_verdict
from parlour.lab.runs import MAIN_FILE
from parlour.language import _, spoken
from parlour.storage.programs import (
    PROGRAM,
    base_of,
    find_versions,
    is_own,
    name_own_program,
    result_of,
)
from parlour.teaching.task import OWN_TASK
from parlour.text import NAME, Refusal, quote
from parlour.web.common.links import Link
from parlour.web.common.state import State
from parlour.web.common.visit import Visit
from parlour.web.console.state import ConsoleRun, Transcript
from parlour.web.judgement.judged import Judgement, LineMark
from parlour.web.judgement.requests import Runner
from parlour.web.pages.lab import course, projects
from parlour.web.pages.lab.draft import A_PAGE, LabDraft, LastVerdict
from parlour.web.pages.lab.editing import Editing
from parlour.web.pages.lab.versions import Versions


class Lab(State[LabDraft]):
    PAGE = "lab"

    def __init__(self, visit: Visit, runner: Runner) -> None:
        super().__init__(visit, LabDraft())
        self.judgement = Judgement(runner, "", "")
        self.console = ConsoleRun(runner, visit.clock, Transcript())
        self._runner = runner
        self.editing = Editing(self, self._reopen)
        self.announced = 0  # counts the verdicts and runs that the page should scroll to
        self.hinted = 0  # and likewise the hints

    def follow(self, link: Link) -> None:
        if link.keys() - {"challenge", "program", "own"}:
            super().follow(link)
        id = link.get("program", "")
        name = base_of(id) or link.get("challenge", "").lower()
        if "own" in link:
            self.new_program(link["own"], replace=True)
        elif is_own(name) and not self._can_open(name):
            raise Refusal(_("That program is not saved in this browser."))
        elif link and name not in CHALLENGES and not is_own(name):
            said = _("This link is broken: there is no challenge called {name}.", name=quote(name))
            raise Refusal(said)
        else:
            self._show(name or self._find_latest(), id, replace=True)
        self.resumed = bool(link or self.versions.id)

    def update(self) -> None:
        versions = self.versions
        versions.update()
        self.judgement.compare(versions.code)
        if self.run_is_stale:
            self.judgement.stop()  # its steps are of other text
        self.editing.update(self.mark.file if self.judgement.recording else "")
        self.programs = self.desk.records(PROGRAM).all()
        self.met = course.find_met(self.programs)
        if versions.id and versions.id != self.address.parts.get("program"):
            self.address.amend(program=versions.id, challenge=None, own=None)

    @property
    def mark(self) -> LineMark:
        """The line that the steps have reached, or else that of a mistake."""
        output = self.console.finished_output
        if output and "failure" in output and not self.judgement.recording:
            return LineMark(
                output["failure"]["line"], "mistake", output["failure"]["file"] or MAIN_FILE
            )
        return self.judgement.mark

    @property
    def run_is_stale(self) -> bool:
        """Has the program been changed since the run in the console began?"""
        run = self.console.transcript.run
        return run is not None and {MAIN_FILE: run["code"], **run["files"]} != self.versions.texts

    @property
    def is_own_task(self) -> bool:
        """Is it a program of the pupil's own, for a lesson? That has no name, and isn't deleted."""
        return self.versions.name == OWN_TASK

    @property
    def help(self) -> course.Help:
        if self.challenge and self.address.coached:
            return course.find_help(self.challenge, self.versions)
        return course.Help()

    @property
    def next_challenge(self) -> str:
        """The name of the challenge to offer next. It is empty until this one is met."""
        verdict = self.judgement.verdict
        return course.find_next(self.versions.name, self.met) if verdict and verdict["met"] else ""

    # Choosing a program.

    def new_program(self, copy_of: str = "", replace: bool = False) -> None:
        """Start a program of one's own. It is stored only at its first change."""
        records, code = self.desk.records(PROGRAM), projects.find_starter(copy_of)
        versions = Versions(records, self.visit.clock, name_own_program(), code, code)
        self._open_versions(versions, {"own": copy_of}, replace)

    def go_on(self) -> None:
        if self.next_challenge:
            self._show(self.next_challenge)
            self.focus_on("challenge-title")

    def rename(self, title: str) -> None:
        self.versions.rename(title.strip() and NAME.check(title))

    def delete_program(self) -> None:
        def delete() -> None:
            self.versions.delete_all()
            self._show(self._find_latest(), replace=True)

        question = _("Delete this program, with all its files and versions?")
        self.dialogs.ask(question, _("Delete"), delete, about=lambda: self.versions.all)

    def show_file(self, name: str) -> None:
        self.judgement.end_stepping()
        self.draft.file = name

    def as_download(self) -> tuple[str, bytes]:
        versions = self.versions
        return projects.as_download(
            versions.name if self.challenge else versions.title, versions.texts
        )

    # Hints and other versions.

    def hint(self) -> None:
        if self.challenge and self.help.has_more_hints:
            level = self.versions.levels_passed if self.challenge.levels else None
            self.versions.note_help(self.versions.help.with_hint(level))
            self.hinted += 1
        if self.help.offers_solution:
            self.focus_on("hints")  # Hint has gone, and another Enter must not show the solution

    def show_solution(self) -> None:
        if self.help.offers_solution:
            solution = translate_comments(self.help.solution)
            self.versions.note_help(self.versions.help._replace(solution=True))
            self.editing.start_over({MAIN_FILE: solution})

    def open_version(self, id: str) -> None:
        if id in self.versions.all:
            self._show(self.versions.name, id)
            self.versions.save()
            self.focus_on("run")

    def list_more(self) -> None:
        self.draft.listed += A_PAGE

    def delete(self, id: str) -> None:
        if id in self.versions.others:
            self.dialogs.ask(
                _("Delete this version?"),
                _("Delete"),
                lambda: self.versions.delete(id),
                about=lambda: self.versions.others.get(id),
            )

    # Running it, and having it judged.

    def play(self) -> None:
        self._forget_verdict()
        versions = self.versions
        self.console.start(versions.code, versions.files, self.judgement.challenge)
        self.announced += 1
        self.focus_on("console-line")

    def step_through_run(self) -> None:
        if (run := self.console.transcript.run) and not self.run_is_stale:
            self.console.skip_pauses()
            self._forget_verdict()
            self.judgement.step_through_run(run)

    def check(self) -> None:
        if self.challenge:
            self.draft.transcript = Transcript()
            self.console = self.console.switch_to(self.draft.transcript)
            self._forget_verdict()
            self.judgement.check(self._finish)

    def stop(self) -> None:
        if self.judgement.waiting:
            self.judgement.stop()
            self.notes.say(_("Stopped."))

    def _find_latest(self) -> str:
        """What was last worked on. A program that has no time may be named in a setting."""
        programs = self.desk.records(PROGRAM).all()
        worked = [(program.time, False, base_of(id)) for id, program in programs.items()]
        worked.append((0, True, self.desk.settings.get("challenge") or ""))
        known = [each for each in worked if each[2] in CHALLENGES or is_own(each[2])]
        return max(known)[-1] if known else next(iter(CHALLENGES))

    def _can_open(self, name: str) -> bool:
        is_set = name == OWN_TASK and self._find_teachers_code() is not None
        return is_set or bool(find_versions(self.desk.records(PROGRAM), name))

    def _find_teachers_code(self) -> str | None:
        return projects.find_teachers_code(self.visit, self.desk.name)

    def _show(self, name: str, id: str = "", replace: bool = False) -> None:
        """Open a challenge or a program. With `replace`, Back doesn't return to the last one."""
        challenge = CHALLENGES.get(name)
        code = (name == OWN_TASK and self._find_teachers_code()) or ""
        starter = (challenge.starter, challenge.code) if challenge else (code, code)
        versions = Versions(self.desk.records(PROGRAM), self.visit.clock, name, *starter)
        versions.open(id)
        is_new = challenge and not versions.id
        address = {"challenge": name} if is_new else {"program": versions.id or name}
        self._open_versions(versions, address, replace)

    def _reopen(self, kept_earlier: bool) -> None:
        self._show(self.versions.name, self.versions.id, replace=not kept_earlier)

    def _open_versions(self, versions: Versions, address: Link, replace: bool) -> None:
        self.versions, self.challenge = versions, CHALLENGES.get(versions.name)
        self.editing.open(versions)
        self.draft.listed = A_PAGE
        self.notes.clear()
        self.address.go(address, replace)
        self.console = self.console.switch_to(self.draft.transcript)
        last = self.draft.last_verdict
        self._forget_verdict()
        if (last.code, last.language) == (versions.code, spoken().code):
            self.draft.last_verdict = last
            self.judgement.take(read_verdict(last.reply))

    def _forget_verdict(self) -> None:
        self.judgement.stop()
        name = self.versions.name if self.challenge else ""
        self.judgement = Judgement(self._runner, name, self.versions.code)
        self.draft.last_verdict = LastVerdict()

    def _finish(self) -> None:
        verdict, code = self.judgement.verdict, self.judgement.code
        self.announced += not self.judgement.stale  # don't scroll while someone is typing
        if verdict and (verdict["met"] or "fault" in verdict):  # else Python never started
            self.versions.note_result(code, result_of(verdict))
            self.draft.last_verdict = LastVerdict(code, spoken().code, json.dumps(verdict))
