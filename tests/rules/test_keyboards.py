"""Odd Ball's numbers, as other keyboards type them and as the page writes them."""

# ruff: noqa: RUF001 (the look-alikes are the point)

import pytest

from parlour.oddball import oddball


@pytest.mark.parametrize("text", ["１２", "١٢", "१२", "０" * 30 + "12", "\u300012\u3000"])
def test_digits_of_any_script(text):
    assert oddball.read_count(text) == oddball.read_guess(text, 12) == 12


@pytest.mark.parametrize(
    "text",
    ["1、2、3", "１，２\u3000３", "1—3", "1 — 3", "１－３", "１ー３", "１～３", "1−3", "١،٢،٣"],
)
def test_their_commas_and_dashes(text):
    assert oddball.read_pan(text, 12, "left") == {1, 2, 3}


@pytest.mark.parametrize(
    ("text", "pan"),
    [
        ("999-1,000", {999, 1000}),
        ("5,999 - 1,000,7", {5, 7, 999, 1000}),
        ("1,1,000", {1, 1000}),
        ("１，０００", {1000}),
        ("1,100", {1, 100}),
        ("1,0002", {1, 2}),
    ],
)
def test_a_thousand_may_have_its_comma(text, pan):
    assert oddball.read_pan(text, 1000, "left") == pan
    assert oddball.read_guess("1,000", 1000) == 1000


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("十二", "'十二' is not a whole number."),
        ("１．５", "'１．５' is not a whole number."),
        ("—3", "'—3' is not a whole number."),
        ("1²", "'1²' is not a whole number."),
        ("Ä\\'", "'Ä\\'' is not a whole number."),
        ("é\x9b\u202e\udcff", r"'é\x9b\u202e\udcff' is not a whole number."),
        ("2,000", "There is no ball 2000: they run from 1 to 1000."),
    ],
    ids=ascii,
)
def test_a_refusal_quotes_what_was_typed(text, sentence):
    with pytest.raises(ValueError) as refusal:
        oddball.read_pan(text, 1000, "left")
    assert str(refusal.value) == sentence
