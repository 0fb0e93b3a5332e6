"""Shaking the Eight Ball, and keeping its lists."""

import json
import re

from playwright.sync_api import expect

from audit import audit
from helpers import EXPECTED

CLASSIC = EXPECTED["classic.txt"]


def test_shaking_by_button_key_ball_and_phone_and_the_experiment(player):
    page = player.open("eightball").page
    player.hears("Type a yes-or-no question")
    player.type("Your question", "Will it rain?")
    player.press("Shake")
    said = page.get_by_role("status").text_content()
    response, category = re.fullmatch(r"Will it rain\? (.*) (\w+)", said).groups()
    assert CLASSIC[response] == category
    expect(page.locator("#ball-face")).to_have_text(response)

    page.evaluate("""() => {
        window.shakes = 0;
        new MutationObserver(() => shakes++).observe(document.getElementById("ball-face"), {childList: true});
    }""")
    page.keyboard.press("s")
    player.click(page.locator("#ball-face"))
    jolt = """force => {
        for (let n = 0; n < 20; n++) {
            const accelerationIncludingGravity = force ? {x: force, y: 0, z: 9.8} : {};
            dispatchEvent(new DeviceMotionEvent("devicemotion", {accelerationIncludingGravity}));
        }
    }"""
    page.evaluate(jolt, 0)
    page.evaluate(jolt, 3)
    assert page.evaluate("shakes") == 2
    page.evaluate(jolt, 30)
    assert page.evaluate("shakes") == 3

    player.unfold("Experiment").press("1,000 trials", "10 trials")
    assert player.read("1/4") == []
    player.reload().sees("1,010 trials.")
    player.press("Reveal", "Copy for spreadsheet")
    expect(player.field("Text to share")).to_have_value(
        re.compile(r"Outcome\tCount\nPositive\t\d+")
    )
    player.press("Close", "Shake")
    expect(player.rows("Counts")).to_contain_text(["1/2", "1/4", "1/4"])

    page.evaluate("() => { navigator.share = async (it) => { window.shared = it.text } }")
    player.press("Share this answer")
    assert "Will it rain?\n🎱 " in page.evaluate("shared")
    expect(player.field("Text to share")).to_have_value(page.evaluate("shared"))


def test_a_phone_is_offered_the_motion_button_until_motion_arrives(visitor):
    player = visitor(has_touch=True, is_mobile=True).on_a_phone()
    player.page.add_init_script("DeviceMotionEvent.requestPermission = async () => 'granted'")
    player.open("eightball").press("Allow motion")
    player.hears("Now shake your phone.")
    player.page.evaluate(
        "dispatchEvent(new DeviceMotionEvent('devicemotion', {accelerationIncludingGravity: {z: 9.8}}))"
    )
    expect(player.button("Allow motion")).to_be_hidden()


def test_adding_editing_deleting_undoing_and_the_views(player):
    player.on_a_phone().open("eightball")
    for name in ("Add", "Import", "Export"):
        expect(player.button(name)).to_be_visible()
    player.add("  ")
    player.sees("The response is empty.")
    player.add("Ádmirable", "vague")
    expect(player.responses().first).to_have_text("Ádmirable")
    player.add("YES", "positive")
    player.sees('"Yes" is in the list already.')
    player.add("yes", "negative")
    player.confirm("Change")

    # A browser that translates the page rewrites its text.
    player.responses().evaluate_all("all => all.forEach((it) => (it.textContent = 'Peut-être'))")
    player.press("Edit Ádmirable")
    player.type("Response", "most likely")
    player.press("Save")
    player.sees('"Most likely" is in the list already.')
    player.type("Response", "Zesty")
    player.press("Save", "Delete Zesty", "Delete Most likely")
    expect(player.responses()).to_have_count(19)
    expect(player.button('Undo deleting "Most likely"')).to_be_in_viewport(ratio=1)
    player.press('Undo deleting "Most likely"', 'Undo deleting "Zesty"')
    expect(player.page.get_by_role("button", name="Undo")).to_be_hidden()

    player.page.get_by_role("radio", name="Z to A").check()
    player.reload()
    expect(player.responses()).to_have_text(
        sorted([*CLASSIC, "Zesty"], key=str.lower, reverse=True)
    )
    player.page.get_by_role("radio", name="By category").check()
    headings = player.page.get_by_role("heading", level=3)
    expect(headings).to_have_text(["Positive (9)", "Vague (6)", "Negative (6)"])


