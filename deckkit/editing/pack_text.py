"""Working out the new text of a pack.yaml. Nothing here writes a file."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

from deckkit.deck.values import Entries, Value, bare
from deckkit.editing import yaml_edit
from deckkit.editing.edits import FORM, PackEdit, TextAddress, address_of
from deckkit.editing.open_pack import OpenPack
from deckkit.editing.yaml_style import Noted, noted
from deckkit.l10n import catalog, nested_fields, words
from deckkit.l10n.catalog import Message
from deckkit.l10n.packs import MEANT
from deckkit.problems import UsageError

KEYWORDS_NOTE = "Keywords, with commas between them. List every form that your cards use."
_ORPHAN_NOTE = "The deck no longer has this. Delete it, or give it the id that it has now."


def plural_note(source: str, language: str) -> list[str]:
    if "plural" not in source or not words.placeholders(source):
        return []
    branches = [
        f"{name} ({', '.join(map(str, numbers))})" if numbers else name
        for name, numbers in words.plurals(language).items()
    ]
    return [f"A plural in {language} has these branches: {'; '.join(branches)}."]


def edited(pack: OpenPack, edits: Iterable[PackEdit]) -> str:
    return yaml_edit.edited(pack.text, patched(pack, edits), pack.parsed.file)


def patched(pack: OpenPack, edits: Iterable[PackEdit], update_all: bool = False) -> dict[str, Any]:
    """Set some fields. With `update_all`, also bring every other entry up to date with the deck."""
    edits_by_entry: dict[TextAddress, dict[str, PackEdit]] = {}
    for edit in edits:
        part, key, field = edit.address
        edits_by_entry.setdefault(TextAddress(part, key), {})[field] = edit
    in_pack = (each for each in pack.messages if each.kind != "section")
    grouped = groupby(in_pack, lambda each: address_of(each)._replace(field="text"))
    messages_by_entry = {address: list(group) for address, group in grouped}
    for address in edits_by_entry:
        if address not in messages_by_entry:
            raise UsageError(f"the deck has nothing to translate at {address}")
    patch: dict[str, Any] = {}
    for address, messages in messages_by_entry.items():
        entry = pack.entry(address)
        needs_entry = entry or not all(map(pack.is_inherited_and_current, messages))
        if (update_all and needs_entry) or address in edits_by_entry:
            change = _entry_patch(pack, address, messages, edits_by_entry.get(address, {}))
        elif entry and entry.key == address.key:
            change = Noted({})  # This changes nothing, but shows where a new entry belongs.
        else:
            continue
        if address.part == "title":
            patch["source-title"] = Noted(change.value["source"], change.note)
            patch["title"] = change.value["text"]
        else:
            if address.part == "styles" and change.value:
                change = _as_words(change, is_edited=address in edits_by_entry)
            patch.setdefault(address.part, {})[address.key] = change
    if update_all:
        for part in ("cards", "strings"):
            patch[part] = patch.get(part, {}) | _orphans(pack, part)
    return {key: value for key, value in patch.items() if value}


def _as_words(change: Noted, *, is_edited: bool) -> Noted:
    """Write a style's text under `words`. A list that the translator typed stays as it is."""
    words = noted(change.value["text"])
    written = {"words": words} if is_edited or not words.value else {}
    return Noted({"source": change.value["source"], **written}, change.note)


def _orphans(pack: OpenPack, part: str) -> dict[str, Noted]:
    """Mark the entries that the deck no longer uses, and remove those that are untranslated."""
    entries = pack.parsed.cards if part == "cards" else pack.parsed.strings
    cards = {entry.key for entry in pack.entries_by_card.values()}
    used = cards if part == "cards" else {*words.shipped("en"), *pack.deck.strings}
    orphans = {key: entry for key, entry in entries.items() if key not in used}
    return {key: Noted(None if it.is_blank else {}, [_ORPHAN_NOTE]) for key, it in orphans.items()}


