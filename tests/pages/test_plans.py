import pytest

from parlour import saved
from parlour.oddball import plan as plans
from parlour.oddball import plansaves
from parlour.oddball.plan import Pans, Plan
from parlour.storage.plans import PLAN
from parlour.web.pages.plan.state import Planner
from tabs import Tab

KEY = "parlour:plan:either-12"
THEIRS = Plan("either", 12, {"": Pans({1, 2, 3}, {4, 5, 6})})


def weigh(tab, path, left, right):
    tab.pick(path)
    tab.pans.typed = {"left": left, "right": right}
    return tab.weigh()


def new(tab, mode, count):
    return tab.choose_mode(mode).type_count(count).new()


def follow(tab, plan):
    return tab.follow(f"plan={plansaves.write_link(plan)}")


@pytest.fixture
def tab():
    return weigh(Tab(Planner), "", "1-4", "5-8")


def test_looking_saves_nothing_and_a_weighing_outlasts_a_reload(tab):
    assert Tab(Planner).pick("").close().open_link().disk == {}
    assert tab.reload().plan == Plan("either", 12, {"": Pans({1, 2, 3, 4}, {5, 6, 7, 8})})


def test_the_focus_goes_to_the_next_open_branch(tab):
    assert tab.focus.id == "branch-L"
    assert weigh(tab, "B", "9-11", "1-3").focus.id == "branch-BL"
    assert weigh(tab, "BR", "9", "10").focus.id == "branch-L"
    assert tab.pick("B").remove().focus.id == "branch-B"


def test_refused_pans_stay_on_the_bench(tab):
    weigh(tab, "L", "1 2", "3")
    assert "same number of balls" in tab.said
    assert (tab.dialog, tab.pans.typed["left"], len(tab.history)) == ("bench", "1 2", 1)


def test_every_change_can_be_undone(tab):
    seen = [Plan("either", 12), tab.plan]
    for change in (
        lambda: weigh(tab, "L", "1 2 5", "3 4 6"),
        lambda: tab.copy_mirror("R"),
        tab.finish,
        lambda: weigh(tab, "", "1-3", "4-6"),
        lambda: tab.pick("").remove(),
    ):
        seen.append(change().plan)
        assert seen[-1] != seen[-2]
    for plan in reversed(seen[:-1]):
        assert tab.undo().plan == tab.reload().plan == plan
    assert tab.undo().said == "There is nothing to undo."


def test_a_change_says_what_it_took_out(tab):
    assert weigh(tab.finish(), "L", "1", "2").said == "That took out 3 later weighings."


def test_the_slip_is_pointed_to_until_the_plan_changes(tab):
    weigh(tab, "B", "9 10", "11 12").check_par()
    assert (tab.slip, tab.focus.id) == ("B", "branch-B")
    assert tab.undo().slip is None
    assert tab.check_par().said == "No weighing has put par, 3, out of reach."


@pytest.mark.parametrize("count", ["2", "41", "x", "9" * 99])
def test_a_refused_count(tab, count):
    assert new(tab, "prove", count).said.endswith("a whole number from 3 to 40.")
    assert tab.plan.weighings


def test_each_mode_and_count_has_a_plan_and_replacing_one_asks(tab):
    mine = tab.plan
    assert new(tab, "prove", "12").question is None
    assert (tab.reload().plan, tab.others) == (Plan("prove", 12), {"either-12": mine})
    assert new(tab, "either", "12").question.verb == "Replace"
    assert tab.close().others == {"either-12": mine}
    assert new(tab, "either", "12").confirm().plan == Plan("either", 12)
    assert tab.undo().reload().plan == mine


def test_a_copy_from_a_backup_opens_and_can_be_deleted(tab):
    tab.disk[f"{KEY}~abc"] = saved.dumps(plansaves.pack(THEIRS))
    tab.refresh()
    mine = tab.disk[KEY]
    assert tab.open_saved("either-12~abc").finish().reload().verdict.complete
    assert (list(tab.others), tab.disk[KEY]) == (["either-12"], mine)
    assert tab.open_saved("either-12").delete("either-12~abc").confirm().others == {}
    assert f"{KEY}~abc" not in tab.disk


def test_a_link_overwrites_nothing_until_asked_to(tab):
    mine, disk = tab.plan, dict(tab.disk)
    finished = follow(tab, THEIRS).finish().plan
    assert (tab.reload().plan, tab.disk) == (finished, disk)
    for leave in (tab.leave_guest, tab.new, lambda: follow(tab, THEIRS)):
        assert leave().question.verb == "Give up"
        assert tab.close().plan == finished
    assert (tab.keep_guest().question.verb, tab.disk) == ("Replace", disk)
    assert (tab.confirm().guest, tab.reload().plan) == (None, finished)
    assert tab.undo().plan == mine


def test_work_on_a_link_is_saved_where_there_is_room(tab):
    assert follow(tab, Plan("prove", 9)).leave_guest().plan.count == 12
    weigh(follow(tab, Plan("prove", 9)), "", "1", "2")
    assert (tab.guest, Tab(Planner, tab.disk).plan) == (None, tab.plan)
    assert follow(tab, tab.plan).guest is None
    assert follow(tab, THEIRS).leave_guest().plan == tab.desk.records(PLAN).get("either-12")


@pytest.mark.parametrize("fragment", ["plan=", "plan=abc", "code=V8SS-QBHM"])
def test_a_broken_link_changes_nothing(tab, fragment):
    mine = tab.plan
    assert tab.follow(fragment).broken.startswith("This link")
    assert (tab.plan, tab.guest) == (mine, None)


def test_a_class_link_hides_the_coach_until_the_plan_is_complete():
    teacher = new(Tab(Planner), "prove", "4").finish().open_link().link_for_class(True)
    pupil = Tab(Planner, fragment=teacher.link.partition("#")[2] + ".")
    assert pupil.plan.weighings == {}
    pupil = weigh(pupil, "", "1", "2").reload()
    assert "hides the coach" in pupil.finish().said
    assert "hides the coach" in pupil.check_par().said
    assert not teacher.follow(pupil.link.partition("#")[2]).unaided
    assert not weigh(pupil, "B", "3", "4").unaided


def test_a_class_link_opened_again_leads_back_to_the_work():
    empty = Plan("either", 12, hidden=True)
    work = weigh(follow(Tab(Planner), empty), "", "1-4", "5-8")
    again = follow(Tab(Planner, work.disk), empty)
    assert (again.guest, again.plan) == (None, work.plan)


def test_another_tabs_change_is_shown_and_never_written_over(tab):
    other = Tab(Planner, tab.disk)
    tab.pick("L").pans.typed = {"left": "1", "right": "2"}
    finished = other.finish().plan
    assert tab.weigh().plan == finished
    assert (tab.dialog, tab.history) == ("", [])
    new(other, "prove", "9")
    tab.refresh()
    assert tab.plan == finished


def test_a_damaged_plan_is_left_as_it_is():
    tab = Tab(Planner)
    tab.disk[KEY] = "{"
    tab = weigh(tab.reload(), "", "1", "2").reload()
    assert (tab.disk[KEY], len(tab.plan.weighings), tab.others) == ("{", 1, {})


def test_the_worksheet_lasts_as_long_as_its_dialog(tab):
    tab.state.open("printing")
    assert tab.choose_sheet(True).worksheet
    assert not tab.close().worksheet
    assert len(list(plans.blank(3).walk())) == 1 + 3 + 9 + 27
