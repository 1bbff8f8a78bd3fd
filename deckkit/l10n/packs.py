"""Finding and reading language packs."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from deckkit import languages, resources
from deckkit.deck import sections, styles, theme
from deckkit.deck.model import Deck, FontChoice
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Text, Value, is_empty
from deckkit.files.deck_files import DeckFiles
from deckkit.l10n import nested_fields
from deckkit.problems import Fault, Place, Problem, UsageError, shown

PACK_FILE = "pack.yaml"
PACK_KEYS = (
    *("format", "language", "title", "source-title"),
    *("cards", "strings", "styles", "drop", "add", "fonts"),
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
    title: PackEntry | None = None
    cards: Mapping[str, PackEntry] = field(default_factory=dict)
    strings: Mapping[str, PackEntry] = field(default_factory=dict)
    styles: Mapping[str, PackEntry] = field(default_factory=dict)  # Each one's `text` is its words.
    drop: tuple[Text, ...] = ()
    add: Entries | None = None
    fonts: Mapping[str, FontChoice] = field(default_factory=dict)
    font_files: tuple[Path, ...] = ()
    rules: Path | None = None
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
    return [known[file] for file in wanted]


def in_folder(name: str | os.PathLike[str]) -> list[Pack]:
    """Read a pack that lives outside its deck, or a folder of such packs."""
    folder = Path(os.path.abspath(name))  # noqa: PTH100 - resolve() would rename a linked folder.
    own = folder if folder.is_file() else folder / PACK_FILE
    if not (found := [own] if own.exists() else sorted(folder.glob(f"*/{PACK_FILE}"))):
        raise UsageError(f"there is no {PACK_FILE} in {shown(folder)}")
    return [read(file, DeckFiles(file.parent)) for file in found]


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
        title=title,
        cards=_entries(given.get("cards"), "cards", reader),
        strings=_entries(given.get("strings"), "strings", reader),
        styles=_styles(given.get("styles"), reader),
        drop=reader.names(given.get("drop"), "drop"),
        add=reader.entries(given.get("add"), "add"),
        fonts=theme.fonts(given.get("fonts"), reader),
        font_files=theme.font_files(reader),
        rules=rules,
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
