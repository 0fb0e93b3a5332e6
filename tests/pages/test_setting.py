"""A teacher makes lessons, keeps and changes them, and gives them to a class."""

import json
import random

import pytest

from helpers import SAMPLES
from parlour import packing
from parlour.storage import backup
from parlour.teaching import lessons
from parlour.web.pages.data.state import YourData
from parlour.web.pages.teach.choices import list_choices, name_task
from parlour.web.pages.teach.state import LessonMaker
from pupils import do_task, sit_down
from tabs import HOME, Disk, Tab
from tools import ROOT
from tools.manual import write_teaching

OLD = {"title": "Old", "tasks": [["plan", "prove-9", True], ["lab", "one-call", False]]}
OLD_LINK = f"{HOME}class.html#lesson={packing.write_letters(OLD)}"


def make(tasks=1, disk=None):
    tab = Tab(LessonMaker, disk).edit().write("title", "Year 8")
    for _ in range(tasks):
        tab.add()
    return tab


def link(tab):
    return tab.state.link_to(tab.draft.editing)


def numbers(tab):
    return [spec.number for spec in tab.lesson.specs]


def paste(text, disk=None):
    return Tab(LessonMaker, disk).type("pasted", text).keep_pasted()


def test_the_manual_has_the_pages_text_and_each_ready_address():
    manual = (ROOT / "docs" / "teaching.md").read_text("utf-8")
    assert manual == write_teaching(), "python3 run.py manual"
    assert all(f"`class.html#lesson={name}`" in manual for name in lessons.READY)


@pytest.mark.parametrize("choice", list_choices())
def test_a_lesson_can_be_made_of_any_task_and_it_opens_and_is_handed_in(choice):
    tab = make(0).type("task", choice).type("size", "bt4r cpr1" if choice == "game code" else "12")
    pupil = sit_down("Ana", link(tab.add().reload()).partition("lesson=")[2])
    do_task(pupil, 1, lambda page: page.broken and pytest.fail(page.broken))
    assert pupil.hand_in().link


def test_a_lesson_is_kept_from_its_first_task_and_has_from_one_to_ten():
    tab = Tab(LessonMaker).edit().type("coach", "off").add()
    [(lesson, _, _)] = Tab(LessonMaker, tab.disk).kept.values()
    assert (lesson.title, tab.state.read("title").text) == ("Untitled lesson",) * 2
    assert name_task(lesson.specs[0]) == "Odd Ball: Prove it, 9 balls, with no coach"
    assert tab.remove(1).said.startswith("A lesson needs a task.")
    assert tab.type("size", "2").add().said == "Prove it takes from 3 to 1,000 balls."
    for _ in range(10):
        tab.type("size", "3").add()
    assert (tab.said, len(tab.remove(1).confirm().lesson.specs)) == (
        "A lesson has from 1 to 10 tasks.",
        9,
    )


def test_each_change_is_a_revision_of_one_lesson_and_no_number_is_used_twice():
    tab = make(3)
    key = tab.lesson.key
    tab.remove(3).confirm().add().write("title", "Year 9").write("1", "Work in\npairs. ").write(
        "2", " "
    )
    assert (tab.lesson.key, tab.lesson.revision, numbers(tab)) == (key, 7, [1, 2, 5])
    assert tab.lesson.specs[0].instruction == "Work in pairs."
    assert tab.state.read("1").text == "Work in\npairs. "
    assert lessons.read_link(link(tab).partition("lesson=")[2]) == tab.lesson


def test_text_that_is_refused_stays_in_its_field_with_the_reason():
    tab = make().write("title", "").write("1", "x" * 401).add().reload()
    assert tab.state.read("title") == ("", "Give the lesson a title.")
    assert (
        tab.state.read("1").refusal
        == "The instruction is too long: it has 401 characters, and the limit is 400."
    )
    assert (tab.lesson.title, tab.lesson.specs[0].instruction) == ("Year 8", "")


def test_starter_code_that_no_link_could_hold_is_refused_and_stays_in_its_box():
    tab, noise = make().type("task", "own"), random.Random(1).randbytes(3000).hex()
    assert tab.type("starter", noise).add().said.startswith("The lesson is too long for a link.")
    assert (tab.typed["starter"], numbers(tab)) == (noise, [1])
    tab.type("starter", "if x:\n    pass\n").add()
    assert (tab.lesson.specs[1][:2], tab.typed["starter"]) == (("own", "if x:\n    pass\n"), "")


