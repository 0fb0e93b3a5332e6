import re
import time
from itertools import count

from playwright.sync_api import expect

from audit import audit
from parlour.oddball import modes

# Twelve balls, of which ball 7 is the heavy one.
SEVEN = next(seed for seed in count() if modes.new_game("classic", 12, seed).odd_ball == 7)
HINTS = ("Hint", "Why?", "Show me")


def ball(player, number):
    return player.page.get_by_role("button", name=re.compile(rf"^Ball {number}\b"))


def pan(player, side):
    return player.page.locator(f".pan.{side}")


def beam(player):
    """What the picture of the scale says."""
    left, right = (pan(player, side).bounding_box()["y"] for side in ("left", "right"))
    return "Balanced" if left == right else "Left heavier" if left > right else "Right heavier"


def new_game(player, mode, balls):
    player.field("Mode").select_option(mode)
    player.type("Number of balls", str(balls))
    player.press("New game")


def middle(part):
    box = part.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def drag_about(player, drag):
    """On, across and off."""
    for number, side in ((1, "left"), (2, "left"), (3, "left"), (7, "right")):
        drag(middle(ball(player, number)), middle(pan(player, side)))
    drag(middle(pan(player, "left").get_by_text("2", exact=True)), middle(pan(player, "right")))
    drag(middle(pan(player, "right").get_by_text("7", exact=True)), middle(ball(player, 12)))
    expect(player.page.locator("#left-heap")).to_have_text("13")
    expect(player.page.locator("#right-heap")).to_have_text("2")


def test_a_proved_win_with_refusals_and_reloads_on_the_way(player):
    before = player.play("classic", 12, SEVEN + 1).page.inner_html("main")
    player.play("classic", 12, SEVEN)
    assert modes.new_game("classic", 12, SEVEN + 1).odd_ball != 7
    assert player.reload().page.inner_html("main") == before
    player.weigh("1-4", "4-7")
    player.hears("Ball 4 is on both pans.")
    player.type("Right pan", "5-8")
    player.hears("Load both pans and weigh.")
    player.reload().press("Weigh")
    player.hears("Right heavier.")
    assert beam(player) == "Right heavier"
    expect(player.page.locator("#right-heap")).to_have_text("5678")
    player.guess(13)
    player.hears("There is no ball 13")
    player.guess(8)
    player.weigh("5", "6")
    player.guess(7)
    player.hears("Right, and proved: ball 7! It took 2 guesses and 2 weighings.")
    player.sees("Perfectly solved!")
    expect(player.page.locator("#result")).to_contain_text("2 guesses")
    log = [
        "1-4 against 5-8 Right heavier",
        "Guessed ball 8 Wrong",
        "5 against 6 Balanced",
        "Guessed ball 7 Correct",
    ]
    expect(player.items("Log")).to_have_text(log)
    expect(player.unfold("Past games").rows("Best results")).to_have_text(
        [re.compile(r"Classic\s+1222")]
    )
    player.press("Next puzzle")
    player.hears("One of these 9 balls")
    player.press("Clear the best results", "Clear")
    expect(player.rows("Best results")).to_have_count(0)


