"""Cards that `each` or a folder of pictures makes. To change one, they are first listed in YAML."""

from deckkit.deck.model import Card, CardSet, CardTable, Deck
from deckkit.deck.values import Text
from deckkit.drawing.caching import cached_on_instance
from deckkit.editing import card_stores, card_values
from deckkit.editing.pending import PendingChange
from deckkit.problems import UsageError


@cached_on_instance
def has_picture_files(deck: Deck, set_name: str) -> bool:
    """Tell whether the deck's own `cards:` names pictures, rather than listing them."""
    card_set = deck.sets[set_name]
    if not card_set.picture.are_its_cards or card_set.kept_in:
        return False
    if not any(card.place.file == deck.file for card in card_set.cards):
        return False
    return isinstance(PendingChange(deck).value_at(deck.file, card_set.key_path), Text)


def is_made(deck: Deck, card: Card) -> bool:
    if deck.files.is_inherited(card.place.file):
        return False
    return card_stores.spot(deck, card) is None or has_picture_files(deck, card.set)


def note(deck: Deck, card: Card) -> str | None:
    """Say what else a change to this card will do."""
    if not is_made(deck, card):
        return None
    if has_picture_files(deck, card.set):
        return (
            "Your first change lists these cards in deck.yaml. "
            "Pictures that reach their folder after that are not cards until you add them."
        )
    return "Your first change lists these cards one by one, in place of the set's 'each'."


def write_out(change: PendingChange, card_set: CardSet) -> Deck:
    """List a set's made cards before its others, with the same ids, and return the deck then."""
    deck = change.deck
    assert not isinstance(card_set.kept_in, CardTable)
    made = [_item(card) for card in card_set.cards if is_made(deck, card)]
    if has_picture_files(deck, card_set.name):
        # With `picture` stated, the list is still a set of pictures, whose box shows them.
        change.patch(deck.file, ("sets", card_set.name), {"cards": made, "picture": {}})
    else:
        store = card_stores.ListStore(change, card_set.kept_in or deck.file, card_set.key_path)
        store.prepend(made)
    change.patch(deck.file, ("sets", card_set.name, "each"), None)
    change.require_readable()
    if _contents(change.loaded()) != _contents(deck):
        raise UsageError("these cards would differ if they were listed. Change them in deck.yaml.")
    return change.loaded()


def _item(card: Card) -> card_values.Values:
    values = card_values.stated(card)
    if card.copies == 1:
        del values["copies"]
    values = {name: card_values.as_written(name, value) for name, value in values.items()}
    return {"id": card.id} | values


def _contents(deck: Deck) -> list[tuple[str, card_values.Values]]:
    return [(card.id, card_values.stated(card)) for card in deck.faces.values()]
