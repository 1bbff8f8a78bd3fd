"""Duplicating, moving and removing cards."""

from deckkit.deck.model import Card, CardTable, Deck
from deckkit.deck.values import Items
from deckkit.editing import card_fields, card_stores, card_values
from deckkit.editing.card_change import CardChange
from deckkit.editing.editable_file import Saved
from deckkit.problems import UsageError


def duplicate(deck: Deck, card: Card) -> Saved:
    """Put a copy after the card; or, for an inherited card or in a workbook, after the others."""
    change = CardChange(deck, deck.sets[card.set], card)
    store, slot, table = change.store, change.slot, deck.sets[card.set].kept_in
    table = table if isinstance(table, CardTable) else None
    if slot is None or card_stores.is_inherited(deck, card):
        slot, values = None, card_values.stated(card)
        values["copies"] = values["copies"] if card.copies > 1 else None
        needs_id = card_fields.has_own_id(card)
    else:
        values = store.values(slot)
        needs_id = "id" in values and not (table and table.named_by)
    new_id = {"id": card_fields.free_id(deck, card.id)} if needs_id else {}
    if slot is None or (table and table.sheet):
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
    if to.set != card.set or why_unmovable(deck, to):
        raise UsageError("a card can be moved only among the cards that are listed with it")
    change = CardChange(deck, deck.sets[card.set], card, to)
    spot = card_stores.spot(change.deck, change.deck.faces[to.id])
    assert spot
    assert change.slot is not None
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
