"""The judge of a Magic Eight Ball that a learner wrote, with a menu and a file of responses."""

from fractions import Fraction

from parlour.eightball.rules import CATEGORIES
from parlour.lab.judges.fairball import could_be_fair
from parlour.lab.judges.making import luck
from parlour.lab.judges.making.levels import describe, judge_levels, make_again
from parlour.lab.judges.making.listings import (
    Responses,
    check_grouped,
    check_sorted,
    check_written,
    line_of,
    responses_in,
)
from parlour.lab.judges.making.player import Player
from parlour.lab.judges.making.table import GameTable, Given, Played, Typed, miss, write_typed
from parlour.lab.judges.mistakes import show
from parlour.lab.judges.samples import Sample, responses_file
from parlour.lab.kinds import ChallengeKind
from parlour.lab.verdict import Recording, Verdict
from parlour.language import N_, _, listed, ngettext

__all__ = ["describe", "judge", "record"]

# No game would print these as words of its own. In neither list do the categories lie together,
# as it stands or from A to Z.
_LISTS = (
    {
        "Stars align": "positive",
        "Fog ahead": "vague",
        "Bet on it": "positive",
        "Pigs may fly": "negative",
    },
    {
        "Tides are against": "negative",
        "Clouds hide it": "vague",
        "Winds favour you": "positive",
        "Doom awaits": "negative",
        "Omens are mixed": "vague",
        "Cats say nope": "negative",
    },
)
_NEW = {"Luck is near": "positive", "Ask the moon": "vague", "Zero hope": "negative"}
_BOTH: tuple[Given, ...] = ((0,), (1,))
_SHAKE = ("b", "Will it rain tomorrow?")
_TRIES = 150  # shakes that all miss one response in five: less than once in a million million


class _Ball(GameTable):
    """A game is given the number of a list, and perhaps of one category for all its responses."""

    good_game = (0,), ("a", *_SHAKE, "c", "f")

    def sample(self, given: Given) -> Sample:
        return Sample(files=responses_file(_responses(given)))

    def title(self, given: Given) -> str:
        lines = [show(": ".join(pair)) for pair in _responses(given).items()]
        return _("The file's lines are {lines}.", lines=listed(lines))

    def recount(self, played: Played) -> str:
        if played.typed:
            return _("You typed {typed}.", typed=write_typed(played.typed))
        return _("You had typed nothing yet.")


def judge(program: Player, _kind: ChallengeKind) -> Verdict:
    return judge_levels(_Ball(program), (_menu, _play, _sort, _group, _add, _write))


def record(program: Player, _kind: ChallengeKind, replay: list[int], _made: Recording) -> None:
    make_again(_Ball(program), replay)


def _menu(table: _Ball) -> None:
    for typed in ((), ("z",), ("",), ("7",), ("z", "k", "z", "j", "z", "k")):
        _check_menu(table, (0,), typed)
        _check_menu(table, (0,), typed, "F")


def _play(table: _Ball) -> None:
    _check_menu(table, (0,), ("a",))
    for given in _BOTH:
        _the_response(_check_asks(table, given, ("a", *_SHAKE)), _responses(given))
        _check_menu(table, given, ("a", *_SHAKE))
        _check_fair(table, given)
    _check_fresh(table)


def _sort(table: _Ball) -> None:
    for given in _BOTH:
        played = _check_asks(table, given, ("a", "c"))
        check_sorted(played, _responses(given))
        _check_categories(table, played, _responses(given))
        _check_menu(table, given, ("a", "c"))
    check_sorted(_check_asks(table, (0,), ("a", "c", "c")), _LISTS[0])
    _the_response(_check_asks(table, (0,), ("a", "c", *_SHAKE)), _LISTS[0])


def _group(table: _Ball) -> None:
    for given in _BOTH:
        check_grouped(_check_asks(table, given, ("a", "d")), _responses(given))
        _check_menu(table, given, ("a", "d"))
    check_grouped(_check_asks(table, (0,), ("a", "d", "d")), _LISTS[0])
    check_sorted(_check_asks(table, (0,), ("a", "d", "c")), _LISTS[0])


def _add(table: _Ball) -> None:
    """It never types f here, as a good game may then offer to save what was added."""
    for added in (*({response: _NEW[response]} for response in _NEW), _NEW):
        typed, responses = ("a", *_adding(added)), _LISTS[0] | added
        check_sorted(played := _check_asks(table, (0,), (*typed, "c")), responses)
        _check_categories(table, played, responses)
        check_grouped(_check_asks(table, (0,), (*typed, "d")), responses)
    for category in ("purple", ""):
        played = _check_asks(table, (0,), ("a", "g", "Zero hope", category, "c"))
        if set(responses_in(played.said(), _LISTS[0] | _NEW)) != set(_LISTS[0]):
            sentence = N_(
                "An unknown category should add nothing and bring the menu back. But typing c "
                "afterwards did not print the same list as before."
            )
            raise miss("adding", _(sentence), played)
    _check_drawn(table, "Luck is near")


