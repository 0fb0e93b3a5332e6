import ast
import inspect
import random
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import language, saved
from parlour.oddball import coach, modes, oddball, refusals, saves
from parlour.text import Refusal
from tools import languages


def classic(odd_ball, count=12):
    return replace(modes.new_game("classic", count, 0), odd_ball=odd_ball)


@pytest.mark.parametrize(("text", "count"), [("", 12), (" 2", 2), ("1000", 1000), ("1,000", 1000)])
def test_counts(text, count):
    assert oddball.read_count(text) == count


@pytest.mark.parametrize(
    ("mode", "text", "cause"),
    [
        ("classic", "7", "must be even"),
        ("classic", "0", "from 2 to 1,000"),
        ("classic", "1002", "from 2 to 1,000"),
        ("classic", "twelve", "not a whole number"),
        ("prove", "2", "from 3 to 1,000"),
        ("prove", "1001", "from 3 to 1,000"),
        ("either", "121", "from 3 to 120"),
    ],
)
def test_refused_counts(mode, text, cause):
    with pytest.raises(Refusal, match=cause):
        modes.read_count(text, mode)


def test_any_ball_can_be_the_odd_one():
    chosen = [oddball.choose_odd_ball(12, random.Random(seed)) for seed in range(1200)]
    assert set(chosen) == set(range(1, 13))
    assert all(70 < chosen.count(ball) < 130 for ball in range(1, 13))


@pytest.mark.parametrize("text", ["1 2 5-8", "1,2,5-8", " 8, 7 ,5 - 6  2\t01, ", "1-2 5–8"])
def test_pans_are_numbers_and_ranges(text):
    assert oddball.read_pan(text, 12, "left") == {1, 2, 5, 6, 7, 8}


@given(st.sets(st.integers(1, 40), min_size=1))
def test_a_written_pan_reads_back(pan):
    assert oddball.read_pan(oddball.write_pan(pan), 40, "left") == pan


@pytest.mark.parametrize(
    ("left", "right", "sentence"),
    [
        (" ", "1", "The left pan is empty."),
        ("1", ",", "The right pan is empty."),
        ("1 2", "3", "The pans need the same number of balls, not 2 and 1."),
        ("13", "1", "There is no ball 13: they run from 1 to 12."),
        ("0", "1", "There is no ball 0: they run from 1 to 12."),
        ("1-3 2", "5-8", "Ball 2 is on the left pan twice."),
        ("1-3", "3-5", "Ball 3 is on both pans."),
        ("1.5", "2", "'1.5' is not a whole number."),
        ("-1", "2", "'-1' is not a whole number."),
        ("1-2-3", "4", "'2-3' is not a whole number."),
        ("\x1b[2J", "2", r"'\x1b[2J' is not a whole number."),
        ("4-2", "5", "The range 4-2 runs backwards."),
        ("1-999999999999999", "2", "There is no ball 999999999999999: they run from 1 to 12."),
        ("1-" + "9" * 5000, "2", "That number is far too big."),
    ],
)
def test_refused_pans(left, right, sentence):
    with pytest.raises(Refusal) as refusal:
        modes.weigh(classic(1), left, right)
    assert str(refusal.value) == sentence


@pytest.mark.parametrize("text", ["", "13", "0", "1 2", "1-2", "x"])
def test_a_guess_must_name_a_ball(text):
    with pytest.raises(ValueError, match=r"no ball|not a whole number"):
        oddball.read_guess(text, 12)


def test_the_scale():
    results = [oddball.weigh({1, 2}, {3, 4}, odd_ball) for odd_ball in range(1, 7)]
    assert results == ["Left heavier"] * 2 + ["Right heavier"] * 2 + ["Balanced"] * 2


def test_classic_turns_are_strict():
    with pytest.raises(ValueError, match="Weigh some balls before"):
        modes.guess(classic(3), "3")
    weighed = modes.weigh(classic(3), "1-4", "5-8")
    with pytest.raises(ValueError, match="Guess a ball before"):
        modes.weigh(weighed, "1", "2")
    wrong = modes.guess(weighed, "4")
    assert (wrong.may_weigh, wrong.may_guess, wrong.possible) == (True, False, {1, 2, 3})
    won = modes.guess(modes.weigh(wrong, "1", "2"), "3")
    assert coach.announce(won) == "Right, and proved: ball 3! It took 2 guesses and 2 weighings."
    with pytest.raises(ValueError, match="is over"):
        modes.weigh(won, "1", "2")


def test_a_lucky_win_is_called_lucky_and_is_no_best_result():
    lucky = modes.guess(modes.weigh(classic(3), "1-3", "4-6"), "3")
    assert coach.announce(lucky).startswith("Right, but 3 balls were still possible")
    quick = modes.guess(modes.weigh(classic(3), "3", "4"), "3")
    slow = modes.guess(
        modes.weigh(modes.guess(modes.weigh(classic(3), "1", "2"), "9"), "3", "4"), "3"
    )
    small = modes.guess(modes.weigh(classic(1, count=2), "1", "2"), "1")
    games = [
        lucky,
        slow,
        replace(quick, time=2),
        replace(quick, time=1),
        replace(quick, practice=True),
        small,
    ]
    assert modes.best_results(games) == [small, replace(quick, time=1)]


