import json
from itertools import count

import pytest

from helpers import SAMPLES, link
from parlour.oddball import ladder, modes
from parlour.web.pages.oddball import ball_display, tips, words
from parlour.web.pages.oddball.state import OddBall
from tabs import HOME, Disk, Tab

SEVEN = next(seed for seed in count() if modes.new_game("classic", 12, seed).odd_ball == 7)


def puzzle(mode="classic", balls=12, seed=SEVEN, extra=""):
    return Tab(OddBall, fragment=link(mode, balls, seed) + extra)


def weigh(tab, left, right):
    return tab.type_pan("left", left).type_pan("right", right).weigh(by_typing=True)


def guess(tab, ball):
    return tab.type_guess(str(ball)).answer(by_typing=True)


def solve(tab):
    while not tab.game.over:
        tab.hint().hint().hint()
        tab.answer() if tab.draft.turn.guess else tab.weigh()
    return tab


def ending(tab):
    return words.ending(tab.state, tab.game)


def test_the_opening_game_is_stored_only_once_it_is_touched():
    tab = Tab(OddBall)
    assert (tab.disk, tab.resumed) == ({}, False)
    setup = tab.game.setup
    assert (tab.tap(1).reload().game.setup, tab.disk) == (setup, {})
    assert Tab(OddBall, weigh(tab, "1", "2").disk).game == tab.game


def test_tapping_typing_and_dragging_stay_in_step():
    tab = puzzle()
    for ball in (1, 2, 3, 4, 4, 9):
        tab.tap(ball)
    tab.aim("right").tap(7).tap(9).put(8, "right").put(5, "left").put(5, "right").put(5, "")
    assert tab.pans.typed == {"left": "1-3", "right": "7-9"}
    assert tab.type_pan("left", "1 x").tap(2).said == "'x' is not a whole number."
    assert tab.pans.typed["left"] == "1 x"
    weigh(tab, "1-3", "7-9")
    assert tab.put(1, "left").said == "Guess a ball before you weigh again."
    assert tab.aim("left").tap(7).draft.turn.guess == "7"


def test_a_reload_keeps_the_loaded_pans_and_the_ticked_boxes():
    tab = puzzle().tap(1).aim("right").tap(2).show_marks(True).reload()
    assert (tab.pans.typed, tab.pans.target) == ({"left": "1", "right": "2"}, "right")
    assert (tab.draft.aids.marks, tab.draft.aids.split) == (True, False)


def test_a_move_in_another_tab_empties_the_pans_and_ends_the_hint():
    tab = puzzle("prove", 9).tap(1).hint()
    weigh(Tab(OddBall, tab.disk), "1", "2")
    assert tab.reload().pans.typed["left"] == ""
    tab.refresh()
    assert (tab.pans.typed["left"], tab.draft.turn.hint_step) == ("", 0)


def test_typing_goes_on_in_the_next_field_and_lighter_does_not_carry_over():
    assert weigh(puzzle("prove", 9), "1", "2").focus.id == "left"
    assert weigh(puzzle(), "1", "2").focus.id == "guess"
    tab = guess(puzzle("either", 3).choose_weight("lighter"), 1)
    assert (tab.game.answer, tab.focus.id) == (-1, "verdict")
    assert tab.play_again().draft.turn.weight == ""


def test_help_counts_only_once_it_has_told_something():
    tab = puzzle("prove", 3).show_marks(True).show_split(True).tap(1)
    assert not tab.game.helped
    weigh(tab.show_marks(False).show_split(False), "1", "2")
    assert not guess(tab, min(tab.game.possible)).game.helped
    assert tab.show_marks(True).marks_shown and not tab.game.helped  # after a game
    assert not tab.play_again().game.helped  # left ticked
    assert words.badge(weigh(tab, "1", "2").state) == "Prove it · with help"
    assert puzzle().show_split(True).tap(1).put(2, "right").game.helped
    assert puzzle().hint().game.helped


def test_a_box_ticked_in_one_tab_does_not_mark_play_in_another():
    tab = puzzle("prove", 9).show_marks(True)
    weigh(Tab(OddBall, tab.disk, tab.fragment), "1", "2")
    tab.refresh()
    assert not (tab.draft.aids.marks or tab.tap(1).game.helped)


