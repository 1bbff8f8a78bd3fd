"""How long a card's text may be, found by drawing the card with longer and longer ones."""

from bisect import bisect
from dataclasses import replace

from deckkit import checks, markup
from deckkit.compose.faces import Faces
from deckkit.compose.renderer import FaceRenderer
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import Text, is_empty

_LONGEST = 4000  # Characters. A text that fits at this length has no box to fill.


class MaxLengths:
    """Measures each card design once, using the first card of that design that is asked for."""

    def __init__(self, edition: Deck) -> None:
        self._deck = edition
        self._renderer = FaceRenderer(edition, checks.review(edition))
        self._by_design: dict[object, int | None] = {}

    def of_field(self, card_id: str, name: str) -> int | None:
        """Return about how many characters of a field fit, at the template's smallest type."""
        if (card := self._deck.faces.get(card_id)) is None:
            return None
        filled = frozenset(key for key, value in card.fields.items() if not is_empty(value))
        design = (card.set, card.template and card.template.value, card.pick > 1, filled, name)
        if design not in self._by_design:
            self._by_design[design] = self._measure(card, name)
        return self._by_design[design]

    def _measure(self, card: Card, name: str) -> int | None:
        # Words from the set's other cards give a fair mix of widths.
        others = self._deck.sets[card.set].cards[:40] if "\n" not in card.field_text(name) else ()
        texts = [each.field_text(name) for each in (card, *others)]
        sample = " ".join(markup.plain(text).replace("_", "") for text in texts if text) + " "
        filler = sample * (_LONGEST // len(sample) + 1)

        def overflows(length: int) -> bool:
            text = Text(filler[:length], card.place_of(name))
            longer = replace(card, fields={**card.fields, name: text}, stated_pick=card.pick)
            problems = Faces(self._renderer).front(longer).problems
            return any(problem.code == "overflow" for problem in problems)

        most = next((length for length in (60, 500, _LONGEST) if overflows(length)), None)
        if most is None:
            return None
        fits = bisect(range(1, most), False, key=overflows)
        return (fits - fits % 10 if fits > 50 else fits) or None
