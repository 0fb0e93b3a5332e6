"""Records of games, the two tables that rank them, and the player's statistics."""

from parlour.codes import Setup
from parlour.higherlower import modes, odds, rules, wholedeck
from parlour.higherlower.cards import deal
from parlour.higherlower.rules import Game

TABLE_SIZE = 5


class Record(Game):
    """A game's dict, with more keys for what the tables need to know."""

    mode: str  # modes.CLASSIC or modes.DECK
    seed: int  # the row was dealt from this
    time: int  # when, in milliseconds since 1970
    name: str  # the player's, if they gave one
    demo: bool  # the computer played it
    helped: bool  # the player looked at the odds
    practice: bool  # the player had been dealt this seed before


def new_record(count: int, seed: int, time: int, mode: str = modes.CLASSIC) -> Record:
    """Deal a game."""
    return {
        "row": deal(count, seed),
        "moves": [],
        "mode": mode,
        "seed": seed,
        "time": time,
        "name": "",
        "demo": False,
        "helped": False,
        "practice": False,
    }


def mode_of(record: Record) -> str:
    """A record that names no mode is a classic game."""
    return record.get("mode", modes.CLASSIC)


def setup_of(record: Record) -> Setup:
    """What a code needs to deal this game again."""
    return Setup(mode_of(record), len(record["row"]), record["seed"])


def score(record: Record) -> int:
    """A record's score, by the rules of its mode."""
    return modes.score(record, mode_of(record))


def computer_score(record: Record) -> int:
    """What the computer scores on a record's cards."""
    if mode_of(record) == modes.DECK:
        return wholedeck.standing(wholedeck.demonstrate(record["row"]))["bank"]
    return rules.score(odds.demonstrate(record["row"]))


def outcome(record: Record) -> str:
    """How a record's game stands, by the rules of its mode."""
    return modes.outcome(record, mode_of(record))


def is_over(record: Record) -> bool:
    """Has the game ended, one way or the other?"""
    return outcome(record) != rules.PLAYING


def rank_order(record: Record) -> tuple[int, int]:
    """What to sort by: the highest score first and, on equal scores, the earlier game."""
    return (-score(record), record["time"])


def high_scores(records: list[Record], mode: str = modes.CLASSIC) -> list[Record]:
    """The player's best won games in one mode. A lost game never enters."""
    won = []
    for record in records:
        counts = mode_of(record) == mode and not record["demo"] and not record["practice"]
        if counts and outcome(record) == rules.WON:
            won.append(record)
    return sorted(won, key=rank_order)[:TABLE_SIZE]


def demonstration_scores(records: list[Record]) -> list[Record]:
    """The computer's best games, lost ones included."""
    finished = []
    for record in records:
        if record["demo"] and is_over(record):
            finished.append(record)
    return sorted(finished, key=rank_order)[:TABLE_SIZE]


def place_by_sticking(record: Record, table: list[Record]) -> int:
    """The place in the table that sticking now would take, or 0 for none."""
    place = 1
    for entry in table:
        if rank_order(entry) <= rank_order(record):
            place += 1
    if record["practice"] or place > TABLE_SIZE:
        return 0
    return place


def statistics(records: list[Record]) -> dict[str, int]:
    """Totals over some finished games."""
    totals = {"games": len(records), "wins": 0, "calls": 0, "best calls": 0}
    for record in records:
        if outcome(record) == rules.WON:
            totals["wins"] += 1
        totals["calls"] += rules.count_calls(record)
        totals["best calls"] += odds.count_best_calls(record)
    return totals
