import json
from datetime import date

import pytest

from helpers import RISING, SAMPLES, link, seed_for
from parlour.higherlower import cards, odds, scores, wholedeck
from parlour.web.pages.higherlower import words
from parlour.web.pages.higherlower.state import HigherLower
from tabs import HOME, Disk, Tab


def dealt(count=5, seed=RISING, mode="higherlower", extra="", disk=None):
    return Tab(HigherLower, disk, link(mode, count, seed) + extra)


def play(tab, moves):
    for letter in moves:
        tab.call({"H": "higher", "L": "lower", "S": "stick"}[letter])
    return tab


def ending(tab):
    return words.ending(tab.state, tab.current)


def table(tab, name="higherlower"):
    return [(scores.score(it), words.player(it)) for it in tab.tables[name]]


def play_like_the_computer(tab):
    for move in wholedeck.demonstrate(tab.current["row"])["moves"]:
        tab.call(move)
    return tab


def test_a_bug_is_not_shown_as_a_refusal():
    tab = Tab(HigherLower)
    with pytest.raises(ValueError, match="empty"):
        tab.state.perform(lambda: max([]))
    assert tab.call("higher").said == "Deal the cards first."


def test_a_bug_does_not_mark_a_record_as_damaged(monkeypatch):
    disk = dealt().disk
    monkeypatch.setattr(scores, "deal", lambda *_: max([]))
    with pytest.raises(ValueError, match="empty"):
        Tab(HigherLower, disk)


def test_dealing_refuses_asks_and_remembers():
    tab = Tab(HigherLower).type("count", "53").deal()
    assert (tab.current, "from 2 to 52" in tab.said) == (None, True)
    first = tab.type("count", "52").deal().current
    assert tab.deal().close().current == first
    assert tab.deal().confirm().current != first
    assert len([key for key in tab.disk if key.startswith("parlour:higherlower:")]) == 1
    assert len(play(tab.reload(), "S").deal().current["row"]) == 52


def test_a_deal_keeps_the_finished_games_and_clearing_takes_one_tables_only():
    tab = play(play(dealt(), "HS").play_again(), "S").demonstrate()
    while tab.playing:
        tab.next_move()
    play_like_the_computer(tab.type("mode", "deck").deal()).type("mode", "higherlower").deal()
    assert [len(it) for it in tab.reload().tables.values()] == [2, 1, 1]
    assert [len(it) for it in tab.clear("higherlower").confirm().tables.values()] == [0, 1, 1]
    assert [len(it) for it in tab.clear("demos").confirm().reload().tables.values()] == [0, 1, 0]
    assert tab.playing


def test_during_a_replay_the_code_and_the_odds_mean_the_game_on_show():
    tab = play(dealt(), "HS").rename("Zoë").deal()
    before = dict(tab.disk)
    tab.watch(tab.tables["higherlower"][0]).show_odds(True).next_move()
    assert (tab.state.shown_setup(), tab.odds_shown) == (("higherlower", 5, RISING), True)
    assert words.badge(tab.state) == "Replay of Zoë’s game"
    assert "% call" in words.commentary(tab.state)
    assert words.commentary(tab.next_move().state).endswith(
        "In all: 1 call, 1 with the odds, 1 right."
    )
    assert tab.disk == before


def test_help_counts_once_it_has_been_used_and_shows_at_once():
    tab = dealt().show_odds(True)
    assert words.badge(tab.state) == "with help"
    assert play(tab, "S").deal().odds_shown  # left ticked
    assert not play(tab.show_odds(False), "S").current["helped"]
    assert tab.show_odds(True).odds and not tab.current["helped"]  # after a game
    assert play(tab.deal(), "S").current["helped"]


def test_a_ticked_box_outlasts_a_reload_but_does_not_help_another_tabs_game():
    tab = play(dealt().show_odds(True), "H").reload()
    assert tab.odds_shown
    Tab(HigherLower, tab.disk).deal().confirm()
    tab.refresh()
    assert not (tab.odds or tab.current["helped"])


