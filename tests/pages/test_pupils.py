"""Who is at the desk: only the pupil who said so in this tab."""

import json

from helpers import SAMPLES
from labs import PlainLab
from parlour.storage import backup
from parlour.teaching import lessons
from parlour.teaching.lessons import TaskSpec
from parlour.web.common import classbar
from parlour.web.pages.data.state import YourData
from parlour.web.pages.lesson.state import Classroom
from parlour.web.pages.lesson.words import list_offers, list_tasks
from pupils import NINE, do_task, fields_of, outcomes, prove, sit_down, weigh
from tabs import Disk, Tab

GAME = TaskSpec("game", "BT4R-CPR1", True, 1, "Use thirds.")
OWN = TaskSpec("own", "name = input()", True, 2)
SCRIPT = TaskSpec("lab", "nine-script", True, 3)


def link_to(*specs, revision=0, title="Week 1", id="week"):
    return lessons.write_link(lessons.make_lesson(title, list(specs), id, revision))


def offers(tab):
    return [offer[1:] for offer in list_offers(tab.state)]


def test_an_address_that_names_another_pupil_asks_for_a_name():
    tab = do_task(sit_down("Ana"), 3, lambda lab: lab.edit("hers = 1"))
    lesson, task = tab.fragment, tab.assignments[2].address.partition("#")[2]
    stored = dict(tab.sign_out().type("pupil-name", "Ben").start().disk)
    assert tab.open(PlainLab, task).broken
    assert tab.edit("his = 2").disk == stored
    page, fragment = tab.address.redirect.split("#")
    assert page == "class.html"
    for address in (fragment, lesson):
        tab.open(Classroom, address)
        assert (tab.lesson.ready, tab.pupil, tab.offers, tab.assignments) == (
            "balance",
            None,
            {},
            [],
        )


def test_a_page_that_wakes_after_a_change_of_pupil_saves_nothing():
    tab = sit_down("Ana")
    stored = dict(tab.open(PlainLab, tab.assignments[2].address.partition("#")[2]).disk)
    assert not tab.address.redirect
    assert (tab.seat("ben").edit("his = 2").disk, bool(tab.address.redirect)) == (stored, True)


def test_a_reload_goes_on_but_the_lessons_link_asks_whose_work_it_is():
    tab = do_task(sit_down("Ana"), 1, prove).reload()
    assert tab.pupil.name == "Ana"
    tab.follow("lesson=balance")
    assert (tab.pupil, offers(tab)) == (None, [("Ana", "1 March 2027: 1 of 3 tasks started.")])
    assert outcomes(tab.carry_on(*tab.offers))[0].startswith("Proved")
    tab.follow("lesson=balance").start_afresh()
    assert (tab.pupil, tab.offers, tab.visit.pupil) == (None, {}, "")


def test_a_second_pupil_of_one_name_can_start_afresh():
    first = do_task(sit_down("Ana"), 1, prove)
    tab = Tab(Classroom, first.disk, "lesson=balance").type("pupil-name", " ANA").start().reload()
    assert (tab.pupil, len(tab.offers)) == (None, 1)
    assert tab.carry_on("nobody").pupil is None
    assert (outcomes(tab.start_afresh()), tab.pupil.name) == (["Not started"] * 3, "ANA")
    assert outcomes(first.refresh())[0].startswith("Proved")


def test_both_pupils_of_one_name_can_be_opened_after_a_restore():
    here, there = sit_down("Ana"), Tab(Classroom, fragment="lesson=balance")
    there.visit.clock.set(2027, 3, 2, 12)
    there.type("pupil-name", "Ana").start().visit.clock.set(2027, 3, 5, 12)
    do_task(there, 1, prove)
    Tab(YourData, here.disk).restore(backup.write_backup(there.visit.store).encode())
    tab = Tab(Classroom, here.disk, "lesson=balance").type("pupil-name", "Ana").start()
    assert [about for _name, about in offers(tab)] == [
        "5 March 2027: 1 of 3 tasks started.",
        "1 March 2027: 0 of 3 tasks started.",
    ]
    assert outcomes(tab.carry_on(there.visit.pupil))[0].startswith("Proved")


def test_a_press_adds_no_watcher_to_the_store():
    tab = do_task(sit_down("Ana"), 1, prove)
    watchers = len(tab.visit.store.watchers)
    assert len(tab.hand_in().close().hand_in().visit.store.watchers) == watchers


def test_a_later_revision_keeps_the_work_and_an_earlier_link_does_not_undo_it():
    first, second = link_to(GAME, OWN), link_to(SCRIPT, GAME, revision=1, title="Week one")
    disk = do_task(sit_down("Ana", first), 1, prove).disk
    for link in (second, first):
        tab = sit_down("Ana", link, disk)
        assert (tab.lesson.title, outcomes(tab)[0]) == ("Week one", "Not started")
        row = list_tasks(tab.state)[1]
        assert (row.title[:2], row.stage, row.instruction) == ("2.", "met", "Use thirds.")
    assert outcomes(sit_down("Ana", link_to(GAME, id="other"), disk)) == ["Not started"]


