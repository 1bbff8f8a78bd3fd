"""A change to one list or table of cards, with all that follows from it."""

from deckkit.deck.model import Card, CardSet, Deck
from deckkit.editing import card_fields, card_stores, card_values, made_cards, named_art, renaming
from deckkit.editing.card_names import name_of
from deckkit.editing.card_values import Values
from deckkit.editing.editable_file import Conflict, Saved
from deckkit.editing.edits import TEXT_GONE
from deckkit.editing.pending import PendingChange
from deckkit.problems import UsageError, excerpt

_LEFT_OUT = (
    "that would leave the card out of the deck, by its copies or by its set's 'where', "
    "so it could not be opened here"
)


class CardChange(PendingChange):
    """Change `store`, then call a `save_` method. In `deck`, the cards concerned are listed."""

    def __init__(
        self, deck: Deck, card_set: CardSet, card: Card | None = None, to: Card | None = None
    ) -> None:
        """`to` is the card whose place `card` is to take."""
        super().__init__(deck)
        if card and (reason := card_fields.locked(deck, card)):
            raise UsageError(reason)
        is_made = any(each and made_cards.is_made(deck, each) for each in (card, to))
        if is_made or made_cards.has_picture_files(deck, card_set.name):
            deck = self.deck = made_cards.write_out(self, card_set)
            card_set, card = deck.sets[card_set.name], card and deck.faces[card.id]
        self._set, self._card = card_set, card
        self.slot = None  # An inherited card has none, until the deck changes it.
        if card and (spot := card_stores.spot(deck, card)):
            self.store, self.slot = card_stores.of_card(self, deck, card), spot[1]
            if not self.store.holds(self.slot, card):
                raise Conflict(TEXT_GONE)
        else:
            self.store = card_stores.of_set(self, card_set)

    def append(self, values: Values) -> int:
        """List a card after the set's others, and return its slot."""
        spots = filter(None, (card_stores.spot(self.deck, card) for card in self._set.cards))
        return self.store.add(values, max((slot for _, slot in spots), default=None))

    def save_changed(self, doing: str, *, is_removed: bool = False) -> Saved:
        """Save, and name this change's card first among the ids."""
        assert self._card
        now = self._successors(is_removed=is_removed)
        first = (self._card.id, renaming.id_of(now[self._card.id]))
        return self._save(f"{doing} {excerpt(name_of(self._card))}", first, now)

    def save_added(self, doing: str, slot: int) -> Saved:
        """Save, and name the new card in this slot first among the ids."""
        after, spot = self.loaded(), (self.store.name, slot)
        added = [card for card in after.faces.values() if card_stores.spot(after, card) == spot]
        if not (card := next((each for each in added if each.set == self._set.name), None)):
            self.require_readable()
            raise UsageError(_LEFT_OUT)
        now = self._successors(added=len(added))
        if self._card and card.id not in self.deck.faces:
            named_art.follow(self, [(self._card.id, card.id)])
        return self._save(f"{doing} {excerpt(name_of(card))}", (None, card.id), now)

    def _save(
        self, what: str, first: tuple[str | None, str | None], now: renaming.Successors
    ) -> Saved:
        renamed = {old: new for old, new in now.items() if not new or new.id != old}
        if renamed and not self.deck.source_language:
            renaming.follow(self, renamed, now)
        named_art.follow(self, [(old, new.id) for old, new in renamed.items() if new])
        others = [(old, renaming.id_of(new)) for old, new in renamed.items() if old != first[0]]
        return self.save(what, [first, *others])

    def _successors(self, *, added: int = 0, is_removed: bool = False) -> renaming.Successors:
        """Find what each card has become. Refuse the change if others come, go or alter."""
        before, after, store = self.deck, self.loaded(), self.store
        by_spot: dict[object, list[Card]] = {}
        for card in after.faces.values():
            by_spot.setdefault(card_stores.spot(after, card), []).append(card)
        spots = {card.id: card_stores.spot(before, card) for card in before.faces.values()}
        now: dict[str, Card | None] = {}
        for card in before.faces.values():
            if spot := spots[card.id]:
                slot = store.moves.get(spot[1], spot[1]) if spot[0] == store.name else spot[1]
                # Several sets may read one row, and a change may move it from one to another.
                readers = by_spot.get((spot[0], slot), ())
                now[card.id] = min(readers, key=lambda each: each.set != card.set, default=None)
        found = {card.id for card in now.values() if card}
        now |= {old: None if old in found else after.faces.get(old) for old in spots.keys() - now}
        gone = {spots[old] or old for old, card in now.items() if card is None}
        own = {spots[self._card.id] or self._card.id} if self._card else set()
        others = len(after.faces) - len({card.id for card in now.values() if card}) - added
        is_altered = any(
            new and _content(before.faces[old]) != _content(new)
            for old, new in now.items()
            if (spots[old] or old) not in own
        )
        if is_altered or gone != (own if is_removed else set()) or (others and self._card):
            self.require_readable()
            misread = f"with this change, {store.name[0].name} would be read differently"
            raise UsageError(_LEFT_OUT if gone and gone == own and not is_removed else misread)
        return now


def _content(card: Card) -> Values:
    """Return a card's values but for empty ones, and its back, whose id is yet to be renamed."""
    return {key: each for key, each in card_values.stated(card).items() if each and key != "back"}
