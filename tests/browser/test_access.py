"""Every state of every page, audited by axe-core and measured."""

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
    for (const row of document.querySelectorAll(".fields, .buttons, .moves")) {
        const boxes = [...row.querySelectorAll("button, input, select")].map((it) => it.getBoundingClientRect());
        const overlap = (a, b) => a.right > b.left + 0.5 && b.right > a.left + 0.5 && a.bottom > b.top && b.bottom > a.top;
        if (boxes.some((box, at) => at && overlap(boxes[at - 1], box))) faults.push(`overlap: ${row.id || row.innerText}`);
    }
    return faults;
}"""
# WCAG's text spacing. It also stands in for a font wider than this machine's.
SPACE_OUT = """spaced => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { letter-spacing: 0.12em; word-spacing: 0.16em }");
    document.adoptedStyleSheets = spaced ? [sheet] : [];
}"""
# Width, height, colour scheme to audit, and whether the text is spaced out.
SCREENS = [
    (640, 360, None, False),  # a laptop at 200% zoom
    (1024, 768, None, False),  # an old projector
    (320, 640, None, True),
    (320, 640, "light", False),
    (1280, 720, "dark", False),
]


def tour_index(player):
    yield player.open("index")


def tour_start_up(player):
    player.expected_errors = "Failed to load|WebAssembly|Failed to fetch"
    held = []
    player.page.route("**/*.wasm", lambda route: held.append(route))
    player.page.goto(f"{player.home}oddball.html")
    yield player.sees("Loading Python")
    held[0].abort()
    yield player.wait("failed")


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
    while player.button("Next move").is_visible():
        player.press("Next move")
    yield player.hears("Final score")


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
    yield player.press("New game")


@pytest.mark.parametrize(
    "tour", [tour_index, tour_start_up, tour_data, tour_eightball, tour_higherlower, tour_oddball]
)
def test_every_state_passes_axe_and_fits_a_small_screen(player, tour):
    page = player.page
    page.add_init_script(AXE)
    for state, _ in enumerate(tour(player)):
        for width, height, scheme, spaced in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(SPACE_OUT, spaced)
            assert page.evaluate(MEASURE) == [], (state, width, spaced)
            if scheme:
                page.emulate_media(color_scheme=scheme)
                assert page.evaluate(AUDIT) == [], (state, scheme)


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


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_honoured(player, motion, moves):
    player.open("eightball").page.emulate_media(reduced_motion=motion)
    animations = player.button("Shake").evaluate(
        "it => (it.click(), document.getAnimations().length)"
    )
    assert bool(animations) == moves


def test_nothing_tells_the_result_before_the_card_turns_and_no_move_waits(player):
    player.play("higherlower", 5, RISING).field("Show the odds").check()
    player.page.emulate_media(reduced_motion="no-preference")
    opacities = player.button("Higher").evaluate("""button => {
        button.click();
        button.click();
        const tellers = document.querySelectorAll("#status > *, #score > *, .moves small > *, #chances > *");
        return [...tellers].map((it) => getComputedStyle(it).opacity);
    }""")
    assert opacities == ["0"] * 7
    player.hears("Score 2.")


def test_cards_keep_their_ink_under_forced_colours(player):
    player.page.emulate_media(forced_colors="active", color_scheme="dark")
    player.play("higherlower", 5, RISING)
    expect(player.page.locator("#row .face")).to_have_css("background-color", "rgb(255, 253, 247)")
