"""Finding hand-ins in the files that schools' tools give."""

import struct

import pytest

from parlour.teaching.submissions import read_texts
from parlour.text import Refusal
from parlour.web.common.links import find_links, open_link
from schoolfiles import FILES, FRAGMENT, LINK, excel, mail, run, word, zipped


@pytest.mark.parametrize("name", FILES)
def test_the_link_is_found_once_and_whole(name):
    [found] = [link for _, text in read_texts(name, FILES[name]) for link in find_links(text)]
    assert open_link(found.fragment, dict) == {"handin": FRAGMENT.removeprefix("handin=")}


def test_each_file_is_named_and_a_bad_one_spoils_no_other():
    files = {
        "cut.docx": word(run(LINK))[:-40],
        "entities.docx": word(run("&a;"), start='<!DOCTYPE d [<!ENTITY a "b">]>'),
        "garbled.txt": "garbled",
        "photo.JPG": "x",
        "__MACOSX/._ann.txt": "x",
        "Ann/ann.txt": LINK,
    }
    content = zipped(files).replace(b"garbled.txt", b"mangled.txt", 1)
    assert dict(read_texts("9B.zip", content)) == {
        "9B.zip/cut.docx": "",
        "9B.zip/entities.docx": "",
        "9B.zip/garbled.txt": "",
        "9B.zip/Ann/ann.txt": LINK,
    }


def test_an_entry_gives_no_more_than_it_claims():
    content = zipped({"a.txt": "a" * 999_999}).replace(
        struct.pack("<I", 999_999), struct.pack("<I", 9)
    )
    assert dict(read_texts("a.zip", content)) == {"a.zip/a.txt": ""}


def nested(depth):
    return zipped({"a": nested(depth - 1)}) if depth else b"inmost"


def test_files_may_be_four_deep():
    assert dict(read_texts("a", nested(4))) == {"a/a/a/a/a": "inmost"}


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda: zipped({"a.txt": LINK, "b.txt": bytes(2**25)}), "more than 32 MB"),
        (lambda: zipped(dict.fromkeys("abc", zipped({"a": bytes(2**24)}))), "more than 32 MB"),
        (lambda: word(run("a" * 2**25)), "more than 32 MB"),
        (lambda: excel(*["a" * 32_000] * 1_100), "more than 32 MB"),
        (lambda: zipped({f"{n}.txt": "" for n in range(2_001)}), "more than 2,?000 files"),
        (lambda: nested(5), "inside one another"),
        (lambda: mail(attached={"a.zip": nested(4)}), "inside one another"),
    ],
)
def test_too_much_is_refused_before_any_text_is_given(make, why):
    with pytest.raises(Refusal, match=why):
        read_texts("a", make())
