"""Text that was typed and not saved, kept in the user's settings folder between runs.

Each draft is a file that only one page writes, so two tabs or studios never overwrite each other.
"""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from deckkit.options.printers import settings_folder

Record = dict[str, Any]
KEYS = {"id": str, "tab": str, "time": int, "base": dict, "texts": dict}  # See unsaved.js.


def of_deck(deck_folder: Path) -> list[Record]:
    """List a deck's drafts, the newest first."""
    found = filter(None, map(_read, _folder(deck_folder).glob("*.json")))
    return sorted(found, key=lambda draft: -draft["time"])


def keep(deck_folder: Path, draft: Record) -> None:
    """Store a draft, or forget one that has no texts. A later version of it is left alone."""
    file = _folder(deck_folder) / f"{_digest(draft['id'])}.json"
    if (kept := _read(file)) and kept["time"] > draft["time"]:
        return
    if not draft["texts"]:
        file.unlink(missing_ok=True)
        return
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    written = file.with_suffix(".new")
    written.write_text(json.dumps(draft), "ascii")
    written.replace(file)


def _folder(deck_folder: Path) -> Path:
    return settings_folder() / "unsaved" / _digest(os.path.normcase(deck_folder.resolve()))


def _digest(name: str) -> str:
    return hashlib.sha256(name.encode(errors="backslashreplace")).hexdigest()[:24]


def _read(file: Path) -> Record | None:
    with suppress(OSError, ValueError):
        draft = json.loads(file.read_bytes())
        if isinstance(draft, dict) and all(isinstance(draft.get(k), KEYS[k]) for k in KEYS):
            return draft
    return None
