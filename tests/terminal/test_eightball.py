import re
from pathlib import Path

import pytest

from helpers import EXPECTED, SAMPLES

CLASSIC = (SAMPLES / "lists" / "classic.txt").read_text("utf-8")
ADD = ["g", " Go FOR it ", "POSITIVE"]


@pytest.fixture
def play(parlour):
    return lambda *lines, **options: parlour("eightball", lines=lines, **options).stdout


def test_the_menu_comes_back_after_each_task_and_each_error(play):
    out = play("x", "", " B ", "Will it rain?", "f")
    assert out.startswith("MAGIC EIGHT BALL")
    assert re.findall(r"^  (\w)  \w", out, re.MULTILINE) == list("abcdefg") * 4
    assert out.count("not on the menu") == 2
    response, category = re.search(r"The ball says: (.*) \((\w+)\)", out).groups()
    assert EXPECTED["classic.txt"][response] == category


def test_printing_a_to_z_and_grouped(play):
    assert "".join(
        sorted(CLASSIC.splitlines(True), key=lambda it: it.split(":")[0].lower())
    ) in play("c", "f")
    out = play("d", "f")
    assert re.findall(r"(\w+) \((\d+)\)", out) == [
        ("Positive", "10"),
        ("Vague", "5"),
        ("Negative", "5"),
    ]
    assert "Negative (5)\n  Don't count on it\n  My reply is no\n" in out


def test_adding_writing_and_reading_with_tildes_and_quotes(play, tmp_path):
    out = play(*ADD, "e", '"~/my list.txt"', "f")
    assert "unsaved" not in out
    assert (tmp_path / "my list.txt").read_text("utf-8") == CLASSIC + "Go FOR it: positive\n"
    assert "Read 21 responses." in play("a", "'my list.txt'", "f")


def test_a_file_can_be_named_at_the_start(parlour):
    out = parlour("eightball", SAMPLES / "lists" / "no-categories.txt", lines="cf").stdout
    assert "4 responses had no category and became vague." in out
    assert "Frankly, no: vague" in out


@pytest.mark.parametrize(
    ("lines", "sentence"),
    [
        ([" "], "The response is empty."),
        (["x" * 301], "too long"),
        (["a\x1bb"], "control character"),
        (["bad \udcff byte"], "control character"),
        (["Fine", "happy"], '"happy" is not positive, vague or negative.'),
        (["YES", "positive"], '"Yes" is in the list already.'),
        (["yes", "vague", "n"], '"Yes" is positive. Make it vague?'),
    ],
    ids=lambda it: ascii(it)[:30],
)
def test_a_refused_response_changes_nothing(play, lines, sentence):
    out = play("g", *lines, "f")
    assert sentence in out
    assert "unsaved" not in out


def test_changing_a_category_after_asking(play):
    out = play("g", "yes", "vague", "perhaps", "Y", "c")
    assert "Type y or n." in out
    assert "\nYes: vague\n" in out


def test_overwriting_asks(play, tmp_path):
    (tmp_path / "old").write_bytes(b"Precious")
    assert play("e", "old", "n", "e", "", "f").count("Nothing was written.") == 2
    assert (tmp_path / "old").read_text("utf-8") == "Precious"
    play("e", "old", "y", "f")
    assert (tmp_path / "old").read_text("utf-8") == CLASSIC


@pytest.mark.parametrize("option", ["a", "f"])
def test_unsaved_changes_are_offered_a_file(play, tmp_path, option):
    out = play(*ADD, option, "y", "missing/list", option, "y", "kept")
    assert f"Can't write {Path('missing', 'list')}: no such file or directory." in out
    assert out.count("unsaved changes") == 2
    assert (tmp_path / "kept").read_text("utf-8").endswith("Go FOR it: positive\n")


def test_unsaved_changes_may_be_given_up(play):
    assert play(*ADD, "f", "n", "c").endswith("(y/n) Goodbye.\n")


@pytest.mark.parametrize(
    "name", ["missing", ".", "bad", "nul\0name", "x" * 300], ids=lambda it: ascii(it)[:9]
)
def test_after_a_failed_read_the_list_stays(play, tmp_path, name):
    (tmp_path / "bad").write_bytes(b"One: vague\nTwo: vague\n\x1b[2JThree: \x1b]0;x\x07\n")
    out = play(*ADD, "a", "n", name, "c")
    assert "Can't read" in out
    assert "Go FOR it: positive" in out
    assert not re.search("[\0\x07\x1b]", out)


def test_a_failed_write_leaves_the_old_file_whole(play, tmp_path):
    (tmp_path / "old").write_bytes(b"Precious")
    full = "import os\ndef full(_): raise OSError(28, 'No space left')\nos.fsync = full"
    assert "Can't write old: no space left." in play("e", "old", "y", "f", before=full)
    assert [(path.name, path.read_text("utf-8")) for path in tmp_path.iterdir()] == [
        ("old", "Precious")
    ]


@pytest.mark.parametrize("lines", ["", "a", "b", "e", "g", ["g", "New"], [*ADD, "f"]])
def test_input_may_end_at_any_prompt(play, lines):
    assert play(*lines).endswith("\nGoodbye.\n")


def test_print_writes_the_file_format_whatever_the_locale(parlour):
    sample = SAMPLES / "lists" / "windows-1252.txt"
    done = parlour("eightball", "--print", sample, PYTHONIOENCODING="ascii")
    assert done.stdout == "".join(f"{a}: {b}\n" for a, b in EXPECTED[sample.name].items())
    assert "Windows-1252" in done.stderr


def test_print_quotes_a_line_that_lost_words_to_a_guess(parlour):
    done = parlour("eightball", "--print", SAMPLES / "lists" / "bracketed.txt")
    assert '"Go for it (positive)" became "Go for it"' in done.stderr


def test_print_refuses_a_file_with_a_problem(parlour):
    done = parlour("eightball", "--print", SAMPLES / "lists" / "refused-category.txt", status=1)
    assert done.stdout == ""
    assert done.stderr.endswith('line 2 has the unknown category "postive".\n')
