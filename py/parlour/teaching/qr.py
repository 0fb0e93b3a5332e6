"""An address as a QR code. On a page, load the "office" packages before importing this."""

import re

import segno

_QUIET_ZONE = 4  # the empty modules that a scanner needs on every side
_LESSON_LETTERS = r"(?<=[#&]lesson=)([a-z2-7]{16,})(?=&|$)"


def draw_qr(address: str) -> tuple[int, str] | None:
    """The code's side in modules, and an SVG path to fill. None if the address is too long."""
    try:
        # A screen has no smudges, so larger modules are worth more than error correction.
        code = segno.make_qr(_split(address), error="L", encoding="utf-8")  # type: ignore[arg-type]
    except segno.DataOverflowError:
        return None
    bars = (
        f"M{run.start() + _QUIET_ZONE} {y}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(code.matrix, start=_QUIET_ZONE)
        for run in re.finditer(b"\x01+", row)
    )
    return len(code.matrix) + 2 * _QUIET_ZONE, "".join(bars)


def _split(address: str) -> list[str]:
    """A lesson's letters are read in any case. In a part of capitals each takes 5.5 bits, not 8."""
    parts = re.split(_LESSON_LETTERS, address, maxsplit=1)
    return [part.upper() if place == 1 else part for place, part in enumerate(parts) if part]
