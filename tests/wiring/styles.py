"""Reading the names in CSS selectors."""

from dataclasses import replace
from itertools import product

import tinycss2

from wiring.names import ANY, Name

_NO_SELECTORS = ("keyframes", "page", "font-face", "property")


def read_sheet(path, text):
    """Yield each way that a rule can apply, as the names that must all be on one page."""
    yield from _read_rules(path, tinycss2.parse_stylesheet(text), [[]])


def names_in(selector, place):
    ways = _read_list(tinycss2.parse_component_value_list(selector), place)
    return [name for way in ways for name in way]


def _read_rules(path, rules, outer):
    for rule in rules:
        if rule.type == "qualified-rule":
            own = _read_list(rule.prelude, f"{path}:{rule.source_line}")
            ways = [around + way for around, way in product(outer, own)]
            yield from ways
            yield from _read_rules(path, tinycss2.parse_blocks_contents(rule.content), ways)
        elif rule.type == "at-rule" and rule.content and rule.at_keyword not in _NO_SELECTORS:
            yield from _read_rules(path, tinycss2.parse_blocks_contents(rule.content), outer)


def _read_list(tokens, place):
    ways = []
    for selector in _split(tokens, lambda token: token == ","):
        compounds = _split(selector, lambda token: token.type == "whitespace")
        ways += _combine(_read_compound(compound, place) for compound in compounds)
    return ways


def _read_compound(tokens, place):
    """The part of a selector that is about one element, such as `#tray.big[data-mode]`."""
    owner = next((token.value for token in tokens if token.type == "hash"), ANY)
    parts = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if token.type == "hash":
            parts.append([[Name("id", token.value, place=place)]])
        elif token.type == "ident" and before == ".":
            parts.append([[Name("class", token.value, place=place)]])
        elif token.type == "[] block":
            parts.append([[replace(name, owner=owner) for name in _read_attribute(token, place)]])
        elif token.type == "function":  # :is(), :has(), and :not(), which is idle without its name
            parts.append(_read_list(token.arguments, place))
    return _combine(parts)


def _read_attribute(block, place):
    attribute, *test = [token for token in block.content if token.type != "whitespace"] or [None]
    if attribute is None or attribute.type != "ident" or not attribute.value.startswith("data-"):
        return []
    value = str(test[1].value) if len(test) == 2 and test[0] in ("=", "~=") else ANY
    return [Name("data", attribute.value.removeprefix("data-"), value, place=place)]


def _combine(parts):
    return [[name for way in ways for name in way] for ways in product(*parts)]


def _split(tokens, is_gap):
    groups = [[]]
    for token in tokens:
        if is_gap(token):
            groups.append([])
        else:
            groups[-1].append(token)
    return groups
