"""A half-term's marking: sheets for classes, points, joined rows, and work that is given back."""

import csv
import io
import json

import openpyxl
import pytest

from helpers import SAMPLES
from parlour.lab.challenges import CHALLENGES
from parlour.storage import backup
from parlour.storage.classwork import LESSON
from parlour.storage.programs import Program
from parlour.teaching import handins, lessons
from parlour.teaching.grades import Effort
from parlour.teaching.handins import HandIn
from parlour.teaching.lessons import TaskSpec
from parlour.web.pages.data.state import YourData
from parlour.web.pages.mark import downloads, words
from pupils import NINE, PlainMarker, do_balance, do_task, mark, plan_thirds, prove, sit_down, table
from tabs import Disk, Tab

BALANCE = lessons.read_link("balance")
ONE_CALL, OWN = TaskSpec("lab", "one-call", True, 1), TaskSpec("own", "# Start", True, 2)
RIGHT = 'print("higher" if card < 8 else "lower")'


def link(name, class_name="", lesson=BALANCE, codes=(), number=1, pupil=None, late=0):
    efforts = [Effort(1, Program(code)) if code else Effort() for code in codes]
    efforts = efforts or [Effort()] * len(lesson.specs)
    hand_in = HandIn(
        pupil or name, name, 1_803_902_400_000 + late, lesson, efforts, number, class_name
    )
    return f"mark.html#handin={handins.write_link(hand_in)}"


def mine(*specs, title="Mine", revision=2):
    return lessons.make_lesson(title, list(specs), "abc", revision)


def points(tab):
    return [
        [words.write_row(tab.state, row).total, *(cell.points for cell in row.cells)]
        for row in tab.shown
    ]


def give(tab, typed):
    return tab.press(lambda: tab.pen.give_points(typed))


def comment(tab, text):
    return tab.press(lambda: tab.pen.comment(text))


def opening(address, disk=None):
    return Tab(PlainMarker, disk, address.partition("#")[2])


def test_each_class_and_lesson_has_a_sheet_and_numbers_sort_as_numbers():
    chance = lessons.read_link("chance")
    tab = mark(
        link("Cy", "10A"), link("Di", "9B", chance), link("Pupil 10", "9B"), link("pupil 2", "9 b")
    )
    assert list(words.list_sheets(tab.state).values()) == [
        "9B · Chance, and when to stick",
        "9B · The balance puzzle",
        "10A · The balance puzzle",
    ]
    assert [row[0] for row in table(tab.reload())] == ["pupil 2", "Pupil 10"]
    assert table(tab.choose_sheet(list(tab.labels)[2]))[0][0] == "Cy"


def test_opening_a_sheet_reads_no_other(monkeypatch):
    disk, opened, unpack = mark(link("Ana", "9A"), link("Ben", "9B")).disk, [], handins.unpack
    monkeypatch.setattr(
        handins, "unpack", lambda fields: opened.append(fields["name"]) or unpack(fields)
    )
    assert (table(Tab(PlainMarker, disk).type("hand-ins", "x"))[0][0], opened) == ("Ben", ["Ben"])


def test_a_changed_lesson_keeps_its_sheet():
    before, after = mine(ONE_CALL, title="Typo", revision=1), mine(ONE_CALL, OWN)
    tab = mark(link("Ana", "", before, [RIGHT]), link("Ben", "", after, ["", "x = 1"]))
    assert table(tab) == [
        ["Ana", "Not checked yet", "Not started"],
        ["Ben", "Not started", "For the teacher to mark"],
    ]
    assert list(words.list_sheets(tab.state).values()) == ["Mine"]
    tab.desk.records(LESSON).put("abc", lessons.pack(mine(OWN, title="Shorter", revision=3)))
    assert (tab.refresh().sheet.title, table(tab)[1]) == (
        "Shorter",
        ["Ben", "For the teacher to mark"],
    )


def test_points_are_unknown_until_the_judge_or_the_teacher_says():
    tab = mark(link("Ana", "", mine(ONE_CALL, OWN), ['print("higher")', "x = 1"]))
    assert points(tab) == [["?/20", None, None]]
    assert points(tab.run_programs().finish()) == [["?/20", 5, None]]
    assert points(give(tab.look(tab.rows[0].id, 1), " 8 ").reload()) == [["13/20", 5, 8]]
    assert points(give(tab.choose_task(0), "0")) == [["8/20", 0, 8]]
    assert (give(tab, "11").said, points(tab)) == (
        "Points are a whole number from 0 to 10.",
        [["13/20", 5, 8]],
    )
    assert "at most 1,000" in comment(tab, "x" * 1001).said


