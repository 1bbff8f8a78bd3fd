"""Finding and reading language packs."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from deckkit import languages, resources
from deckkit.deck import sections, styles, theme
from deckkit.deck.model import Deck, FontChoice
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Text, Value, is_empty
from deckkit.files import LARGEST_FILE, zips
from deckkit.files.deck_files import DeckFiles
from deckkit.files.zipped_files import ZippedFiles
from deckkit.l10n import match_cards, nested_fields, remarks
from deckkit.l10n.remarks import Remark
from deckkit.problems import DeckError, Fault, Place, Problem, UsageError, shown

PACK_FILE = "pack.yaml"
PACK_KEYS = (
    *("format", "language", "deck", "translators", "title", "source-title"),
    *("cards", "strings", "styles", "drop", "add", "fonts", "remarks", "source-rules"),
)
ENTRY_SETTINGS = ("forms", "pick", "copies", "back")
MEANT = "meant"  # In an entry, the marks of differences from the source that are meant.


@dataclass(frozen=True)
class PackEntry:
    """The translation of one card or string."""

    key: str
    place: Place
    source: Mapping[str, str]  # What was translated, by field.
    given: Entries  # Everything as it was written.

    @cached_property
    def texts(self) -> dict[str, Text]:
        """Return all that was written, by field or by its path in a list or mapping."""
        return nested_fields.flattened(self.given.values)

    def translation(self, name: str) -> Text | None:
        text = self.texts.get(name)
        return text if text and not is_empty(text) else None

    @property
    def is_blank(self) -> bool:
        """Tell whether it holds only its source, so that deleting it loses no work."""
        work = {name: value for name, value in self.given.values.items() if name != "source"}
        return all(map(is_empty, nested_fields.flattened(work).values()))


@dataclass(frozen=True)
class Pack:
    file: Path
    files: DeckFiles = field(compare=False, repr=False)  # The deck's, unless it lies outside.
    language: str
    deck: Text | None = None  # The name of the deck that it translates.
    translators: tuple[Text, ...] = ()
    title: PackEntry | None = None
    cards: Mapping[str, PackEntry] = field(default_factory=dict)
    strings: Mapping[str, PackEntry] = field(default_factory=dict)
    styles: Mapping[str, PackEntry] = field(default_factory=dict)  # Each one's `text` is its words.
    drop: tuple[Text, ...] = ()
    add: Entries | None = None
    fonts: Mapping[str, FontChoice] = field(default_factory=dict)
    font_files: tuple[Path, ...] = ()
    rules: Path | None = None
    remarks: Mapping[str, Remark] = field(default_factory=dict)  # By each text's id.
    source_rules: Mapping[str, Text] = field(default_factory=dict)  # What `rules` translates.
    places: Mapping[str, Place] = field(default_factory=dict)  # Where each top-level key is.
    problems: tuple[Problem, ...] = ()
    readable: bool = True
    is_inherited: bool = False  # It is the pack of a deck that this one is built on.
    kept_sections: tuple[sections.Section, ...] = ()  # Of `rules`, where only some apply.

    @property
    def folder(self) -> Path:
        return self.file.parent

    def place_of(self, key: str) -> Place:
        return self.places.get(key, Place(self.file, 1))

    @property
    def source_title(self) -> str:
        return " ".join(self.title.source.get("text", "").split()) if self.title else ""

    def owner(self, deck: Deck) -> Deck | None:
        """Return the one that it translates, of a deck and its bases."""
        if self.deck:
            return next((each for each in deck.lineage if each.name == self.deck.value), None)
        return self.recognised(deck)

    def recognised(self, deck: Deck) -> Deck | None:
        """Find its owner by what it holds: that deck's title, or mostly that deck's cards."""
        for each in deck.lineage:
            if each.title.split() == self.source_title.split():
                return each
        sources = {key: entry.source.get("text", "") for key, entry in self.cards.items()}
        for each in deck.lineage:
            shared = match_cards.keys_by_card(each, sources)
            if 2 * len(shared) >= min(len(sources), len(each.faces)):
                return each
        return None

    def refusal(self, deck: Deck) -> Problem:
        """Say that it is another deck's pack."""
        theirs = [f"'{self.source_title}'"] if self.source_title else []
        theirs += [f"the deck '{self.deck.value}'"] if self.deck else []
        whose = ", ".join(theirs) or "the cards of another deck"
        message = f"this pack translates {whose}, and not the deck '{deck.name}'"
        hint = (
            "Give each deck's pack a folder of its own. "
            f"If this is the same deck under a new name, write 'deck: {deck.name}' in the pack."
        )
        return Problem("bad-value", message, self.place_of("deck"), hint)

    def rules_sections(self) -> list[sections.Section]:
        """Read the sections of its rules.md, if it has one."""
        if self.kept_sections:
            return list(self.kept_sections)
        path = self.rules
        return sections.of_translation(path, self.files.read_text(path)) if path else []


