import json

import pytest

from helpers import EXPECTED, SAMPLES
from parlour.eightball import links
from parlour.eightball.responses import Responses
from parlour.web.pages.eightball.state import EightBall
from parlour.web.widgets.lettering import fit
from tabs import HOME, Disk, Tab

CLASSIC = EXPECTED["classic.txt"]
FORM = (SAMPLES / "lists" / "form-export.csv").read_bytes()
MANY = "".join(f"Answer {number}: vague\n" for number in range(60))


@pytest.fixture
def tab():
    return Tab(EightBall)


def make(tab, name, text="One\nTwo"):
    tab.state.open("new-dialog")
    return tab.type("new-name", name).type("new-responses", text).create()


def add(tab, response, category="positive"):
    return tab.type("add-response", response).type("add-category", category).add()


def names(tab):
    return [named.name for named in tab.lists.values()]


def note(tab, place="list-note"):
    return tab.notes[place].words


def record(name):
    return json.dumps({"v": 1, "name": name, "responses": {"One": "vague"}})


def test_an_answer_is_shared_with_the_question_that_it_answered(tab):
    make(tab, "Mine", "Surely").type("question", " Will it rain? ").shake().type("question", "Next")
    expected = f"I asked the Magic Eight Ball: Will it rain?\n🎱 Surely\n{HOME}eightball.html"
    assert tab.state.answer_to_share() == expected


def test_one_burst_of_jolts_is_one_shake(tab):
    def shakes(force, start):
        return sum(tab.ball.feels_a_shake(force, start + 50 * step) for step in range(20))

    assert [shakes(12, 0), shakes(30, 1000), shakes(30, 2500), shakes(30, 6000)] == [0, 1, 0, 1]


def test_find_stays_with_its_list(tab):
    tab.paste(MANY).import_as_new().paste(MANY).import_as_new()
    assert tab.type("find", "ANSWER 59").show_more().state.found() == ["Answer 59"]
    tab.choose(next(id for id, named in tab.lists.items() if named.name == "My list"))
    assert (len(tab.state.found()), tab.shown) == (60, 50)


def test_what_is_typed_in_a_dialog_outlasts_a_reload(tab):
    again = tab.start_editing("Yes").type("edit-response", "Yes!").reload()
    assert "Yes!" in again.save_edit().named.responses


def test_each_tab_keeps_its_own_list_even_over_a_reload(tab):
    make(tab, "Mine")
    other = Tab(EightBall, tab.disk)
    assert other.named.name == "Mine"
    other.choose("classic")
    tab.refresh()
    add(tab, "Three")
    other.refresh()
    assert list(tab.reload().named.responses) == ["One", "Two", "Three"]
    assert other.named.responses == CLASSIC


def test_two_tabs_add_to_one_list_before_either_hears_of_the_other(tab):
    other = Tab(EightBall, tab.disk)
    add(tab, "Ours")
    add(other, "Theirs")
    assert list(tab.reload().named.responses)[-2:] == ["Ours", "Theirs"]


@pytest.mark.parametrize("heard", [True, False])
def test_everything_may_be_erased_in_another_tab(tab, heard):
    make(tab, "Mine").delete("One").start_editing("Two")
    tab.disk.clear()
    if heard:
        tab.refresh()
    tab.save_edit()
    assert (names(tab), tab.dialog, tab.undoable, tab.disk) == (["Classic"], "", [], {})
    assert note(tab) == '"Mine" was deleted in another tab.'
    assert tab.shake().ball.answer.response in CLASSIC


def test_a_question_goes_when_its_list_or_response_changes(tab):
    make(tab, "Mine").delete_list()
    assert tab.question.words == 'Delete "Mine" and its 2 responses?'
    other = add(Tab(EightBall, tab.disk), "Precious")
    assert names(tab.confirm()) == ["Classic", "Mine"]

    assert add(tab, "one", "vague").question.words == '"One" is positive. Make it vague?'
    other.delete("One")
    assert "One" not in tab.confirm().named.responses