def test_each_grade_has_its_points():
    def late(game):
        prove(game.type_pan("left", "1").type_pan("right", "2").weigh())

    def open_well(plan):
        plan.pick("").pans.typed = {"left": "1-3", "right": "4-6"}
        plan.weigh()

    pupils = [
        do_balance("A"),
        do_task(do_task(sit_down("B"), 1, late), 2, open_well),
        do_task(sit_down("C"), 1, lambda game: game.type_guess("1").answer()),
    ]
    tab = mark(*(pupil.hand_in().link for pupil in pupils)).run_programs().finish()
    assert points(tab) == [["30/30", 10, 10, 10], ["7/30", 6, 1, 0], ["2/30", 2, 0, 0]]


def test_a_newer_hand_in_reruns_only_what_changed_and_flags_overruled_points():
    lesson = mine(ONE_CALL, ONE_CALL._replace(number=2))
    tab = mark(link("Ana", "", lesson, [RIGHT, "print(1)"])).run_programs().finish()
    give(give(tab.look(tab.rows[0].id, 0), "9").choose_task(1), "3")
    assert not any("ranks get" in text or "Goal" in text for text in tab.disk.values())
    tab = mark(link("Ana", "", lesson, [RIGHT, "print(2)"], number=2), disk=tab.disk)
    assert [work.effort.work.code for work in tab.programs] == ["print(2)"]
    cells = words.write_row(tab.state, tab.rows[0]).cells
    assert [(cell.points, cell.notes) for cell in cells] == [
        ("9/10", ""),
        ("3/10", "changed since you marked it"),
    ]
    assert tab.type("which", "all").look(tab.rows[1].id, 0).pen is None


def test_next_pupil_keeps_the_task_and_ends_at_the_table():
    tab = mark(link("Ana"), link("Ben"))
    [ben] = tab.look(tab.rows[0].id, 1).next_pupil().open_works
    assert (ben.row.name, ben.place, tab.next_pupil().open_works) == ("Ben", 1, [])


@pytest.mark.parametrize("remove", ["remove_row", "remove_sheet"])
def test_a_row_or_a_sheet_is_removed_and_comes_back_whole(remove):
    tab = mark(link("Cy", "9A"), link("Ana"), link("Ana", number=2), link("Ben"))
    stored = dict(comment(tab.look(tab.rows[0].id, 0), "Good").disk)
    getattr(tab, remove)()
    assert [row[0] for row in table(tab)] == ["Ben" if remove == "remove_row" else "Cy"]
    assert not any("Good" in text for text in tab.disk.values())
    tab = tab.reload().undo()
    assert (tab.disk, tab.rows[0].comment, tab.draft.removal.texts) == (stored, "Good", {})


def test_two_rows_are_joined_as_one_pupil_with_the_best_of_both():
    school = do_task(do_task(sit_down("Ana"), 1, prove), 3, lambda lab: lab.edit(NINE))
    again = do_task(
        do_task(sit_down("Anna"), 2, plan_thirds), 3, lambda lab: lab.hint().edit("print(1)")
    )
    tab = mark(school.hand_in().link, again.hand_in().link)
    comment(tab.look(tab.rows[1].id, 0), "Hers").look(tab.rows[0].id, 0).join_with(tab.rows[1].id)
    assert (points(tab), len(tab.programs)) == ([["?/30", 10, 10, None]], 2)
    [row] = tab.run_programs().finish().reload().rows
    assert (row.name, row.total, row.comment, words.write_cell(row.cells[2]).notes) == (
        "Ana",
        30,
        "Hers",
        "with help · 2 tries",
    )
    assert [row.name for row in tab.press(lambda: tab.pen.separate()).rows] == ["Ana", "Anna"]


def test_a_joined_row_has_the_newest_hand_in_and_waits_for_a_program_that_might_be_better():
    lesson = mine(ONE_CALL)
    tab = mark(link("Ann", lesson=lesson, codes=["print(1)"])).run_programs().finish()
    newer = link("Anna", lesson=lesson, codes=[RIGHT], late=60_000)
    tab.type("hand-ins", newer).add()
    [row] = tab.look(tab.rows[0].id, 0).join_with(tab.rows[1].id).rows
    assert (row.name, row.hand_in.name, row.cells[0].points) == ("Ann", "Anna", None)
    assert tab.run_programs().finish().rows[0].cells[0].points == 10


