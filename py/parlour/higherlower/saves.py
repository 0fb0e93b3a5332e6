"""Packing a record into the few fields that are saved, and unpacking it again."""

from parlour.higherlower import modes, rules
from parlour.higherlower.scores import Record, mode_of, new_record
from parlour.language import _
from parlour.saved import Fields, NewerError, field, seed_and_time
from parlour.text import NAME, Refusal

LONGEST_NAME = 20
MOVES = {"H": rules.HIGHER, "L": rules.LOWER, "S": rules.STICK}


def read_name(text: str) -> str:
    """Check a player's name. Having none is fine."""
    if text.strip() == "":
        return ""
    return NAME._replace(longest=LONGEST_NAME).check(text)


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
    """Deal the saved game again, and check its moves. If it breaks a rule, raise Refusal."""
    seed, time = seed_and_time(fields)
    mode = field(fields, "mode", str, modes.CLASSIC)
    if mode not in modes.NAMES:
        raise NewerError(_("It is from a newer version of Parlour."))
    count = rules.MOST_CARDS
    if mode == modes.CLASSIC:
        count = rules.read_count(str(field(fields, "cards", int)))
    record = new_record(count, seed, time, mode)
    for letter in field(fields, "moves", str, ""):
        record["moves"].append(MOVES.get(letter, ""))
    if "" in record["moves"] or not modes.is_legal(record, mode):
        raise Refusal(_("Its moves break the rules."))
    record["name"] = read_name(field(fields, "name", str, ""))
    record["demo"] = field(fields, "demo", bool, False)
    record["helped"] = field(fields, "helped", bool, False)
    record["practice"] = field(fields, "practice", bool, False)
    return record
