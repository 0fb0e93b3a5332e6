"""The lab's editor, verdicts and stepping, with real code in a real worker."""

import re

from playwright.sync_api import expect

from audit import audit
from helpers import SAMPLES
from labs import THIRDS

NINE = "#challenge=nine-balls"


def test_a_challenge_is_met_and_stepped_through_by_keyboard_alone(player):
    player.open("lab", NINE)
    editor = player.field("Your code")
    editor.wait_for()
    player.tab_to(player.page.get_by_text("How it is judged"))
    player.keys("Tab Control+a")
    player.page.keyboard.type("def find(count, weigh):\nif count:\nreturn bal")
    player.keys("Control+Shift+Enter")
    player.hears("Line 3: NameError: name 'bal' is not defined.")
    expect(editor.locator(".mistake")).to_have_text("        return bal")
    expect(editor.locator(".keyword")).to_have_text(["def", "if", "return"])
    player.keys("Escape")
    player.tab_to(player.button("Go to line 3"))
    player.keys("Enter l")
    player.sees("Out of date")
    expect(editor.locator(".mistake")).to_have_css("outline-style", "dashed")
    player.keys("Control+z")
    expect(editor).not_to_contain_text("return ball")

    player.keys("Control+a")
    player.page.keyboard.insert_text(THIRDS)
    player.keys("Escape Tab Tab Enter")
    player.hears("Goal met!")
    player.tab_to(player.button("Step through"))
    player.keys("Enter")
    expect(player.page.get_by_role("slider", name="Step")).to_be_focused()
    player.keys("ArrowRight")
    expect(player.items("Variables in find").filter(has_text="(changed)").last).to_be_visible()
    player.keys("Tab Enter Enter ArrowLeft")
    player.sees(re.compile("Step 3 of"))
    player.keys("Shift+Tab End")
    expect(editor.locator(".lit")).to_contain_text("return")
    player.sees("find returns 1.")
    player.keys("Escape")
    expect(player.button("Step through")).to_be_focused()
    player.keys("Tab Enter")
    expect(player.page.get_by_role("heading", name="Any number of balls")).to_be_focused()
    player.click(player.reload().link("Goal met Nine balls"))
    player.type("Your code", "#" * 100_001)
    player.sees("at most 100,000 characters")
    expect(editor).to_contain_text("suspects")
    assert player.download("Download").decode() == THIRDS


def test_the_editor_indents_mends_undoes_and_prints(player):
    page = player.open("lab", NINE).page
    player.type("Your code", "")
    page.keyboard.type("if a:\nif b:\nx\nelif c:\ny\nelse:\nz\nelse:\nw")
    typed = (
        "if a:\n    if b:\n        x\n    elif c:\n        y\n    else:\n        z\nelse:\n    w"
    )
    assert player.download("Download").decode() == typed

    player.type("Your code", "if a:\n\tif b:")
    page.keyboard.type("\nx = ")
    paste = """(editor, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    player.field("Your code").evaluate(paste, "\u201cYes\u201d")
    player.sees("have been mended")
    page.keyboard.type("\nelse:\ny")
    assert player.download("Download").decode() == 'if a:\n\tif b:\n\t\tx = "Yes"\n\telse:\n\t\ty'

    player.unfold("Other versions (1)")
    player.click(player.items("Other versions").get_by_role("button", name="9 lines"))
    player.field("Your code").press("Control+z")
    assert player.download("Download").decode() == typed

    long = "".join(f"line_{number} = 0\n" for number in range(400))
    player.type("Your code", long)
    page.emulate_media(media="print", color_scheme="dark")
    paper = page.get_by_text("line_399").filter(visible=True)
    expect(paper).to_have_text(long)
    expect(paper).to_have_css("color", "rgb(0, 0, 0)")
    assert page.evaluate("document.documentElement.scrollHeight") > 400 * 15


def test_a_game_is_made_level_by_level(player):
    player.open("lab", "#challenge=make-higherlower")
    player.sees("Level 1")
    while player.button("Hint").is_visible():
        player.press("Hint")
    player.press("Show a solution", "Run")
    player.enter("h")
    player.press("Check")
    player.sees("1 of 6 levels passed.")
    expect(player.items("Levels").get_by_role("img", name="Passed")).to_have_count(1)
    expect(player.page.get_by_role("heading", name="Level 2")).to_be_visible()
    player.press("Step through")
    player.sees("Step 1 of")


def tour(player):
    player.store({"parlour:program:nine-balls~1": '{"v": 1, "code": "x = 1", "met": true}'})
    player.open("lab", "#challenge=fair-ball").press("Hint", "Check")
    expect(player.items("The chance of each answer").first).to_be_visible()
    yield
    player.click(player.link("Nine balls"))
    player.press("Reset", "Check")
    player.unfold("Other versions (1)")
    player.sees("Right, but over par.")
    yield
    player.press("Step through", "Step 2 makes par impossible", "Next step")
    player.sees("What the weighings have proved")
    yield
    player.check("def find(count, weigh):\n    print('long ' * 999)  # a comment\n    return 1 / 0")
    player.hears("Line 3: ZeroDivisionError")
    player.field("Your code").press("x")
    player.sees("Out of date")
    yield
    player.click(player.link("Five cards"))
    player.check((SAMPLES / "strategies" / "counting.py").read_text())
    player.hears("It turns all five cards in 24.36% of deals. Goal met!")
    expect(player.items("How it compares")).to_have_count(4)
    expect(player.items("The spread of its scores").last).to_have_text("4 24.4%")
    yield
    player.click(player.link("Make Higher/Lower"))
    player.check("print(cards)\ninput()")
    expect(player.page.get_by_role("group", name="What the program prints")).to_have_count(2)
    yield


def test_every_state_is_accessible(player):
    audit(player, tour)
