"""Everything that is stored, as one file, and back again."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from parlour import saved
from parlour.higherlower import saves as higherlower
from parlour.oddball import saves as oddball
from parlour.storage import lists
from parlour.storage.records import SETTING
from parlour.storage.store import PREFIX, Store
from parlour.text import Refusal

MOST_BYTES = 64 * 2**20  # several times what a browser will store

_FORMAT = "parlour-backup"
_UNPACKERS: dict[str, Callable[[saved.Fields], object]] = {
    "list": lists.unpack,
    "higherlower": higherlower.unpack,
    "oddball": oddball.unpack,
    "setting": SETTING.unpack,
    "seed": dict,
}


class Restored(NamedTuple):
    added: int
    copied: int  # differed from the record here, so now stand beside it
    kept: int  # were here already, or were settings that have a value here


def kind_of(key: str) -> str:
    return key.removeprefix(PREFIX).partition(":")[0]


def open_record(key: str, text: str) -> object:
    """Unpack any record, or raise Refusal."""
    fields = saved.loads(text)
    if kind_of(key) not in _UNPACKERS:
        raise saved.NewerError("It is of a kind that this version doesn't know.")
    return _UNPACKERS[kind_of(key)](fields)


def write_backup(store: Store) -> str:
    """Records are carried as text, so the damaged and the newer ones travel unchanged."""
    records = {key: store.read(key) for key in sorted(store.list_keys())}
    return json.dumps({"format": _FORMAT, "v": saved.VERSION, "records": records}, indent=1) + "\n"


def read_backup(file: bytes) -> dict[str, str]:
    """The records in a backup file."""
    try:
        fields = saved.loads(file.decode(json.detect_encoding(file)))
    except saved.NewerError:
        raise Refusal("That backup is from a newer version of Parlour: update first.") from None
    except (Refusal, UnicodeDecodeError):
        fields = {}
    records = fields.get("records")
    if fields.get("format") != _FORMAT or not isinstance(records, dict):
        raise Refusal("That file is not a Parlour backup, or part of it is missing.")
    if not all(key.startswith(PREFIX) and isinstance(text, str) for key, text in records.items()):
        raise Refusal("That backup holds something that is not a Parlour record.")
    return records


def restore(store: Store, records: dict[str, str]) -> Restored:
    """Add what is missing and replace nothing. If any write fails, all are undone."""
    here = {key: store.read(key) or "" for key in store.list_keys()}
    added = {key: text for key, text in records.items() if key not in here}
    copies = dict(_copy(key, text) for key, text in records.items() if _differs(key, text, here))
    copies = {key: text for key, text in copies.items() if key not in here and key not in added}
    written = []
    try:
        for key, text in (added | copies).items():
            store.disk.write(key, text)
            written.append(key)
    except OSError:
        for key in written:
            store.disk.write(key, None)
        raise Refusal("The browser has no room for that backup, so none was restored.") from None
    store.forget()
    return Restored(len(added), len(copies), len(records) - len(written))


def erase(store: Store) -> None:
    """Remove every one of Parlour's keys, and no other."""
    for key in store.list_keys():
        store.write(key, None)
    store.forget()


def _differs(key: str, text: str, here: dict[str, str]) -> bool:
    """Does the backup's record hold something that the one here, under the same key, lacks?"""
    if here.get(key, text) == text or kind_of(key) == "seed":
        return False
    theirs, ours = _try_to_open(key, text), _try_to_open(key, here[key])
    if theirs is None or (ours is None and kind_of(key) != "setting"):
        return True
    if kind_of(key) in ("list", "setting"):
        return kind_of(key) == "list" and theirs != ours
    # A game that has only been played further since the backup is still the same game.
    their_moves, our_moves = (saved.loads(it).get("moves", "") for it in (text, here[key]))
    return bool(their_moves != our_moves[: len(their_moves)])


def _copy(key: str, text: str) -> tuple[str, str]:
    """The copy's key depends on its content, so a second restore finds it there."""
    digest = zlib.crc32(text.encode(errors="surrogatepass"))
    if isinstance(named := _try_to_open(key, text), lists.NamedList):
        name = f"{named.name[: lists.LONGEST_NAME - 11].strip()} (restored)"
        text = saved.dumps(lists.pack(named._replace(name=name)))
    return f"{key}~{digest:08x}", text


def _try_to_open(key: str, text: str) -> object | None:
    with suppress(Refusal):
        return open_record(key, text)
    return None