def test_a_name_goes_only_on_the_entry_that_is_being_edited():
    tab = play(dealt(), "HS")
    assert tab.naming and tab.ranked
    assert "too long" in tab.rename("x" * 21).said
    tab.rename("Ann").rename("Bob")
    assert table(tab) == [(1, "Ann")]
    assert not tab.reload().naming
    assert not play(tab.deal(), "S").naming
    assert table(tab.edit_name().rename("Bob")) == [(1, "Ann"), (0, "Bob")]
    assert not play(tab.follow(link("higherlower", 5, seed_for("equal"))), "H").ranked


@pytest.mark.parametrize(
    ("moves", "verdict", "measure", "flourish"),
    [
        ("S", "Won on 0", "", False),
        ("HS", "Won on 1", "A new best!", True),
        ("HHL", "Lost on 2", "", False),
        ("HHHH", "Row cleared!", "A new best!", True),
    ],
)
def test_an_ending_celebrates_in_proportion(moves, verdict, measure, flourish):
    found = ending(play(dealt(), moves))
    assert (found.verdict, found.measure, found.flourish) == (verdict, measure, flourish)


def test_an_ending_measures_against_the_best_before_it():
    tab = play(dealt(2, seed_for("lower")), "L")
    assert ending(play(tab.deal(), "S")).measure == "Your best is 1."
    play(tab.follow(link("higherlower", 5, RISING)), "HHS")
    assert ending(tab).measure == "A new best! Your best was 1."


def test_a_whole_deck_ends_beside_the_computers_score():
    tab = dealt(52, 2**20, "deck")
    assert tab.call("stick").said == "The pot is empty, so there is nothing to bank."
    found = ending(play_like_the_computer(tab))
    assert found.verdict == "88 points"
    assert found.measure == "A new best! The computer scores 88 on these cards."
    assert (table(tab), table(tab, "deck")) == ([], [(88, "You")])
    assert tab.reload().mode == "higherlower"
    assert tab.play_again().current["mode"] == tab.reload().mode == "deck"


def test_the_odds_weigh_sticking_against_one_more_call():
    row = [(2, "clubs"), (3, "clubs"), (4, "clubs"), (9, "clubs")]
    game = scores.new_record(2, 0, 0) | {"row": row, "moves": ["higher"] * 2}
    # 40 of the 49 unseen cards are higher than a 4.
    assert (
        words.sticking(game) == "Sticking keeps 2. One more call is worth 2.4 on average: 82% of 3."
    )
    assert words.sticking(game | {"mode": "deck"}) == (
        "Sticking keeps 3, or 3.8 with the next call. One more call on this run is worth 4.9: 82% of 6."
    )


def test_a_shared_game_spoils_nothing_and_a_friend_learns_who_won():
    tab = play(dealt(), "HHS")
    fragment = link("higherlower", 5, RISING)
    assert words.boast(tab.state, tab.current) == (
        f"Parlour Higher/Lower, {fragment[5:]}\nClassic, 5 cards: won on 2\n🟩🟩💰\n"
        f"{HOME}higherlower.html#{fragment}&beat=2"
    )
    for moves, margin in (("HHHS", 1), ("HHS", 0), ("HHHL", -2)):
        friend = dealt(extra="&beat=2").reload()
        assert words.badge(friend.state) == "Score to beat: 2"
        assert ending(play(friend, moves)).margin == margin
    assert ending(play(friend.deal(), "S")).margin is None


def test_the_working_has_the_code_the_moves_and_the_result():
    tab = play(dealt(3, 1_234_567), "HH")
    assert words.working(tab.state, tab.current).splitlines() == [
        f"Higher/Lower, code {link('higherlower', 3, 1_234_567)[5:]} (Classic, 3 cards)",
        "First card: King of spades.",
        "1. Higher? Ace of clubs: right. Score 1.",
        "2. Higher? 6 of hearts: wrong. Lost. Final score 1.",
        "Result: lost on 1. In all: 2 calls, 0 with the odds, 1 right.",
    ]


