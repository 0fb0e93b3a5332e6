"""A verdict's bar charts. A chance is drawn at its true length: 55% fills 55% of its bar."""

from parlour.lab.verdict import Position, Verdict, better_move, write_figure
from parlour.language import _, ngettext, number
from parlour.web.judgement.evidence import name_outcome
from parlour.web.widgets.figures import Bar

_MOST_ANSWERS = 40


def chart_answers(verdict: Verdict) -> list[Bar]:
    outcomes = verdict.get("outcomes", [])
    bars = [
        Bar(
            name_outcome(outcome, verdict),
            outcome["share"],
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
    percent = verdict.get("percent", False)
    most = 1 if percent else max(position["worth"].values(), default=0) or 1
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
    percent = verdict.get("percent", False)
    most = 1 if percent else figures[0][0]
    return [
        Bar(name, figure / most, write_figure(figure, percent), kind)
        for figure, name, kind in figures
    ]


def chart_spread(verdict: Verdict) -> list[Bar]:
    spread = verdict.get("spread", {})
    return [
        Bar(score, share, _("{number}%", number=number(100 * share, 1)))
        for score, share in spread.items()
    ]
