import json
import re

from playwright.sync_api import expect

from audit import audit
from helpers import EXPECTED, SAMPLES

CLASSIC = EXPECTED["classic.txt"]


def responses(player):
    return player.items("Responses in this list").locator(".response")


def test_shaking_by_button_key_ball_and_phone_and_the_experiment(player):
    page = player.open("eightball").page
    player.hears("Ask a yes-or-no question")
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
    expect(player.button("Import")).to_be_hidden()
    player.add("  ")
    player.sees("The response is empty.")
    player.add("Ádmirable", "vague")
    expect(responses(player).first).to_have_text("Ádmirable")
    player.add("YES", "positive")
    player.sees('"Yes" is in the list already.')
    player.add("yes", "negative")
    player.confirm("Change")

    # A browser that translates the page rewrites its text.
    responses(player).evaluate_all("all => all.forEach((it) => (it.textContent = 'Peut-être'))")
    player.press("Edit Ádmirable")
    player.type("Response", "most likely")
    player.press("Save")
    player.sees('"Most likely" is in the list already.')
    player.type("Response", "Zesty")
    player.press("Save", "Delete Zesty", "Delete Most likely")
    expect(responses(player)).to_have_count(19)
    expect(player.button('Undo deleting "Most likely"')).to_be_in_viewport(ratio=1)
    player.press('Undo deleting "Most likely"', 'Undo deleting "Zesty"')
    expect(player.page.get_by_role("button", name="Undo")).to_be_hidden()

    player.field("View").select_option("Z to A")
    player.reload()
    expect(responses(player)).to_have_text(sorted([*CLASSIC, "Zesty"], key=str.lower, reverse=True))
    player.field("View").select_option("By category")
    headings = player.page.get_by_role("heading", level=3)
    expect(headings).to_have_text(["Positive (9)", "Vague (6)", "Negative (6)"])


def test_named_lists(player):
    names = player.open("eightball").field("List").get_by_role("option")
    player.unfold("Edit answers").press("New list")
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
    expect(responses(player)).to_have_count(20)


def test_each_kind_of_file_is_read_in_the_browser_too(player):
    player.open("eightball").unfold("Edit answers")
    for name in (
        "notepad-utf16.txt",
        "windows-1252.txt",
        "excel-semicolons.csv",
        "python-list.txt",
        "refused-broken.json",
    ):
        expected = EXPECTED[name]
        player.press("Import")
        player.page.get_by_label("Choose a file").set_input_files(SAMPLES / "lists" / name)
        if isinstance(expected, str):
            player.sees("not valid JSON, at line 3")
            player.press("Cancel")
        else:
            player.press("Make a new list")
            exported = player.download("Export").decode()
            assert exported == "".join(f"{text}: {it}\n" for text, it in expected.items())


def test_the_preview_mends_or_leaves_out_and_cancelling_changes_nothing(player):
    text = f"Go: positive\nNap: postive\n{'x' * 301}: vague\nYes: negative\nGo: positive\nRun: nope"
    player.open("eightball").paste_list(text)
    player.sees("3 lines with a problem will be left out.")
    expect(player.items("What was assumed")).to_contain_text(["Merged 1 exact repeat: line 5."])
    expect(player.items("Problems")).to_contain_text(
        ["Line 2 has the unknown", "Line 3's", "Line 6"]
    )
    player.field("Category of Run").select_option("negative")
    player.press("Cancel", "Throw away")
    assert player.stored() == {}

    player.paste_list(text)
    player.field("Category of Nap").select_option("vague")
    player.field("Category of Go").select_option("negative")
    player.sees("2 lines with a problem will be left out.")
    player.field("Line 1").press("End")
    player.field("Line 1").press_sequentially(" on")
    player.keys("Escape")
    player.sees("Throw away this preview")
    player.keys("Escape")
    player.reload().press("Add to current list")
    classic = (SAMPLES / "lists" / "classic.txt").read_bytes()
    assert player.download("Export") == classic + b"Go on: negative\nNap: vague\n"


