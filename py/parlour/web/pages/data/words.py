"""The sentences that say what a restore did."""

from collections import Counter

from parlour.oddball.modes import NAMES
from parlour.storage.restore import UNREADABLE, Restore
from parlour.storage.versions import Version, stem_of
from parlour.text import plural, quote

KEPT = "This browser has agreed not to clear your data by itself."
NOT_KEPT = "This browser won't promise that. It may once you install Parlour, or visit more often."

_GAMES = {"higherlower": "Higher/Lower", "oddball": "Odd Ball"}
_NOUNS = {
    "list": "list",
    **dict.fromkeys(_GAMES, "game"),
    "plan": "plan",
    "program": "program",
    UNREADABLE: "unreadable record",
}
_MOST_NAMED = 3  # the page lists them all


def report(restore: Restore) -> str:
    sentences = _what_came(restore), _practice(restore), _to_resume(restore), _left_out(restore)
    return " ".join(filter(None, sentences))


def describe(writing: Version) -> str:
    """A list, a plan or a program."""
    if writing.kind == "list":
        return f"the list {quote(writing.record.name)}"
    if writing.kind == "plan":
        return f"the {NAMES[writing.record.mode]} plan for {writing.record.count} balls"
    return f"the program for {quote(stem_of(writing.key).rpartition(':')[2])}"


def _what_came(restore: Restore) -> str:
    fates = {
        "added": restore.added,
        "brought up to date": restore.carried_forward,
        "copied beside yours": restore.copied,
    }
    if parts := [f"{_join(them)} {fate}" for fate, it in fates.items() if (them := _count(it))]:
        return f"Restored: {'; '.join(parts)}."
    if restore.left_out:
        return ""
    return "Restored: settings only." if restore.added["setting"] else "Restored: nothing was new."


def _practice(restore: Restore) -> str:
    if games := restore.made_practice.total():
        return f"A deal counts once, so {plural(games, 'game is', 'games are')} now practice."
    return ""


def _to_resume(restore: Restore) -> str:
    parts = [f"{plural(games, 'game')} in {_GAMES[it]}" for it, games in restore.to_resume.items()]
    return f"You can resume {_join(parts)}." if parts else ""


def _left_out(restore: Restore) -> str:
    if not restore.left_out:
        return ""
    named = restore.writings_left_out if len(restore.writings_left_out) <= _MOST_NAMED else []
    rest = _count(restore.left_out - Counter(it.kind for it in named))
    what = _join([*map(describe, named), *rest] or ["some settings"])
    return f"There was no room for {what}. Make room and restore again, to add the rest."


def _count(kinds: Counter[str]) -> list[str]:
    """['2 lists', '8 games']. Settings and seeds go without saying."""
    totals: Counter[str] = Counter()
    for kind, noun in _NOUNS.items():
        totals[noun] += kinds[kind]
    return [plural(total, noun) for noun, total in totals.items() if total]


def _join(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
