import json
from datetime import date

import pytest

from helpers import RISING, SAMPLES, link, seed_for
from parlour.higherlower import cards, odds, scores, wholedeck
from parlour.web.pages.higherlower import endings, statistics, words
from parlour.web.pages.higherlower.state import HigherLower
from parlour.web.scored import words as scored_words
from tabs import HOME, Disk, Tab


def dealt(count=5, seed=RISING, mode="higherlower", extra="", disk=None):
    return Tab(HigherLower, disk, link(mode, count, seed) + extra)


def play(tab, moves):
    for letter in moves:
        tab.call({"H": "higher", "L": "lower", "S": "stick"}[letter])
    return tab


def rename(tab, name):
    return tab.type_name(name).rename()


def ending(tab):
    return endings.tell(tab.state, tab.current)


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
    disk = play(dealt(), "H").disk
    monkeypatch.setattr(scores, "deal", lambda *_: max([]))
    with pytest.raises(ValueError, match="empty"):
        Tab(HigherLower, disk)


def test_dealing_refuses_remembers_and_stores_nothing_before_a_move():
    tab = Tab(HigherLower).type("count", "53").deal()
    assert (tab.current, "from 2 to 52" in tab.said) == (None, True)
    first = tab.type("count", "52").deal().current
    assert (tab.deal().current != first, tab.question) == (True, None)
    assert list(tab.disk) == ["parlour:setting:higherlower-count"]
    assert len(Tab(HigherLower, tab.disk).deal().current["row"]) == 52


def test_a_deal_keeps_the_finished_games_and_clearing_takes_one_tables_only():
    tab = play(play(dealt(), "HS").play_again(), "S").demonstrate()
    while tab.playing:
        tab.next_move()
    play_like_the_computer(tab.type("mode", "deck").deal()).type("mode", "higherlower").deal()
    assert [len(it) for it in tab.reload().tables.values()] == [2, 1, 1]
    assert [len(it) for it in tab.clear("higherlower").confirm().tables.values()] == [0, 1, 1]
    assert [len(it) for it in tab.clear("demos").confirm().reload().tables.values()] == [0, 1, 0]
    assert tab.playing


def test_odds_in_a_replay_do_not_help_the_live_game_unmarked():
    tab = rename(play(dealt(), "HS"), "Zoë")
    live = play(tab.follow(link("deck", 52, 2**20)), "H").fragment
    before = dict(tab.disk)
    tab.state.perform(lambda: tab.past.open_entry(tab.tables["higherlower"][0]))
    assert tab.replay().show_odds(True).next_move().odds_shown
    assert words.badge(tab.state) == "Replay of Zoë’s game"
    assert "its chance was" in words.commentary(tab.state)
    assert words.commentary(tab.next_move().state).endswith("best chance: 1 of 1.")
    assert (tab.follow(live).odds_shown, tab.disk) == (False, before)


def test_help_counts_once_it_has_been_used_and_shows_at_once():
    tab = dealt().show_odds(True)
    assert words.badge(tab.state) == "with help"
    assert play(tab, "S").deal().odds_shown  # left ticked
    assert play(tab, "S").current["helped"]
    assert not play(tab.deal().show_odds(False), "S").current["helped"]


def test_a_ticked_box_outlasts_a_reload_but_does_not_help_another_tabs_game():
    tab = play(dealt().show_odds(True), "H").reload()
    assert tab.odds_shown
    other = play(Tab(HigherLower, tab.disk).deal(), "S")
    assert not other.current["helped"]


def test_a_name_goes_only_on_the_entry_that_is_being_edited():
    tab = play(dealt(), "HS")
    assert tab.naming and tab.ranked
    assert "too long" in rename(tab, "x" * 21).said
    assert tab.type_name("An").reload().name == "An"
    assert table(rename(tab, "Ann")) == [(1, "Ann")]
    assert not tab.reload().naming
    assert not play(tab.deal(), "S").naming
    assert table(rename(tab.edit_name(), "Bob")) == [(1, "Ann"), (0, "Bob")]
    assert not play(tab.follow(link("higherlower", 5, seed_for("equal"))), "H").ranked


@pytest.mark.parametrize(
    ("moves", "verdict", "record", "flourish"),
    [
        ("S", "Won with 0 points", "", False),
        ("HS", "Won with 1 point", "A new best!", True),
        ("HHL", "Lost with 2 points", "", False),
        ("HHHH", "Won with 4 points", "A new best!", True),
    ],
)
def test_an_ending_celebrates_in_proportion(moves, verdict, record, flourish):
    found = ending(play(dealt(), moves))
    assert (found.verdict, found.record, found.flourish) == (verdict, record, flourish)


def test_an_ending_measures_against_the_best_before_it():
    tab = play(dealt(2, seed_for("lower")), "L")
    assert ending(play(tab.deal(), "S")).record == "Number 2 in the high scores. Your best is 1."
    play(tab.follow(link("higherlower", 5, RISING)), "HHS")
    assert ending(tab).record == "A new best! Your best was 1."


