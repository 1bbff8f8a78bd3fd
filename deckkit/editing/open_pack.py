"""A language pack that has been read for editing, beside every text that its deck prints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from deckkit import markup
from deckkit.deck import sections
from deckkit.deck.model import Deck
from deckkit.deck.reader import FORMAT
from deckkit.deck.values import Entries, Text
from deckkit.editing import rules_text
from deckkit.editing.editable_file import EditableFile
from deckkit.editing.edits import FORM, TextAddress, address_of
from deckkit.editing.pack_location import PackLocation
from deckkit.editing.yaml_style import NOTE, scalar
from deckkit.files.deck_files import DeckFiles
from deckkit.l10n import catalog, localise, packs
from deckkit.l10n.catalog import Message
from deckkit.l10n.editions import own_words
from deckkit.l10n.packs import Pack, PackEntry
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
    stale: bool = False  # gettext calls this fuzzy.
    previous: str = ""  # The source that a stale translation was made from.
    notes: tuple[str, ...] = ()
    place: Place | None = None  # Its line, if it comes from an imported file.


class OpenPack:
    """A pack's two files as they were read. Saving refuses a file that has changed since."""

    def __init__(self, location: PackLocation) -> None:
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
            self.parsed = packs.read(path, files, self.text)
            fallbacks = (each for each in editions.chain(self.parsed.language) if each.file != path)
            self._chain = [self.parsed, *fallbacks]
            if faults := errors(problem for each in self._chain for problem in each.problems):
                raise DeckError(faults)
            self.rules_file = EditableFile(path.with_name("rules.md"), *folders)
            self.messages = catalog.messages(self.deck, self._chain, own_words(self.deck))
        except Fault as fault:
            raise DeckError([fault.at(Place(path))]) from fault
        self.entries_by_card = catalog.entries_by_card(self.deck, self.parsed)
        states = [each.state for each in self.messages]  # A card with a keyword counts twice.
        self.counts = {state: states.count(state) for state in ("translated", "stale", "missing")}
        self.has_sections = any(each.kind == "section" for each in self.messages)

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
                yield TextPair(address, source, text, stale, previous.strip()), message
            elif not is_unmarked:
                yield TextPair(address, source, rules_text.body(text), stale), message
            if address.is_card_text:
                for name, form in self._forms(message, wanted_forms).items():
                    yield TextPair(address._replace(field=FORM + name), source, form), message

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


def _is_in(message: Message, found: Sequence[Pack]) -> bool:
    file = message.translation and message.translation.place.file
    return file is not None and any(file in (pack.file, pack.rules) for pack in found)
