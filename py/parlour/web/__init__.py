"""The pages. This is the only package that may touch the browser.

storage, shelf, lists and backup are given their storage, so they also run under plain Python.
"""

import importlib


def open_page() -> None:
    """Start the module that the page names in <body data-page>."""
    from pyscript import document

    from parlour.web import shortcuts

    shortcuts.bind()
    importlib.import_module(f"parlour.web.{document.body.dataset.page}").main()
