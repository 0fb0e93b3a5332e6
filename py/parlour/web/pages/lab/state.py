"""The lab without its browser: the open challenge, its code, the run and what came of it."""

from dataclasses import replace
from typing import NamedTuple

from parlour.lab.challenges import CHALLENGES, Balls, Challenge
from parlour.lab.codefile import check_length, read_code
from parlour.lab.verdict import Case, Verdict
from parlour.oddball.plan import MOST_WEIGHINGS, Plan, read_pans
from parlour.storage.programs import PROGRAM, Program
from parlour.text import Refusal, because, quote
from parlour.web.links import Link
from parlour.web.state import State
from parlour.web.visit import Visit

_SETTING = "challenge"


class Run(NamedTuple):
    challenge: str
    code: str
    serial: int  # tells it from an earlier run of the same code


class Lab(State):
    PAGE = "lab"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        last = visit.settings.get(_SETTING)
        self.name = last if last in CHALLENGES else next(iter(CHALLENGES))
        self.run: Run | None = None
        self.verdict: Verdict | None = None
        self._plan: Plan | None = None
        self.shown = 0  # which of the verdict's cases
        self.step = 0  # which of that case's weighings
        self.hints = dict.fromkeys(CHALLENGES, 0)
        self.line_wanted = (0, 0)  # where to put the cursor, and a serial
        self.update()
        self.resumed = bool(last or self.programs)

    def update(self) -> None:
        self.programs = self.desk.records(PROGRAM).all()
        self.program = self.desk.records(PROGRAM).get(self.name) or Program(self.challenge.starter)

    @property
    def challenge(self) -> Challenge:
        return CHALLENGES[self.name]

    @property
    def met(self) -> set[str]:
        """The challenges that have a tick. A record's id may have a copy's ending."""
        return {id.rstrip("+").partition("~")[0] for id, it in self.programs.items() if it.met}

    @property
    def copies(self) -> dict[str, Program]:
        """Other code for this challenge, which a backup or another tab has left beside it."""
        return {
            id: it for id, it in sorted(self.programs.items()) if id.startswith(f"{self.name}~")
        }

    @property
    def next_challenge(self) -> str:
        """Once this one is met: the first after it that is not."""
        if not (self.verdict and self.verdict["met"]):
            return ""
        names = list(CHALLENGES)
        place = names.index(self.name)
        return next((it for it in names[place:] + names[:place] if it not in self.met), "")

    @property
    def status(self) -> str:
        if self.run:
            return "Running…"
        return self.verdict["sentence"] if self.verdict else "Run your code to see how it does."

    @property
    def case(self) -> Case | None:
        cases = self.verdict.get("cases") if self.verdict else None
        return cases[self.shown] if cases else None

    @property
    def plan(self) -> Plan | None:
        return self._plan if self.verdict else None

    def follow(self, link: Link) -> None:
        if "challenge" not in link:
            super().follow(link)
            return
        name = link["challenge"].lower()
        if name not in CHALLENGES:
            raise Refusal(f"This link is broken: there is no challenge called {quote(name)}.")
        self.resumed = True
        self.go({}, replace=True)
        self.choose(name)

    def choose(self, name: str) -> None:
        if name != self.name:
            self.name, self.run, self.verdict, self.question = name, None, None, None
            self.notes.clear()
            self.visit.settings.put(_SETTING, name)

    def go_on(self) -> None:
        self.choose(self.next_challenge or self.name)
        self.focus_on("challenge-title")

    def hint(self) -> None:
        self.hints[self.name] = min(self.hints[self.name] + 1, len(self.challenge.hints))

    def write(self, code: str) -> None:
        check_length(code)
        self.desk.records(PROGRAM).put(self.name, self.program._replace(code=code))

    def reset(self) -> None:
        self._replace(self.challenge.starter, "the starter", "Reset")

    def open_file(self, filename: str, content: bytes) -> None:
        try:
            code = read_code(content)
        except Refusal as refusal:
            raise Refusal(because(f"Can't open {quote(filename)}", str(refusal))) from None
        if self.program.code in (code, self.challenge.starter):
            self._start_over(code)
        else:
            self._replace(code, quote(filename), "Replace")

    def swap(self, id: str) -> None:
        """The copy and the editor's code change places, so neither is lost."""
        if copy := self.copies.get(id):
            self.desk.records(PROGRAM).put(id, copy._replace(code=self.program.code))
            self._start_over(copy.code)
            self.say("Swapped: what was in the editor is now the copy.", "code-note")

    def delete(self, id: str) -> None:
        def delete() -> None:
            self.desk.records(PROGRAM).put(
                self.name, self.program._replace(met=self.name in self.met)
            )
            self.desk.records(PROGRAM).remove(id)

        self.ask("Delete this copy?", "Delete", delete, about=lambda: self.copies.get(id))

    def start(self) -> None:
        self.run, self.verdict = Run(self.name, self.program.code, next(self._serials)), None

    def stop(self) -> None:
        if self.run:
            self.run = None
            self.say("Stopped.")

    def finish(self, verdict: Verdict) -> None:
        self.run, self.verdict = None, verdict
        self._plan = _whole_plan(self.challenge, verdict)
        self.show_case(verdict.get("shown", 0))
        if verdict["met"]:
            self.desk.records(PROGRAM).put(self.name, self.program._replace(met=True))

    def show_case(self, index: int) -> None:
        self.shown, self.step = index, 0
        if self.case and self.verdict and "line" in self.verdict:
            self.take_step(len(self.case["weighings"]))  # a mistake comes after the last one

    def take_step(self, by: int) -> None:
        if self.case:
            self.step = max(0, min(self.step + by, len(self.case["weighings"]) - 1))

    def go_to_line(self) -> None:
        if self.verdict:
            self.line_wanted = self.verdict.get("line", 0), next(self._serials)

    def _replace(self, code: str, what: str, verb: str) -> None:
        question = f"Replace your code with {what}?"
        self.ask(question, verb, lambda: self._start_over(code), about=lambda: self.program.code)

    def _start_over(self, code: str) -> None:
        self.write(code)
        self.run = self.verdict = None
        self.notes.clear()


def path_of(case: Case) -> str:
    return "".join(result[0] for _, _, result in case["weighings"])


def _whole_plan(challenge: Challenge, verdict: Verdict) -> Plan | None:
    """The strategy as a plan, if it is for one number of balls and every case has been run."""
    test = challenge.test
    if not isinstance(test, Balls) or len(test.counts) > 1 or "line" in verdict:
        return None
    weighings = {
        path_of(case)[:step]: (left, right)
        for case in verdict.get("cases", [])
        for step, (left, right, _) in enumerate(case["weighings"][: MOST_WEIGHINGS + 1])
    }
    if not 0 < len(weighings) <= MOST_WEIGHINGS:
        return None
    empty = Plan(test.mode, test.counts[0])
    return replace(empty, weighings={at: read_pans(empty, *it) for at, it in weighings.items()})
