import re
from datetime import date

import pytest
from playwright.sync_api import expect

from audit import audit
from helpers import RISING, link, seed_for
from parlour.codes import read_code
from parlour.higherlower import cards, odds


def row(player):
    return player.page.get_by_role("group", name="The row of cards").get_by_role("img")


def test_a_game_from_its_link_to_its_table_replay_and_statistics(player):
    player.on_a_phone().play("higherlower", 3, RISING).press("Higher")
    first, second, last = map(cards.card_name, cards.deal(3, RISING))
    player.reload().hears(f"Higher? {second}: right. Score 1.")
    assert [it.get_attribute("aria-label") for it in row(player).all()] == [
        first,
        second,
        "Face down",
    ]
    assert last not in player.page.content()
    player.keys("h")
    player.sees("Every call was right, to the very last card!")
    expect(player.page.get_by_role("heading", name="Won with 2 points")).to_be_focused()
    expect(player.button("Higher")).to_be_hidden()
    for button in ("Play again", "Share", "Replay"):
        expect(player.button(button)).to_be_in_viewport(ratio=1)
    player.type("Your name, for the high scores", "Zoë")
    player.keys("Enter")
    expect(player.rows("High scores")).to_have_text([re.compile(r"2\s+Zoë\s+\d+ \w+ \d{4}\s+3")])
    player.press("Copy my working")
    expect(player.field("Text to share")).to_have_value(re.compile(f"2. Higher\\? {last}: right"))

    player.press("Close", "Play again", "Stick")
    assert len(player.read(r'img "\w+ of \w+"')) == 2  # sticking has turned the next card
    player.press("Open game 1", "Replay")
    player.sees("Replay of Zoë’s game")
    player.press("Next move")
    player.hears(re.compile(r"Score 1\. A \w+ call: its chance was \d+%"))
    player.press("Back")
    player.sees("Won with 2 points")

    player.play("higherlower", 9, seed_for(*["higher", "lower"] * 3)).keys("h l h l h l s")
    player.unfold("Past games")
    expect(player.items("Your latest games").locator(".figure")).to_have_text(["2", "0", "6"])
    player.press("Clear the high scores", "Clear")
    expect(player.rows("High scores")).to_have_count(0)


def test_a_whole_deck_with_its_odds_and_a_link_for_a_class(player):
    seed = next(
        it for it in range(2**20, 2**21) if [rank for rank, _ in cards.deal(2, it)] == [4, 9]
    )
    player.play("deck", 52, seed).keys("o")
    chances = ["Higher 40/51 · 78%", "Lower 8/51 · 16%", "Equal 3/51 · 6%"]
    expect(player.items("chances")).to_have_text(chances)
    expect(player.button("Higher")).to_contain_text("78%")
    player.sees("Whole deck · with help")
    player.press("Higher")
    player.sees("Stick and then call")
    player.sees("Computer’s score: ")
    grid = player.page.get_by_role("group", name="The unseen cards")
    expect(grid.locator("i").filter(visible=True)).to_have_count(50)
    expect(grid.get_by_role("img", name="9: 3 unseen")).to_have_attribute("data-kind", "equal")
    expect(player.page.locator("#stake")).to_have_text("1")
    player.press("Stick")
    player.hears("You banked 1. Your bank now has 1.")

    player.press("Code and link")
    player.sees("Whole deck, 52 cards")
    address = f"{player.home}higherlower.html#{link('deck', 52, seed)}"
    expect(player.field("Link")).to_have_value(address)
    player.type("Someone else’s code", f"Try it ({address}&beat=70)!")
    player.press("Play it")
    player.sees("Score to beat: 70")


def test_by_keyboard_and_accessibility_tree_alone_on_any_layout(player):
    player.play("higherlower", 5, RISING)
    expect(player.button("Higher")).to_be_focused()
    player.keys("Enter Control+h Alt+h Meta+h")
    player.hears("Score 1.")
    press = "([key, code]) => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, code, bubbles: true}))"
    # A Russian key in H's place, a Dvorak H, and then two Latin letters that are no shortcuts.
    for key in (["\u0440", "KeyH"], ["h", "KeyJ"], ["é", "KeyH"], ["j", "KeyH"]):
        player.page.evaluate(press, key)
    assert player.read(r"status: .*Score 3\.")
    player.keys("Enter")
    assert player.read(r'img "(\w+ of \w+)"') == list(map(cards.card_name, cards.deal(5, RISING)))
    assert player.read('heading "Won with 4 points"')
    player.tab_to(player.field("Your name, for the high scores"))
    player.keys("d r Enter r")
    expect(player.button("Next move")).to_be_focused()
    player.keys("Enter b m")
    player.hears("Unseen cards:")
    player.keys("d")
    expect(player.button("Higher")).to_be_focused()