def test_pencil_marks_are_saved_and_are_no_help():
    tab = puzzle("either").tap(9).aim("pencil").tap(1).tap(2).tap(3).tap(3)
    tab.choose_pen("lighter").tap(2).choose_pen("normal").tap(12)
    game = Tab(OddBall, tab.disk).game
    assert modes.read_pencil(game) == {1: "heavier", 2: "lighter", 12: "normal"}
    assert (game.helped, tab.pans.typed["left"]) == (False, "9")
    assert modes.read_pencil(tab.sweep(range(10, 13)).game).keys() == {1, 2, 10, 11, 12}


def test_a_weighing_stays_on_the_scale_until_the_pans_are_loaded_again():
    tab = weigh(puzzle("prove", 9), "1", "2")
    assert tab.on_the_scale == ("1", "2", "B")
    assert tab.tap(3).on_the_scale is None


def test_a_link_puts_away_the_text_that_was_being_shared():
    tab = solve(puzzle("prove", 3))
    tab.dialogs.open("message-dialog")
    assert tab.follow(link("prove", 9, 1)).dialog == ""


def test_a_link_opened_again_keeps_the_finished_game():
    tab = solve(puzzle("prove", 9, 1))
    game = tab.game
    assert tab.follow(link("prove", 9, 1)).close().game == game


def test_each_ending_celebrates_in_proportion():
    def verdict(tab):
        return ending(tab).verdict, ending(tab).flourish

    assert verdict(guess(weigh(puzzle(), "1-3", "7-9"), 7)) == ("A lucky guess", False)
    assert verdict(guess(puzzle("prove", 3), 1)) == ("Not proved", False)
    assert verdict(guess(weigh(puzzle(), "1", "7"), 7)) == ("Better than par!", True)
    tab = solve(weigh(weigh(weigh(puzzle("prove", 9), "1", "2"), "1", "2"), "1", "2"))
    assert verdict(tab) == ("Solved!", False)
    assert verdict(solve(weigh(tab.play_again(), "1", "2"))) == ("A new best!", True)
    assert ending(tab)[1:3] == (
        "You proved it in 3 weighings, and par is 2.",
        "Your best before this: 5 weighings.",
    )
    assert words.tell_skill(tab.game).startswith("Well chosen: 2 of 3 weighings.")
    assert verdict(solve(tab.play_again())) == ("Perfectly solved!", True)


def test_the_ladder_is_climbed_by_proofs_and_has_an_end():
    tab, climbed = solve(puzzle("prove", 3)), []
    assert words.tell_ladder(tab.state) == "1 of 9 solved"
    while tab.next_rung:
        climbed.append(solve(tab.climb()).game.setup[:2])
    assert climbed == [("prove", n) for n in (9, 10, 27)] + [
        ("either", n) for n in (3, 4, 12, 13, 39)
    ]
    assert words.tell_ladder(tab.state) == "9 of 9 solved"
    assert [column[:2] for column in words.chart(tab.state)[:3]] == [(1, 1), (2, 2), (3, 3)]
    assert words.tell_ladder(tab.clear().confirm().state) == "0 of 9 solved"
    assert guess(puzzle("prove", 10), 1).best == []


@pytest.mark.parametrize(
    ("solved", "following"),
    [
        (("prove", 35), ("either", 13)),
        (("prove", 10), ("prove", 27)),
        (("either", 20), ("either", 39)),
        (("classic", 12), ("prove", 9)),
        (("either", 100), None),
    ],
)
def test_the_next_puzzle_follows_on_from_the_one_that_was_solved(solved, following):
    assert ladder.next_rung(set(), modes.new_game(*solved, 1)) == following


def test_a_finished_game_can_be_reached_after_the_next_puzzle():
    tab = solve(puzzle("prove", 3))
    working = words.working(tab.game)
    [row] = tab.climb().past.list_games()
    assert words.working(tab.open_game(row.id).game) == working


def test_a_new_game_before_the_first_weighing_does_not_use_up_todays_puzzle():
    tab = Tab(OddBall, fragment="today").tap(1).new()
    assert not tab.follow("today").game.practice


def test_thirty_five_balls_take_twelve_gestures():
    tab, gestures = puzzle("prove", 35, 1).aim("both"), 1
    while len(suspects := sorted(tab.game.possible)) > 1:
        tab.sweep(range(suspects[0], suspects[0] + 2 * round(len(suspects) / 3))).weigh()
        gestures += 2
    assert tab.aim("guess").tap(suspects[0]).answer().game.proved
    assert (gestures + 3, tab.game.weighings) == (12, 4)


def test_a_small_puzzle_does_without_both_even_after_a_large_one():
    tab = puzzle("prove", 15, 1).aim("both")
    assert tab.offers_both
    tab.follow(link("prove", 14, 1))
    assert (tab.offers_both, tab.pans.target) == (False, "left")


