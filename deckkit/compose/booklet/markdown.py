"""Reading Markdown for paper: no text is dropped, and quotation marks are the language's own."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from deckkit import languages
from deckkit.compose.booklet import emphasis, lists, quotes, slips
from deckkit.compose.booklet.escaping import PLAIN_COLON, escape, unescape
from deckkit.problems import Fault, Place, Problem

_DEEPEST = 64
_FRONT_MATTER = re.compile(
    r"\s*?^(---|\+\+\+)[ \t]*\n(?=(?:[a-z][\w-]*|Title|Author) ?[:=]\s)"
    r"(?:(?:[\w-]+ ?[:=]|[ \t#-]).*\n|\n)+?(?:\1|\.\.\.)[ \t]*$",
    re.M,
)
_ADDRESS = re.compile(r"^#.|\w[./:@]\S*\w")
_LOST_CLOSER = re.compile(r"(?m)^(?:```|~~~)\w|\n\n#{1,6} \S.*\n\n")  # In a block of code.


def parse(
    typed: Sequence[str], places: Sequence[Place], language: str
) -> tuple[SyntaxTreeNode, list[Problem]]:
    """Return the tree, and what in it was not read as its author meant."""
    lines, problems = _without_front_matter(typed, places)
    tokens = _tokens(lines, places)
    if (index := _unclosed_fence(tokens)) is not None:
        lines[index] = re.sub("[`~]", lambda mark: escape(mark[0]), lines[index])
        message = "this fence is never closed, so it starts no block of code"
        hint = "End the code with a line of the same marks, or delete these."
        problems.append(Problem("stray-markup", message, places[index], hint))
        tokens = _tokens(lines, places)
    mended, labels = lists.mended(SyntaxTreeNode(tokens), lines)
    if mended != lines:
        lines, tokens = mended, _tokens(mended, places)
    problems += slips.in_blocks(tokens, lines, places)
    items = {each.map[0]: each for each in tokens if each.type == "list_item_open" and each.map}
    for index in labels.keys() & items.keys():
        items[index].meta["label"] = labels[index]
    for token in tokens:
        if token.type == "fence" and not re.fullmatch(r"[a-z0-9+#-]*", token.info.strip()):
            token.content = (
                f"{token.info.strip()}\n{token.content}"  # Words, not a language's name.
            )
        token.content = unescape(token.content)
        inline = list(_walk(token.children or ()))
        for each in inline:
            each.content = unescape(each.content)
            each.attrs = {name: unescape(str(value)) for name, value in each.attrs.items()}
        quotes.localise(inline, languages.quotation_marks(language))
    return SyntaxTreeNode(tokens), problems


def words_of(node: SyntaxTreeNode) -> str:
    leaves = (each for each in node.walk() if not each.children)
    return "".join(" " if each.type.endswith("break") else each.content for each in leaves)


def _without_front_matter(
    lines: Sequence[str], places: Sequence[Place]
) -> tuple[list[str], list[Problem]]:
    text = "\n".join(lines)
    if not (found := _FRONT_MATTER.match(text)):
        return list(lines), []
    start, end = text.count("\n", 0, found.start(1)), found[0].count("\n") + 1
    hint = "Delete it. The title is set in deck.yaml; write anything else below as text."
    problem = Problem("stray-markup", "this front matter is not printed", places[start], hint)
    return [""] * end + list(lines[end:]), [problem]


def _unclosed_fence(tokens: Sequence[Token]) -> int | None:
    """Return the line of a fence that lacks its end, though a later one may have stood in."""
    fences = [(each.map, each.content) for each in tokens if each.type == "fence" and each.map]
    unclosed = [start for (start, end), code in fences if len(code.splitlines()) > end - start - 2]
    if not unclosed:
        return None
    return min(unclosed + [start for (start, _), code in fences if _LOST_CLOSER.search(code)])


def _tokens(typed: Sequence[str], places: Sequence[Place]) -> list[Token]:
    settings = {"html": False, "maxNesting": _DEEPEST + 2, "store_labels": True}
    # Without text_join, a backslash-escaped character stays a token of its own.
    parser = MarkdownIt("commonmark", settings).enable("table").disable("text_join")
    parser.inline.ruler.at("emphasis", emphasis.rule)
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]  # Print links as typed.
    found: dict[str, Any] = {}
    tokens = parser.parse("\n".join(typed), found)
    if deep := next((each for each in tokens if each.level >= _DEEPEST), None):
        # Any deeper, and the parser would drop the text.
        place = places[deep.map[0] if deep.map else 0]
        raise Fault("limit", f"blocks are nested more than {_DEEPEST} deep", place, "Flatten them.")
    # "[King]: wins" defines a link, and so vanishes. Unless it is a link in use, it is text.
    used = {token.meta.get("label") for token in _walk(tokens)}
    texts = found.get("duplicate_refs", []) + [
        each
        for label, each in found.get("references", {}).items()
        if label not in used or not _ADDRESS.search(each["href"]) or label.startswith("^")
    ]
    lines = list(typed)
    for index in (definition["map"][0] for definition in texts):
        lines[index] = lines[index].replace("]:", f"]{PLAIN_COLON}", 1)
    return parser.parse("\n".join(lines)) if texts else tokens


def _walk(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from _walk(token.children or ())
