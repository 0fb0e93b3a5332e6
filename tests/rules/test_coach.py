"""Par, hints and the scale, against a search that shares no code or formula with them."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.oddball import coach, logic, modes, oddball

SIZES = {"classic": range(2, 1001, 2), "prove": range(3, 1001), "either": range(3, 121)}
SMALL = [("classic", 2), ("classic", 4), ("classic", 6), ("classic", 8)]
SMALL += [("prove", count) for count in range(3, 8)] + [("either", count) for count in range(3, 7)]


def tilt(answer, left, right):
    """Weigh for real: normal balls weigh 10, and the odd one 9 or 11."""

    def weight(pan):
        return sum(10 + (ball == answer) - (ball == -answer) for ball in pan)

    if weight(left) == weight(right):
        return "B"
    return "L" if weight(left) > weight(right) else "R"


def outcomes(answers, left, right):
    groups = {}
    for answer in answers:
        groups.setdefault(tilt(answer, left, right), set()).add(answer)
    return {result: frozenset(group) for result, group in groups.items()}


@cache
def weighings(count):
    balls = set(range(1, count + 1))
    return [
        (set(left), set(right))
        for size in range(1, count // 2 + 1)
        for left in combinations(sorted(balls), size)
        for right in combinations(sorted(balls - set(left)), size)
        if left < right
    ]


@cache
def splits(count, answers):
    return {frozenset(outcomes(answers, *pans).values()) for pans in weighings(count)}


@cache
def solvable(mode, count, answers, allowed):
    """Before a weighing: do this many always suffice?"""
    if len(answers) == 1 and mode != "classic":
        return True
    return allowed > 0 and any(
        all(solvable_after(mode, count, part, allowed - 1) for part in parts)
        for parts in splits(count, answers)
    )


def solvable_after(mode, count, answers, allowed):
    if mode != "classic":
        return solvable(mode, count, answers, allowed)
    return len(answers) == 1 or any(
        solvable(mode, count, answers - {it}, allowed) for it in answers
    )


def fewest(mode, count, answers, test=solvable):
    return next(allowed for allowed in range(9) if test(mode, count, answers, allowed))


def reachable(mode, count):
    """Every position in which some player could be about to weigh."""
    start = frozenset(range(1, count + 1))
    found = set()
    waiting = [start | {-ball for ball in start} if mode == "either" else start]
    while waiting:
        if (answers := waiting.pop()) not in found:
            found.add(answers)
            for part in set().union(*splits(count, answers)):
                waiting.append(part)
                if mode == "classic" and len(part) > 1:
                    waiting += [part - {ball} for ball in part]
    return found


@pytest.mark.parametrize(("mode", "count"), SMALL)
def test_par_and_hints_from_every_reachable_position(mode, count):
    start = modes.new_game(mode, count, 0)
    assert logic.par(mode, count) == fewest(mode, count, start.possible)
    for answers in reachable(mode, count):
        needed = fewest(mode, count, answers)
        assert logic.weighings_needed(mode, count, len(answers)) == needed
        game = replace(start, possible=answers)
        hint = coach.hint(game)
        if needed == 0:
            assert {hint.guess} == answers
            continue
        for part in outcomes(answers, *modes.read_pans(game, hint.left, hint.right)).values():
            assert solvable_after(mode, count, part, needed - 1)
            if mode == "classic":
                guess = coach.hint(
                    replace(game, possible=part, moves=(modes.Weighing("", "", ""),))
                ).guess
                assert guess in part
                assert len(part) == 1 or solvable(mode, count, part - {guess}, needed - 1)


@pytest.mark.parametrize(("mode", "count"), [("prove", 6), ("either", 4), ("either", 5)])
def test_the_scale_leaves_the_most_weighings_then_the_most_possibilities(mode, count):
    for answers in reachable(mode, count):
        game = replace(modes.new_game(mode, count, 0), possible=answers)
        for pans in weighings(count):
            parts = outcomes(answers, *pans)
            after = modes.weigh(game, *map(oddball.write_pan, pans))
            assert after.possible == parts[after.moves[-1].result]
            hardness = {part: (fewest(mode, count, part), len(part)) for part in parts.values()}
            assert hardness[after.possible] == max(hardness.values())


@pytest.mark.parametrize(("mode", "count"), SMALL)
def test_what_a_weighing_leaves_to_do(mode, count):
    for answers in reachable(mode, count):
        for part in set().union(*splits(count, answers)):
            needed = fewest(mode, count, part, solvable_after)
            assert logic.weighings_after(mode, count, len(part)) == needed


def test_the_coach_says_which_way_a_ball_is_odd():
    game = modes.new_game("either", 3, 0)
    assert coach.name_possibilities(frozenset({1, 2, -6})) == "1, 2 heavier; 6 lighter"
    for left, answer in (("L", "ball 2, lighter"), ("R", "ball 2, heavier")):
        proved = modes.weigh(modes.weigh(game, "1", "2", left), "1", "3", "B")
        assert coach.hint(proved).steps[-1] == f"Guess {answer}."
        ended = modes.repeat(proved, coach.hint(proved).guess)
        assert coach.announce(ended).startswith(f"Right, and proved: {answer}!")


@pytest.mark.parametrize(
    ("count", "weighings", "verdict", "sound"),
    [
        (9, [("1-3", "4-6")], "As good as the best.", True),
        (9, [("1", "2")], "With bad luck, this costs 1 extra weighing.", False),
        (
            10,
            [("1-5", "6-10")],
            "The groups could be more equal, but this costs no extra weighing.",
            True,
        ),
        (3, [("1", "2"), ("1", "2")], "Not needed: the answer was already proved.", False),
    ],
)
def test_each_verdict_of_a_review(count, weighings, verdict, sound):
    game = modes.new_game("prove", count, 0)
    for pans in weighings:
        game = modes.weigh(game, *pans)
    step = coach.review(game)[-1]
    assert (coach.judge(step), coach.is_sound(step)) == (verdict, sound)


def test_the_seed_breaks_the_last_ties():
    games = [modes.weigh(modes.new_game("prove", 9, seed), "1-3", "4-6") for seed in range(20)]
    assert len({game.moves[0].result for game in games}) == 3


@pytest.mark.parametrize(
    ("mode", "pars"),
    [
        ("classic", {2: 1, 4: 2, 12: 2, 14: 3, 38: 3, 40: 4, 120: 4, 122: 5}),
        ("prove", {3: 1, 4: 2, 9: 2, 10: 3, 27: 3, 28: 4, 81: 4, 82: 5}),
        ("either", {3: 2, 4: 3, 12: 3, 13: 4, 120: 5}),
    ],
)
def test_the_table_of_par(mode, pars):
    assert {count: logic.par(mode, count) for count in pars} == pars


@pytest.mark.parametrize("mode", SIZES)
def test_following_the_hints_meets_par_at_every_size(mode):
    for count in SIZES[mode]:
        game = modes.new_game(mode, count, seed=count)
        while not game.over:
            hint = coach.hint(game)
            if mode == "classic" and not hint.guess:
                # The unluckiest player: the ball is always in the biggest group, and guessed last.
                parts = logic.split(game.possible, *modes.read_pans(game, hint.left, hint.right))
                game = replace(game, odd_ball=max(max(parts.values(), key=len)))
            game = modes.repeat(game, hint.guess or modes.Weighing(hint.left, hint.right, ""))
        assert (game.proved, game.weighings) == (True, logic.par(mode, count))


@given(st.sampled_from(["prove", "either"]), st.integers(3, 30), st.randoms(use_true_random=False))
def test_the_scale_never_contradicts_itself_and_luck_never_beats_par(mode, count, chance):
    game = modes.new_game(mode, count, chance.randrange(2**24))
    fitting = set(game.possible)
    for _ in range(8):
        balls = chance.sample(range(1, count + 1), 2 * chance.randint(1, count // 2))
        left, right = set(balls[::2]), set(balls[1::2])
        game = modes.weigh(game, oddball.write_pan(left), oddball.write_pan(right))
        fitting = {it for it in fitting if tilt(it, left, right) == game.moves[-1].result}
        assert game.possible == fitting != set()
        assert len(fitting) > 1 or game.weighings >= logic.par(mode, count)
