"""A deck, as the later stages see it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from deckkit import markup
from deckkit.deck.values import Text, Value
from deckkit.files.deck_files import DeckFiles
from deckkit.problems import Place, Problem
from deckkit.units import Size

KeyPath = tuple[str | int, ...]  # The keys and indexes that lead to a value in a YAML file.
_DESCRIBING = ("text", "effect", "description", "ability", "rules")
_ICONS = re.compile(r"(?<![\w:])(?::[^\W\d][\w-]*:)+(?!\w)")
COUNT_RANGE = re.compile(r"([0-9]{1,9})\s*(?:(\+)|[-–]\s*([0-9]{1,9}))?")


class CountRange(NamedTuple):
    """A number of players or cards, written as 4, 3-8 or 3+."""

    least: int
    most: int | None  # None is "or more".

    @classmethod
    def parse(cls, text: str) -> "CountRange":
        match = COUNT_RANGE.fullmatch(text)
        if not match or int(match[1]) > int(match[3] or match[1]):
            raise ValueError
        return cls(int(match[1]), None if match[2] else int(match[3] or match[1]))

    def __str__(self) -> str:
        if self.most is None:
            return f"{self.least:,} or more"
        return f"{self.least:,}" + (f" to {self.most:,}" if self.most > self.least else "")


class CardBack(NamedTuple):
    """A back that is another card's face."""

    card: str
    place: Place


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    set: str
    place: Place
    fields: Mapping[str, Value]  # What templates read, `text` and `keyword` among them.
    copies: int = 1
    template: Text | None = None
    back: Text | CardBack | None = None
    stated_pick: int | None = None
    pick_place: Place | None = None
    write_in: bool = False
    forms: Mapping[str, str] = field(default_factory=dict)
    has_blanks: bool = False  # Whether underscores in its text are blanks.
    styles: frozenset[str] = frozenset()  # The names that make `[words]{name}` markup.
    key_path: KeyPath = field(default=(), compare=False)  # In `place.file`. Empty in a table.
    label_field: str | None = None  # The field that names it, where the set says which.

    def field_text(self, name: str) -> str:
        value = self.fields.get(name)
        return value.value if isinstance(value, Text) else ""

    def place_of(self, name: str) -> Place:
        return self.fields[name].place if name in self.fields else self.place

    def cell_problems(self, names: Iterable[str]) -> list[Problem]:
        """Return a problem for each of these fields whose cell holds an error or a date."""
        values = (self.fields.get(name) for name in sorted(names))
        return [value.problem for value in values if isinstance(value, Text) and value.problem]

    @property
    def text(self) -> str:
        return self.field_text("text")

    @property
    def keyword(self) -> str:
        return self.field_text("keyword")

    @property
    def reverse(self) -> str | None:
        """Return the id of the card that is printed on this one's back."""
        return self.back.card if isinstance(self.back, CardBack) else None

    @property
    def pick(self) -> int:
        return self.stated_pick or (self.has_blanks and markup.answers_wanted(self.text)) or 1

    @property
    def label(self) -> str:
        """Return a one-line name for the card, for messages and lists."""
        if self.label_field == "id":
            return self.plain("id") or self.id
        names = (self.label_field or "name", "name", "title", "text")
        return next(filter(None, map(self.plain, names)), self.id)

    @property
    def description(self) -> str:
        """Return what the card says, unless that is its label."""
        words = next(filter(None, map(self.plain, _DESCRIBING)), "")
        return "" if words == self.label else words

    def plain(self, name: str) -> str:
        """Return a field's words on one line, without markup. An icon is its name."""
        if not (text := self.field_text(name)):
            return ""
        words = markup.plain(text, blanks=self.has_blanks, styles=self.styles)
        words = _ICONS.sub(lambda icons: icons[0].replace(":", " ").strip(), words)
        return " ".join(words.split())


class CardTable(NamedTuple):
    """The table that a set's cards are rows of, and how it was read."""

    path: Path
    sheet: str | None
    encoding: str | None
    separator: str | None
    language: str
    columns: tuple[str, ...] = ("text",)
    new_row: Mapping[str, str] = {}  # The cells that put a row in this set: its `set`, or `where`.
    stated: Mapping[str, str] = {}  # The set's `columns`: by key or field, its heading.
    headings: Mapping[str, str] = {}  # Of each of `columns`, as it is typed.
    named_by: str | None = None  # The column that ids are made from, if they are made.


class PictureSettings(NamedTuple):
    """How a set's finished pictures are placed. What is None was not stated."""

    bleed: float | None = None  # What the pictures already have.
    fit: str | None = None
    are_its_cards: bool = False  # Whether `cards:` names pictures, or lists only pictures.


@dataclass(frozen=True, slots=True)
class CardSet:
    name: str
    place: Place
    size: Size
    size_place: Place
    cards: tuple[Card, ...]
    template: Text | None = None
    back: Text | None = None
    translate: tuple[str, ...] = ("text", "keyword")
    kept_in: Path | CardTable | None = None  # None where the cards are listed in deck.yaml.
    key_path: KeyPath = ()  # Of its list of cards, in deck.yaml or the YAML file `kept_in`.
    has_blanks: bool = False
    label: str | None = None  # The field that names its cards.
    picture: PictureSettings = field(default_factory=PictureSettings)