def test_a_sweep_loads_one_pan_and_then_the_other_and_can_unload():
    tab = puzzle("prove", 9).sweep(range(1, 4)).sweep(range(4, 7))
    assert tab.pans.typed == {"left": "1-3", "right": "4-6"}
    assert tab.aim("right").sweep(range(4, 6)).pans.typed["right"] == "6"


@pytest.mark.parametrize(
    ("sweeps", "left", "right"),
    [
        ([(1, 5), (1, 4)], "1-4", ""),
        ([(1, 2), (1, 6), (7, 12)], "1-6", "7-12"),
        ([(1, 4), (4, 8), (5, 8)], "1-4", "5-8"),  # ball 4 goes back to its pan
        ([(1, 5), (5, 8)], "1-4", "5-8"),
        ([(1, 8), (5, 8)], "1-4", "5-8"),
        ([(1, 4), (5, 8), (5, 8)], "1-4", ""),
        ([(1, 4), (1, 4), (1, 4)], "1-4", ""),
    ],
)
def test_sweeping_again_corrects_a_sweep(sweeps, left, right):
    tab = puzzle()
    for first, last in sweeps:
        tab = tab.sweep(range(first, last + 1)).reload()
    assert tab.pans.typed == {"left": left, "right": right}


def test_a_correction_never_takes_back_a_later_tap():
    tab = puzzle().sweep(range(1, 5)).tap(9).sweep(range(1, 4))
    assert tab.pans.typed == {"left": "4", "right": "1-3 9"}


def test_one_press_empties_the_pans_even_of_a_typing_slip():
    tab = puzzle().tap(1).type_pan("right", "x").empty_pans()
    assert (tab.pans.typed, tab.pans.target) == ({"left": "", "right": ""}, "left")
    assert weigh(tab, "1", "2").empty_pans().said == "Guess a ball before you weigh again."


def test_only_a_first_game_explains_loading_and_then_par():
    def tip(tab):
        return tips.choose(tab.state)

    tab = puzzle("prove", 9)
    assert tip(tab) == "Tap a few balls to put them on the left pan."
    assert "choose Right" in tip(tab.tap(1).tap(2))
    assert tip(tab.aim("right")) == "Tap a few balls to put them on the right pan."
    assert "same number" in tip(tab.tap(3))
    assert "same number" in tip(tab.aim("left"))
    assert "Press Weigh" in tip(tab.aim("right").tap(4))
    assert tip(tab.weigh()).endswith("2 weighings are always enough.")
    assert tip(weigh(tab, "5", "6")) == ""
    assert tip(solve(tab).play_again()) == tip(weigh(tab, "1", "2")) == ""


def test_a_pupil_gets_the_tips_in_their_first_task_only():
    def task(desk):
        return link("prove", 9, 1) + f"&desk={desk}"

    tab = Tab(OddBall, fragment=task("a-1-1"), pupil="a")
    assert "Tap a few balls" in tips.choose(tab.follow(task("a-2-1")).state)
    assert "Par is your target" in tips.choose(weigh(tab, "1", "2").state)
    assert tips.choose(tab.follow(task("a-3-1")).state) == ""
    assert "Tap a few balls" in tips.choose(tab.seat("b").follow(task("b-3-1")).state)


def test_a_task_that_hides_par_has_no_tip_about_it():
    tab = Tab(OddBall, fragment=link("prove", 9, 1) + "&coach=off&desk=a-1-1", pupil="a")
    assert tips.choose(weigh(tab, "1", "2").state) == ""


def test_the_main_button_names_the_ball_that_it_would_guess():
    tab = weigh(puzzle(), "1", "2")
    assert words.name_guess_button(tab.tap(7).state) == "Guess ball 7"
    assert words.name_guess_button(tab.type_guess("13").state) == "Guess"


def test_weighing_again_without_loading_says_where_the_balls_are():
    said = weigh(puzzle("prove", 9), "1", "2").weigh().said
    assert said == "Those balls are back in the tray. Load the pans again."


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("7 lighter", -7), (" 7, Heavier ", 7), ("7l", -7), ("7-", -7), ("7 +", 7)],
)
def test_a_guess_may_name_its_weight(typed, answer):
    assert guess(puzzle("either"), typed).game.answer == answer


