"""Carrying on from a hand-in, as the same pupil, on any computer. No work that is here is lost."""

import re
from typing import Any, TypeVar

from parlour import saved
from parlour.language import _
from parlour.storage.classwork import PUPIL, Pupil
from parlour.storage.desk import Desk
from parlour.storage.games import GameKind
from parlour.storage.keys import name_desk, new_id
from parlour.storage.kind import Kind
from parlour.storage.programs import name_version
from parlour.teaching import grades, lessons
from parlour.teaching.grades import Effort, Piece
from parlour.teaching.handins import HandIn
from parlour.teaching.programtasks import ChallengeTask, OwnProgramTask
from parlour.teaching.task import OWN_TASK, Task
from parlour.text import Refusal
from parlour.web.common.visit import Visit

_T = TypeVar("_T")


def continue_work(visit: Visit, hand_in: HandIn) -> str:
    """Store the pupil and their work, seat them in this tab, and return their lesson's address."""
    records, lesson = visit.desk().records(PUPIL), hand_in.lesson
    if not re.fullmatch("[a-z0-9]{1,40}", hand_in.pupil):  # it is part of each desk's name
        raise Refusal(_("This link is broken: part of it is missing or changed."))
    id = records.refresh(hand_in.pupil)
    records.put(id, _join_pupil(records.get(id), hand_in))
    for spec, effort in zip(lesson.specs, hand_in.efforts, strict=True):
        _Tries(visit, id, spec).take(effort)
    if not visit.store.saving:
        raise Refusal(_("This work can't be kept: this browser’s storage is full or switched off."))
    visit.seat(id)
    return f"class.html#pupil={id}"


def _join_pupil(ours: Pupil | None, hand_in: HandIn) -> Pupil:
    pairs = zip(hand_in.lesson.specs, hand_in.efforts, strict=True)
    pupil = Pupil(
        hand_in.name,
        lessons.pack(hand_in.lesson),
        hand_in.time,
        hand_in.number,
        hand_in.class_name,
        tuple(sorted(spec.number for spec, effort in pairs if effort.helped_elsewhere)),
    )
    if ours:
        if lessons.unpack(ours.lesson).key != hand_in.lesson.key:
            raise Refusal(
                _(
                    "This work can't be continued: in this browser, the same pupil is saved with a "
                    "different lesson."
                )
            )
        pupil = (_join(PUPIL, ours, pupil) or ours)._replace(time=ours.time)
    return pupil._replace(comment=hand_in.feedback.comment) if hand_in.feedback else pupil


class _Tries:
    """The desks of one pupil's tries at one task."""

    def __init__(self, visit: Visit, pupil: str, spec: lessons.TaskSpec) -> None:
        self._visit, self._pupil, self._number = visit, pupil, spec.number
        self._task = spec.make_task()

    def take(self, effort: Effort) -> None:
        """A hand-in gives only the number of the last try, so its newest work goes on that desk."""
        if effort.work is None:
            return
        last, here = max(effort.tries, 1), self._find_pieces()
        if effort.newer is None:
            best = self._add(effort.work, last, here)
            if grades.sum_up(self._task, self._find_pieces()).tries < effort.tries:
                self._move(best, last)
        else:
            # A new try may begin as the best one did, so the two must not be joined.
            newer = self._add(effort.newer, last, [each for each in here if each.attempt == last])
            others = [each for each in here if (each.attempt, each.id) != (last, newer.id)]
            self._add(effort.work, max(last - 1, 1), others)

    def _add(self, work: Any, attempt: int, here: list[Piece]) -> Piece:
        """Join it to a piece that is here, or else put it on the desk of that try."""
        task = self._task
        joins = [(ours, both) for ours in here if (both := self._join_work(ours.work, work))]
        if not joins:
            return self._put(attempt, _name_work(task), work)
        # Prefer a piece that already holds all of this one.
        ours, both = min(joins, key=lambda j: (j[1] != j[0].work, abs(j[0].attempt - attempt)))
        return ours if both == ours.work else self._put(ours.attempt, ours.id, both)

    def _join_work(self, ours: Any, theirs: Any) -> Any:
        """It gets the later time, which decides between pieces that are equally good."""
        task = self._task
        if (both := _join(task.kind, ours, theirs)) is None:
            return None
        time = max(task.time_of(ours), task.time_of(theirs))
        return task.kind.unpack(_as_saved(task.kind, both) | {"time": time})

    def _move(self, piece: Piece, attempt: int) -> None:
        """The later tries were worse, and are not in the hand-in, but they still count."""
        if piece.attempt < attempt:
            self._put(attempt, _name_work(self._task), piece.work)
            if self._visit.store.saving:
                self._desk(piece.attempt).records(self._task.kind).remove(piece.id)

    def _put(self, attempt: int, id: str, work: Any) -> Piece:
        desk, kind = self._desk(attempt), self._task.kind
        if isinstance(kind, GameKind):
            desk.games(kind).save(id, work)  # which also notes that its seed has been dealt
        desk.records(kind).put(id, work)
        return Piece(attempt, id, work, self._task.grade(work))

    def _find_pieces(self) -> list[Piece]:
        desks = self._visit.find_desks(self._pupil).get(self._number, {})
        return grades.find_pieces(self._task, desks)

    def _desk(self, attempt: int) -> Desk:
        return self._visit.desk(name_desk(self._pupil, self._number, attempt))


def _name_work(task: Task[Any]) -> str:
    """A program's id says which task it is for."""
    if isinstance(task, ChallengeTask):
        return name_version(task.what)
    return name_version(OWN_TASK) if isinstance(task, OwnProgramTask) else new_id()


def _join(kind: Kind[_T], ours: _T, theirs: _T) -> _T | None:
    fields = kind.join(_as_saved(kind, ours), _as_saved(kind, theirs))
    return None if fields is None else kind.unpack(fields)


def _as_saved(kind: Kind[_T], record: _T) -> saved.Fields:
    """`Kind.join` expects the empty fields to be left out."""
    return saved.loads(saved.dumps(kind.pack(record)))
