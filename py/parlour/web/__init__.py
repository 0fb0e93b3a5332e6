"""The pages. This is the only package that may touch the browser.

storage, folder, shelf, lists and backup are given their storage, so plain Python can run them.
"""

import importlib


def open_page() -> None:
    """Start the module that the page names in <body data-page>."""
    from pyscript import document

    game = importlib.import_module(f"parlour.web.{document.body.dataset.page}")
    # Importing binds them. Notices are drawn last, as drawing a game may find a damaged record.
    from parlour.web import notices, shortcuts  # noqa: F401

    game.main()