def in_deck(owner: Deck, only: str | None, known: dict[Path, Pack], files: DeckFiles) -> list[Pack]:
    """Return the packs in a deck's own folder, or `only` one language's.

    `known` caches them by file. `files` are those of the deck that they are wanted for.
    """
    found = files.with_roots([owner.folder]).glob(f"lang/*/{PACK_FILE}", confined=False)
    wanted = [file for file in found if only in (None, _folder_language(file))]
    known.update({file: read(file, files) for file in wanted if file not in known})
    return [_unless_misplaced(known[file], owner) for file in wanted]


def _unless_misplaced(pack: Pack, deck: Deck) -> Pack:
    """Refuse another deck's pack. One whose deck has only been renamed or copied is kept."""
    if not (pack.deck and deck.whole) or pack.owner(deck) or pack.recognised(deck):
        return pack
    return replace(pack, problems=(pack.refusal(deck),), readable=False)


def in_folder(name: str | os.PathLike[str]) -> list[Pack]:
    """Read a pack that lives outside its deck, or a folder or zip file of such packs."""
    folder = Path(os.path.abspath(name))  # noqa: PTH100 - resolve() would rename a linked folder.
    if archive := zips.archive_of(folder):
        return _in_zip(folder, archive)
    own = folder if folder.is_file() else folder / PACK_FILE
    if not (found := [own] if own.exists() else sorted(folder.glob(f"*/{PACK_FILE}"))):
        raise UsageError(f"there is no {PACK_FILE} in {shown(folder)}")
    return [read(file, DeckFiles(file.parent)) for file in found]


def _in_zip(folder: Path, archive: Path) -> list[Pack]:
    """Read the outermost packs: zipping a folder puts them one level down, or more."""
    try:
        paths = zips.paths(archive, LARGEST_FILE)
    except Fault as fault:
        raise DeckError([fault.problem]) from fault
    if not (found := [p for p in paths if p.name == PACK_FILE and p.is_relative_to(folder)]):
        raise UsageError(f"there is no {PACK_FILE} in {shown(folder)}")
    depth = min(len(file.parts) for file in found)
    return [read(f, ZippedFiles(f.parent, paths)) for f in found if len(f.parts) == depth]


def command(verb: str, deck: Deck, language: str, folder: Path | None = None) -> str:
    """Return the command line for a hint: for the pack in `folder`, or else for a new pack."""
    is_bundled = deck.folder.parent == resources.DECKS
    name = deck.name if is_bundled else _shell_path(deck.folder)
    tag = language if verb.startswith("lang") else f"--lang {language}"
    if folder is None and is_bundled:
        folder = Path(language)
    option = (
        f" --pack {_shell_path(folder)}" if folder and folder.parent != deck.folder / "lang" else ""
    )
    return f"deckkit {verb} {name} {tag}{option}"


def _shell_path(folder: Path) -> str:
    return f'"{shown(folder)}"' if " " in shown(folder) else shown(folder)