def test_a_whole_deck_ends_beside_the_computers_score():
    tab = dealt(52, 2**20, "deck")
    assert tab.call("stick").said == "The pot is empty, so there is nothing to bank."
    found = ending(play_like_the_computer(tab))
    assert found.verdict == "88 points"
    assert found.measure == "You tied with the computer on these cards!"
    assert (table(tab), table(tab, "deck")) == ([], [(88, "You")])
    assert tab.play_again().current["mode"] == "deck"


@pytest.mark.parametrize(
    ("moves", "face_up", "sentence"),
    [
        ("S", 2, "You stuck, and the next card was higher: the Ace of clubs."),
        ("HS", 3, "You stuck, and the next card was lower: the 6 of hearts."),
        ("L", 2, "The call was lower, but the Ace of clubs is higher."),
        ("HH", 3, "The call was higher, but the 6 of hearts is lower."),
        ("HL", 3, "Every call was right, to the very last card!"),
    ],
)
def test_an_ending_tells_of_the_last_card_once(moves, face_up, sentence):
    tab = play(dealt(3, 1_234_567), moves).reload()  # King, Ace, 6
    assert (len(tab.face_up), ending(tab).measure) == (face_up, sentence)
    assert (len(tab.current["moves"]), words.commentary(tab.state)) == (len(moves), "")


def test_a_tie_is_named_whether_it_was_called_or_avoided():
    assert "a tie loses" in ending(play(dealt(seed=seed_for("equal")), "H")).measure
    assert "just in time" in ending(play(dealt(seed=seed_for("equal")), "S")).measure


def test_sticking_in_a_whole_deck_turns_no_card():
    tab = play(dealt(52, RISING, "deck"), "H")
    assert words.tell_gain(tab.current) == "Bank 1"
    assert (len(play(tab, "S").face_up), words.tell_gain(tab.current)) == (2, "")


def test_a_whole_deck_shows_its_target_unless_the_coach_is_off():
    assert words.counters(dealt(52, 2**20, "deck").state)[0].note == "Computer’s score: 88"
    tab = Tab(HigherLower, None, link("deck", 52, 2**20) + "&coach=off&desk=a-1-1", pupil="a")
    assert words.counters(tab.state)[0].note == ""


def test_a_whole_deck_with_no_stick_says_why_its_score_is_low():
    assert "never pressed Stick" in ending(play(dealt(52, 2**20, "deck"), "H" * 51)).measure
    assert "computer scores" in ending(play(dealt(52, RISING, "deck"), "HS" + "H" * 50)).measure


def test_a_new_game_in_the_middle_of_one_loses_nothing():
    tab = play(dealt(), "HH")
    left = tab.current
    tab.demonstrate().deal().reload()
    assert tab.open_game(tab.past.list_games()[0].id).current == left


def test_the_odds_weigh_sticking_against_one_more_call():
    row = [(2, "clubs"), (3, "clubs"), (4, "clubs"), (9, "clubs")]
    game = scores.new_record(2, 0, 0) | {"row": row, "moves": ["higher"] * 2}
    # 40 of the 49 unseen cards are higher than a 4.
    assert (
        words.sticking(game)
        == "Sticking keeps 2. One more call makes it 3 in 82% of games, which is worth 2.4 on average."
    )
    assert words.sticking(game | {"mode": "deck"}) == (
        "Stick and then call, and you get 3.8 on average. "
        "Call without sticking, and you get 4.9: the pot grows to 6 in 82% of games."
    )


def test_a_shared_game_spoils_nothing_and_a_friend_learns_who_won():
    tab = play(dealt(), "HHS")
    fragment = link("higherlower", 5, RISING)
    assert words.share_text(tab.state, tab.current) == (
        f"Parlour Higher/Lower, {fragment[5:]}\nClassic, 5 cards\nWon with 2 points\n🟩🟩💰\n"
        f"{HOME}higherlower.html#{fragment}&beat=2"
    )
    for moves, rival in (("HHHS", "You beat"), ("HHS", "A tie"), ("HHHL", "Your friend wins")):
        friend = dealt(extra="&beat=2").reload()
        assert words.badge(friend.state) == "Score to beat: 2"
        assert ending(play(friend, moves)).rival.startswith(rival)
    assert ending(play(friend.deal(), "S")).rival == ""


def test_the_working_has_the_code_the_moves_and_the_result():
    tab = play(dealt(3, 1_234_567), "HH")
    assert words.working(tab.current).splitlines() == [
        f"Higher/Lower, code {link('higherlower', 3, 1_234_567)[5:]} (Classic, 3 cards)",
        "First card: King of spades.",
        "1. Higher? Ace of clubs: right. Score 1.",
        "2. Higher? 6 of hearts: wrong. Lost. Final score 1.",
        "Result: Lost with 1 point. Right calls: 1 of 2. Calls with the best chance: 0 of 2.",
    ]


