"""How far a program got, as numbers that can be saved, and as a sentence."""

from parlour.language import ngettext

Tally = tuple[str, int, int]  # what was counted, how many were reached, and how many there are


def tell_progress(tally: Tally | None) -> str:
    """Nothing, for something that only a later version of Parlour counts."""
    counted, n, all = tally or ("", 0, 0)
    match counted:
        case "answers":
            return ngettext("It gives {n} answer.", "It gives {n} different answers.", n)
        case "balls":
            return ngettext(
                "{found} of {n} ball found.", "{found} of {n} balls found.", all, found=n
            )
        case "balls within par":
            return ngettext(
                "{found} of {n} ball found within par.",
                "{found} of {n} balls found within par.",
                all,
                found=n,
            )
        case "cases":
            return ngettext(
                "{found} of {n} case found.", "{found} of {n} cases found.", all, found=n
            )
        case "cases within par":
            return ngettext(
                "{found} of {n} case found within par.",
                "{found} of {n} cases found within par.",
                all,
                found=n,
            )
        case "levels":
            return ngettext(
                "{passed} of {n} level passed.", "{passed} of {n} levels passed.", all, passed=n
            )
        case "most balls":
            return ngettext("Right up to {n} ball.", "Right up to {n} balls.", n)
        case "ranks":
            return ngettext(
                "{right} of {n} rank gets the likelier call.",
                "{right} of {n} ranks get the likelier call.",
                all,
                right=n,
            )
        case "rivals":
            return ngettext(
                "It beats {beaten} of the {n} rival strategy.",
                "It beats {beaten} of the {n} rival strategies.",
                all,
                beaten=n,
            )
    return ""
