"""A program's own modules. Each run imports them afresh, and leaves no module changed."""

import ast
import builtins
import os
import sys
from contextlib import ExitStack
from functools import lru_cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple

from parlour.lab.judges.hashing import NUMBER_OBJECTS, decorate_classes, numbering
from parlour.lab.judges.mistakes import FILENAME
from parlour.lab.judges.standins import preserve, swap
from parlour.lab.judges.stopping import add_brakes
from parlour.lab.runs import MAIN_FILE

# What text games often use is imported once. Any other module is imported again by each replay.
_COMMON = (
    "_strptime copy csv dataclasses enum json math pickle platform secrets string textwrap uuid"
)
for _name in _COMMON.split():
    import_module(_name)


class Compiled(NamedTuple):
    tree: ast.Module
    code: CodeType
    imports: frozenset[str]


@lru_cache(maxsize=32)
def compile_file(source: str, file: str) -> Compiled:
    """`file` is empty for the program's own code."""
    tree = add_brakes(decorate_classes(ast.parse(source.removeprefix("\ufeff"), FILENAME + file)))
    imports = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imports.add(node.module or "")
    code = compile(tree, FILENAME + file, "exec", dont_inherit=True, optimize=0)
    return Compiled(tree, code, frozenset(imports))


class OwnModules:
    """A finder and a loader for `import`, for one run."""

    def __init__(self, code: str, files: dict[str, str], folder: Path, undo: ExitStack) -> None:
        self._sources = {name: files[name] for name in files if name.endswith(".py")}
        self._sources[MAIN_FILE] = code
        self._folder, self._undo = folder, undo
        self._made: list[ModuleType] = []
        self._preserved: set[str] = set()
        undo.callback(_forget_imports, set(sys.modules))
        self._preserve("builtins")
        swap(undo, vars(builtins), **{NUMBER_OBJECTS: numbering()})
        paths = [path for path in sys.path if path]  # "" would import what a run has written
        swap(undo, vars(sys), meta_path=[self, *sys.meta_path], path=paths, argv=[MAIN_FILE])
        for file in self._sources:  # as in plain Python, they hide library modules of their names
            if (name := file.removesuffix(".py")) in sys.modules and self.find_spec(name):
                swap(undo, sys.modules, **{name: None})
                del sys.modules[name]

    def start(self, name: str, given: dict[str, object]) -> ModuleType:
        """The module for the program's own code, yet to be run."""
        module = module_from_spec(self._spec(name, MAIN_FILE))
        vars(module).update(given, __builtins__=builtins)
        swap(self._undo, sys.modules, **{name: module})
        return module

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        found = f"{name}.py" in self._sources and name not in sys.builtin_module_names
        return self._spec(name, f"{name}.py") if found else None

    def create_module(self, _spec: ModuleSpec) -> None:
        """Python's usual module will do."""

    def exec_module(self, module: ModuleType) -> None:
        file = Path(str(module.__file__)).name
        compiled = compile_file(self._sources[file], "" if file == MAIN_FILE else file)
        self._made.append(module)
        for name in compiled.imports - self._preserved:
            self._preserve(name)
        exec(compiled.code, vars(module))

    def clear(self) -> None:
        """As when Python ends, this closes the files that the program has left open."""
        for module in self._made:
            vars(module).clear()
        self._made.clear()

    def _spec(self, name: str, file: str) -> ModuleSpec:
        spec = ModuleSpec(name, self, origin=str(self._folder / file))  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def _preserve(self, name: str) -> None:
        self._preserved.add(name)
        if name in sys.modules and f"{name}.py" not in self._sources:
            preserve(self._undo, sys.modules[name])
        if name == "os":
            self._undo.callback(_restore_environment, dict(os.environ))


def _restore_environment(before: dict[str, str]) -> None:
    if dict(os.environ) != before:
        os.environ.clear()
        os.environ.update(before)


def _forget_imports(before: set[str]) -> None:
    """A module that came in during a run may hold that run's clock, console or chance."""
    for name in sys.modules.keys() - before:
        in_c = name in sys.builtin_module_names or name.startswith("_")  # not safe to load twice
        if name.partition(".")[0] not in before and not (in_c and name in sys.stdlib_module_names):
            del sys.modules[name]
