"""Running a program in the console, and typing at it."""

import pytest

from labs import PlainLab, Runner
from parlour.web.console.terminal import MOST_LINES, Terminal
from parlour.web.console.words import tell_standing
from parlour.web.pages.text.state import TextPlayer
from tabs import Tab

GREETER = 'name = input("Name? ")\nprint("Hello,", name)\nage = int(input("Age? "))\nprint(age + 1)'


def text(terminal):
    return "\n".join("".join(span.text for span in line) for line in terminal.lines)


def shown(tab):
    return text(tab.console.terminal)


def status(tab):
    return tell_standing(tab.console).status


def running(code):
    return Tab(PlainLab, fragment="own").edit(code).play().finish()


def test_an_empty_console_says_what_it_is_for():
    assert status(Tab(PlainLab, fragment="own")).startswith("Press Run")
    assert status(running("pass")) == "The program has finished."


def test_the_console_tells_of_pythons_download_only_while_a_run_waits_for_it():
    tab = Tab(PlainLab, fragment="own").edit("pass").play()
    assert status(tab) == "Running…"
    tab.runner.fetched = 40
    assert status(tab) == "Loading the lab's Python…"
    tab.runner.stalled = True
    assert "taking a long time" in status(tab)
    assert status(tab.finish()) == "The program has finished."


def written(output):
    terminal = Terminal()
    terminal.write(output)
    return terminal


@pytest.mark.parametrize(
    ("output", "screen"),
    [
        ("a\tb\r\nc", "a\tb\nc"),
        ("10%\r100%\rOK", "OK0%"),
        ("ab\b\bc\b\b\bd", "db"),
        ("old\n\x1b[2J\x1b[Hnew", "new"),
        ("old\nolder\x1b[H\x1b[Jnew", "new"),
        ("old\x1bcnew", "new"),
        ("one\ntwo\n\x1b[A\x1b[Kthree", "one\nthree\n"),
        ("long line\r\x1b[2Kx", "x"),
        ("\x1b[2;3Hx", "\n  x"),
        ("\x1b]0;title\a\x1b[?25l\a\0<b>", "<b>"),
    ],
)
def test_the_screen_is_a_terminals(output, screen):
    assert text(written(output)) == screen


@pytest.mark.parametrize(
    ("codes", "classes"),
    [
        ("31", "ansi-red"),
        ("1;92;44", "ansi-green ansi-on-blue ansi-bold"),
        ("1;4;22;31;39", "ansi-underline"),
        ("31;0", ""),
        ("38;5;196", "ansi-red"),
        ("38;5;12;1", "ansi-blue ansi-bold"),
        ("48;2;0;200;200", "ansi-on-cyan"),
        ("38;5;240", "ansi-white"),
    ],
)
def test_colour_codes_become_classes(codes, classes):
    assert written(f"\x1b[{codes}mx\x1b[m\n").lines[0] == (("x", classes),)


def test_only_the_latest_lines_are_kept():
    terminal = written("".join(f"{n}\n" for n in range(MOST_LINES + 5)))
    assert (terminal.dropped, terminal.lines[0][0].text, len(terminal.lines)) == (
        6,
        "6",
        MOST_LINES,
    )


def test_a_run_asks_answers_and_ends():
    tab = running(GREETER)
    assert (shown(tab), status(tab), tab.focus.id) == ("Name? ", "", "console-line")
    tab.enter("Zoë").enter("11")
    assert (shown(tab), status(tab)) == (
        "Name? Zoë\nHello, Zoë\nAge? 11\n12\n",
        "The program has finished.",
    )
    tab.console.type("more")
    assert (tab.console.alive, tab.runner.request) == (False, None)


def test_a_run_survives_a_reload_which_runs_no_code():
    tab = running(f"import random\nprint(random.random())\n{GREETER}").enter("Zoë")
    again = tab.reload()
    assert (shown(again), again.runner.request) == (shown(tab), None)
    assert shown(again.enter("11")) == f"{shown(tab)}11\n12\n"
    assert shown(again.play().finish()).split()[0] != shown(tab).split()[0]


