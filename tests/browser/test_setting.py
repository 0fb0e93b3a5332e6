"""A teacher makes a lesson, changes it, and gives it to a class."""

from playwright.sync_api import expect

from audit import audit


def make_lesson(player):
    player.open("teach").press("Make a lesson")
    player.type("Title", "Year 8")
    player.press("Add task")
    player.field("Instruction for task 1").press_sequentially("Work in pairs.")
    player.field("Task").select_option("A program of their own")
    player.type("Starter code (optional)", "print('Hello')")
    player.press("Add task")


def press_mine(player, name):
    player.click(player.items("My lessons").get_by_role("button", name=name))


def show_the_class(player):
    player.click(player.button("Show the class").first)
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()


def test_a_lesson_is_made_changed_given_and_deleted(player):
    make_lesson(player)
    player.press("Done")
    player.reload().type("Class (optional)", "9B")
    press_mine(player, "Change")
    expect(player.field("Instruction for task 1")).to_have_value("Work in pairs.")
    player.type("Title", "Year 9")
    player.press("Remove task 2")
    player.confirm("Remove")
    player.press("Done")
    expect(player.items("My lessons")).to_contain_text(["1 task"])
    press_mine(player, "Copy")
    link = player.page.get_by_role("dialog").get_by_role("textbox").input_value()
    assert link.endswith("&class=9B")
    player.press("Close")
    show_the_class(player)
    player.reload().sees(link)
    expect(player.page.get_by_role("img", name="QR code")).to_be_visible()
    player.press("Close")

    press_mine(player, "Change")
    player.press("Delete lesson")
    player.confirm("Delete")
    expect(player.items("My lessons")).to_have_count(0)
    player.unfold("Keep a lesson from its link").type("The lesson’s link", link)
    player.press("Keep", "Done")
    player.go("Open as a pupil").sees("Year 9")


def test_a_long_title_leaves_the_whole_qr_code_on_the_projector(player):
    make_lesson(player)
    player.type("Title", "W" * 60)
    player.press("Done")
    show_the_class(player)
    for width, height in ((1024, 768), (1920, 1080)):
        player.page.set_viewport_size({"width": width, "height": height})
        code = player.page.locator("#qr")
        expect(code).to_be_in_viewport(ratio=0.99)
        assert code.bounding_box()["height"] > height / 2


def tour(player):
    make_lesson(player)
    yield player.type("Title", "")
    player.type("Title", "W" * 60)
    player.press("Done")
    player.type("Class (optional)", "9B")
    player.unfold("Keep a lesson from its link")
    yield player.click(player.page.get_by_text("Aims, timings and answers").first)
    yield show_the_class(player)


def test_every_state_passes_the_audit(player):
    audit(player, tour)
