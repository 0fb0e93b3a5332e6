"""What only some pages download: the packages from PyPI, and the modules for lessons."""

import gzip
import json
import textwrap
from io import BytesIO

import openpyxl
import pytest
from playwright.sync_api import expect

from helpers import files_in_the_bundle
from parlour.oddball import oddball
from parlour.teaching.qr import draw_qr
from parlour.teaching.submissions import read_texts
from schoolfiles import FILES, LINK, zipped

ADDRESS = f"https://example.test/class.html#lesson={'ab2' * 50}&class=صف"


def run_python(player, code):
    """Run some code in the page's own Python, where `page` is the open Page."""
    find_page = "import gc, js\nfrom parlour.web.common.page import Page\n[page] = [each for each in gc.get_objects() if type(each) is Page]\n"
    player.page.evaluate(
        """code => {
            const script = document.querySelector("script[type=py]").cloneNode();
            script.removeAttribute("id");
            document.body.append(Object.assign(script, { textContent: code }));
        }""",
        find_page + textwrap.dedent(code),
    )


def start_with_office(player, module, expression):
    run_python(
        player,
        f"""
        import importlib, json
        from parlour.web.browser import packages
        js.document.body.removeAttribute("data-answer")
        def answer():
            module = importlib.import_module("parlour.teaching.{module}")
            js.document.body.dataset.answer = json.dumps({expression})
        packages.load(page, "office", lambda: packages.load(page, "decoding", answer))
        """,
    )


def with_office(player, module, expression):
    start_with_office(player, module, expression)
    return take_answer(player)


def take_answer(player):
    body = player.page.locator("body[data-answer]")
    expect(body).to_be_attached()
    return json.loads(
        body.evaluate(
            "body => { const { answer } = body.dataset; delete body.dataset.answer; return answer }"
        )
    )


def sent(server, start):
    return [name for name, _ in server.sent if name.startswith(start)]


def test_the_games_archive_has_nothing_of_teaching_but_the_lessons_titles(site):
    found = {name for name in files_in_the_bundle(site) if "teaching" in name or "classbar" in name}
    assert found == {"parlour/teaching/__init__.py", "parlour/teaching/lessons.py"}


@pytest.mark.parametrize(
    ("game", "locale"), [("eightball", "es"), ("higherlower", "en"), ("oddball", "ar")]
)
def test_a_game_is_ready_after_at_most_five_megabytes(visitor, server, game, locale):
    player = visitor(locale=locale, service_workers="block").open(game)
    expect(player.page.locator("html")).to_have_attribute("lang", locale)
    assert sum(size for _, size in server.sent) <= 5_000_000


def test_the_lab_can_copy_odd_ball_after_a_game_has_imported_it(visitor):
    player = visitor().open("oddball")
    player.page.evaluate("""() => {
        const link = Object.assign(document.createElement("a"), { href: "lab.html#own=oddball" });
        window.sameVisit = true;
        document.querySelector("main").appendChild(link).click();
    }""")
    expect(player.page.locator(".cm-content")).to_contain_text(oddball.__doc__.splitlines()[0])
    assert player.page.evaluate("window.sameVisit")


def test_a_game_fetches_the_whole_package_only_for_a_desk(visitor, server):
    player = visitor().open("data").open("oddball")
    assert sent(server, ("parlour-", "packages-")) == []
    with player.page.expect_request("**/parlour-*.zip"):
        player.page.evaluate("location.hash = 'desk=anyone'")
    player.sees("No lesson is open")
    assert sent(server, "packages-") == []


def test_the_packages_are_fetched_once_and_work(visitor, server):
    player = visitor().open("mark")
    run_python(
        player,
        "import hashlib; js.document.body.dataset.answer = list(hashlib.sha256(b'abc').digest()[:2]).__repr__()",
    )
    assert (take_answer(player), sent(server, "packages-")) == ([0xBA, 0x78], [])
    assert with_office(player, "qr", f"module.draw_qr({ADDRESS!r})") == list(draw_qr(ADDRESS))
    rows = [["Name", "Points"], ["=نور", 3], ["<r></r>", None]]
    written = with_office(
        player, "workbook", f"module.write_workbook({{'9/B': {rows}}}, True).hex()"
    )
    sheet = openpyxl.load_workbook(BytesIO(bytes.fromhex(written)))["9 B"]
    assert [list(row) for row in sheet.values] == rows
    assert len(sent(server, "packages-office")) == 1


def test_a_damaged_download_is_refused_and_can_be_tried_again(visitor):
    player = visitor().open("mark")
    player.expected_errors = "integrity|Fetch API cannot load"
    player.page.route("**/packages-*", lambda route: route.fulfill(body=gzip.compress(b"other")))
    start_with_office(player, "qr", "1")
    player.sees("That needs a download, which failed.")
    player.page.unroute("**/packages-*")
    assert with_office(player, "qr", "module.draw_qr('a')[0]") == 29


def test_the_packages_work_offline_once_any_teachers_page_has_been_opened(visitor, server):
    player = visitor(service_workers="allow").open("index")
    player.waits_for_offline(
        "Ready for offline play. The lab and lessons need one visit online first."
    )
    assert sent(server, "packages-office") == []
    player.open("teach").waits_for_offline()
    server.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    assert with_office(player.open("mark"), "qr", "module.draw_qr('a')[0]") == 29


def test_the_page_reads_schools_files_as_plain_python_does(player):
    content = zipped(FILES)
    texts = with_office(
        player.open("mark"),
        "submissions",
        f"dict(module.read_texts('all', bytes.fromhex('{content.hex()}')))",
    )
    assert texts == dict(read_texts("all", content))
    assert sum(LINK in text for text in texts.values()) == len(FILES)


def test_the_packages_licences_are_published(site):
    licences = (site / "licences.txt").read_text("utf-8")
    assert "Lars Heuer" in licences and "John McNamara" in licences
