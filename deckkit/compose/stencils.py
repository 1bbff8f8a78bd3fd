"""A card's template read once, with holes for its texts, and filled in for card after card.

This is only a short cut. Where anything is unusual or goes wrong, the card is drawn in full, which
finds and explains its problems. Which way a card goes depends on nothing but the card and its
template, so its fingerprint does not depend on what was drawn before it.
"""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple, TypeAlias

from deckkit.checks import faces
from deckkit.compose.easel import Easel, Face
from deckkit.deck.model import Card
from deckkit.deck.values import Text
from deckkit.drawing.model import Group, Node, Picture
from deckkit.problems import Fault
from deckkit.svg.text_box import Hole
from deckkit.templates import holes
from deckkit.templates.holes import CardView, Question
from deckkit.templates.sandbox import View
from deckkit.units import Size

_MOST_KEPT = 256
_LONGEST_TEXT = 5000


class _Branch(NamedTuple):
    """A group with holes somewhere inside it."""

    group: Group
    parts: "list[_Part]"


_Part: TypeAlias = Picture | Hole | _Branch


@dataclass(frozen=True)
class _Stencil:
    face: Face | None  # With its holes empty; None if this card must be drawn in full.
    read: frozenset[str] = frozenset()
    fields: Sequence[str] = ()  # Of each hole, by its number.
    parts: Sequence[_Part] = ()

    def filled(self, card: Card) -> Face | None:
        if self.face is None or not self.fields:
            return self.face
        nodes = _filled(self.parts, lambda hole: card.field_text(self.fields[hole.number]))
        return None if nodes is None else Face(Picture(nodes), self.face.size, (), self.face.art)


class Stencils:
    def __init__(self, easel: Easel) -> None:
        self.easel = easel
        self._known: dict[object, dict[tuple[Question, ...], dict[object, _Stencil]]] = {}

    def draw(self, template: Text, size: Size, card: Card) -> tuple[Face, frozenset[str]]:
        """Return a card's face, and the names of the fields that its template read."""
        stencil = self._stencil(template, size, card)
        with contextlib.suppress(Fault):
            if face := stencil.filled(card):
                return face, stencil.read
        view = CardView(card)
        face = self.easel.draw(template, size, _variables(card, view), card)
        return face, frozenset(holes.fields_read(view))

    def _stencil(self, template: Text, size: Size, card: Card) -> _Stencil:
        kinds = tuple([(name, type(value)) for name, value in card.fields.items()])
        by_questions = self._known.setdefault((template.value, card.set, kinds), {})
        for asked, by_answers in by_questions.items():
            if stencil := by_answers.get(tuple([holes.answer(card, each) for each in asked])):
                return stencil
        view = CardView(card, leaves_holes=True)
        stencil, asked = self._cut(template, size, card, view), holes.questions(view)
        for table in (by_questions, by_answers := by_questions.setdefault(asked, {})):
            if len(table) > _MOST_KEPT:
                table.clear()
        by_answers[tuple([holes.answer(card, each) for each in asked])] = stencil
        return stencil

    def _cut(self, template: Text, size: Size, card: Card, view: CardView) -> _Stencil:
        easel = self.easel
        easel.templates.saw_holes = False
        face = easel.draw(template, size, _variables(card, view), card, leaves_holes=True)
        fields, read = holes.holes(view), frozenset(holes.fields_read(view))
        if face.problems or not (fields or face.holes):
            return _Stencil(None if face.problems else face, read)
        by_marker = {id(hole.marker): hole for hole in face.holes}
        parts = _parts(face.picture.children, by_marker)
        is_whole = sorted(hole.number for hole in _holes_in(parts)) == list(range(len(fields)))
        if easel.templates.saw_holes or not is_whole:
            return _Stencil(None)
        if not faces.is_clear_for(face.holes, face.picture, size, easel.safe):
            return _Stencil(None)
        return _Stencil(replace(face, holes=()), read, fields, parts)


def _variables(card: Card, view: CardView) -> dict[str, View]:
    return {"card": view, "set": View("the set", {"name": card.set})}


def _parts(nodes: Sequence[Node], by_marker: dict[int, Hole]) -> list[_Part]:
    """Gather what lies between the holes into pictures, which every card shares."""

    def opened(node: Node) -> Hole | _Branch | None:
        if id(node) in by_marker:
            return by_marker[id(node)]
        # A clip may have been fitted to what it holds, and so to the text.
        if isinstance(node, Group) and node.clip is None and node.opacity == 1:
            inside = _parts(node.children, by_marker)
            return _Branch(node, inside) if any(_holes_in(inside)) else None
        return None

    parts: list[_Part] = []
    for part, run in groupby(nodes, opened):
        parts.append(part or Picture(tuple(run)))
    return parts


def _holes_in(parts: Sequence[_Part]) -> Iterator[Hole]:
    for part in parts:
        if isinstance(part, Hole):
            yield part
        elif isinstance(part, _Branch):
            yield from _holes_in(part.parts)


def _filled(parts: Sequence[_Part], text_of: Callable[[Hole], str]) -> tuple[Node, ...] | None:
    nodes: list[Node] = []
    for part in parts:
        if isinstance(part, Picture):
            nodes.append(part)
        elif isinstance(part, Hole):
            text = text_of(part)
            if len(text) > _LONGEST_TEXT or (lines := part.filled(text)) is None:
                return None
            nodes += lines
        elif (inside := _filled(part.parts, text_of)) is not None:
            nodes.append(part.group._replace(children=inside))
        else:
            return None
    return tuple(nodes)
