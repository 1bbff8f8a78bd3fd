"""Markdown that will be printed as typed, though it was meant as markup."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from markdown_it.token import Token

from deckkit.markup import emphasis
from deckkit.problems import Fault, Place, Problem, counted, excerpt

_CELL_EDGE = re.compile(r"(?<!\\)\|")
_TABLE_RULE = re.compile(r"(?=.*\|)[ \t]*\|?(?:[ \t]*:?[-–—=]++:?[ \t]*[|+]?)++[ \t]*")
_TAGS = (
    "a|b|big|blockquote|center|code|del|details|div|em|font|h[1-6]|i|kbd|li|mark|ol|p|pre|s|small"
    "|span|strong|style|sub|summary|sup|table|td|th|tr|u|ul"
)
_HTML = (
    rf"(?is)<({_TAGS})(?:\s[^<>]*)?>(?=.{{0,2000}}?</\1>)"
    r"|<(?:img\s|(?:hr|div|center|table)\b)[^<>]*>"
    rf"|</(?:{_TAGS})>"
)
_NOT_READ = {  # Each with what it is, and what to write instead.
    _HTML: (
        "HTML",
        "Write Markdown: **bold**, *italic*, ![](picture.png), or [words]{style}.",
    ),
    r"\[\^[^\s\[\]]+\]": (
        "a footnote",
        "Put the note in brackets, or on a line that starts with >.",
    ),
    r"~~\w[^~]*(?<! )~~": ("strikethrough", "Delete the words, or hide them in <!-- -->."),
    r"(?m)^\[(?://|comment)\](?=\W )": ("this kind of comment", "Write <!-- the comment -->."),
    r"!\[[^\[\]]*\]\([^)]{0,200}": ("this picture", "Put a name that has spaces inside < and >."),
    r"\ufffc\{ ?[#.:]?\w[^{}]*\}": ("attributes on a picture", "Delete them."),
    r"(?m)^(?:\\newpage|\\pagebreak|\[TOC\]|\[![A-Z]+\]|:::)": (
        "this extension of Markdown",
        "Delete it. Pages and the contents are made for you, and > starts a note.",
    ),
}
_HEADING = re.compile(r"(?m)^(?:#{2,6}[^\W\d_].*|\A#[^\W\d_a-z].*(?<![.!?])$)")


def in_blocks(
    tokens: Sequence[Token], lines: Sequence[str], places: Sequence[Place]
) -> Iterator[Problem]:
    """Find the slips in a document, whose values are still escaped."""
    columns = 0
    for before, token in zip([*tokens[:1], *tokens], tokens, strict=False):
        index = token.map[0] if token.map else 0
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        found: list[tuple[int, Problem]] = []
        if token.type == "tr_open" and columns:
            found += _in_row(lines[index], columns, places[index])
        elif token.type == "inline":
            found += _in_words(token, is_paragraph=before.type == "paragraph_open")
            if before.markup == "-" and token.content.endswith(".") and " " in token.content:
                message = "this --- makes a heading of the sentence above it"
                found.append(
                    (token.content.count("\n") + 1, _slip(message, "Put a blank line above it."))
                )
        for offset, problem in found:
            yield replace(problem, place=places[min(index + offset, len(places) - 1)])


def _slip(message: str, hint: str) -> Problem:
    return Problem("stray-markup", message, hint=hint)


def _in_row(line: str, columns: int, place: Place) -> Iterator[tuple[int, Problem]]:
    """Refuse a row with more cells than the heading, since Markdown would drop them."""
    cells = _CELL_EDGE.split(line.lstrip("> \t").removeprefix("|"))
    if any(cell.strip() for cell in cells[columns:]):
        message = f"this row has more cells than the table's {counted(columns, 'column')}"
        hint = "Add a column to the heading, or write \\| for a bar inside a cell."
        raise Fault("syntax", message, place, hint)
    if columns > 1 and "|" not in line:
        message = "this line is set in the first column of the table above it"
        yield 0, _slip(message, "Put a blank line after the table.")


def _in_words(inline: Token, is_paragraph: bool) -> Iterator[tuple[int, Problem]]:
    """Yield each problem with its line, counted from the block's first."""
    text = "".join(map(_as_typed, inline.children or ()))
    if is_paragraph:
        yield from _in_table(text.split("\n"))
    if is_paragraph and (found := _HEADING.search(text)):
        message = f"{excerpt(found[0])} is not a heading, so its # is printed"
        yield (
            text.count("\n", 0, found.start()),
            _slip(message, "Put a space after the #, or \\ before it."),
        )
    for pattern, (what, hint) in _NOT_READ.items():
        if found := re.search(pattern, text):
            typed = excerpt(found[0].lstrip("\ufffc"))
            message = f"deckkit does not read {what}, so {typed} is printed"
            yield text.count("\n", 0, found.start()), _slip(message, hint)
    stars = [found.span() for found in re.finditer(r"(?<!\*)\*{1,3}(?!\*)", text)]
    for problem in emphasis.unclosed(text, stars):
        yield text.count("\n", 0, text.find(problem.character)), problem


def _as_typed(token: Token) -> str:
    """Return the text of a token in which markup may have been left unread."""
    if token.type.endswith("break"):
        return "\n"
    if token.type == "image":
        return "\ufffc"
    return token.content if token.type == "text" else "…" * bool(token.content)


def _in_table(lines: Sequence[str]) -> Iterator[tuple[int, Problem]]:
    """Find a table that Markdown has read as a paragraph."""
    for index, (above, line) in enumerate(pairwise(lines), 1):
        if "|" in above and _TABLE_RULE.fullmatch(line):
            columns = len(_CELL_EDGE.split(above.strip().removeprefix("|").removesuffix("|")))
            message = f"this rule does not fit the heading's {counted(columns, 'column')}"
            yield index, _slip(f"{message}, so no table is made", "Write |" + "---|" * columns)
            return
    rows = [index for index, line in enumerate(lines) if re.fullmatch(r"\|.*\|.*\|", line.strip())]
    if len(rows) > 1:
        message = "these rows have no heading and rule above them, so no table is made"
        yield rows[0], _slip(message, "Put a line such as |---|---| under the first row.")
