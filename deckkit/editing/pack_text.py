"""Writing to a pack.yaml. Each function takes its text and returns the new text."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from deckkit.deck.reader import FORMAT
from deckkit.deck.values import Entries, Text
from deckkit.editing import yaml_edit, yaml_style
from deckkit.editing.edits import FORM, PackEdit, TextAddress, address_of
from deckkit.editing.yaml_style import NOTE, Noted
from deckkit.files import DeckFiles
from deckkit.l10n import catalog, editions, packs, words
from deckkit.l10n.catalog import Message
from deckkit.l10n.editions import Editions
from deckkit.l10n.packs import Entry, Pack
from deckkit.problems import DeckError, UsageError, errors

_HEAD = f"""\
# Type each translation between the empty quotes, and leave every `source` as it is.
# Keep each ___ (a blank for an answer) and each {{name}}. Inside the quotes, write " as \\".
# Comments that open with {NOTE} are deckkit's, and it rewrites them. It keeps all others.
format: {FORMAT}
"""
_GONE = "The deck no longer has this. Delete it, or give it the id that it has now."


def new(language: str) -> str:
    """Return the text of a pack with no entries."""
    return f"{_HEAD}language: {yaml_style.scalar(language)}\n"


def with_edits(book: Editions, file: Path, text: str, edits: Iterable[PackEdit]) -> str:
    """Set some fields, recording what each translates. Everything else stays as it was typed."""
    pack = PackText(book, file, text)
    return yaml_edit.edited(text, pack.patch(edits), file)


def updated(book: Editions, file: Path, text: str, edits: Iterable[PackEdit] = ()) -> str:
    """As `with_edits`, and also bring every entry up to date with the deck."""
    pack = PackText(book, file, text)
    return yaml_edit.edited(text, pack.patch(edits, everything=True), file)


def plural_note(source: str, language: str) -> list[str]:
    if "plural" not in source or not words.placeholders(source):
        return []
    branches = [
        f"{name} ({', '.join(map(str, numbers))})" if numbers else name
        for name, numbers in words.plurals(language).items()
    ]
    return [f"A plural in {language} has these branches: {'; '.join(branches)}."]


class PackText:
    """A pack as some text has it, beside everything that its deck prints."""

    def __init__(self, book: Editions, file: Path, text: str) -> None:
        """Raise DeckError if the text has errors: to write on would risk someone's work."""
        self.deck = deck = book.deck
        is_own = file.parent.parent == deck.folder / "lang"
        self.pack = pack = packs.read(file, deck.files if is_own else DeckFiles(file.parent), text)
        self.chain: list[Pack] = [pack, *(p for p in book.chain(pack.language) if p.file != file)]
        if faults := errors(problem for each in self.chain for problem in each.problems):
            raise DeckError(faults)
        self.messages = catalog.messages(deck, self.chain, editions.own_words(deck))
        self._cards = catalog.entries_by_card(deck, pack)

    def entry(self, address: TextAddress) -> Entry | None:
        """Return this pack's own entry, never one that it falls back to."""
        if address.part == "title":
            return self.pack.title
        return (self._cards if address.part == "cards" else self.pack.strings).get(address.key)

    def patch(self, edits: Iterable[PackEdit], everything: bool = False) -> dict[str, Any]:
        wanted: dict[TextAddress, dict[str, PackEdit]] = {}
        for edit in edits:
            wanted.setdefault(TextAddress(*edit.address[:2]), {})[edit.address.field] = edit
        in_pack = (each for each in self.messages if each.kind != "section")
        grouped = groupby(in_pack, lambda each: TextAddress(*address_of(each)[:2]))
        entries = {address: list(group) for address, group in grouped}
        known = {"cards": self.deck.faces, "strings": {**words.shipped("en"), **self.deck.strings}}
        for address in wanted:
            if address not in entries and address.key not in known.get(address.part, ()):
                raise UsageError(f"the deck has nothing to translate at {address}")
            entries.setdefault(address, [])
        patch: dict[str, Any] = {}
        for address, messages in entries.items():
            entry = self.entry(address)
            if everything or address in wanted:
                change = self._change(address, messages, wanted.get(address, {}))
            elif entry and entry.key == address.key:
                change = Noted({})  # This changes nothing, but shows where a new entry belongs.
            else:
                continue
            if address.part == "title":
                patch["source-title"] = Noted(change.value["source"], change.note)
                patch["title"] = change.value["text"]
            else:
                patch.setdefault(address.part, {})[address.key] = change
        for part in known if everything else ():
            patch[part] = patch.get(part, {}) | self._orphans(part, known[part])
        return {key: value for key, value in patch.items() if value}

    def _orphans(self, part: str, known: Collection[str]) -> dict[str, Noted]:
        """Mark the entries that the deck has no use for, and clear away those with no work."""
        entries = self.pack.cards if part == "cards" else self.pack.strings
        used = {entry.key for entry in self._cards.values()} if part == "cards" else known
        return {
            key: Noted(None if entry.is_blank else {}, [_GONE])
            for key, entry in entries.items()
            if key not in used
        }

    def _change(
        self, address: TextAddress, messages: Sequence[Message], edits: Mapping[str, PackEdit]
    ) -> Noted:
        entry = self.entry(address)
        given = entry.given.values if entry else {}
        sources = dict(entry.source) if entry else {}
        now = {each.field: each.source.value for each in messages}
        # Nearly every card has only a text and a keyword, and its source is then one line.
        is_plain = now.keys() <= {"text", "keyword"} and "text" in now
        is_plain &= not isinstance(given.get("source"), Entries)
        texts = {name: value.value for name, value in given.items() if isinstance(value, Text)}
        texts |= {name: edit.text for name, edit in edits.items()}
        stale = {}
        for name in ["text"] if is_plain else now:
            is_done = bool(texts.get(name, "").strip())
            was = edits[name].source if name in edits else sources.get(name)
            was = was if is_done and was else now[name]
            if not catalog.same(was, sources.get(name, "")):
                sources[name] = was
            if not catalog.same(was, now[name]):
                stale[name] = now[name]
        fields: dict[str, Any] = {}
        if now:
            fields["source"] = sources["text"] if is_plain else sources
        for each in messages:
            text = texts.get(each.field, "")
            notes = None if text.strip() and not stale else self._notes(each, is_plain)
            fields[each.field] = Noted(text, notes)
        for name, edit in edits.items():
            if name.startswith(FORM):
                fields.setdefault("forms", {})[name.removeprefix(FORM)] = edit.text
            elif name not in now:
                fields[name] = edit.text or None
        if "text" in given:  # 'llama: Lama.' is short for an entry, and is now written out.
            fields.setdefault("text", texts["text"])
        renamed = entry.key if entry and entry.key != address.key else None
        return Noted(fields, _stale_note(stale), renamed if address.part == "cards" else None)

    def _notes(self, message: Message, is_plain: bool) -> list[str]:
        notes = plural_note(message.source.value, self.pack.language)
        if "\\" in message.source.value:  # To YAML, "\_" is a no-break space.
            notes.append("Inside the quotes, write \\ as \\\\.")
        if is_plain and message.field == "keyword":
            notes.append(f"Source keyword: {message.source.value}")
        if message.translation and message.translation.place.file != self.pack.file:
            notes.append(f"Left empty, this prints: {message.translation.value}")
        return notes


def _stale_note(now: Mapping[str, str]) -> list[str]:
    lines = []
    for name, text in now.items():
        lines.append(f"STALE. The source{'' if name == 'text' else ' ' + name} now reads:")
        lines += [f"  {line}" for line in text.splitlines()]
    return lines
