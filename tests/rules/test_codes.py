from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.codes import Setup, fresh_seed, read_code, write_code
from parlour.higherlower import cards
from parlour.oddball import modes

seeds = st.integers(0, 2**24 - 1)
setups = st.one_of(
    st.builds(Setup, st.just("higherlower"), st.integers(2, 52), seeds),
    st.builds(Setup, st.just("classic"), st.integers(1, 500).map(lambda half: 2 * half), seeds),
    st.builds(Setup, st.just("prove"), st.integers(3, 1000), seeds),
    st.builds(Setup, st.just("either"), st.integers(3, 120), seeds),
)


# Released codes mean the same for ever. If one of these three tests fails, mend the program.
@pytest.mark.parametrize(
    ("code", "setup"),
    [
        ("V8SS-QBHM", ("higherlower", 5, 1234567)),
        ("V8JB-NJYD", ("higherlower", 52, 739975)),
        ("V8SS-74ZV", ("classic", 12, 1234567)),
        ("0000-0QS2", ("classic", 1000, 0)),
        ("V8SS-QH9A", ("prove", 27, 1234567)),
        ("KHC8-MT35", ("either", 120, 16777215)),
    ],
)
def test_known_codes(code, setup):
    assert (read_code(code), write_code(Setup(*setup))) == (setup, code)


def test_known_cards():
    assert cards.deal(5, 1_234_567) == [
        (13, "spades"),
        (14, "clubs"),
        (6, "hearts"),
        (13, "clubs"),
        (12, "spades"),
    ]
    assert cards.deal(52, 1_234_567)[-2:] == [(14, "hearts"), (12, "clubs")]


def test_known_balls_and_results():
    assert [modes.new_game("classic", count, 1_234_567).odd_ball for count in (12, 1000)] == [
        12,
        964,
    ]
    game = modes.new_game("prove", 27, 1_234_567)
    for pans in [("1-9", "10-18"), ("10-12", "13-15"), ("10", "11")]:
        game = modes.weigh(game, *pans)
    assert [move.result for move in game.moves] == [
        "Right heavier",
        "Left heavier",
        "Right heavier",
    ]


@given(setups)
def test_a_code_reads_back_however_it_is_typed(setup):
    code = write_code(setup)
    sloppy = f" {code.replace('-', ' ').replace('0', 'O').replace('1', 'l').lower()} "
    assert len(code) == 9
    assert read_code(code) == read_code(sloppy) == setup


@given(setups)
def test_any_one_wrong_character_is_noticed(setup):
    code = write_code(setup).replace("-", "")
    for place in range(8):
        for wrong in set("0123456789ABCDEFGHJKMNPQRSTVWXYZU!") - {code[place]}:
            with pytest.raises(ValueError, match="has a mistake"):
                read_code(code[:place] + wrong + code[place + 1 :])


@pytest.mark.parametrize("text", ["", "ABC", "A" * 9])
def test_a_code_has_eight_characters(text):
    with pytest.raises(ValueError, match="eight"):
        read_code(text)


def test_a_fresh_seed_never_uses_up_a_coming_day():
    assert min(fresh_seed() for _ in range(2000)) > date(2800, 1, 1).toordinal()
