"""YAML's syntax errors, explained to someone who only wanted to write a card."""

import re
from collections.abc import Callable
from pathlib import Path

import yaml

from deckkit.problems import Place, Problem, excerpt

_ONE_LINE_VALUE = re.compile(r"( *+(?:- ++)*+(?:[a-z][a-z0-9_-]*+: ++)?)(\S.*)")
_NEEDS_QUOTES = re.compile(r"""^["'*&!%@`|>{\[,?]|: |:$""")
_LACKS_SPACE = re.compile(r" *+(?:-[^ \t-]|[a-z][a-z0-9_-]*+:[^ \t/])")


def quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def control(character: str, place: Place) -> Problem:
    message = f"there is an invisible control character here, U+{ord(character):04X}"
    return Problem("syntax", message, place, "Delete it, and save the file as UTF-8.")


def explain(
    error: yaml.MarkedYAMLError, source: str, path: Path, fails_alone: Callable[[str], bool]
) -> tuple[Problem, str | None]:
    """Return a syntax error as a problem, with the source repaired if quotes would mend it."""
    lines = source.split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    if re.search("quoted scalar|flow|simple key", error.context or ""):
        marks.reverse()  # The fault is where the construct opened, not where YAML gave up.
    index = min(marks[0].line, len(lines) - 1) if marks else 0
    place, line = Place(path, index + 1), lines[index].rstrip()
    for space, name in (("\t", "a tab"), ("\xa0", "a no-break space")):
        if space in line[: len(line) - len(line.lstrip())]:
            message = f"the line is indented with {name}"
            return Problem("syntax", message, place, "Use plain spaces."), None
    # An open quote swallows lines up to the next quote, and YAML fails only there.
    for at in range(index, max(-1, index - 200), -1):
        parts = _ONE_LINE_VALUE.fullmatch(lines[at].rstrip())
        if not parts or not parts[1].strip() or not _NEEDS_QUOTES.search(parts[2]):
            continue
        is_open = parts[2][0] in "\"'" and parts[2].count(parts[2][0]) == 1
        if (at == index or is_open) and fails_alone(parts[0]):
            # If the text is already in quotes and has more inside, replace the outer pair.
            wrapped = re.fullmatch(r"""(["'])(\S.*\S)\1""", parts[2])
            is_nested = wrapped and re.search(
                rf"\s{wrapped[1]}\S.*\S{wrapped[1]}|\w'\w", wrapped[2]
            )
            lines[at] = parts[1] + quoted(wrapped[2] if wrapped and is_nested else parts[2])
            message = f"YAML cannot read {excerpt(parts[2])} as plain text"
            hint = f"Put it in quotes: {lines[at].strip()[:300]}"
            return Problem("syntax", message, Place(path, at + 1), hint), "\n".join(lines)
    hint = "Line it up with its neighbours, and put any text that holds ': ' in quotes."
    for at in (index, max(0, index - 1)):
        if _LACKS_SPACE.match(lines[at]):
            place, hint = Place(path, at + 1), "Put a plain space after the '-' or the key's ':'."
            break
    return Problem("syntax", f"this is not valid YAML: {error.problem}", place, hint), None
