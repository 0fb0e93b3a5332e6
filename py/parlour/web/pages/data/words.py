"""The sentences that say what is stored, and what a restore did."""

from collections import Counter

from parlour import saved
from parlour.language import _, listed, ngettext, number, sentences
from parlour.storage.classwork import Pupil
from parlour.storage.kinds import KINDS
from parlour.storage.restore import UNREADABLE, Restore
from parlour.teaching import lessons
from parlour.text import Refusal


def totals(counts: Counter[str]) -> list[tuple[str, str]]:
    return [(_(kind.heading), number(counts[name])) for name, kind in KINDS.items() if kind.heading]


def name_reason(reason: str) -> str:
    # Translators: a label beside a saved record that can't be opened.
    return _("from a newer version of Parlour") if reason == saved.NEWER else _("damaged")


def report(restore: Restore) -> str:
    to_resume = _count(restore.to_resume)
    return sentences(
        _what_came(restore),
        _practice(restore.made_practice.total()),
        # Translators: {games} is a list, such as "1 Higher/Lower game and 2 Odd Ball games".
        to_resume and _("You can resume {games}.", games=to_resume),
        _left_out(restore.left_out),
    )


def _what_came(restore: Restore) -> str:
    added, newer, copied = map(_count, (restore.added, restore.carried_forward, restore.copied))
    if added or newer or copied:
        return sentences(
            _("Restored."),
            # Translators: {things} is a list, such as "2 lists and 1 plan".
            added and _("Added: {things}.", things=added),
            newer and _("Brought up to date: {things}.", things=newer),
            copied and _("Added as copies, because yours are different: {things}.", things=copied),
        )
    if restore.left_out:
        return ""
    return _("Restored: settings only.") if restore.added else _("Restored: nothing was new.")


def _practice(games: int) -> str:
    if not games:
        return ""
    return ngettext(
        "A deal counts once, so {n} game is now practice.",
        "A deal counts once, so {n} games are now practice.",
        games,
    )


def _left_out(kinds: Counter[str]) -> str:
    if not kinds:
        return ""
    things = _count(kinds)
    return sentences(
        _("There was no room for {things}.", things=things)
        if things
        else _("There was no room for some settings."),
        _("Make room and restore again, to add the rest."),
    )


def _count(kinds: Counter[str]) -> str:
    """'2 lists and 1 plan'."""
    counts = [kind.count(kinds[name]) for name, kind in KINDS.items() if kinds[name]]
    if unreadable := kinds[UNREADABLE]:
        counts.append(ngettext("{n} unreadable record", "{n} unreadable records", unreadable))
    return listed([count for count in counts if count])


def name_lesson(pupil: Pupil) -> str:
    try:
        return lessons.unpack(pupil.lesson).title
    except Refusal:
        return ""
