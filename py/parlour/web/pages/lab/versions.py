"""The versions of the program for one challenge. Whatever replaces code keeps what was there."""

from parlour.lab.challenges import CHALLENGES
from parlour.lab.codefile import check_length
from parlour.storage import programs
from parlour.storage.programs import Program
from parlour.storage.records import Records
from parlour.web.visit import Clock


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
        self.summary = programs.sum_up(self._records, self.name) or Program(self.challenge.code)
        code = self.all[self.id].code if self.id else self.challenge.code
        # An untouched starter is stored in English, and shown in the reader's language.
        self.code = self.challenge.starter if code == self.challenge.code else code

    @property
    def others(self) -> dict[str, Program]:
        """Those that are worth opening: each once, and neither blank nor the starter."""
        seen, others = {self.code}, {}
        for id, program in self.all.items():
            if program.code not in seen and self._is_work(program.code):
                others[id] = program
                seen.add(program.code)
        return others

    def write(self, code: str, before: str, whole: bool) -> None:
        """Save an edit of the text `before`. It was `whole` if it replaced all of that."""
        check_length(code)
        fullest = max(self._fullest, before, key=len)
        self._fullest = fullest if len(code) < len(before) else ""
        if before != self.code:  # another tab has changed it, and the editor hadn't heard yet
            self.start_over(code)
        elif whole or not code.strip():
            self.save(code=before if whole else fullest)
            self.start_over(code)
        else:
            self.save(code=code)

    def start_over(self, code: str) -> None:
        """Put other code in the editor. The version that was there stays, if it is any work."""
        self._fullest = ""
        if self.id and self._is_work(self.code):
            self.id = programs.name_version(self.name)
        self.save(code=code)

    def save(self, code: str | None = None, met: bool = False, hints: int = 0) -> None:
        """Change the version in the editor, which makes it the latest."""
        self.id, code = self.id or self.name, self.code if code is None else code
        program = Program(
            self.challenge.code if code == self.challenge.starter else code,
            met or self.all.get(self.id, Program("")).met,
            max(hints, self.summary.hints),
            max(self._clock.now(), self.summary.time + 1),  # even if the clock has been put back
        )
        self._records.put(self.id, program)
        self.update()

    def delete(self, id: str) -> None:
        """The challenge keeps its tick and its hints."""
        self.save(met=self.summary.met)
        for twin, program in self.all.items():
            if twin != self.id and program.code == self.all[id].code:
                self._records.remove(twin)

    def _is_work(self, code: str) -> bool:
        """A single character is only a slip of the finger."""
        return len(code.strip()) > 1 and code not in (self.challenge.code, self.challenge.starter)
