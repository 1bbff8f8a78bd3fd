"""Finds out, as a template compiles and runs, what it asks of a card.

A field that is only printed, as the whole of a <text>, is left as a hole. Cards that agree in
everything else that the template looked at can then share one rendering: see stencils.py.
"""

from collections.abc import Iterator
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from deckkit.deck.model import Card
from deckkit.deck.values import Text, bare
from deckkit.svg.text_box import hole_for
from deckkit.templates.sandbox import Sandbox, View

# What these hold is captured as a string, in which a template could see the hole.
_CAPTURES = (nodes.Macro, nodes.CallBlock, nodes.AssignBlock, nodes.FilterBlock)
_BORROWS = (nodes.Include, nodes.Block, nodes.Import, nodes.FromImport)

Question = tuple[str, bool]  # A field's name, and whether it was only asked if it is filled in.


class CardView(View):
    """A card as templates see it. It notes the fields that were read, and the questions asked."""

    __slots__ = ("_asked", "_card", "_holes")

    def __init__(self, card: Card, *, leaves_holes: bool = False) -> None:
        names = dict.fromkeys(["text", "keyword", *card.fields, "id", "pick", "copies", "write-in"])
        super().__init__(f"the card '{card.id}'", {name: value_of(card, name) for name in names})
        self._card = card
        self._asked: dict[Question, None] = {}
        self._holes: list[str] | None = [] if leaves_holes else None

    def __getitem__(self, key: str) -> Any:
        self._asked[key, False] = self._asked[str(key).replace("_", "-"), False] = None
        return super().__getitem__(key)

    def __str__(self) -> str:
        return str(self["name"] if "name" in self else f"the card '{self['id']}'")


def value_of(card: Card, name: str) -> Any:
    match name:
        case "id" | "pick" | "copies":
            return getattr(card, name)
        case "write-in":
            return card.write_in
    return bare(card.fields[name]) if name in card.fields else ""


def answer(card: Card, question: Question) -> object:
    value = value_of(card, question[0])
    return bool(value) if question[1] else repr(value)


def fields_read(view: CardView) -> set[str]:
    return view._read


def questions(view: CardView) -> tuple[Question, ...]:
    return tuple(view._asked)


def holes(view: CardView) -> list[str]:
    """Name the field of each hole, in the order of their numbers."""
    return view._holes or []


class Punching(Sandbox):
    """`saw_holes` tells, after a run, whether the template could have looked at its own output."""

    saw_holes = False

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.filters |= {"_hole": self._hole, "_filled": self._filled, "_captures": self._captures}

    def _parse(self, source: str, name: str | None, filename: str | None) -> nodes.Template:
        template = super()._parse(source, name, filename)
        if any(_captured_output(template)):
            warning = _filtered(nodes.Name("card", "load", lineno=1), "_captures", "")
            template.body.insert(0, nodes.ExprStmt(warning, lineno=1))
        _Puncher().visit(template)
        return template

    def _hole(self, card: Any, name: str) -> Any:
        is_text = isinstance(card, CardView) and isinstance(card._card.fields.get(name), Text)
        if not is_text or card._holes is None:
            return self.getattr(card, name)
        card._read.add(name)
        card._holes.append(name)
        return hole_for(len(card._holes) - 1)

    def _filled(self, card: Any, name: str) -> Any:
        if not (isinstance(card, CardView) and name in card):
            return self.getattr(card, name)
        card._read.add(name)
        card._asked[name, True] = None
        return bool(card._values[name])

    def _captures(self, *_: object) -> None:
        self.saw_holes = True


def _captured_output(template: nodes.Template) -> Iterator[bool]:
    """Yield True for each way in which another template's output could become a value."""
    for capture in template.find_all(_CAPTURES):
        yield any(capture.find_all(_BORROWS))
    yield any(template.find_all((nodes.Import, nodes.FromImport)))
    printed = [child for output in template.find_all(nodes.Output) for child in output.nodes]
    direct = sum(isinstance(each, nodes.Call) and _is_block(each.node) for each in printed)
    yield direct != sum(map(_is_block, template.find_all(nodes.Name)))
    yield any(
        _is_block(name)
        for each in template.find_all(_CAPTURES)
        for name in each.find_all(nodes.Name)
    )


def _is_block(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Name) and node.name in ("super", "self")


class _Puncher(NodeTransformer):
    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, _CAPTURES):
            return node
        if isinstance(node, nodes.If | nodes.CondExpr):
            node.test = _on_field(node.test, "_filled")
        elif isinstance(node, nodes.Output):
            texts = [
                each.data.strip() if isinstance(each, nodes.TemplateData) else ""
                for each in node.nodes
            ]
            for index in range(1, len(texts) - 1):
                if texts[index - 1].endswith(">") and texts[index + 1].startswith("</text>"):
                    node.nodes[index] = _on_field(node.nodes[index], "_hole")
        return super().generic_visit(node)


def _on_field(node: Any, name: str) -> Any:
    """Turn `card.field` into a call of a filter; leave anything else alone."""
    owner = node.node if isinstance(node, nodes.Getattr) else None
    is_field = isinstance(owner, nodes.Name) and owner.name == "card"
    return _filtered(node.node, name, node.attr) if is_field else node


def _filtered(value: nodes.Expr, name: str, argument: str) -> nodes.Filter:
    constant = nodes.Const(argument, lineno=value.lineno)
    return nodes.Filter(value, name, [constant], [], None, None, lineno=value.lineno)
