from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import saved
from parlour.higherlower import cards, modes, odds, rules, saves, scores
from parlour.text import Refusal, percent

seeds = st.integers(0, 2**24 - 1)


def game(ranks, moves=""):
    made = {"row": [(rank, "hearts") for rank in ranks], "moves": []}
    for letter in moves:
        rules.add_move(made, saves.MOVES[letter])
    return made


def record(ranks, moves, time=0, **flags):
    return scores.new_record(2, 0, time) | game(ranks, moves) | flags


@given(seeds, st.integers(2, 52))
def test_a_deal_is_the_top_of_one_standard_deck(seed, count):
    deck = cards.deal(52, seed)
    suits = ("clubs", "diamonds", "hearts", "spades")
    assert sorted(deck) == sorted(product(range(2, 15), suits))
    assert cards.deal(count, seed) == deck[:count]


@pytest.mark.parametrize("place", [0, 1, 51])
def test_every_card_is_as_likely_in_each_place(place):
    seen = Counter(cards.deal(place + 1, seed)[place] for seed in range(10_400))
    assert len(seen) == 52
    assert sum((times - 200) ** 2 / 200 for times in seen.values()) < 88  # chi-squared, p = 0.001


def test_ranks_run_from_two_to_ace():
    assert " ".join(map(cards.rank_sign, cards.RANKS)) == "2 3 4 5 6 7 8 9 10 J Q K A"


@pytest.mark.parametrize(
    ("text", "count"), [("", 5), (" 2 ", 2), ("52", 52), ("07", 7), ("\uff11\uff12", 12)]
)
def test_counts(text, count):
    assert rules.read_count(text) == count


@pytest.mark.parametrize("text", ["1", "0", "53", "-5", "5.0", "five", "²", "1_0", "9" * 5000])
def test_refused_counts(text):
    with pytest.raises(ValueError, match="from 2 to 52"):
        rules.read_count(text)


def test_every_pair_of_cards_under_both_calls():
    for first, second in permutations(cards.new_deck(), 2):
        for call, right in (("higher", second[0] > first[0]), ("lower", second[0] < first[0])):
            played = {"row": [first, second], "moves": [call]}
            expected = ("won", 1) if right else ("lost", 0)
            assert (rules.outcome(played), rules.score(played)) == expected


def test_the_worked_example():
    played = {"row": [(4, "hearts"), (9, "clubs"), (10, "spades"), (2, "clubs")], "moves": []}
    assert rules.turned(played) == [(4, "hearts")]
    rules.add_move(played, "higher")
    assert rules.announce(played) == "Higher? 9 of clubs: right. Score 1."
    rules.add_move(played, "lower")
    assert rules.announce(played) == "Lower? 10 of spades: wrong. Lost. Final score 1."
    assert len(rules.turned(played)) == 3


def test_ten_cards_take_nine_right_calls():
    assert rules.outcome(game(range(2, 12), "H" * 8)) == "playing"
    assert rules.announce(game(range(2, 12), "H" * 9)).endswith("won! Final score 9.")


@pytest.mark.parametrize("calls", range(4))
def test_sticking_wins_with_the_score_so_far(calls):
    stuck = game([2, 3, 4, 5, 6], "H" * calls + "S")
    assert (rules.outcome(stuck), rules.score(stuck)) == ("won", calls)
    assert len(rules.turned(stuck)) == calls + 1


@pytest.mark.parametrize(("moves", "move"), [("S", "higher"), ("L", "stick"), ("", "peek")])
def test_a_refused_move_changes_nothing(moves, move):
    played = game([2, 3, 4], moves)
    with pytest.raises(ValueError, match=r"is over|The moves are"):
        rules.add_move(played, move)
    assert played == game([2, 3, 4], moves)


def test_the_table_has_the_best_five_wins_and_the_earlier_stays_ahead():
    rising = range(2, 15)
    wins = [record(rising, "H" * n + "S", time) for time, n in enumerate([1, 3, 0, 3, 2, 1, 1])]
    others = [
        record(rising, "H" * 9 + "L"),
        record(rising, "H" * 9),
        record(rising, "H" * 12, demo=True),
        record(rising, "H" * 12, practice=True),
    ]
    table = scores.high_scores(others + wins[::-1])
    assert [entry["time"] for entry in table] == [1, 3, 4, 0, 5]
    assert scores.place_by_sticking(record(rising, "HHH", 9), table) == 3
    assert scores.place_by_sticking(record(rising, "H", 9), table) == 0
    assert scores.place_by_sticking(record(rising, "", 9), table[:4]) == 5
    assert scores.place_by_sticking(record(rising, "HHH", 9, practice=True), []) == 0


def test_the_demonstration_table_counts_lost_games():
    games = [record(range(2, 15), "H" * n + "L", demo=True) for n in range(7)]
    table = scores.demonstration_scores([*games, record(range(2, 15), "H" * 12)])
    assert [rules.score(entry) for entry in table] == [6, 5, 4, 3, 2]


@given(seeds, st.integers(1, 51))
def test_the_odds_match_the_cards_that_are_left(seed, seen):
    deck = cards.deal(52, seed)
    showing, rest = deck[seen - 1][0], [rank for rank, _ in deck[seen:]]
    higher, lower = sum(rank > showing for rank in rest), sum(rank < showing for rank in rest)
    expected = {"higher": higher, "lower": lower, "equal": rest.count(showing)}
    assert odds.count_unseen(deck[:seen]) == expected
    assert odds.best_call(deck[:seen]) == ("higher" if higher >= lower else "lower")
    assert abs(odds.percent("lower", deck[:seen]) - Fraction(100 * lower, len(rest))) <= 0.5


