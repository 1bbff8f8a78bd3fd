"""Reading deck.yaml into a Deck."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from deckkit.deck import card_lists, cards, icons, picture_cards, sections, styles, theme
from deckkit.deck.model import BookletPlan, BoxSize, CardSet, CardTable, CountRange, Deck, map_cards
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Items, Text
from deckkit.files.deck_files import DeckFiles
from deckkit.problems import DeckError, Fault, Place
from deckkit.units import Size

DEFAULT_SIZE = Size(63, 88)
MOST_SETS = 1000
SET_WITH_BLANKS = "black"
NO_CARDS = "the deck has no cards"
NARROWEST_SUPPLIED_PAGE = 41  # In mm. A ruleset's own booklet does not fit narrower pages.
DECK_KEYS = (
    *("format", "title", "version", "language", "rules", "players", "card", "box", "sets"),
    *("strings", "fonts", "colors", "icons", "styles", "booklet", "checks"),
)
SET_KEYS = ("cards", "template", "back", "size", "translate", "picture", *card_lists.SET_KEYS)
BOX_KEYS = ("width", "height", "depth")
BOOKLET_KEYS = ("size", "boxed")


def read_deck(file: Path, files: DeckFiles | None = None) -> Deck:
    """Return the deck, with its faults in `problems`. Raise DeckError if none of it is readable."""
    files = files or DeckFiles(file.parent)
    reader = ValueReader(files)
    try:
        top = reader.document(files.file_at(file), DECK_KEYS)
    except Fault as fault:
        raise DeckError([fault.at(Place(file))]) from fault
    if top is None:
        raise DeckError(reader.problems)
    given = top.values
    card = reader.entries(given.get("card"), "card", ["size"])
    size = reader.size(card.values.get("size"), "cards") or DEFAULT_SIZE
    language = reader.language(given.get("language")) or "en"
    sets, whole = _sets(top, size, card.keys.get("size", top.place), language, reader)
    named_styles = styles.read(given.get("styles"), reader)
    sets = styles.known_to_cards(checked_sets(sets, reader), named_styles)
    title = reader.text(given.get("title"), "title")
    rules = reader.parsed(given.get("rules"), "rules", str, "")
    deck = Deck(
        file=file,
        files=files,
        title=title.value.strip() if title else file.parent.name,
        language=language,
        sets=sets,
        card_size=size,
        box=_box(top, reader),
        booklet=_booklet(top, sets, rules, language, reader),
        places=top.keys,
        version=reader.parsed(given.get("version"), "version", str, "") or "",
        rules=rules,
        players=reader.parsed(given.get("players"), "players", _players, "Write 3-8, 3+ or 4."),
        strings=reader.texts(given.get("strings"), "strings"),
        fonts=theme.fonts(given.get("fonts"), reader),
        font_files=theme.font_files(reader),
        colors=theme.colors(given.get("colors"), reader),
        icons=icons.read(given.get("icons"), reader),
        styles=named_styles,
        checks=given.get("checks"),
        whole=whole,
    )
    return replace(deck, problems=tuple(reader.problems), notes=tuple(reader.notes))


def checked_sets(sets: Mapping[str, CardSet], reader: ValueReader) -> dict[str, CardSet]:
    """Check the number of cards and every `back.card`, and return the sets with backs resolved."""
    sets = map_cards(sets, lambda card: card if card.copies else None)  # As a pack may say.
    faces = {card.id: card for each in sets.values() for card in each.cards}
    total = 0
    for card in faces.values():
        if (total := total + card.copies) > cards.MOST_CARDS:
            raise _too_many_cards(card.place, reader, card.id)
    paired = cards.checked_backs(faces, reader)
    return map_cards(sets, lambda card: paired.get(card.id, card))


def _too_many_cards(place: Place, reader: ValueReader, card_id: str | None = None) -> DeckError:
    message = f"the deck has more than {cards.MOST_CARDS:,} cards, counting copies"
    reader.report("limit", message, place, "Split it into several decks.", card_id)
    return DeckError(reader.problems)


def _sets(
    top: Entries, size: Size, size_place: Place, language: str, reader: ValueReader
) -> tuple[dict[str, CardSet], bool]:
    """Return the sets, and whether all their cards could be read."""
    listed = reader.entries(top.values.get("sets"), "sets")
    card_reader = cards.CardReader(reader)
    sets, whole, total = {}, True, 0
    spellings: dict[str, str] = {}
    if len(listed.values) > MOST_SETS:
        message = f"the deck has more than {MOST_SETS:,} sets"
        reader.report("limit", message, top.keys["sets"], "Join some of them.")
        raise DeckError(reader.problems)
    for name, value in listed.values.items():
        place = listed.keys[name]
        if not reader.parsed(
            Text(name, place), "a set's name", cards.safe_name, cards.SAFE_NAME_HINT
        ):
            whole = False
            continue
        if (other := spellings.setdefault(name.casefold(), name)) != name:
            message = f"there is already a set '{other}'"
            reader.report("duplicate-key", message, place, "Rename one; capitals do not count.")
        elif "rules" in top.values and name != name.lower() and name.lower() in ("white", "black"):
            message = f"the ruleset would not take '{name}' for its set '{name.lower()}'"
            reader.report("bad-value", message, place, "Write the name in small letters.")
        if lacks_cards_key := isinstance(value, Items):
            message = f"the cards of '{name}' belong under 'cards:'"
            reader.report("bad-value", message, place, "Add the line 'cards:' above the first.")
            value = Entries({"cards": value}, {"cards": place}, place)
        entries = reader.entries(value, f"the set '{name}'", SET_KEYS)
        given = entries.values
        found = card_lists.read(entries, name, listed.values, language, reader)
        values, kept_in, key_path = found.values, found.kept_in, found.key_path
        if (total := total + len(values or ())) > cards.MOST_CARDS and values:
            raise _too_many_cards(values[cards.MOST_CARDS - total].place, reader)
        whole &= values is not None and entries.keys.keys() <= set(SET_KEYS)
        translate = [field.value for field in reader.names(given.get("translate"), "translate")]
        empty = CardSet(
            name=name,
            place=place,
            size=reader.size(given.get("size"), "cards") or size,
            size_place=entries.keys.get("size", size_place),
            cards=(),
            template=reader.text(given.get("template"), "template"),
            back=reader.text(given.get("back"), "back"),
            translate=tuple(dict.fromkeys(["text", "keyword", *translate])),
            kept_in=kept_in,
            key_path=("sets", name) if lacks_cards_key else key_path,
            has_blanks=name == SET_WITH_BLANKS,
            label=found.label,
            picture=picture_cards.settings(entries, reader),
        )
        list_path = None if isinstance(kept_in, CardTable) else empty.key_path
        sets[name] = card_reader.extended(empty, values or (), list_path, found.indexes)
    if not any(each.cards for each in sets.values()):
        if not reader.problems:
            hint = "Under 'sets:', name a set and list its 'cards:'."
            place = top.keys.get("sets", top.place)
            reader.report("bad-value", NO_CARDS, place, hint)
        whole = False
    return sets, whole


def _players(text: str) -> CountRange:
    players = CountRange.parse(text)
    if not players.least or re.search("[0-9]{5}", text):
        raise ValueError
    return players


def _box(top: Entries, reader: ValueReader) -> BoxSize:
    box = reader.entries(top.values.get("box"), "box", BOX_KEYS)
    width, height, depth = (reader.length(box.values.get(key), key) for key in BOX_KEYS)
    place = top.keys.get("box", top.keys.get("card", top.place))
    return BoxSize(place, width, height, depth, box.keys)


def _booklet(
    top: Entries, sets: Mapping[str, CardSet], rules: str | None, language: str, reader: ValueReader
) -> BookletPlan:
    booklet = reader.entries(top.values.get("booklet"), "booklet", BOOKLET_KEYS)
    own, source, text = None, None, []
    try:
        own = reader.files.optional_file_at(reader.folder / "rules.md")
        found = own or sections.of_ruleset(rules, language) or sections.of_ruleset(rules, "en")
        if found:
            text, source = [Text(reader.files.read_text(found), Place(found, 1))], found
    except Fault as fault:
        reader.problems.append(fault.at(Place(reader.folder / "rules.md")))
    size = reader.size(booklet.values.get("size"), "cards", "papers")
    page = max((each.size for each in sets.values()), key=math.prod, default=DEFAULT_SIZE)
    if source and not own and not size and min(page) < NARROWEST_SUPPLIED_PAGE:
        size = DEFAULT_SIZE
        reader.notes.append(f"The rules do not fit pages of {page}, so the booklet is {size}.")
    return BookletPlan(
        place=booklet.keys.get("size", top.keys.get("card", top.place)),
        source=source,
        is_supplied=own is None,
        text=tuple(text),
        size=size,
        boxed=reader.switch(booklet.values.get("boxed"), "boxed"),
    )
