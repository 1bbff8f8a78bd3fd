"""Writing values as YAML, quoted wherever a YAML reader might misread them."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from deckkit.deck.yaml_faults import quoted

NOTE = "#>"  # Starts deckkit's own comments, which it may rewrite.
_ESCAPED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff]")
_NOT_PLAIN = re.compile(r"""^[-?:,\[\]{}#&*!|>'"%@`\s]|:\s|\s#|[:\s]$""")
_ENDS_IN_FLOW = re.compile(r"[,\[\]{}?:]")
_RESOLVER = yaml.resolver.Resolver()


@dataclass(frozen=True)
class Noted:
    """A value in a patch, with a comment to put above its key, or a key to rename."""

    value: Any
    note: Sequence[str] | None = None  # deckkit's comment above the key; None leaves it alone.
    old_key: str | None = None  # The key's present name, if it is to be renamed.


class Plain(str):
    """A text that is meant as a number or a switch, and so is written without quotes."""


class Inline(list[str]):
    """A list that is written on one line, in brackets."""


def noted(value: Any) -> Noted:
    return value if isinstance(value, Noted) else Noted(value)


def scalar(text: str) -> str:
    """Write a text on one line, in quotes only if it needs them."""
    if isinstance(text, Plain):
        return text
    if "\n" in text or _ESCAPED.search(text):
        return _ESCAPED.sub(lambda c: f"\\u{ord(c[0]):04x}", json.dumps(text, ensure_ascii=False))
    kind = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return text if kind.endswith(":str") and not _NOT_PLAIN.search(text) else quoted(text)


def flow(value: Any) -> str:
    """Write a value on one line, as it must be inside brackets or braces."""
    value = noted(value).value
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{flow(key)}: {flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(flow, value))}]"
    written = str(value) if isinstance(value, int) else scalar(value)
    return quoted(value) if written == value and _ENDS_IN_FLOW.search(value) else written


def note_lines(note: Sequence[str] | None, column: int) -> list[str]:
    lines = (line for text in note or () for line in text.splitlines())
    return [f"{' ' * column}{NOTE} {line}".rstrip() for line in lines]


def value_lines(value: Any, column: int, blocks: bool) -> list[str]:
    """Return a value's lines. The first continues the line of its key or dash, at `column`."""
    if isinstance(value, Inline):
        return [" " + flow(value)]
    if isinstance(value, Mapping | list):
        empty = " []" if isinstance(value, list) else " {}"
        return ["", *lines(value, column + 2, blocks)] if value else [empty]
    if isinstance(value, int):
        return [f" {value}"]
    if blocks and "\n" in value and value == value.strip() and not _ESCAPED.search(value):
        return [" |-", *(line and " " * (column + 2) + line for line in value.split("\n"))]
    return [" " + scalar(value)]


def item_lines(value: Any, column: int, blocks: bool) -> list[str]:
    """Return a list item's lines. A mapping starts on the line of its dash."""
    head, *body = value_lines(value, column, blocks)
    if not head and not body[0].lstrip().startswith(NOTE):
        head = " " + body.pop(0).lstrip(" ")
    return [head, *body]


def lines(values: Mapping[str, Any] | list[Any], column: int, blocks: bool) -> Iterator[str]:
    indent = " " * column
    if isinstance(values, list):
        for item in values:
            head, *body = item_lines(item, column, blocks)
            yield from (f"{indent}-{head}", *body)
        return
    for key, item in values.items():
        head, *body = value_lines(noted(item).value, column, blocks)
        yield from (*note_lines(noted(item).note, column), f"{indent}{scalar(key)}:{head}", *body)
