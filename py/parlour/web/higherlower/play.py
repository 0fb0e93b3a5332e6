"""The player's actions: dealing, calling, replaying and watching the computer."""

from parlour.codes import Setup
from parlour.higherlower import odds, rules, saves, scores
from parlour.higherlower.scores import Record
from parlour.text import Refusal
from parlour.web import clock, dialogs, dom, page
from parlour.web.dom import Element, el
from parlour.web.higherlower.state import MODE, go_to_table, is_over, replay, shelf, unfinished
from parlour.web.page import on, settings


@on("submit", "deal-form")
def _deal(_: Element) -> None:
    count = rules.read_count(el("count").value)
    settings.put("higherlower-count", str(count))
    _start(count, shelf.fresh_seed())


@on("click", "demonstrate")
def _demonstrate(_: Element) -> None:
    _start(rules.MOST_CARDS, shelf.fresh_seed(), demo=True)


def current_setup() -> Setup | None:
    record = shelf.current()
    return Setup(MODE, len(record["row"]), record["seed"]) if record else None


def play_code(setup: Setup, _by_link: bool) -> None:
    record = unfinished()
    if record and not record["demo"] and setup == current_setup():
        replay.start(None)
        dom.say(f"That deal is on the table. {rules.announce(record)}")
    else:
        _start(setup.size, setup.seed)


def _start(count: int, seed: int, demo: bool = False) -> None:
    def start() -> None:
        record = scores.new_record(count, seed, clock.now())
        record["demo"], record["practice"] = demo, shelf.has_dealt(seed)
        record["name"] = "" if demo else _remembered_name()
        record["helped"] = el("show-odds").checked and not demo
        shelf.start(record, seed)
        replay.start(None)
        go_to_table("next" if demo else "higher")

    if unfinished():
        dialogs.ask("Give up the game in progress and deal again?", "Give up", start)
    else:
        start()


@on("click", "calls", within="button")
def _call(button: Element) -> None:
    record = shelf.current()
    if record is None:
        raise Refusal("Deal the cards first.")
    if record["demo"]:
        raise Refusal("This is the computer's game: deal one of your own.")
    _move(record, button.value)


@on("click", "next")
def _next_move(_: Element) -> None:
    if replay.record is not None:
        if replay.step == len(replay.record["moves"]):
            raise Refusal("That was the last move.")
        replay.step += 1
    elif (record := unfinished()) and record["demo"]:
        _move(record, odds.best_call(rules.turned(record)))


def _move(record: Record, move: str) -> None:
    record = record.copy()
    rules.add_move(record, move)
    shelf.save(record)


@on("click", "replay")
def _replay_last(_: Element) -> None:
    record = shelf.current()
    if record is None or not is_over(record):
        record = max(shelf.finished(), key=lambda it: it["time"], default=None)
    if record is None:
        raise Refusal("There is no finished game to replay yet.")
    replay.start(record)


@on("click", "stop-replay")
def _stop_replay(_: Element) -> None:
    replay.start(None)


@on("change", "name")
@on("submit", "name-form")
def _rename(_: Element) -> None:
    """The name goes on the game on the table, even a finished one, and on those to come."""
    name = saves.read_name(el("name").value)
    settings.put("higherlower-name", name)
    if (record := shelf.current()) and not record["demo"]:
        shelf.save({**record, "name": name})


def _remembered_name() -> str:
    try:
        return saves.read_name(settings.get("higherlower-name") or "")
    except Refusal:
        return ""  # a setting from a backup may hold anything


@page.painter
def _draw_settings() -> None:
    dom.suggest("count", settings.get("higherlower-count") or str(rules.DEFAULT_CARDS))
    dom.suggest("name", _remembered_name())
