"""The reader and chardet: no start waits for them, and they work offline after one visit."""

import gzip
import zipfile
from io import BytesIO

from playwright.sync_api import expect

from helpers import EXPECTED, SAMPLES, files_in_the_bundle

ARABIC = "windows-1256.csv"


def sent_packages(server):
    return sorted(name.split("-")[1] for name, _ in server.sent if name.startswith("packages-"))


def cut_off(player, server):
    player.sees("Ready for offline play.")
    server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


def names_in(site, archive):
    [path] = site.glob(f"{archive}-*.gzip")
    return set(zipfile.ZipFile(BytesIO(gzip.decompress(path.read_bytes()))).namelist())


def test_a_game_starts_without_the_reader_or_chardet(visitor, server, site):
    player = visitor().open("eightball")
    player.press("Import")
    assert sent_packages(server) == []
    reader = {name.removesuffix("c") for name in names_in(site, "packages-reader")}
    assert "parlour/eightball/reader/__init__.py" in reader
    assert reader.isdisjoint(files_in_the_bundle(site))


def test_arabic_from_excel_is_imported_offline_after_one_visit(visitor, server):
    player = visitor(service_workers="allow").open("index")
    cut_off(player, server)
    player.open("eightball").press("Import")
    player.page.get_by_label("Choose a file").set_input_files(SAMPLES / "lists" / ARABIC)
    player.press("Make a new list")
    lines = [f"{response}: {category}" for response, category in EXPECTED[ARABIC].items()]
    assert player.download("Export").decode().splitlines() == lines


def test_the_text_game_fetches_chardet_only_to_read_a_file(visitor, server):
    player = visitor().open("text", "#game=eightball")
    player.press("Run")
    player.enter("e", "mine.txt")
    expect(player.console()).to_contain_text("Wrote 20 responses.")
    assert sent_packages(server) == []
    player.enter("a", "mine.txt")
    expect(player.console()).to_contain_text("Read 20 responses")
    assert sent_packages(server) == ["decoding"]


def test_the_text_game_reads_a_file_offline(visitor, server):
    player = visitor(service_workers="allow").open("text", "#game=eightball")
    cut_off(player, server)
    player.reload().press("Run")
    player.enter("e", "mine.txt", "a", "mine.txt")
    expect(player.console()).to_contain_text("Read 20 responses")


def test_chardets_licence_is_published(site):
    assert "\nchardet\n=======\n" in (site / "licences.txt").read_text("utf-8")
