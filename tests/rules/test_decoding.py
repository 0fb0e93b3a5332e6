"""Bytes to text, and fetching the library for it."""

import importlib
import sys

import pytest

from parlour.decoding import decode
from parlour.ondemand import fetch_on_import
from parlour.teaching.submissions import read_texts
from parlour.text import Refusal
from schoolfiles import LINK, zipped

SPANISH = "Sí, señor\r\nQuizá mañana\rNo\n"
ARABIC = "نعم بالتأكيد\r\nجرب مرة أخرى\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, encoding) for text in (SPANISH, ARABIC) for encoding in UNICODE),
        (SPANISH, "cp1252"),
        (ARABIC, "cp1256"),
        ("", "utf-8"),
    ],
)
def test_text_comes_back_with_its_line_ends_and_no_byte_order_mark(text, encoding):
    assert decode(text.encode(encoding))[0] == text


@pytest.mark.parametrize(
    ("last", "encoding"),
    [
        *((word, "cp1252") for word in ("Café", "Sí", "Mañana", "Voilà")),
        ("Café", "utf-8"),
    ],
)
def test_the_only_accent_may_be_at_the_end_of_a_long_file(last, encoding):
    text = "Ask again later\n" * 100_000 + last
    assert decode(text.encode(encoding))[0][-20:] == text[-20:]


def test_a_binary_file_is_refused_but_not_the_zip_of_hand_ins_that_it_is_in():
    binary = bytes(range(256))
    with pytest.raises(Refusal, match="binary, not text"):
        decode(binary)
    texts = read_texts(
        "all", zipped({"a.bin": binary, "b.txt": f"{ARABIC}{LINK}".encode("cp1256")})
    )
    assert dict(texts) == {"all/a.bin": "", "all/b.txt": ARABIC + LINK}


def test_a_package_is_fetched_when_it_is_imported_and_a_failure_can_be_tried_again(
    monkeypatch, tmp_path
):
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "late_package.py").write_text("from late_part import ANSWER")
    (tmp_path / "late_part.py").write_text("ANSWER = 8")
    places = [str(tmp_path), ""]
    fetch_on_import("late_package", places.pop)
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("another_package")
    with pytest.raises(Refusal, match="needs a download"):
        importlib.import_module("late_package")
    assert importlib.import_module("late_package").ANSWER == 8
    del sys.modules["late_package"], sys.modules["late_part"]
