"""Reading deck.yaml into a Deck."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from deckkit.deck import bases, card_sets, icons, sections, selections, styles, theme
from deckkit.deck.bases import Layer
from deckkit.deck.model import BookletPlan, BoxSize, CardSet, CountRange, Deck, Swatch
from deckkit.deck.reader import ValueReader
from deckkit.deck.values import Entries, Text
from deckkit.files.deck_files import BUILT_IN, DeckFiles
from deckkit.files.recoloring import Recoloring
from deckkit.problems import Fault, Place, errors
from deckkit.units import Size

DEFAULT_SIZE = Size(63, 88)
NARROWEST_SUPPLIED_PAGE = 41  # In mm. A ruleset's own booklet does not fit narrower pages.
DECK_KEYS = (
    *("format", "title", "version", "language", "rules", "players", "card", "box", "sets"),
    *("strings", "fonts", "colors", "icons", "styles", "booklet", "checks"),
    *("extends", "drop", "expands", "mark", "selections"),
)
BOX_KEYS = ("width", "height", "depth")
BOOKLET_KEYS = ("size", "boxed")


def read_deck(file: Path, files: DeckFiles | None = None) -> Deck:
    """Return the deck, with its faults in `problems`. Raise DeckError if none of it is readable."""
    files = files or DeckFiles(file.parent)
    return _deck(bases.layers(file, files, DECK_KEYS), files)


def _deck(layers: Sequence[Layer], files: DeckFiles) -> Deck:
    """Read the deck of the first layer, which is built on the others."""
    own, base = layers[0], _deck(layers[1:], files) if layers[1:] else None
    expanded = base and (base if own.expands else base.expanded)
    reader = ValueReader(files.with_roots([each.folder for each in layers]))
    reader.problems += [problem for each in layers for problem in each.problems]
    top = bases.settings(layers)
    given = top.values
    card = reader.entries(given.get("card"), "card", ["size"])
    size = reader.size(card.values.get("size"), "cards") or DEFAULT_SIZE
    language = reader.language(given.get("language")) or "en"
    sets, whole = card_sets.read(layers, size, card.keys.get("size", top.place), language, reader)
    title = reader.text(given.get("title"), "title")
    default_title = base.title if base and not own.expands else own.folder.name
    rules = reader.parsed(given.get("rules"), "rules", str, "")
    colors = theme.colors(given.get("colors"), reader)
    named_styles = styles.read(given.get("styles"), reader)
    parts, part_titles = selections.read(given.get("selections"), sets, whole, reader)
    # These are read in turn, since a base may name a folder where the deck lists single icons.
    icon_lists = [each.top.values.get("icons") for each in reversed(layers)]
    deck = Deck(
        file=own.file,
        files=files.with_roots(reader.files.roots, _recolorings(base, colors)),
        title=title.value.strip() if title else default_title,
        language=language,
        sets=styles.known_to_cards(sets, named_styles),
        card_size=size,
        box=_box(top, reader),
        booklet=_booklet(layers, top, sets, rules, language, reader),
        places=top.keys,
        version=reader.parsed(given.get("version"), "version", str, "") or "",
        rules=rules,
        players=reader.parsed(given.get("players"), "players", _players, "Write 3-8, 3+ or 4."),
        strings=part_titles | reader.texts(given.get("strings"), "strings"),
        fonts=theme.fonts(given.get("fonts"), reader),
        font_files=theme.font_files(reader),
        colors=colors,
        icons={
            name: icon for each in icon_lists for name, icon in icons.read(each, reader).items()
        },
        styles=named_styles,
        checks=given.get("checks"),
        selections=parts,
        whole=whole,
        base=base,
        expanded=expanded,
        mark=reader.text(given.get("mark"), "mark") if expanded else None,
    )
    problems = [*reader.problems, *errors(expanded.problems if expanded else ())]
    notes = [*bases.notes(layers), *reader.notes]
    return replace(deck, problems=tuple(dict.fromkeys(problems)), notes=tuple(notes))


def _recolorings(base: Deck | None, colors: Mapping[str, Swatch]) -> dict[Path, Recoloring]:
    """Say how each base's art takes the deck's colours. deckkit's own art follows every base's."""
    found: dict[Path, Recoloring] = {}
    built_in: dict[str, str] = {}
    for each in base.lineage if base else ():
        if changes := theme.recoloring(each.colors, colors):
            built_in |= changes
            found |= {each.folder: changes, BUILT_IN.folder / "art": built_in}
    return found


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
    layers: Sequence[Layer],
    top: Entries,
    sets: Mapping[str, CardSet],
    rules: str | None,
    language: str,
    reader: ValueReader,
) -> BookletPlan:
    booklet = reader.entries(top.values.get("booklet"), "booklet", BOOKLET_KEYS)
    own, source, text = None, None, []
    try:
        for layer in bases.of_same_product(layers):
            own = own or reader.files.optional_file_at(layer.folder / "rules.md")
        found = own
        if not any(each.expands for each in layers):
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
