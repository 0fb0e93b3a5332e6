"""Higher/Lower in the terminal. This file asks and prints; rules.py decides."""

import sys
import time

from parlour.codes import Setup, fresh_seed, write_code
from parlour.higherlower import modes, odds, rules, saves, scores, wholedeck
from parlour.higherlower.cards import SUIT_SIGNS, rank_sign
from parlour.higherlower.rules import Game
from parlour.higherlower.scores import Record
from parlour.terminal import scorefile
from parlour.terminal.keys import wait_for_key
from parlour.text import Refusal

INTRODUCTION = """HIGHER/LOWER
Will the next card be higher or lower? Aces are high, and an equal rank loses.
Each right call scores 1. Turn every card to win, or stick to win with what you have."""

DECK_INTRODUCTION = """WHOLE DECK
All 52 cards are played. Right calls in a row add 1, 2, 3... to the pot, and a wrong call
loses the pot. Stick to bank it and play on. Your score is the bank."""

CARDS_IN_A_LINE = 13


def can_show_suits() -> bool:
    """Some terminals know only plain letters."""
    try:
        "♣♦♥♠▯".encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return False
    return True


def show(game: Game, mode: str = modes.CLASSIC) -> None:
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
    if mode == modes.DECK:
        print(f"  Bank: {modes.score(game, mode)}")
    print(modes.announce(game, mode))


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


def start(count: int, mode: str = modes.CLASSIC, seed: int | None = None) -> Record:
    """Deal a game, and show its code and its first card. With no seed, the cards are new."""
    if seed is None:
        seed = fresh_seed()
    record = scores.new_record(count, seed, int(time.time() * 1000), mode)
    if mode == modes.DECK:
        print(f"\n{DECK_INTRODUCTION}")
    print(f"Code: {write_code(Setup(mode, count, seed))}")
    show(record, mode)
    return record


def play() -> Record:
    """A classic game, with as many cards as the player likes."""
    return play_out(start(ask_count()))


def play_code(setup: Setup) -> Record:
    """The game that a code stands for. Cards that were played here before are only practice."""
    record = start(setup.size, setup.mode, setup.seed)
    records, _reports = scorefile.load_games("higherlower", saves.unpack)
    for earlier in records:
        if earlier["seed"] == setup.seed:
            record["practice"] = True
    if record["practice"]:
        print("These cards were played here before, so this is practice and enters no table.")
    return play_out(record)


def play_out(record: Record) -> Record:
    """Ask for the player's moves until the game is over."""
    mode = record["mode"]
    while not scores.is_over(record):
        move = choose("(h)igher, (l)ower or (s)tick? ", [rules.HIGHER, rules.LOWER, rules.STICK])
        try:
            modes.add_move(record, mode, move)
            show(record, mode)
        except Refusal as refusal:
            # A whole deck refuses a stick while the pot is empty.
            print(refusal)
    if mode == modes.DECK:
        computer = wholedeck.demonstrate(record["row"])
        print(f"The computer scores {modes.score(computer, mode)} on the same cards.")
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


def replay(game: Game, mode: str = modes.CLASSIC) -> None:
    """Show a finished game again, one move for each key press."""
    show(rules.rewind(game, 0), mode)
    for step in range(1, len(game["moves"]) + 1):
        wait_for_key("Press a key for the next move. ")
        show(rules.rewind(game, step), mode)
        print(odds.judge_last_move(rules.rewind(game, step)))
    print(odds.sum_up(game))


def show_table(title: str, table: list[Record]) -> None:
    """Print one of the tables."""
    print(f"\n{title}")
    if len(table) == 0:
        print("  No games yet.")
    for place, record in enumerate(table, start=1):
        day = time.strftime("%Y-%m-%d", time.localtime(record["time"] // 1000))
        print(f"  {place}. score {scores.score(record):>2}  {len(record['row']):>2} cards  {day}")


def show_tables(unsaved: list[Record]) -> None:
    """Print the tables. The files are read afresh, as another window may have added a game."""
    records, reports = scorefile.load_games("higherlower", saves.unpack)
    for report in reports:
        print(report)
    show_table("High scores", scores.high_scores(records + unsaved))
    show_table("Whole deck", scores.high_scores(records + unsaved, modes.DECK))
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


def run_menu(setup: Setup | None = None) -> None:
    """Offer the menu until the player quits. A code's game, if there is one, comes first."""
    last_game = None
    unsaved: list[Record] = []
    if setup is not None:
        last_game = play_code(setup)
        finish(last_game, unsaved)
    while True:
        choice = choose(
            "\n(p)lay, (r)eplay, (w)hole deck, (d)emonstration, (t)ables or (q)uit? ",
            ["play", "replay", "whole deck", "demonstration", "tables", "quit"],
        )
        if choice == "play":
            last_game = play()
            finish(last_game, unsaved)
        elif choice == "whole deck":
            last_game = play_out(start(rules.MOST_CARDS, modes.DECK))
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
            replay(last_game, last_game["mode"])


def main(setup: Setup | None = None) -> None:
    """Introduce the game and play it."""
    print(INTRODUCTION)
    try:
        run_menu(setup)
    except (EOFError, KeyboardInterrupt):
        # The input ended, or the player pressed Ctrl-C. Finish the prompt's line.
        print()
    print("Goodbye.")
