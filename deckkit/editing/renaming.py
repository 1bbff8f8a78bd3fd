"""Keeping all that names a card pointed at it when its id changes.

An id that is made from a text or a name changes with it, and `imp-2` becomes `imp` once that goes.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from deckkit.deck import sections
from deckkit.deck.model import Card, Deck, KeyPath
from deckkit.deck.values import Entries, Items, Text, Value
from deckkit.editing import card_stores, yaml_lists
from deckkit.editing.card_names import name_of
from deckkit.editing.edits import parse_address
from deckkit.editing.pending import PendingChange
from deckkit.editing.yaml_style import Noted
from deckkit.l10n import catalog, nested_fields, packs
from deckkit.l10n.packs import Pack, PackEntry
from deckkit.problems import DeckError, UsageError, errors, excerpt

Successors = Mapping[str, Card | None]  # By a card's old id, what it is now. None if it is gone.

_PICTURED = re.compile(r"\]\(\s*(?:card|back):[^)\n]*")  # As in ![](card:king,queen).
_ID = re.compile(r"(?<=[:,+])( *)([^\s:,+]+)")
_KEPT = "This card has been removed from the deck. Its translation was:"


def id_of(card: Card | None) -> str | None:
    return card.id if card else None


def follow(change: PendingChange, renamed: Successors, now: Successors) -> None:
    """Add the new ids to the change. `now` is like `renamed`, but has every card."""
    deck = change.deck
    ids = {old.casefold(): id_of(card) for old, card in renamed.items()}
    _backs(change, now, ids)
    for name, selection in deck.selections.items():
        for key, wanted in (("where", selection.where), ("without", selection.without)):
            if any(text.place.file == deck.file for text in wanted.get("id", ())):
                _list_of_ids(change, deck.file, ("selections", name, key, "id"), ids)
    own = [p for p in packs.in_deck(deck, None, {}, deck.files) if deck.files.holds(p.file)]
    for pack in own:
        if pack.readable and not any(each.code == "syntax" for each in pack.problems):
            _pack(change, pack, renamed, ids)
        elif any(old in change.text(pack.file) for old in renamed):
            raise DeckError(errors(pack.problems))
    _rules(change, own, ids)


def _backs(change: PendingChange, now: Successors, ids: Mapping[str, str | None]) -> None:
    for card in change.deck.faces.values():
        if (old := (card.reverse or "").casefold()) not in ids or not now[card.id]:
            continue
        if ids[old] is None:
            front_name = excerpt(name_of(card))
            raise UsageError(
                f"this card is the back of {front_name}. First give that another back."
            )
        # Its slot is looked up afresh, since the last such change may have moved it.
        deck = change.loaded()
        front = deck.faces[(now[card.id] or card).id]
        if spot := card_stores.spot(deck, front):
            store = card_stores.of_card(change, deck, front)
            store.change(spot[1], {"back": {"card": ids[old]}})


def _list_of_ids(
    change: PendingChange, path: Path, key_path: KeyPath, ids: Mapping[str, str | None]
) -> None:
    """Rename an id, or those of a list. The id of a removed card is taken out."""
    value = change.value_at(path, key_path)
    listed = value.values if isinstance(value, Items) else [value]
    names = (each.value.strip().casefold() if isinstance(each, Text) else "" for each in listed)
    if patch := {index: ids[name] for index, name in enumerate(names) if name in ids}:
        is_emptied = list(patch.values()) == [None] * len(listed)
        whole = patch if isinstance(value, Items) else patch[0]
        change.patch(path, key_path, [] if is_emptied else whole)


def _pack(
    change: PendingChange, pack: Pack, renamed: Successors, ids: Mapping[str, str | None]
) -> None:
    deck, path = change.deck, pack.file
    for key_path, back in _backs_in(pack):
        if (old := back.strip().casefold()) in ids and renamed.get(str(key_path[1]), True):
            change.patch(path, (*key_path, "back"), ids[old] and {"card": ids[old]})
    if pack.drop:
        _list_of_ids(change, path, ("drop",), ids)
    # An entry that was found by its source alone gets its card's id, if another card takes its key.
    paired = catalog.entries_by_card(deck, pack)
    taken = {new.casefold() for new in ids.values() if new}
    keys = {
        entry.key: ids.get(card_id.casefold(), card_id)
        for card_id, entry in paired.items()
        if card_id in renamed or entry.key.casefold() in taken
    }
    needed = {new.casefold() for new in keys.values() if new}
    keys = {key: None for key in pack.cards if key.casefold() in needed} | keys
    remarks = {}
    for name in pack.remarks:
        part, key, _ = address = parse_address(name)
        if part == "cards" and (key in keys or key.casefold() in ids):
            new = keys[key] if key in keys else ids[key.casefold()]
            remarks[name] = new and str(address._replace(key=new))
    sources = {
        entry.key: _source(deck, deck.faces[old], card, entry)
        for old, card in renamed.items()
        if card and (entry := paired.get(old))
    }
    for part, names in (("cards", keys), ("remarks", remarks)):
        for key in (key for key, new in names.items() if new is None):
            if part == "cards" and pack.cards[key].is_blank:
                change.patch(path, (part, key), None)
            else:
                text = yaml_lists.commented_out(change.text(path), (part,), key, _KEPT, path)
                change.put_text(path, text)
        if patch := {
            new: Noted(sources.get(old, {}), None, old) for old, new in names.items() if new
        }:
            change.patch(path, (part,), patch)


def _backs_in(pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    """Yield the key path of each entry or added card that has a card on its back, and that id."""
    found: dict[KeyPath, Value] = {("cards", key): each.given for key, each in pack.cards.items()}
    for name, listed in pack.add.values.items() if pack.add else ():
        items = listed.values if isinstance(listed, Items) else ()
        found |= {("add", name, index): item for index, item in enumerate(items)}
    for key_path, value in found.items():
        given = value.values if isinstance(value, Entries) else {}
        if back := nested_fields.flattened(given).get("back.card"):
            yield key_path, back.value


def _source(deck: Deck, old: Card, new: Card, entry: PackEntry) -> dict[str, Any]:
    """Return the patch of an entry's `source`: only a translation that has one can be stale."""
    was, now = (
        {path: text.value for path, text in catalog.texts_of(card, deck).items()}
        for card in (old, new)
    )
    if was == now or (entry.source and not entry.is_blank):
        return {}
    card, texts = (new, now) if entry.is_blank else (old, was)
    is_plain = "text" in texts and texts.keys() <= {"text", "keyword"}
    patch = {"source": texts["text"] if is_plain else nested_fields.nested(texts, card.fields)}
    # The short form 'llama: Lama.' becomes a mapping, and keeps its text.
    return patch | ({"text": entry.texts["text"].value} if "text" in entry.texts else {})


def _rules(change: PendingChange, own: list[Pack], ids: Mapping[str, str | None]) -> None:
    """Rename the cards that the rules picture. A section's translations do not go stale for it."""

    def renamed(text: str) -> str:
        def one(found: re.Match[str]) -> str:
            return found[1] + (ids.get(found[2].casefold()) or found[2])

        return _PICTURED.sub(lambda picture: _ID.sub(one, picture[0]), text)

    deck, markers = change.deck, {}
    if (source := deck.booklet.source) == deck.folder / "rules.md":
        change.put_text(source, renamed(change.text(source)))
        for each in sections.of_source(source, deck.files):
            markers[each.marker] = each._replace(
                digest=sections.digest_of(renamed(each.text.value))
            ).marker
    for pack in own:
        for path in (pack.file, pack.rules) if pack.rules else ():
            text = sections.MARKER.sub(lambda m: markers.get(m[0], m[0]), change.text(path))
            change.put_text(path, renamed(text))
