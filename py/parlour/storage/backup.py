"""Everything that is stored, as one file, and that file read again."""

import json

from parlour import saved
from parlour.language import _
from parlour.storage.keys import PREFIX
from parlour.storage.store import Store
from parlour.text import Refusal

MOST_BYTES = 64 * 2**20  # several times what a browser will store

_FORMAT = "parlour-backup"


def write_backup(store: Store) -> str:
    """Records are carried as text, so the damaged and the newer ones travel unchanged."""
    records = dict(sorted(store.read_all().items()))
    return json.dumps({"format": _FORMAT, "v": saved.VERSION, "records": records}, indent=1) + "\n"


def read_backup(file: bytes) -> dict[str, str]:
    """The records in a backup file."""
    try:
        fields = saved.loads(file.decode(json.detect_encoding(file)))
    except saved.NewerError:
        raise Refusal(_("That backup is from a newer version of Parlour: update first.")) from None
    except (Refusal, UnicodeDecodeError):
        fields = {}
    records = fields.get("records")
    if fields.get("format") != _FORMAT or not isinstance(records, dict):
        raise Refusal(_("That file is not a Parlour backup, or part of it is missing."))
    if not all(key.startswith(PREFIX) and isinstance(text, str) for key, text in records.items()):
        raise Refusal(_("That backup holds something that Parlour didn't save."))
    return records