def test_a_list_can_be_dropped_or_pasted_on_the_page(player):
    page = player.open("eightball").unfold("Edit answers").page
    page.evaluate("""() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['["One", "Two"]'], "Dropped.json"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    }""")
    player.sees("2 responses had no category and became vague.")
    player.press("Make a new list")
    player.sees('Made "Dropped", with 2 responses.')
    page.evaluate("""() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "Three\\tyes");
        clipboardData.items.add(new File(["\\0\\0\\0"], "image.png", {type: "image/png"}));
        document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
    }""")
    player.press("Add to current list")
    expect(responses(player)).to_have_text(["One", "Three", "Two"])


def test_a_link_opens_in_the_preview(player):
    player.open("eightball").add("Café ☕")
    player.press("Share")
    link = player.field("Link").input_value()
    player.page.evaluate("localStorage.clear()")
    friend = player.new_tab()
    friend.page.goto(link)
    friend.sees("Read 21 responses.")
    assert friend.stored() == {}
    friend.press("Make a new list")
    friend.unfold("Edit answers").sees("Café ☕")
    friend.page.goto(link[:-9])
    friend.hears("This link is broken")


def test_a_full_list_is_paged_searched_and_shared_as_a_file(player):
    text = "".join(f"Answer {number * 7919 % 5000}: vague\n" for number in range(5000))
    player.open("eightball").unfold("Edit answers").press("Import")
    file = {"name": "big.txt", "mimeType": "text/plain", "buffer": text.encode()}
    player.page.get_by_label("Choose a file").set_input_files(file)
    player.press("Add to current list")
    player.sees("at most 5,000 responses, not 5,020")
    player.press("Make a new list", "Show more")
    expect(responses(player)).to_have_count(100)
    player.type("Find", "ANSWER 4999")
    expect(responses(player)).to_have_text(["Answer 4999"])
    player.press("Share")
    player.sees("too long for a link")
    assert player.download("Download the file").decode() == text


def test_the_preview_s_guesses_can_be_overruled(player):
    player.open("eightball").paste_list("Who,Says,Mood\nAnn,Go on,yes\nBob,Stop,no")
    expect(player.field("Line 2")).to_have_value("Go on")
    player.field("Responses are in").select_option("Who")
    expect(player.field("Category of Ann")).to_have_value("positive")
    player.field("Categories are in").select_option("None")
    expect(player.field("Category of Ann")).to_have_value("vague")
    player.field("First row is titles").uncheck()
    player.field("Split at").select_option("Nothing")
    expect(player.field("Line 2")).to_have_value("Ann,Go on,yes")
    player.press("Cancel", "Throw away")
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.paste_list("Answer,Mood\nGo,Happy\nRun,Happy\nStop,Sad")
    expect(player.field("Line 2")).to_be_in_viewport(ratio=1)
    player.field('"Happy" means').select_option("Positive")
    player.sees("Read 2 responses.")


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
    player.tab_to(player.page.get_by_text("Edit answers"))
    player.keys("Enter")
    player.tab_to(player.button("Delete As I see it, yes"))
    player.keys("Enter")
    expect(player.button("Edit Ask again later")).to_be_focused()
    player.keys("Enter End x Enter")
    expect(player.button("Edit Ask again laterx")).to_be_focused()
    player.keys("Enter Enter Enter Enter")
    expect(responses(player)).to_have_count(19)


def tour(player):
    player.on_a_phone().open("eightball").press("Shake")
    yield player.press("Share this answer")
    player.press("Close")
    player.on_a_phone().unfold("Edit answers").press("Delete Most likely")
    player.field("View").select_option("By category")
    player.unfold("How to play")
    yield player.unfold("Experiment").press("100 trials")
    for opener in ("New list", "Rename", "Edit Yes", "Share", "Delete list", "Import"):
        yield player.press(opener)
        player.page.keyboard.press("Escape")
    yield player.paste_list(f"{'W' * 300}: vague\nNap: postive\nGo: positive\nGo: positive")


def test_every_panel_and_dialog_passes_axe_and_fits_a_small_screen(player):
    player.page.add_init_script("navigator.share = async () => {}")
    audit(player, tour)
