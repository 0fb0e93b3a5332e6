"""Reading the names that a page's Python draws, listens to and sets."""

import ast
import re
from itertools import product

from wiring.names import ANY, Name, Wiring
from wiring.program import Program, argument, assigned
from wiring.scripts import hyphenate
from wiring.styles import names_in

_ID_PARAMETERS = ("id", "parent", "template")  # in any method of Screen or Page
_TAKE_AN_ID = ("control", "getElementById")
_TAKE_A_SELECTOR = ("querySelector", "querySelectorAll", "closest", "matches", "find_ids")


def read_python(files, page):
    program = Program(files, [f"parlour.web.pages.{page}.bind", "parlour.web.main"])
    return _Reader(program).wiring


def _waits_for_a_dialog(node):
    """Code under `if state.dialog == ...` never runs on a page that lacks that dialog."""
    while node := node.parent:
        if isinstance(node, ast.If) and "dialog" in ast.unparse(node.test):
            return True
    return False


class _Reader:
    def __init__(self, program):
        self.wiring, self._strings, self._place = Wiring(), program.strings, ""
        self._program, self._node = program, None
        self._parameters = {
            (statement.name.lower(), method.name): [
                each.arg for each in [*method.args.posonlyargs, *method.args.args][1:]
            ]
            for statement in program.statements
            if isinstance(statement, ast.ClassDef) and statement.name in ("Screen", "Page")
            for method in statement.body
            if isinstance(method, ast.FunctionDef)
        }
        for statement in program.statements:
            is_web = "/web/" in statement.home.path
            for node in statement.nodes:
                self._note_words(node)
                if is_web and isinstance(node, ast.expr):
                    self._node, self._place = node, f"{node.home.path}:{node.lineno}"
                    self._read(node)

    def _note_words(self, node):
        """A class or a value that is computed is taken to be a word that the code spells out."""
        if isinstance(node, ast.JoinedStr):
            texts = self._strings(node)
        elif isinstance(node, ast.Constant) and not isinstance(node.parent, ast.Expr):
            texts = [str(node.value)]
        elif isinstance(node, ast.AnnAssign) and isinstance(node.parent, ast.ClassDef):
            texts = [node.target.id]  # a field, as in `clone(template, **row._asdict())`
        else:
            return
        for text in texts:
            if re.fullmatch(r"\w+|[a-z\d* -]+", text):  # not a sentence
                self.wiring.words |= {word for word in text.split() if word[0].isalnum()}

    def _read(self, node):
        match node:
            case ast.Call(func=ast.Name(id=method)):
                self._read_call("", method, node)
            case ast.Call(func=ast.Attribute(value=receiver, attr=method)):
                name = getattr(receiver, "attr", None) or getattr(receiver, "id", "")
                self._read_call(name.split("_")[-1], method, node)
            case ast.Attribute(value=owner, ctx=ast.Load()) if self._is_dataset(owner):
                self._add(self.wiring.seeks, "data", [hyphenate(node.attr)])
            case ast.Attribute(value=owner) if self._is_dataset(owner):
                self._add(self.wiring.supplies, "data", [hyphenate(node.attr)], self._given(node))
            case ast.Attribute(attr="className", ctx=ast.Store()):
                self._supply_classes(self._given(node))
            case ast.Attribute(attr="id", ctx=ast.Store()):
                self._add(self.wiring.supplies, "id", self._given(node))
            case ast.Dict(keys=keys):  # of attributes to set
                for key in keys:
                    self._add(self.wiring.supplies, "data", self._data_names(key))

    def _read_call(self, receiver, method, call):
        first, last = (call.args[0], call.args[-1]) if call.args else (None, None)
        supplies, seeks = self.wiring.supplies, self.wiring.seeks
        if parameters := self._parameters.get((receiver, method)):
            self._read_drawing(method, call, parameters)
        elif method in _TAKE_AN_ID:
            self._need_ids(self._strings(first))
        elif method == "focus_on":  # a computed id may be one that the view gives to a new row
            self._need_ids(id for id in self._strings(first) if ANY not in id)
        elif method == "open" and receiver in ("self", "state", "dialogs"):
            self._add(seeks, "id", self._strings(first))
        elif method == "say":
            self._add(seeks, "id", self._strings(argument(call, ["words", "place"], "place")))
        elif method in _TAKE_A_SELECTOR:
            self._seek(last)
        elif method in ("setAttribute", "toggleAttribute"):
            values = self._strings(last) if method == "setAttribute" else [""]
            self._add(supplies, "data", self._data_names(first), values)
        elif method in ("getAttribute", "hasAttribute"):
            self._add(seeks, "data", self._data_names(first))
        elif receiver == "classList" and method in ("add", "toggle"):
            self._supply_classes(self._strings(first))

    def _read_drawing(self, method, call, parameters):
        def given(name):
            return self._strings(argument(call, parameters, name))

        for name in _ID_PARAMETERS:
            self._need_ids(given(name))
        self._seek(argument(call, parameters, "within"))
        if method == "radio":
            self._need_ids(map("-".join, product(given("group"), given("value"))))
        elif method == "data":
            self._add(self.wiring.supplies, "data", given("name"), given("value"), given("id"))
        elif method == "set" and given("name") == {"className"}:
            self._supply_classes(given("value"))
        elif "template" in parameters:
            classes = [keyword.arg for keyword in call.keywords if keyword.arg]
            self._add(self.wiring.needs, "class", classes, owners=given("template"))

    def _is_dataset(self, node):
        sources = self._program.sources(node) if isinstance(node, ast.Name) else [node]
        return any(getattr(source, "attr", "") == "dataset" for source in sources)

    def _given(self, target):
        return self._strings(assigned(target))

    def _data_names(self, node):
        return [text[5:] for text in self._strings(node) if text.startswith("data-")]

    def _need_ids(self, ids):
        names = self.wiring.seeks if _waits_for_a_dialog(self._node) else self.wiring.needs
        self._add(names, "id", ids)

    def _seek(self, selector):
        for text in self._strings(selector):
            self.wiring.seeks += names_in(text, self._place)

    def _supply_classes(self, texts):
        names = [name for text in texts for name in text.split()]
        self.wiring.supplies += [Name("class", name, place=self._place) for name in names]

    def _add(self, names, kind, texts, values=(ANY,), owners=(ANY,)):
        for text, value, owner in product(texts, values, owners):
            if text.strip(ANY):
                names.append(Name(kind, text, value, owner, self._place))