def test_a_joined_row_has_no_points_until_all_its_programs_are_judged():
    lesson = mine(ONE_CALL)
    tab = mark(link("Ann", lesson=lesson, codes=[RIGHT])).run_programs().finish()
    tab.type("hand-ins", link("Anna", lesson=lesson, codes=["print(1)"], late=60_000)).add()
    [row] = tab.look(tab.rows[0].id, 0).join_with(tab.rows[1].id).rows
    assert (row.cells[0].work.effort.work.code, row.cells[0].points) == (RIGHT, None)


def test_a_joined_row_shows_an_untouched_starter_rather_than_nothing():
    lesson, starter = mine(ONE_CALL), CHALLENGES[ONE_CALL.what].code
    tab = mark(
        link("Ann", lesson=lesson, codes=[starter]), link("Anna", lesson=lesson, late=60_000)
    )
    [row] = tab.look(tab.rows[0].id, 0).join_with(tab.rows[1].id).rows
    assert (row.cells[0].work.effort.work.code, row.cells[0].points) == (starter, 0)


def test_points_that_are_given_or_taken_back_are_not_refused():
    tab = mark(link("Ana"))
    tab.look(tab.rows[0].id, 0)
    assert ["whole number" in give(tab, typed).said for typed in ("7", "")] == [False, False]


def test_marks_from_two_computers_are_joined_even_if_their_rows_make_a_circle():
    here = mark(link("Ana"), link("Ben"))
    there, (ana, ben) = Tab(PlainMarker, Disk(here.disk)), [row.id for row in here.rows]
    comment(give(here.look(ana, 0), "4"), "One").join_with(ben)
    comment(give(there.look(ana, 1), "5"), "Two").look(ben, 0).join_with(ana)
    Tab(YourData, here.disk).restore(backup.write_backup(there.visit.store).encode())
    assert (points(here.refresh()), here.rows[0].comment) == ([["9/30", 4, 5, 0]], "One\nTwo")


def test_hidden_names_do_not_follow_the_alphabet():
    tab = mark(*(link(name) for name in "ABCDEFGH"))
    hidden = words.name_pupils(tab.look(tab.rows[0].id, 0).compare(tab.rows[1].id).state)
    numbers = [int(hidden[row.id].split()[1]) for row in tab.rows]
    assert numbers != sorted(numbers) == list(range(1, 9))
    assert [name[:7] for name in words.list_rivals(tab.state).values()][1:] == [
        f"Pupil {n}" for n in range(1, 9) if n != numbers[0]
    ]


def test_one_link_is_only_looked_at_until_it_is_added():
    disk = mark(link("Ben")).disk
    stored, tab = dict(disk), opening(do_balance("Ana").hand_in().link, disk)
    tab.choose_task(2).check(tab.open_works[0]).finish()
    assert (disk, table(tab)[0][::3], tab.pen) == (stored, ["Ana", "Goal met"], None)
    assert [points for _title, _stage, points in words.list_task_tabs(tab.state)] == [""] * 3
    assert [row[0] for row in table(Tab(PlainMarker, disk, drafts=tab.drafts))] == ["Ben"]
    assert [row[0] for row in table(tab.keep_guest().reload())] == ["Ana", "Ben"]


def test_work_is_given_back_with_its_points_and_comment_and_can_be_continued():
    tab = mark(do_balance("Ana").hand_in().link).run_programs().finish()
    comment(give(tab.look(tab.rows[0].id, 1), "7"), "Well done, <b>Ana</b>")
    back = downloads.link_back(tab.state, tab.sheet, tab.rows[0])
    home = opening(back)
    assert (points(home), home.rows[0].comment, home.disk) == (
        [["27/30", 10, 7, 10]],
        "Well done, <b>Ana</b>",
        {},
    )
    assert home.continue_guest().address.next_page.startswith("class.html#")
    assert [each.grade.stage for each in sit_down("Ana", disk=home.disk).assignments] == ["met"] * 3
    # Added to a sheet, it is the hand-in that it was made from, and its points are not believed.
    assert len(mark(back, disk=tab.disk).rows) == 1
    assert points(mark(back)) == [["?/30", 10, 10, None]]


