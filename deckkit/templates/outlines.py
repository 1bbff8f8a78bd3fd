"""What a template says in all its branches, whichever of them a card takes."""

import glob
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from jinja2 import nodes

_DRAWS_NOTHING = re.compile(r"<!--.*?-->|<[?!][^<>]*>|</?svg\b[^<>]*>|\s", re.S)
_REFERENCES = (nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)


class Block(NamedTuple):
    line: int
    inner: frozenset[str]  # The blocks that it holds or calls.
    calls_super: bool
    is_empty: bool
    fields: frozenset[str]  # The names that it reads from the card.


class Outline(NamedTuple):
    path: Path
    parent: str | None  # The template that it always extends.
    chooses_parent: bool  # As it runs.
    references: tuple[str, ...]  # What it extends, includes and imports, as glob patterns.
    blocks: dict[str, Block]
    body: Block  # All that is outside any block.
    stray_line: int | None  # Of the first drawing that follows `extends`, outside any block.
    assigned: dict[str, int]  # The line of each variable that is set outside any block.
    variables: frozenset[str]  # That it reads.
    fields: frozenset[str]
    is_face: bool  # Not a mere part of one.


def of(template: nodes.Template, path: Path) -> Outline:
    extends = next((each for each in template.body if isinstance(each, nodes.Extends)), None)
    parent = extends.template if extends else None
    code = list(template.find_all(nodes.Node))  # Walking the tree is slow, so it is done once.
    outside = list(_own_nodes(template.body))
    after = template.body[template.body.index(extends) + 1 :] if extends else []
    is_drawing = any(
        isinstance(each, nodes.TemplateData) and "<svg" in each.data for each in outside
    )
    return Outline(
        path,
        parent=str(parent.value) if isinstance(parent, nodes.Const) else None,
        chooses_parent=not isinstance(parent, nodes.Const) and nodes.Extends in map(type, code),
        references=tuple(_references(code)),
        blocks={b.name: _block(b.lineno, b.body) for b in code if isinstance(b, nodes.Block)},
        body=_block(1, template.body),
        stray_line=next(_drawing_lines(after), None),
        assigned={
            each.target.name: each.lineno
            for each in template.body
            if isinstance(each, nodes.Assign) and isinstance(each.target, nodes.Name)
        },
        variables=frozenset(n.name for n in code if isinstance(n, nodes.Name) and n.ctx == "load"),
        fields=_read_from("card", code),
        is_face=bool(extends) or is_drawing,
    )


def _block(line: int, body: list[nodes.Node]) -> Block:
    own = list(_own_nodes(body))
    inner = {each.name for each in own if isinstance(each, nodes.Block)} | _read_from("self", own)
    calls_super = nodes.Name("super", "load") in own
    is_empty = all(
        isinstance(each, nodes.Output)
        or (isinstance(each, nodes.TemplateData) and not each.data.strip())
        for each in own
    )
    return Block(line, frozenset(inner), calls_super, is_empty, _read_from("card", own))


def _own_nodes(body: Iterable[nodes.Node]) -> Iterator[nodes.Node]:
    """Walk some code, but not into its blocks."""
    for each in body:
        yield each
        if not isinstance(each, nodes.Block):
            yield from _own_nodes(each.iter_child_nodes())


def _read_from(variable: str, code: Iterable[nodes.Node]) -> frozenset[str]:
    names = set()
    for each in code:
        if isinstance(each, nodes.Getattr | nodes.Getitem):
            key = each.attr if isinstance(each, nodes.Getattr) else getattr(each.arg, "value", None)
            if each.node == nodes.Name(variable, "load") and isinstance(key, str):
                names.add(key)
    return frozenset(names)


def _drawing_lines(body: Iterable[nodes.Node]) -> Iterator[int]:
    for each in body:
        if isinstance(each, nodes.If | nodes.For | nodes.With | nodes.Output):
            inside = each.iter_child_nodes(only=("body", "elif_", "else_", "nodes"))
            yield from _drawing_lines(inside)
        elif isinstance(each, nodes.TemplateData):
            kept = _DRAWS_NOTHING.sub(lambda found: "\n" * found[0].count("\n"), each.data)
            if kept.strip():
                yield each.lineno + len(kept) - len(kept.lstrip())
        elif isinstance(each, nodes.Expr):
            yield each.lineno


def _references(code: Iterable[nodes.Node]) -> Iterator[str]:
    for each in code:
        if isinstance(each, _REFERENCES):
            yield from _patterns(each.template)


def _patterns(name: nodes.Node | None) -> list[str]:
    """Return patterns for the names that an expression may give."""
    if isinstance(name, nodes.Const):
        return [glob.escape(str(name.value))]
    if isinstance(name, nodes.List | nodes.Tuple):
        return [pattern for each in name.items for pattern in _patterns(each)]
    if isinstance(name, nodes.CondExpr):
        return [*_patterns(name.expr1), *_patterns(name.expr2)]
    if isinstance(name, nodes.Concat | nodes.Add):
        parts = map(_patterns, name.iter_child_nodes())
        return ["".join(each[0] if len(each) == 1 else "*" for each in parts)]
    return ["*"]
