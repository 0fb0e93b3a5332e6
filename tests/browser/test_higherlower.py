import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from helpers import RISING, seed_for
from parlour.codes import Setup, read_code, write_code
from parlour.higherlower import cards, odds


def row(player):
    return player.page.get_by_role("group", name="The row of cards").get_by_role("img")


def shown_setup(player):
    player.press("Code and link")
    setup = read_code(player.page.locator("#code").inner_text())
    player.press("Close")
    return setup


def test_winning_by_turning_every_card_with_a_reload_on_the_way(player):
    player.play("higherlower", 3, RISING).press("Higher")
    first, second, last = map(cards.card_name, cards.deal(3, RISING))
    player.reload().hears(f"Higher? {second}: right. Score 1.")
    assert [card.get_attribute("aria-label") for card in row(player).all()] == [
        first,
        second,
        "Face down",
    ]
    assert last not in player.page.content()
    player.page.keyboard.press("h")
    player.hears("Every card is turned: won! Final score 2.")
    expect(player.rows("High scores")).to_have_text([re.compile(r"2\s+You\s+\d\d/\d\d/\d{4}\s+3")])


def test_losing_by_a_wrong_call_and_by_a_tie(player):
    player.play("higherlower", 5, RISING).press("Higher", "Lower")
    player.hears("wrong. Lost. Final score 1.")
    player.reload().page.keyboard.press("s")
    player.hears("This game is over")
    player.play("higherlower", 5, seed_for("equal")).press("Higher")
    player.hears("equal ranks lose. Lost. Final score 0.")
    player.sees("Lost games don’t count.")
    expect(player.rows("High scores")).to_have_count(0)


def test_dealing_refuses_asks_and_remembers(player):
    player.open("higherlower").hears("Aces are high")
    player.type("Number of cards", "53")
    player.press("Deal")
    player.hears("from 2 to 52")
    player.type("Number of cards", "52")
    player.press("Deal")
    first = shown_setup(player)
    player.press("Deal", "Cancel")
    assert shown_setup(player) == first
    player.press("Deal", "Give up", "Stick")
    player.hears("Stuck, and won! Final score 0.")
    assert shown_setup(player) != first
    player.reload().press("Deal")
    expect(row(player)).to_have_count(52)


def test_a_deal_leaves_the_focus_with_someone_who_is_typing_a_name(player):
    player.open("higherlower").type("Your name (optional)", "Ha")
    player.page.evaluate(
        "code => location.hash = code", f"code={write_code(Setup('higherlower', 3, 1))}"
    )
    expect(row(player)).to_have_count(3)
    expect(player.field("Your name (optional)")).to_be_focused()


def test_the_table_names_and_clearing(player):
    player.open("higherlower")
    for name in "ABCDEF":
        player.press("Deal", "Stick")
        player.type("Your name (optional)", name)
        player.page.keyboard.press("Enter")
    player.play("higherlower", 5, RISING).press("Higher", "Stick")
    player.reload()
    expect(player.rows("High scores").locator(".name")).to_have_text(list("FABCD"))
    player.type("Your name (optional)", "x" * 21)
    player.page.keyboard.press("Enter")
    player.sees("The name is too long")
    player.press("Clear the high scores", "Cancel")
    expect(player.rows("High scores")).to_have_count(5)
    player.press("Clear the high scores", "Clear")
    expect(player.rows("High scores")).to_have_count(0)


def test_a_replay_judges_each_call_and_changes_nothing(player):
    player.play("higherlower", 5, RISING).press("Higher", "Higher", "Stick", "Deal")
    before = player.stored()
    for start in ("Replay", "Watch your game 1"):
        player.press(start)
        expect(player.page.get_by_role("img", name="Face down")).to_have_count(4)
        player.press("Next move")
        player.hears(re.compile(r"Score 1\. An? \d+% call"))
        player.page.keyboard.press("n")
        player.page.keyboard.press("n")
        player.hears(re.compile(r"Stuck, and won! .* In all: 2 calls, \d with the odds, 2 right\."))
        player.press("Back")
        player.hears("Will the next card be higher or lower?")
    assert player.stored() == before


def test_the_demonstration(player):
    player.on_a_phone().open("higherlower").press("Demonstration")
    expect(player.button("Next move")).to_be_focused()
    expect(row(player).first).to_be_in_viewport()
    deck = cards.deal(52, shown_setup(player).seed)
    moves = odds.demonstrate(deck)["moves"]
    player.reload()
    for step in range(len(moves)):
        player.hears(odds.explain_best_call(deck[: step + 1]))
        player.press("Next move")
    player.hears(f"Lost. Final score {len(moves) - 1}.")
    expect(player.rows("Demonstration")).to_contain_text(["Computer"])
    player.press("Deal", "Stick", "Clear the computer’s table", "Clear")
    expect(player.rows("Demonstration")).to_have_count(0)
    expect(player.rows("High scores")).to_have_count(1)


def test_the_odds_mark_a_game_and_a_second_deal_is_practice(player):
    seed = next(seed for seed in range(999) if cards.deal(1, seed)[0][0] == 4)
    player.play("higherlower", 5, seed).field("Show the odds").check()
    chances = ["Higher 40/51 · 78%", "Lower 8/51 · 16%", "Equal 3/51 · 6%"]
    expect(player.items("chances")).to_have_text(chances)
    expect(player.button("Higher")).to_contain_text("78%")
    player.sees("Sticking now would make the table, in place 1.")
    player.field("Show the odds").uncheck()
    expect(player.button("Higher")).not_to_contain_text("%")
    player.press("Stick")
    expect(player.rows("High scores")).to_contain_text(["with help"])
    player.press("Clear the high scores", "Clear")
    player.play("higherlower", 9, seed).sees("Practice")
    player.press("Stick")
    player.hears("won!")
    expect(player.rows("High scores")).to_have_count(0)


def test_statistics_and_a_thousand_demonstrations(player):
    player.play("higherlower", 5, RISING).press("Higher", "Higher", "Lower", "Deal", "Stick")
    player.unfold("Statistics")
    expect(player.page.get_by_role("definition")).to_contain_text(["2", "1", "%"])
    expect(player.items("Your games")).to_have_text(["Score 0 1", "Score 1 0", "Score 2 1"])
    before = player.stored()
    player.press("Run 1,000 demonstrations")
    player.sees("1,000 games, with an average score of")
    games = player.items("computer’s games").locator(".figure").all_inner_texts()
    assert sum(map(int, games)) == 1000
    assert player.stored() == before


def test_codes_links_and_the_local_day(visitor):
    player = visitor(timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time(datetime(2027, 3, 1, 20, tzinfo=UTC))
    player.open("higherlower").press("Today’s deal")
    today = Setup("higherlower", 52, date(2027, 3, 2).toordinal())
    assert shown_setup(player) == today
    player.play("higherlower", 5, RISING).press("Cancel")
    player.open("higherlower", "#code=NONSENSE").hears("This link can't be played")

    player.press("Code and link")
    player.sees("Higher/Lower, 52 cards")
    expect(player.field("Link")).to_have_value(
        f"{player.home}higherlower.html#code={write_code(today)}"
    )
    player.type("Someone else’s code", write_code(Setup("classic", 12, 1)))
    player.press("Play it")
    player.sees("That code is for Odd Ball.")
    player.type("Someone else’s code", write_code(Setup("higherlower", 7, RISING)).lower())
    player.press("Play it", "Give up")
    player.hears(cards.card_name(cards.deal(1, RISING)[0]))
    expect(row(player)).to_have_count(7)
