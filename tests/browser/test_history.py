"""Back, Forward and a reload, with dialogs and with a refused link."""

from playwright.sync_api import expect

from audit import audit


def test_back_closes_a_dialog_first_and_what_was_typed_in_it_lasts(player):
    page = player.open("index").go("Odd Ball").page
    dialog, field = page.get_by_role("dialog"), player.field("Someone else’s code")
    page.locator("#open-codes").dispatch_event("click")
    field.fill("V8SS")
    player.reload()
    expect(field).to_have_value("V8SS")
    page.go_back()
    expect(dialog).to_be_hidden()
    expect(page.locator("body")).to_have_attribute("data-page", "oddball")
    page.go_forward()
    expect(field).to_have_value("V8SS")
    # A dialog that its button has closed costs no press of Back.
    player.press("Close")
    page.go_back()
    expect(page.locator("body")).to_have_attribute("data-page", "home")


def test_a_refused_link_shows_only_its_refusal_and_the_game_is_still_there(player):
    def tour(player):
        player.play("prove", 9, 1).weigh("1", "2")
        player.page.evaluate("location.hash = 'code=V8SS-QBH'")
        player.hears("This link can't be played. A code has eight letters and digits.")
        expect(player.page.get_by_role("main").get_by_role("button")).to_have_count(0)
        yield

    audit(player, tour)
    player.click(player.page.get_by_role("link", name="Open this page without the link"))
    player.wait().sees("1 against 2")
