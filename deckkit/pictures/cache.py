"""Slow work on pictures, kept between runs in the user's cache folder.

Each result is a file that starts with a checksum of its key and its value. One that is missing,
damaged, half written or cannot be written only means that the work is done again.
"""

import hashlib
import marshal
import os
import sys
import threading
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

import PIL

T = TypeVar("T")

MOST_BYTES = 1_000_000_000
_LEAST_BYTES = 50_000  # What a smaller result counts as, to bound the number of files.
_SUFFIX = ".deckkit-cache"  # No other file is ever removed: the folder may be the user's own.
_CHECKSUM = 32  # Bytes.

_room: dict[Path, int] = {}  # How much more this process may write before it prunes a folder.
_writing = threading.Lock()


def kept(key: tuple[object, ...], make: Callable[[], T]) -> T:
    """Return what `make` returns: numbers, strings and bytes, in plain tuples and lists.

    The key's repr must hold all that this depends on, apart from deckkit and Pillow.
    """
    name = hashlib.sha256(repr((_versions(), key)).encode()).hexdigest()[:40]
    try:
        path = _folder() / (name + _SUFFIX)
    except RuntimeError:  # The user has no home folder, as in some containers.
        return make()
    with suppress(OSError):
        data = path.read_bytes()
        if data[:_CHECKSUM] == _checksum(name, stored := data[_CHECKSUM:]):
            with suppress(OSError):
                os.utime(path)
            return cast(T, marshal.loads(stored))
    value = make()
    stored = marshal.dumps(value)  # type: ignore[arg-type]
    with suppress(OSError), _writing:
        _write(path, _checksum(name, stored) + stored)
    return value


def _folder() -> Path:
    import platformdirs

    return Path(os.environ.get("DECKKIT_CACHE") or platformdirs.user_cache_dir("deckkit", False))


@cache
def _versions() -> tuple[object, ...]:
    """deckkit's is the time of its newest module, since installs from git share one number."""
    modules = Path(__file__).parents[1].rglob("*.py")
    own = max(each.stat().st_mtime_ns for each in modules)
    return own, PIL.__version__, sys.version, zlib.ZLIB_RUNTIME_VERSION


def _checksum(name: str, data: bytes) -> bytes:
    return hashlib.sha256(name.encode() + data).digest()


def _write(path: Path, data: bytes) -> None:
    folder = path.parent
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path.write_bytes(data)
    _room[folder] = _room.get(folder, 0) - max(len(data), _LEAST_BYTES)
    if _room[folder] < 0:
        _room[folder] = MOST_BYTES // 10
        _prune(folder, MOST_BYTES - _room[folder])


def _prune(folder: Path, most: int) -> None:
    """Remove the results that were used longest ago, until the rest take `most` bytes."""
    found = []
    for path in folder.glob("*" + _SUFFIX):
        with suppress(OSError):  # Another process may be pruning too.
            found.append((path.stat(), path))
    for stat, path in sorted(found, key=lambda each: -each[0].st_mtime_ns):
        if (most := most - max(stat.st_size, _LEAST_BYTES)) < 0:
            with suppress(OSError):
                path.unlink()
