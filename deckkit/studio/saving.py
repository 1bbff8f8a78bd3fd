"""Writing what was typed into the deck's files, and never over a change made meanwhile."""

import contextlib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from deckkit.deck import files, sections, yaml_tree
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import Entries, Items, Text, Value, bare
from deckkit.output import staging
from deckkit.problems import DeckError, UsageError, errors
from deckkit.studio import entries
from deckkit.studio.edition import Edition
from deckkit.studio.workshop import Workshop
from deckkit.translation import jobs, pack_text, rules_text, yaml_edit
from deckkit.translation.edits import Address, Edit

_GONE = "This text has been reworded or removed on disk since you began. Nothing was saved."

Keys = tuple[str | int, ...]


class Conflict(Exception):
    """The file no longer holds what the writer saw."""


class Change(NamedTuple):
    text: str
    was: str  # What the field held when the writer began.
    source: str | None  # What they translated.


def tidy(text: str) -> str:
    if control := files.CONTROL.search(text):
        raise UsageError(
            f"there is an invisible character here, U+{ord(control[0]):04X}. Delete it."
        )
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def save(shop: Workshop, language: str, address: Address, changes: Mapping[str, Change]) -> str:
    """Return the entry's key afterwards: a card without an id gets another with its new text."""
    edition = _writable(shop, language)
    deck = edition.book.deck
    is_added = address.key in edition.deck.faces and address.key not in deck.faces
    if not edition.is_source and not (address.part == "cards" and is_added):
        _translate(edition, address, changes)
        shop.refresh()
        return address.key
    if address.part in ("title", "strings"):
        held = _Held(deck.file, deck)
        keys = ("title",) if address.part == "title" else ("strings", address.key)
        now = _at(held.tree, keys)
        for change in changes.values():
            _check(change, now.value if isinstance(now, Text) else change.was)
            held.patch(keys, change.text)
        shop.refresh()
        return address.key
    set_name, position = _write_card(edition, address, changes)
    shop.refresh()
    saved = shop.edition(language).deck.sets[set_name].cards
    return saved[min(position, len(saved) - 1)].id


def start_language(shop: Workshop, tag: str) -> str:
    deck = _writable(shop, None).book.deck
    job = jobs.for_language(jobs.read_deck(deck.file), tag, None)
    if not job.is_new:
        raise UsageError(f"the deck already has the language {job.language}")
    _keep_inside(job.file, deck)
    job.update()
    shop.refresh()
    return job.language


def _writable(shop: Workshop, language: str | None) -> Edition:
    if shop.is_bundled:
        raise UsageError("this deck comes with deckkit. Make a copy of it to change it.")
    shop.refresh()
    edition = shop.edition(language)
    if edition.broken:
        raise DeckError(edition.broken)
    if language not in (None, edition.language):
        raise Conflict(f"The deck no longer has the language {language}. Nothing was saved.")
    return edition


def _translate(edition: Edition, address: Address, changes: Mapping[str, Change]) -> None:
    job = entries.pack_of(edition.book, edition.language)
    is_rules = address.part == "rules"
    held = _Held(job.file.with_name(jobs.RULES_FILE) if is_rules else job.file, job.deck)
    entry = next((each for each in entries.of_pack(job) if each.address == address), None)
    fields = {each.name: each for each in entry.fields} if entry else {}
    edits = []
    for name, change in changes.items():
        if name not in fields:
            raise Conflict(_GONE)
        _check(change, fields[name].text)
        # If the source has moved on unseen, the translation is saved as stale.
        seen = None if change.source == fields[name].source else change.source
        edits.append(Edit(address._replace(field=name), change.text, seen))
    if not is_rules:
        held.replace(pack_text.with_edits(job.book, job.file, held.text, edits))
    elif edits and job.deck.booklet.source:
        [edit] = edits
        if sections.MARKER.search(edit.text):
            raise UsageError("a section cannot hold a 'section:' comment. Delete the comment.")
        source, text = sections.of_source(job.deck.booklet.source), held.text or rules_text.NEW
        accepted = [address.key] if edit.source is None else []
        held.replace(
            rules_text.updated(source, held.file, text, {address.key: edit.text}, accepted)
        )


