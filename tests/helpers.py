"""What tests in several folders need."""

import gzip
import json
import re
from itertools import count, pairwise
from pathlib import Path

from parlour.codes import Setup, write_code
from parlour.higherlower import cards

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "lists" / "expected.json").read_text("utf-8"))


def link(mode, size, seed):
    """What follows the # in a link to this game."""
    return f"code={write_code(Setup(mode, size, seed))}"


def files_in_the_bundle(site):
    """Found by their names, because only Pyodide's own version of Python can unmarshal it."""
    [bundle] = site.glob("games-*.gzip")
    names = re.findall(rb"parlour/[\w/]+\.py", gzip.decompress(bundle.read_bytes()))
    return {name.decode() for name in names}


def seed_for(*steps):
    """The first seed whose cards go "higher", "lower" or "equal" as asked."""
    for seed in count(2**20):
        ranks = [rank for rank, _ in cards.deal(len(steps) + 1, seed)]
        found = [
            "higher" if after > before else "lower" if after < before else "equal"
            for before, after in pairwise(ranks)
        ]
        if found == list(steps):
            return seed
    raise AssertionError


RISING = seed_for("higher", "higher", "higher", "higher")
