"""The versions of the program for one challenge. Whatever replaces code keeps what was there."""

from parlour.lab.challenges import CHALLENGES
from parlour.lab.codefile import check_length
from parlour.storage import programs
from parlour.storage.programs import Program, Result
from parlour.storage.records import Records
from parlour.web.common.visit import Clock


class Versions:
    """`id` is the one in the editor. It is empty while there is only the starter."""

    def __init__(self, records: Records[Program], clock: Clock, name: str, id: str = "") -> None:
        self._records, self._clock = records, clock
        self.name, self.challenge, self.id = name, CHALLENGES[name], id
        self._fullest = ""  # the code as it was before the deleting that is under way
        self.update()

    def update(self) -> None:
        self._records.refresh(self.id or self.name)
        self.all = programs.find_versions(self._records, self.name)
        if self.id not in self.all:
            self.id = next(iter(self.all), "")
        self.hints = max((program.hints for program in self.all.values()), default=0)
        code = self.all[self.id].code if self.id else self.challenge.code
        # An untouched starter is stored in English, and shown in the reader's language.
        self.code = self.challenge.starter if code == self.challenge.code else code

    @property
    def others(self) -> dict[str, Program]:
        """Those that are worth opening: each once, and neither blank nor the starter."""
        seen, others = {self.code}, {}
        for id, program in sorted(self.all.items(), key=lambda pair: not pair[1].meets_goal):
            if program.code not in seen and self._is_work(program.code):
                others[id] = program
                seen.add(program.code)
        return others

    def write(self, code: str, before: str, whole: bool) -> None:
        """Save an edit of the text `before`. It was `whole` if it replaced all of that."""
        check_length(code)
        fullest = max(self._fullest, before, key=len)
        self._fullest = fullest if len(code) < len(before) else ""
        if before != self.code:  # another tab changed it after the editor was drawn
            self.start_over(code)
        elif whole or not code.strip():
            self.save(code=before if whole else fullest)
            self.start_over(code)
        else:
            self.save(code=code)

    def start_over(self, code: str) -> None:
        """Put other code in the editor.

        The old code is kept as a version, if it is worth keeping.
        """
        self._fullest = ""
        if self.id and self._is_work(self.code):
            self.id = programs.name_version(self.name)
        self.save(code=code)

    def save(self, code: str | None = None, hints: int = 0) -> None:
        """Change the version in the editor, which makes it the latest."""
        self.id, code = self.id or self.name, self.code if code is None else code
        code = self.challenge.code if code == self.challenge.starter else code
        program = self.all.get(self.id, Program(code))
        if code != program.code:
            self._keep_if_met(program)
            twins = (each for each in self.all.values() if each.code == code and each.result)
            program = next(twins, Program(code))._replace(met=program.met)
        self._put(self.id, program._replace(hints=max(hints, self.hints)))

    def note_result(self, code: str, result: Result) -> None:
        """The code in the editor may have changed while the judge was at work on this `code`."""
        judged = Program(code, result.met, self.hints, result=result)
        if code != self.code:
            self._keep_if_met(judged)
            self.save()
        elif self.id:
            stored = self.all[self.id]
            self._put(self.id, stored._replace(met=stored.met or result.met, result=result))

    def delete(self, id: str) -> None:
        """The challenge keeps its tick and its hints."""
        self.save()
        if any(program.met for program in self.all.values()):
            self._put(self.id, self.all[self.id]._replace(met=True))
        for twin, program in self.all.items():
            if twin != self.id and program.code == self.all[id].code:
                self._records.remove(twin)

    def _keep_if_met(self, program: Program) -> None:
        """Code that meets the goal is never written over: it gets a version of its own."""
        kept = [each.code for id, each in self.all.items() if id != self.id and each.meets_goal]
        if program.meets_goal and program.code not in kept:
            self._put(programs.name_version(self.name), program)

    def _put(self, id: str, program: Program) -> None:
        latest = max((each.time for each in self.all.values()), default=0)
        time = max(self._clock.now(), latest + 1)  # even if the clock has been put back
        self._records.put(id, program._replace(time=time))
        self.update()

    def _is_work(self, code: str) -> bool:
        """A single character is only a slip of the finger."""
        return len(code.strip()) > 1 and code not in (self.challenge.code, self.challenge.starter)