def _write_card(
    edition: Edition, address: Address, changes: Mapping[str, Change]
) -> tuple[str, int]:
    """Return the card's set, and its position there."""
    deck = edition.book.deck if edition.is_source else edition.deck
    card = deck.faces.get(address.key) if address.part == "cards" else None
    if card:
        entry = entries.of_card(card, deck)
    elif address.part == entries.NEW and address.key in deck.sets:
        entry = entries.new_card(deck, address.key)
    else:
        raise Conflict(_GONE)
    if entry.locked:
        raise UsageError(entry.locked)
    if not changes.keys() <= {each.name for each in entry.fields}:
        raise Conflict(_GONE)
    texts = {name: change.text or None for name, change in changes.items()}
    if not texts.get("text", card) and (card is None or card.text.strip()):
        raise UsageError("a card needs some text")
    cards = deck.sets[entry.set or ""]
    held = _Held(entry.place.file, deck)
    keys, listed = _list_of(cards.name, held, deck)
    if card is None:
        filled = {name: text for name, text in texts.items() if text}
        held.patch((*keys, len(listed)), filled if len(filled) > 1 else filled["text"])
        return cards.name, len(cards.cards)
    index = _index_of(card, cards.cards, listed)
    now = bare(listed[index])
    for name, change in changes.items():
        _check(change, (now if isinstance(now, dict) else {"text": now}).get(name, ""))
    if isinstance(now, str):  # A card that is a bare line stays one if it can.
        whole = {name: text for name, text in ({"text": now} | texts).items() if text}
        held.patch((*keys, index), whole if len(whole) > 1 else whole["text"])
    else:
        held.patch((*keys, index), texts)
    return cards.name, cards.cards.index(card)


def _list_of(set_name: str, held: "_Held", deck: Deck) -> tuple[Keys, tuple[Value, ...]]:
    """Find a set's list: in deck.yaml, in a file of its own, or among a pack's added cards."""
    ways: list[Keys] = [(), ("add", set_name), ("cards",)]
    if held.file == deck.file:
        ways = [("sets", set_name, "cards"), ("sets", set_name)]
    for keys in ways:
        if isinstance(found := _at(held.tree, keys), Items):
            return keys, found.values
    if isinstance(named := _at(held.tree, ways[0]), Text) and named.value.strip():
        raise UsageError(
            f"write this set's first card in {named.value.strip()}, then add more here"
        )
    return ways[0], ()


def _index_of(card: Card, cards: tuple[Card, ...], listed: tuple[Value, ...]) -> int:
    """Several cards may share a line, and the loader leaves out those that it cannot read."""

    def is_it(item: Value) -> bool:
        text = item if isinstance(item, Text) else _at(item, ("text",))
        return item.place == card.place and text == card.fields.get("text")

    twins = [each.id for each in cards if (each.place, each.text) == (card.place, card.text)]
    matches = [index for index, item in enumerate(listed) if is_it(item)]
    if len(matches) != len(twins):
        raise Conflict(_GONE)
    return matches[twins.index(card.id)]


def _at(value: Value | None, keys: Keys) -> Value | None:
    for key in keys:
        value = value.values.get(str(key)) if isinstance(value, Entries) else None
    return value


def _check(change: Change, now: str) -> None:
    if now.strip() not in (change.was, change.text):
        raise Conflict("This text has been changed on disk since you began. Nothing was saved.")


def _keep_inside(file: Path, deck: Deck) -> None:
    if not file.resolve().is_relative_to(deck.folder.resolve()):
        raise UsageError(f"{file.name} would be outside the deck's folder, by way of a link")


class _Held:
    """A file as it was read. It is replaced only if it is still so."""

    def __init__(self, file: Path, deck: Deck) -> None:
        _keep_inside(file, deck)
        self.file = file
        self._data = self._read()
        self.text = files.decode(self._data, file)

    @property
    def tree(self) -> Value | None:
        tree, problems = yaml_tree.parse(self.text, self.file)
        if errors(problems):
            raise DeckError(errors(problems))
        return tree

    def patch(self, keys: Keys, value: Any) -> None:
        for key in reversed(keys):
            value = {key: value}
        self.replace(yaml_edit.edited(self.text, value, self.file))

    def replace(self, text: str) -> None:
        if text == self.text:
            return
        target, data = self.file.resolve(), jobs.encoded(text, self.file)
        mode = target.stat().st_mode if target.exists() else None
        if self._read() != self._data:
            raise Conflict(f"{self.file.name} was being changed just then. Save again.")
        staging.replace_files(target.parent, {target.name: data})
        if mode is not None:
            with contextlib.suppress(OSError):  # Some drives have no permissions to keep.
                target.chmod(mode)

    def _read(self) -> bytes:
        return files.read_bytes(self.file) if self.file.exists() else b""