def test_deleting_the_only_list_says_what_really_happens(tab):
    assert tab.delete_list().said == "This is the only list, so it stays: make another first."
    add(tab, "Mine").delete_list()
    assert tab.question.words.endswith("A fresh Classic list will take its place.")
    assert note(tab.confirm()) == 'A fresh Classic list has replaced "Classic".'
    assert tab.named.responses == CLASSIC
    assert note(make(tab, "Mine").delete_list().confirm()) == 'Deleted "Mine".'


def test_undo_keeps_to_its_list_and_the_focus_leaves_delete(tab):
    tab.delete("Most likely").delete("Yes definitely")
    assert tab.beside == "You may rely on it"
    assert tab.delete("You may rely on it").beside == "Yes"
    assert make(tab, "Mine").undoable == []
    add(tab.choose("classic").undo().undo(), "Most likely", "negative").undo()
    assert tab.named.responses == CLASSIC | {"Most likely": "negative"}


def test_adding_editing_and_the_views(tab):
    assert add(tab, " ").said == "The response is empty."
    assert add(tab, "YES").said == '"Yes" is in the list already.'
    add(tab, "yes", "negative").confirm().start_editing("Most likely")
    assert tab.type("edit-response", "yes").save_edit().said == '"Yes" is in the list already.'
    assert tab.type("edit-response", "Ádmirable").save_edit().state.found()[0] == "Ádmirable"
    assert tab.choose_view("za").reload().state.found()[-1] == "Ádmirable"
    assert tab.choose_view("grouped").state.found()[-2:] == ["Very doubtful", "Yes"]


def test_new_lists_take_the_typed_name(tab):
    assert make(tab, "classic").said == 'There is a list called "classic" already.'
    assert make(tab, "Long", "One\n\n" + "x" * 301).said.startswith("Line 3's response is too long")
    tab.type("new-name", "Year 5").copy_classic().copy_classic()
    assert names(make(tab, "")) == ["Classic", "Classic 2", "My list", "Year 5"]


def test_cells_pasted_into_a_new_list(tab):
    make(tab, "Cells", "Answer\tType\nGo on\tyes\nStop\tno\n")
    assert tab.named == ("Cells", {"Go on": "positive", "Stop": "negative"})
    make(tab.type("new-category", "negative"), "Doubtful", "1\tGo on\n2\tStop")
    assert (tab.dialog, tab.typed["import-name"]) == ("import-dialog", "Doubtful")
    assert tab.preview.responses() == {"Go on": "negative", "Stop": "negative"}


def test_no_two_lists_show_the_same_name():
    stored = {"a~1": "Mine", "b": "mine", "c": "Mine 2", "d": "x" * 60, "d~1": "x" * 60}
    tab = Tab(EightBall, Disk({f"parlour:list:{id}": record(it) for id, it in stored.items()}))
    assert names(tab) == ["mine", "Mine 2", "mine 3", "x" * 58 + " 2", "x" * 60]
    tab.choose("a~1").start_renaming().type("rename-name", "Copy").rename()
    assert names(tab)[:3] == ["Copy", "mine", "Mine 2"]


@pytest.mark.parametrize("whole", ["👨‍👩‍👧‍👦", "👍🏽", "🇬🇧", "❤️", "कि"], ids=ascii)
def test_a_shared_name_is_not_cut_inside_a_letter(tab, whole):
    name = "x" * (60 - len(whole)) + whole
    link = f"list={links.pack(name, Responses())}"
    assert tab.follow(link).import_as_new().named.name == name
    longer = f"list={links.pack('y' + name, Responses())}"
    assert tab.follow(longer).typed["import-name"] == "y" + name.removesuffix(whole)


def test_a_file_name_loses_only_what_a_disk_refuses(tab):
    file = make(tab, "किस्मत 🎱: a/b?", "One").state.file()
    assert file == ("किस्मत 🎱- a-b-.txt", "One: positive\n")


