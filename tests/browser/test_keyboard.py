"""Playing with no mouse, and with no screen."""

import re

from playwright.sync_api import expect

from helpers import RISING
from parlour.higherlower import cards


def tab_to(player, control):
    for _ in range(80):
        if control.evaluate("it => it === document.activeElement"):
            assert control.evaluate("it => getComputedStyle(it).outlineStyle") == "solid"
            return
        player.page.keyboard.press("Tab")
    raise AssertionError("Tab never reaches it.")


def keys(player, presses):
    for key in presses.split():
        player.page.keyboard.press(key)


def test_odd_ball_by_keyboard_alone(player):
    player.play("prove", 3, 1)
    tab_to(player, player.button("Ball 1"))
    keys(player, "Space r")
    expect(player.page.locator("[aria-live]", has_text="Tap balls for the right.")).to_be_attached()
    keys(player, "End ArrowLeft Enter w")
    player.hears("Weigh again, or give your one answer.")
    said = player.page.get_by_role("status").text_content().split()[0]
    keys(player, "a Home " + "ArrowRight " * ["Left", "Right", "Balanced."].index(said) + "Enter g")
    player.hears("Right, and proved")
    keys(player, "p")
    tab_to(player, player.field("Your guess"))
    keys(player, "1 Enter")
    expect(player.button("Play again")).to_be_focused()


def test_higher_lower_by_keyboard_alone(player):
    player.play("higherlower", 5, RISING)
    expect(player.button("Higher")).to_be_focused()
    tab_to(player, player.button("Higher"))
    keys(player, "Enter Control+h Alt+h Meta+h")
    player.hears("Score 1.")
    keys(player, "s r")
    expect(player.button("Next move")).to_be_focused()
    keys(player, "Enter b")
    expect(player.button("Higher")).to_be_focused()
    tab_to(player, player.field("Your name (optional)"))
    keys(player, "d r")
    player.hears("Stuck, and won! Final score 1.")
    tab_to(player, player.button("Deal"))
    keys(player, "Enter")
    expect(player.button("Higher")).to_be_focused()


def test_the_eight_ball_by_keyboard_alone_and_with_shortcuts_off(player):
    player.open("data").field("Single-key shortcuts").uncheck()
    keys(player.open("eightball"), "s")
    player.hears("Ask a yes-or-no question")
    expect(player.button("Shake").locator("kbd")).to_be_hidden()
    tab_to(player, player.field("Your question"))
    keys(player, "s Enter")
    player.hears(re.compile("^s .*(positive|vague|negative)$"))
    tab_to(player, player.button("Delete As I see it, yes"))
    keys(player, "Enter")
    expect(player.button("Delete Ask again later")).to_be_focused()
    keys(player, "Shift+Tab Enter x Enter")
    expect(player.page.locator("#responses :focus")).to_have_count(1)


def read(player, pattern):
    """Find something in the accessibility tree, which is all that a screen reader has."""
    return re.findall(pattern, player.page.get_by_role("main").aria_snapshot())


def test_each_game_from_the_accessibility_tree_alone(player):
    player.open("eightball").press("Shake")
    assert read(player, r"status: .+ (positive|vague|negative)")

    player.play("higherlower", 5, RISING)
    while read(player, 'img "Face down"'):
        assert not read(player, r'button "Higher" \[disabled')
        player.press("Higher")
    assert read(player, r'img "(.+ of .+)"') == list(map(cards.card_name, cards.deal(5, RISING)))
    assert read(player, "status: .*won! Final score 4")

    player.play("either", 4, 1).field("Mark the balls still possible").check()
    for other in (2, 3, 4):
        player.weigh("1", str(other))
    [(ball, weight)] = read(player, r'button "Ball (\d), may be (\w+)"')
    player.field("It is").select_option(weight)
    player.guess(ball)
    assert read(player, f"status: .*Right, and proved: ball {ball}, {weight}")
