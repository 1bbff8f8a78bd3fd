"""A translation as a spreadsheet: one text a row."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from deckkit import tables
from deckkit.editing.edits import parse_address
from deckkit.editing.open_pack import TextPair
from deckkit.l10n.remarks import Remark
from deckkit.problems import Fault, Place, Problem, excerpt
from deckkit.tables import Row, Table
from deckkit.translation.messages import ImportedFile

_STALE, _NEEDS_WORK = "stale", "needs work"
_TRANSLATION = re.compile(r"translation(?:_?\((.+)\))?")
_COLUMNS = ("id", "source", "translation", "status", "previous_source", "comment", "translator")
_CHECK_IT = "The source has changed. Check the translation, then empty the status cell."
_STATUS_HINT = (
    f"A status is '{_STALE}' or '{_NEEDS_WORK}', or empty once the translation is right. "
)
_QUOTE_HINT = "If this belongs to the text before it, put that text in quotes."


def rows(pairs: Sequence[TextPair], language: str, names: Sequence[str]) -> list[list[str]]:
    header = ["id", "source", f"translation ({language})", "status", "previous source", "notes"]
    table = [[*header, "comment", "translator"]]
    for pair in pairs:
        status, notes = (_STALE, (_CHECK_IT, *pair.notes)) if pair.stale else ("", pair.notes)
        status = _NEEDS_WORK if pair.remark.needs_work else status
        texts = [pair.source, pair.translation, status, pair.previous, "\n".join(notes)]
        translators = "\n".join(names) if pair is pairs[0] else ""
        table.append([str(pair.address), *texts, pair.remark.comment, translators])
    return table


def read(path: Path, language: str) -> ImportedFile:
    """Raise Fault if the file is not such a table. Columns may come in any order, among others."""
    sheets = tables.read_sheets(path, ("id", "source"), language=language)
    table = tables.choose(sheets, None, language)
    columns, stated = _columns(table)
    pairs, problems = [], []
    translators: list[str] = []
    for row in table.rows:
        if faults := table.problems_in(row, columns.values()) or _stray_cell(table, row, columns):
            problems += faults
        elif table.header and row.cells != table.header.cells:
            cells = (row.cell(columns[each]) if each in columns else "" for each in _COLUMNS)
            name, source, text, status, previous, comment, names = cells
            address, place = parse_address(name), table.place(row)
            remark = Remark(comment, _status(status) == _NEEDS_WORK)
            pairs.append(TextPair(address, source, text, bool(status), previous, (), remark, place))
            translators += filter(None, map(str.strip, names.splitlines()))
    # The export adds an apostrophe before a CSV cell that looks like a formula: that needs no note.
    notes = [note for note in table.notes if "apostrophe" not in note]
    return ImportedFile(pairs, stated, problems, notes, translators)


def _columns(table: Table) -> tuple[dict[str, int], str | None]:
    """Return each known column's index by its name, and the language that the header states."""
    place = table.place(table.header) if table.header else Place(table.path, 1)
    columns: dict[str, int] = {}
    language = None
    for column, heading in enumerate(map(_folded, table.headings)):
        if match := _TRANSLATION.fullmatch(heading):
            heading, language = "translation", match[1]
        if heading in _COLUMNS and columns.setdefault(heading, column) != column:
            message = f"two columns are headed '{heading}'"
            raise Fault("duplicate-key", message, place, "Rename or delete one of them.")
    for name in ("id", "translation"):
        if name not in columns:
            hint = "Keep the row of headings that `deckkit lang export` writes."
            raise Fault("bad-value", f"{table.name} has no column headed '{name}'", place, hint)
    return columns, language


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower().rstrip(".")


def _status(cell: str) -> str:
    return " ".join(re.split(r"[-_\s]+", _folded(cell)))


def _stray_cell(table: Table, row: Row, columns: Mapping[str, int]) -> list[Problem]:
    """Report an unknown status, or a CSV cell past the last column: a text split at a comma."""
    is_csv = table.sheet is None
    for column, cell in enumerate(row.cells):
        is_status = column == columns.get("status")
        is_beyond = is_csv and column >= len(table.headings)
        if cell and (is_beyond or (is_status and _status(cell) not in (_STALE, _NEEDS_WORK))):
            message = f"{table.where(row, column)} should not hold {excerpt(cell)}"
            hint = _STATUS_HINT if is_status else ""
            hint += _QUOTE_HINT if is_csv else ""
            return [Problem("bad-value", message, table.place(row), hint.strip())]
    return []
