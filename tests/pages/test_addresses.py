"""What every page does with its address, its drafts and its jobs."""

from dataclasses import dataclass, field

import pytest

from parlour.storage.kind import SETTING
from parlour.text import Refusal
from parlour.web.common.draft import Draft, control, per_work
from parlour.web.common.jobs import SLICE
from parlour.web.common.state import State
from tabs import Tab


@dataclass
class Pen:
    colour: str = "black"
    widths: list = field(default_factory=list)


@dataclass
class NotesDraft(Draft):
    title: str = control("title", "Untitled")
    pen: Pen = field(default_factory=Pen)
    jotting: str = per_work(str)


class Notes(State):
    """A page whose pieces of work are settings."""

    PAGE, LASTING = "notes", ("zoom",)

    def __init__(self, visit):
        super().__init__(visit, NotesDraft())

    def amend(self, **parts):
        self.address.amend(**parts)

    def follow(self, link):
        if "note" not in link:
            super().follow(link)
        elif self.desk.records(SETTING).get(link["note"]) is None:
            raise Refusal("No such note.")

    def write(self, id):
        self.desk.settings.put(id, self.draft.title)
        self.address.go({"note": id})

    def jot(self, text):
        self.draft.jotting = text


def test_each_piece_of_work_keeps_its_draft_through_back_forward_and_a_reload():
    tab = Tab(Notes).write("a").jot("for a").write("b").jot("for b").type("title", "Typed")
    tab = tab.reload().back()
    assert (tab.fragment, tab.draft.jotting, tab.typed) == (
        "note=a",
        "for a",
        {"title": "Typed"},
    )
    assert tab.forward().draft.jotting == "for b"
    assert tab.behind == ["note=a"]  # the empty page before it is not worth returning to


def test_a_change_deep_in_a_draft_is_kept_and_a_value_of_another_type_is_not_used():
    tab = Tab(Notes)
    for width in (1, 2):
        tab.press(lambda: tab.draft.pen.widths.append(width))  # noqa: B023
    assert tab.reload().draft.pen == Pen("black", [1, 2])
    tab.drafts["parlour:draft:notes:pen"] = '{"v":1,"value":[{"colour":7,"widths":[3],"nib":1}]}'
    assert tab.reload().draft.pen == Pen("black", [3])


def test_a_draft_that_is_back_at_its_defaults_takes_no_room():
    tab = Tab(Notes).type("title", "Typed").jot("x")
    assert (len(tab.drafts), tab.type("title", "Untitled").jot("").drafts) == (2, {})


def test_a_bare_address_opens_this_tabs_work_and_not_another_tabs():
    tab = Tab(Notes).write("a")
    Tab(Notes, tab.disk).write("b")
    assert tab.open(Notes).fragment == "note=a"
    tab.disk.clear()
    assert (tab.open(Notes).fragment, tab.broken) == ("", "")


def test_a_lasting_part_stays_as_the_work_changes_and_leaves_its_draft_alone():
    tab = Tab(Notes).write("a").jot("kept").amend(zoom="2").write("b")
    assert tab.fragment == "note=b&zoom=2"
    assert tab.amend(zoom=None).write("a").draft.jotting == "kept"


def test_a_desk_has_its_own_records_and_typing_and_is_not_where_a_bare_address_leads():
    tab = Tab(Notes).write("mine").seat("ann").follow("desk=ann-1&coach=off")
    tab.type("title", "Ann’s").write("a")
    assert (tab.fragment, tab.address.coached) == ("note=a&desk=ann-1&coach=off", False)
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
    state.perform(lambda: state.jobs.start("count", (done.append(n) for n in range(99))))
    assert done == [0, 1, 2]
    state.perform(lambda: state.jobs.start("count", (done.append(n) for n in "ab")))
    assert (done, bool(state.jobs)) == ([0, 1, 2, "a", "b"], False)
