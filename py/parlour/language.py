"""What a page says, in the player's language. The terminal always speaks English.

A *message* is a whole sentence, or a whole label, with a name in braces for each thing that varies:

    _("Ball {ball} is on both pans.", ball=3)
    ngettext("Proved in {n} weighing.", "Proved in {n} weighings.", weighings)

Babel finds the messages by these functions' names. Sentences may follow one another, but none is
built from pieces, because another language puts the pieces in another order.
"""

from collections.abc import Sequence
from datetime import date, datetime
from gettext import NullTranslations


class Language:
    """English. Another language has a catalogue, and the browser's numbers, dates and lists."""

    code = "en"
    right_to_left = False
    catalogue = NullTranslations()

    def number(self, value: float, decimals: int) -> str:
        return f"{value:,.{decimals}f}"

    def day(self, day: date) -> str:
        return f"{day.day} {day:%B %Y}"

    def time(self, moment: datetime) -> str:
        return f"{self.day(moment)}, {moment:%H:%M}"

    def month(self, day: date) -> str:
        return f"{day:%B %Y}"

    def weekday(self, day: date) -> str:
        return f"{day:%a}"

    def listed(self, things: Sequence[str]) -> str:
        return " and ".join(filter(None, [", ".join(things[:-1]), *things[-1:]]))


class _Speaker:
    language = Language()


def speak(language: Language) -> None:
    _Speaker.language = language


def spoken() -> Language:
    return _Speaker.language


def _(message: str, /, **places: object) -> str:
    """The message, translated and filled in. An int is written as a number: 1,000."""
    return _fill(spoken().catalogue.gettext(message), places)


def ngettext(one: str, many: str, n: int, /, **places: object) -> str:
    """The same, for a message that changes with the number in {n}."""
    return _fill(spoken().catalogue.ngettext(one, many, n), {"n": n, **places})


def pgettext(context: str, message: str, /, **places: object) -> str:
    """The same, for English that has two meanings, such as "Right"."""
    return _fill(spoken().catalogue.pgettext(context, message), places)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name for it)
    """Mark a message that is kept in a constant. `_` translates it when it is shown."""
    return message


def number(value: float, decimals: int = 0) -> str:
    return spoken().number(value, decimals)


def write_day(day: date) -> str:
    return spoken().day(day)


def write_time(moment: datetime) -> str:
    return spoken().time(moment)


def listed(things: Sequence[str]) -> str:
    """'2 lists, 1 plan and 8 games'."""
    return spoken().listed(things)


def sentences(*said: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return " ".join(filter(None, said))


def _fill(message: str, places: dict[str, object]) -> str:
    written = {name: _write(value) for name, value in places.items()}
    return message.format_map(written) if written else message


def _write(value: object) -> str:
    text = number(value) if type(value) is int else str(value)
    # Between these invisible marks, a name, a code or a range such as 1-4 keeps its own direction.
    return f"\u2068{text}\u2069" if spoken().right_to_left and type(value) is not int else text
