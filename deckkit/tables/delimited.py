"""CSV and TSV. The csv module would silently drop the quotes of '"Hi" he said'."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path

from deckkit.problems import Place
from deckkit.tables import headers, rows
from deckkit.tables.rows import CellProblem, Table

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "pipe": "|", "none": "\n"}
# Spreadsheets run a cell that starts like this, unless an apostrophe goes before it.
_FORMULA = re.compile(r"'*[=+\-@]")

_ONE_COLUMN = SEPARATORS["none"]
_SEP_LINE = re.compile(r'"?sep=([,;\t|])"?[,;\t]*\n', re.I)
_BLANK_LINES = re.compile(r"\n+")
_SAMPLE = 100_000  # Characters.
_UNCLOSED = CellProblem(
    "opens a quote that does not close at the end of the cell",
    'Put the whole cell in quotes, and double each quote inside it: """Hi,"" he said".',
    "syntax",
)

_Record = tuple[int, list[str], dict[int, CellProblem]]


def named(name: str) -> str:
    """Return a separator from its name or itself; raise ValueError if it is neither."""
    if (mark := SEPARATORS.get(name.lower(), name)) not in SEPARATORS.values():
        raise ValueError(name)
    return mark


def as_text(cell: str) -> str:
    """Keep a spreadsheet from running a cell as a formula. `read` undoes this."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def read(text: str, path: Path, headings: Collection[str], separator: str | None) -> Table:
    first_line, notes = 1, []
    if stated := _SEP_LINE.match(text):
        text, first_line, separator = text[stated.end() :], 2, separator or stated[1]
    separator = separator or _guessed_separator(text[:_SAMPLE], headings)
    rows.check_size(Place(path), cells=text.count(separator))  # One row could fill the memory.
    collector, guarded = rows.RowCollector(path), []
    may_be_guarded = re.search(r"'[=+\-@]", text)
    for number, cells, problems in _records(text, separator, first_line):
        for column, cell in enumerate(cells if may_be_guarded else ()):
            if (bare := cell.lstrip(" ")).startswith("'") and _FORMULA.match(bare):
                cells[column] = bare[1:]
                guarded.append(number)
        collector.add(number, cells, problems)
    if guarded:
        notes.append(
            f"{path.name}: an apostrophe before =, +, - or @ was taken for a spreadsheet's mark "
            f"of text and left out, first on line {guarded[0]}. Type two to print one."
        )
    return replace(collector.table(), notes=tuple(notes), separator=separator)


def raw_cells(text: str, start: int, separator: str) -> list[str]:
    """Return the cells of the row that starts here, with their quotes. Line ends may be any."""
    return [match[0] for match in _cells(text, start, separator)]


@cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    ends = re.escape(separator) + "\r\n"
    return re.compile(rf' *"([^"]*+(?:""[^"]*+)*+)" *(?=[{ends}]|\Z)|[^{ends}]*')


def _cells(text: str, start: int, separator: str) -> Iterator[re.Match[str]]:
    cell = _cell_pattern(separator)
    while match := cell.match(text, start):
        yield match
        if text[match.end() : match.end() + 1] in ("", "\r", "\n"):
            return
        start = match.end() + 1


def _records(text: str, separator: str, number: int = 1) -> Iterator[_Record]:
    start = 0
    while start < len(text):
        if blank := _BLANK_LINES.match(text, start):
            start, number = blank.end(), number + len(blank[0])
            continue
        if (end := text.find("\n", start)) < 0:
            end = len(text)
        if text.find('"', start, end) < 0:  # This shortcut gets a huge table refused in seconds.
            yield number, text[start:end].split(separator), {}
        else:
            cells: list[str] = []
            problems = {}
            for match in _cells(text, start, separator):
                if match[1] is None and match[0].lstrip()[:1] == '"' and match[0].count('"') % 2:
                    problems[len(cells)] = _UNCLOSED
                cells.append(match[0] if match[1] is None else match[1].replace('""', '"'))
                end = match.end()
            yield number, cells, problems
            number += text.count("\n", start, end)
        start, number = end + 1, number + 1


def _guessed_separator(sample: str, headings: Collection[str]) -> str:
    """Return the separator that splits the header, or else one that splits the rows evenly."""
    split = {
        mark: [cells for _, cells, _ in islice(_records(sample, mark), 200) if "".join(cells)]
        for mark in ("\t", ";", ",", "|", _ONE_COLUMN)
    }
    found_headers = []
    for mark, found in split.items():
        tops = [tuple(map(str.strip, cells)) for cells in found[: rows.MOST_TITLE_ROWS]]
        if (index := rows.header_index(tops, headings)) is None:
            continue
        header, below = found[index], found[index + 1 :]
        named = sum(rows.heading(cell).lower() in headings for cell in tops[index])
        # 'Text, don't call' is a card, unless the rows below it are split in the same way.
        is_sentence = named == 1 and header[1:] and header[1].startswith(" ")
        if not is_sentence or 2 * sum(len(row) == len(header) for row in below) > len(below):
            found_headers.append((named, len(header), mark))
    if found_headers:
        _, width, mark = max(found_headers, key=lambda each: each[:2])
        return mark if width > 1 else _ONE_COLUMN
    headed = [mark for mark, found in split.items() if headers.looks_headed(found)]
    even = [mark for mark, found in split.items() if _splits_evenly(found, mark)]
    return (headed or even or [_ONE_COLUMN])[0]


def _splits_evenly(found: list[list[str]], mark: str) -> bool:
    later = [cell for cells in found for cell in cells[1:]]
    if not later:
        return False
    if mark == "\t" or all(re.fullmatch(r" ?[0-9]{1,2}\s*|\s*", cell) for cell in later):
        return True
    if all(cell.startswith(" ") for cell in later):  # As in a sentence.
        return False
    width, count = Counter(map(len, found)).most_common(1)[0]
    return width > 1 and count > max(1, 0.7 * len(found))
