"""Links, as chats and mail hand them on."""

import json
import textwrap
from urllib.parse import quote

import pytest

from helpers import SAMPLES
from parlour.oddball import plansaves
from parlour.text import Refusal
from parlour.web.common.links import find_links, open_link

LETTERS = json.loads((SAMPLES / "v1-added" / "plans.json").read_bytes())["link"]
LINK = f"https://example.test/parlour/plan.html#plan={LETTERS}"
PROOFPOINT_2 = "https://urldefense.proofpoint.com/v2/url?u=https-3A__example.test_plan.html-23{}&d=DwMFaQ&c=eu-G_s&e="
PROOFPOINT_3 = "https://urldefense.com/v3/__https://example.test/plan.html*{}!!Ab-c!d_e$"


def letters_in(found):
    def check(link):
        plansaves.read_link(link.get("plan", ""))
        return link["plan"]

    return open_link(found.fragment, check)


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        *(f"Mine ({LINK}{end} and more" for end in (")", ",", "!", ".", "")),
        f"_{LINK}_",
        f'"Ann","{LINK}","3"',
        f"<{LINK}>\nThanks, Ann",
        f"{LINK}\n\nx = 3",
        f"{LINK} https://example.test/?a=1",
        LINK.replace("#", "%23"),
        f"https://filter.test/?url={quote(LINK, safe='')}&data=05%7C02",
        f"https://filter.test/?url={quote(LINK.replace('#', '%23'), safe='')}",
        "\r\n> ".join(textwrap.wrap(LINK, 60)) + "\r\n> Bye",
        *(
            altered
            for link in (
                PROOFPOINT_2.format(f"plan-3D{LETTERS}"),
                PROOFPOINT_3.format(f"plan={LETTERS}__;Iw"),
            )
            for altered in (
                link,
                f"https://filter.test/?url={quote(link, safe='')}&data=05",
                f"{link[:120]}\n{link[120:]} Bye",
            )
        ),
        LINK[:70] + "%0A" + LINK[70:],
        LINK[:70] + "\u200b" + LINK[70:] + "\u200f",
    ],
)
def test_a_link_is_found_and_read_whole(text):
    [found] = find_links(text)
    assert letters_in(found) == LETTERS


@pytest.mark.parametrize(
    "text",
    [
        "https://example.test/plan.html#code=AB-3DEF&id=a~b&by=c++",
        PROOFPOINT_2.format("code-3DAB-2D3DEF-26id-3Da-7Eb-26by-3Dc-2B-2B"),
        PROOFPOINT_3.format("code=AB-3DEF&id=a*b&by=c**A__;I34rKw"),
        PROOFPOINT_3.format("code=AB-3DEF&id=a*b&by=c**A__;fiN-Kys").replace("test/", "test/*me/"),
    ],
)
def test_proofpoint_changes_no_part_and_adds_none(text):
    [found] = find_links(text)
    assert open_link(found.fragment, dict) == {"code": "AB-3DEF", "id": "a~b", "by": "c++"}


def test_a_line_break_may_come_anywhere():
    for at in range(1, len(LINK)):
        [found] = find_links(f"See {LINK[:at]}\n{LINK[at:]} please")
        assert letters_in(found) == LETTERS


def test_each_link_has_its_line_and_a_cut_one_borrows_nothing_from_the_next():
    first, second = find_links(f"Year #9 #maths\n{LINK[:-9]}\n\nBob: {LINK}")
    assert (first.line, second.line, letters_in(second)) == (2, 4, LETTERS)
    with pytest.raises(Refusal, match="missing"):
        letters_in(first)


def test_parts_are_read_in_any_case_and_after_html_escaping():
    assert open_link("Code=AB&amp;beat=3&today).", dict) == {"code": "AB", "beat": "3", "today": ""}