def test_the_class_goes_into_hand_ins_and_passes_to_the_next_pupil():
    tab = sit_down("Ana", f"balance&class={lessons.write_class('9º B')}")
    tab = sit_down("Ana", "balance", tab.disk)
    assert fields_of(tab.hand_in().link)["class"] == "9º B"
    tab.open(Classroom, f"pupil={tab.visit.pupil}").sign_out().type("pupil-name", "Ben").start()
    assert (tab.pupil.name, tab.class_name) == ("Ben", "9º B")
    assert sit_down("Ana", "balance&class=9C", tab.disk).class_name == "9C"
    assert Tab(Classroom, fragment="lesson=balance&class=~zz").broken


def test_the_bar_follows_the_work_and_offers_what_comes_next():
    def play(game):
        progress = classbar.Progress(game.state)
        assert (progress.instruction, progress.count) == ("Use thirds.", "0 of 2")
        weigh(game, "1-3", "4-6")
        progress.update()
        assert ([step.stage for step in progress.steps], progress.what_next) == (
            ["begun", ""],
            ("", ""),
        )
        prove(game)
        progress.update()
        assert (progress.count, progress.steps[0].stage) == ("1 of 2", "met")
        assert progress.what_next == ("Next task", f"lab.html#challenge=nine-script&desk={id}-3-1")

    def write(lab):
        assert classbar.describe(lab.state)[1].startswith("Task 2: ")
        assert classbar.Progress(lab.run("x = 1").state).steps[1].stage == "begun"
        label, address = classbar.Progress(lab.run(NINE).state).what_next
        lab.open(Classroom, address.partition("#")[2])
        assert (label, lab.dialog, fields_of(lab.link)["number"]) == ("Hand in", "share", 1)
        assert lab.reload().pupil.hand_ins == 1

    tab = sit_down("Ana", link_to(GAME, SCRIPT))
    id = tab.visit.pupil
    do_task(do_task(tab, 1, play), 2, write)


def test_the_bar_says_when_its_task_has_been_removed():
    tab = sit_down("Ana", link_to(GAME, SCRIPT))
    address = tab.assignments[1].address.partition("#")[2]
    state = sit_down("Ana", link_to(GAME, revision=1), tab.disk).open(PlainLab, address).state
    assert classbar.describe(state)[1] == "This task is no longer in the lesson."
    assert (classbar.Progress(state).steps, classbar.Progress(state).what_next) == ([], ("", ""))


def test_a_program_of_their_own_starts_from_the_teachers_code():
    def write(lab):
        stored = dict(lab.disk)
        assert (lab.reload().code, lab.is_own_task, lab.disk) == ("name = input()", True, stored)
        lab.edit("print(1)").reset()
        assert (lab.code, lab.others) == ("name = input()", ["print(1)"])

    tab = do_task(sit_down("Ana", link_to(GAME, OWN)), 2, write)
    assert tab.assignments[1].effort.work.code == "print(1)"
    for desk in ("", f"&desk={tab.visit.pupil}-1-1"):
        assert tab.open(PlainLab, f"program=own-task{desk}").broken


def test_a_stored_pupil_with_a_class_and_a_comment_opens():
    disk = Disk(json.loads((SAMPLES / "v1-later" / "continued-pupil.json").read_text("utf-8")))
    tab = Tab(Classroom, disk, "pupil=3fa1c07b92de", pupil="3fa1c07b92de")
    assert (tab.class_name, tab.pupil.comment, tab.pupil.hand_ins) == ("9B", "Well done.", 2)
    assert [row[2:4] for row in list_tasks(tab.state)] == [
        ("Proved in 2 weighings (par 2)", "with help · 2 tries"),
        ("For the teacher to mark", ""),
    ]


def test_a_page_with_no_lesson_opens_one_from_a_pasted_link():
    tab = Tab(Classroom)
    for text in ("", "hello", "https://example.org/oddball.html#code=BT4R-CPR1"):
        assert "isn’t a link to a lesson" in tab.type("pasted", text).open_pasted().said
    cut = f"class.html#lesson={link_to(GAME)[:-4]}"
    assert tab.type("pasted", cut).open_pasted().said
    assert (tab.lesson, tab.broken, tab.draft.pasted) == (None, "", cut)
    tab.type("pasted", f"Do https://example.org/class.html#lesson={link_to(GAME)}&hand-in by noon.")
    assert tab.open_pasted().lesson.title == "Week 1"
    assert tab.reload().fragment == f"lesson={link_to(GAME)}"
