"""Preparing rules.md for Jinja, so that a comment hides only itself, and code is left as typed."""

import re
from collections.abc import Collection, Sequence

import jinja2
from jinja2 import nodes

from deckkit.compose.booklet.escaping import escape
from deckkit.problems import Place, Problem

_ANCHOR = re.compile(r"\{#[^\s#{}]++(?: [^#{}\n]*+)?\}")
_SPECIAL = re.compile(
    r"(?P<raw>\{%[-+]?\s*raw\s*[-+]?%\}.*?endraw\s*[-+]?%\})"
    r"|(?P<code>^[ \t>]*+(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+)[^\n]*\n"
    r"(?:.*?\n)??[ \t>]*(?P=fence)[`~ \t]*$"
    r"|(?<![`\\])(?P<ticks>`++)(?:[^\n]|\n(?![ \t]*\n)){1,500}?(?<!`)(?P=ticks)(?!`))"
    rf"|(?P<anchor>{_ANCHOR.pattern}(?![^\n{{]*#\}}))"
    r"|(?P<comment><!--|\{#)"
    r"|\{\{[^\n]{0,500}?\}\}|\{%[^\n]{0,500}?%\}",
    re.S | re.M,
)
_CLOSERS = {"<!--": "-->", "{#": "#}"}
_IS_HEADING = re.compile(r"[ \t>]*#[^\n]*$|[^\n]*\n(?:=+|-+)[ \t]*$", re.M)
_DEFINITION = re.compile(r"\{%[-+]?\s*(?:for|set|macro|with|call)\b(.{0,200}?)%\}", re.S)


def prepared(
    text: str, places: Sequence[Place], variables: Collection[str]
) -> tuple[str, list[Problem]]:
    """Return the text with the same lines. `variables` are the names that Jinja will know."""
    known = {*variables, "range", "loop", *re.findall(r"\w+", " ".join(_DEFINITION.findall(text)))}
    parts: list[str] = []
    problems, done = [], 0
    while found := _SPECIAL.search(text, done):
        parts.append(text[done : found.start()])
        typed, done = found[0], found.end()
        if found["code"]:
            parts.append(_code(typed, known))
        elif found["anchor"]:  # Paper has no use for a heading's.
            is_on_heading = _IS_HEADING.match(text, text.rfind("\n", 0, found.start()) + 1)
            is_name = typed[2].isalpha()
            parts.append("" if is_on_heading and is_name else typed.replace("{", escape("{")))
        elif not found["comment"]:
            parts.append(typed)
        elif end := _comment_end(text, typed, done):
            # An HTML comment may hold anything, even a stray {{; only its line ends are kept.
            lines = "{# " + "\n" * text.count("\n", done, end) + "#}"
            parts.append(lines if typed == "<!--" else text[found.start() : end])
            done = end
        else:
            parts.append(escape(typed))
            message = f"this '{typed}' is never closed, so what follows it is printed"
            place = places[text.count("\n", 0, done)]
            hint = f"End the comment with {_CLOSERS[typed]}"
            problems.append(Problem("stray-markup", message, place, hint))
    return "".join(parts) + text[done:], problems


def _comment_end(text: str, opener: str, start: int) -> int | None:
    """Return None if a comment is not closed, or only by that of a comment on a later line."""
    end = text.find(_CLOSERS[opener], start)
    later_lines = _ANCHOR.sub("", text[start:end].partition("\n")[2]) if end >= 0 else opener
    return None if opener in later_lines else end + len(_CLOSERS[opener])


def _code(code: str, known: Collection[str]) -> str:
    """Leave Jinja to run in code only if it can. Otherwise it is an example, to be printed."""
    if "endraw" in code:
        return code
    shown = code.replace("{#", escape("{#"))
    if "{{" not in shown and "{%" not in shown:
        return shown
    try:
        names = jinja2.Environment().parse(shown).find_all(nodes.Name)
        if all(each.name in known for each in names):
            return shown
    except (jinja2.TemplateSyntaxError, RecursionError):
        pass
    return shown.replace("{", escape("{"))
