"""Writing what was typed into the deck's files."""

from collections.abc import Mapping

from deckkit import files
from deckkit.deck import sections
from deckkit.deck.values import Text
from deckkit.editing import open_pack, pack_text, rules_text
from deckkit.editing.editable_file import GONE, Conflict, EditableFile, keep_inside
from deckkit.editing.edits import FieldChange, PackEdit, TextAddress
from deckkit.problems import DeckError, UsageError
from deckkit.studio import card_saving, entries
from deckkit.studio.edition import Edition
from deckkit.studio.open_deck import OpenDeck


def tidy(text: str) -> str:
    if control := files.CONTROL.search(text):
        raise UsageError(
            f"there is an invisible character here, U+{ord(control[0]):04X}. Delete it."
        )
    return files.trimmed(files.LINE_END.sub("\n", text))


def save(
    shop: OpenDeck, language: str, address: TextAddress, changes: Mapping[str, FieldChange]
) -> str:
    """Return the entry's key afterwards: a card without an id gets another with its new text."""
    edition = _writable(shop, language)
    deck = edition.book.deck
    is_added = address.key in edition.deck.faces and address.key not in deck.faces
    if not edition.is_source and not (address.part == "cards" and is_added):
        _translate(edition, address, changes)
        shop.refresh()
        return address.key
    if address.part in ("title", "strings"):
        held = EditableFile(deck.file, deck)
        keys = ("title",) if address.part == "title" else ("strings", address.key)
        now = held.at(keys)
        for change in changes.values():
            change.check(now.value if isinstance(now, Text) else change.was)
            held.patch(keys, change.text)
        shop.refresh()
        return address.key
    set_name, position = _write_card(edition, address, changes)
    shop.refresh()
    saved = shop.edition(language).deck.sets[set_name].cards
    return saved[min(position, len(saved) - 1)].id if saved else address.key


def start_language(shop: OpenDeck, tag: str) -> str:
    deck = _writable(shop, None).book.deck
    job = open_pack.for_language(open_pack.read_deck(deck.file), tag, None)
    if not job.is_new:
        raise UsageError(f"the deck already has the language {job.language}")
    keep_inside(job.file, deck)
    job.update()
    shop.refresh()
    return job.language


def _writable(shop: OpenDeck, language: str | None) -> Edition:
    if shop.is_bundled:
        raise UsageError("this deck comes with deckkit. Make a copy of it to change it.")
    shop.refresh()
    edition = shop.edition(language)
    if edition.broken:
        raise DeckError(edition.broken)
    if language not in (None, edition.language):
        raise Conflict(f"The deck no longer has the language {language}. Nothing was saved.")
    return edition


def _translate(edition: Edition, address: TextAddress, changes: Mapping[str, FieldChange]) -> None:
    job = entries.pack_of(edition.book, edition.language)
    is_rules = address.part == "rules"
    held = EditableFile(
        job.file.with_name(open_pack.RULES_FILE) if is_rules else job.file, job.deck
    )
    entry = next((each for each in entries.of_pack(job) if each.address == address), None)
    fields = {each.name: each for each in entry.fields} if entry else {}
    edits = []
    for name, change in changes.items():
        if name not in fields:
            raise Conflict(GONE)
        change.check(fields[name].text)
        # If the source has moved on unseen, the translation is saved as stale.
        seen = None if change.source == fields[name].source else change.source
        edits.append(PackEdit(address._replace(field=name), change.text, seen))
    if not is_rules:
        held.replace_text(pack_text.with_edits(job.book, job.file, held.text, edits))
    elif edits and job.deck.booklet.source:
        [edit] = edits
        if sections.MARKER.search(edit.text):
            raise UsageError("a section cannot hold a 'section:' comment. Delete the comment.")
        source, text = (
            sections.of_source(job.deck.booklet.source, job.deck.files),
            held.text or rules_text.NEW,
        )
        accepted = [address.key] if edit.source is None else []
        held.replace_text(
            rules_text.updated(source, held.file, text, {address.key: edit.text}, accepted)
        )


def _write_card(
    edition: Edition, address: TextAddress, changes: Mapping[str, FieldChange]
) -> tuple[str, int]:
    """Return the card's set, and its position there."""
    deck = edition.book.deck if edition.is_source else edition.deck
    if address.part == "cards" and (card := deck.faces.get(address.key)):
        card_saving.change(deck, card, changes)
        return card.set, deck.sets[card.set].cards.index(card)
    if address.part == entries.NEW and (cards := deck.sets.get(address.key)):
        card_saving.add(deck, cards, changes)
        return cards.name, len(cards.cards)
    raise Conflict(GONE)