def map_cards(
    sets: Mapping[str, CardSet], change: Callable[[Card], Card | None]
) -> dict[str, CardSet]:
    """Return the sets with each card changed. A card that becomes None is left out."""
    return {
        name: replace(each, cards=tuple(filter(None, map(change, each.cards))))
        for name, each in sets.items()
    }


@dataclass(frozen=True, slots=True)
class FontChoice:
    """What a font role is set to: a family's name, or the files of one family."""

    place: Place
    family: str | None = None
    files: tuple[Path, ...] = ()


@dataclass(frozen=True, slots=True)
class Swatch:
    hex: str
    cmyk: tuple[float, ...] | None = None


@dataclass(frozen=True, slots=True)
class IconFile:
    path: Path
    symbol: str  # The id of one element in it, or "" for the whole picture.
    place: Place = field(compare=False)
    is_listed: bool = False  # Whether deck.yaml names it, rather than its folder or sheet.


@dataclass(frozen=True, slots=True)
class NamedStyle:
    properties: Mapping[str, Text]  # As in SVG.
    words: Text  # Its keywords, with commas between them.


@dataclass(frozen=True, slots=True)
class BoxSize:
    """The outer size that the deck states. What it leaves out is computed."""

    place: Place
    width: float | None = None
    height: float | None = None
    depth: float | None = None
    places: Mapping[str, Place] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class BookletPlan:
    place: Place
    source: Path | None = None  # The rules.md that translations are made from.
    is_supplied: bool = False  # Whether `source` is the ruleset's, since the deck has none.
    text: tuple[Text, ...] = ()  # This edition's rules, in parts that may come from several files.
    size: Size | None = None
    boxed: bool | None = None


@dataclass(frozen=True, slots=True)
class Selection:
    """A part of a deck that can be built as a whole game. Its values are listed by field."""

    name: str
    place: Place
    where: Mapping[str, Sequence[Text]]
    without: Mapping[str, Sequence[Text]]

    @property
    def title_string(self) -> str:
        """Return the name of the string that is its title."""
        return f"selection-{self.name}"


@dataclass(frozen=True)
class Deck:
    """A deck in one language: the author's when loaded, any other through `localise`."""

    file: Path
    files: DeckFiles = field(compare=False, repr=False)
    title: str
    language: str
    sets: Mapping[str, CardSet]
    card_size: Size
    box: BoxSize
    booklet: BookletPlan
    places: Mapping[str, Place]  # Where each top-level key of deck.yaml is.
    version: str = ""
    rules: str | None = None
    players: CountRange | None = None
    strings: Mapping[str, Text] = field(default_factory=dict)
    fonts: Mapping[str, FontChoice] = field(default_factory=dict)
    font_files: tuple[Path, ...] = ()
    colors: Mapping[str, Swatch] = field(default_factory=dict)
    icons: Mapping[str, IconFile] = field(default_factory=dict)
    styles: Mapping[str, NamedStyle] = field(default_factory=dict)
    source_language: str | None = None  # The author's, if this is a translation.
    translators: tuple[Text, ...] = ()
    problems: tuple[Problem, ...] = field(default=(), repr=False)  # Found while reading it.
    notes: tuple[str, ...] = ()  # Guesses made while reading it, which the user should know.
    checks: Value | None = None  # The author's own rules, as written.
    whole: bool = True  # False when cards are missing because they could not be read.
    # The deck that it extends or expands, as that is by itself, and in its own language.
    base: "Deck | None" = field(default=None, repr=False)
    # If it is an expansion, the game that it is added to, in this edition's language.
    expanded: "Deck | None" = field(default=None, repr=False)
    selections: Mapping[str, Selection] = field(default_factory=dict)
    selection: Selection | None = None  # The one that this is, if it is not the whole deck.
    mark: Text | None = None  # The picture on an expansion's fronts.

    @property
    def lineage(self) -> tuple["Deck", ...]:
        """Return this deck, its base, that deck's base, and so on."""
        return (self, *(self.base.lineage if self.base else ()))

    @property
    def folder(self) -> Path:
        return self.file.parent

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def output_name(self) -> str:
        return f"{self.name}-{self.selection.name}" if self.selection else self.name

    @property
    def booklet_size(self) -> Size:
        """Return the stated page size, or else the largest card's, so that it fits the box."""
        sizes = [each.size for each in self.sets.values() if each.cards] or [self.card_size]
        return self.booklet.size or max(sizes, key=lambda size: size.width * size.height).upright

    @property
    def has_blanks(self) -> bool:
        return any(each.has_blanks for each in self.sets.values())

    def place_of(self, key: str) -> Place:
        return self.places.get(key, Place(self.file, 1))

    @cached_property
    def faces(self) -> Mapping[str, Card]:
        """Return every card by id, including those printed on the back of another."""
        return {card.id: card for each in self.sets.values() for card in each.cards}

    @cached_property
    def reverses(self) -> frozenset[str]:
        """Return the ids of the cards that are printed on the back of another."""
        return frozenset(card.reverse for card in self.faces.values() if card.reverse)

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Return the physical cards, in order, each once however many copies it has."""
        return tuple(card for card in self.faces.values() if card.id not in self.reverses)

    def cards_in(self, set_name: str) -> Iterator[Card]:
        return (card for card in self.cards if card.set == set_name)

    def count(self, set_name: str | None = None) -> int:
        """Count the physical cards of a set, or of the deck, with their copies."""
        return sum(card.copies for card in (self.cards_in(set_name) if set_name else self.cards))
