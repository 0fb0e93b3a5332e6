"""Which Python a page can run, and which strings an expression in it can be."""

import ast
from collections import defaultdict
from functools import cache
from itertools import product

from wiring.names import ANY


class Module:
    def __init__(self, path, text):
        self.path, self.definitions, self.imports = path, defaultdict(list), {}
        self.attributes = set()
        for statement in ast.parse(text).body:
            statement.parent, statement.nodes = None, list(ast.walk(statement))
            for node in statement.nodes:
                node.home = self
                for child in ast.iter_child_nodes(node):
                    child.parent = node
                if isinstance(node, ast.Attribute):
                    self.attributes.add(node.attr)
                if isinstance(node, ast.ImportFrom):
                    for alias in node.names:
                        self.imports[alias.asname or alias.name] = node.module, alias.name
            for name in _names_defined(statement):
                self.definitions[name].append(statement)


parse = cache(Module)


class Program:
    """The functions, classes and constants that some modules lead to, by naming them."""

    def __init__(self, files, starts):
        self._files, self._calls = files, defaultdict(list)
        waiting = [statement for name in starts for statement in self._everything_in(name)]
        self.statements = set(waiting)
        while waiting:
            for node in waiting.pop().nodes:
                for statement in self._definitions(node):
                    if isinstance(node.parent, ast.Call) and node.parent.func is node:
                        self._calls[statement].append(node.parent)
                    if statement not in self.statements:
                        self.statements.add(statement)
                        waiting.append(statement)

    def _module(self, name):
        stem = f"py/{name}".replace(".", "/")
        paths = [path for path in (f"{stem}.py", f"{stem}/__init__.py") if path in self._files]
        return parse(paths[0], self._files[paths[0]]) if paths else None

    def _everything_in(self, name):
        module = self._module(name)
        return [each for group in module.definitions.values() for each in group] if module else []

    def _definitions(self, node):
        match node:
            case ast.Name(id=name):
                found = self._look_up(node.home, name)
                if found or name not in node.home.imports or isinstance(node.parent, ast.Attribute):
                    return found
                # A module may be used as a value, as in `for part in (a, b): part.draw()`.
                module = self._module("{}.{}".format(*node.home.imports[name]))
                return [
                    each for name in node.home.attributes for each in self._look_up(module, name)
                ]
            case ast.Attribute(value=ast.Name(id=name)) if name in node.home.imports:
                return self._look_up(
                    self._module("{}.{}".format(*node.home.imports[name])), node.attr
                )
        return []

    def _look_up(self, module, name):
        if module and name in module.definitions:
            return module.definitions[name]
        if module and name in module.imports:
            source, original = module.imports[name]
            if (other := self._module(source)) is not module:
                return self._look_up(other, original)
        return []

    def strings(self, node, depth=0):
        """Each string that an expression can be, with ANY for what can't be worked out."""
        match node:
            case ast.Constant(value=value):
                return {str(value)}
            case ast.FormattedValue(value=value):
                return self.strings(value, depth)
            case ast.JoinedStr(values=parts):
                choices = product(*(self.strings(part, depth) for part in parts))
                return {"".join(choice) for choice in choices}
            case ast.IfExp(body=one, orelse=other):
                return self.strings(one, depth) | self.strings(other, depth)
            case ast.Name() | ast.Attribute() if depth < 6:
                sources = self.sources(node) or [None]
                return {text for source in sources for text in self.strings(source, depth + 1)}
        return {ANY}

    def sources(self, node):
        """The expressions that a variable gets its value from. None is one that is not known."""
        scope = node
        while isinstance(node, ast.Name) and (scope := scope.parent):
            loops = [scope] if isinstance(scope, ast.For) else getattr(scope, "generators", [])
            for loop in loops:
                if isinstance(loop.target, ast.Name) and loop.target.id == node.id:
                    return self._items(loop.iter)
            if isinstance(scope, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
                if stores := _variables(scope).get(node.id):
                    return [assigned(store) for store in stores]
                given = scope.args
                names = [each.arg for each in given.posonlyargs + given.args + given.kwonlyargs]
                if node.id in names:
                    return [argument(call, names, node.id) for call in self._calls[scope]]
        return [_constant(statement) for statement in self._definitions(node)]

    def _items(self, node):
        values = [_constant(statement) for statement in self._definitions(node)] or [node]
        return getattr(values[0], "elts", None) or getattr(values[0], "keys", [])


def argument(call, parameters, name):
    given = dict(zip(parameters, call.args, strict=False))
    return (given | {keyword.arg: keyword.value for keyword in call.keywords}).get(name)


@cache
def _variables(scope):
    """Each place where a variable is given a value, by its name."""
    stores = defaultdict(list)
    for node in ast.walk(scope):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            stores[node.id].append(node)
    return stores


def assigned(target):
    """The expression that is assigned to something, alone or as one of a tuple."""
    parent = target.parent
    if isinstance(parent, ast.Tuple):
        values = getattr(assigned(parent), "elts", [])
        return dict(zip(parent.elts, values, strict=False)).get(target)
    return parent.value if isinstance(parent, ast.Assign) else None


def _constant(statement):
    match statement:
        case ast.Assign(targets=[ast.Name()]) | ast.AnnAssign():
            return statement.value
    return None


def _names_defined(statement):
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        return list(_variables(statement))
    return [statement.name] if hasattr(statement, "name") else []
