"""Finding the judge's responses in what an Eight Ball prints or writes, and checking the order."""

import re
from itertools import groupby, pairwise

from parlour.eightball.rules import CATEGORIES
from parlour.lab.judges.making.table import Played, miss
from parlour.lab.judges.mistakes import show
from parlour.language import N_, _, ngettext

Responses = dict[str, str]  # each one's category


def responses_in(text: str, responses: Responses) -> list[str]:
    """In the order printed. A game may change their case, or wrap them inside a drawing."""
    patterns = "|".join("(" + r"[\W_]+".join(response.split()) + ")" for response in responses)
    names = list(responses)
    return [names[(found.lastindex or 0) - 1] for found in re.finditer(f"(?i){patterns}", text)]


def line_of(played: Played, response: str) -> str:
    """In small letters and with single spaces, as a column's width may follow the categories."""
    lines = (" ".join(line.lower().split()) for line in played.said().split("\n"))
    return next((line for line in lines if response.lower() in line), "")


def check_sorted(played: Played, responses: Responses) -> None:
    for first, second in pairwise(_each_once(played, responses)):
        if first > second:
            sentence = N_("The responses should go from A to Z, but {first} came before {second}.")
            raise miss("order", _(sentence, first=show(first), second=show(second)), played)


def check_grouped(played: Played, responses: Responses) -> None:
    groups = [name for name, _group in groupby(_each_once(played, responses), responses.get)]
    for category in CATEGORIES:
        if groups.count(category) > 1:
            sentence = N_("The {category} responses should be together, but others came between.")
            raise miss("order", _(sentence, category=category), played)


def check_written(played: Played, name: str, responses: Responses) -> None:
    """The lines may be in any order."""
    if name not in played.written:
        raise miss(
            "file", _("Your game should write the file {name}, but it didn't.", name=name), played
        )
    text = played.written[name].removeprefix("\ufeff").rstrip()
    lines = [" ".join(line.split()) for line in text.splitlines()]
    wanted = [": ".join(pair) for pair in responses.items()]
    for line in lines:
        if line not in wanted:
            sentence = N_("Each line of {name} should be like {example}, but one is {line}.")
            said = _(sentence, name=name, example=show(wanted[0]), line=show(line))
            raise miss("file", said, played)
    for line in wanted:
        if lines.count(line) != 1:
            sentence = ngettext(
                "{name} should hold the line {line} once, but it is there {n} time.",
                "{name} should hold the line {line} once, but it is there {n} times.",
                lines.count(line),
                name=name,
                line=show(line),
            )
            raise miss("file", sentence, played)


def _each_once(played: Played, responses: Responses) -> list[str]:
    found = responses_in(played.said(), responses)
    for response in responses:
        if found.count(response) != 1:
            missing = N_("Your game should print every response, but {response} is missing.")
            twice = N_("Your game should print each response once, but {response} is there again.")
            sentence = twice if response in found else missing
            raise miss("listing", _(sentence, response=show(response)), played)
    return found
