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
# Punctuation is escaped as private-use characters, since backslashes would show in code spans.
_ESCAPED = {ord(mark): 0x10FF00 + ord(mark) for mark in "\n!#&()*+-.<=>[\\]_`|~"}
_UNESCAPED = {private: mark for mark, private in _ESCAPED.items()}
_CELL_EDGE = re.compile(r"(?<!\\)\|")


def escape(text: str) -> str:
    """Keep a text from being read as Markdown."""
    return text.translate(_ESCAPED)


def unescape(text: str) -> str:
    return text.translate(_UNESCAPED)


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
        token.content = unescape(token.content)
        inline = list(_walk(token.children or ()))
        for each in inline:
            each.content = unescape(each.content)
            each.attrs = {name: unescape(str(value)) for name, value in each.attrs.items()}
        quotes.localise(inline, languages.quotation_marks(language))
    return SyntaxTreeNode(tokens)


def words_of(node: SyntaxTreeNode) -> str:
    leaves = (each for each in node.walk() if not each.children)
    return "".join(" " if each.type.endswith("break") else each.content for each in leaves)


def _tokens(lines: list[str]) -> list[Token]:
    settings = {"html": False, "maxNesting": _DEEPEST + 2, "store_labels": True}
    # Without text_join, a backslash-escaped character stays a token of its own.
    parser = MarkdownIt("commonmark", settings).enable("table").disable("text_join")
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]  # Print links as typed.
    found: dict[str, Any] = {}
    tokens = parser.parse("\n".join(lines), found)
    # "[King]: wins" defines a link, and so vanishes. If nothing uses the link, it is text.
    used = {token.meta.get("label") for token in _walk(tokens)}
    unused = [each for label, each in found.get("references", {}).items() if label not in used]
    unused += found.get("duplicate_refs", [])
    for definition in unused:
        index = definition["map"][0]
        lines[index] = lines[index].replace("[", escape("["), 1)
    return parser.parse("\n".join(lines)) if unused else tokens


def _walk(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from _walk(token.children or ())


def _check_row(line: str, columns: int, place: Place) -> None:
    """Refuse a row with more cells than the heading, since Markdown would drop them."""
    cells = _CELL_EDGE.split(line.lstrip("> \t").removeprefix("|"))
    if any(cell.strip() for cell in cells[columns:]):
        message = f"this row has more cells than the table's {counted(columns, 'column')}"
        hint = "Add a column to the heading, or write \\| for a bar inside a cell."
        raise Fault("syntax", message, place, hint)
