"""Putting stand-ins in the place of Python's own things, until an ExitStack is closed."""

import getpass
import logging
import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, MutableMapping
from contextlib import ExitStack
from types import ModuleType
from typing import Any

CLEAR_SCREEN = "\x1b[2J\x1b[H"
_CLEARING = re.compile(r"\s*(cmd(\.exe)? /c )?(cls|clear)\b", re.IGNORECASE)


def swap(undo: ExitStack, names: MutableMapping[str, Any], /, **stand_ins: object) -> None:
    for name, stand_in in stand_ins.items():
        if name in names:
            undo.callback(names.__setitem__, name, names[name])
        else:
            undo.callback(names.pop, name, None)
        names[name] = stand_in


def preserve(undo: ExitStack, module: ModuleType) -> None:
    """Take back whatever a program sets in the module, as in `builtins.print = slow_print`."""
    names, before = vars(module), vars(module).copy()

    def restore() -> None:
        names.update(before)
        for name in names.keys() - before.keys():
            if not isinstance(names[name], ModuleType):  # a submodule is set only once
                del names[name]

    undo.callback(restore)


def seed_chance(undo: ExitStack, seed: int) -> None:
    """Make `random`, `secrets`, `uuid` and `os.urandom` follow the seed."""
    entropy, seed_with = random.Random(seed), random.Random.seed

    def seed_repeatably(generator: random.Random, a: Any = None, version: int = 2) -> None:
        seed_with(generator, entropy.getrandbits(64) if a is None else a, version)

    shared = vars(random)["_inst"]  # the generator behind random.choice and the rest
    undo.callback(shared.setstate, shared.getstate())
    undo.callback(setattr, random.Random, "seed", seed_with)
    random.Random.seed = seed_repeatably  # type: ignore[method-assign, assignment]
    swap(undo, vars(random), seed=shared.seed, _urandom=entropy.randbytes)
    swap(undo, vars(os), urandom=entropy.randbytes)
    swap(undo, vars(tempfile), _name_sequence=None)
    shared.seed()


def act_as_terminal(undo: ExitStack, show: Callable[[bytes], object]) -> None:
    """What beginners ask of a terminal, other than print and input."""

    def system(command: Any, *_more: object, **_named: object) -> int:
        words = command if isinstance(command, list | tuple) else [command]
        if _CLEARING.match(" ".join(map(str, words))):
            sys.stdout.flush()
            show(CLEAR_SCREEN.encode())
        return 0

    def run(args: Any, *_more: object, **_named: object) -> object:
        return subprocess.CompletedProcess(args, system(args))

    swap(undo, vars(os), system=system, get_terminal_size=lambda *_: os.terminal_size((80, 24)))
    swap(undo, vars(subprocess), run=run, call=system, check_call=system)
    swap(undo, vars(getpass), getpass=lambda prompt="Password: ", *_, **__: input(prompt))
    # A handler from an earlier run would write to that run's console.
    swap(undo, vars(logging.root), handlers=[], level=logging.WARNING, _cache={})
    swap(undo, vars(logging.root.manager), loggerDict={})