def test_two_tabs_keep_each_others_changes():
    one = make(2)
    other = Tab(LessonMaker, one.disk).edit(one.draft.editing)
    one.write("title", "Mine").add()
    other.write("2", "Think.").remove(1).confirm().add().write("title", "Theirs")
    one.write("4", "Talk.")
    assert one.state.read("title").text == "Theirs"
    assert [spec[3:] for spec in one.lesson.specs] == [(2, "Think."), (4, "Talk."), (7, "")]


def test_deleting_asks_first_and_another_tab_does_not_bring_the_lesson_back():
    one = make()
    other = Tab(LessonMaker, one.disk).edit(one.draft.editing)
    assert one.delete().kept
    assert (one.confirm().kept, one.dialog, one.said) == ({}, "", "The lesson has been deleted.")
    assert (other.write("title", "Back").dialog, one.disk) == ("", {})


def test_a_link_of_the_last_release_is_kept_as_the_same_lesson():
    tab = paste(f"Here it is: {OLD_LINK} Thanks!")
    assert (tab.lesson.id, numbers(tab), tab.dialog) == (lessons.unpack(OLD).key, [1, 2], "making")
    assert numbers(tab.remove(2).confirm().add()) == [1, 4]
    again = paste(OLD_LINK, tab.disk)
    assert (len(again.kept), numbers(again)) == (1, [1, 4])


def test_a_link_that_was_changed_elsewhere_is_kept_beside_ours():
    home = paste(OLD_LINK).add()
    school = paste(link(home), paste(OLD_LINK).write("title", "Ours").disk)
    assert [kept.lesson.title for kept in school.kept.values()].count("Ours") == 1
    assert len(school.kept) == len(paste(link(home), school.disk).kept) == 2


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("hello", "Paste the whole link"),
        ("oddball.html#code=BT4R-CPR1", "Paste the whole link"),
        (OLD_LINK[:-9], "This lesson can't be opened."),
        ("class.html#lesson=balance", "That lesson comes with Parlour"),
    ],
)
def test_other_pasted_text_is_refused_and_stays(text, refusal):
    tab = paste(text)
    assert tab.said.startswith(refusal)
    assert (tab.typed["pasted"], tab.disk) == (text, {})


@pytest.mark.parametrize("tasks", [[], [["dance", "", True, 1, ""]]])
def test_a_record_that_cannot_be_read_is_skipped_and_never_replaced(tasks):
    id = lessons.unpack(OLD).key
    text = json.dumps({"v": 1, "id": id, "title": "Bad", "tasks": tasks, "time": 1})
    tab = paste(OLD_LINK, Disk({f"parlour:lesson:{id}": text})).add()
    assert (len(tab.kept), tab.disk[f"parlour:lesson:{id}"]) == (1, text)


def test_a_backup_brings_a_lesson_back_and_two_copies_never_share_a_new_number():
    tab = make(3)
    saved = backup.write_backup(tab.visit.store).encode()
    assert Tab(LessonMaker, Tab(YourData).restore(saved).disk).kept == tab.kept
    Tab(YourData, tab.add().disk).restore(saved)
    newer, older = tab.refresh().kept
    assert numbers(tab.edit(older).add()) == [1, 2, 3, 5]
    assert numbers(tab.edit(newer).add()) == [1, 2, 3, 4, 6]


def test_the_class_is_in_every_link_and_a_bad_one_gives_none():
    tab = make().close().type("for-class", " 9B ")
    assert tab.offer_link("chance").draft.message == f"{HOME}class.html#lesson=chance&class=9B"
    assert link(tab.close().type("for-class", "9 B")).endswith("&class=~392042")
    assert tab.type("for-class", "x" * 61).project("chance").dialog == ""
    assert tab.said.startswith("The name is too long")


def test_the_sample_lesson_opens_and_has_the_samples_link():
    sample = json.loads((SAMPLES / "v1-later" / "lesson.json").read_text("utf-8"))
    [(lesson, _, _)] = Tab(LessonMaker, Disk(sample["records"])).kept.values()
    assert (lesson.title, lesson.revision) == ("Year 8", 5)
    assert lesson.specs == (
        ("plan", "prove-9", True, 1, "Work in pairs."),
        ("own", "print('Hello')\n", True, 4, ""),
    )
    assert paste(sample["link"]).lesson == lesson
    assert lessons.read_class(sample["link"].partition("&class=")[2]) == "9º B"
