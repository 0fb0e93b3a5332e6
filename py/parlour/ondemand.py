"""Fetching a package only when it is first imported, where a program can wait for a download."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder

from parlour.language import _
from parlour.text import Refusal


def fetch_on_import(package: str, fetch: Callable[[], str]) -> None:
    """`fetch` returns the folder or zip that holds the package, or empty text if it failed."""
    sys.meta_path.append(_Fetcher(package, fetch))  # last, so that an installed copy is used


class _Fetcher:
    def __init__(self, package: str, fetch: Callable[[], str]) -> None:
        self._package, self._fetch = package, fetch

    def find_spec(self, name: str, *_where: object) -> ModuleSpec | None:
        if name != self._package:
            return None
        if not (place := self._fetch()):
            raise Refusal(_("That needs a download, which failed. Go online and try again."))
        sys.path.append(place)  # a compiled package keeps a module beside its own folder
        return PathFinder.find_spec(name, [place])
