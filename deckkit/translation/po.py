"""gettext PO files, for Poedit, Weblate and the like."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

import polib

from deckkit import files
from deckkit.editing.edits import parse_address
from deckkit.editing.open_pack import TextPair
from deckkit.l10n.remarks import Remark
from deckkit.problems import Fault, Place
from deckkit.tables import encodings
from deckkit.translation.messages import ImportedFile

_CHARSET = re.compile(rb'"Content-Type:[^"]*charset=([\w-]+)')
# Lines are checked first: polib silently misreads an unclosed quote or an unknown escape.
_LINE = re.compile(r'\s*(#.*|(msg[a-z_]+(\[\d+\])?\s+)?"([^"\\]|\\[ntrvbf"\\])*")?\s*')
_SEPARATOR = re.compile("[\u2028\u2029]")  # These break a text's line, but not the file's.
_EARLIER = "X-Translator-"  # PO has a field only for the last one.
_ADDRESS = re.compile(r"<[^<>]*>|\S+@\S+")
_NOBODY = ("", "full name", "automatically generated", "anonymous")  # What tools fill in.
_HINT = 'Put each text in quotes, and inside them write \\" for a quote and \\\\ for a backslash.'


def render(pairs: Sequence[TextPair], project: str, language: str, names: Sequence[str]) -> bytes:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Project-Id-Version": " ".join(project.split()),
        "PO-Revision-Date": "2000-01-01 00:00+0000",  # Fixed, so that exports are reproducible.
        "Last-Translator": " ".join(names[-1].split()) if names else "",
        "Language-Team": "",
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    for number, name in enumerate(names[:-1], 1):
        catalogue.metadata[f"{_EARLIER}{number}"] = " ".join(name.split())
    for pair in pairs:
        entry = polib.POEntry(
            msgctxt=str(pair.address),
            msgid=pair.source,
            msgstr=pair.translation,
            comment="\n".join(pair.notes),
            tcomment=pair.remark.comment,
            flags=["fuzzy"] if pair.stale or pair.remark.needs_work else [],
            previous_msgid=pair.previous or None,
        )
        catalogue.append(entry)
    return str(catalogue).encode()


def read(path: Path) -> ImportedFile:
    """Raise Fault if the file is not PO."""
    text = _SEPARATOR.sub(r"\\n", _decoded(path))
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):
            raise Fault("syntax", "this is not a line of a PO file", Place(path, number), _HINT)
    try:
        catalogue = polib.pofile(text + "\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        at = re.search(r"line (\d+)", str(error))
        hint = "An entry is a msgctxt, a msgid and a msgstr, in that order."
        place = Place(path, int(at[1]) if at else None)
        raise Fault("syntax", "this is not valid PO", place, hint) from error
    pairs = [
        TextPair(
            parse_address(entry.msgctxt or ""),
            entry.msgid,
            entry.msgstr or entry.msgstr_plural.get(0, ""),
            entry.fuzzy,
            entry.previous_msgid or "",
            remark=Remark(entry.tcomment.strip()),
            place=Place(path, _translation_line(lines, entry.linenum or 1)),
        )
        for entry in catalogue
        if not entry.obsolete
    ]
    language = catalogue.metadata.get("Language", "").partition("@")[0] or None
    return ImportedFile(pairs, language, translators=_translators(catalogue.metadata))


def _translators(header: Mapping[str, str]) -> list[str]:
    """Return the names in a header. An e-mail address is not for the booklet."""
    given = [name for key, name in header.items() if key.startswith(_EARLIER)]
    given.append(header.get("Last-Translator", ""))
    names = (_ADDRESS.sub("", name).strip() for name in given)
    return [name for name in names if name.casefold() not in _NOBODY]


def _decoded(path: Path) -> str:
    data = files.read_bytes(path)
    stated = None if files.marked_encoding(data) else _CHARSET.search(data)
    try:
        encoding = encodings.known(stated[1].decode()) if stated else None
    except ValueError:  # A PO template has the placeholder CHARSET here.
        encoding = None
    return files.decode(data, path, encoding)


def _translation_line(lines: Sequence[str], first: int) -> int:
    """Return the line of the msgstr in the entry that starts on line `first`."""
    numbers = range(first, len(lines) + 1)
    return next((n for n in numbers if lines[n - 1].lstrip().startswith("msgstr")), first)