def test_the_best_first_call_is_right_160_times_in_221():
    pairs = list(permutations(cards.new_deck(), 2))
    right = sum(rules.is_right(odds.best_call([first]), first, second) for first, second in pairs)
    assert Fraction(right, len(pairs)) == Fraction(160, 221)


def test_the_computer_does_as_well_as_a_counting_player_should():
    games = [odds.demonstrate(cards.deal(52, seed)) for seed in range(20_000)]
    points = [rules.score(played) for played in games]
    # Within about three standard errors of the figures from 400,000 games.
    assert sum(score >= 4 for score in points) / len(games) == pytest.approx(0.244, abs=0.01)
    assert sum(points) / len(games) == pytest.approx(2.38, abs=0.06)
    assert not any(
        "stick" in played["moves"] or rules.outcome(played) == "playing" for played in games
    )


def test_the_computer_can_turn_every_card():
    rising = sorted(cards.new_deck())
    row = [card for pair in zip(rising[:26], rising[:25:-1], strict=True) for card in pair][:48]
    assert rules.score(odds.demonstrate(row)) == 47
    assert rules.outcome(odds.demonstrate(row)) == "won"


@pytest.mark.parametrize(
    ("ranks", "moves", "verdict"),
    [
        ([4, 2], "H", "A good call, but unlucky: its chance was 78%."),
        ([4, 9], "H", "A good call: its chance was 78%."),
        ([4, 2], "L", "A lucky call: its chance was 16%, and higher had 78%."),
        ([4, 9], "L", "A risky call: its chance was 16%, and higher had 78%."),
        ([8, 2], "L", "A good call: its chance was 47%."),
        ([3, 3], "H", "A good call, but unlucky: its chance was 86%."),
        ([4, 9], "S", "The best call was higher, with a chance of 78%."),
    ],
)
def test_a_call_is_judged_apart_from_its_outcome(ranks, moves, verdict):
    assert odds.judge_last_move(game(ranks, moves)) == verdict


@pytest.mark.parametrize(
    ("rank", "words"),
    [
        (4, "40 higher, 8 lower, 3 equal. So the computer calls higher."),
        (13, "4 higher, 44 lower, 3 equal. So the computer calls lower."),
        (8, "24 higher, 24 lower, 3 equal. On equal counts the computer calls higher."),
    ],
)
def test_the_computer_explains_the_call_that_it_makes(rank, words):
    assert odds.explain_best_call([(rank, "hearts")]) == f"Unseen cards: {words}"


def test_halves_of_a_percent_go_up():
    assert [percent(part, 8) for part in range(9)] == [0, 13, 25, 38, 50, 63, 75, 88, 100]


def test_a_record_that_names_no_mode_is_classic():
    won = record([4, 9], "H")
    del won["mode"]
    assert (scores.high_scores([won]), scores.statistics([won])["wins"]) == ([won], 1)
    assert saves.pack(won)["cards"] == 2


def test_statistics():
    games = [record([4, 2, 9], "LH"), record([4, 2], "H"), record([4, 2], "S")]
    assert scores.statistics(games) == {"games": 3, "wins": 2, "calls": 3, "best calls": 2}
    assert odds.sum_up(games[0]) == "Right calls: 2 of 2. Calls with the best chance: 1 of 2."


@given(seeds, st.integers(2, 52), st.booleans())
def test_a_save_reads_back(seed, count, flag):
    played = scores.new_record(count, seed, 5) | {"name": "Zoë", "helped": flag, "demo": not flag}
    played["moves"] = odds.demonstrate(played["row"])["moves"]
    assert saves.unpack(saved.loads(saved.dumps(saves.pack(played)))) == played


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "SS"},
        {"moves": "X"},
        {"cards": 53},
        {"cards": True},
        {"seed": -1},
        {"time": 10**20},
        {"name": "\x1b"},
        {"demo": 1},
    ],
)
def test_a_damaged_save_is_refused(damage):
    with pytest.raises(ValueError, match=r"\.$"):
        saves.unpack({"seed": 1, "cards": 5, "time": 0} | damage)


@pytest.mark.parametrize("mode", ["threes", "classic", ""])
def test_a_mode_that_is_unknown_is_from_a_newer_version(mode):
    with pytest.raises(saved.NewerError):
        saves.unpack({"seed": 1, "cards": 5, "time": 0, "mode": mode})


@pytest.mark.parametrize("mode", modes.NAMES)
def test_a_save_is_legal_exactly_when_its_moves_could_be_made_one_by_one(mode):
    row = [(2, "clubs"), (9, "clubs"), (9, "hearts"), (4, "clubs")]
    for cards_dealt, length in product((2, 3, 4), range(7)):
        for moves in product(saves.MOVES.values(), repeat=length):
            played = {"row": row[:cards_dealt], "moves": []}
            with suppress(Refusal):
                for move in moves:
                    modes.add_move(played, mode, move)
            allowed = len(played["moves"]) == length
            assert modes.is_legal(played | {"moves": list(moves)}, mode) == allowed, moves
