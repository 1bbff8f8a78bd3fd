"""One language pack being worked on: where it is, what it holds, and saving changes to it."""

import os
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from pathlib import Path

from deckkit import files, languages, resources
from deckkit.deck import loader, sections
from deckkit.deck.model import Deck
from deckkit.editing import pack_text, rules_text
from deckkit.editing.editable_file import encoded
from deckkit.editing.edits import PackEdit, address_of
from deckkit.l10n import catalog, editions, localise, packs
from deckkit.l10n.catalog import Message
from deckkit.l10n.editions import Editions
from deckkit.output import staging
from deckkit.problems import DeckError, UsageError, errors, shown, suggest

RULES_FILE = "rules.md"


def read_deck(file: Path) -> Deck:
    """Raise DeckError for a deck with errors: its missing cards would pass for deleted ones."""
    deck = loader.read_deck(file)
    if faults := errors(deck.problems):
        raise DeckError(faults)
    return deck


def existing(deck: Deck, tag: str | None, outside: str | None) -> list["OpenPack"]:
    """Open the packs in the folder `outside`, or else in the deck; with `tag`, that one alone."""
    if tag is None:
        book = Editions(deck, [outside] if outside else [])
        return [OpenPack(book, pack.file, pack.language) for pack in book.outside or book.packs]
    if (job := for_language(deck, tag, outside)).is_new:
        raise UsageError(f"there is no {shown(job.file)}. To start it: {job.command('lang add')}")
    return [job]


def for_language(deck: Deck, tag: str, outside: str | None) -> "OpenPack":
    """Open a language's pack, which need not exist yet."""
    try:
        language = languages.normalise(tag)
    except ValueError as error:
        raise UsageError(f"{error}. Write one such as de, pl or pt-BR.") from error
    if language == "all":
        raise UsageError("name one language, such as de, pl or pt-BR")
    folder = Path(os.path.abspath(outside or deck.folder / "lang"))  # noqa: PTH100 - as in packs.
    is_one = bool(outside) and (folder.is_file() or (folder / packs.PACK_FILE).exists())
    has_packs = is_one or any(folder.glob(f"*/{packs.PACK_FILE}"))
    book = Editions(deck, [folder] if outside and has_packs else [])
    for pack in book.outside if outside else book.packs:
        if pack.language == language:
            return OpenPack(book, pack.file, language)
    if is_one:
        raise UsageError(
            f"{shown(folder)} holds a pack in {book.outside[0].language}, not {language}. "
            "Give each language a folder of its own."
        )
    if language == deck.language:
        raise UsageError(f"{deck.name} is written in {language}, so it needs no pack for that")
    if folder == deck.folder:
        raise UsageError("a pack needs a folder of its own. Leave out --pack to put it in lang/.")
    folder = folder if outside and not has_packs else folder / language
    return OpenPack(book, folder / packs.PACK_FILE, language)


class OpenPack:
    def __init__(self, book: Editions, file: Path, language: str) -> None:
        self.book, self.deck, self.file, self.language = book, book.deck, file, language
        self.is_new = not os.path.lexists(file)

    @cached_property
    def text(self) -> str:
        for pack in self.book.outside or self.book.packs:
            if pack.file == self.file and not pack.readable:
                raise DeckError(pack.problems)
        return pack_text.new(self.language) if self.is_new else files.read_text(self.file)

    @cached_property
    def state(self) -> pack_text.PackText:
        return pack_text.PackText(self.book, self.file, self.text)

    @property
    def is_outside(self) -> bool:
        return self.file.parent.parent != self.deck.folder / "lang"

    @cached_property
    def edition(self) -> Deck:
        own_words = editions.own_words(self.deck)
        return localise.localise(self.deck, self.language, self.state.chain, own_words)

    def command(self, verb: str) -> str:
        return packs.command(verb, self.deck, self.language, self.file.parent)

    def reopened(self) -> "OpenPack":
        return OpenPack(self.book, self.file, self.language)

    def is_own(self, message: Message) -> bool:
        """Whether the translation is in this pack, and not in one that it falls back to."""
        own = (self.file, self.state.pack.rules)
        return message.translation is not None and message.translation.place.file in own

    def acceptance(self, names: Collection[str]) -> list[PackEdit]:
        """Return the edits that confirm the named stale translations; with no names, all."""
        keys = {each.key.casefold(): each.key for each in self.state.messages}
        keys |= {m.entry.key.casefold(): m.key for m in self.state.messages if m.entry}
        for name in names:
            if name.casefold() not in keys:
                hint = suggest(name, keys.values())
                raise UsageError(f"there is no card, string or section '{name}'. {hint}")
        wanted = {keys[name.casefold()] for name in names}
        return [
            PackEdit(address_of(each), "" if each.kind == "section" else each.translation.value)
            for each in self.state.messages
            if each.translation and each.stale and self.is_own(each)
            if not names or each.key in wanted
        ]

    def update(self, edits: Sequence[PackEdit] = ()) -> list[Path]:
        """Bring the pack up to date, with these edits. Return the files that changed."""
        self._require_own_deck()
        in_pack = [edit for edit in edits if edit.address.part != "rules"]
        texts = {self.file.name: pack_text.updated(self.book, self.file, self.text, in_pack)}
        if self.deck.booklet.source and any(m.kind == "section" for m in self.state.messages):
            in_rules = (edit for edit in edits if edit.address.part == "rules")
            texts[RULES_FILE] = self._rules(self.deck.booklet.source, in_rules)
        folder = self.file.parent
        changed = {
            name: encoded(text, folder / name)
            for name, text in texts.items()
            if not (folder / name).is_file() or text != files.read_text(folder / name)
        }
        is_installed = resources.DECKS.parent.name == "bundled"  # And not in a checkout.
        if changed and is_installed and folder.is_relative_to(resources.DECKS):
            raise UsageError(
                f"{self.deck.name} is part of deckkit's installation, which an upgrade replaces. "
                f"To work in a folder of your own, add: --pack {self.language}"
            )
        return staging.replace_files(folder, changed) if changed else []

    def _require_own_deck(self) -> None:
        """Refuse another deck's pack, which an update would fill with this deck's texts."""
        pack = self.state.pack
        title = pack.title.source.get("text") if pack.title else None
        is_other = self.is_outside and title and not catalog.same(title, self.deck.title)
        if is_other and pack.cards and not catalog.entries_by_card(self.deck, pack):
            raise UsageError(
                f"{shown(self.file)} translates '{title}', and has no card of '{self.deck.title}'. "
                "Give each deck's pack a folder of its own. If it is this deck's, mend its "
                "source-title."
            )

    def _rules(self, source: Path, edits: Iterable[PackEdit]) -> str:
        """An edit with no text confirms a section, and one with a source leaves it stale."""
        file = self.state.pack.rules
        by_key = {edit.address.key: edit for edit in edits}
        return rules_text.updated(
            sections.of_source(source, self.deck.files),
            self.file.with_name(RULES_FILE),
            files.read_text(file) if file else rules_text.NEW,
            {key: edit.text for key, edit in by_key.items() if edit.text},
            [key for key, edit in by_key.items() if edit.source is None],
        )
