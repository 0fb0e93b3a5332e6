"""Adding hand-ins loses nothing, and no hand-in spoils another."""

from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.teaching import handins
from parlour.teaching.sheet import name_sheet
from parlour.web.pages.lesson.state import Classroom
from parlour.web.pages.mark import downloads, words
from pupils import PlainMarker, do_balance, do_task, fields_of, forge, mark, prove, sit_down, table
from tabs import Disk, Tab


def links(*names):
    return [sit_down(name).hand_in().link for name in names]


def press_add(tab, text):
    """Without waiting for the work to finish."""
    tab.state.perform(lambda: tab.state.type("hand-ins", text))
    tab.state.perform(tab.state.add)
    assert tab.jobs
    return tab


def one_step_at_a_time(monkeypatch):
    monkeypatch.setattr("parlour.web.common.jobs.SLICE", -1)


def test_leaving_or_reloading_while_links_are_added_loses_none(monkeypatch):
    text = "\n".join(links(*"ABCDE"))
    one_step_at_a_time(monkeypatch)
    tab = press_add(Tab(PlainMarker), text).open(Classroom).open(PlainMarker)
    assert (len(tab.rows), tab.typed["hand-ins"]) == (5, "")
    tab = press_add(Tab(PlainMarker), text).reload()
    assert (len(tab.rows), tab.typed["hand-ins"]) == (1, text)
    assert (len(tab.add().rows), tab.typed["hand-ins"]) == (5, "")


def test_a_second_add_waits_for_the_first(monkeypatch):
    first, second = links(*"ABC"), links(*"DEF")
    one_step_at_a_time(monkeypatch)
    tab = press_add(Tab(PlainMarker), "\n".join([*first, first[0][:-9]]))
    press_add(tab, "\n".join(second)).type("hand-ins", "\n".join([*second, "typed since"]))
    assert (len(tab.rows), tab.typed["hand-ins"]) == (6, f"{first[0][:-9]}\ntyped since")


def test_a_damaged_link_stays_in_the_box_with_all_its_lines():
    ana, ben, cy = links("Ana", "Ben", "Cy")
    damaged = f"Ben: {ben[:80]}\n{ben[85:]}"
    tab = mark("Time,Link", ana, damaged, f"{cy[:80]}\n{cy[80:]}")
    assert (len(tab.rows), tab.reload().typed["hand-ins"]) == (2, damaged)
    assert (tab.type("hand-ins", ben).add().draft.refused, len(tab.rows)) == ([], 3)


def test_a_file_adds_to_the_refusals_and_a_link_added_twice_counts_once():
    [ana] = links("Ana")
    tab = mark(ana, ana[:-9], ana)
    assert tab.said == "1 hand-in is stored."
    assert (len(tab.add_file("a.txt", ana.encode()).rows), len(tab.draft.refused)) == (1, 1)
    assert (
        tab.add_file("b.txt", b"Hello").said
        == 'Can\'t open "b.txt". No hand-in link was found. Paste the whole link that a pupil sent you.'
    )


def test_opening_a_program_runs_nothing_and_check_brings_its_evidence():
    tab = mark(GOOD).run_programs().finish().reload()
    [open_work] = tab.look(tab.rows[0].id, 2).open_works
    assert (open_work.program.judgement.verdict, tab.runs.waiting) == (None, [])
    assert tab.check(open_work).finish() and open_work.program.judgement.verdict["met"]


def test_with_storage_full_each_link_is_tried_once_and_stays_in_the_box():
    class FullDisk(Disk):
        tries = 0

        def write(self, key, text):
            self.tries += 1
            raise OSError("full")

    pasted = links(*"ABCDEFGHIJ")
    tab = mark(*pasted, disk=FullDisk())
    assert (tab.disk.tries, tab.typed["hand-ins"], len(tab.rows)) == (12, "\n".join(pasted), 10)
    assert tab.draft.refused[0] == "Line 1: There is no room to store it in this browser."


def test_a_newer_hand_in_leaves_two_pieces_side_by_side():
    ana, ben = (do_task(sit_down(name), 1, prove) for name in ("Ana", "Ben"))
    tab = mark(ana.hand_in().link, ben.hand_in().link)
    tab.look(tab.rows[0].id, 0).compare(beside := tab.rows[1].id)
    mark(ana.hand_in().link, ben.hand_in().link, disk=tab.disk)
    heads = [words.write_heading(tab.state, look) for look in tab.refresh().open_works]
    assert [summary for _name, summary in heads] == ["Proved in 2 weighings (par 2)"] * 2
    assert beside in words.list_rivals(tab.state)


def test_a_program_that_misses_ends_no_other_run():
    tab = mark(
        *(
            do_balance(name, code).hand_in().link
            for name, code in (("A", "1 / 0"), ("B", "print(1)"))
        )
    )
    tab.run_programs().finish()
    assert [row[3] for row in table(tab)] == ["0 of 9 balls found."] * 2
    assert (tab.programs, len(words.list_mistakes(tab.state)[0][1])) == ([], 2)


def test_a_verdict_with_no_fault_ends_no_other_run():
    tab = mark(GOOD, do_balance("Ben", "print(1)").hand_in().link).run_programs()
    tab.runs.runner.reply('{"met": false, "sentence": ""}')
    assert [row[3] for row in table(tab.finish())] == ["Goal not met", "0 of 9 balls found."]


def places(value):
    """Each list or dict within a value, with each of its keys."""
    keys = (
        list(value)
        if isinstance(value, dict)
        else range(len(value))
        if isinstance(value, list)
        else []
    )
    return [place for key in keys for place in [(value, key), *places(value[key])]]


GOOD, OTHER = (do_balance(name).hand_in().link for name in ("Ana", "Zed"))
ODD = [
    10**400,
    -(10**400),
    2**53,
    -1,
    0,
    1.5,
    float("nan"),
    True,
    None,
    "",
    "x" * 5000,
    "{n}",
    [],
    [[]],
    {},
    {"": []},
]


@settings(max_examples=400)
@given(st.integers(0, len(places(fields_of(OTHER))) - 1), st.sampled_from(ODD))
def test_no_value_in_one_hand_in_spoils_the_sheet(place, value):
    fields = fields_of(OTHER)
    holder, key = places(fields)[place]
    holder[key] = value
    tab = mark(forge(fields), GOOD).reload()
    tab.choose_sheet(name_sheet(handins.read_link(GOOD.partition("=")[2])))
    assert table(tab)[0][:2] == ["Ana", "Proved in 2 weighings (par 2)"]
    assert downloads.write_cells(tab.state, ",") and words.list_mistakes(tab.state) is not None


def test_a_huge_number_of_hints_is_refused():
    fields = fields_of(OTHER)
    fields["efforts"][2][1]["hints"] = 10**400
    assert mark(forge(fields)).draft.refused == [
        "Line 1: Its hints is missing or of the wrong kind."
    ]