def test_named_lists(player):
    names = player.open("eightball").field("List").get_by_role("option")
    player.press("New list")
    player.type("Name", "classic")
    player.press("Create")
    player.sees("A list needs at least one response.")
    player.type("Responses, one to a line", "Pizza\n\n" + "x" * 301)
    player.press("Create")
    player.sees("Line 3's response is too long")
    player.type("Responses, one to a line", "Pizza\n\n Soup \n")
    player.press("Create")
    player.sees('There is a list called "classic" already.')
    player.type("Name", "Dinner")
    player.press("Create", "Delete Soup", "Shake")
    player.hears("Pizza positive")
    player.press("Delete Pizza")
    player.sees("A list needs at least one response.")

    player.press("Rename")
    player.type("Name", "Supper")
    player.press("Save", "New list", "Fresh classic list")
    expect(names).to_have_text(["Classic", "Classic 2", "Supper"])
    player.field("List").select_option("Supper")
    player.reload()
    assert player.download("Export") == b"Pizza: positive\n"

    player.press("Delete list", "Cancel")
    expect(names).to_have_count(3)
    for _ in range(3):
        player.field("List").select_option(index=0)
        player.press("Delete list")
        player.confirm("Delete")
    expect(names).to_have_text(["Classic"])
    expect(player.responses()).to_have_count(20)


def test_a_full_list_is_paged_searched_and_shared_as_a_file(player):
    text = "".join(f"Answer {number * 7919 % 5000}: vague\n" for number in range(5000))
    player.open("eightball").press("Import")
    file = {"name": "big.txt", "mimeType": "text/plain", "buffer": text.encode()}
    player.page.get_by_label("Choose a file").set_input_files(file)
    player.press("Add to current list")
    player.sees("at most 5,000 responses, not 5,020")
    player.press("Make a new list", "Show more")
    expect(player.responses()).to_have_count(100)
    player.type("Find", "ANSWER 4999")
    expect(player.responses()).to_have_text(["Answer 4999"])
    player.press("Share")
    player.sees("too long for a link")
    assert player.download("Download the file").decode() == text


def test_every_length_of_answer_fits_the_window_in_any_script(player):
    english = [
        ("Outlook is good and the stars say " * 9)[: it - 1] + "!" for it in (5, 26, 90, 300)
    ]
    wide = [letter * length for letter in "き🎱W" for length in (5, 39, 300)]
    answers = [*english, *wide, "نعم بالتأكيد!"]
    lists = {
        at: {"v": 1, "name": str(at), "responses": {it: "vague"}} for at, it in enumerate(answers)
    }
    player.store({f"parlour:list:{at}": json.dumps(it) for at, it in lists.items()})
    player.on_a_phone().open("eightball")
    for at, answer in enumerate(answers):
        player.field("List").select_option(str(at))
        player.page.locator("#shake").dispatch_event("click")
        words = player.page.locator("#ball-face .words")
        expect(words).to_have_text(answer)
        assert words.evaluate("it => it.scrollHeight <= it.clientHeight + 4"), answer
        assert words.evaluate("it => it.scrollWidth <= it.clientWidth + 1"), answer
        size = words.evaluate("it => parseFloat(getComputedStyle(it).fontSize)")
        assert size >= (12 if answer in english else 9)
    expect(words).to_have_css("direction", "rtl")
    player.field("List").select_option("3")
    player.press("Shake")
    for width, height in ((360, 640), (740, 340)):
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.evaluate("scrollTo(0, 0)")
        for part in (player.page.locator("#ball-face"), player.button("Shake")):
            expect(part).to_be_in_viewport(ratio=1)


def test_by_keyboard_alone_and_a_repeated_enter_deletes_once(player):
    player.open("eightball").tab_to(player.field("Your question"))
    player.keys("s Enter")
    assert player.read(r"status: s .+ (positive|vague|negative)")
    player.tab_to(player.button("Delete As I see it, yes"))
    player.keys("Enter")
    expect(player.button("Edit Ask again later")).to_be_focused()
    player.keys("Enter End x Enter")
    expect(player.button("Edit Ask again laterx")).to_be_focused()
    player.keys("Enter Enter Enter Enter")
    expect(player.responses()).to_have_count(19)


def tour(player):
    player.on_a_phone().open("eightball").press("Shake")
    yield player.press("Share this answer")
    player.press("Close")
    player.on_a_phone().press("Delete Most likely")
    player.page.get_by_role("radio", name="By category").check()
    player.unfold("How to play")
    yield player.unfold("Experiment").press("100 trials")
    for opener in ("New list", "Rename", "Edit Yes", "Share", "Delete list", "Import"):
        yield player.press(opener)
        player.page.keyboard.press("Escape")
    yield player.paste_list(f"{'W' * 300}: vague\nNap: postive\nGo: positive\nGo: positive")


def test_every_panel_and_dialog_passes_axe_and_fits_a_small_screen(player):
    player.page.add_init_script("navigator.share = async () => {}")
    audit(player, tour)


def test_an_experiment_scrolls_into_view_when_it_opens(player):
    player.on_a_phone().open("eightball").unfold("Experiment")
    player.sees('with the list "Classic"')
    expect(player.button("1,000 trials")).to_be_in_viewport(ratio=1)
    expect(player.page.locator("#plot-area")).to_be_in_viewport(ratio=1)
