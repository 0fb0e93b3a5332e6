import json

import pytest

from helpers import SAMPLES
from parlour import saved
from parlour.oddball import plan as plans
from parlour.oddball import plansaves
from parlour.oddball.plan import Loads, Plan
from parlour.storage.restore import Restore
from parlour.storage.store import Store
from parlour.web.pages.home.state import Home
from parlour.web.pages.plan import words
from parlour.web.pages.plan.state import Planner
from tabs import Disk, Tab

KEY = "parlour:plan:either-12"
THEIRS = Plan("either", 12, {"": Loads({1, 2, 3}, {4, 5, 6})})


def weigh(tab, path, left, right):
    tab.pick(path).pans.typed |= {"left": left, "right": right}
    return tab.weigh()


def new(tab, mode, count):
    return tab.type("mode", mode).type("count", count).new()


def follow(tab, plan):
    return tab.follow(f"plan={plansaves.write_link(plan)}")


@pytest.fixture
def tab():
    return weigh(Tab(Planner, fragment="new=either-12"), "", "1-4", "5-8")


def test_looking_saves_nothing_and_a_weighing_outlasts_a_reload(tab):
    assert Tab(Planner).pick("").close().disk == {}
    assert tab.reload().plan.weighings == {"": Loads({1, 2, 3, 4}, {5, 6, 7, 8})}
    assert Tab(Planner, tab.disk).plan == tab.plan


def test_the_focus_goes_to_the_next_open_branch(tab):
    assert tab.focus.id == "branch-L"
    assert weigh(tab, "B", "9-11", "1-3").focus.id == "branch-BL"
    assert weigh(tab, "BR", "9", "10").focus.id == "branch-L"
    assert tab.pick("B").remove().focus.id == "branch-B"


def test_refused_pans_stay_on_the_bench(tab):
    weigh(tab, "L", "1 2", "3")
    assert "same number of balls" in tab.said
    assert (tab.dialog, tab.pans.typed["left"], len(tab.draft.history)) == ("bench", "1 2", 1)


def test_every_change_can_be_undone(tab):
    seen = [{}, tab.plan.weighings]
    for change in (
        lambda: weigh(tab, "L", "1 2 5", "3 4 6"),
        lambda: tab.copy_mirror("R"),
        tab.finish,
        lambda: weigh(tab, "", "1-3", "4-6"),
        lambda: tab.pick("").remove(),
    ):
        seen.append(change().plan.weighings)
        assert seen[-1] != seen[-2]
    for plan in reversed(seen[:-1]):
        assert tab.undo().plan.weighings == tab.reload().plan.weighings == plan
    assert tab.undo().said == "There is nothing to undo."


def test_a_change_says_what_it_took_out(tab):
    assert weigh(tab.finish(), "L", "1", "2").said == "That took out 3 later weighings."


def test_the_reason_for_a_slip_outlasts_a_dialog_and_goes_when_the_plan_changes(tab):
    weigh(tab, "B", "9 10", "11 12").check_par()
    assert (tab.slip.path, tab.focus.id) == ("B", "branch-B")
    tab.dialogs.open("printing")
    said = words.tell_status(tab.reload().state).words
    assert said.startswith("You can’t reach par if you weigh 9, 10") and said.endswith("covered.")
    assert tab.undo().slip is None
    assert "this plan can work in 3 weighings." in words.tell_status(tab.check_par().state).words


def test_help_stays_on_record_when_it_is_undone(tab):
    assert (tab.plan.helped, tab.finish().undo().plan.helped) == (False, True)


def test_a_first_visit_opens_on_nine_balls():
    assert words.state_puzzle(Tab(Planner).plan).startswith("One of 9 balls is heavier than")


def test_a_removed_branch_comes_back_after_a_visit_to_another_page(tab):
    finished = tab.finish().plan.weighings
    assert tab.pick("L").remove().open(Home).open(Planner).undo().plan.weighings == finished


def test_half_loaded_pans_outlast_a_reload(tab):
    tab.pick("B").state.perform(lambda: tab.pans.tap(9))
    again = tab.reload()
    assert (again.dialog, again.draft.picked, again.pans.typed["left"]) == ("bench", "B", "9")


