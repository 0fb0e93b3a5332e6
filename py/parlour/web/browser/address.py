"""The page's address."""

import js


def home() -> str:
    """The address of the folder that the pages are in."""
    return str(js.URL.new(".", js.location.href).href)


def take_fragment() -> str:
    """What follows the #. It leaves the address, so that a reload won't follow it again."""
    fragment = js.location.hash.removeprefix("#")
    js.history.replaceState(js.history.state, "", js.location.pathname + js.location.search)
    # Unlike decodeURIComponent, this never throws. It splits at & and takes + for a space.
    escaped = fragment.replace("&", "%26").replace("+", "%2B")
    return str(js.URLSearchParams.new(f"it={escaped}").get("it"))
