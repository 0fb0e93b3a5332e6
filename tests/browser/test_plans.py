import re

from playwright.sync_api import expect

from audit import audit
from parlour.oddball import plan as plans
from parlour.oddball import plansaves
from parlour.oddball.plan import Loads, Plan

LEFT, BALANCED, RIGHT = "left heavier", "balanced", "right heavier"


def after(*results):
    return f"after {', then '.join(results)}"


def add(player, where, left, right):
    player.press(f"Add a weighing {where}")
    player.weigh(left, right)


def open_plan(player, plan):
    return player.open("plan", f"#plan={plansaves.write_link(plan)}")


def sheets(player, paper):
    return len(re.findall(rb"/Type /Page\b", player.page.pdf(format=paper)))


def test_the_twelve_ball_plan_is_built_by_hand_printed_and_handed_in(player):
    player.page.add_init_script("print = () => { window.printed = true }")
    player.open("plan", "#new=either-12").press("Add a weighing at the start")
    player.press(*(f"Ball {ball}, may be either" for ball in (1, 2, 3, 4)))
    player.field("Right").check()
    player.press(*(f"Ball {ball}, may be either" for ball in (5, 6, 7)), "Weigh")
    player.sees("The pans need the same number of balls, not 4 and 3.")
    player.button("Ball 8, may be either").drag_to(player.page.locator("[data-pan=right]"))
    player.press("Weigh")
    add(player, after(LEFT), "1 2 5", "3 4 6")
    add(player, after(LEFT, LEFT), "1", "2")
    add(player, after(LEFT, BALANCED), "7", "8")
    player.press(f"Copy the other side {after(LEFT, RIGHT)}", f"Copy the other side {after(RIGHT)}")
    player.hears("16 of 24 cases covered.")
    add(player, after(BALANCED), "9 10", "11 12")
    player.press("Check par")
    player.hears("“Left heavier” leaves 4 cases. 1 more weighing can tell only 3 apart.")
    expect(player.button(f"Change the weighing {after(BALANCED)}")).to_be_focused()
    player.press(f"Change the weighing {after(BALANCED)}")
    player.weigh("9-11", "1-3")
    add(player, after(BALANCED, LEFT), "9", "10")
    add(player, after(BALANCED, BALANCED), "12", "1")
    player.press(f"Copy the other side {after(BALANCED, RIGHT)}")
    player.hears("All 24 cases are covered in at most 3 weighings. No plan can do better!")
    assert player.read("coach") == []
    assert [sheets(player, paper) for paper in ("A4", "Letter")] == [1, 1]

    player.press("Print", "Print a blank worksheet")
    player.page.wait_for_function("window.printed")
    assert sheets(player, "Letter") == 1
    assert not re.search(r"\d", player.page.get_by_role("group", name="The tree").inner_text())

    player.press("Close", "Link")
    link = player.field("Link").input_value()
    player.press("Close", "New plan")
    player.hears("0 of 9 cases covered.")
    stored = player.stored()
    player.page.goto(link)
    player.hears("All 24 cases are covered")
    player.sees("This plan came from a link")
    assert player.stored() == stored
    player.page.goto(link[:-5])
    player.hears("This link's plan can't be opened.")
    assert player.read("do better|covered|The tree") == []


def test_keys_and_a_screen_reader_are_enough(player):
    player.open("plan").tab_to(player.field("Mode"))
    player.keys("Tab 4 Enter")
    player.hears("0 of 4 cases")
    player.tab_to(player.button("Add a weighing at the start"))
    player.keys("Enter 1 Tab 2 Enter")
    expect(player.button(f"Add a weighing {after(BALANCED)}")).to_be_focused()
    expect(player.page.locator(":focus")).to_have_accessible_description(re.compile("one of 3, 4"))
    player.keys("Enter Escape")
    expect(player.button(f"Add a weighing {after(BALANCED)}")).to_be_focused()
    player.tab_to(player.button("Finish it for me"))
    player.keys("Enter")
    assert [it.replace('"', "") for it in player.read(r"- paragraph: (.*)")[3:]] == [
        "At the start: one of 1-4",
        "Weigh 1 against 2",
        "Left heavier: ball 1",
        "Balanced: one of 3, 4",
        "Weigh 3 against 4",
        "coach",
        "Left heavier: ball 3",
        "Balanced: impossible",
        "Right heavier: ball 4",
        "Right heavier: ball 2",
    ]
    player.keys("u")
    player.hears("Undone. 2 of 4 cases covered.")


def test_a_game_opens_as_the_start_of_a_plan(player):
    player.play("prove", 9, 2**20).weigh("1-3", "4-6")
    player.guess(1)
    player.press("Review")
    player.go("What if it had tipped the other way?")
    player.sees("Prove it, 9 balls")
    expect(player.page.get_by_role("button", name="Add a weighing after")).to_have_count(3)


def test_a_plan_is_named_before_its_first_weighing_and_deleted_while_open(player):
    player.open("plan").press("Name this plan")
    player.type("Name", "For Monday")
    player.press("Save")
    expect(player.reload().page.get_by_role("heading", name="For Monday")).to_be_visible()
    expect(player.page.locator("#date")).to_have_text(re.compile(r"\d{4}"))
    player.press("Delete this plan")
    player.confirm("Delete")
    player.hears("The plan is deleted.")
    assert not any(key.startswith("parlour:plan:") for key in player.stored())


def tour(player):
    open_plan(player, Plan("either", 12))
    player.unfold("How plans work")
    yield
    add(player, "at the start", "1-4", "5")
    yield
    player.weigh("1-4", "5-8")
    player.press("Link")
    yield
    player.press("Close", "Print")
    yield
    player.press("Close")
    start = {"": Loads({1, 2, 3}, {4, 5, 6}), "L": Loads({1, 4}, {2, 5})}
    open_plan(player, Plan("either", 7, {**start, "B": Loads({1}, {2})}))
    player.press("Check par")
    expect(player.page.get_by_role("list", name="Your other plans")).to_contain_text("0 of 24")
    yield
    open_plan(player, plans.finish(Plan("either", 40)))
    player.hears("All 80 cases")
    assert sheets(player, "Letter") <= 5
    player.press("Change the weighing at the start")
    yield


def test_access(player):
    audit(player, tour)
