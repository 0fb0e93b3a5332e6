"""The pages. This is the only package that may touch the browser.

storage, folder, shelf, lists and backup are given their storage, so plain Python can run them.
"""

import importlib


def open_page() -> None:
    """Start the module that the page names in <body data-page>."""
    from pyscript import document

    from parlour.web import notices, page, shortcuts  # noqa: F401 (importing binds the shortcuts)

    game = importlib.import_module(f"parlour.web.{document.body.dataset.page}")
    page.painter(notices.draw)  # last, as any other painter may find a damaged record
    game.main()
