"""Lists going out, as files and as links."""

import re

from parlour.eightball import links
from parlour.web import dialogs, dom, files, sharing
from parlour.web.dom import Element, el
from parlour.web.eightball.state import lists
from parlour.web.page import on


@on("click", "export")
@on("click", "export-instead")
def _export(_: Element) -> None:
    named = lists.current()
    files.download(re.sub(r"[^\w -]+", "-", named.name) + ".txt", named.open().text())


@on("click", "share-list")
def _share(_: Element) -> None:
    named = lists.current()
    link = sharing.link_to(f"list={links.pack(named.name, named.open())}")
    fits = len(link) <= links.LONGEST_LINK
    el("link").value = link if fits else ""
    dom.show("as-link", fits)
    dom.show("as-file", not fits)
    dialogs.show("share")
