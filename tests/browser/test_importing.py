"""A list comes from a file, a paste, a drop or a link, by way of the preview."""

from playwright.sync_api import expect

from helpers import EXPECTED, SAMPLES


def test_each_kind_of_file_is_read_in_the_browser_too(player):
    player.open("eightball")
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
    expect(player.items("How it was read")).to_contain_text(["Merged 1 exact repeat: line 5."])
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
    page = player.open("eightball").page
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
    expect(player.responses()).to_have_text(["One", "Three", "Two"])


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
    friend.sees("Café ☕")
    friend.page.goto(link[:-9])
    friend.hears("This link is broken")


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