def test_a_program_of_their_own_is_played():
    tab = mark(link("Ana", "", mine(OWN), ['print("Hi", input())']))
    program = tab.look(tab.rows[0].id, 0).open_works[0].program
    tab.press(program.play).press(program.console.runner.finish)
    assert (program.console.alive, tab.programs) == (True, [])


@pytest.mark.parametrize("separator", [",", "\t"])
def test_a_pupils_text_stays_text_in_a_csv(separator):
    tab = mark(*(link(name, "9/B") for name in ["+1", "=1+1", "@A1", 'Zoë "Z", Jr', "a;=2"]))
    comment(tab.look(tab.rows[0].id, 0), "Fine\n=1+1\r -2")
    head, *rows = csv.reader(
        io.StringIO(downloads.write_cells(tab.state, separator)), delimiter=separator
    )
    assert [row[0] for row in rows] == ["'+1", "'=1+1", "'@A1", "a;'=2", 'Zoë "Z", Jr']
    assert head[2:5] == ["Total out of 30", "1. Odd Ball: Prove it, 9 balls", "Points 1, out of 10"]
    assert (rows[0][1:5], rows[0][-1]) == (
        ["2027-03-01", "0", "Not started", "0"],
        "Fine\n'=1+1\r' -2",
    )
    assert downloads.as_csv(tab.state, tab.sheet)[0] == "9-B - The balance puzzle.csv"


def test_the_workbook_has_each_lesson_of_the_class_and_their_totals():
    lesson = mine(ONE_CALL)
    twins = [link("Ben", "9B", lesson, [code], pupil=id) for id, code in (("a", RIGHT), ("b", ""))]
    tab = mark(
        link("Zed", "9C"),
        link("=Ana", "9B"),
        link("Ben", "9B"),
        link("=ana", "9B", lesson, [RIGHT]),
        *twins,
    )
    name, content = downloads.as_workbook(tab.run_programs().finish().state, tab.sheet)
    book = openpyxl.load_workbook(io.BytesIO(content))
    assert (name, book.sheetnames) == (
        "9B - Mine and 1 more.xlsx",
        ["Totals", "1. The balance puzzle", "2. Mine"],
    )
    head, ana, *bens = book["Totals"].values
    assert (head[1:], ana) == (
        ("The balance puzzle, out of 30", "Mine, out of 10", "Total out of 40"),
        ("=Ana", 0, 10, 10),
    )
    assert {ben[1:] for ben in bens} == {(0, None, 0), (None, 10, 10), (None, 0, 0)}
    first = book["2. Mine"][2]
    assert ([first[0].data_type, first[2].data_type], points(opening(first[-1].value))) == (
        ["s", "n"],
        [["10/10", 10]],
    )


def test_the_last_releases_sheet_moves_whole_and_stays_if_there_is_no_room():
    sample = json.loads((SAMPLES / "v1-work" / "lessons.json").read_text("utf-8"))
    loose = {key: text for key, text in sample.items() if ":handin:" in key}
    full = Disk(loose)
    full.room = 1
    assert (len(Tab(PlainMarker, full).rows), full) == (1, loose)
    tab = Tab(PlainMarker, Disk(loose))
    assert (tab.disk.keys() & loose.keys(), table(tab.reload())[0][:2]) == (
        set(),
        ["Zoë", "Proved in 2 weighings (par 2)"],
    )
    assert len(Tab(PlainMarker, Disk(tab.disk | loose)).rows) == 1


def test_a_damaged_hand_in_is_counted_and_left_alone():
    disk = mark(link("Ana"), link("Ben")).disk
    disk[next(key for key in disk if ":entry:" in key)] = '{"v":1,"packed":"é"}'
    tab = Tab(PlainMarker, disk)
    assert (len(tab.rows), words.tell_unreadable(tab.state)[:9]) == (1, "1 hand-in")


def test_the_sample_of_a_sheet_and_of_work_given_back_opens():
    sample = json.loads((SAMPLES / "v1-later" / "sheet.json").read_text("utf-8"))
    for tab in (opening(sample.pop("link given back")), Tab(PlainMarker, Disk(sample))):
        assert (points(tab), tab.rows[0].comment, tab.rows[0].hand_in.class_name) == (
            [["18/20", 10, 8]],
            "Neat.",
            "9B",
        )
