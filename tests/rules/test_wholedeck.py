import pytest

from parlour import saved
from parlour.higherlower import cards, rules, saves, scores, wholedeck
from parlour.text import Refusal

SEEDS = range(2**20, 2**20 + 1000)


def game(ranks, moves=""):
    made = {"row": [(rank, "hearts") for rank in ranks], "moves": []}
    for letter in moves:
        wholedeck.add_move(made, saves.MOVES[letter])
    return made


@pytest.mark.parametrize(
    ("moves", "run", "pot", "bank", "words"),
    [
        ("HHH", 3, 6, 0, "Higher? 5 of hearts: right. Pot 6."),
        ("HHS", 0, 0, 3, "You banked 3. Your bank now has 3."),
        ("HHSH", 1, 1, 3, "Higher? 5 of hearts: right. Pot 1."),
        ("HHL", 0, 0, 0, "Lower? 5 of hearts: wrong. The pot of 3 is lost."),
        (
            "HSHHH",
            0,
            0,
            1,
            "Higher? 5 of hearts: wrong, as equal ranks lose. The pot of 3 is lost.",
        ),
        ("HSHHHHH", 0, 0, 4, "Higher? 7 of hearts: right. Every card is turned. Final score 4."),
    ],
)
def test_the_pot_and_the_bank(moves, run, pot, bank, words):
    played = game([2, 3, 4, 5, 5, 6, 7], moves)
    assert wholedeck.standing(played) == {"run": run, "pot": pot, "bank": bank}
    assert wholedeck.announce(played) == words


@pytest.mark.parametrize(
    ("moves", "cause"),
    [("S", "is empty"), ("HSS", "is empty"), ("LS", "is empty"), ("HHS", "over")],
)
def test_refused_sticks(moves, cause):
    with pytest.raises(Refusal, match=cause):
        game([2, 3, 4], moves)


def test_the_computer_averages_sixty():
    banks = [wholedeck.standing(wholedeck.demonstrate(cards.deal(52, it)))["bank"] for it in SEEDS]
    assert (banks[0], sum(banks)) == (88, 60_041)


@pytest.mark.parametrize(("stick_at", "total"), [(99, 7_876), (1, 36_883), (3, 48_619)])
def test_the_averages_of_simple_players(stick_at, total):
    for seed in SEEDS:
        row, moves, run = cards.deal(52, seed), [], 0
        for (rank, _), (after, _) in zip(row, row[1:], strict=False):  # noqa: RUF007
            if run == stick_at:
                moves, run = [*moves, "stick"], 0
            moves.append("higher" if rank <= 8 else "lower")
            run = run + 1 if (after > rank if rank <= 8 else after < rank) else 0
        total -= wholedeck.standing({"row": row, "moves": moves})["bank"]
    assert total == 0


def test_a_whole_deck_is_saved_and_has_a_table_of_its_own():
    deck = scores.new_record(52, SEEDS[0], 5, "deck")
    deck["moves"] = wholedeck.demonstrate(deck["row"])["moves"]
    assert saves.unpack(saved.loads(saved.dumps(saves.pack(deck)))) == deck
    classic = scores.new_record(52, 1, 5) | {"moves": [rules.STICK]}
    assert scores.high_scores([deck, classic]) == [classic]
    assert scores.high_scores([deck, classic], "deck") == [deck]
