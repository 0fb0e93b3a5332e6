"""The versions of one program. Whatever replaces its text keeps what was there."""

from parlour.lab.codefile import check_length
from parlour.lab.runs import MAIN_FILE
from parlour.storage import programs
from parlour.storage.programs import HelpUsed, Program, Result
from parlour.storage.records import Records
from parlour.web.common.visit import Clock

Texts = dict[str, str]  # of each file of a program, by its name. MAIN_FILE is always one.


class Versions:
    """`name` is the program's base key: a challenge's name, or the id of a program of one's own.

    `id` is the version in the editor. It is empty while there is only the `starter`.
    A starter that is left as it is, is stored in `english`, and shown in the reader's language.
    """

    def __init__(
        self, records: Records[Program], clock: Clock, name: str, starter: str, english: str
    ) -> None:
        self._records, self._clock = records, clock
        self.name, self.starter, self._english, self.id = name, starter, english, ""
        self._fullest = ""  # the text as it was before the deleting that is under way
        self.update()

    def update(self) -> None:
        self._records.refresh(self.id or self.name)
        self.all = programs.find_versions(self._records, self.name)
        if self.id not in self.all:
            self.id = next(iter(self.all), "")
        self.help = programs.sum_help(self.all.values())
        self.levels_passed = self.all[self.id].level if self.id else 0
        self.title = next((program.name for program in self.all.values()), "")
        self.texts = self._read(self.all[self.id]) if self.id else {MAIN_FILE: self.starter}

    def open(self, id: str) -> None:
        """If there is no such version, the latest opens."""
        self.id, self._fullest = id, ""
        self.update()

    @property
    def code(self) -> str:
        return self.texts[MAIN_FILE]

    @property
    def files(self) -> Texts:
        return {name: text for name, text in self.texts.items() if name != MAIN_FILE}

    @property
    def others(self) -> dict[str, Program]:
        """Those that are worth opening: each once, and neither blank nor the starter."""
        seen, others = [self.texts], {}
        for id, program in sorted(self.all.items(), key=lambda pair: not pair[1].meets_goal):
            if (texts := self._read(program)) not in seen and self._is_work(texts):
                others[id] = program
                seen.append(texts)
        return others

    def write(self, file: str, text: str, before: str, whole: bool) -> None:
        """Save an edit of a file whose text was `before`. It was `whole` if it replaced it all."""
        check_length(text)
        fullest = max(self._fullest, before, key=len)
        self._fullest = fullest if len(text) < len(before) else ""
        if before != self.texts.get(file):  # another tab changed it after the editor was drawn
            self.start_over(self.texts | {file: text})
        elif (whole or not text.strip()) and len((before if whole else fullest).strip()) > 1:
            self.save(self.texts | {file: before if whole else fullest})
            self.start_over(self.texts | {file: text})
        else:
            self.save(self.texts | {file: text})

    def start_over(self, texts: Texts) -> None:
        """Put other text in the editor. The old is kept as a version, if it is worth keeping."""
        self._fullest = ""
        if self.id and self._is_work(self.texts):
            self.id = programs.name_version(self.name)
        self.save(texts)

    def save(self, texts: Texts | None = None) -> None:
        """Change the version in the editor, which makes it the latest."""
        self.id, files = self.id or self.name, dict(texts or self.texts)
        code = files.pop(MAIN_FILE)
        code = self._english if code == self.starter else code
        level = 0 if code == self._english else self.levels_passed
        program = self.all.get(self.id, Program(code))
        if code != program.code:
            self._keep_if_best(program)
            twins = (each for each in self.all.values() if each.code == code and each.result)
            program = next(twins, Program(code))._replace(met=program.met)
        self._put(self.id, program._replace(files=files, level=level))

    def note_help(self, help: HelpUsed) -> None:
        self.help = help
        self.save()

    def rename(self, title: str) -> None:
        self.title = title
        self.save()

    def note_result(self, code: str, result: Result) -> None:
        """The code in the editor may have changed while the judge was at work on this `code`."""
        judged = Program(code, result.met, result=result)
        if result.fault != "syntax":  # a typing slip sends nobody back to the first level
            self.levels_passed = judged.levels_passed
        judged = judged._replace(level=self.levels_passed)
        if code != self.code:
            self._keep_if_best(judged)
            self.levels_passed = judged.level
            self.save()
        elif self.id:
            stored = self.all[self.id]
            self._put(self.id, judged._replace(code=stored.code, met=stored.met or result.met))

    def delete(self, id: str) -> None:
        """The challenge keeps its tick and its hints."""
        self.save()
        if any(program.met for program in self.all.values()):
            self._put(self.id, self.all[self.id]._replace(met=True))
        for twin, program in self.all.items():
            if twin != self.id and self._read(program) == self._read(self.all[id]):
                self._records.remove(twin)

    def delete_all(self) -> None:
        for id in self.all:
            self._records.remove(id)

    def _keep_if_best(self, program: Program) -> None:
        """Code that meets the goal, or has got furthest, is kept as a version of its own."""
        others = [each for id, each in self.all.items() if id != self.id]
        if program.meets_goal:
            is_best = not any(each.meets_goal and each.code == program.code for each in others)
        else:
            is_best = program.levels_passed > max(
                (each.levels_passed for each in others), default=0
            )
        if is_best:
            self._put(programs.name_version(self.name), program)

    def _put(self, id: str, program: Program) -> None:
        latest = max((each.time for each in self.all.values()), default=0)
        time = max(self._clock.now(), latest + 1)  # even if the clock has been put back
        self._records.put(id, program._replace(time=time, name=self.title, help=self.help))
        self.update()

    def _read(self, program: Program) -> Texts:
        code = self.starter if program.code == self._english else program.code
        return {MAIN_FILE: code, **program.files}

    def _is_work(self, texts: Texts) -> bool:
        """A single character is only a slip of the finger."""
        return len("".join(texts.values()).strip()) > 1 and texts != {MAIN_FILE: self.starter}
