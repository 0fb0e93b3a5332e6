"""Drawing a plan's tree, as lists within lists. Needs parts/tree.html and styles/tree.css.

Each path keeps its elements, so a change touches only what differs, and the focus stays.
"""

from collections.abc import Collection, Mapping

from parlour.language import N_, _
from parlour.oddball import coach, planreport
from parlour.oddball.plan import Branch
from parlour.web.browser.dom import Element
from parlour.web.browser.screen import Screen

_MOST_COLUMNS = 3
_DEEPEST_ACROSS = 6  # a longer path has used up its width on indents
_ADD = N_("Add a weighing at the start"), N_("Add a weighing after {results}")
_CHANGE = N_("Change the weighing at the start"), N_("Change the weighing after {results}")
_MIRROR = N_("Copy the other side"), N_("Copy the other side after {results}")


def draw(
    screen: Screen,
    tree: Branch,
    marked: str | None = None,
    use: str = "read",
    mirrors: Collection[str] = (),
    wrong: Mapping[str, str] | None = None,
) -> None:
    """`marked` is a path to point out. `use` is "read", "edit", or "blank" for a worksheet.

    `wrong` has a sentence for each path at whose end a program went wrong.
    """
    either = min(tree.possible, default=0) < 0

    def draw_branch(branch: Branch) -> tuple["_Leaf", int]:
        """Return its node, and the most weighings on a path from there."""
        below = [draw_branch(after) for after in branch.branches]
        height = max((weighings + 1 for _node, weighings in below), default=0)
        make = _Leaf if _is_end(branch) else _Fork
        node = screen.keep((make, branch.path), lambda: make(screen, branch.path))
        cases = "" if use == "blank" else planreport.name_cases(branch.possible, either)
        node.draw(branch.kind, _shape(branch, height), cases, branch.path == marked)
        node.draw_fault(wrong.get(branch.path, "") if wrong else "")
        if isinstance(node, _Fork):
            node.draw_weighing(branch, [node for node, _height in below])
            node.offer(use == "edit", branch.path in mirrors)
        return node, height

    if screen.changed("tree", (tree, marked, use, mirrors, wrong)):
        screen.fill("tree", [draw_branch(tree)[0]], lambda node: node.item)
        screen.data("tree", "use", use)
        screen.set("tree-space", "tabIndex", -1 if use == "edit" else 0)  # so that keys can scroll


def _is_end(branch: Branch) -> bool:
    return branch.kind in ("answer", "impossible")


def _shape(branch: Branch, height: int) -> str:
    """How many columns of weighings it needs, and whether its three results can share a line."""
    fits = height <= _MOST_COLUMNS and len(branch.path) + height <= _DEEPEST_ACROSS
    columns = height if fits else "many"
    return f"{columns} twig" if height and all(map(_is_end, branch.branches)) else str(columns)


class _Leaf:
    """A result, and what is still possible after it."""

    template = "end-template"

    def __init__(self, screen: Screen, path: str) -> None:
        self._screen, self._path = screen, path
        # Every call to the browser counts when a hundred nodes are made at once.
        self.item: Element = screen.keep((self.template, path[-1:]), self._model).cloneNode(True)
        self._fault = ""
        self._attributes = {"data-branch": "answer", "data-shape": "0", "aria-current": "false"}

    def _model(self) -> Element:
        letter = self._path[-1:]
        result = coach.name_result(letter) if letter else _("At the start")
        item = self._screen.clone(self.template, result=_("{result}:", result=result))
        item.dataset.result, item.dataset.branch, item.dataset.shape = letter, "answer", "0"
        return item

    def draw(self, kind: str, shape: str, cases: str, marked: bool) -> None:
        attributes = {"data-branch": kind, "data-shape": shape, "aria-current": str(marked).lower()}
        for name, value in attributes.items() - self._attributes.items():
            self.item.setAttribute(name, value)
        self._attributes = attributes
        if self._screen.changed((self, "cases"), cases):
            self.item.querySelector(".cases").textContent = cases

    def draw_fault(self, fault: str) -> None:
        if fault != self._fault:
            self.item.querySelector(".fault").textContent = self._fault = fault
            self.item.toggleAttribute("data-wrong", bool(fault))


class _Fork(_Leaf):
    """A node that has a weighing, or needs one."""

    template = "fork-template"

    def __init__(self, screen: Screen, path: str) -> None:
        super().__init__(screen, path)
        known, self._said, *rest = self.item.querySelectorAll(
            ".known, .unseen, div > b, button, ul"
        )
        self._left, self._right, self._pick, self._mirror, self._branches = rest
        self._pick.id, self._pick.value = f"branch-{path}", path
        known.id, self._said.id = described = f"known-{path}", f"weighing-{path}"
        self._pick.setAttribute("aria-describedby", " ".join(described))

    def draw_weighing(self, branch: Branch, below: list[_Leaf]) -> None:
        pans = branch.pans
        if self._screen.changed((self, "pans"), pans):
            self.item.toggleAttribute("data-coached", bool(pans and pans.coached))
            left, right = map(planreport.name_pan, (pans.left, pans.right)) if pans else ("", "")
            self._left.textContent = left or _("Left pan")  # on a worksheet
            self._right.textContent = right or _("Right pan")
            said = _("Weigh {left} against {right}", left=left, right=right)
            self._said.textContent = left and said
            self._pick.ariaLabel = planreport.at_path(self._path, *(_CHANGE if pans else _ADD))
        if self._screen.changed((self, "below"), below):
            self._branches.replaceChildren(*(node.item for node in below))

    def offer(self, editing: bool, mirrored: bool) -> None:
        if self._screen.changed((self, "buttons"), (editing, mirrored)):
            self._pick.hidden, self._mirror.hidden = not editing, not mirrored
            if mirrored:
                self._mirror.value = self._path
                self._mirror.ariaLabel = planreport.at_path(self._path, *_MIRROR)
