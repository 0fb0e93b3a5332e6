"""A verdict's bar charts."""

from parlour.lab.verdict import Position, Verdict, better_move, write_figure
from parlour.language import _, ngettext, number
from parlour.web.judgement.evidence import name_outcome
from parlour.web.widgets.figures import Bar

_MOST_ANSWERS = 40


def chart_answers(verdict: Verdict) -> list[Bar]:
    outcomes = verdict.get("outcomes", [])
    most = max((outcome["share"] for outcome in outcomes), default=1)
    bars = [
        Bar(
            name_outcome(outcome, verdict),
            outcome["share"] / most,
            outcome["chance"],
            "negative" if outcome["failed"] or not outcome["answer"] else "",
        )
        for outcome in outcomes[:_MOST_ANSWERS]
    ]
    if more := len(outcomes[_MOST_ANSWERS:]):
        bars.append(Bar(ngettext("{n} more answer", "{n} more answers", more), 0, ""))
    return bars if len(bars) > 1 else []


def chart_worth(position: Position, verdict: Verdict) -> list[Bar]:
    kinds = {position["move"]: "yours", better_move(position): "positive"}
    most, percent = max(position["worth"].values(), default=0) or 1, verdict.get("percent", False)
    return [
        Bar(f'"{move}"', worth / most, write_figure(worth, percent), kinds.get(move, "other"))
        for move, worth in position["worth"].items()
    ]


def chart_rivals(verdict: Verdict) -> list[Bar]:
    if "rivals" not in verdict or "figure" not in verdict:
        return []
    top, _slash, bottom = verdict["figure"].partition("/")
    figures = [
        (int(top) / int(bottom or 1), _("This code"), "yours"),
        (verdict["goal"], _("The goal"), "positive"),
        *((figure, name, "other") for name, figure in verdict["rivals"].items()),
    ]
    figures.sort(reverse=True)
    most, percent = figures[0][0], verdict.get("percent", False)
    return [
        Bar(name, figure / most, write_figure(figure, percent), kind)
        for figure, name, kind in figures
    ]


def chart_spread(verdict: Verdict) -> list[Bar]:
    spread = verdict.get("spread", {})
    most = max(spread.values(), default=1)
    return [
        Bar(score, share / most, _("{number}%", number=number(100 * share, 1)))
        for score, share in spread.items()
    ]