def test_a_weight_is_never_chosen_for_the_player():
    tab = guess(puzzle("either"), 7)
    assert (tab.said, tab.game.moves) == ("Is ball 7 heavier or lighter? Choose one.", ())
    assert "not a whole number" in guess(tab, "7 blue").said
    assert tab.type_guess("7 heavier").choose_weight("lighter").answer().game.answer == -7


def test_a_ball_chosen_as_the_answer_still_shows_its_pan():
    tab = weigh(puzzle(), "1-4", "5-8").tap(7)
    assert ball_display.in_the_tray(tab.state)[0][7].split() == ["right", "chosen"]


def test_a_lucky_win_is_shared_as_lucky():
    tab = guess(weigh(puzzle(), "1-3", "7-9"), 7)
    assert "A lucky guess after 1 weighing" in words.share_text(tab.state, tab.game)


def test_a_shared_puzzle_spoils_nothing_and_a_friend_learns_who_won():
    tab = solve(weigh(puzzle("prove", 9, 1), "1", "2"))
    fragment = link("prove", 9, 1)
    assert words.share_text(tab.state, tab.game) == (
        f"Parlour Odd Ball, {fragment[5:]}\nProve it, 9 balls\nProved in 3 weighings, with help\n"
        f"🟨🟩🟩✅\n{HOME}oddball.html#{fragment}&beat=3"
    )
    friend = puzzle("prove", 9, 1, "&beat=3")
    assert words.badge(friend.state) == "Prove it · Score to beat: 3 weighings"
    assert ending(solve(friend)).rival == "You beat your friend’s 3 weighings."
    assert ending(guess(puzzle("prove", 9, 1, "&beat=3"), 1)).rival.startswith("Your friend wins")


def test_the_working_has_the_code_the_moves_and_the_result():
    tab = guess(weigh(guess(weigh(puzzle(), "1-4", "5-8"), 8), "5", "6"), 7)
    assert words.working(tab.game).splitlines() == [
        f"Odd Ball, code {link('classic', 12, SEVEN)[5:]} (Classic, 12 balls)",
        "1. 1-4 against 5-8: Right heavier",
        "2. Guessed ball 8: Wrong",
        "3. 5 against 6: Balanced",
        "4. Guessed ball 7: Correct",
        "Result: Proved in 2 weighings. Par is 2.",
    ]


def test_a_class_task_can_hide_the_coach_until_the_game_is_over():
    tab = Tab(OddBall).show_marks(True).show_split(True)
    tab.seat("a").follow(link("prove", 3, 1) + "&coach=off&desk=a-1-1").show_marks(True)
    assert "hides the coach" in weigh(tab, "1", "2").hint().said
    assert (tab.reload().unaided, tab.marks_shown, tab.game.helped) == (True, False, False)
    assert not guess(tab, 1).unaided


@pytest.mark.parametrize("touched", [True, False])
def test_erasing_in_another_tab_leaves_a_new_game(touched):
    tab = Tab(OddBall)
    if touched:
        weigh(tab, "1", "2")
    tab.disk.clear()
    tab.refresh()
    assert weigh(tab, "3", "4").game.weighings == 1


def test_the_sample_of_pencil_marks_and_a_link_for_a_class_opens():
    tab = Tab(OddBall, Disk(json.loads((SAMPLES / "v1-added" / "games.json").read_bytes())))
    assert modes.read_pencil(tab.game) == {1: "heavier", 2: "heavier", 5: "lighter", 9: "normal"}
    assert not tab.unaided  # only a lesson can hide the coach


def test_a_proved_classic_win_shows_its_guesses():
    tab = guess(weigh(guess(weigh(puzzle(), "1-4", "5-8"), 8), "5", "6"), 7)
    assert ending(tab).measure == "It took 2 guesses and 2 weighings, and par is 2."


def test_an_ending_without_a_proof_says_why_in_one_sentence():
    lucky = ending(guess(weigh(puzzle(), "1-3", "7-9"), 7)).measure
    assert lucky == "It took 1 guess and 1 weighing, but 3 balls were still possible."
    assert ending(guess(puzzle("prove", 3), 1)).measure == "It could also be ball 2."
    ruled_out = ending(guess(weigh(puzzle("prove", 9), "1", "2"), 1)).measure
    assert ruled_out == "The scale had ruled your answer out, but not ball 3."


def test_clearing_the_best_results_says_that_the_ladder_goes_too():
    tab = solve(puzzle("prove", 3, 1)).clear()
    assert (tab.proved, "ladder" in tab.question.words) == ({("prove", 3)}, True)
    assert tab.confirm().proved == set()
