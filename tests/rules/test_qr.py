"""QR codes, drawn from their paths and read by another library."""

import re

import pytest
import zxingcpp

from parlour.teaching import lessons
from parlour.teaching.qr import draw_qr
from parlour.web.common.links import find_links, open_link

HOME = "https://example.test/Parlour/class.html#"


def scan(address, scale=3):
    side, path = draw_qr(address)
    rows = [bytearray(b"\xff" * side) for _ in range(side)]
    for bar in re.findall(r"M(\d+) (\d+)h(\d+)v1h-\3z", path):
        x, y, width = map(int, bar)
        assert 4 <= x < x + width <= side - 4 and 4 <= y < side - 4
        rows[y][x : x + width] = bytes(width)
    image = b"".join(bytes(dot for dot in row for _ in range(scale)) * scale for row in rows)
    return zxingcpp.read_barcode(memoryview(image).cast("B", (side * scale, side * scale))).text


@pytest.mark.parametrize("end", ["lesson=balance", "lesson=first-python&class=9b", "class=صف"])
def test_a_code_holds_its_address(end):
    assert scan(HOME + end) == HOME + end


def test_only_a_lessons_letters_become_capitals_and_they_open_the_same_lesson():
    letters = lessons.write_link(
        lessons.unpack({"title": "Mine", "tasks": [["game", "BT4R-CPR1", False]]})
    )
    scanned = scan(f"{HOME}lesson={letters}&class=abcdefghijklmnopq")
    assert scanned == f"{HOME}lesson={letters.upper()}&class=abcdefghijklmnopq"
    [found] = find_links(scanned)
    assert open_link(found.fragment, lambda link: lessons.read_link(link["lesson"])).title == "Mine"


def test_capitals_make_a_smaller_code():
    assert draw_qr(f"{HOME}lesson={'ab2' * 200}")[0] < draw_qr(f"{HOME}others={'ab2' * 200}")[0]


def test_an_address_can_be_too_long():
    assert scan(f"{HOME}lesson={'a' * 4200}").endswith("A" * 4200)
    assert draw_qr(f"{HOME}lesson={'a' * 4300}") is None
