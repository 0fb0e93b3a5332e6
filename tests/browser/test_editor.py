"""The editor's keys, and how it shows text that runs from right to left."""

import pytest
from playwright.sync_api import expect


@pytest.fixture
def editor(player):
    player.open("lab", "#challenge=nine-balls").type("Your code", "")
    return player.field("Your code")


def lines(editor):
    return editor.locator(".cm-line").all_text_contents()


def test_tab_indents_and_escape_then_tab_leaves(player, editor):
    player.keys("Tab a Enter Shift+Tab b Tab c")
    assert lines(editor) == ["    a", "b    c"]
    player.keys("Control+a Tab")
    assert lines(editor) == ["        a", "    b    c"]
    player.keys("Shift+Tab Shift+Tab Shift+Tab")
    assert lines(editor) == ["a", "b    c"]
    expect(editor).to_be_focused()

    for leave in ("Control+a Escape Tab", "Escape Shift+Tab"):
        player.keys(leave)
        expect(editor).not_to_be_focused()
        editor.focus()
    player.keys("Control+Home Tab Escape ArrowDown Tab")  # coming back, or any key, ends Escape
    expect(editor).to_be_focused()
    assert lines(editor)[0] == "    a"


def add_read_only_editor(player):
    """A second editor, named "Their code", which has been given no code yet."""
    return player.page.evaluate_handle(
        """async () => {
            const find = (part) => new URL(document.querySelector("#kit").dataset[part], location).href;
            const { createEditor } = await import(find("editor"));
            const host = document.createElement("div");
            host.dataset.label = "Their code";
            host.append(document.createElement("template"));
            const sheet = document.querySelector("#editor").shadowRoot.querySelector("link");
            host.firstChild.content.append(sheet.cloneNode());
            document.querySelector("#editor").before(host);
            return createEditor(host, find("kit").replace(/[/]$/, ""), true);
        }"""
    )


def test_there_is_no_box_to_type_in_until_it_has_its_code_and_its_name(player, editor):
    boxes = player.page.get_by_role("textbox")
    before = boxes.count()
    added = add_read_only_editor(player)
    assert boxes.count() == before
    added.evaluate("editor => editor.open('x = 1', 'theirs')")
    assert boxes.count() == before + 1
    assert lines(player.field("Their code")) == ["x = 1"]


def test_a_read_only_editor_lets_tab_through(player, editor):
    add_read_only_editor(player).evaluate("editor => editor.open('x = 1', 'theirs')")
    theirs = player.field("Their code")
    theirs.press("Tab")
    expect(theirs).not_to_be_focused()
    assert lines(theirs) == ["x = 1"]


def test_arabic_strings_in_a_list_keep_their_order(player, editor):
    player.type("Your code", 'a = ["نعم!", "لا", "ربما"]')
    strings = editor.locator(".string")
    expect(strings).to_have_count(3)
    places = [string.bounding_box()["x"] for string in strings.all()]
    assert places == sorted(places)
