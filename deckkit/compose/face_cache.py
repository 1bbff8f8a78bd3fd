"""Faces shared between cards of which their template reads the same, as with most backs."""

from deckkit.compose.renderer import Face, FaceRenderer
from deckkit.deck.model import Card
from deckkit.deck.values import Text
from deckkit.templates import views

MOST_WAYS = 32  # Of reading a card, in one template. Each is tried for every card.

_ByValues = dict[tuple[object, ...], Face]


class FaceCache:
    """A template sees a card only through its view, so equal readings give equal faces."""

    def __init__(self, renderer: FaceRenderer) -> None:
        self._renderer = renderer
        self._kept: dict[object, dict[frozenset[str], _ByValues]] = {}

    def face(self, template: Text, card: Card) -> Face:
        ways = self._kept.setdefault((template.value, card.set, *card.fields), {})
        for names, by_values in ways.items():
            if face := by_values.get(_values(card, names)):
                return face
        face = self._renderer.card(template, card)
        if not face.problems and len(ways) < MOST_WAYS:  # A problem names its own card.
            ways.setdefault(face.fields_read, {})[_values(card, face.fields_read)] = face
        return face


def _values(card: Card, names: frozenset[str]) -> tuple[object, ...]:
    return tuple([views.value_key(card, name) for name in sorted(names)])
