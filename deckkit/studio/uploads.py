"""Receiving the files that a new deck is made from, into a temporary folder."""

import tempfile
import unicodedata
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PureWindowsPath
from typing import IO, Any, NamedTuple

from flask import Request
from werkzeug.datastructures import MultiDict
from werkzeug.formparser import parse_form_data

from deckkit import files
from deckkit.files.search import LONGEST_NAME, on_disk
from deckkit.pictures import names
from deckkit.problems import UsageError, excerpt, shown

MOST_FILES = 5_000
LARGEST_UPLOAD = 1_000_000_000  # Bytes. Each file also has the limit that `import` sets.
LIMITS = f"The studio takes up to {MOST_FILES:,} files at once, and 1 GB in all."
_MOST_FIELDS = 1_000
_LARGEST_FIELD = 500_000  # Bytes.


class Upload(NamedTuple):
    folder: Path
    paths: list[Path]  # Without hidden files.
    form: "MultiDict[str, str]"

    def in_users_terms(self, message: str) -> str:
        """Name files as they were sent, since the temporary folder means nothing to the user."""
        folder = shown(self.folder)
        message = message.replace(f"{folder}/", "").replace(f"{folder}\\", "")
        return files.CONTROL.sub("\ufffd", message.replace(folder, "the upload"))


@contextmanager
def received(request: Request) -> Iterator[Upload]:
    """Write a form's files as they arrive, so that neither memory nor file handles run out."""
    if (request.content_length or 0) > LARGEST_UPLOAD:
        raise UsageError(f"these files are too large. {LIMITS}")
    with tempfile.TemporaryDirectory(prefix="deckkit-") as temporary, ExitStack() as writing:
        folder = Path(temporary).resolve() / "cards"  # Loose pictures are a set of this name.
        sent: dict[str, Path] = {}

        def next_file(filename: str | None, **_: Any) -> IO[bytes]:
            writing.close()
            if len(sent) == MOST_FILES:
                raise UsageError(f"there are too many files. {LIMITS}")
            name = _checked(filename or "")
            if name.casefold() in sent:
                raise UsageError(f"two files are named {excerpt(name, 80)}. Rename one.")
            path = sent[name.casefold()] = folder / on_disk(name)
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                return writing.enter_context(path.open("xb"))
            except OSError as error:
                raise UsageError(f"{excerpt(name, 80)} cannot name a file. Rename it.") from error

        try:
            _, form, _ = parse_form_data(
                request.environ,
                next_file,  # type: ignore[arg-type]  # Werkzeug calls it with keywords.
                max_form_memory_size=_LARGEST_FIELD,
                max_content_length=LARGEST_UPLOAD,
                max_form_parts=MOST_FILES + _MOST_FIELDS,
                silent=False,
            )
            writing.close()
        except UsageError:
            raise
        except (OSError, ValueError) as error:  # The disk is full, or the upload was cut short.
            raise UsageError(f"the files did not arrive whole: {error}") from error
        paths = [path for name, path in sent.items() if not _is_hidden(name)]
        if not paths:
            raise UsageError("choose a table, some pictures or a PDF")
        yield Upload(folder, names.in_natural_order(paths), form)


def _checked(name: str) -> str:
    """Refuse a name that could lead out of the folder. A chosen folder's files have slashes."""
    is_odd = "\\" in name or files.CONTROL.search(name) or len(name) > LONGEST_NAME
    has_dots = not all(part.strip(". ") for part in name.split("/"))
    if is_odd or has_dots or any(PureWindowsPath(part).anchor for part in name.split("/")):
        quoted = excerpt(files.CONTROL.sub("\ufffd", name), 80)
        raise UsageError(f"{quoted} cannot name a file in a deck. Rename it.")
    return unicodedata.normalize("NFC", name)


def _is_hidden(name: str) -> bool:
    parts = map(Path, name.upper().split("/"))
    return any(names.is_hidden(part) or part.name in ("THUMBS.DB", "DESKTOP.INI") for part in parts)