def test_by_touch_on_a_phone(visitor):
    player = visitor(has_touch=True, is_mobile=True, viewport={"width": 360, "height": 640})
    player.play("classic", 12, SEVEN)
    expect(player.field("Left pan")).to_be_hidden()
    tools = player.page.context.new_cdp_session(player.page)

    def drag(start, end, hold=0):
        def touch(kind, *points, **more):
            tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points], **more})

        touch("touchStart", start, timestamp=time.time() - hold)
        for point in ({axis: (start[axis] + end[axis]) / 2 for axis in "xy"}, end, end):
            touch("touchMove", point)
        touch("touchEnd")

    drag_about(player, drag)
    assert player.page.evaluate("scrollY") == 0
    pan(player, "right").tap()
    expect(player.field("Right")).to_be_checked()
    ball(player, 7).tap()
    expect(ball(player, 7)).to_have_accessible_name("Ball 7, on the right")
    player.button("Weigh").tap()
    player.field("Pencil").tap()
    ball(player, 2).tap()
    expect(ball(player, 2)).to_have_accessible_name("Ball 2, on the right, marked may be heavier")
    player.field("Answer").tap()
    ball(player, 7).tap()
    player.button("Guess ball 7").tap()
    player.sees("A lucky guess")

    player.play("prove", 35, 1)
    first, other = ({**middle(ball(player, number)), "id": number} for number in (1, 30))
    last = {**middle(ball(player, 12)), "id": 1}
    touches = [
        ("Start", [first]),
        ("Move", [last]),
        ("Start", [last, other]),
        ("End", [other]),
        ("End", []),
    ]
    for kind, points in touches:  # a second finger comes and goes in the middle of a sweep
        tools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(player.page.locator("#left")).to_have_value("1-12")
    player.page.set_viewport_size({"width": 390, "height": 640})
    player.weigh("1-17", "18-34")
    assert (
        beam(player) != "Balanced",
        player.page.evaluate("document.documentElement.scrollWidth"),
    ) == (True, 390)

    player.play("prove", 100, 1)
    drag(middle(ball(player, 3)), middle(pan(player, "left")), hold=1)
    expect(player.page.locator("#left-heap")).to_have_text("3")


def test_dragging_with_a_mouse_the_coach_and_the_review(player):
    mouse = player.play("prove", 12, 1).page.mouse

    def drag(start, end):
        mouse.move(**start)
        mouse.down()
        mouse.move(**end, steps=3)
        mouse.up()

    drag(middle(ball(player, 1)), middle(ball(player, 4)))
    ball(player, 5).click()
    ball(player, 8).click(modifiers=["Shift"])
    expect(player.field("Left pan")).to_have_value("1-4")
    expect(player.field("Right pan")).to_have_value("5-8")
    player.press("Empty")
    expect(player.field("Left pan")).to_have_value("")
    player.field("Right pan").focus()
    player.keys("Tab Tab")
    expect(player.button("Weigh")).to_be_visible()
    drag_about(player, drag)
    player.field("Show what each result would leave").check()
    player.type("Right pan", "2 4")
    split = ["Left heavier 2 balls", "Balanced 8 balls", "Right heavier 2 balls"]
    expect(player.items("What each result would leave")).to_contain_text(split)
    player.keys("Enter")
    expect(player.field("Left pan")).to_be_focused()
    expect(player.page.locator(".scoreboard")).not_to_contain_text("Guesses", use_inner_text=True)
    player.weigh("5-8", "9-12")
    assert beam(player) != "Balanced"
    player.field("Mark the balls still possible").check()
    expect(ball(player, 1)).to_have_accessible_name("Ball 1, ruled out")
    player.guess(1)
    player.sees("Not proved")
    player.press("Review")
    player.sees("The groups could be more equal, but this costs no extra weighing.")
    expect(player.page.locator(".happened").first).to_have_text("Balanced leaves 8 balls")
    player.go("What if it had tipped the other way?").hears("of 12 cases covered")


def test_the_whole_bench_is_on_the_first_screen(player):
    player.on_a_phone().play("either", 39, 5)
    for _ in range(3):
        player.press(*HINTS, "Weigh")
    player.press(*HINTS)
    parts = (
        pan(player, "left"),
        ball(player, 1),
        ball(player, 39),
        player.items("Log").last,
        player.button("Weigh"),
    )
    for width, height in ((740, 340), (1024, 768), (1280, 720), (1920, 1080), (360, 640)):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("scrollTo(0, 0)")
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)

    new_game(player, "Prove it", 1000)
    player.weigh("1-100", "101-200")
    player.field("Mark the balls still possible").check()
    player.keys("h")
    player.page.evaluate("scrollTo(0, 0)")
    expect(ball(player, 201)).to_be_in_viewport()
    expect(ball(player, 1)).not_to_be_in_viewport()


