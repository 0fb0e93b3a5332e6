"""The words for what was skipped, merged or assumed in a file, and for places in it."""

from collections.abc import Iterator

from parlour.language import N_, _, ngettext

LINE, ITEM = N_("Line {number}"), N_("Item {number}")
_IN_A_SENTENCE = {LINE: N_("line {number}"), ITEM: N_("item {number}")}

# Translators: {places} is "line 2, line 5". {example} is the first of those lines.
TITLE = N_("Skipped as a title: {places} ({example}).")
HEADER = N_("Skipped as a header: {places} ({example}).")
HEADINGS = N_("Skipped as headings, which give the categories: {places} ({example}).")
COMMENTS = N_("Skipped as comments: {places} ({example}).")
PUNCTUATION = N_("Skipped as only punctuation: {places} ({example}).")
LABELS = N_("Labels were taken off: {old} became {new}.")
MARKERS = N_("Numbers or bullets were taken off: {old} became {new}.")
ALTERNATE = N_("Every second line was read as a category, such as {word}.")
CELLS = N_("Each cell was read as a response.")
NUMBERS = N_("The responses, from column {n}, look like numbers or addresses.")
JOINED = N_("Line {n}'s extra cells were joined: {text}.")
STRAY_HEADINGS = N_(
    "Category names were read as responses. To use them as headings, start the list with one."
)
# Translators: {new} and {old} are categories, such as "vague".
CLASH = N_("{place} says that {response} is {new}, but earlier in the file it is {old}.")


def place(unit: str, number: int) -> str:
    return _(unit, number=str(number))


def places(unit: str, numbers: list[int]) -> str:
    return some_of([place(_IN_A_SENTENCE[unit], number) for number in numbers], 5)


def some_of(names: list[str], room: int) -> str:
    few, n = ", ".join(names[:room]), len(names[room:])
    return ngettext("{few} and {n} more", "{few} and {n} more", n, few=few) if n else few


def counted(unit: str, repeats: list[int], known: int, vague: int) -> Iterator[str]:
    if repeats:
        yield ngettext(
            "Merged {n} exact repeat: {places}.",
            "Merged {n} exact repeats: {places}.",
            len(repeats),
            places=places(unit, repeats),
        )
    if known:
        yield ngettext(
            "{n} well-known response got the usual category.",
            "{n} well-known responses got the usual category.",
            known,
        )
    if vague:
        yield ngettext(
            "{n} response had no category and became vague.",
            "{n} responses had no category and became vague.",
            vague,
        )
