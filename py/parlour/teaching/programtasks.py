"""The tasks that are done in the lab: a challenge, and a program of the pupil's own."""

from parlour.lab.challenges import CHALLENGES
from parlour.lab.progress import tell_progress
from parlour.language import _
from parlour.storage.desk import Desk
from parlour.storage.programs import PROGRAM, Program, find_versions, sum_help
from parlour.teaching.task import BEGUN, DONE, MET, MOST_POINTS, OWN_TASK, Grade, Task
from parlour.text import Refusal, quote


class ChallengeTask(Task[Program]):
    kind, page = PROGRAM, "lab"

    def __init__(self, what: str, coach: bool) -> None:
        super().__init__(what, coach)
        if what not in CHALLENGES:
            raise Refusal(_("There is no challenge called {name}.", name=quote(what)))
        self._challenge = CHALLENGES[what]
        self.title = _("Program: {name}", name=_(self._challenge.title))

    def find(self, desk: Desk) -> dict[str, Program]:
        versions = find_versions(desk.records(PROGRAM), self.what)
        help = sum_help(versions.values())
        return {id: version._replace(help=help) for id, version in versions.items()}

    def fits(self, work: Program) -> bool:
        return work.help.hints >= 0

    def is_finished(self, work: Program) -> bool:
        return work.meets_goal

    def grade(self, work: Program) -> Grade:
        hints, _by_level, solution = work.help
        found = self._grade_code(work)
        return found._replace(helped=hints > 0 or solution, hints=hints, saw_solution=solution)

    def resumes_newest(self, best: Program) -> bool:
        """Between two levels the code is half written, and the pupil has come to go on with it."""
        return best.levels_passed > 0 and not best.meets_goal

    def _grade_code(self, work: Program) -> Grade:
        """Short of a goal or a level, versions are equal: one not yet checked may be right."""
        if not work.code.strip() or self._challenge.is_starter(work.code):
            return Grade("", "")
        if work.meets_goal:
            return Grade(MET, _("Goal met"), (2,), points=MOST_POINTS)
        if work.result is None:
            # If it has a tick but no result, then this code may be the one that earned the tick.
            return Grade(BEGUN, _("Not checked yet"), (1, 0, work.met), points=None)
        passed, outcome = work.levels_passed, tell_progress(work.result.tally) or _("Goal not met")
        levels = self._challenge.levels[passed:]
        level = _("Level {n}: {title}", n=passed + 1, title=_(levels[0].title)) if levels else ""
        counted, reached, total = work.result.tally
        share = 0 if counted == "answers" else reached / max(total, 1)  # answers have no target
        points = 1 + min(int(9 * share), 8)
        return Grade(
            DONE, outcome, (1, passed, False), work.result.fault, level=level, points=points
        )

    def _link(self, id: str) -> dict[str, str]:
        return {"program": id} if id else {"challenge": self.what}


class OwnProgramTask(Task[Program]):
    """`what` is the teacher's starter code. The teacher marks it by reading and playing it."""

    kind, page = PROGRAM, "lab"

    def __init__(self, what: str, coach: bool) -> None:
        super().__init__(what, coach)
        self.title = _("A program of your own")

    def find(self, desk: Desk) -> dict[str, Program]:
        return find_versions(desk.records(PROGRAM), OWN_TASK)

    def fits(self, work: Program) -> bool:
        return True

    def grade(self, work: Program) -> Grade:
        if work.code.strip() in ("", self.what.strip()) and not work.files:
            return Grade("", "")
        return Grade(DONE, _("For the teacher to mark"), (1,), points=None)

    def _link(self, id: str) -> dict[str, str]:
        return {"program": id or OWN_TASK}
