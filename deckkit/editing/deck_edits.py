"""Changing a deck's own texts: a card's fields, the title, a string or the rules."""

from collections.abc import Mapping
from pathlib import Path

from deckkit.deck import card_choice, sections
from deckkit.deck.cards import KEYS, SAFE_NAME_HINT, SETTINGS, id_from_name, is_safe_name
from deckkit.deck.model import Card, CardSet, CardTable, Deck
from deckkit.deck.reader import ValueReader
from deckkit.deck.table_columns import NAMES
from deckkit.deck.values import Text
from deckkit.editing import card_fields, card_stores, card_values, yaml_lists
from deckkit.editing.card_change import CardChange
from deckkit.editing.card_values import Values
from deckkit.editing.editable_file import EditableFile, Saved, replace_together
from deckkit.editing.edits import FieldChange, TextAddress
from deckkit.editing.pending import PendingChange
from deckkit.pictures.names import is_shared_back
from deckkit.problems import UsageError, excerpt

Changes = Mapping[str, FieldChange]  # By the field's name.


def change_card(deck: Deck, card: Card, changes: Changes) -> str:
    """Set, add or clear some fields of a card, and return the id that it has afterwards."""
    change = CardChange(deck, deck.sets[card.set], card)
    present = {each.name: each.text for each in card_fields.of_card(deck, card)}
    for name, each in changes.items():
        each.check(present.get(name, ""))
    texts = {
        name: each.text for name, each in changes.items() if each.text != present.get(name, "")
    }
    if not (values := card_fields.values_of(deck, card, texts)):
        return card.id
    _check_id(deck, values, card)
    left = card_values.stated(card) | values
    if not any(left[key] for key in left.keys() - {"id", "keyword", "pack", "copies", "pick"}):
        raise UsageError("a card needs some text")
    if card_stores.is_inherited(deck, card):
        values = _over_the_bases(deck, card, values)
    if change.slot is None:
        change.append(_naming(deck, card, values) | values)
    else:
        change.store.change(change.slot, values)
    return change.save_changed("changing").ids[0][1] or card.id


def add_card(deck: Deck, card_set: CardSet, changes: Changes) -> str:
    """Add a card at the end of its set, and return its id."""
    deck = PendingChange(deck).loaded()  # Cards may have come and gone since it was read.
    change = CardChange(deck, card_set)
    texts = {name: each.text for name, each in changes.items() if each.text}
    if texts.get("copies") == "1":  # It is the default, and a table would gain a column for it.
        del texts["copies"]
    blank = Card("", card_set.name, card_set.place, {})
    values = card_fields.values_of(deck, blank, texts)
    words = [each.name for each in card_fields.of_new_card(deck, card_set) if each.is_main]
    if isinstance(table := card_set.kept_in, CardTable):
        needed = table.named_by or ("text" if "text" in words else "id")
    else:
        needed = next((name for name in ("text", *NAMES) if name in words), "id")
        if card_set.picture.are_its_cards:
            if "template" not in texts:
                raise UsageError("a card needs its picture, under 'template'")
            values = _shared_back(card_set) | values
        where = change.value_at(deck.file, ("sets", card_set.name, "where"))
        wanted = card_choice.read_where(where, ValueReader(deck.files)).wanted
        values |= {key: each[0].value for key, each in wanted.items() if each and key not in values}
        if needed in NAMES and needed in texts:
            made = card_fields.free_id(deck, id_from_name(card_set.name, texts[needed]))
            values.setdefault("id", made)
    is_textless = "write-in" in texts or ("id" in texts and texts.keys() - {*KEYS})
    if needed not in texts and not (needed == "text" and is_textless):
        what = {"text": "some text", "id": "an id"}.get(needed, f"its '{needed}'")
        raise UsageError(f"a card needs {what}")
    _check_id(deck, values)
    values |= {name: "" for name in card_fields.expected(deck, blank) if name not in values}
    return change.save_added("adding", change.append(values)).ids[0][1] or ""


