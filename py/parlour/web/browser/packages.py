"""Fetching Python packages that few pages need. py/tools/precompile.py lists the archives."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import js

from parlour.language import _
from parlour.text import Refusal
from parlour.web.browser.dom import Element
from parlour.web.common.page import Page

# An archive may add modules to these packages, of which a page has only a part.
_SPLIT = ("encodings", "importlib", "parlour.eightball", "parlour.web.pages.eightball")


def load(page: Page[Any], name: str, then: Callable[[], object], near: Element = None) -> None:
    """Run an action that imports from the archive: at once if it is here, or when it arrives."""
    path = f"/packages-{name}.zip"

    def finish(download: Any) -> None:
        if download.exception():
            raise Refusal(_("That needs a download, which failed. Go online and try again."))
        if path not in sys.path:  # two actions may have waited for it
            _install(path, download.result().to_bytes())
        then()

    if path in sys.path:
        page.act(then, near)
    else:
        page.after(js.fetchPackages(name), lambda done: page.act(lambda: finish(done), near))


def _install(path: str, archive: bytes) -> None:
    Path(path).write_bytes(archive)
    sys.path.append(path)
    for package in _SPLIT:
        import_module(package).__path__.append(f"{path}/{package.replace('.', '/')}")
