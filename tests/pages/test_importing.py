"""Importing a list: the preview, and what can be overruled in it."""

import pytest

from eightballs import add, make, note
from helpers import EXPECTED, SAMPLES
from parlour.web.pages.eightball.state import EightBall
from tabs import Tab

CLASSIC = EXPECTED["classic.txt"]
FORM = (SAMPLES / "lists" / "form-export.csv").read_bytes()


@pytest.fixture
def tab():
    return Tab(EightBall)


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
    tab.close().dialogs.return_to("")
    tab.refresh().dialogs.return_to("import-dialog")
    assert list(tab.refresh().preview.responses()) == ["Go on"]
    assert (tab.close().confirm().preview, tab.dialog) == (None, "")


def test_a_backup_is_sent_to_your_data(tab):
    tab.read((SAMPLES / "v1" / "backup.json").read_bytes(), "backup.json")
    assert '"Your data"' in note(tab, "import-note")