def test_a_link_opens_in_the_preview_and_stores_nothing(tab):
    friend = Tab(EightBall, fragment=add(tab, "Café ☕").link.partition("#")[2])
    assert (friend.preview.responses(), friend.disk) == (CLASSIC | {"Café ☕": "positive"}, {})
    assert Tab(EightBall, fragment="list=abc").broken.startswith("This link is broken")


def test_the_columns_can_be_overruled(tab):
    preview = tab.read(FORM, "form.csv").preview
    assert (preview.choice, preview.columns[2]) == ([2, 3], "Your answer")
    assert set(tab.choose_columns(categories=-1).preview.responses().values()) == {"vague"}
    tab.choose_columns(responses=1).choose_columns(categories=3)
    assert tab.preview.responses()["pupil3@example.com"] == "negative"
    assert tab.choose_columns(responses=3).preview.choice == [3, -1]


def test_the_text_can_be_split_at_anything_or_nothing(tab):
    assert list(tab.paste("Yes, definitely\nNo, never").preview.responses()) == [
        "Yes, definitely",
        "No, never",
    ]
    assert tab.overrule(mark=",").preview.responses() == {
        "definitely": "positive",
        "never": "negative",
    }
    tab = Tab(EightBall).paste("Go: positive\nStop: negative")
    assert (tab.preview.mark, list(tab.overrule(mark="").preview.responses())) == (
        ":",
        ["Go: positive", "Stop: negative"],
    )


@pytest.mark.parametrize(
    ("text", "titles", "columns", "expected"),
    [
        (
            "Go,\nWait,\nHm,\nStop,no",
            False,
            [0, 1],
            {"Go": "vague", "Wait": "vague", "Hm": "vague", "Stop": "negative"},
        ),
        (
            "Answer,Positive,Vague,Negative\nGo,x,,\nHm,,x,\nStop,,,x",
            True,
            [0, -2],
            {"Go": "positive", "Hm": "vague", "Stop": "negative"},
        ),
        (
            "Who, Says, Because\nAnn, Go on, it is fun\nBob, Stop, it is late",
            True,
            [1, -1],
            {"Go on": "vague", "Stop": "vague"},
        ),
        (
            '"Go, go",yes\n"Hm,maybe\nStop,no',
            False,
            [0, 1],
            {"Go, go": "positive", '"Hm': "vague", "Stop": "negative"},
        ),
        ("Answer,Note\nGo,soon", False, [0, -1], {"Answer": "vague", "Go": "vague"}),
    ],
    ids=["mostly empty", "ticks", "pasted rows", "unclosed quote", "no titles"],
)
def test_any_table_can_be_imported_as_in_a_spreadsheet(tab, text, titles, columns, expected):
    tab.paste(text).overrule(mark=",").overrule(titles=titles)
    assert columns[0] in tab.preview.columns
    tab.choose_columns(responses=columns[0]).choose_columns(categories=columns[1])
    assert tab.reload().import_as_new().named.responses == expected


def test_an_unknown_word_is_mapped_once_for_all_its_rows(tab):
    tab.paste("Answer,Mood\nGo,Happy\nRun,happy\nStop,Sad")
    assert (list(tab.preview.words.values()), tab.preview.responses()) == (["Happy", "Sad"], {})
    tab.map_word("happy", "positive").map_word("sad", "negative")
    assert tab.preview.responses() == {"Go": "positive", "Run": "positive", "Stop": "negative"}


def test_rewording_a_row_keeps_its_category(tab):
    tab.paste("It is certain\nVery doubtful").correct(0, text="It is so")
    assert tab.preview.responses() == {"It is so": "positive", "Very doubtful": "negative"}


