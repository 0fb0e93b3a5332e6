"""Seeds, and the eight-character codes that carry a seed and a set-up from player to player.

A code means the same for ever, so nothing here may change; new set-ups may only be appended.
"""

import random
import re
from functools import lru_cache
from typing import NamedTuple

from parlour.language import _
from parlour.text import Refusal

SEEDS = 2**24
DAILY_SEEDS = 2**20  # the seeds below this are days since 1 January of the year 1

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # no I, L, O or U to misread
_LOOKALIKES = str.maketrans("OIL", "011")
_PADDING = re.compile(r"[\s.\u200b-\u2015\u2212-]")  # spaces, stops and dashes, as chat apps add
_CODES = 32**7  # seven characters carry the game; the eighth checks them
_STIR = 21_235_486_157  # odd, so that multiplying by it can be undone
_COUNTS = {
    "higherlower": range(2, 53),
    "classic": range(2, 1001, 2),
    "prove": range(3, 1001),
    "either": range(3, 121),
    "deck": range(52, 53),
}
_SETUPS = [(mode, size) for mode, sizes in _COUNTS.items() for size in sizes]


class Setup(NamedTuple):
    mode: str  # one of Higher/Lower's modes, or of Odd Ball's
    size: int  # the number of cards or balls
    seed: int


def fresh_seed() -> int:
    """A random seed that is no day's deal."""
    return random.randrange(DAILY_SEEDS, SEEDS)


def write_code(setup: Setup) -> str:
    """The set-up's code, such as 7K3M-Q9XD."""
    number = _SETUPS.index((setup.mode, setup.size)) * SEEDS + setup.seed
    number = number * _STIR % _CODES
    digits = [number // 32**place % 32 for place in range(7)]
    code = "".join(_ALPHABET[digit] for digit in [*digits, _check_digit(digits)])
    return f"{code[:4]}-{code[4:]}"


@lru_cache(maxsize=1)  # a page reads the code in its address several times in each move
def read_code(text: str) -> Setup:
    """The set-up that a typed code stands for."""
    code = _PADDING.sub("", text).upper().translate(_LOOKALIKES)
    if len(code) != 8:
        raise Refusal(_("A code has eight letters and digits."))
    *digits, check = (_ALPHABET.find(character) for character in code)
    number = sum(digit * 32**place for place, digit in enumerate(digits))
    index, seed = divmod(number * pow(_STIR, -1, _CODES) % _CODES, SEEDS)
    if -1 in digits or check != _check_digit(digits) or index >= len(_SETUPS):
        raise Refusal(_("That code has a mistake in it: check each letter and digit."))
    return Setup(*_SETUPS[index], seed)


def _check_digit(digits: list[int]) -> int:
    # Odd weights have no factor in common with 32, so any one wrong character changes the sum.
    return sum(digit * (2 * place + 3) for place, digit in enumerate(digits)) % 32
