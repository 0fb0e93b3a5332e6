"""The ball: its last answer, and detecting that the phone is being shaken."""

from typing import NamedTuple

from parlour.eightball.magic import Magic
from parlour.eightball.responses import Responses

_JOLT = 22  # m/s², gravity's 9.8 included; walking with the phone stays below it
_JOLTS_IN_A_SHAKE = 3
_SHAKE_SPAN = 700  # milliseconds for those jolts to come in
_REST = 1500  # milliseconds of calm before the next shake, so that the answer can be read


class Answer(NamedTuple):
    question: str
    response: str
    category: str
    serial: int  # so that the same answer, given twice, floats up twice


class Ball:
    def __init__(self) -> None:
        self.answer: Answer | None = None
        self._jolts: list[float] = []

    def shake(self, responses: Responses, question: str) -> None:
        serial = self.answer.serial + 1 if self.answer else 0
        self.answer = Answer(question.strip()[:300], *Magic(responses).shake(), serial)

    def feels_a_shake(self, force: float, time: float) -> bool:
        """Take one reading of the phone's motion."""
        if force < _JOLT:
            return False
        pause = _REST if len(self._jolts) >= _JOLTS_IN_A_SHAKE else _SHAKE_SPAN
        if self._jolts and time - self._jolts[-1] > pause:
            self._jolts.clear()
        self._jolts.append(time)
        return len(self._jolts) == _JOLTS_IN_A_SHAKE
