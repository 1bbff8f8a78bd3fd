"""Reading Markdown for paper: no text is dropped, and quotation marks are the language's own."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from deckkit import languages
from deckkit.compose.booklet import quotes
from deckkit.problems import Fault, Place, counted

_DEEPEST = 64
# Backslashes would show in code, so a value's punctuation passes the parser as private characters.
_SHIELDED = {ord(mark): 0x10FF00 + ord(mark) for mark in "\n!#&()*+-.<=>[\\]_`|~"}
_RESTORED = {private: mark for mark, private in _SHIELDED.items()}
_CELL_EDGE = re.compile(r"(?<!\\)\|")


def shield(text: str) -> str:
    """Keep a text from being read as Markdown."""
    return text.translate(_SHIELDED)


def restore(text: str) -> str:
    return text.translate(_RESTORED)


def parse(lines: Sequence[str], places: Sequence[Place], language: str) -> SyntaxTreeNode:
    tokens = _tokens(list(lines))
    columns = 0
    for token in tokens:
        index = token.map[0] if token.map else 0
        if token.level >= _DEEPEST:  # Any deeper, and the parser would drop the text.
            message = f"blocks are nested more than {_DEEPEST} deep"
            raise Fault("limit", message, places[index], "Flatten them.")
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        if token.type == "tr_open" and columns:
            _check_row(lines[index], columns, places[index])
        token.content = restore(token.content)
        inline = list(_walk(token.children or ()))
        for each in inline:
            each.content = restore(each.content)
            each.attrs = {name: restore(str(value)) for name, value in each.attrs.items()}
        quotes.curl(inline, languages.quotation_marks(language))
    return SyntaxTreeNode(tokens)


def words_of(node: SyntaxTreeNode) -> str:
    leaves = (each for each in node.walk() if not each.children)
    return "".join(" " if each.type.endswith("break") else each.content for each in leaves)


class _Parser(MarkdownIt):
    def normalizeLink(self, url: str) -> str:  # noqa: N802
        return url  # It is printed, not followed.


def _tokens(lines: list[str]) -> list[Token]:
    settings = {"html": False, "maxNesting": _DEEPEST + 2, "store_labels": True}
    # Left unjoined, a character after a backslash can be told from the rest.
    parser = _Parser("commonmark", settings).enable("table").disable("text_join")
    found: dict[str, Any] = {}
    tokens = parser.parse("\n".join(lines), found)
    # "[King]: wins" defines a link, and so vanishes. If nothing uses the link, it is text.
    used = {token.meta.get("label") for token in _walk(tokens)}
    unused = [each for label, each in found.get("references", {}).items() if label not in used]
    unused += found.get("duplicate_refs", [])
    for definition in unused:
        index = definition["map"][0]
        lines[index] = lines[index].replace("[", shield("["), 1)
    return parser.parse("\n".join(lines)) if unused else tokens


def _walk(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from _walk(token.children or ())


def _check_row(line: str, columns: int, place: Place) -> None:
    """Markdown drops the cells that a row has beyond its table's heading."""
    cells = _CELL_EDGE.split(line.lstrip("> \t").removeprefix("|"))
    if any(cell.strip() for cell in cells[columns:]):
        message = f"this row has more cells than the table's {counted(columns, 'column')}"
        hint = "Add a column to the heading, or write \\| for a bar inside a cell."
        raise Fault("syntax", message, place, hint)