def test_by_keyboard_and_accessibility_tree_alone(player):
    player.play("either", 3, 1)
    player.tab_to(player.button("Ball 1"))
    player.keys("Space r")
    expect(player.page.locator("[aria-live]", has_text="Tap balls for the right.")).to_be_attached()
    player.keys("End ArrowLeft Enter w l Home Enter r End Enter w m Enter")
    assert player.read('button "Ball 3, marked may be heavier"')
    player.tab_to(player.field("Mark the balls still possible"))
    player.keys("Space")
    assert player.read('button "Ball 3, marked may be heavier"')  # the pencil is still in hand
    player.keys("a")
    [(number, weight)] = player.read(r'button "Ball (\d), may be (\w+)"')
    player.tab_to(player.field("Your guess"))
    player.keys(number)
    player.keys("Enter")
    player.hears("heavier or lighter? Choose one.")
    player.tab_to(player.field("It is"))
    player.keys(f"{weight[0]} Tab Enter")
    assert player.read(f"status: .*Right, and proved: ball {number}, {weight}")
    player.keys("Enter v")
    player.sees("As good as the best.")


def tour(player):
    yield player.open("oddball").unfold("How to play")
    player.play("either", 12, 1).field("Mark the balls still possible").check()
    player.field("Show what each result would leave").check()
    yield player.press(*HINTS, "Weigh", *HINTS)
    yield player.field("Pencil").check()
    player.field("Left").check()
    yield player.press("Weigh", *HINTS, "Weigh", *HINTS)
    yield player.keys("g")
    yield player.press("Review")
    player.press("Close")
    player.play("classic", 130, 2).weigh("1-50", "51-100")
    new_game(player.unfold("Past games"), "Classic", 7)
    yield player.unfold("Past games")
    player.click(player.page.get_by_role("button", name="Prove it, 3 balls"))
    player.hears("One of these 3 balls")


def test_every_state_passes_the_audit(player):
    audit(player, tour)


def test_the_coachs_signs_are_drawn_in_the_game_and_on_a_plan(player):
    def signs(*numbers):
        drawn = "ball => getComputedStyle(ball, '::after').content"
        return "".join(ball(player, number).evaluate(drawn).strip('"') for number in numbers)

    player.play("either", 12, 1).field("Mark the balls still possible").check()
    assert signs(1) == "±"
    player.weigh("1-6", "7-12")
    assert signs(1, 7) == ("+−" if beam(player) == "Left heavier" else "−+")
    player.open("plan", "#new=either-12").press("Add a weighing at the start")
    assert signs(1) == "±"
    player.weigh("1-4", "5-8")
    player.press("Add a weighing after left heavier")
    assert signs(1, 5, 9) == "+−none"


def test_tab_passes_through_the_pans_fields_and_a_click_chooses_one(player):
    player.play("either", 12, 1).keys("a")
    player.field("Answer").focus()
    for _ in ("Left pan", "Right pan", "Your guess", "Hint", "It is"):
        player.keys("Tab")
    expect(player.field("It is")).to_be_focused()
    player.click(player.field("Right pan"))
    expect(player.field("Right")).to_be_checked()


def test_on_a_phone_the_scale_fills_its_space_and_a_tip_moves_no_ball(player):
    player.page.set_viewport_size({"width": 360, "height": 740})
    player.play("classic", 12, SEVEN).sees("Tap a few balls to put them on the left pan.")
    scale, space = (player.page.locator(id).bounding_box() for id in ("#scale", "#scale-space"))
    assert scale["height"] > 0.95 * space["height"]
    place = ball(player, 2).bounding_box()
    player.press("Ball 1")
    player.sees("choose Right")
    assert ball(player, 2).bounding_box() == place
