"""Programs of one's own: their names, files, versions and downloads."""

import io
import json
import subprocess
import sys
import zipfile

import pytest

from helpers import SAMPLES
from labs import PlainLab
from parlour.lab.runs import Run
from parlour.storage import backup
from parlour.web.judgement.requests import JudgeRequest, PlayRequest, may_share_python
from parlour.web.pages.data.state import YourData
from parlour.web.pages.lab.course import list_path
from tabs import Disk, Tab
from tools import ROOT


def own(code="import cards\nprint(cards.TOP, open('words.txt').read())"):
    tab = Tab(PlainLab, fragment="own").edit(code).rename("My game")
    return tab.add_file("cards.py").write("TOP = 14", "").add_file("words.txt", b"\xef\xbb\xbface")


def titles(tab):
    return [stop.title for stop in list_path(tab.programs)["My programs"][1:]]


def test_a_new_program_is_empty_and_is_stored_only_once_it_is_changed():
    tab = Tab(PlainLab, fragment="own")
    assert (tab.code, tab.reload().fragment, tab.disk, tab.hints) == ("", "own", {}, ())
    first = tab.edit("one = 1").fragment
    assert tab.follow("own").code == ""
    assert titles(tab.edit("two = 2").rename(" Two ")) == ["Two", "Untitled program"]
    assert (Tab(PlainLab, tab.disk).code, tab.follow(first).code) == ("two = 2", "one = 1")
    assert "not saved in this browser" in Tab(PlainLab, fragment=first).broken


def test_oddball_opens_as_a_copy_to_change():
    tab = Tab(PlainLab, fragment="own=oddball")
    source = (ROOT / "py" / "parlour" / "oddball" / "oddball.py").read_text("utf-8")
    assert (tab.code, tab.disk) == (source, {})
    assert tab.rename("Mine").reload().code == source
    assert tab.follow("own=cli").broken


def test_files_are_imported_and_opened_and_an_error_names_its_file():
    tab = own().play().finish()
    assert (tab.console.transcript.output["printed"], tab.reload().file) == (
        ["14 ace\n"],
        "words.txt",
    )
    tab.show_file("cards.py").write("\n1 / 0", "TOP = 14").show_file("main.py").play().finish()
    assert tab.mark == (2, "mistake", "cards.py")
    tab.step_through_run().finish().press(lambda: tab.judgement.go_to_step(1))
    assert tab.file == "cards.py"


def test_a_file_that_is_removed_or_replaced_stays_in_a_version():
    tab = own().remove_file()
    assert (list(tab.versions.texts), tab.file) == (["main.py", "cards.py"], "main.py")
    tab.add_file("CARDS.py", b"TOP = 1").show_file("main.py").remove_file()
    assert tab.versions.files == {"cards.py": "TOP = 1"}
    assert [dict(each.files) for each in tab.versions.others.values()] == [
        {"cards.py": "TOP = 14"},
        {"cards.py": "TOP = 14", "words.txt": "ace"},
    ]
    assert titles(tab) == ["My game"]


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("../a.py", None, "letters, digits"),
        ("", None, "letters, digits"),
        ("Main.py", None, "already"),
        ("a.png", b"\x89PNG\0", "not UTF-8"),
    ],
)
def test_a_bad_file_is_refused(name, content, said):
    tab = own()
    stored = dict(tab.disk)
    assert (said in tab.add_file(name, content).said, tab.disk) == (True, stored)


def test_a_program_has_at_most_ten_more_files():
    tab = own()
    for number in range(9):
        tab.add_file(f"file{number}.txt")
    assert (len(tab.versions.files), "at most 10" in tab.said) == (10, True)


def test_several_files_download_as_a_zip_that_runs_under_plain_python(tmp_path):
    name, content = own().state.as_download()
    zipfile.ZipFile(io.BytesIO(content)).extractall(tmp_path)
    done = subprocess.run([sys.executable, "main.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (name, done.stdout) == ("My-game.zip", "14 ace\n")
    assert Tab(PlainLab, fragment="own").edit("é = 1").state.as_download() == (
        "program.py",
        "é = 1".encode(),
    )


def test_a_backup_brings_back_a_version_whose_files_differ_and_delete_takes_them_all():
    tab = own()
    saved = backup.write_backup(tab.visit.store).encode()
    tab.write("aces", "ace")
    Tab(YourData, tab.disk).restore(saved)
    assert [each.files["words.txt"] for each in tab.refresh().versions.others.values()] == ["ace"]
    assert (tab.delete_program().confirm().disk, tab.fragment) == ({}, "challenge=first-answer")


def test_the_sample_of_a_program_of_several_files_opens():
    tab = Tab(
        PlainLab, Disk(json.loads((SAMPLES / "v1-later" / "own-program.json").read_text("utf-8")))
    )
    assert (tab.versions.title, tab.versions.files) == (
        "My game",
        {"cards.py": "TOP = 14", "words.txt": "ace"},
    )


def play(code):
    return PlayRequest(Run(code=code, files={}), print, print)


def judge(code, replay=None):
    return JudgeRequest("first-answer", code, replay, print, print)


@pytest.mark.parametrize(
    ("earlier", "asked", "shares"),
    [
        ([play("a"), judge("b", [])], play("c"), True),
        ([play("a"), play("b")], judge("c"), True),
        ([play("import parlour"), play("b")], judge("c"), False),
        ([judge("a", [1])], judge("a", [2]), True),
        ([judge("a", [1])], judge("b", [2]), False),
        ([judge("a", [1])], judge("a"), False),
    ],
)
def test_a_verdict_never_comes_from_a_python_that_may_have_been_tampered_with(
    earlier, asked, shares
):
    assert may_share_python(earlier, asked) == shares
