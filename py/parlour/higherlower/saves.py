"""Packing a record into the few fields that are saved, and unpacking it again."""

from parlour.higherlower import modes, rules
from parlour.higherlower.scores import Record, mode_of, new_record
from parlour.saved import Fields, field, seed_and_time
from parlour.text import check_text

LONGEST_NAME = 20
MOVES = {"H": rules.HIGHER, "L": rules.LOWER, "S": rules.STICK}


def read_name(text: str) -> str:
    """Check a player's name. Having none is fine."""
    if text.strip() == "":
        return ""
    return check_text(text, "The name", LONGEST_NAME)


def pack(record: Record) -> Fields:
    """The cards are not saved, because the seed deals them again."""
    letters = ""
    for move in record["moves"]:
        letters += move[0].upper()
    fields: Fields = {
        "seed": record["seed"],
        "cards": len(record["row"]),
        "moves": letters,
        "time": record["time"],
        "name": record["name"],
        "demo": record["demo"],
        "helped": record["helped"],
        "practice": record["practice"],
    }
    if mode_of(record) == modes.DECK:
        # With no number of cards, a Parlour that lacks this mode can't mistake it for the other.
        del fields["cards"]
        fields["mode"] = modes.DECK
    return fields


def unpack(fields: Fields) -> Record:
    """Deal and play the saved game again. If it breaks a rule, that raises Refusal."""
    seed, time = seed_and_time(fields)
    if fields.get("mode") == modes.DECK:
        record = new_record(rules.MOST_CARDS, seed, time, modes.DECK)
    else:
        record = new_record(rules.read_count(str(field(fields, "cards", int))), seed, time)
    for letter in field(fields, "moves", str, ""):
        modes.add_move(record, record["mode"], MOVES.get(letter, ""))
    record["name"] = read_name(field(fields, "name", str, ""))
    record["demo"] = field(fields, "demo", bool, False)
    record["helped"] = field(fields, "helped", bool, False)
    record["practice"] = field(fields, "practice", bool, False)
    return record
