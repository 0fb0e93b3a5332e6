"""Running programs in the console, in a real worker."""

import io
import zipfile

from playwright.sync_api import expect

from audit import audit

GAME = """\
import os, random, time
class Card:
    def __init__(self):
        self.rank = random.randint(2, 14)
card = Card()
print("gone")
os.system("cls")
print("\\033[31m<b>Red</b>\\033[0m", random.Random().random())
name = input("Name? ")
print("Wait", end="")
time.sleep(0.1)
print("\\rHello,", name)
open("names.txt", "w").write(name)
print(int(input("Age? ")))
"""


def test_a_program_is_typed_at_reloaded_and_stepped_through(player):
    player.on_a_phone().open("lab", "#own").run(GAME)
    expect(player.console()).to_contain_text("Name?")
    expect(player.field("Type here")).to_be_focused()
    expect(player.console().get_by_text("<b>Red</b>")).to_have_css("color", "rgb(255, 157, 168)")
    first = player.console().text_content()
    assert "gone" not in first
    player.reload().enter("زينب")
    expect(player.console()).to_have_text(f"{first}زينب\nHello, زينب\nAge? ")
    assert player.download("Download names.txt").decode() == "زينب"
    player.enter("eleven")
    player.sees("Line 14: ValueError")
    player.press("Go to line 14")
    expect(player.field("Your code")).to_be_focused()
    player.page.set_viewport_size({"width": 320, "height": 568})
    player.press("Step through")
    player.page.get_by_role("slider", name="Step").press("End")
    expect(player.items("Variables").filter(has_text="rank=")).to_be_in_viewport()
    expect(player.page.get_by_role("slider", name="Step")).to_be_in_viewport()
    player.sees("Age? eleven")


def test_endless_programs_end_and_stop_always_works(player):
    player.open("lab", "#own").run("while True:\n    print('again')")
    player.sees("200,000 characters")
    expect(player.console()).to_contain_text("again")
    for endless in ("while True: pass", "import time\ntime.sleep(999)\nprint(1)", "input()"):
        player.run(endless)
        player.press("Stop")
        player.sees("Stopped.")
    player.run("print(2 + 2)")
    expect(player.console()).to_have_text("4")


def test_a_program_of_several_files_is_made_run_and_downloaded(player):
    player.open("lab", "#own").type("Name", "Two words")
    player.type("Your code", "import cards\nprint(cards.TOP, open('a.txt').read())")
    player.press("Add a file")
    player.type("File name", "cards.py")
    player.press("Create")
    player.type("Your code", "TOP = 14")
    player.press("Add a file")
    with player.page.expect_file_chooser() as chooser:
        player.press("Choose files")
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"ace"})
    expect(player.field("Your code")).to_have_text("ace")
    player.reload().press("Run")
    expect(player.console()).to_have_text("14 ace")
    expect(player.field("Name")).to_have_value("Two words")
    names = zipfile.ZipFile(io.BytesIO(player.download("Download"))).namelist()
    assert names == ["main.py", "cards.py", "a.txt"]


def test_the_real_odd_ball_is_played_as_text_and_copied(player):
    player.page.goto(f"{player.home}source.html")
    player.click(player.page.get_by_role("link", name="Play as text").last)
    expect(player.wait().console()).to_be_hidden()
    player.press("Run")
    player.enter("2", "1", "2")
    expect(player.console()).to_contain_text("heavier\nYour guess:")
    player.go("Open a copy in the lab")
    expect(player.field("Your code")).to_contain_text("Odd Ball: one ball is heavier")


def tour(player):
    player.open("lab", "#own").run(GAME)
    player.enter("Ana")
    yield player.sees("names.txt")
    player.enter("x")
    player.press("Add a file")
    yield
    player.open("text", "#game=eightball").press("Run")
    yield expect(player.console()).to_contain_text("Exit")


def test_every_state_is_accessible(player):
    audit(player, tour)
