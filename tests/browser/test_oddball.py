import re
from itertools import count

import pytest
from playwright.sync_api import expect

from parlour.codes import Setup, write_code
from parlour.oddball import modes

# Twelve balls, of which ball 7 is the heavy one.
SEVEN = next(seed for seed in count() if modes.new_game("classic", 12, seed).odd_ball == 7)


def ball(player, number):
    return player.page.get_by_role("button", name=re.compile(rf"^Ball {number}\b"))


def beam(player):
    """What the picture of the scale says."""
    left, right = (
        player.page.locator(f".pan.{it}").bounding_box()["y"] for it in ("left", "right")
    )
    return "Balanced" if left == right else "Left heavier" if left > right else "Right heavier"


def new_game(player, mode, balls):
    player.field("Mode").select_option(mode)
    player.type("Number of balls", str(balls))
    player.press("New game")


def test_a_proved_win_with_refusals_and_a_reload_on_the_way(player):
    page = player.play("classic", 12, SEVEN).page
    player.sees("wrong guesses rule balls out too")
    player.weigh("1-4", "4-7")
    player.hears("Ball 4 is on both pans.")
    player.type("Right pan", "5-7")
    player.hears("Load both pans and weigh.")
    player.weigh("1-4", "5-8")
    player.hears("Right heavier.")
    assert beam(player) == "Right heavier"
    expect(page.locator("#right-heap")).to_have_text("5678")

    player.reload().page.keyboard.press("w")
    player.hears("Guess a ball before you weigh again.")
    player.guess(13)
    player.hears("There is no ball 13")
    player.guess(8)
    player.hears("Wrong: it is not ball 8.")
    player.weigh("5", "6")
    player.guess(7)
    player.hears("Right, and proved: ball 7! It took 2 guesses and 2 weighings.")
    log = [
        "1-4 against 5-8 Right heavier",
        "Guessed ball 8 Wrong",
        "5 against 6 Balanced",
        "Guessed ball 7 Correct",
    ]
    expect(player.items("Log")).to_have_text(log)
    expect(page.locator(".scoreboard")).to_contain_text("Weighings 2 Guesses 2 Par 2")
    expect(player.rows("Best results")).to_have_text([re.compile(r"Classic\s+1222")])

    player.press("Play again")
    expect(player.items("Log")).to_have_count(0)
    player.press("Clear the best results", "Clear")
    expect(player.rows("Best results")).to_have_count(0)


def test_tapping_and_typing_stay_in_step_and_a_lucky_win_is_no_record(visitor):
    player = visitor(has_touch=True, viewport={"width": 360, "height": 640})
    player.play("classic", 12, SEVEN)
    for number in (1, 2, 3, 4, 4, 9):
        ball(player, number).tap()
    player.field("Right").tap()
    for number in (7, 8, 9):
        ball(player, number).tap()
    expect(player.field("Left pan")).to_have_value("1-3")
    expect(player.field("Right pan")).to_have_value("7-9")
    player.type("Left pan", "1,2 12")
    expect(ball(player, 12)).to_have_accessible_name("Ball 12, on the left")
    expect(ball(player, 3)).to_have_accessible_name("Ball 3")
    player.button("Weigh").tap()
    ball(player, 7).tap()
    expect(player.field("Your guess")).to_have_value("7")
    player.button("Guess").tap()
    player.hears("Right, but 3 balls were still possible")
    expect(player.rows("Best results")).to_have_count(0)


def test_the_page_is_the_same_whichever_ball_is_odd(player):
    before = player.play("classic", 12, SEVEN).page.inner_html("main")
    player.play("classic", 12, SEVEN + 1).press("Give up")
    assert modes.new_game("classic", 12, SEVEN + 1).odd_ball != 7
    assert player.page.inner_html("main") == before


def test_two_balls_a_thousand_and_starting_anew(player):
    new_game(player.open("oddball"), "Classic", 7)
    player.sees("The number of balls must be even.")
    new_game(player, "Classic", 1000)
    player.type("Left pan", "1-499")
    ball(player, 1000).click()
    expect(player.field("Left pan")).to_have_value("1-499 1000")
    player.type("Right pan", "500-999")
    player.press("Weigh")
    player.sees("500 balls")
    new_game(player, "Classic", 2)
    player.press("Cancel")
    expect(player.items("Log")).to_have_count(1)
    player.press("New game", "Give up")
    expect(player.page.get_by_role("toolbar").get_by_role("button")).to_have_count(2)
    player.weigh("1", "2")
    player.guess(1 if "Left" in player.page.get_by_role("status").text_content() else 2)
    player.hears("Right, and proved")


@pytest.mark.parametrize(
    ("mode", "balls", "par"), [("Prove it", 27, 3), ("Heavier or lighter", 12, 3)]
)
def test_following_the_hints_meets_par(player, mode, balls, par):
    new_game(player.on_a_phone().open("oddball"), mode, balls)
    player.sees("the scale has not chosen a ball")
    expect(player.button("Weigh")).to_be_focused()
    for move in ["Weigh"] * par + ["Guess"]:
        player.press("Hint", "Why?", "Show me")
        expect(player.items("Hints").last).to_contain_text(move)
        expect(player.items("Hints").last).to_be_in_viewport(ratio=0.9)
        player.press(move)
    player.hears(f"It took 1 guess and {par} weighings.")
    expect(player.rows("Best results")).to_contain_text([f"{mode} with help"])
    player.press("Review")
    expect(player.page.get_by_text("As good as the best.")).to_have_count(par)
    expect(player.items("What was still possible").last).to_contain_text("Weighing 3 1")


@pytest.mark.parametrize("mode", ["prove", "either"])
def test_a_weighing_stays_on_the_scale_until_the_pans_are_loaded_again(player, mode):
    player.play(mode, 12, 1).field("Show how the pans split them").check()
    player.weigh("1-6", "7-12")
    assert beam(player) != "Balanced"
    player.hears(beam(player))
    player.sees("Load as many balls on one pan as on the other.")
    expect(ball(player, 1)).to_have_accessible_name("Ball 1")
    ball(player, 1).click()
    assert beam(player) == "Balanced"


def test_a_typed_code_replaces_an_untouched_game_without_asking(player):
    player.open("oddball").press("Code and link")
    player.sees("Classic, 12 balls")
    player.type("Someone else’s code", write_code(Setup("either", 9, 1)))
    player.press("Play it")
    player.hears("One of these 9 balls is heavier or lighter.")


def test_marks_the_split_and_an_unproved_answer(player):
    player.play("prove", 9, 1).field("Show how the pans split them").check()
    player.type("Left pan", "1 2")
    player.type("Right pan", "3 4")
    split = ["Left heavier 2 balls", "Balanced 5 balls", "Right heavier 2 balls"]
    expect(player.items("What each result would leave")).to_contain_text(split)
    player.press("Weigh")
    player.field("Mark the balls still possible").check()
    expect(ball(player, 1)).to_have_accessible_name("Ball 1, ruled out")
    expect(ball(player, 5)).to_have_accessible_name("Ball 5, may be heavier")
    player.guess(5)
    player.hears("Wrong: that answer is not proved. Another fits every weighing: ball 6.")
    player.press("Review")
    player.sees("Risked 1 extra weighing.")
    expect(player.page.locator(".happened")).to_have_accessible_name("Balanced leaves 5.")
    player.press("Close")
    player.play("either", 5, 1).sees("Heavier or lighter, practice")
