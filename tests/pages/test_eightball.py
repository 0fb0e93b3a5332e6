"""Shaking the Eight Ball, and keeping its lists."""

import json

import pytest

from eightballs import add, make, note
from helpers import EXPECTED
from parlour.eightball import links
from parlour.eightball.responses import Responses
from parlour.web.pages.eightball.state import EightBall
from parlour.web.widgets.lettering import fit
from tabs import HOME, Disk, Tab

CLASSIC = EXPECTED["classic.txt"]
MANY = "".join(f"Answer {number}: vague\n" for number in range(60))


@pytest.fixture
def tab():
    return Tab(EightBall)


def names(tab):
    return [named.name for named in tab.lists.values()]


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
    assert (len(tab.state.found()), tab.draft.rows) == (60, 50)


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
    assert tab.delete_list().said == "You can't delete your only list: make another one first."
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


@pytest.mark.parametrize("again", ["Soup", "soup", " SOUP "])
def test_undo_makes_no_repeat_of_a_response_that_was_added_again(tab, again):
    add(add(tab, "Soup", "positive").delete("Soup"), again, "negative").undo()
    assert tab.named.responses == CLASSIC | {again.strip(): "negative"}
    assert tab.undoable == []


def test_undo_makes_no_repeat_of_a_response_that_was_edited_to_match(tab):
    add(tab, "Soup").delete("Soup").start_editing("Yes")
    tab.type("edit-response", "soup").save_edit().undo()
    assert [text for text in tab.named.responses if text.lower() == "soup"] == ["soup"]


def test_undo_brings_back_one_of_two_spellings_that_an_older_list_holds(tab):
    both = {"US": "positive", "us": "negative"}
    tab.make("Old", both)
    assert tab.delete("us").undo().named.responses == both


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
    file = make(tab, "किस्मत 🎱: a/b?", "One").state.as_file()
    assert file == ("किस्मत 🎱- a-b-.txt", "One: positive\n")


def test_three_hundred_lists_of_one_name_each_get_a_number():
    tab = Tab(EightBall, Disk({f"parlour:list:{id}": record("Mine") for id in range(300)}))
    assert set(names(tab)) == {"Mine", *(f"Mine {number}" for number in range(2, 301))}


def test_right_to_left_text_is_isolated_in_a_sentence(tab):
    assert note(add(tab, "نعم!"), "response-note").startswith('"\u2068نعم!\u2069" is in the list')


def test_wide_letters_get_more_room():
    answers = ["Yes", "🎱" * 5, "Ask again later", "き" * 15, "き" * 80]
    assert [fit(it)[0] for it in answers] == ["word", "die", "die", "disc", "page"]
    assert fit("🎱" * 300)[1] < fit("き" * 300)[1] < fit("x" * 300)[1]
