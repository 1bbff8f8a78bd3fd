"""Passing what was typed to `editing/`, and rereading the deck afterwards."""

from collections.abc import Mapping

from deckkit import files
from deckkit.editing import deck_edits, pack_edits
from deckkit.editing.editable_file import Conflict
from deckkit.editing.edits import TEXT_GONE, FieldChange, TextAddress
from deckkit.problems import DeckError, UsageError
from deckkit.studio import entries
from deckkit.studio.open_deck import OpenDeck
from deckkit.studio.open_edition import OpenEdition


def tidy(text: str) -> str:
    """Return typed text as it will be saved. Raise UsageError for a control character."""
    if control := files.CONTROL.search(text):
        code_point = f"U+{ord(control[0]):04X}"
        raise UsageError(f"there is an invisible character here, {code_point}. Delete it.")
    return files.trimmed(files.LINE_END.sub("\n", text))


def save(
    open_deck: OpenDeck, language: str, address: TextAddress, changes: Mapping[str, FieldChange]
) -> str:
    """Save one item, and return its key afterwards: an id made from a text changes with it."""
    edition = writable_edition(open_deck, language)
    deck = edition.source if edition.is_source else edition.deck
    card = deck.faces.get(address.key) if address.part == "cards" else None
    key = address.key
    # A card that only a pack has is no translation, so it is changed like a source card.
    if card and (edition.is_source or card.id not in edition.source.faces):
        if card.id not in edition.source.faces and deck.files.is_inherited(card.place.file):
            raise Conflict(TEXT_GONE)
        key = deck_edits.change_card(deck, card, changes)
    elif not edition.is_source:
        pack_edits.save_translation(entries.pack_of(edition.editions, language), address, changes)
    elif address.part == entries.NEW and key in deck.sets:
        key = deck_edits.add_card(deck, deck.sets[key], changes)
    elif address.part in ("title", "strings") or address == entries.RULES:
        if "text" in changes:
            deck_edits.set_text(deck, address, changes["text"])
    else:
        raise Conflict(TEXT_GONE)
    open_deck.refresh()
    return key


def tidied(
    edition: OpenEdition, address: TextAddress, changes: Mapping[str, FieldChange]
) -> dict[str, str]:
    """Return a saved card's fields that now read otherwise than they were typed, as tags may."""
    card = edition.source.faces.get(address.key) if address.part == "cards" else None
    if not (card and edition.is_source):
        return {}
    saved = entries.texts_of(card, edition.source)
    now = {name: saved.get(name, "") for name in changes}
    return {name: text for name, text in now.items() if text != changes[name].text}


def writable_edition(open_deck: OpenDeck, language: str | None) -> OpenEdition:
    if open_deck.is_bundled:
        raise UsageError("this deck comes with deckkit. Make a copy of it to change it.")
    open_deck.refresh()
    edition = open_deck.edition(language)
    if edition.load_errors:
        raise DeckError(edition.load_errors)
    if language not in (None, edition.language):
        raise Conflict(f"The deck no longer has the language {language}. Nothing was saved.")
    return edition