def read(file: Path, files: DeckFiles, text: str | None = None) -> Pack:
    """Read a pack, which is confined to `files`. `text` stands in for what `file` holds."""
    reader = ValueReader(files, file.parent)
    unsaved = text and text.removeprefix("\ufeff").replace("\r\n", "\n")
    language = _folder_language(file)
    top, rules = None, None
    try:
        top = reader.document(files.file_at(file) if text is None else file, PACK_KEYS, unsaved)
        rules = files.optional_file_at(file.parent / "rules.md")
    except Fault as fault:
        reader.problems.append(fault.at(Place(file)))
    if top is None:
        return Pack(file, files, language, problems=tuple(reader.problems), readable=False)
    given = top.values
    stated = reader.language(given.get("language"))
    if stated and files.folder != file.parent and language not in ("und", stated):
        message = f"the pack says it is '{stated}', but its folder is '{file.parent.name}'"
        reader.report("bad-value", message, top.keys["language"], "Make the two agree.")
    elif stated:
        language = stated
    elif language == "und" and "language" not in given:
        hint = "Add a line such as 'language: pl'."
        reader.report("bad-value", "the pack does not say its language", top.place, hint)
    title = None
    written = reader.text(given.get("title"), "title", may_be_empty=True)
    if place := top.keys.get("title", top.keys.get("source-title")):
        source = _source(given.get("source-title"), reader)
        title = PackEntry("title", place, source, _only_text(written or Text("", place)))
    return Pack(
        file=file,
        files=files,
        language=language,
        deck=reader.text(given.get("deck"), "deck"),
        translators=reader.names(given.get("translators"), "translators"),
        title=title,
        cards=_entries(given.get("cards"), "cards", reader),
        strings=_entries(given.get("strings"), "strings", reader),
        styles=_styles(given.get("styles"), reader),
        drop=reader.names(given.get("drop"), "drop"),
        add=reader.entries(given.get("add"), "add"),
        fonts=theme.fonts(given.get("fonts"), reader),
        font_files=theme.font_files(reader),
        rules=rules,
        remarks=remarks.read(given.get("remarks"), reader),
        source_rules=reader.texts(given.get("source-rules"), "source-rules"),
        places=top.keys,
        problems=tuple(reader.problems),
    )


def _folder_language(file: Path) -> str:
    try:
        return languages.normalise(file.parent.name)
    except ValueError:
        return "und"


def _entries(value: Value | None, what: str, reader: ValueReader) -> dict[str, PackEntry]:
    listed = reader.entries(value, what)
    entries = {}
    seen: dict[str, str] = {}
    for key, item in listed.values.items():
        if what == "cards" and (first := seen.setdefault(key.casefold(), key)) != key:
            message = f"'{key}' is already translated on line {listed.keys[first].line}"
            hint = "Keep one of them; capitals make no difference to an id."
            reader.report("duplicate-id", message, listed.keys[key], hint, key)
            continue
        keys = ("source", "text", MEANT) if what == "strings" else None
        given = (
            _only_text(item) if isinstance(item, Text) else reader.entries(item, f"'{key}'", keys)
        )
        for name, field_value in given.values.items():
            if name in ("text", "keyword"):  # Any other field may be a list or a mapping.
                reader.text(field_value, name, may_be_empty=True)
        source = _source(given.values.get("source"), reader)
        entries[key] = PackEntry(key, listed.keys[key], source, given)
    return entries


def _styles(value: Value | None, reader: ValueReader) -> dict[str, PackEntry]:
    listed, entries = reader.entries(value, "styles"), {}
    for name, place in listed.keys.items():
        given = reader.entries(listed.values[name], f"the style '{name}'", ("source", "words"))
        words = _only_text(styles.words(given.values.get("words"), place, reader))
        entries[name] = PackEntry(name, place, _source(given.values.get("source"), reader), words)
    return entries


def _only_text(text: Text) -> Entries:
    return Entries({"text": text}, {"text": text.place}, text.place)


def _source(value: Value | None, reader: ValueReader) -> dict[str, str]:
    if isinstance(value, Text):
        return {} if is_empty(value) else {"text": value.value}
    texts = nested_fields.flattened(reader.entries(value, "source").values)
    return {path: text.value for path, text in texts.items()}