@pytest.mark.parametrize("count", ["2", "41", "x", "9" * 99])
def test_a_refused_count(tab, count):
    assert new(tab, "prove", count).said.endswith("a whole number from 3 to 40.")
    assert tab.plan.weighings


def test_any_number_of_named_plans_of_one_size(tab):
    first = tab.edit_name().type("name", " Mine ").rename().id
    weigh(new(tab, "either", "12"), "", "1", "2")
    assert (tab.question, tab.others[first].name, tab.id != first) == (None, "Mine", True)
    assert "too long" in tab.edit_name().type("name", "x" * 61).rename().said
    assert tab.back().plan.name == "Mine"


def test_a_copy_from_a_backup_opens_and_can_be_deleted(tab):
    first, tab.disk[f"{KEY}~abc"] = tab.id, saved.dumps(plansaves.pack(THEIRS))
    assert tab.refresh().open_saved("either-12~abc").finish().reload().coverage.complete
    assert list(tab.others) == [first]
    assert tab.open_saved(first).delete("either-12~abc").confirm().others == {}


def test_work_on_a_class_link_is_kept_beside_my_own_plan_of_that_size(tab):
    mine = tab.plan
    follow(tab, Plan("either", 12))
    for path in ("", "L", "B", "R", "BB", "BBB", "BBBB"):
        weigh(
            tab,
            path,
            *{"": "12", "L": "13", "R": "13", "B": "34"}.get(
                path, (str(2 * len(path) + 1), str(2 * len(path) + 2))
            ),
        )
    later = Tab(Planner, tab.open(Home).disk)
    assert (len(later.plan.weighings), list(later.others.values())) == (7, [mine])


def test_a_link_equal_to_my_plan_is_only_looked_at_and_a_change_makes_a_copy(tab):
    mine, disk = tab.plan, dict(tab.disk)
    assert (tab.follow(tab.link.partition("#")[2]).is_guest, tab.check_par().disk) == (True, disk)
    assert (tab.finish().is_guest, list(tab.others.values())) == (False, [mine])
    assert tab.back().is_guest


def test_each_tab_keeps_its_plan_over_a_reload(tab):
    weigh(new(Tab(Planner, tab.disk), "prove", "9"), "", "1", "2")
    assert tab.reload().plan.count == 12


def test_the_second_releases_plan_and_links_open():
    sample = json.loads((SAMPLES / "v1-added" / "plans.json").read_text())
    disk = Disk({"parlour:plan:prove-4": sample["parlour:plan:prove-4"]})
    disk["parlour:setting:plan"] = '{"v":1,"value":"prove-4"}'
    tab = Tab(Planner, disk)
    assert (tab.fragment, tab.coverage) == ("id=prove-4", (4, 4, 2))
    assert tab.follow(f"plan={sample['link']}").is_guest
    tab.follow(f"plan={sample['link for a class']}")
    assert (tab.plan, tab.unaided) == (Plan("either", 12), False)


@pytest.mark.parametrize("fragment", ["plan=", "plan=abc", "code=V8SS-QBHM"])
def test_a_broken_link_changes_nothing(tab, fragment):
    disk = dict(tab.disk)
    assert tab.follow(fragment).broken.startswith("This link")
    assert tab.disk == disk


def test_a_class_task_can_hide_the_coach_until_the_plan_is_complete():
    task = "new=prove-4&coach=off&desk=a-1-1"
    pupil = weigh(Tab(Planner, fragment=task, pupil="a"), "", "1", "2").reload()
    assert "hides the coach" in pupil.finish().said
    assert "hides the coach" in pupil.check_par().said
    assert not Tab(Planner, fragment=pupil.link.partition("#")[2] + ".").unaided
    assert not weigh(pupil.follow(task), "B", "3", "4").unaided


def test_another_tabs_change_is_shown_and_never_written_over(tab):
    other = Tab(Planner, tab.disk)
    tab.pick("L").pans.typed = {"left": "1", "right": "2"}
    finished = other.finish().plan
    assert tab.weigh().plan == finished
    assert (tab.dialog, tab.draft.history) == ("", [])
    weigh(new(other, "prove", "9"), "", "1", "2")
    tab.refresh()
    assert tab.plan == finished


