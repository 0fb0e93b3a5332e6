"""A press acts once, and only on what the player could see."""

import pytest
from playwright.sync_api import expect

from helpers import RISING, link

# With the page's stopwatch stopped, two presses are as close as can be, however busy the machine.
STOP_THE_CLOCK = "window.time = 1; performance.now = () => window.time"


def wait(player, milliseconds):
    player.page.evaluate(
        "more => new Promise(setTimeout).then(() => window.time += more)", milliseconds
    )


def spot(control):
    control.scroll_into_view_if_needed()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_acts_once_and_deliberate_taps_all_count(visitor):
    player = visitor(has_touch=True).on_a_phone().open("higherlower", "#code=181P-7YV0")
    page = player.page
    page.evaluate(STOP_THE_CLOCK)

    def double_tap(name):
        x, y = spot(player.button(name))
        wait(player, 500)
        page.touchscreen.tap(x, y)
        wait(player, 200)
        page.touchscreen.tap(x + 6, y - 4)

    double_tap("Higher")
    player.hears("right. Score 1.")
    double_tap("Stick")
    double_tap("Replay")
    double_tap("Back")
    double_tap("Play again")
    expect(player.button("Stick")).to_be_visible()

    player.go("All games").go("Odd Ball")
    double_tap("Ball 12")
    (x, y), (beside, _) = spot(player.button("Ball 1")), spot(player.button("Ball 2"))
    page.touchscreen.tap((x + beside) / 2 - 8, y)
    page.touchscreen.tap((x + beside) / 2 + 8, y)
    page.touchscreen.tap(*spot(player.field("Right")))
    for number in (3, 4, 5):
        page.touchscreen.tap(*spot(player.button(f"Ball {number}")))
    double_tap("Weigh")
    player.hears("Now guess the odd ball.")
    expect(player.items("Log")).to_contain_text(["1, 2, 12 against 3-5"])


def test_a_double_click_and_a_held_or_repeated_enter_act_once(player):
    page = player.play("higherlower", 5, RISING).page
    page.evaluate(STOP_THE_CLOCK)
    page.mouse.dblclick(*spot(player.button("Higher")))
    player.hears("Score 1.")
    wait(player, 400)
    player.button("Higher").hover()
    page.mouse.click(*spot(player.button("Higher")))
    player.hears("Score 2.")
    player.press("Stick")
    player.field("Number of cards").focus()
    for _ in range(4):
        wait(player, 600)
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    for _ in range(3):
        wait(player, 300)
        page.keyboard.press("Enter")
    player.hears("Will the next card be higher or lower?")
    wait(player, 600)
    page.keyboard.press("Enter")
    expect(page.get_by_role("img", name="Face down")).to_have_count(3)  # right or wrong, one turned

    player.go("Odd Ball").play("prove", 3, 1).type("Your guess", "1")
    for _ in range(3):
        page.keyboard.press("Enter")
        wait(player, 600)
    player.sees("Not proved")


@pytest.mark.parametrize("unseen", ["a saved game", "a link"])
def test_an_early_press_is_dropped_if_the_page_could_not_show_its_game(player, unseen):
    record = f'{{"v":1,"seed":{RISING},"cards":5,"time":0}}'
    setting = '{"v":1,"value":"a"}'
    if unseen == "a saved game":
        player.store({"parlour:higherlower:a": record, "parlour:setting:higherlower-game": setting})
    held = []
    player.page.route("**/games-*.gzip", lambda route: held.append(route))
    fragment = f"#{link('higherlower', 5, RISING)}" if unseen == "a link" else ""
    player.page.goto(f"{player.home}higherlower.html{fragment}")
    player.keys("l")
    player.page.locator("#deal").dispatch_event("click")
    held[0].continue_()
    player.wait().hears("Will the next card be higher or lower?")
    player.press("Higher")  # which an open question would block
    player.hears("right. Score 1.")


@pytest.mark.parametrize("comes_back", ["while Python loads", "once Python is up"])
def test_text_typed_while_python_loads_outlasts_a_change_of_page(player, comes_back):
    held = []
    player.page.route("**/games-*.gzip", lambda route: held.append(route))
    player.page.goto(f"{player.home}eightball.html")
    question = player.page.locator("#question")
    question.fill("Will it keep?")
    player.click(player.link("Odd Ball"))
    expect(player.page.locator("body")).to_have_attribute("data-page", "oddball")
    if comes_back == "once Python is up":
        held.pop().continue_()
        player.wait()
    player.page.go_back()
    expect(question).to_have_value("Will it keep?")
    player.page.unroute("**/games-*.gzip")  # which lets a held download go on
    player.wait().reload()
    expect(question).to_have_value("Will it keep?")