def set_text(deck: Deck, address: TextAddress, change: FieldChange) -> None:
    """Set the deck's title, one of its strings, or the whole of its rules."""
    if address.part == "rules":
        _set_rules(deck, change)
        return
    pending = PendingChange(deck)
    key_path = ("title",) if address.part == "title" else ("strings", address.key)
    if isinstance(on_disk := pending.value_at(deck.file, key_path), Text):
        change.check(on_disk.value)
    if address.part == "title" and not change.text:
        raise UsageError("a deck needs a title")
    pending.patch(deck.file, key_path, change.text)
    pending.save("changing the title" if address.part == "title" else f"changing '{address.key}'")


def turn_off_checks(deck: Deck) -> Saved:
    """Make comments of the deck's own `checks`, such as a starter's count of its cards."""
    change = PendingChange(deck)
    if change.value_at(deck.file, ("checks",)) is None:
        raise UsageError("these checks come from the base, and are changed in its deck.yaml")
    note = "These checks have been turned off:"
    text = yaml_lists.commented_out(change.text(deck.file), (), "checks", note, deck.file)
    change.put_text(deck.file, text)
    return change.save("turning off the deck's checks")


def rules_text(deck: Deck) -> str:
    """Return the deck's rules.md, or else the rules that it prints, for it to start from."""
    source = deck.booklet.source
    if source is None:
        return ""
    text = deck.files.read_text(source)
    return (sections.COMMENT.sub("", text) if deck.booklet.is_supplied else text).strip()


def _set_rules(deck: Deck, change: FieldChange) -> None:
    """Write rules.md. Emptied, it is deleted, and any inherited or standard rules are printed."""
    file = EditableFile(deck.folder / "rules.md", deck.folder)
    change.check(present := rules_text(deck) if file.is_new else file.text)
    if change.text != present.strip():
        data = file.encode(change.text + "\n") if change.text else None
        replace_together({file: data}, "changing the rules")


def _shared_back(card_set: CardSet) -> Values:
    """Return the back that a folder of pictures gives to each card with none of its own."""
    backs = (card.back.value for card in card_set.cards if isinstance(card.back, Text))
    return next(({"back": back} for back in backs if is_shared_back(Path(back))), {})


def _over_the_bases(deck: Deck, card: Card, values: Values) -> Values:
    """Clear an inherited card's values by stating empty ones. A table's empty cell states none."""
    theirs = card_values.stated(deck.base.faces.get(card.id, card) if deck.base else card)
    cleared = [name for name, value in values.items() if value is None and theirs.get(name)]
    empty = {"copies": "1", "write-in": "false"}
    in_table = isinstance(deck.sets[card.set].kept_in, CardTable)
    for name in cleared:
        if name not in ("copies", "write-in") and (in_table or name in SETTINGS):
            raise UsageError(f"an inherited card cannot be without the base's '{name}'")
    return values | {name: empty.get(name, "") for name in cleared}


def _naming(deck: Deck, card: Card, values: Values) -> Values:
    """Return what makes a card of the deck's own a change to this inherited one."""
    table = deck.sets[card.set].kept_in
    name = table.named_by if isinstance(table, CardTable) else None
    if name and name not in values and id_from_name(card.set, card.field_text(name)) == card.id:
        return {name: card.field_text(name)}
    return {"id": card.id}


def _check_id(deck: Deck, values: Values, card: Card | None = None) -> None:
    if not (typed := values.get("id")):
        return
    if not (isinstance(typed, str) and is_safe_name(typed)):
        raise UsageError(f"{excerpt(str(typed))} cannot be an id. {SAFE_NAME_HINT}")
    if typed.casefold() in (each.id.casefold() for each in deck.faces.values() if each is not card):
        raise UsageError(f"another card has the id '{typed}'")
