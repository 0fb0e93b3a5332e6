import base64
import json
import random
import zlib
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import EXPECTED, SAMPLES
from parlour.eightball import links, rules
from parlour.eightball.magic import Magic
from parlour.eightball.responses import Responses


def listing(*texts):
    return Responses(None, dict.fromkeys(texts, "vague"))


def test_the_built_in_list_is_the_toys():
    responses = Responses(None)
    assert responses.responses == EXPECTED["classic.txt"]
    assert Counter(responses.responses.values()) == {"positive": 10, "vague": 5, "negative": 5}


def test_shakes_are_uniform_and_bring_their_category():
    magic = Magic(Responses(None), random.Random(1))
    seen = Counter(magic.shake() for _ in range(10_000))
    assert set(seen) == set(EXPECTED["classic.txt"].items())
    assert sum((times - 500) ** 2 / 500 for times in seen.values()) < 44  # chi-squared, p = 0.001
    tally = Counter(magic.shake()[1] for _ in range(10_000))
    assert tally.total() == 10_000
    assert tally["positive"] == pytest.approx(5000, abs=150)


def test_magic_reads_its_responses_and_sees_later_changes():
    responses = Responses(SAMPLES / "lists" / "untidy.txt")
    assert responses.responses == {}
    Magic(responses)
    assert responses.responses == EXPECTED["untidy.txt"]

    memory = listing("Old")
    magic = Magic(memory)
    memory.edit("Old", "New", "positive")
    assert magic.shake() == ("New", "positive")


def test_the_accessor_gives_nothing_away():
    responses = listing("One")
    responses.responses.clear()
    assert responses.responses == {"One": "vague"}


def test_order_ignores_case_and_accents():
    order = ["apple", "Banana", "eat", "Éclair", "egg", "Øre", "Zebra"]
    responses = listing(*order[1::2], *order[::2])
    assert [response for response, _ in responses.sort()] == order[::-1]
    assert responses.text(alphabetical=True) == "".join(f"{it}: vague\n" for it in order)
    assert responses.grouped() == {"positive": [], "vague": order, "negative": []}


@given(st.lists(st.text(min_size=1), min_size=1, unique=True))
def test_the_selection_sort_agrees_with_sorted(texts):
    expected = sorted(texts, key=rules.alphabetical, reverse=True)
    assert [response for response, _ in listing(*texts).sort()] == expected


def test_the_sort_computes_each_key_once(monkeypatch):
    keyed = []
    monkeypatch.setattr(rules, "alphabetical", lambda text: keyed.append(text) or text)
    Responses(None).sort()
    assert sorted(keyed) == sorted(EXPECTED["classic.txt"])


def test_a_response_is_trimmed_and_keeps_its_case():
    responses = listing("x" * 300)
    responses.add("  Go FOR it ", " POSITIVE ")
    assert responses.responses["Go FOR it"] == "positive"
    assert responses.find(" go for IT") == "Go FOR it"


@pytest.mark.parametrize(
    ("response", "category", "cause"),
    [
        ("  ", "vague", "is empty"),
        ("x" * 301, "vague", "too long"),
        ("Fine", "happy", '"happy" is not positive, vague or negative'),
        *[(f"a{it}b", "vague", "control") for it in "\0\t\n\r\x1b\x7f\x85\u2028\ufeff\ud800"],
    ],
    ids=ascii,
)
def test_refused_responses(response, category, cause):
    responses = listing("One")
    with pytest.raises(ValueError, match=cause):
        responses.add(response, category)
    assert responses.responses == {"One": "vague"}


def test_a_list_holds_1_to_5000():
    with pytest.raises(ValueError, match="at least one"):
        listing("One").remove("One")
    full = listing(*map(str, range(5000)))
    full.add("7", "positive")
    with pytest.raises(ValueError, match="at most 5,000"):
        full.add("One more", "vague")
    assert len(full.responses) == 5000


def test_an_edit_keeps_its_place_and_swallows_no_other():
    responses = listing("One", "Two", "Three")
    responses.edit("Two", "TWO", "negative")
    assert responses.text() == "One: vague\nTWO: negative\nThree: vague\n"
    with pytest.raises(ValueError, match='"One" is in the list already'):
        responses.edit("Three", "one", "vague")


def test_a_link_reads_back_and_any_cut_is_noticed():
    letters = links.pack("Café", Responses(None))
    assert links.unpack(letters) == ("Café", (SAMPLES / "lists" / "classic.txt").read_text("utf-8"))
    for broken in [letters[:cut] for cut in range(len(letters) - 1)] + ["%%%", "é"]:
        with pytest.raises(ValueError, match="link is broken"):
            links.unpack(broken)


def test_a_link_never_ends_in_a_mark_that_chat_apps_drop_and_older_links_that_do_still_open():
    endings = set()
    for number in range(600):
        name = "x" * (number % 7) + "~" * (number // 7) + str(number)
        file = f"{name}\nOne: vague\n".encode()
        older = base64.urlsafe_b64encode(zlib.compress(file, 9)).decode().rstrip("=")
        endings.add(older[-1])
        letters = links.pack(name, listing("One"))
        assert letters[-1].isalnum()
        assert links.unpack(letters) == links.unpack(older) == (name, "One: vague\n")
    assert endings >= {"-", "_"}


def test_the_saved_link_with_a_padded_end_opens():
    sample = json.loads((SAMPLES / "v1-added" / "list-link.json").read_bytes())
    assert links.unpack(sample["list"]) == (sample["name"], sample["file"])


def test_a_link_can_not_swell_without_limit():
    with pytest.raises(ValueError, match="larger than 8 MB"):
        links.unpack(links.pack("x" * 9 * 2**20, listing("One")))
