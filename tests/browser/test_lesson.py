"""A whole lesson, with two pupils on one computer."""

import io
import re

import openpyxl
from playwright.sync_api import expect

from audit import audit
from parlour import packing
from pupils import NINE, do_balance, do_task, sit_down


def start(player, name):
    player.type("Your name", name)
    player.press("Start")


def hand_in(player):
    player.press("Hand in")
    link = player.field("Link").input_value()
    player.press("Close")
    return link


def test_two_pupils_do_the_balance_lesson_and_are_marked(player):
    player.open("index").go("For teachers").go("Open as a pupil")
    start(player, "Zoë")
    player.go("1. Odd Ball").sees("Task 1: Odd Ball: Prove it, 9 balls")
    for control in ("Hint", "New game"):
        expect(player.button(control)).to_be_hidden()
    player.weigh("1-4", "5-8")
    player.keys("Escape n")
    player.reload().guess(1)
    expect(player.button("Play again")).to_be_hidden()
    player.go("Back to the lesson").go("2. Plan").press("Add a weighing at the start")
    player.weigh("1-3", "4-6")
    expect(player.button("Finish it for me")).to_be_hidden()
    player.go("Back to the lesson").go("3. Program").press("Hint")
    player.field("Your code").fill(NINE)
    player.go("Back to the lesson")
    expect(player.items("Tasks")).to_contain_text(["Not proved", "0 of 9 cases", "1 hint"])
    links = [hand_in(player)]

    player.press("Not you?")
    start(player, "=1+1")
    expect(player.items("Tasks")).to_contain_text(["Not started"] * 3)
    player.page.go_back()  # to Zoë's program
    expect(player.field("Your name")).to_be_visible()
    start(player.wait(), "=1+1")
    player.sees("0 of 3 tasks started")
    player.press("Continue")
    player.go("3. Program").field("Your code").fill("while True: pass")
    links.append(hand_in(player.go("Back to the lesson")))

    workers = []
    player.open("mark").page.on("worker", lambda worker: workers.append(worker))
    player.type("Hand-ins", f"Zoë: {links[0]}!\n{links[0][:-9]}\n{links[1]}")
    player.press("Add")
    player.sees("Line 2: Part of it is missing or changed.")
    player.sees("1 pupil opened with 4 against 4.")
    expect(player.rows("Pupils")).to_contain_text(["Not checked yet"] * 2)
    assert workers == []
    player.press("Run programs")
    expect(player.rows("Pupils")).to_contain_text(["A loop never ends", "Goal met"])
    csv = player.reload().download("Download CSV").decode("utf-8")
    assert csv.startswith("\ufeffName,") and "\r\n'=1+1," in csv
    assert re.search("\r\nZoë,.*,Goal met,10,1 hint,1,,\r\n", csv)

    player.click(player.page.get_by_role("button", name="Goal met"))
    player.press("Check", "Step through", "Next step")
    player.sees("Step 2 of")
    player.field("Side by side with").select_option(index=1)
    player.sees("Pupil 1")
    assert player.read("Zoë") == []
    player.page.go_back()
    expect(player.rows("Pupils")).to_have_count(2)
    player.open("data").press("Delete Zoë, The balance puzzle")
    player.confirm("Delete")
    expect(player.items("Class work")).to_have_count(1)


def test_files_are_dropped_and_a_link_is_opened(player):
    page = player.open("mark", "#" + sit_down("Ana").hand_in().link.partition("#")[2]).page
    assert player.stored() == {}
    player.press("Add to my sheet")
    drop = """texts => {
        const dataTransfer = new DataTransfer();
        for (const text of texts) dataTransfer.items.add(new File([text], "work.txt"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }"""
    page.evaluate(drop, [sit_down(name).hand_in().link for name in ("<b>Ben</b>", "Cy")])
    expect(player.rows("Pupils")).to_contain_text(["<b>Ben</b>", "Ana", "Cy"])
    player.press("Remove this sheet")
    player.sees("No hand-ins yet")
    player.press("Undo removing The balance puzzle")
    expect(player.rows("Pupils")).to_have_count(3)


def test_a_class_is_marked_by_keyboard_and_a_pupil_gets_their_work_back(player):
    links = [do_balance(name, "print('Hello,', input())").hand_in().link for name in ("Ana", "Ben")]
    player.open("mark").type("Hand-ins", "\n".join(links))
    player.press("Add")
    player.click(player.page.get_by_role("button", name="Not checked yet").first)
    player.press("Run")
    player.enter("Miss")
    expect(player.console()).to_contain_text("Hello, Miss")
    player.type("Comment", "Use weigh.")
    player.type("Points, out of 10", "3")
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("heading", name="Ben")).to_be_visible()
    expect(player.field("Points, out of 10")).to_have_value("")
    player.press("Run")
    player.enter("n")  # a letter that is typed in the console is no shortcut
    expect(player.console()).to_contain_text("Hello, n")
    player.page.get_by_role("heading", name="Ben").press("n")
    expect(player.rows("Pupils")).to_contain_text(["23/30", "?/30"])
    book = openpyxl.load_workbook(io.BytesIO(player.download("Download for Excel")))
    assert list(book["Totals"].values)[1:] == [("Ana", 23, 23), ("Ben", None, None)]
    player.open("mark", "#" + book.worksheets[1][2][-1].value.partition("#")[2]).sees("Use weigh.")
    player.press("Continue this work")
    expect(player.items("Tasks").first).to_contain_text("Proved in 2 weighings")
    player.sees("Hello, Ana.")


def test_a_double_tap_on_next_pupil_skips_nobody(player):
    links = [sit_down(name).hand_in().link for name in ("Ana", "Ben", "Cy")]
    player.open("mark").type("Hand-ins", "\n".join(links))
    player.press("Add")
    expect(player.rows("Pupils")).to_have_count(3)
    player.click(player.page.get_by_role("button", name="Not started").first)
    player.page.mouse.move(0, 0)
    player.button("Next pupil").dblclick()
    expect(player.page.locator("#look-title")).to_have_text("Ben")


def tour(player):
    lesson = packing.write_letters(
        {"title": "Year 8", "tasks": [["game", "BT4R-CPR1", True], ["experiment", "shakes", True]]}
    )
    player.open("class", f"#lesson={lesson}")
    start(player.wait(), "W" * 60)
    player.press("Not you?")
    yield start(player, "W" * 60)
    player.press("Continue")
    player.go("2. Experiment").press("100 trials")
    yield expect(player.button("Shake")).to_be_hidden()
    link = hand_in(player.go("Back to the lesson"))
    yield
    yield player.open("mark", "#" + link.partition("#")[2])
    yield player.open("mark")
    player.type("Hand-ins", link)
    player.press("Add")
    yield player.sees("The whole class: 100 trials")
    cards = do_task(sit_down("Cy", "chance"), 2, lambda game: game.call("lower"))
    player.type(
        "Hand-ins",
        " ".join(tab.hand_in().link for tab in (cards, do_balance("Ana"), do_balance("Ben"))),
    )
    player.press("Add")
    for cell in ("Proved in", "Complete in"):
        player.click(player.page.get_by_role("button", name=cell).first)
        yield
        yield player.field("Side by side with").select_option(index=1)
        player.press("Back to the table")
    player.field("Sheet").select_option("Chance, and when to stick")
    player.click(player.page.get_by_role("button", name="Unfinished"))
    player.sees("1. Lower?")


def test_every_state_passes_the_audit(player):
    audit(player, tour)
