from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import codes, daily
from parlour.codes import Setup, fresh_seed, read_code, write_code
from parlour.higherlower import cards
from parlour.oddball import modes
from parlour.text import Refusal
from parlour.web.common.links import open_link
from parlour.web.scored.invitations import find_fragment, read_invitation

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
        ("V8SS-QB32", ("deck", 52, 1234567)),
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
        "R",
        "L",
        "R",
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


def test_new_set_ups_keep_to_the_room_that_released_codes_left():
    released, room = 51 + 500 + 998 + 118, 381
    assert (released + room) * 2**24 == 32**7
    assert codes._SETUPS[released - 1 : released + 1] == [("either", 120), ("deck", 52)]
    assert len(set(codes._SETUPS)) == len(codes._SETUPS) <= released + room


@pytest.mark.parametrize(
    ("text", "beat"),
    [
        ("V8SS–QBHM.", None),
        ("v8ss — qbhm", None),
        ("Higher/Lower, code V8SS-QBHM (Classic, 5 cards)", None),
        ("V8SS\u2011QBHM\u200b", None),
        ("https://example.test/higherlower.html#code=V8SS-QBHM.", None),
        ("Try higherlower.html#code=V8SS–QBHM if you dare", None),
        ("Parlour 🟩🟥 https://example.test/higherlower.html#code=V8SS-QBHM&beat=61.", 61),
        ("code=V8SS-QBHM&beat=0&coach=off", 0),
        ("code=V8SS-QBHM&beat=" + "9" * 5000, None),
    ],
    ids=lambda it: str(it)[:30],
)
def test_a_code_or_a_link_as_a_chat_app_hands_it_on(text, beat):
    assert open_link(find_fragment(text), read_invitation) == (
        ("higherlower", 5, 1234567),
        beat,
    )


@pytest.mark.parametrize("text", ["code=", "code=V8SS-QBH", "code=V8SS-QBHMM", "x.html#plan=abc"])
def test_a_link_with_no_whole_code_is_refused(text):
    with pytest.raises(Refusal, match="A code has eight|has a mistake"):  # noqa: RUF043
        open_link(find_fragment(text), read_invitation)


def test_each_days_games_are_fixed_and_no_puzzle_comes_twice_in_two_weeks():
    days = [date(2026, 12, 25) + timedelta(later) for later in range(100)]
    assert daily.setup_for("higherlower", days[0]) == ("deck", 52, 739975)
    puzzles = [daily.setup_for("oddball", day) for day in days]
    assert [it[:2] for it in puzzles[:4]] == [
        ("prove", 35),
        ("either", 13),
        ("either", 39),
        ("prove", 8),
    ]
    assert all(mode != "classic" and 3 <= size <= 39 for mode, size, _ in puzzles)
    assert all(len({it[:2] for it in puzzles[at : at + 15]}) == 15 for at in range(85))
    assert [daily.day_of("oddball", read_code(write_code(it))) for it in puzzles] == days
    assert daily.day_of("oddball", Setup("classic", 12, 739975)) is None


@pytest.mark.parametrize(
    ("played", "streak"),
    [([], 0), ([9], 1), ([8], 1), ([7], 0), ([5, 7, 8], 2), ([7, 8, 9, 10], 3)],
)
def test_a_streak_on_the_ninth(played, streak):
    assert daily.streak({date(2027, 1, day) for day in played}, date(2027, 1, 9)) == streak