def _entry_patch(
    pack: OpenPack, address: TextAddress, messages: Sequence[Message], edits: Mapping[str, PackEdit]
) -> Noted:
    """Return the patch for one card or string: its source, its translations and their notes."""
    entry = pack.entry(address)
    given = entry.given.values if entry else {}
    recorded = dict(entry.source) if entry else {}
    current = {each.field: each.source.value for each in messages}
    # Nearly every card has only a text and a keyword. Its `source` is then a text, not a mapping.
    is_plain = current.keys() <= {"text", "keyword"} and "text" in current
    is_plain &= not isinstance(given.get("source"), Entries)
    texts = {name: text.value for name, text in entry.texts.items()} if entry else {}
    texts |= {name: edit.text for name, edit in edits.items()}
    stale = {}
    for name in ["text"] if is_plain else current:
        is_translated = bool(texts.get(name, "").strip())
        source = edits[name].source if name in edits else recorded.get(name)
        source = source if is_translated and source else current[name]
        if not catalog.same(source, recorded.get(name, "")):
            recorded[name] = source
        if not catalog.same(source, current[name]):
            stale[name] = current[name]
    shapes = pack.deck.faces[address.key].fields if address.part == "cards" else {}
    sources = recorded["text"] if is_plain else nested_fields.nested(recorded, shapes)
    fields: dict[str, Any] = {"source": sources}
    for each in messages:
        text = texts.get(each.field, "")
        notes = None if text.strip() and not stale else _field_notes(pack, each, is_plain)
        is_nested = shapes and each.field not in shapes
        fields[each.field] = text if is_nested else Noted(text, notes)
    fields = nested_fields.nested(fields, shapes)
    if any(name == "text" or name.startswith(FORM) for name in edits):
        fields |= _inherited_settings(pack, messages, given)
    if forms := {
        n.removeprefix(FORM): e.text or None for n, e in edits.items() if n.startswith(FORM)
    }:
        forms = fields.get("forms", {}) | forms
        own = given.get("forms")
        left = {**(own.values if isinstance(own, Entries) else {}), **forms}
        fields["forms"] = forms if any(left.values()) else None
    if MEANT in edits:
        fields[MEANT] = edits[MEANT].text
    if "text" in given:  # The short form 'llama: Lama.' becomes a mapping, and keeps its text.
        fields.setdefault("text", texts["text"])
    old_key = entry.key if entry and entry.key != address.key else None
    return Noted(fields, _stale_note(stale), old_key if address.part == "cards" else None)


def _inherited_settings(
    pack: OpenPack, messages: Sequence[Message], given: Mapping[str, Value]
) -> dict[str, Any]:
    """Return the forms and pick of an inherited text, which a text of the pack's own would hide."""
    entries = (each.entry for each in messages if each.field == "text" and pack.inherits(each))
    inherited = next((entry.given.values for entry in entries if entry), {})
    return {
        key: bare(inherited[key]) for key in ("forms", "pick") if key in inherited.keys() - given
    }


def _field_notes(pack: OpenPack, message: Message, is_plain: bool) -> list[str]:
    notes = plural_note(message.source.value, pack.parsed.language)
    if "\\" in message.source.value:  # To YAML, "\_" is a no-break space.
        notes.append("Inside the quotes, write \\ as \\\\.")
    if message.kind == "style":
        notes.append(KEYWORDS_NOTE)
    if is_plain and message.field == "keyword":
        notes.append(f"Source keyword: {message.source.value}")
    if message.translation and (pack.inherits(message) or not pack.translates(message)):
        notes.append(f"Left empty, this prints: {message.translation.value}")
    return notes


def _stale_note(sources: Mapping[str, str]) -> list[str]:
    lines = []
    for name, text in sources.items():
        lines.append(f"STALE. The source{'' if name == 'text' else ' ' + name} now reads:")
        lines += [f"  {line}" for line in text.splitlines()]
    return lines
