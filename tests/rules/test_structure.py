"""The shape that docs/design.md promises."""

import ast
import importlib
import re
import sys
from collections import Counter
from graphlib import TopologicalSorter

import pytest

from tools import ROOT
from tools.precompile import PACKAGE_ARCHIVES

PACKAGE = ROOT / "py" / "parlour"
GAMES = {"eightball", "higherlower", "oddball"}
# Each package from PyPI, and the one module that may import it.
THIRD_PARTY = {
    "chardet": "decoding.py",
    "segno": "teaching/qr.py",
    "xlsxwriter": "teaching/workbook.py",
}
MODULES = {
    path.relative_to(PACKAGE).as_posix(): ast.parse(path.read_bytes())
    for path in PACKAGE.rglob("*.py")
}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def calls(tree):
    return {ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)}


def test_import_directions():
    assert len(MODULES) > 40
    for name, tree in MODULES.items():
        home = name.split("/")[0]
        for top, *rest in imports(tree):
            if top in ("js", "pyodide", "pyscript"):
                assert home == "web", name
            elif top in THIRD_PARTY:
                assert name == THIRD_PARTY[top]
            elif top != "parlour":
                assert top in sys.stdlib_module_names, name
            elif home in GAMES:
                assert rest[0] not in (GAMES | {"web", "storage", "lab"}) - {home}, name
            elif home == "terminal":
                assert rest[0] not in ("web", "lab"), name
            elif home != "web":
                assert rest[0] != "web", name


def test_the_site_holds_the_packages_that_are_used_and_no_others():
    built = " ".join(archive.packages for archive in PACKAGE_ARCHIVES.values())
    assert sorted(built.split()) == sorted(THIRD_PARTY)
    for package, name in THIRD_PARTY.items():
        assert package in {top for top, *_ in imports(MODULES[name])}


def test_no_modules_import_each_other():
    """Not even only for types, or inside a function."""
    graph = {
        name: {
            found
            for _top, *rest in imports(tree)
            for found in (f"{'/'.join(rest)}.py", f"{'/'.join(rest[:-1])}.py")
            if _top == "parlour" and found in MODULES
        }
        for name, tree in MODULES.items()
    }
    assert "web/common/state.py" in graph["web/common/page.py"]
    TopologicalSorter(graph).prepare()  # raises CycleError, which names the circle


def test_one_word_names_one_class_and_nothing_is_called_it():
    nodes = [(name, node) for name, tree in MODULES.items() for node in ast.walk(tree)]
    classes = Counter(node.name for _, node in nodes if isinstance(node, ast.ClassDef))
    assert [word for word, uses in classes.items() if uses > 1] == []
    assert {name for name, node in nodes if isinstance(node, ast.Name) and node.id == "it"} == set()


def test_only_storage_spells_keys():
    for name, tree in MODULES.items():
        texts = [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)]
        if name.startswith(("web/", "storage/")) and name != "storage/keys.py":
            assert "~" not in texts and "parlour:" not in texts, name


def test_only_views_and_bindings_reach_the_browser():
    """Plain Python has no `js` module, so a state that needed one would fail to import."""
    pages = [name for name in MODULES if re.fullmatch("web/pages/.*/bind.py", name)]
    states = [name for name in MODULES if name.endswith(("/state.py", "/words.py"))]
    assert {name.replace("/bind.py", "/state.py") for name in pages} < {*states}
    for name in states:
        importlib.import_module(f"parlour.{name.removesuffix('.py').replace('/', '.')}")


def test_importing_a_page_does_nothing():
    for name, tree in MODULES.items():
        for node in tree.body if name.startswith(("web/", "storage/")) else []:
            assert not isinstance(node, ast.Expr) or isinstance(node.value, ast.Constant), name
            assert not isinstance(node, ast.For | ast.While | ast.With), name
            if isinstance(node, ast.Assign | ast.AnnAssign):  # an empty one could only be to fill
                assert ast.unparse(node.value) not in ("[]", "{}", "set()"), name
        assert not any(isinstance(node, ast.Global) for node in ast.walk(tree)), name


def test_a_view_changes_no_state():
    for name, tree in MODULES.items():
        for node in ast.walk(tree) if name.endswith("/view.py") else []:
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                assert not ast.unparse(node).startswith("state."), name


def test_no_page_imports_the_judges():
    for name, tree in MODULES.items():
        for path in imports(tree) if name.startswith(("web/", "teaching/", "storage/")) else []:
            assert path[1:3] not in (["lab", "judges"], ["lab", "judging"]), name


def test_py_is_not_a_package():
    assert not (ROOT / "py" / "__init__.py").exists()


@pytest.mark.parametrize(
    "name",
    [
        *(
            f"higherlower/{name}.py"
            for name in ("cards", "rules", "odds", "scores", "saves", "wholedeck")
        ),
        *(f"oddball/{name}.py" for name in ("logic", "modes", "coach", "saves")),
        *(f"eightball/{name}.py" for name in ("rules", "magic")),
    ],
)
def test_rules_neither_ask_nor_print(name):
    assert not calls(MODULES[name]) & {"input", "print", "open"}


def test_odd_ball_is_one_plain_file():
    tree = MODULES["oddball/oddball.py"]
    order = [ast.Expr, ast.Import, ast.ImportFrom, ast.Assign, ast.FunctionDef, ast.If]
    kinds = [order.index(type(node)) for node in tree.body]
    assert kinds == sorted(kinds)
    assert ast.unparse(tree.body[-1].test) == "__name__ == '__main__'"
    for node in tree.body:
        if isinstance(node, ast.Assign):
            assert node.targets[0].id.isupper()
            assert isinstance(node.value, ast.Constant)
    assert not any(isinstance(node, ast.ClassDef | ast.Global) for node in ast.walk(tree))
    assert all(top in sys.stdlib_module_names for top, *_ in imports(tree))


def test_a_beginner_can_read_higher_lower():
    comprehensions = ast.ListComp | ast.SetComp | ast.DictComp
    for name, tree in MODULES.items():
        for node in ast.walk(tree) if name.startswith("higherlower/") else []:
            assert not isinstance(
                node, ast.GeneratorExp | ast.Yield | ast.Lambda | comprehensions
            ), name
            assert not getattr(node, "decorator_list", []), name
            assert not isinstance(node, ast.FunctionDef) or ast.get_docstring(node), name


def test_the_eight_ball_sorts_by_hand():
    functions = ast.walk(MODULES["eightball/responses.py"])
    [sort] = [node for node in functions if getattr(node, "name", "") == "sort"]
    assert not any("sort" in call for call in calls(sort))
