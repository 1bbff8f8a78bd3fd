"""Parsing JSON and JSON5. Numbers stay as the text that was typed, and errors have lines."""

import json
import re
from pathlib import Path
from typing import Any

from deckkit.deck.yaml_tree import DEEPEST, too_deep
from deckkit.problems import Fault, Place, excerpt

# Marks are the characters , : [ and {. Counting them estimates the keys and values cheaply.
MOST_MARKS = 2_000_000
MOST_JSON5_MARKS = 500_000

_COMMENT = r"//[^\n]*+|/\*(?s:.*?)(?:\*/|\Z)"
_JSON5 = re.compile(
    r"""(?P<quote>["'])(?P<string>(?:(?!(?P=quote))[^\\\n]|\\[\s\S])*+)(?P<closed>(?P=quote)?)"""
    rf"|(?P<gap>(?>{_COMMENT})|,(?=(?:\s|(?>{_COMMENT}))*+[\]}}])|[^\S \t\n]++)"
    r"|(?P<word>[\w$.+-]++)(?P<colon>\s*+:)?"
)
_NUMBER = re.compile(r"[-+]?(?:[0-9.]+(?:[eE][-+]?[0-9]+)?|0[xX][0-9a-fA-F]+|Infinity|NaN)")
_ESCAPE = re.compile(r'\\x[0-9a-fA-F]{2}|\\[\s\S]|"')
_ESCAPES = {'"': r"\"", "\\\n": "", r"\0": r"\u0000", r"\v": r"\u000b"}


def check_size(data: bytes, path: Path) -> None:
    if sum(map(data.count, (b",", b":", b"[", b"{"))) > MOST_MARKS:
        message = f"the file has more than {MOST_MARKS:,} keys and values"
        raise Fault("limit", message, Place(path), "Split it into several files.")


def parse(text: str, path: Path) -> Any:
    def mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for key, value in pairs:
            if entries.setdefault(key, value) != value:
                message = f"an object has the key {excerpt(key)} twice"
                raise Fault("duplicate-key", message, Place(path), "Keep one, or join the two.")
        return entries

    decoder = json.JSONDecoder(
        object_pairs_hook=mapping, parse_int=str, parse_float=str, parse_constant=str, strict=False
    )
    try:
        try:
            value = decoder.decode(text)
        except json.JSONDecodeError as error:
            if (marks := sum(map(text.count, ",:[{"))) > MOST_JSON5_MARKS:
                message = f"the file is not plain JSON, and has over {MOST_JSON5_MARKS:,} values"
                hint = f"Split it, or make it plain JSON, starting at line {error.lineno}."
                raise Fault("limit", message, Place(path), hint) from error
            value = decoder.decode(_as_json(text, marks))
    except RecursionError as error:
        raise too_deep(Place(path)) from error
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {error.msg.lower().removesuffix(' at')}"
        hint = "Look for a missing comma, quote or bracket here or on the line above."
        raise Fault("syntax", message, Place(path, error.lineno), hint) from error
    level = [value]
    for _ in range(DEEPEST):
        nested = (each for each in level if isinstance(each, list | dict))
        level = [v for each in nested for v in (each.values() if isinstance(each, dict) else each)]
    if any(isinstance(each, list | dict) for each in level):
        raise too_deep(Place(path))
    return value


def _as_json(text: str, marks: int) -> str:
    """Rewrite JSON5 as JSON, line for line. A pure Python parser takes minutes on a large file."""
    # No valid file has more tokens than this; what lies beyond is left for the decoder to refuse.
    most = 1000 + 3 * marks + min(text.count("/"), MOST_JSON5_MARKS)
    return _JSON5.sub(_rewritten, text, most)


def _rewritten(match: re.Match[str]) -> str:
    lines = "\n" * match[0].count("\n")
    if match["quote"]:
        if not match["closed"]:
            return "?" + lines
        return '"' + _ESCAPE.sub(_escaped, match["string"]) + '"' + lines
    if match["gap"]:
        return lines or " "
    if match["colon"] or _NUMBER.fullmatch(match["word"]):
        return f'"{match["word"]}"{match["colon"] or ""}'
    return match[0]


def _escaped(match: re.Match[str]) -> str:
    escape = match[0]
    if escape in _ESCAPES:
        return _ESCAPES[escape]
    if len(escape) == 4:
        return r"\u00" + escape[2:]
    return escape if escape[1] in '"\\/bfnrtu' else escape[1]
