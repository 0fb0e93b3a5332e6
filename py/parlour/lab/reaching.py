"""Finding where a program reaches for the judge or the browser, by reading it and not running it.

This stops a copied trick. It can't stop everything: docs/lab.md says what is left.
"""

import ast
import sys
from collections.abc import Iterator

_MODULES = (
    "parlour", "js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "pyscript", "polyscript",
    "__main__", "builtins", "gc", "inspect", "ctypes", "_ctypes", "importlib", "_frozen_importlib",
    "_imp", "imp", "pkgutil", "runpy", "zipimport", "marshal", "code", "pdb", "bdb", "pydoc",
    "unittest.mock",
)  # fmt: skip
# These lead from a value to the code around it, whatever the value is.
_INSIDES = (
    "__globals__", "__closure__", "__code__", "__self__", "__func__", "__builtins__",
    "__subclasses__", "__import__", "__loader__", "__spec__", "__mistake__", "_getframe", "f_back",
    "f_globals", "f_locals", "f_builtins", "tb_frame", "gi_frame", "cr_frame", "ag_frame",
    "__brake__", "__number_objects__",
)  # fmt: skip
_IN_SYS = (
    "modules", "meta_path", "path_hooks", "settrace", "gettrace", "setprofile", "monitoring",
    "addaudithook", "_current_frames", "orig_argv",
)  # fmt: skip
# A program may replace these, as the judge doesn't rely on them.
_FREE = (
    "random.", "turtle.", "time.sleep.", "sys.argv.", "sys.path.", "sys.stdin.", "sys.stdout.",
    "sys.stderr.", "sys.excepthook.",
)  # fmt: skip


def find_reaches(tree: ast.AST) -> list[tuple[int, str]]:
    """Each line that reaches, with the name that it reaches by, from the top down."""
    reading = _Reaches(tree)
    return sorted(
        (getattr(node, "lineno", 0), name) for node in ast.walk(tree) for name in reading.at(node)
    )


class _Reaches:
    def __init__(self, tree: ast.AST) -> None:
        self._parents = {
            child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)
        }
        # What each name stands for, if it is from the standard library: "s" may be "sys".
        self._library = {name: name for name in sys.stdlib_module_names}
        for node in self._parents:
            self._library |= _imported_by(node)
        for node in self._parents:
            match node:
                case (
                    ast.Name(own, ast.Store()) | ast.arg(own) | ast.FunctionDef(own)
                ) | ast.ClassDef(own):
                    self._library.pop(own, None)
        for node in self._parents:
            match node:
                case ast.Assign([ast.Name(alias)], ast.Name(name)) if name in self._library:
                    self._library[alias] = self._library[name]

    def at(self, node: ast.AST) -> Iterator[str]:
        match node:
            case ast.Import(aliases):
                yield from (alias.name for alias in aliases if _is_barred(alias.name))
            case ast.ImportFrom(str(module), aliases, 0):
                names = [module, *(f"{module}.{alias.name}" for alias in aliases)]
                yield from filter(_is_barred, names)
            case ast.Call(ast.Name("__import__"), [ast.Constant(str(module)), *_]):
                yield from filter(_is_barred, [module])
            case ast.Name("__import__") if self._dotted(self._parents[node]):
                pass  # its module is written out, so the case above has looked at it
            case ast.Name(name) | ast.Attribute(_, name) | ast.Constant(str(name)) if (
                name in _INSIDES
            ):
                yield name
            case ast.Name() | ast.Attribute() | ast.Call():
                name = self._dotted(node)
                if name and (self._opens_sys(node, name) or self._changes_library(node, name)):
                    yield name

    def _dotted(self, node: ast.AST) -> str:
        """Such as "os.path.join", or empty if it is nothing of the standard library's."""
        parts: list[str] = []
        while True:
            match node:
                case ast.Attribute(node, part) | ast.Call(
                    ast.Name("getattr"), [node, ast.Constant(str(part)), *_]
                ):
                    parts.insert(0, part)
                case ast.Call(ast.Name("__import__"), [ast.Constant(str(module)), *_]):
                    return ".".join([module, *parts])
                case ast.Name(name) if name in self._library:
                    return ".".join([self._library[name], *parts])
                case _:
                    return ""

    def _opens_sys(self, node: ast.AST, name: str) -> bool:
        match self._parents[node]:
            case ast.Compare(_, [ast.In() | ast.NotIn()]):
                return False  # `"idlelib" in sys.modules` only asks
            case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(), *_]):
                return _is_in_sys(name)
            case ast.Attribute():
                return _is_in_sys(name)
        return _is_in_sys(name) or name == "sys"  # passed on, it could go by any name

    def _changes_library(self, node: ast.AST, name: str) -> bool:
        """The judge uses the same `json` and `fractions` as the program does."""
        if f"{name}.".startswith(_FREE):
            return False
        match self._parents[node]:
            case ast.Call(ast.Name("setattr" | "delattr" | "vars"), [first, *_]) if first is node:
                return True
            case ast.Assign(_, ast.Constant()):
                return False  # `math.pi = 3.14` is a beginner's slip
        is_set = isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load)
        return is_set or name.endswith(".__dict__")


def _imported_by(node: ast.AST) -> dict[str, str]:
    names = {}
    match node:
        case ast.Import(aliases):
            names = {alias.asname: alias.name for alias in aliases if alias.asname}
        case ast.ImportFrom("sys", [ast.alias("*")]):
            names = {name: f"sys.{name}" for name in _IN_SYS}
        case ast.ImportFrom(module, aliases, 0):
            names = {alias.asname or alias.name: f"{module}.{alias.name}" for alias in aliases}
    library = sys.stdlib_module_names
    return {name: full for name, full in names.items() if full.partition(".")[0] in library}


def _is_barred(name: str) -> bool:
    in_module = any(f"{name}.".startswith(f"{module}.") for module in _MODULES)
    return in_module or _is_in_sys(name) or name.rpartition(".")[2] in _INSIDES


def _is_in_sys(name: str) -> bool:
    """Other modules have `sys` too, as in `os.sys.modules`."""
    module, _dot, last = name.rpartition(".")
    return module.endswith("sys") and last in _IN_SYS
