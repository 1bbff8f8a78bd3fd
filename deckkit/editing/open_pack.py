"""A language pack that has been read for editing, beside every text that its deck prints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from deckkit import markup
from deckkit.deck import sections
from deckkit.deck.model import Deck
from deckkit.deck.reader import FORMAT
from deckkit.deck.values import Entries, Text
from deckkit.editing import rules_text
from deckkit.editing.editable_file import EditableFile
from deckkit.editing.edits import FORM, TextAddress, address_of, parse_address
from deckkit.editing.pack_location import PackLocation
from deckkit.editing.yaml_style import NOTE, scalar
from deckkit.files.deck_files import DeckFiles
from deckkit.l10n import catalog, localise, packs, words
from deckkit.l10n.catalog import Message
from deckkit.l10n.editions import own_words
from deckkit.l10n.packs import Pack, PackEntry
from deckkit.l10n.remarks import NO_REMARK, Remark
from deckkit.problems import DeckError, Fault, Place, errors

_NEW_PACK = f"""\
# Type each translation between the empty quotes, and leave every `source` as it is.
# Keep each ___ (a blank for an answer) and each {{name}}. Inside the quotes, write " as \\".
# Comments that open with {NOTE} are deckkit's, and it rewrites them. It keeps all others.
format: {FORMAT}
"""


@dataclass(frozen=True)
class TextPair:
    """A source text and its translation: a row of a worksheet, or an entry of a PO file."""

    address: TextAddress
    source: str
    translation: str = ""
    stale: bool = False  # In an imported file, any mark: gettext's fuzzy.
    previous: str = ""  # The source that a stale translation was made from.
    notes: tuple[str, ...] = ()
    remark: Remark = NO_REMARK
    place: Place | None = None  # Its line, if it comes from an imported file.


class OpenPack:
    """A pack's two files as they were read. Saving refuses a file that has changed since."""

    def __init__(self, location: PackLocation, imported: Sequence[TextPair] = ()) -> None:
        """Raise DeckError if the pack has errors: writing to it might lose someone's work."""
        editions, path, self.language = location
        self.location, self.deck = location, editions.deck
        self.is_outside = path.parent.parent != self.deck.folder / "lang"
        for known in editions.outside or editions.packs:
            if known.file == path and not known.readable:
                raise DeckError(known.problems)
        folders = (self.deck.folder, path.parent)
        try:
            self.pack_file = EditableFile(path, *folders)
            empty = f"{_NEW_PACK}language: {scalar(self.language)}\n"
            self.text = empty if self.pack_file.is_new else self.pack_file.text
            files = DeckFiles(path.parent) if self.is_outside else self.deck.files
            files = next((each.files for each in editions.outside if each.file == path), files)
            self.parsed = packs.read(path, files, self.text)
            fallbacks = (each for each in editions.chain(self.parsed.language) if each.file != path)
            self._chain = [self.parsed, *fallbacks]
            if faults := errors(problem for each in self._chain for problem in each.problems):
                raise DeckError(faults)
            self.rules_file = EditableFile(path.with_name("rules.md"), *folders)
            self.messages = catalog.messages(self.deck, self._chain, own_words(self.deck))
            if self.language == self.deck.language:
                self.messages += self._shipped_words()
            self.messages += self._imported_words(imported)
        except Fault as fault:
            raise DeckError([fault.at(Place(path))]) from fault
        self.entries_by_card = catalog.entries_by_card(self.deck, self.parsed)
        self.has_sections = any(each.kind == "section" for each in self.messages)
        self.translators = [name.value.strip() for name in self.parsed.translators]

    def _shipped_words(self) -> list[Message]:
        """List the words that deckkit has in the deck's own language, for a pack to improve on."""
        listed = {*self.deck.strings, *(each.key for each in self.messages if each.kind == "word")}
        shipped, at = words.shipped(self.language), self.parsed.place_of("strings")
        return [
            Message("word", name, "text", shipped[name], at, shipped[name])
            for name in own_words(self.deck)
            if name in shipped.keys() - listed
        ]

    def _imported_words(self, imported: Sequence[TextPair]) -> list[Message]:
        """List the words that a file translates although deckkit has them, so none is lost."""
        given = {pair.address for pair in imported if pair.translation}
        given -= set(map(address_of, self.messages))
        sources, at = words.for_language(self.deck.language), self.parsed.place_of("strings")
        found = (Message("word", name, "text", sources[name], at) for name in own_words(self.deck))
        return [each for each in found if address_of(each) in given]

    @property
    def counts(self) -> dict[str, int]:
        """Count the texts in each state. A card with a keyword counts twice."""
        marked = {address for address, remark in self.remarks.items() if remark.needs_work}
        states = [
            "stale" if each.translation and address_of(each) in marked else each.state
            for each in self.messages
        ]
        return {state: states.count(state) for state in ("translated", "stale", "missing")}

    @property
    def summary(self) -> str:
        return ", ".join(f"{count:,} {state}" for state, count in self.counts.items())

    def new_translators(self, names: Sequence[str]) -> list[str]:
        return [name for name in dict.fromkeys(names) if name not in self.translators]

    @cached_property
    def remark_keys(self) -> dict[TextAddress, str]:
        """The key of each remark in the pack, by the address that its text has now."""
        renamed = {("cards", entry.key): card for card, entry in self.entries_by_card.items()}
        renamed |= {("rules", each.key): key for key, each in self._own_sections.items()}
        addresses = ((parse_address(key), key) for key in self.parsed.remarks)
        return {at._replace(key=renamed.get(at[:2], at.key)): key for at, key in addresses}

    @cached_property
    def remarks(self) -> dict[TextAddress, Remark]:
        return {address: self.parsed.remarks[key] for address, key in self.remark_keys.items()}

    @cached_property
    def _own_sections(self) -> dict[str, sections.Section]:
        """The translation of each section in this language, by the source's key."""
        source = self.deck.booklet.source
        found: dict[str, sections.Section] = {}
        for pack in reversed(self._chain):
            if source and pack.language == self.language:
                theirs = pack.rules_sections()
                found |= sections.paired(sections.of_source(source, self.deck.files), theirs)
        return found

    @cached_property
    def inherited_sections(self) -> set[str]:
        listed = (each for each in self.messages if each.kind == "section")
        return {each.key for each in listed if self.is_inherited_and_current(each)}

    @cached_property
    def standard_sections(self) -> dict[str, str]:
        """The sections of the booklet that deckkit has for the deck's game, by digest."""
        return _by_digest(sections.of_ruleset(self.deck.rules, "en"), self.deck)

    @cached_property
    def section_sources(self) -> dict[str, str]:
        """Every known wording of the rules' sections, present or earlier, by digest."""
        recorded = (text.value for pack in self._chain for text in pack.source_rules.values())
        known = self.standard_sections | {sections.digest_of(text): text for text in recorded}
        for deck in self.deck.lineage:
            known |= _by_digest(deck.booklet.source, deck)
        return known

    @cached_property
    def edition(self) -> Deck:
        return localise.localise(self.deck, self.language, self._chain, own_words(self.deck))

    def entry(self, address: TextAddress) -> PackEntry | None:
        """Return this pack's own entry, never that of a pack that it falls back to."""
        if address.part == "title":
            return self.parsed.title
        if address.part == "styles":
            return self.parsed.styles.get(address.key)
        entries = self.entries_by_card if address.part == "cards" else self.parsed.strings
        return entries.get(address.key)

    def translates(self, message: Message) -> bool:
        """Tell whether the translation is in this pack's language, and not in a fallback's."""
        return _is_in(message, [self.parsed]) or self.inherits(message)

    def inherits(self, message: Message) -> bool:
        """Tell whether the translation is a base's, which this pack may replace."""
        return _is_in(
            message, [p for p in self._chain if p.is_inherited and p.language == self.language]
        )

    def is_inherited_and_current(self, message: Message) -> bool:
        return self.inherits(message) and not message.stale

    def pairs(self) -> Iterator[tuple[TextPair, Message]]:
        """Yield each text that a translator can fill in, with the message that it belongs to."""
        cards = (card for card in self.edition.faces.values() if card.has_blanks)
        blanks = (blank for card in cards for blank in markup.blanks_in(card.text))
        wanted_forms = sorted({blank.form for blank in blanks if blank.form})
        rules = self.rules_file
        parts = sections.of_translation(rules.path, rules.text) if self.has_sections else None
        is_unmarked = parts is not None and sections.is_unmarked(parts)
        for message in self.messages:
            address, source = address_of(message), message.source.value.strip()
            own = message.translation if self.translates(message) else None
            stale, text = bool(own and message.stale), own.value.strip() if own else ""
            if message.kind != "section":
                previous = message.entry.source[message.field] if stale and message.entry else ""
                yield self._pair(address, source, text, stale, previous.strip()), message
            elif not is_unmarked:
                digest = self._own_sections[message.key].digest if stale else ""
                previous = self.section_sources.get(digest, "").strip()
                yield self._pair(address, source, rules_text.body(text), stale, previous), message
            if address.is_card_text:
                for name, form in self._forms(message, wanted_forms).items():
                    yield self._pair(address._replace(field=FORM + name), source, form), message

    def _pair(
        self, address: TextAddress, source: str, text: str, stale: bool = False, previous: str = ""
    ) -> TextPair:
        remark = self.remarks.get(address, NO_REMARK)
        return TextPair(address, source, text, stale, previous, remark=remark)

    def _forms(self, message: Message, wanted: list[str]) -> dict[str, str]:
        """Return a card's grammatical forms. An answer also gets each that a blank asks for."""
        entry = message.entry if self.inherits(message) else self.entry(address_of(message))
        given = entry.given.values.get("forms") if entry else None
        written = given.values.items() if isinstance(given, Entries) else ()
        forms = {
            name: each.value.strip() if isinstance(each, Text) else "" for name, each in written
        }
        is_answer = self.deck.faces[message.key].set == "white"
        return forms | {name: "" for name in wanted if is_answer and name not in forms}


def _by_digest(rules: Path | None, deck: Deck) -> dict[str, str]:
    found = sections.of_source(rules, deck.files) if rules else ()
    return {each.digest: each.text.value for each in found}


def _is_in(message: Message, found: Sequence[Pack]) -> bool:
    file = message.translation and message.translation.place.file
    return file is not None and any(file in (pack.file, pack.rules) for pack in found)
