"""How far a program got, as numbers that can be saved, and as a sentence."""

from parlour.language import _, ngettext

Tally = tuple[str, int, int]  # what was counted, how many were reached, and how many there are


def tell_progress(tally: Tally | None) -> str:
    """Nothing, for something that only a later version of Parlour counts."""
    counted, n, all = tally or ("", 0, 0)
    said = {
        "answers": ngettext("It gives {n} answer.", "It gives {n} different answers.", n),
        "balls": _("{found} of {all} balls found.", found=n, all=all),
        "balls within par": _("{found} of {all} balls found within par.", found=n, all=all),
        "cases": _("{found} of {all} cases found.", found=n, all=all),
        "cases within par": _("{found} of {all} cases found within par.", found=n, all=all),
        "levels": ngettext(
            "{passed} of {n} level passed.", "{passed} of {n} levels passed.", all, passed=n
        ),
        "most balls": ngettext("Right up to {n} ball.", "Right up to {n} balls.", n),
        "ranks": _("{right} of {all} ranks get the likelier call.", right=n, all=all),
        "rivals": _("It beats {beaten} of the {all} rival strategies.", beaten=n, all=all),
    }
    return said.get(counted, "")
