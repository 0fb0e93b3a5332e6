"""Drawing a plan's tree, as lists within lists. Needs parts/tree.html and styles/tree.css."""

from collections.abc import Collection
from functools import partial

from parlour.oddball import planreport
from parlour.oddball.plan import RESULTS, Branch
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen

_MOST_COLUMNS = 3
_DEEPEST_ACROSS = 6  # a longer path has used up its width on indents


def draw(
    screen: Screen,
    tree: Branch,
    marked: str | None = None,
    use: str = "read",
    mirrors: Collection[str] = (),
) -> None:
    """`marked` is a path to point out. `use` is "read", "edit", or "blank" for a worksheet."""
    either = min(tree.possible, default=0) < 0

    def draw_branch(branch: Branch) -> int:
        """Return the most weighings on a path from here."""
        height = max([draw_branch(it) + 1 for it in branch.branches], default=0)
        node = _node(screen, branch.path)
        if screen.changed((node, "words"), (branch.possible, branch.pans, either, use)):
            node.write(branch, either, use)
        shape = _shape(branch, height), branch.path == marked, branch.path in mirrors
        if screen.changed((node, "shape"), shape):
            node.lay_out(*shape)
        if screen.changed((node, "branches"), bool(branch.branches)):
            node.branches.replaceChildren(*(_node(screen, it.path).item for it in branch.branches))
        return height

    if screen.changed("tree", (tree, marked, use, mirrors)):
        draw_branch(tree)
        screen.data("tree", "use", use)
        screen.set("tree-space", "tabIndex", -1 if use == "edit" else 0)  # so that keys can scroll
        screen.fill("tree", [""], lambda path: _node(screen, path).item)


def _shape(branch: Branch, height: int) -> str:
    """How many columns of weighings it needs, and whether its three results can share a line."""
    fits = height <= _MOST_COLUMNS and len(branch.path) + height <= _DEEPEST_ACROSS
    columns = height if fits else "many"
    ends = branch.branches and all(it.kind in ("answer", "impossible") for it in branch.branches)
    return f"{columns} twig" if ends else str(columns)


def _node(screen: Screen, path: str) -> "_Node":
    return screen.keep(("node", path), partial(_Node, screen, path))


class _Node:
    """The elements for one path. They are kept, so a change touches little and the focus stays."""

    def __init__(self, screen: Screen, path: str) -> None:
        self.item: Element = screen.clone("branch-template")
        parts = ".known, .result, .cases, .weighing, .on-left, .on-right, button, ul"
        known, result, self._cases, weighing, *rest = self.item.querySelectorAll(parts)
        self._left, self._right, self._pick, self._mirror, self.branches = rest
        self._where = planreport.name_path(path)
        self.item.setAttribute("data-result", path[-1:])
        result.textContent = RESULTS[path[-1]] if path else "At the start"
        self._pick.id, self._pick.value, self._mirror.value = f"branch-{path}", path, path
        known.id, weighing.id = described = f"known-{path}", f"weighing-{path}"
        self._pick.setAttribute("aria-describedby", " ".join(described))

    def write(self, branch: Branch, either: bool, use: str) -> None:
        pans, blank = branch.pans, use == "blank"
        self.item.setAttribute("data-branch", branch.kind)
        self.item.toggleAttribute("data-coached", bool(pans and pans.coached))
        self._cases.textContent = "" if blank else planreport.name_cases(branch.possible, either)
        self._left.textContent = planreport.name_pan(pans.left) if pans else ""
        self._right.textContent = planreport.name_pan(pans.right) if pans else ""
        verb = "Change the weighing" if pans else "Add a weighing"
        self._pick.ariaLabel = f"{verb} {self._where}"
        self._pick.hidden = use != "edit" or len(branch.possible) < 2

    def lay_out(self, shape: str, marked: bool, mirrored: bool) -> None:
        self.item.setAttribute("data-shape", shape)
        self.item.setAttribute("aria-current", "true" if marked else "false")
        self._mirror.hidden = not mirrored
        if mirrored:
            self._mirror.ariaLabel = f"Copy its mirror {self._where}"
