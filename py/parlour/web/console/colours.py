"""A terminal's colour codes, as the classes of console.css."""

from typing import NamedTuple

# In the order of their codes, whose three bits are red, green and blue.
_INKS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_PAPERS = (
    *("on-black", "on-red", "on-green", "on-yellow"),
    *("on-blue", "on-magenta", "on-cyan", "on-white"),
)
_EFFECTS = {1: "bold", 3: "italic", 4: "underline"}


class Style(NamedTuple):
    ink: str = ""
    paper: str = ""
    effects: frozenset[str] = frozenset()

    @property
    def classes(self) -> str:
        names = filter(None, [self.ink, self.paper, *sorted(self.effects)])
        return " ".join(f"ansi-{name}" for name in names)


def restyle(style: Style, codes: list[int]) -> Style:
    """The style after the numbers of one `ESC[…m`."""
    while codes:
        code, *codes = codes
        if code in (38, 48):
            colour, codes = _nearest_colour(codes)
            code += colour - 8
        style = _follow(style, code)
    return style


def _follow(style: Style, code: int) -> Style:
    group, digit = divmod(code, 10)
    if code == 0:
        return Style()
    if code in _EFFECTS:
        return style._replace(effects=style.effects | {_EFFECTS[code]})
    if code in (22, 23, 24):
        return style._replace(effects=style.effects - {_EFFECTS.get(digit, "bold")})
    if group in (3, 9):
        return style._replace(ink=_INKS[digit] if digit < 8 else "")
    if group in (4, 10):
        return style._replace(paper=_PAPERS[digit] if digit < 8 else "")
    return style


def _nearest_colour(codes: list[int]) -> tuple[int, list[int]]:
    """Which of the eight colours is nearest to a finer one, and the codes that are left."""
    match codes:
        case [5, colour, *rest] if colour < 16:
            return colour % 8, rest
        case [5, colour, *rest] if colour < 232:  # a cube with six levels of each
            levels = [(colour - 16) // 36, (colour - 16) // 6 % 6, (colour - 16) % 6]
        case [2, red, green, blue, *rest]:
            levels = [red, green, blue]
        case _:  # a grey
            return 7, codes[2:]
    return sum(2**bit for bit, level in enumerate(levels) if 2 * level > max(levels)), rest