def test_a_link_opened_again_keeps_its_game():
    fragment = link("higherlower", 5, RISING)
    tab = play(dealt(), "H").follow(fragment)
    assert (tab.question, tab.current["moves"]) == (None, ["higher"])
    finished = play(tab, "S").current
    assert tab.follow(fragment).close().current == finished
    assert tab.follow(f"{fragment}&beat=3").question is None
    assert ending(tab).margin == -2
    assert tab.follow(fragment).confirm().current["practice"]
    assert table(play(tab, "HHS")) == [(1, "You")]


def test_a_games_link_stays_with_it_and_an_old_link_does_not_take_its_place():
    tab = play(dealt(), "S")
    live = play(tab.follow(link("deck", 52, 1) + "&beat=30&coach=off"), "H").current
    assert tab.follow(link("higherlower", 5, RISING)).close().current == live
    [id] = tab.follow(link("higherlower", 5, RISING) + "&beat=1").waiting
    assert (tab.resume(id).invitation.beat, tab.unaided) == (30, True)


def test_todays_link_returns_to_its_result_and_sets_other_play_aside():
    tab = play_like_the_computer(Tab(HigherLower, fragment="today"))
    today = tab.current
    assert scores.setup_of(today) == ("deck", 52, date(2027, 3, 1).toordinal())
    assert words.boast(tab.state, today).startswith("Parlour Higher/Lower, 1 March 2027\n")
    other = tab.deal().current
    assert (tab.follow("today").current, tab.question) == (today, None)
    assert list(tab.waiting.values()) == [other]


def test_a_link_for_a_class_hides_the_odds_until_the_game_is_over():
    tab = Tab(HigherLower).show_odds(True).follow(link("higherlower", 5, RISING) + "&coach=off")
    assert not tab.reload().follow(link("higherlower", 5, RISING)).odds_offered
    assert not play(tab, "HS").current["helped"]
    assert tab.odds_offered


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("code=NONSENSE", "This link can't be played: that code has a mistake in it."),
        (link("classic", 12, 1), "This link can't be played: that code is for Odd Ball."),
        ("list=abc", "This link is broken: it holds nothing that this page can open."),
    ],
)
def test_a_bad_link_changes_nothing(fragment, cause):
    tab = Tab(HigherLower, fragment=fragment)
    assert (tab.said, tab.disk) == (cause, {})


def test_a_refused_move_is_saved_when_another_tab_makes_room():
    tab = dealt()
    tab.disk.room = 0
    assert not play(tab, "H").visit.store.saving
    tab.disk.room = Disk.room
    tab.refresh()
    assert tab.reload().current["moves"] == ["higher"]


def test_a_refused_ending_that_becomes_a_copy_is_told_and_counts_once():
    tab = dealt()
    other = Tab(HigherLower, tab.disk)
    tab.disk.room = 0
    play(tab, "HHS")
    tab.disk.room = Disk.room
    play(other, "HS")
    tab.refresh()
    assert (len(tab.visit.store.copies), len(tab.games.finished)) == (1, 2)
    assert table(tab) == [(1, "You")]


def test_the_demonstration_explains_each_move_and_takes_no_calls():
    tab = Tab(HigherLower).demonstrate()
    deck = cards.deal(52, tab.current["seed"])
    assert "computer's game" in tab.call("higher").said
    moves = odds.demonstrate(deck)["moves"]
    for step in range(len(moves)):
        assert words.commentary(tab.state).endswith(odds.explain_best_call(deck[: step + 1]))
        tab.next_move()
    assert table(tab, "demos") == [(len(moves) - 1, "Computer")]
    assert len(tab.run_demonstrations().computer_scores) == 1000


def test_the_sample_of_a_whole_deck_and_its_link_opens():
    disk = Disk(json.loads((SAMPLES / "v1-added" / "games.json").read_bytes()))
    tab = Tab(HigherLower, disk)
    assert (table(tab, "deck"), ending(tab).margin) == ([(88, "Zoë")], 27)
