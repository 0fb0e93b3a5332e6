"""A pupil's way through a lesson: the bar, instructions, and a program of their own."""

from playwright.sync_api import expect

from audit import audit
from parlour.teaching import lessons
from parlour.teaching.lessons import TaskSpec
from pupils import NINE

LONG = "Weigh as few times as you can, and say why that is enough. " * 6
SPECS = [
    TaskSpec("game", "BT4R-CPR1", True, 7, LONG),
    TaskSpec("lab", "nine-script", True, 2),
    TaskSpec("own", "print('Hello, 9B')", True, 3, "Make it ask for a <b>name</b>."),
]


def start(player, specs=SPECS):
    link = lessons.write_link(lessons.make_lesson("Week 1", specs, "week"))
    player.open("class", f"#lesson={link}&class=9B").type("Your name", "Zoë")
    player.press("Start")


def test_each_finished_task_offers_the_next_and_the_last_hands_in(player):
    start(player)
    player.sees("9B")
    player.go("1. Odd Ball").sees("0 of 3")
    expect(player.page.locator("#class-next")).to_be_hidden()
    player.weigh("1-3", "4-6")
    expect(player.items("Progress").first).to_contain_text("Unfinished, 1 move")
    player.guess(1)
    player.go("Next task").check(NINE)
    player.sees("2 of 3")
    player.click(player.link("Next task"))  # which is on the same page
    player.sees("Make it ask for a <b>name</b>.")
    expect(player.page.locator("#title")).to_be_focused()
    for control in (player.button("Check"), player.page.locator("#program-name")):
        expect(control).to_be_hidden()
    player.press("Run")
    expect(player.console()).to_contain_text("Hello, 9B")
    player.field("Your code").fill("print(input())")
    expect(player.button("Reset")).to_be_visible()
    player.go("Hand in").sees("To carry on at home, or on any other computer")
    assert "#handin=" in player.field("Link").input_value()
    player.press("Close")
    expect(player.items("Tasks").last).to_contain_text("For the teacher to mark")


def tour(player):
    more = [TaskSpec("plan", "prove-9", True, number) for number in range(10, 17)]
    yield start(player, SPECS + more)
    player.go("1. Odd Ball").guess(1)
    yield player.sees("Next task")
    yield player.go("Back to the lesson").go("3. A program")
    yield player.go("Back to the lesson").press("Hand in")


def test_every_state_passes_the_audit(player):
    audit(player, tour)
