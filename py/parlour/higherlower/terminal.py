"""Higher/Lower in the terminal. This file asks and prints; rules.py decides."""

import sys
import time

from parlour.codes import fresh_seed
from parlour.higherlower import odds, rules, saves, scores
from parlour.higherlower.cards import SUIT_SIGNS, rank_sign
from parlour.higherlower.rules import Game
from parlour.higherlower.scores import Record
from parlour.terminal import scorefile
from parlour.terminal.keys import wait_for_key
from parlour.text import Refusal

INTRODUCTION = """HIGHER/LOWER
Will the next card be higher or lower? Aces are high, and an equal rank loses.
Each right call scores 1. Turn every card to win, or stick to win with what you have."""

CARDS_IN_A_LINE = 13


def can_show_suits() -> bool:
    """Some terminals know only plain letters."""
    try:
        "♣♦♥♠▯".encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return False
    return True


def show(game: Game) -> None:
    """Print the row, such as 4♥ 9♣ ▯ ▯ ▯, and what the last move led to."""
    fancy = can_show_suits()
    faces = []
    for rank, suit in rules.turned(game):
        faces.append(rank_sign(rank) + (SUIT_SIGNS[suit] if fancy else suit[0].upper()))
    # The rest of the row is face down.
    while len(faces) < len(game["row"]):
        faces.append("▯" if fancy else "#")

    print()
    for start in range(0, len(faces), CARDS_IN_A_LINE):
        print("  " + " ".join(faces[start : start + CARDS_IN_A_LINE]))
    print(rules.announce(game))


def choose(prompt: str, words: list[str]) -> str:
    """Ask until the player types one of the words, or its first letter."""
    while True:
        answer = input(prompt).strip().lower()
        for word in words:
            if answer in (word, word[0]):
                return word
        print(f"Type {', '.join(words[:-1])} or {words[-1]}, or just its first letter.")


def ask_count() -> int:
    """Ask until the player gives a number of cards that the rules allow."""
    while True:
        try:
            return rules.read_count(input("Number of cards (2 to 52, Enter for 5): "))
        except Refusal as refusal:
            print(refusal)


def start(count: int) -> Record:
    """Deal a new game and show its first card."""
    record = scores.new_record(count, fresh_seed(), int(time.time() * 1000))
    show(record)
    return record


def play() -> Record:
    """The player's game, from the deal to the end."""
    record = start(ask_count())
    while rules.outcome(record) == rules.PLAYING:
        move = choose("(h)igher, (l)ower or (s)tick? ", [rules.HIGHER, rules.LOWER, rules.STICK])
        rules.add_move(record, move)
        show(record)
    return record


def demonstrate() -> Record:
    """The computer's game, one move for each key press."""
    record = start(rules.MOST_CARDS)
    record["demo"] = True
    while rules.outcome(record) == rules.PLAYING:
        wait_for_key("Press a key for the next move. ")
        print(odds.explain_best_call(rules.turned(record)))
        rules.add_move(record, odds.best_call(rules.turned(record)))
        show(record)
    return record


def replay(game: Game) -> None:
    """Show a finished game again, one move for each key press."""
    show(rules.rewind(game, 0))
    for step in range(1, len(game["moves"]) + 1):
        wait_for_key("Press a key for the next move. ")
        show(rules.rewind(game, step))
        print(odds.judge_last_move(rules.rewind(game, step)))
    print(odds.sum_up(game))


def show_table(title: str, table: list[Record]) -> None:
    """Print one of the two tables."""
    print(f"\n{title}")
    if len(table) == 0:
        print("  No games yet.")
    for place, record in enumerate(table, start=1):
        day = time.strftime("%Y-%m-%d", time.localtime(record["time"] // 1000))
        print(f"  {place}. score {rules.score(record):>2}  {len(record['row']):>2} cards  {day}")


def show_tables(unsaved: list[Record]) -> None:
    """Print both tables. The files are read afresh, as another window may have added a game."""
    records, reports = scorefile.load_games("higherlower", saves.unpack)
    for report in reports:
        print(report)
    show_table("High scores", scores.high_scores(records + unsaved))
    show_table("Demonstration", scores.demonstration_scores(records + unsaved))


def finish(record: Record, unsaved: list[Record]) -> None:
    """Save a finished game and show the tables."""
    try:
        scorefile.save_game("higherlower", saves.pack(record))
    except Refusal as refusal:
        # The game still counts until the player quits.
        print(refusal)
        unsaved.append(record)
    show_tables(unsaved)


def run_menu() -> None:
    """Offer the menu until the player quits."""
    last_game = None
    unsaved: list[Record] = []
    while True:
        choice = choose(
            "\n(p)lay, (r)eplay, (d)emonstration, (t)ables or (q)uit? ",
            ["play", "replay", "demonstration", "tables", "quit"],
        )
        if choice == "play":
            last_game = play()
            finish(last_game, unsaved)
        elif choice == "demonstration":
            last_game = demonstrate()
            finish(last_game, unsaved)
        elif choice == "tables":
            show_tables(unsaved)
        elif choice == "quit":
            return
        elif last_game is None:
            print("There is no game to replay yet.")
        else:
            replay(last_game)


def main() -> None:
    """Introduce the game and play it."""
    print(INTRODUCTION)
    try:
        run_menu()
    except (EOFError, KeyboardInterrupt):
        # The input ended, or the player pressed Ctrl-C. Finish the prompt's line.
        print()
    print("Goodbye.")
