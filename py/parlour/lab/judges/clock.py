"""The clock of a run. It moves with sleeps and typed lines, so it is the same in every replay."""

import datetime
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from parlour.lab.judges.standins import swap

# Each reading takes this much longer than the last, so a loop that waits for the clock soon ends.
_TICK = 2e-5  # seconds
_LONGEST_TICK = 0.05
_LONGEST_SLEEP = 2**33  # about as much as Python's own accepts


class RunClock:
    def __init__(self, began: int, pause: Callable[[float], None]) -> None:
        self._began = self._now = began / 1000
        self._tick = 0.0
        self._pause = pause

    def restart(self) -> None:
        self._now, self._tick = self._began, 0.0

    def reach(self, milliseconds: int) -> None:
        """Move on to when a line was typed. Time never goes back."""
        self._now, self._tick = max(self._now, milliseconds / 1000), 0.0

    def read(self) -> float:
        self._now += self._tick
        self._tick = min(self._tick + _TICK, _LONGEST_TICK)
        return self._now

    def elapsed(self) -> float:
        return self.read() - self._began

    def sleep(self, seconds: float, /) -> None:
        # These errors are Python's own, so they are in English.
        if not isinstance(seconds, int | float):
            raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as a number")
        if not seconds >= 0:
            raise ValueError("sleep length must be non-negative")
        if seconds > _LONGEST_SLEEP:
            raise OverflowError("sleep length is too large")
        if seconds:
            self._now, self._tick = self._now + seconds, 0.0
            self._pause(seconds)

    def install(self, undo: ExitStack) -> None:
        names, write = vars(time), time.strftime
        counters = dict.fromkeys(("monotonic", "perf_counter", "process_time"), self.elapsed)
        for name, read in (counters | {"time": self.read}).items():
            swap(undo, names, **{name: read, f"{name}_ns": partial(_nanoseconds, read)})
        for name in ("localtime", "gmtime", "ctime"):
            swap(undo, names, **{name: partial(self._convert, names[name])})
        local, spell = time.localtime, time.asctime
        swap(undo, names, strftime=lambda form, when=None: write(form, when or local()))
        swap(undo, names, asctime=lambda when=None: spell(when or local()), sleep=self.sleep)
        swap(undo, vars(datetime), date=_Date, datetime=_DateTime)

    def _convert(self, convert: Callable[[float], object], seconds: float | None = None) -> object:
        return convert(self.read() if seconds is None else seconds)


def _nanoseconds(read: Callable[[], float]) -> int:
    return int(read() * 1e9)


class _StandIn(type):
    """Python's own dates count as instances of the class that stands in for theirs."""

    def __instancecheck__(cls, value: object) -> bool:
        if cls in (_Date, _DateTime):
            return isinstance(value, cls.__mro__[1])
        return super().__instancecheck__(value)


def _stand_in_for(real: type, **methods: Callable[..., object]) -> type:
    """`datetime` reads the system's clock in C. Its stand-ins print and pickle as it does."""
    names: dict[str, Any] = {name: classmethod(method) for name, method in methods.items()}
    names |= {"__module__": "datetime", "__qualname__": real.__name__, "__slots__": ()}
    return _StandIn(f"datetime.{real.__name__}", (real,), names)


def _now(kind: Any, tz: datetime.tzinfo | None = None) -> Any:
    return kind.fromtimestamp(time.time(), tz)


_Date = _stand_in_for(datetime.date, today=lambda kind: kind.fromtimestamp(time.time()))
_DateTime = _stand_in_for(
    datetime.datetime,
    now=_now,
    today=_now,
    utcnow=lambda kind: _now(kind, datetime.UTC).replace(tzinfo=None),
)