def test_motion_waits_for_the_card_and_celebrates_only_where_it_may(player):
    page = player.play("higherlower", 4, RISING).page
    player.field("Show the odds").check()
    page.emulate_media(reduced_motion="no-preference")
    opacities = player.button("Higher").evaluate("""button => {
        button.click();
        const tellers = document.querySelectorAll("#status > *, #score > *, .moves small > *, #chances > *");
        return [...tellers].map((it) => getComputedStyle(it).opacity);
    }""")
    assert opacities == ["0"] * 7
    sparks = "it => (it.click(), document.getAnimations().filter((it) => it.animationName == 'spark').length)"
    assert player.button("Stick").evaluate(sparks) == 12
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate("document.getAnimations().length") == 0
    page.emulate_media(reduced_motion="no-preference")
    player.press("Play again")
    assert player.button("Stick").evaluate(sparks) == 0
    page.emulate_media(forced_colors="active", color_scheme="dark")
    expect(page.locator("#row .face").first).to_have_css("background-color", "rgb(255, 253, 247)")


def test_the_card_and_its_buttons_share_the_first_screen(player):
    player.play("deck", 52, RISING).press("Higher")
    for width, height in ((360, 640), (740, 340), (1280, 720), (1920, 1080)):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("scrollTo(0, 0)")
        for part in (
            player.page.locator("#showing"),
            *map(player.button, ("Higher", "Stick")),
        ):
            expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("locale", "first"), [("en-US", "Sun"), ("en-GB", "Mon")])
def test_a_week_starts_on_the_day_that_the_browser_says(visitor, locale, first):
    player = visitor(locale=locale).open("higherlower").unfold("Past games")
    expect(player.page.locator("#weekdays li").first).to_have_text(first)
    start = player.page.locator("#days a").first
    weekday = f"{date.fromisoformat(start.get_attribute('data-date')):%a}"
    above = player.page.locator("#weekdays li", has_text=weekday)
    assert start.bounding_box()["x"] == pytest.approx(above.bounding_box()["x"], abs=1)


def test_a_daily_ending_its_calendar_and_its_sounds(player):
    player.page.add_init_script("window.notes = 0; OscillatorNode.prototype.stop = () => notes++")
    player.on_a_phone().open("higherlower", "#today").press("Higher")
    expect(player.button("Deal")).to_be_visible()
    assert player.page.evaluate("notes") == 0
    player.press("Menu")
    player.field("Sound and vibration").check()
    player.keys("Escape")
    player.button("Higher").evaluate("button => { for (let n = 0; n < 50; n++) button.click() }")
    assert player.page.evaluate("notes") > 100
    expect(player.button("Share")).to_have_class("primary")
    player.sees("1-day streak")
    expect(player.items("This week’s daily games")).to_have_count(7)
    expect(player.button("Deal")).to_be_visible()
    player.unfold("Past games").press("Previous month")
    player.click(player.page.locator("#days a").first)
    expect(player.button("Higher")).to_be_focused()
    player.page.go_back()
    player.go("Today’s Odd Ball").go("All games")
    today, ball = (
        player.page.get_by_role("link", name=name)
        for name in ("Today's Odd Ball", "Magic Eight Ball")
    )
    assert today.bounding_box()["y"] < ball.bounding_box()["y"]


def tour(player):
    player.store({"parlour:higherlower:restored": '{"v":1,"seed":9,"cards":5,"time":0}'})
    yield player.open("higherlower").unfold("How to play")
    player.open("higherlower", f"#{link('deck', 52, RISING)}&beat=61").field(
        "Show the odds"
    ).check()
    yield player.press("Higher")
    yield player.press("Code and link")
    player.press("Close")
    player.button("Higher").evaluate("button => { for (let n = 0; n < 50; n++) button.click() }")
    player.type("Your name, for the high scores", "W" * 20)
    player.unfold("Experiment").press("1,000 trials", "Reveal")
    yield player.unfold("Past games")
    yield player.press("Share")
    player.press("Close", "Demonstration")
    deck = cards.deal(52, read_code(re.search("code=([^&]+)", player.page.url)[1]).seed)
    player.press(*["Next move"] * len(odds.demonstrate(deck)["moves"]))
    expect(player.rows("Demonstration")).to_contain_text(["Computer"])
    yield player.press("Replay", "Next move")


def test_every_state_passes_the_audit(player):
    audit(player, tour)
