"""Every card's front and back."""

import hashlib
import weakref
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from deckkit import resources
from deckkit.checks import author_rules
from deckkit.colors import WHITE, Color
from deckkit.compose.easel import Easel, Face
from deckkit.compose.stencils import Stencils
from deckkit.deck import cards as card_format
from deckkit.deck.model import Card, CardBack, CardSet
from deckkit.deck.values import Text, is_empty
from deckkit.drawing.geometry import rectangle
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Lettering, Picture, Shape, Stroke, leaves
from deckkit.drawing.outlining import outlined
from deckkit.problems import Fault, Problem, counted, nearest, suggest
from deckkit.templates.environment import SUFFIX
from deckkit.units import Rect

CORNER_RADIUS = 3.0
_EDGE = Stroke(Color(0.42, 0.4, 0.38), 0.45)
_MEAN_COPIES = ("count", "qty", "quantity", "amount")
_STOPS_A_TEMPLATE = ("template", "missing-file", "outside-deck", "limit")


class Sides(NamedTuple):
    front: Face
    back: Face

    @property
    def fingerprint(self) -> str:
        drawn = self.front.picture.digest + self.back.picture.digest
        return hashlib.sha256(drawn + str(self.front.size).encode()).hexdigest()[:16]

    @property
    def problems(self) -> tuple[Problem, ...]:
        return self.front.problems + self.back.problems


