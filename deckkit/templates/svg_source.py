"""What depends on where in its SVG a template's `{{ }}` stands: a comment, a tag or a text box."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from jinja2 import nodes

from deckkit.templates.step_limits import filtered

_DELIMITER = re.compile(r"<!\[CDATA\[.*?\]\]>|<!--|-->", re.S)
_DEFINITIONS = (nodes.Assign, nodes.AssignBlock, nodes.Macro, nodes.Block, nodes.FromImport)
_MOVABLE = (nodes.Macro, nodes.CallBlock, nodes.AssignBlock, nodes.Block)  # May print anywhere.
_WORDS_FOLLOW = re.compile(r"<(text|/?tspan|/?textPath|/?a)\b[^>]*>|<!")
_FOLLOWS_THE_EDITION = re.compile(
    r"""(?:font-\w+|text-anchor|direction|lang|["']qr:)(?:=["'])?[^"';]*\Z"""
)
_BOX_OPENS = re.compile(r"<text\s[^<>]*(?<![\w-])width\s*=[^<>]*>\s*\Z")


def drop_commented(node: nodes.Node) -> None:
    """Remove what would print inside an XML comment, where a field's '--' would be an error."""
    for body in (getattr(node, name, None) for name in ("body", "else_")):
        if isinstance(body, list):
            dropped = {id(each) for each in _commented(body)}
            body[:] = [each for each in body if id(each) not in dropped]
            for output in (each for each in body if isinstance(each, nodes.Output)):
                output.nodes = [each for each in output.nodes if id(each) not in dropped]
    for child in node.iter_child_nodes():
        if isinstance(child, nodes.Stmt):
            drop_commented(child)


def _commented(body: list[nodes.Node]) -> Iterator[nodes.Node]:
    """Yield the code between each <!-- and its -->, if no `if` can come between the two."""
    inside: list[nodes.Node] | None = None
    for statement in body:
        for each in statement.nodes if isinstance(statement, nodes.Output) else [statement]:
            if isinstance(each, nodes.TemplateData):
                for delimiter in _DELIMITER.findall(each.data):
                    if delimiter == "-->":
                        yield from inside or ()
                        inside = None
                    elif delimiter == "<!--" and inside is None:
                        inside = []
            elif any("-->" in data.data for data in each.find_all(nodes.TemplateData)):
                inside = None
            elif inside is not None and not _defines(each):
                inside.append(each)


def _defines(node: nodes.Node) -> bool:
    kinds = (*_DEFINITIONS, nodes.Import, nodes.Extends)
    return isinstance(node, kinds) or any(node.find_all(kinds))


def mark_places(node: nodes.Node, tag: str = "", is_unescaped: bool = False) -> str:
    """Send values that are no words, and unescaped fields that fill a text box, through filters.

    `tag` is the template's own text from the latest '<'. Return what that is after this node.
    """
    if isinstance(node, nodes.Output):
        for index, (each, after) in enumerate(pairwise([*node.nodes, nodes.TemplateData("")])):
            if isinstance(each, nodes.TemplateData):
                tag = each.data[each.data.rfind("<") :] if "<" in each.data else tag + each.data
            elif tag.startswith("<") and not _WORDS_FOLLOW.match(tag):
                value = each if _FOLLOWS_THE_EDITION.search(tag) else filtered(each, "_name", each)
                node.nodes[index] = filtered(value, "_not_words", each)
            elif _is_markup_name(tag, after):
                node.nodes[index], tag = filtered(each, "_source", each), ""
            elif is_unescaped and _fills_box(tag, each, after):
                node.nodes[index] = filtered(each, "_escaped", each)
            else:
                tag = ""
        return tag
    is_unescaped = is_unescaped or isinstance(node, nodes.ScopedEvalContextModifier)
    is_movable = isinstance(node, _MOVABLE)
    inside = "" if is_movable else tag
    for child in node.iter_child_nodes(only=("body", "elif_", "else_")):
        inside = mark_places(child, inside, is_unescaped)
    return tag if is_movable else inside


def _is_markup_name(before: str, after: nodes.Node) -> bool:
    """Tell whether a value names an icon or a style, as in `:{{ card.kind }}:`."""
    following = after.data[:1] if isinstance(after, nodes.TemplateData) else ""
    return (before[-1:], following) in ((":", ":"), ("{", "}"))


def _fills_box(before: str, value: Any, after: nodes.Node) -> bool:
    is_field = isinstance(value, nodes.Getattr) and value.node == nodes.Name("card", "load")
    closes = isinstance(after, nodes.TemplateData) and after.data.lstrip().startswith("</text>")
    return is_field and closes and bool(_BOX_OPENS.match(before))