def test_a_link_opened_again_keeps_its_game():
    fragment = link("higherlower", 5, RISING)
    tab = play(dealt(), "H").follow(fragment)
    assert (tab.question, tab.current["moves"]) == (None, ["higher"])
    finished = play(tab, "S").current
    assert tab.follow(fragment).close().current == finished
    assert tab.follow(f"{fragment}&beat=3").question is None
    assert ending(tab).rival == "Your friend wins, with 3."
    assert tab.follow(fragment).confirm().current["practice"]
    assert table(play(tab, "HHS")) == [(1, "You")]


def test_a_games_link_stays_with_it_while_it_is_set_aside():
    tab = play(dealt(52, 1, "deck", "&beat=30"), "H")
    id = tab.play.id
    assert play(tab.deal(), "S").past.unfinished == "1 unfinished"
    assert tab.open_game(id).beat == 30


def test_my_own_share_link_invents_no_friend():
    tab = play(dealt(), "HHS")
    assert ending(tab.follow(words.share_text(tab.state, tab.current).partition("#")[2])).rival == (
        "A tie! The score to beat was also 2."
    )
    tab.type("typed-code", link("higherlower", 5, RISING)).play_code().confirm()
    assert ending(play(tab, "HHHS")).rival == ""


def test_today_shows_the_days_result_and_no_friend_after_a_practice_replay():
    tab = play_like_the_computer(Tab(HigherLower, fragment="today"))
    today = tab.current
    assert scores.setup_of(today) == ("deck", 52, date(2027, 3, 1).toordinal())
    assert words.share_text(tab.state, today).startswith("Parlour Higher/Lower, 1 March 2027\n")
    tab.type("typed-code", link(*scores.setup_of(today))[5:]).play_code().confirm()
    assert play(tab, "H" * 51).current["practice"]
    assert (tab.follow("today").current, tab.question, ending(tab).rival) == (today, None, "")


def test_a_daily_game_keeps_the_name_out_of_the_way():
    tab = Tab(HigherLower, fragment="today")
    play_like_the_computer(tab)
    assert (tab.naming, tab.ranked) == (False, False)
    assert scored_words.tell_streaks(tab.state) == ("1-day streak", "Best streak: 1")


def test_statistics_lead_with_the_mode_that_is_played():
    tab = play(dealt(), "HS")
    assert statistics.sum_up(tab.counted)[:4] == ("Classic", "1", "Wins", "1")
    play_like_the_computer(tab.follow(link("deck", 52, 2**20)))
    found = statistics.sum_up(play(tab.follow(link("deck", 52, 2**20 + 1)), "H" * 51).counted)
    assert found[:3] == ("Whole deck", "2", "Average")
    assert found.other_mode == "Classic: 1 game, with a score of 1."
    assert found.columns[0] == (88, 88, "You: 88. The computer: 88.")


def test_clearing_games_takes_their_links_settings_too():
    tab = play(dealt(extra="&beat=3"), "S")
    assert any("link-" in key for key in tab.disk)
    assert not any("link-" in key for key in tab.clear("higherlower").confirm().disk)


def test_a_class_task_can_hide_the_odds_until_the_game_is_over():
    assert dealt(extra="&coach=off").odds_offered  # outside a lesson
    tab = Tab(
        HigherLower, None, link("higherlower", 5, RISING) + "&coach=off&desk=a-1-1", pupil="a"
    ).show_odds(True)
    assert not (tab.odds_shown or tab.reload().odds_offered)
    assert not play(tab, "HS").current["helped"]
    assert tab.replay().odds_offered


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        (
            "code=NONSENSE",
            "This link can't be played. That code has a mistake in it: check each letter and digit.",
        ),
        (link("classic", 12, 1), "This link can't be played. That code is for Odd Ball."),
        ("list=abc", "This link is broken: it holds nothing that this page can open."),
    ],
)
def test_a_bad_link_changes_nothing(fragment, cause):
    tab = Tab(HigherLower, fragment=fragment)
    assert (tab.broken, tab.disk) == (cause, {})


def test_a_refused_move_is_saved_when_another_tab_makes_room():
    tab = dealt()
    tab.disk.room = 0
    assert not play(tab, "H").visit.store.saving
    tab.disk.room = Disk.room
    tab.refresh()
    assert tab.reload().current["moves"] == ["higher"]


def test_a_refused_ending_that_becomes_a_copy_is_told_and_counts_once():
    tab = play(dealt(), "H")
    other = Tab(HigherLower, tab.disk)
    tab.disk.room = 0
    play(tab, "HS")
    tab.disk.room = Disk.room
    play(other, "S")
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


def test_the_sample_of_a_whole_deck_and_its_link_opens():
    disk = Disk(json.loads((SAMPLES / "v1-added" / "games.json").read_bytes()))
    tab = Tab(HigherLower, disk)
    assert (table(tab, "deck"), ending(tab).rival) == ([(88, "Zoë")], "You beat your friend’s 61.")


def test_a_link_that_ties_takes_the_place_of_an_earlier_one():
    tab = play(dealt(extra="&beat=2"), "HHHH")
    assert ending(tab).rival == "You beat your friend’s 2."
    tab.follow(link("higherlower", 5, RISING) + "&beat=4")
    assert ending(tab).rival == ending(tab.reload()).rival == "A tie! The score to beat was also 4."
