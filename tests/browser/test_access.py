import re

import pytest
from playwright.sync_api import expect

from helpers import RISING
from tools import NODE_MODULES

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")
AUDIT = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run(options);
    return violations.map((it) => `${it.id}: ${it.nodes.map((node) => node.target)}`);
}"""
MEASURE = """() => {
    const faults = [];
    for (const box of document.querySelectorAll("html, dialog[open]")) {
        if (box.scrollWidth > box.clientWidth) faults.push(`${box.tagName} scrolls sideways`);
    }
    for (const control of document.querySelectorAll("button, input, select, summary, nav a, footer a")) {
        const { width, height } = (control.closest("label.check") ?? control).getBoundingClientRect();
        const least = control.closest("[data-balls=many] #tray") ? 24 : 44;
        if (width && Math.min(width, height) < least - 0.5) faults.push(`small: ${control.outerHTML}`);
    }
    return faults;
}"""


def tour_index(player):
    yield player.open("index")


def tour_data(player):
    player.store({"parlour:list:" + "x" * 60: "damaged"})
    yield player.open("data")
    yield player.press("Erase everything")


def tour_eightball(player):
    player.store({"parlour:list:bent": "damaged"})
    yield player.open("eightball")
    player.press("Dismiss", "Shake", "Delete Most likely")
    player.field("View").select_option("By category")
    yield player.unfold("Tally")
    for opener in ("New list", "Rename", "Edit Yes", "Share", "Delete list", "Import"):
        yield player.press(opener)
        player.page.keyboard.press("Escape")
    yield player.paste_list(f"{'W' * 300}: vague\nNap: postive\nGo: positive\nGo: positive")
    yield player.press("Make a new list", "Delete Go", "Shake")


def tour_higherlower(player):
    yield player.open("higherlower")
    player.play("higherlower", 52, RISING).type("Your name (optional)", "W" * 20)
    player.field("Show the odds").check()
    yield player.press("Higher")
    yield player.press("Code and link")
    yield player.press("Close", "Deal")
    player.press("Cancel", "Stick")
    player.unfold("Statistics")
    yield player.unfold("How to play")
    yield player.press("Replay", "Next move")
    yield player.press("Demonstration")


def tour_oddball(player):
    yield player.open("oddball")
    player.play("either", 12, 1).weigh("1-4", "5-8")
    player.field("Mark the balls still possible").check()
    player.field("Show how the pans split them").check()
    yield player.press("Hint", "Why?", "Show me")
    yield player.press("Code and link")
    player.press("Close", "Weigh", "Hint", "Why?", "Show me", "Weigh", "Hint", "Why?", "Show me")
    yield player.press("Guess")
    yield player.press("Review")
    player.press("Close")
    yield player.play("classic", 200, 2).weigh("1-50", "51-100")


@pytest.mark.parametrize(
    "tour", [tour_index, tour_data, tour_eightball, tour_higherlower, tour_oddball]
)
def test_every_state_passes_axe_and_fits_a_small_screen(player, tour):
    page = player.page
    page.add_init_script(AXE)
    for _ in tour(player):
        # 640 by 360 is a laptop at 200% zoom.
        for scheme, width, height in [("", 640, 360), ("light", 320, 640), ("dark", 1280, 720)]:
            page.set_viewport_size({"width": width, "height": height})
            assert page.evaluate(MEASURE) == []
            if scheme:
                page.emulate_media(color_scheme=scheme)
                assert page.evaluate(AUDIT) == []


@pytest.mark.parametrize(
    ("name", "buttons"),
    [
        ("eightball", ["Shake"]),
        ("higherlower", ["Higher", "Stick", "Deal"]),
        ("oddball", ["Weigh", "Guess"]),
    ],
)
def test_the_game_and_its_buttons_fit_a_phones_first_screen(player, name, buttons):
    player.on_a_phone().open(name)
    for button in buttons:
        expect(player.button(button)).to_be_in_viewport(ratio=1)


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
    keys(player, "Space r End ArrowLeft Enter w")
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


def test_the_eight_ball_by_keyboard_alone_and_with_shortcuts_off(player):
    player.open("data").field("Single-key shortcuts").uncheck()
    keys(player.open("eightball"), "s")
    player.hears("Ask a yes-or-no question")
    tab_to(player, player.field("Your question"))
    keys(player, "s Enter")
    player.hears(re.compile("^s .*(positive|vague|negative)$"))
    tab_to(player, player.button("Delete As I see it, yes"))
    keys(player, "Enter")
    expect(player.button("Delete Ask again later")).to_be_focused()
    keys(player, "Shift+Tab Enter x Enter")
    expect(player.page.locator("#responses :focus")).to_have_count(1)


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_honoured(player, motion, moves):
    player.open("eightball").page.emulate_media(reduced_motion=motion)
    animations = player.button("Shake").evaluate(
        "it => (it.click(), document.getAnimations().length)"
    )
    assert bool(animations) == moves


def test_cards_keep_their_ink_under_forced_colours(player):
    player.page.emulate_media(forced_colors="active", color_scheme="dark")
    player.play("higherlower", 5, RISING)
    expect(player.page.locator("#row .face")).to_have_css("background-color", "rgb(255, 253, 247)")
