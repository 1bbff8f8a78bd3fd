"""Telling that memory has run out, which each library reports in its own way."""

import errno
import re

_REMEDY = """\
The files of earlier builds are whole. Close other programs, or do less at once: one language
(--lang), one format, fewer cards (--only), a lower --dpi, or smaller pictures."""

# The words of Python's threads, the system's loader, ICU and Pillow; and of Python 3.11, when it
# has no room for one more call.
_SAID = re.compile(
    "can't start new thread|failed to map segment|cannot allocate|MEMORY_ALLOCATION|out of memory"
    "|returned NULL without setting an exception|error return without exception set",
    re.IGNORECASE,
)
# deckkit's own errors may quote a card.
_OF_LIBRARIES = (RuntimeError, ImportError, OSError, ValueError, SystemError)


class WorkerEnded(MemoryError):
    """A process of the pool is gone. The system kills the largest when memory runs out."""


def ran_out(error: BaseException | None) -> bool:
    """Tell whether an error, or one that led to it, is for want of memory."""
    while error:
        if isinstance(error, MemoryError):
            return True
        if getattr(error, "errno", None) == errno.ENOMEM:
            return True
        if type(error) in _OF_LIBRARIES and _SAID.search(str(error)):
            return True
        error = error.__cause__ or error.__context__
    return False


def message(was_killed: bool) -> str:
    what = "deckkit ran out of memory"
    if was_killed:
        what = "one of deckkit's processes was ended, most likely because it ran out of memory"
    return f"\nError: {what}.\n{_REMEDY}"