def _write(table: _Ball) -> None:
    for given, name in zip(_BOTH, ("saved.txt", "copy.txt"), strict=True):
        played = _check_menu(table, given, ("a", "e", name))
        check_written(played, name, _responses(given))
    typed = ("a", *_adding(_NEW), "e", "more.txt", "f")
    check_written(table.play((0,), typed), "more.txt", _LISTS[0] | _NEW)


def _check_asks(table: _Ball, given: Given, typed: Typed) -> Played:
    if not (played := table.play(given, typed)).asks:
        sentence = _("Your game should keep asking until the player types f, but it ended.")
        raise miss("ends-early", sentence, played)
    return played


def _check_menu(table: _Ball, given: Given, typed: Typed, leave: str = "f") -> Played:
    """After these lines it must be at the menu, where f ends it."""
    _check_asks(table, given, typed)
    if (played := table.play(given, (*typed, leave))).asks:
        sentence = N_(
            "Your game should be back at the menu, and end when the player types {letter}, but it "
            "asked again."
        )
        raise miss("menu", _(sentence, letter=leave), played)
    return played


def _the_response(played: Played, responses: Responses) -> str:
    found = list(dict.fromkeys(responses_in(played.said(), responses)))
    if not found:
        sentence = _(
            "After the question, your game should print a response from the file, but it didn't."
        )
        raise miss("no-answer", sentence, played)
    if len(found) > 1:
        sentence = N_("Your game should print one response, but it printed {responses}.")
        raise miss("two-answers", _(sentence, responses=listed(list(map(show, found)))), played)
    return found[0]


def _check_fair(table: _Ball, given: Given) -> None:
    responses, typed = _responses(given), ("a", *_SHAKE)
    exact = luck.follow_draws(table, given, typed)
    chances, examples = dict.fromkeys(responses, Fraction(0)), dict[str, Played]()
    for played, chance in exact or luck.sample_draws(table, given, typed):
        chances[response := _the_response(played, responses)] += chance
        examples.setdefault(response, played)
    if not exact:
        table.note = ngettext(
            "The judge could not follow every random choice, "
            "so it shook the ball {n} time instead.",
            "The judge could not follow every random choice, "
            "so it shook the ball {n} times instead.",
            luck.MOST_GAMES,
        )
    rare, common = min(chances, key=chances.__getitem__), max(chances, key=chances.__getitem__)
    if not chances[rare]:
        sentence = N_("Each response should be as likely as the others, but {rare} never comes up.")
        raise miss("unfair", _(sentence, rare=show(rare)), examples[common])
    shares = list(map(float, chances.values()))
    if chances[rare] != chances[common] and (exact or not could_be_fair(shares, luck.MOST_GAMES)):
        sentence = N_(
            "Each response should be as likely as the others, but {common} comes up more often "
            "than {rare}."
        )
        said = _(sentence, common=show(common), rare=show(rare))
        raise miss("unfair", said, examples[common], examples[rare])


def _check_fresh(table: _Ball) -> None:
    """A response that is drawn once, outside the loop, is fair only for the first question."""
    for seed in range(_TRIES):
        played = table.play_with_luck((0,), ("a", *_SHAKE, *_SHAKE), seed)
        if _the_response(played, _LISTS[0]) not in responses_in(played.said(3), _LISTS[0]):
            return
    sentence = _("Each question should get a new random response, but the response never changes.")
    raise miss("unfair", sentence, played)


def _check_drawn(table: _Ball, response: str) -> None:
    typed = ("a", *_adding({response: _NEW[response]}), *_SHAKE)
    for seed in range(_TRIES):
        played = table.play_with_luck((0,), typed, seed)
        if _the_response(played, _LISTS[0] | _NEW) == response:
            return
    sentence = N_("Each response should be as likely as the others, but {rare} never comes up.")
    raise miss("adding", _(sentence, rare=show(response)), played)


def _check_categories(table: _Ball, played: Played, responses: Responses) -> None:
    for response, category in responses.items():
        line = line_of(played, response)
        named = [each for each in CATEGORIES if each in line]
        if named != [category] and (named or not _has_own_label(table, played, response, category)):
            sentence = N_("{response} should be on a line with its category, {category}.")
            raise miss("listing", _(sentence, response=show(response), category=category), played)


def _has_own_label(table: _Ball, played: Played, response: str, category: str) -> bool:
    """Whether its line shows the category in other words: it changes as the category does."""
    lines = {}
    for place, each in enumerate(CATEGORIES):
        typed = tuple(each if line in CATEGORIES else line for line in played.typed)
        lines[each] = line_of(table.play((*played.given, place), typed), response)
    return len(set(lines.values())) == len(lines) and lines[category] == line_of(played, response)


def _adding(responses: Responses) -> Typed:
    return tuple(line for pair in responses.items() for line in ("g", *pair))


def _responses(given: Given) -> Responses:
    responses = _LISTS[given[0]]
    return dict.fromkeys(responses, CATEGORIES[given[1]]) if given[1:] else responses