def test_lines_typed_ahead_wait_for_their_turn():
    tab = Tab(PlainLab, fragment="own").edit(GREETER).play()
    tab.console.type("Zoë")
    tab.console.type("11")
    assert shown(tab.finish().finish().finish()) == "Name? Zoë\nHello, Zoë\nAge? 11\n12\n"


def test_a_sleep_pauses_once_and_stop_ends_it():
    tab = running(
        'import time\nfor n in "abc":\n    print(n, end="")\n    time.sleep(0.5)\n    print("!")\n    input()'
    )
    [(seconds, resume)] = tab.runner.pauses
    assert (shown(tab), seconds) == ("a", 0.5)
    assert (shown(tab.press(resume).enter("")), len(tab.runner.pauses)) == ("a!\n\nb", 2)
    tab.press(tab.console.stop).press(tab.runner.pauses[1][1])
    assert (shown(tab), shown(tab.reload()), status(tab)) == ("a!\n\nb", "a!\n\nb", "Stopped.")


def test_an_error_marks_its_line_until_the_code_changes():
    tab = running(GREETER).enter("Zoë").enter("eleven")
    assert status(tab).startswith("Line 3: ValueError")
    assert (tab.mark, tab.run_is_stale) == ((3, "mistake", "main.py"), False)
    assert tab.edit("x = 1").step_through_run().runner.request is None


def test_the_run_that_was_played_is_stepped_through():
    tab = running(GREETER).enter("Zoë").enter("11").step_through_run().finish()
    recording = tab.judgement.recording
    assert (recording["moments"][-1]["variables"], "Name? Zoë" in recording["printed"]) == (
        {"name": "'Zoë'", "age": "11"},
        True,
    )
    assert tab.edit("x = 1").judgement.recording is None


def test_limits_on_typing_are_refused(monkeypatch):
    monkeypatch.setattr("parlour.web.console.state.MOST_LINES_TYPED", 1)
    tab = running(GREETER)
    assert "at most 1,000 characters" in tab.press(lambda: tab.console.type("x" * 1001)).said
    assert "at most 1 line in one run" in tab.enter("Zoë").press(lambda: tab.console.type("1")).said


def test_a_python_that_ends_or_never_starts_keeps_what_was_printed():
    tab = running(GREETER)
    tab.console.type("Zoë")
    tab.runner.fail("No Python.")
    assert (shown(tab), status(tab), tab.console.alive) == ("Name? ", "No Python.", True)
    tab.console.type("Ana")
    tab.runner.reply("damaged")
    assert (shown(tab), tell_standing(tab.console).failed) == ("Name? Ana\n", True)


def test_run_gives_a_challenge_one_case_and_no_tick_and_check_takes_its_place():
    tab = Tab(PlainLab, fragment="challenge=one-call")
    tab.edit('print("higher" if card < 8 else "lower")').play().finish()
    assert (shown(tab) in ("higher\n", "lower\n"), tab.met) == (True, set())
    assert (tab.run().met, tab.console.transcript.run) == ({"one-call"}, None)
    assert tab.play().finish().reload().judgement.verdict is None


class PlainTextGame(TextPlayer):
    def __init__(self, visit):
        super().__init__(visit, Runner())


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("oddball", "ODD BALL"),
        ("eightball", "Play Magic Eight Ball"),
        ("higherlower", "Aces are high"),
    ],
)
def test_a_text_game_runs_only_when_it_is_asked_to(game, words):
    tab = Tab(PlainTextGame, fragment=f"game={game}")
    assert tab.console.runner.request is None
    tab.play().press(tab.console.runner.finish)
    assert (words in shown(tab.reload()), tab.console.alive, tab.disk) == (True, True, {})
    assert tab.follow("game=chess").broken
