"""What every page does with its address, its drafts and its jobs."""

from typing import ClassVar

import pytest

from parlour.storage.kind import SETTING
from parlour.text import Refusal
from parlour.web.state import SLICE, State
from tabs import Tab


class Notes(State):
    """A page whose pieces of work are settings."""

    PAGE, LASTING = "notes", ("zoom",)
    FIELDS: ClassVar = {"title": "Untitled"}

    def follow(self, link):
        if "note" not in link:
            super().follow(link)
        elif self.desk.records(SETTING).get(link["note"]) is None:
            raise Refusal("No such note.")

    def write(self, id):
        self.desk.settings.put(id, self.typed["title"])
        self.go({"note": id})

    def jot(self, text):
        self.draft["jotting"] = text


def test_each_piece_of_work_keeps_its_draft_through_back_forward_and_a_reload():
    tab = Tab(Notes).write("a").jot("for a").write("b").jot("for b").type("title", "Typed")
    tab = tab.reload().back()
    assert (tab.fragment, tab.draft, tab.typed) == (
        "note=a",
        {"jotting": "for a"},
        {"title": "Typed"},
    )
    assert tab.forward().draft == {"jotting": "for b"}
    assert tab.behind == ["note=a"]  # the empty page before it is not worth returning to


def test_a_bare_address_opens_this_tabs_work_and_not_another_tabs():
    tab = Tab(Notes).write("a")
    Tab(Notes, tab.disk).write("b")
    assert tab.open(Notes).fragment == "note=a"
    tab.disk.clear()
    assert (tab.open(Notes).fragment, tab.broken) == ("", "")


def test_a_lasting_part_stays_as_the_work_changes_and_leaves_its_draft_alone():
    tab = Tab(Notes).write("a").jot("kept").amend(zoom="2").write("b")
    assert tab.fragment == "note=b&zoom=2"
    assert tab.amend(zoom=None).write("a").draft == {"jotting": "kept"}


def test_a_desk_has_its_own_records_and_typing_and_is_not_where_a_bare_address_leads():
    tab = Tab(Notes).write("mine").seat("ann").follow("desk=ann-1&coach=off")
    tab.type("title", "Ann’s").write("a")
    assert (tab.fragment, tab.coached) == ("note=a&desk=ann-1&coach=off", False)
    assert set(tab.disk) == {"parlour:setting:mine", "parlour:class:ann-1:setting:a"}
    assert tab.follow("desk=ann-2").typed == {"title": "Untitled"}
    assert tab.follow("note=a&desk=ann-2").broken == "No such note."
    assert tab.open(Notes).fragment == "note=mine"


@pytest.mark.parametrize("fragment", ["note=gone", "plan=abc", "desk=A~b", "desk="])
def test_a_refused_link_leaves_nothing_to_act_on(fragment):
    tab = Tab(Notes).write("a")
    before = dict(tab.disk)
    assert tab.follow(fragment).broken
    assert tab.write("b").disk == before
    assert (tab.back().broken, tab.fragment) == ("", "note=a")


def test_a_job_runs_a_slice_at_a_time_and_a_new_one_of_its_name_replaces_it(monkeypatch):
    ticks = iter(range(1000))
    monkeypatch.setattr("time.monotonic", lambda: next(ticks) * SLICE / 2.5)
    state, done = Tab(Notes).state, []
    state.perform(lambda: state.start_job("count", (done.append(n) for n in range(99))))
    assert done == [0, 1, 2]
    state.perform(lambda: state.start_job("count", (done.append(n) for n in "ab")))
    assert (done, state.jobs) == ([0, 1, 2, "a", "b"], {})
