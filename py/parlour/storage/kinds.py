"""Every kind of record, for backups and "Your data"."""

from typing import Any

from parlour.storage.cardgames import HIGHERLOWER
from parlour.storage.classwork import HAND_IN, LESSON, PUPIL
from parlour.storage.experiments import EXPERIMENT
from parlour.storage.games import SEED
from parlour.storage.kind import SETTING, Kind
from parlour.storage.lists import LIST
from parlour.storage.plans import PLAN
from parlour.storage.programs import PROGRAM
from parlour.storage.puzzles import ODDBALL
from parlour.storage.sheets import ENTRY, MARKS, RESULTS, SHEET, SHEET_LESSON

_ALL: list[Kind[Any]] = [
    LIST,
    HIGHERLOWER,
    ODDBALL,
    PLAN,
    PROGRAM,
    EXPERIMENT,
    LESSON,
    PUPIL,
    SHEET,
    SHEET_LESSON,
    ENTRY,
    MARKS,
    RESULTS,
    HAND_IN,
    SETTING,
    SEED,
]
KINDS = {kind.name: kind for kind in _ALL}
