"""Who is at the desk: only the pupil who said so in this tab."""

from labs import PlainLab
from parlour.storage import backup
from parlour.web.pages.data.state import YourData
from parlour.web.pages.lesson.state import Classroom
from parlour.web.pages.lesson.words import list_offers
from pupils import do_task, outcomes, prove, sit_down
from tabs import Tab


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
