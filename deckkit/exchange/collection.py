"""The cards read by an import, with a record of every change made to them."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from deckkit.deck.card_sets import SET_WITH_BLANKS
from deckkit.deck.cards import MOST_CARDS
from deckkit.deck.table_quantities import NO_COPIES, quantity
from deckkit.problems import Fault, Place, Problem, UsageError, excerpt, shown, suggest
from deckkit.tables import Row, Table

WHITE, BLACK = "white", SET_WITH_BLANKS
OFFICIAL = "official"

# Other tools' names for sets and columns, as `plain_name` normalises them.
COLOURS = {
    **dict.fromkeys(("white", "whites", "answer", "answers", "response", "responses"), WHITE),
    **dict.fromkeys(("black", "blacks", "question", "questions", "prompt", "prompts"), BLACK),
    **dict.fromkeys(("call", "calls"), BLACK),
    **dict.fromkeys(("weissekarten", "cartesblanches", "cartasblancas", "cartasbrancas"), WHITE),
    **dict.fromkeys(("cartebianche", "białekarty", "wittekaarten", "белыекарты"), WHITE),
    **dict.fromkeys(("schwarzekarten", "cartesnoires", "cartasnegras", "cartaspretas"), BLACK),
    **dict.fromkeys(("cartenere", "czarnekarty", "zwartekaarten", "черныекарты"), BLACK),
}
TEXT_NAMES = ("text", "content", "card", "cards")
PICK_NAMES = ("pick", "picks", "numanswers", "numresponses", "blanks")
COPIES_NAMES = ("copies", "qty", "quantity", "count", "amount")
PACK_NAMES = ("pack", "packs", "deck", "expansion")
KIND_NAMES = ("set", "type", "color", "colour", "kind")
_REMARK = re.compile(r"(?<=\w)\s*[(\[].*|(?<=cards)(?:\s*[:/,–—]|\s-).*", re.I | re.S)


class Choices(NamedTuple):
    """What the command's options say about the files."""

    language: str | None = None
    encoding: str | None = None
    columns: Mapping[str, str] = {}  # Headings, by the key that they hold.
    blanks: Sequence[str] = ()
    colours: Mapping[str, str] = {}  # By the value that means them, case folded.
    pictures: Mapping[str, Path] = {}  # Those that came with the table, by their case-folded names.


def plain_name(name: str) -> str:
    """Normalise a name, so that 'White Cards', 'whiteCards' and 'white_cards' are all 'white'.

    A remark after the name is left out, as in 'White Cards (nouns)'.
    """
    letters = re.sub(r"[\W_]", "", _REMARK.sub("", name[:200]).casefold())
    return re.sub("^card(?=s?[^s])s?|(?<=.)cards?$", "", letters)


def colour_of(name: str) -> str | None:
    """Return WHITE or BLACK for a value such as 'Answer' or 'Q', or else None."""
    plain = plain_name(name)
    return COLOURS.get(plain) or {"w": WHITE, "a": WHITE, "b": BLACK, "q": BLACK}.get(plain)


@dataclass(slots=True)
class ImportedCard:
    """A card read from another tool's file. `where` gives the file and position, for messages."""

    text: str
    set: str | None  # None if the file does not say.
    where: str
    pick: int | None = None
    packs: list[str] = field(default_factory=list)
    fields: dict[str, Any] = field(default_factory=dict)
    verbatim: bool = False  # Already in deckkit's markup.
    has_slots: bool = False  # Its format keeps the blanks apart from the text.


@dataclass
class GeneralSet:
    """What a set from a designer's table needs, beside its cards."""

    headings: dict[str, str] = field(default_factory=dict)  # As they are typed, by field.
    pictures: dict[str, Path] = field(default_factory=dict)  # By their names in the new deck.


@dataclass
class Collection:
    cards: list[ImportedCard] = field(default_factory=list)
    general: dict[str, GeneralSet] = field(default_factory=dict)
    title: str | None = None
    language: str | None = None
    short_names: dict[str, str] = field(default_factory=dict)  # Packs' keys to their names.
    forms: set[str] = field(default_factory=set)  # The names of the grammatical forms.
    official: set[str] = field(default_factory=set)
    read: list[str] = field(default_factory=list)
    merged: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    changes: dict[str, list[str]] = field(default_factory=dict)  # What was done, and where.
    notes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def check_limit(self, more: int, place: Place) -> None:
        if len(self.cards) + len(self.skipped) + more > MOST_CARDS:
            message = f"there are more than {MOST_CARDS:,} cards to import"
            raise Fault("limit", message, place, "Split them into several decks.")

    @staticmethod
    def where(table: Table, row: Row) -> str:
        sheet = f", sheet '{table.sheet}', row " if table.sheet else ":"
        return f"{shown(table.path)}{sheet}{row.number}"

    def changed(self, what: str, where: str) -> None:
        self.changes.setdefault(what, []).append(where)

    def pick(self, value: object, where: str) -> int | None:
        """Return the pick that a file states, or None to leave it to the number of blanks."""
        text = "" if value is None else str(value).strip()
        pattern = r"(?:draw \d+,? )?(?:pick )?([0-9]{1,4})(?:[.,]00?)?"
        if match := re.fullmatch(pattern, text, re.I):
            return int(match[1]) or None
        if text:
            self.changed("pick is not a whole number, so the blanks decide it", where)
        return None

    def copies(self, stated: str, place: Place) -> str:
        """Return a quantity as a whole number, or report it."""
        copies = "0" if stated.lower() in NO_COPIES else quantity(stated)
        if copies is None:
            message = f"the quantity {excerpt(stated)} is not a whole number"
            hint = "Write a number, or nothing for 1. If the column holds no copies, rename it: "
            hint += "--column number=HEADING."
            self.problems.append(Problem("bad-value", message, place, hint))
        return copies or stated

    def packs(self) -> dict[str, Counter[str | None]]:
        """Count each pack's cards by set."""
        counts: dict[str, Counter[str | None]] = {}
        for card in self.cards:
            for name in card.packs:
                counts.setdefault(name, Counter())[card.set] += 1
        return counts

    def choose(self, wanted: Sequence[str]) -> int:
        """Keep the cards of these packs alone, and return how many others there were."""
        chosen = {pack for name in wanted for pack in self._named(name)}
        before = len(self.cards)
        self.cards = [card for card in self.cards if chosen.intersection(card.packs)]
        for card in self.cards:
            card.packs = [name for name in card.packs if name in chosen]
        if len(chosen) == 1:
            self.title = min(chosen)
        return before - len(self.cards)

    def _named(self, wanted: str) -> Iterable[str]:
        packs = dict.fromkeys(name for card in self.cards for name in card.packs)
        names = [*((name, name) for name in packs), *self.short_names.items()]
        folded = " ".join(wanted.split()).casefold()
        if found := [pack for name, pack in names if name.casefold() == folded]:
            return found
        if folded == OFFICIAL and self.official:
            return self.official
        raise UsageError(f"there is no pack '{wanted}'. {suggest(wanted, packs)}")