class CardFaces:
    """Draws each card when it is first asked for."""

    def __init__(self, easel: Easel) -> None:
        self.easel, self.deck = easel, easel.deck
        self._fronts: dict[str, Face] = {}
        self._backs: dict[str, Face] = {}
        self._stencils = Stencils(easel)
        self._read: dict[str, frozenset[str]] = {}
        self._backs_with_fields: set[str] = set()
        self._defaults: dict[tuple[str, str], Text] = {}
        self._pictures: dict[str, Artwork] = {}
        self._drawing = False
        # A cycle would keep every face alive until a full collection.
        easel.card_picture = partial(CardFaces._picture, weakref.proxy(self))

    def sides(self, card: Card) -> Sides:
        return Sides(self.front(card), self.back(card))

    def front(self, card: Card) -> Face:
        if card.id not in self._fronts:
            template = self._front_template(card)
            face = self._draw(template, card)
            if not (card.text.strip() or card.write_in or face.problems) and self._is_plain(
                template
            ):
                hint = "Give it a 'text', a 'template' that draws it, or 'write-in: true'."
                empty = Problem(
                    "empty-card", "this card has no text to print", card.place, hint, card.id
                )
                face = replace(face, problems=(empty,))
            self._fronts[card.id] = face
        return self._fronts[card.id]

    def back(self, card: Card) -> Face:
        if card.id not in self._backs:
            cards = self.deck.sets[card.set]
            if isinstance(card.back, CardBack):
                face = self._reverse(card, card.back)
            else:
                face = self._draw(
                    card.back or cards.back or self._default(cards, "-back", "back"),
                    card,
                    is_back=True,
                )
            self._backs[card.id] = face
        return self._backs[card.id]

    def back_has_own_text(self, card: Card) -> bool:
        """Tell a back that says something about its card from one that a whole set shares."""
        has_text = any(isinstance(node, Lettering) for node, _ in leaves([self.back(card).picture]))
        is_own = card.back is not None or card.id in self._backs_with_fields
        return isinstance(card.back, CardBack) or (has_text and is_own)

    def unused_fields(self, drawn: Iterable[Card]) -> Iterator[Problem]:
        """Report, once a set, each field that no template printed and no check read."""
        checked = author_rules.fields_read(self.deck)
        unused: dict[tuple[str, str], list[Card]] = {}
        for card in (self.deck.faces[each] for c in drawn for each in (c.id, c.reverse) if each):
            # A template that failed may have stopped before it reached the field.
            if not any(each.code in _STOPS_A_TEMPLATE for each in self.front(card).problems):
                for name in card.fields.keys() - self._read.get(card.id, ()) - checked[card.set]:
                    if name not in card_format.UNPRINTED and not is_empty(card.fields[name]):
                        unused.setdefault((card.set, name), []).append(card)
        for (_, name), (first, *others) in sorted(unused.items()):
            known = {*card_format.KEYS, *self._read.get(first.id, ())} - {name}
            slip = "copies" if name in _MEAN_COPIES else nearest(name, sorted(known), 0.7)
            hint = f"Did you mean '{slip}'?" if slip else self._where_to_print(first)
            more = f", here or on {counted(len(others), 'more card')}" if others else ""
            message = f"no template prints the field '{name}'{more}"
            yield Problem("unused-field", message, first.place_of(name), hint, first.id)

    def _where_to_print(self, card: Card) -> str:
        if self._is_plain(self._front_template(card)):
            own = f"templates/{card.set}{SUFFIX}"
            return f"This card has a built-in design. Print the field in {own}, or remove it."
        return "Print it in a template, or remove it."

    def _front_template(self, card: Card) -> Text:
        cards = self.deck.sets[card.set]
        return card.template or cards.template or self._default(cards, "", "card")

    def _draw(self, template: Text, card: Card, is_back: bool = False) -> Face:
        self._drawing = True
        face, read = self._stencils.draw(template, self.deck.sets[card.set].size, card)
        self._drawing = False
        self._read[card.id] = self._read[card.id] | read if card.id in self._read else read
        if is_back and not read.isdisjoint(card.fields):
            self._backs_with_fields.add(card.id)
        if not face.problems:
            return face
        return replace(face, problems=tuple(replace(each, card=card.id) for each in face.problems))

    def _default(self, cards: CardSet, ending: str, otherwise: str) -> Text:
        """Use the template that is named after the set, if there is one."""
        if (cards.name, ending) not in self._defaults:
            named = cards.name + ending
            name = named if self.easel.templates.has(named + SUFFIX) else otherwise
            self._defaults[cards.name, ending] = Text(name, cards.place)
        return self._defaults[cards.name, ending]

    def _is_plain(self, template: Text) -> bool:
        """Tell the built-in designs, which have nothing but the text to show."""
        try:
            return self.easel.resolve(template.value)[1].is_relative_to(resources.TEMPLATES)
        except Fault:
            return False

    def _reverse(self, card: Card, back: CardBack) -> Face:
        face, size = self.front(self.deck.faces[back.card]), self.deck.sets[card.set].size
        if face.size == size:
            return face
        message = f"'{back.card}' is {face.size}, so it cannot be the back of a card of {size}"
        problem = Problem("bad-value", message, back.place, "Put both in one set.", card.id)
        return Face(Picture(()), size, (problem,))

    def _picture(self, link: str, report: Callable[[Problem], None]) -> Artwork:
        """Return `card:ID` or `back:ID` as it looks cut out."""
        side, _, card_id = link.partition(":")
        if self._drawing:
            hint = "To print one card on another's back, write 'back:' and under it 'card: ID'."
            raise Fault("template", "only the booklet and the box can picture a card", hint=hint)
        if card_id not in self.deck.faces:
            hint = suggest(card_id, self.deck.faces)
            raise Fault("bad-value", f"there is no card '{card_id}' to picture", hint=hint)
        face = (self.front if side == "card" else self.back)(self.deck.faces[card_id])
        for problem in face.problems:
            report(problem)
        if link not in self._pictures:
            edge = rectangle(Rect(0, 0, *face.size), CORNER_RADIUS)
            cut_out = Group((Shape(edge, WHITE), outlined(face.picture)), clip=edge)
            self._pictures[link] = Artwork(Picture((cut_out, Shape(edge, None, _EDGE))), face.size)
        return self._pictures[link]