def test_one_rule_for_repeats_and_none_goes_without_a_word(tab):
    make(tab, "Food", "Pizza\nSoup\npizza")
    assert list(tab.named.responses) == ["Pizza", "Soup"]
    assert note(tab).endswith('Left out 1 repeat: "pizza".')
    assert add(tab, "pizza").said == '"Pizza" is in the list already.'
    tab.paste("Stew\nSOUP\nstew")
    assert tab.preview.lines[2] == ("stew", "", 'Line 3 repeats "Stew".')
    assert list(tab.import_to_current().named.responses) == ["Pizza", "Soup", "Stew"]


def test_a_file_that_parlour_wrote_opens_whole(tab):
    tab.read(b"Pizza: vague\npizza: negative\n", "Food.txt").import_as_new()
    assert tab.named.responses == {"Pizza": "vague", "pizza": "negative"}


def test_a_pasted_link_opens_its_list(tab):
    link = make(Tab(EightBall), "Mine").link
    assert tab.paste(f"Try mine ({link})!").import_as_new().named == (
        "Mine",
        {"One": "positive", "Two": "positive"},
    )


def test_a_file_past_the_limit_is_refused_for_its_size(tab):
    assert note(tab.read(b"\0" * (8 * 2**20 + 1)), "import-note") == "The file is larger than 8 MB."


def test_three_hundred_lists_of_one_name_each_get_a_number():
    tab = Tab(EightBall, Disk({f"parlour:list:{id}": record("Mine") for id in range(300)}))
    assert set(names(tab)) == {"Mine", *(f"Mine {number}" for number in range(2, 301))}


def test_lines_are_corrected_mended_or_left_out(tab):
    tab.paste(f"Go: yes\nNap: mabye\n{'x' * 301}: no\nGo: yes\nRun: nope\nYes: no\nHm: maybe")
    assert tab.preview.troubled == [1, 2, 3]
    tab.correct(0, text=" Go on ").correct(1, category="vague").correct(2, text="Short")
    tab.correct(5, category="").import_to_current()
    assert tab.named.responses == CLASSIC | {
        "Go on": "positive",
        "Nap": "vague",
        "Short": "negative",
    }
    assert note(tab) == 'Added 3 responses to "Classic".'


def test_a_preview_survives_a_reload_and_a_stray_paste_but_not_cancel(tab):
    tab.read(FORM, "form.csv").correct(0, text="Go!").choose_columns(categories=-1)
    tab.correct(0, category="vague").correct(1, category="negative").type("import-name", "Year 5")
    expected = {"Go!": "vague", "Sleep on it": "negative", "No way": "vague"}
    assert tab.paste("stray").question.verb == "Replace"
    assert tab.close().read(b"\0\0\0", "x.png").preview.responses() == expected
    tab = tab.reload()
    assert (tab.dialog, tab.typed["import-name"]) == ("import-dialog", "Year 5")
    assert tab.preview.responses() == expected
    assert list(tab.paste("Other").confirm().preview.responses()) == ["Other"]
    assert (tab.close().reload().preview, tab.disk) == (None, {})


def test_cancel_asks_before_it_drops_corrections_and_back_keeps_them(tab):
    tab.paste("Go: yes").correct(0, text="Go on")
    assert tab.close().question.verb == "Throw away"
    assert list(tab.close().return_to("").return_to("import-dialog").preview.responses()) == [
        "Go on"
    ]
    assert (tab.close().confirm().preview, tab.dialog) == (None, "")


def test_a_backup_is_sent_to_your_data(tab):
    tab.read((SAMPLES / "v1" / "backup.json").read_bytes(), "backup.json")
    assert '"Your data"' in note(tab, "import-note")


def test_right_to_left_text_is_isolated_in_a_sentence(tab):
    assert note(add(tab, "نعم!"), "response-note").startswith('"\u2068نعم!\u2069" is in the list')


def test_wide_letters_get_more_room():
    answers = ["Yes", "🎱" * 5, "Ask again later", "き" * 15, "き" * 80]
    assert [fit(it)[0] for it in answers] == ["word", "die", "die", "disc", "page"]
    assert fit("🎱" * 300)[1] < fit("き" * 300)[1] < fit("x" * 300)[1]
