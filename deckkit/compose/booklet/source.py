"""From rules.md to a Markdown tree whose blocks know their lines in the file."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from markdown_it.tree import SyntaxTreeNode

from deckkit.compose.booklet import markdown
from deckkit.deck import sections
from deckkit.deck.values import Text
from deckkit.problems import Fault, Place, Problem
from deckkit.templates.sandbox import Sandbox

_NAME = "rules.md"
# Loops and conditions renumber the lines, so each carries its number between two non-characters.
_LINE_MARK = re.compile("\ufdd0([0-9]+)\ufdd1")
_TAG = re.compile(r"\{%.*?%\}|\{#.*?#\}", re.S)
_RAW_OR_LAST_TAG = re.compile(
    r"\{%[-+]?\s*raw\s*[-+]?%\}.*?endraw\s*[-+]?%\}|(?P<end>(?<![-+])[%#]\})(?=\n)", re.S
)


class Source(NamedTuple):
    root: SyntaxTreeNode
    places: list[Place]  # Of each line of the Markdown.
    lines: list[str]

    def place_of(self, node: SyntaxTreeNode) -> Place:
        while not node.is_root and node.map is None and node.parent:
            node = node.parent
        index = node.map[0] if not node.is_root and node.map else 0
        return self.places[min(index, len(self.places) - 1)]

    def pinpoint(self, problem: Problem, node: SyntaxTreeNode) -> Problem:
        """Move a problem from its paragraph's first line to the one that holds what it quotes."""
        quoted = re.search("'(.+?)(?:[.]{3})?'", problem.message)
        if quoted and node.map and problem.place == self.place_of(node):
            for index in range(node.map[0], min(node.map[1], len(self.lines))):
                if quoted[1] in markdown.restore(self.lines[index]):
                    return replace(problem, place=self.places[index])
        return problem


def read(parts: Sequence[Text], context: Mapping[str, Any], language: str) -> Source:
    origins = [
        Place(part.place.file, (part.place.line or 1) + offset)
        for part in parts
        for offset in range(part.value.count("\n") + 1)
    ]
    # A comment may hold anything, even a stray {{; only its line ends are kept.
    text = "\n".join(part.value for part in parts)
    text = sections.COMMENT.sub(lambda found: "{# " + "\n" * found[0].count("\n") + "#}", text)
    sandbox = Sandbox(
        loader=_Loader(_keep_line_ends(text)),
        finalize=_as_text,
        extensions=[_LineMarks],
        trim_blocks=True,
        lstrip_blocks=True,
    )
    try:
        rendered = sandbox.run(_NAME, context, Place(Path(_NAME), 1))
    except Fault as fault:
        problem = fault.problem
        place = origins[min(problem.line or 1, len(origins)) - 1]
        raise Fault(problem.code, problem.message, place, problem.hint) from fault
    lines, places, place = [], [], origins[0]
    for line in rendered.split("\n"):
        if marks := _LINE_MARK.findall(line):
            place = origins[min(int(marks[-1]), len(origins)) - 1]
        lines.append(_LINE_MARK.sub("", line))
        places.append(place)
    return Source(markdown.parse(lines, places, language), places, lines)


def _keep_line_ends(text: str) -> str:
    """A tag on a line of its own leaves no line behind; one after text must not join two lines."""
    masked = _TAG.sub(lambda tag: " " * len(tag[0]), text)

    def keep(found: re.Match[str]) -> str:
        start = masked.rfind("\n", 0, found.start()) + 1
        ends_a_tag = found["end"] and masked[found.start()] == " "
        return f"+{found[0]}" if ends_a_tag and masked[start : found.start()].strip() else found[0]

    return _RAW_OR_LAST_TAG.sub(keep, text)


class _Loader(jinja2.BaseLoader):
    def __init__(self, text: str) -> None:
        self.text = text

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if template != _NAME:
            hint = "Keep the whole booklet in rules.md."
            raise Fault("template", f"rules.md cannot include '{template}'", hint=hint)
        return self.text, _NAME, lambda: True


class _LineMarks(Extension):
    def filter_stream(self, stream: TokenStream) -> Iterable[Token]:
        for token in stream:
            if token.type == "data":
                lines = enumerate(token.value.split("\n"), token.lineno)
                token = token._replace(
                    value="\n".join(f"\ufdd0{n}\ufdd1{line}" for n, line in lines)
                )
            yield token


@jinja2.pass_eval_context  # This keeps Jinja from applying it to the file's own text.
def _as_text(_: object, value: Any) -> str:
    """Shield a value, so that a title with a * in it is not taken for Markdown."""
    text = str(value)
    if _LINE_MARK.search(text):  # A macro's result, which is Markdown already.
        return text
    return markdown.shield(text)