def test_an_unaided_proof_replaces_an_equal_helped_one():
    proof = modes.guess(modes.weigh(classic(3), "3", "4"), "3")
    helped, unaided = replace(proof, helped=True), replace(proof, time=9)
    assert modes.best_results([helped, unaided]) == [unaided]


def test_an_unproved_answer_is_wrong_and_another_ball_is_shown():
    game = modes.weigh(modes.new_game("prove", 9, 0), "1", "2")
    lost = modes.guess(game, "3")
    assert (lost.over, lost.won) == (True, False)
    assert coach.announce(lost).endswith("Wrong. It could also be ball 4.")
    assert "ruled your answer out" in coach.announce(modes.guess(game, "1"))
    hasty = modes.guess(modes.new_game("either", 3, 0), "1", lighter=True)
    assert coach.announce(hasty).endswith("ball 2, heavier.")


def test_the_review_sets_each_weighing_beside_the_best():
    game = modes.weigh(modes.weigh(modes.new_game("prove", 9, 0), "1", "2"), "3 4", "5 6")
    first, second = coach.review(game)
    assert first.played.sizes == {"L": 1, "B": 7, "R": 1}
    assert (first.result, list(first.best.sizes.values())) == ("B", [3, 3, 3])
    assert [coach.judge(first), coach.judge(second)] == [
        "With bad luck, this costs 1 extra weighing.",
        "As good as the best.",
    ]


@pytest.mark.parametrize("mode", modes.NAMES)
def test_a_save_reads_back_at_every_move_and_keeps_pans_as_ranges(mode):
    game = replace(modes.new_game(mode, 120, 7), time=3, helped=True)
    while not game.over:
        hint = coach.hint(game)
        game = modes.repeat(game, hint.guess or modes.Weighing(hint.left, hint.right, ""))
        assert saves.unpack(saved.loads(saved.dumps(saves.pack(game)))) == game
    assert saves.pack(game)["moves"][0][:2] == ["1-40", "41-80"]


def test_a_saved_result_stands_if_it_fits():
    fields = {"mode": "prove", "balls": 9, "seed": 0, "time": 0, "moves": [["1", "2", "L"]]}
    assert saves.unpack(fields).possible == {1}


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": [["1", "2", "L"], ["1", "2", "R"]]},
        {"moves": [True]},
        {"moves": [-1]},
        {"moves": [1, 1]},
        {"moves": [["1", "2", ""]]},
        {"moves": [10]},
        {"moves": [0]},
        {"pencil": {"normal": "1 1"}},
        {"pencil": {"normal": "10"}},
        {"pencil": {"normal": 1}},
        {"pencil": [1]},
        {"balls": 10**9},
    ],
)
def test_a_damaged_save_is_refused(damage):
    with pytest.raises(Refusal, match=r"\.$") as refusal:
        saves.unpack({"mode": "prove", "balls": 9, "seed": 0, "time": 0, "moves": []} | damage)
    assert not isinstance(refusal.value, saved.NewerError)


@pytest.mark.parametrize("news", [{"mode": "other"}, {"pencil": {"starred": "1"}}])
def test_an_unknown_mode_or_pencil_mark_is_from_a_newer_version(news):
    with pytest.raises(saved.NewerError):
        saves.unpack({"mode": "prove", "balls": 9, "seed": 0, "time": 0, "moves": []} | news)


def test_a_bug_is_not_taken_for_a_damaged_save(monkeypatch):
    monkeypatch.setattr(oddball, "check_pans", lambda left, right: min([]))
    with pytest.raises(ValueError, match="empty") as error:
        saves.unpack(
            {"mode": "prove", "balls": 977, "seed": 0, "time": 0, "moves": [["1", "2", "B"]]}
        )
    assert not isinstance(error.value, Refusal)


def test_every_refusal_in_the_plain_game_is_a_message_for_translation():
    template = languages.extract()
    nodes = ast.walk(ast.parse(inspect.getsource(oddball)))
    for error in [node.exc for node in nodes if isinstance(node, ast.Raise)]:
        assert error.func.id == "bad_input" and error.args[0].value in template


@pytest.mark.parametrize(
    ("pan", "sentence"),
    [
        ("1001", "THERE IS NO BALL 1001: THEY RUN FROM 1 TO 1000."),
        ("8-5", "THE RANGE 8-5 RUNS BACKWARDS."),
        ("2 2", "BALL 2 IS ON THE RIGHT PAN TWICE."),
        ("{x}", "'{x}' IS NOT A WHOLE NUMBER."),
    ],
)
def test_a_refusal_is_translated_and_then_filled_in(monkeypatch, pan, sentence):
    def shout(message):
        return re.sub(r"\{\w+\}", lambda place: place[0].lower(), message.upper())

    monkeypatch.setattr(language.Language.catalogue, "gettext", shout)
    with pytest.raises(Refusal) as refusal, refusals.refusing():
        oddball.read_pan(pan, 1000, "right")
    assert str(refusal.value) == sentence
