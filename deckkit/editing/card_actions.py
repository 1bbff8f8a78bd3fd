"""Duplicating, moving and removing cards."""

from itertools import count

from deckkit.deck.cards import is_safe_name
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import Items
from deckkit.editing import card_fields, card_stores
from deckkit.editing.card_change import CardChange
from deckkit.editing.editable_file import Saved
from deckkit.problems import UsageError


def duplicate(deck: Deck, card: Card) -> Saved:
    """Put a copy after the card; or, for an inherited card or in a workbook, after the others."""
    change = CardChange(deck, deck.sets[card.set], card)
    store, slot, table = change.store, change.slot, card_fields.table_of(deck, card)
    if slot is None or card_stores.is_inherited(deck, card):
        values = card_fields.stated(card) | {
            "copies": str(card.copies) if card.copies > 1 else None
        }
        new_id = {"id": _free_id(deck, card)} if card_fields.has_own_id(card) else {}
        return change.save_added("duplicating", change.append(values | new_id))
    values = store.values(slot)
    is_stated = "id" in values and not (table and table.named_by)
    new_id = {"id": _free_id(deck, card)} if is_stated else {}
    if table and table.sheet:
        return change.save_added("duplicating", change.append(values | new_id))
    at = store.slots.index(slot) + 1
    store.arrange([*store.slots[:at], slot, *store.slots[at:]])
    if new_id:
        store.change(store.slots[at], new_id)
    return change.save_added("duplicating", store.slots[at])


def why_unmovable(deck: Deck, card: Card) -> str | None:
    if card_stores.is_inherited(deck, card):
        return "Inherited cards keep the order that they have in the base."
    if (table := card_fields.table_of(deck, card)) and table.sheet:
        return "A workbook's rows are moved in your spreadsheet program."
    return card_fields.locked(deck, card)


def movable(deck: Deck, card: Card) -> list[Card]:
    """List, in order, the cards that this one can be moved among, with itself."""
    return [each for each in deck.sets[card.set].cards if not why_unmovable(deck, each)]


def move(deck: Deck, card: Card, to: Card) -> Saved:
    """Move a card to the place of another of its set, which makes way for it."""
    if reason := why_unmovable(deck, card):
        raise UsageError(reason)
    change, spot = CardChange(deck, deck.sets[card.set], card), card_stores.spot(deck, to)
    if to.set != card.set or why_unmovable(deck, to) or not spot or change.slot is None:
        raise UsageError("a card can be moved only among the cards that are listed with it")
    order = list(change.store.slots)
    at = order.index(spot[1])
    order.remove(change.slot)
    order.insert(at, change.slot)
    change.store.arrange(order)
    return change.save_changed("moving")


def remove(deck: Deck, card: Card) -> Saved:
    """Take a card out of its list or table. An inherited one is listed under `drop`."""
    change = CardChange(deck, deck.sets[card.set], card)
    if change.slot is not None:
        change.store.arrange([slot for slot in change.store.slots if slot != change.slot])
    if card_stores.is_inherited(deck, card):
        stated = change.value_at(deck.file, ("drop",))
        ids = [*card_stores.dropped(deck), card.id]
        drop = {len(stated.values): card.id} if isinstance(stated, Items) else ids
        change.patch(deck.file, (), {"extends": {}, "drop": drop})
    return change.save_changed("removing", is_removed=True)


def _free_id(deck: Deck, card: Card) -> str:
    taken = {card_id.casefold() for each in deck.lineage for card_id in each.faces}
    stem = card.id if is_safe_name(f"{card.id}-99999") else card.id[:40]
    return next(new for n in count(2) if (new := f"{stem}-{n}").casefold() not in taken)