def test_a_damaged_plan_is_left_as_it_is():
    tab = Tab(Planner)
    tab.disk[KEY] = "{"
    tab = weigh(tab.reload(), "", "1", "2").reload()
    assert (tab.disk[KEY], len(tab.plan.weighings), tab.others) == ("{", 1, {})


def test_the_worksheet_lasts_as_long_as_its_dialog(tab):
    tab.dialogs.open("printing")
    assert tab.choose_sheet(True).draft.worksheet
    assert not tab.close().draft.worksheet
    assert len(list(plans.blank(3).walk())) == 1 + 3 + 9 + 27


def one_at_a_time(count):
    """A finished plan that weighs one ball against one. For 7 balls, that is over par."""
    tab = Tab(Planner, fragment=f"new=prove-{count}")
    for done in range(count // 2):
        weigh(tab, "B" * done, str(2 * done + 1), str(2 * done + 2))
    assert tab.coverage.complete
    return tab


def test_checking_par_is_help_while_the_plan_is_unfinished(tab):
    assert tab.check_par().reload().plan.helped


@pytest.mark.parametrize("count", [5, 7])
def test_checking_par_is_no_help_with_a_finished_plan(count):
    tab = one_at_a_time(count).check_par().type("name", "Mine").rename()
    assert not tab.reload().plan.helped


@pytest.mark.parametrize(("count", "helped"), [(5, False), (7, True)])
def test_changing_a_finished_plan_has_help_if_the_coach_showed_a_slip(count, helped):
    other_tab = Tab(Planner, one_at_a_time(count).check_par().disk)
    assert weigh(other_tab, "", "1 2", "3 4").plan.helped == helped


def test_the_sample_of_a_reviewed_plan_has_help_from_its_next_change():
    disk = Disk(json.loads((SAMPLES / "v1-later" / "reviewed-plan.json").read_text()))
    tab = Tab(Planner, disk, "id=a")
    assert (tab.plan.helped, tab.pick("B").remove().plan.helped) == (False, True)


def test_undo_outlasts_another_tab_that_leaves_the_weighings_alone(tab):
    Tab(Planner, tab.disk).check_par().type("name", "Mine").rename()
    plan = tab.refresh().reload().undo().plan
    assert (plan.weighings, plan.name, plan.helped) == ({}, "Mine", True)


def test_typing_in_a_pan_makes_it_the_one_that_taps_load(tab):
    assert tab.pick("B").type_pan("right", "9").pans.target == "right"


def test_a_plan_can_be_named_before_its_first_weighing():
    tab = Tab(Planner, fragment="new=either-12")
    assert tab.edit_name().rename().disk == {}
    tab.edit_name().type("name", "Mine").rename()
    assert (Tab(Planner, tab.disk).plan.name, tab.plan.count, tab.dialog) == ("Mine", 12, "")


def test_a_plan_shows_its_date_if_it_has_one():
    disk = Disk(json.loads((SAMPLES / "v1-later" / "named-plan.json").read_text()))
    tab = Tab(Planner, disk, "id=a")
    assert (tab.plan.name, tab.plan.weighings) == ("For Monday", {})
    assert "2027" in words.tell_date(tab.state, tab.plan)
    assert words.tell_date(tab.state, THEIRS) == ""


def test_the_open_plan_can_be_deleted(tab):
    assert tab.delete(tab.id).close().plan.weighings
    tab.delete(tab.id).confirm()
    assert (tab.plan, tab.others, tab.draft.history) == (Plan("either", 12), {}, [])
    assert (tab.said, tab.focus.id) == ("The plan is deleted. Here is an empty one.", "plan-title")
    assert tab.reload().plan == Plan("either", 12)


@pytest.mark.parametrize(("name", "added"), [("", 0), ("Another", 1)])
def test_a_backup_of_the_same_plan_from_another_browser_makes_no_twin(name, added):
    here, there = (weigh(follow(Tab(Planner), THEIRS), "L", "1", "2") for _browser in range(2))
    there.type("name", "Later").rename().type("name", name).rename()
    assert here.id != there.id and here.plan.time != there.plan.time
    list(Restore(Store(here.disk), dict(there.disk)).steps())
    assert len(here.reload().others) == added
