"""From rules.md to a Markdown tree whose blocks know their lines in the file."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markdown_it.tree import SyntaxTreeNode

from deckkit import origins
from deckkit.compose.booklet import comments, markdown
from deckkit.compose.booklet.escaping import escape, unescape
from deckkit.deck.model import Deck
from deckkit.deck.values import Text
from deckkit.problems import Fault, Place, Problem
from deckkit.templates.sandbox import Sandbox
from deckkit.templates.text_filters import TextFilters

ROOM_TO_SPARE = "room_to_spare"  # The variable that is false where the booklet must be short.
_NAME = "rules.md"
# Loops and conditions renumber the lines, so each carries its number between two non-characters.
_LINE_MARK = re.compile("\ufdd0([0-9]+)\ufdd1")
_TAG = re.compile(r"\{%.*?%\}|\{#.*?#\}", re.S)
_RAW_OR_LAST_TAG = re.compile(
    r"\{%[-+]?\s*raw\s*[-+]?%\}.*?endraw\s*[-+]?%\}|(?P<end>(?<![-+])[%#]\})(?=\n)", re.S
)


@dataclass(frozen=True)
class RulesText:
    root: SyntaxTreeNode
    places: list[Place]  # Where each of `lines` was typed.
    lines: list[str]
    problems: list[Problem]  # Its slips, and those of the values that it prints.
    origins: Sequence[origins.Origin]  # Of those values.

    def place_of(self, node: SyntaxTreeNode) -> Place:
        while not node.is_root and node.map is None and node.parent:
            node = node.parent
        index = node.map[0] if not node.is_root and node.map else 0
        return self.places[min(index, len(self.places) - 1)]

    def pinpoint(self, problem: Problem) -> Problem:
        """Move a problem from its block's first line to the one that holds what it quotes."""
        quoted = re.search("'(.+?)(?:[.]{3})?'", problem.message)
        for index in self._blocks.get(problem.place, ()):
            if quoted and quoted[1] in unescape(self.lines[index]):
                return replace(problem, place=self.places[index])
        return problem

    @cached_property
    def _blocks(self) -> dict[Place | None, range]:
        """The lines of the largest block that begins at each place."""
        return {
            self.place_of(node): range(node.map[0], min(node.map[1], len(self.lines)))
            for node in reversed(list(self.root.walk(include_self=False)))
            if node.map
        }


def read(
    parts: Sequence[Text], context: Mapping[str, Any], deck: Deck, room_to_spare: bool = True
) -> RulesText:
    context = {**context, ROOM_TO_SPARE: room_to_spare}
    typed_at = [
        Place(part.place.file, (part.place.line or 1) + offset)
        for part in parts
        for offset in range(part.value.count("\n") + 1)
    ]
    text, problems = comments.prepared("\n".join(part.value for part in parts), typed_at, context)

    def as_typed(problem: Problem) -> Problem:
        return replace(problem, place=typed_at[min(problem.line or 1, len(typed_at)) - 1])

    sandbox = Sandbox(
        _as_text,
        loader=jinja2.FunctionLoader(partial(_load, _keep_line_ends(text))),
        extensions=[_NumberedLines],
        trim_blocks=True,
        lstrip_blocks=True,
    )
    sandbox.add_filters(TextFilters(deck).by_name())
    try:
        rendered = sandbox.run(_NAME, context, Place(Path(_NAME), 1)).text
    except Fault as fault:
        raise Fault.of(as_typed(fault.problem)) from fault
    for each in origins.problems_of(rendered):
        problems.append(as_typed(each) if each.place and each.place.file == Path(_NAME) else each)
    lines, places, place = [], [], typed_at[0]
    for line in rendered.split("\n"):
        if marks := _LINE_MARK.findall(line):
            place = typed_at[min(int(marks[-1]), len(typed_at)) - 1]
        lines.append(_LINE_MARK.sub("", line))
        places.append(place)
    root, slips = markdown.parse(lines, places, deck.language)
    return RulesText(root, places, lines, problems + slips, origins.origins_of(rendered))


def _keep_line_ends(text: str) -> str:
    """Keep the line break after a tag that follows text, which `trim_blocks` would remove."""
    masked = _TAG.sub(lambda tag: " " * len(tag[0]), text)

    def keep(found: re.Match[str]) -> str:
        start = masked.rfind("\n", 0, found.start()) + 1
        ends_a_tag = found["end"] and masked[found.start()] == " "
        return f"+{found[0]}" if ends_a_tag and masked[start : found.start()].strip() else found[0]

    return _RAW_OR_LAST_TAG.sub(keep, text)


def _load(text: str, template: str) -> tuple[str, str, None]:
    if template != _NAME:
        hint = "Keep the whole booklet in rules.md."
        raise Fault("template", f"rules.md cannot include '{template}'", hint=hint)
    return text, _NAME, None


class _NumberedLines(Extension):
    def filter_stream(self, stream: TokenStream) -> Iterable[Token]:
        for token in stream:
            if token.type == "data":
                lines = enumerate(token.value.split("\n"), token.lineno)
                marked = "\n".join(f"\ufdd0{number}\ufdd1{line}" for number, line in lines)
                token = token._replace(value=marked)
            yield token


def _as_text(value: Any) -> str:
    """Escape a value, so that a title with a * in it is not taken for Markdown."""
    text = str(value)
    if _LINE_MARK.search(text):  # A macro's result, which is Markdown already.
        return text
    return escape(text)
