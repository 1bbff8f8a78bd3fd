"""Telling what kind of file is to be imported, and handing it to the reader for that kind."""

import re
from collections.abc import Sequence
from pathlib import Path

from deckkit import files, tables
from deckkit.exchange import from_json, from_lines, general_tables, json_text, party_tables
from deckkit.exchange.collection import COLOURS, Choices, Collection, plain_name
from deckkit.problems import Fault, counted, excerpt, suggest
from deckkit.tables import Table, encodings, headers
from deckkit.tables.rows import MOST_TITLE_ROWS

_JSON_START = re.compile(r"\s*(?:\{\s*[\"'\w/}]|\[\s*[\"'{\[]|//|/\*)")
_OTHER_FORMAT = re.compile(
    r"%PDF|\{\\rtf|\s*<(?:\?xml|\?php|!doctype|html|[^<>]*>\s*<)|\\documentclass", re.I
)
_SQL = re.compile(
    r"^\s*(?:create table [^\n(]{1,80}\(|insert into [^\n]{1,300}values\s*(?:\(|$)"
    r"|copy [^\n]{1,300} from stdin)",
    re.I | re.M,
)
_CODE_LINE = re.compile(r"""(?:[{\[]|["')\]}][,;])$""")
_CODE_SUFFIXES = (".sql", ".js", ".ts", ".py", ".rb", ".php", ".lua", ".java", ".tex", ".toml")
_TABLE_RULE = re.compile(r"^ *\|?(?: *:?-+:? *\|)+(?: *:?-+:?)? *$", re.M)  # In Markdown.
_HEAD = 20_000  # Characters, by which a file is judged.


def read(path: Path, stated: str | None, choices: Choices, into: Collection) -> str:
    """Add a file's cards, and return the name of its format. `stated` is an option's colour."""
    data, suffix = files.read_bytes(path), path.suffix.lower()
    if not data or data.isspace():
        raise Fault("bad-value", "the file is empty, so there are no cards", hint="Save it first.")
    if suffix in (".yaml", ".yml"):
        hint = "A deck can name it as a set's 'cards' as it is."
        raise Fault("bad-value", "YAML needs no importing", hint=hint)
    if suffix in tables.SUFFIXES or data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
        return _read_table(data, path, stated, choices, into)
    text, notes = _text(data, path, choices)
    colour, head = stated or COLOURS.get(plain_name(path.stem)), text[:_HEAD]
    is_json = suffix in (".json", ".json5") or (suffix != ".txt" and _JSON_START.match(head))
    if not is_json and _has_columns(head):
        return _read_table(data, path, stated, choices, into)
    json_text.check_size(data, path)
    into.notes += notes
    if is_json or _JSON_START.match(head):
        try:
            value = json_text.parse(text, path)
        except Fault:
            if is_json or text.rstrip().endswith(("}", "]")):
                raise
        else:
            return from_json.read(value, path, colour, into)
    lines = [line.strip() for line in head.splitlines() if line.strip()]
    if 2 * sum(bool(_CODE_LINE.search(line)) for line in lines) > len(lines) > 2:
        raise _other_format()
    if _TABLE_RULE.search(head):
        rows = (line if "|" in line else "" for line in _TABLE_RULE.sub("", text).split("\n"))
        in_utf8 = choices._replace(encoding="utf-8")
        return _read_table("\n".join(rows).encode(), path, stated, in_utf8, into, separator="|")
    from_lines.read(text, path, colour, into)
    return "one card a line"


def _text(data: bytes, path: Path, choices: Choices) -> tuple[str, list[str]]:
    try:
        text, _, notes = encodings.decode(data, path, choices.encoding, choices.language)
    except Fault as fault:
        raise (fault if choices.encoding else _other_format()) from None
    head, is_code = text[:_HEAD], path.suffix.lower() in _CODE_SUFFIXES
    if is_code or "\0" in head or _OTHER_FORMAT.match(head) or _SQL.search(head):
        raise _other_format()
    return text, notes


def _other_format() -> Fault:
    hint = "Save the cards as JSON, CSV, TSV, XLSX, ODS, or plain text with one card a line."
    return Fault("syntax", "deckkit cannot read this kind of file", hint=hint)


def _has_columns(text: str) -> bool:
    """Tell whether most lines have a tab between two cells, or the first names some columns."""
    lines = [line.strip() for line in text.splitlines() if line.strip()] or [""]
    headings = [
        tables.heading(cell) in party_tables.HEADINGS for cell in re.split("[,;](?! )", lines[0])
    ]
    return sum(headings) > 1 or 2 * sum("\t" in line for line in lines) > len(lines)


def _read_table(
    data: bytes,
    path: Path,
    stated: str | None,
    choices: Choices,
    into: Collection,
    separator: str | None = None,
) -> str:
    headings = {
        *party_tables.HEADINGS,
        *(tables.heading(each).lower() for each in choices.columns.values()),
    }
    sheets = tables.read_sheets(
        path,
        headings,
        encoding=choices.encoding,
        separator=separator,
        language=choices.language,
        data=data,
    )
    _refuse_missing_columns(sheets, choices)
    shown_sheets = [sheet for sheet in sheets if sheet.all_rows and not sheet.hidden]
    into.notes += [note for sheet in sheets for note in sheet.notes]
    of_file = stated or COLOURS.get(plain_name(path.stem))
    read = _read_party_sheets(shown_sheets, of_file, stated is not None, choices, into)
    if shown_sheets and not read:
        read = general_tables.sheets_of_cards(shown_sheets, choices)
        for sheet in read:
            general_tables.read(sheet, (len(read) > 1 and sheet.sheet) or path.stem, choices, into)
    for sheet in sheets:
        if sheet.all_rows and sheet.sheet not in [each.sheet for each in read]:
            why = "is hidden" if sheet.hidden else "is not headed like the sheets of cards"
            into.skipped.append(f"{sheet.name}: it {why} ({counted(len(sheet.all_rows), 'row')})")
    return "table"


def _refuse_missing_columns(sheets: Sequence[Table], choices: Choices) -> None:
    tops = [row for sheet in sheets for row in sheet.all_rows[:MOST_TITLE_ROWS]]
    cells = [cell for row in tops for cell in row.cells if cell]
    letters = map(tables.cell_name, range(max((len(row.cells) for row in tops), default=0)))
    known = set(map(headers.plain, (*cells, *letters)))
    for heading in choices.columns.values():
        if headers.plain(heading) not in known:
            message = f"there is no column {excerpt(heading)}, which --column names"
            raise Fault("bad-value", message, hint=suggest(heading, cells))


def _read_party_sheets(
    sheets: Sequence[Table], colour: str | None, is_stated: bool, choices: Choices, into: Collection
) -> list[Table]:
    """Read the sheets that hold White and Black cards, and return them."""
    named = [COLOURS.get(plain_name(sheet.sheet or "")) for sheet in sheets]
    # Beside a sheet with a header or a colour's name, one with neither is a page of remarks.
    clear = [
        (sheet, own)
        for sheet, own in zip(sheets, named, strict=True)
        if own or party_tables.has_header(sheet, choices)
    ]
    read = []
    for sheet, own in clear or zip(sheets, named, strict=True):
        if party := party_tables.of(sheet, own or colour, is_stated, choices):
            party_tables.read(party, own or colour, into)
            read.append(sheet)
    return read
