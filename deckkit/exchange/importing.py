"""From other tools' files to one collection of cards in deckkit's markup."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from deckkit import files, markup, tables
from deckkit.deck import cards as card_format
from deckkit.exchange import from_json, from_tables, json_text, wording
from deckkit.exchange.collection import BLACK, COLOURS, WHITE, Collection, ImportedCard, plain_name
from deckkit.problems import DeckError, Fault, Place, counted, excerpt, shown
from deckkit.tables import encodings

_JSON_START = re.compile(r"\s*(?:\{\s*[\"'\w/}]|\[\s*[\"'{\[]|//|/\*)")
_QUESTION = re.compile(r"[?？؟][\"'”’»)*]{0,4}$")


def gather(
    sources: Iterable[tuple[Path, str | None]], language: str | None, encoding: str | None
) -> Collection:
    """Read each (file, default set) pair.

    Raise DeckError if any part of any file cannot be trusted.
    """
    into = Collection()
    for path, colour in sources:
        first = len(into.cards)
        try:
            colour = colour or COLOURS.get(plain_name(path.stem))
            kind = _read(path, colour, language, encoding, into)
        except Fault as fault:
            into.problems.append(fault.at(Place(path)))
            if fault.problem.code == "limit":
                break
            continue
        into.cards[first:] = cards = [c for c in into.cards[first:] if _convert(c, colour, into)]
        into.read.append(f"{shown(path)} ({kind}): {tally(cards)}")
    if into.problems:
        raise DeckError(dict.fromkeys(into.problems))
    return into


def tally(cards: Sequence[ImportedCard]) -> str:
    counts = Counter(card.set for card in cards)
    names = sorted(counts, key=lambda name: name != WHITE)
    return ", ".join(counted(counts[name], f"{name} card") for name in names) or "no cards"


def merge(collection: Collection) -> None:
    """Merge the cards that differ only in their packs."""
    kept: dict[object, ImportedCard] = {}
    for card in collection.cards:
        first = kept.setdefault((card.set, card.text, card.pick, repr(card.fields)), card)
        if first is not card:
            first.packs += card.packs
            collection.merged.append(f"{card.where}: {excerpt(card.text)} repeats {first.where}")
    collection.cards = list(kept.values())
    taken: set[str] = set()
    for card in collection.cards:
        card.packs = list(dict.fromkeys(card.packs))
        if "id" in card.fields and not _keeps_id(card, taken, collection):
            del card.fields["id"]


def _keeps_id(card: ImportedCard, taken: set[str], collection: Collection) -> bool:
    card_id = str(card.fields["id"])
    if card.text and card_id == card_format.derived_id(card.set or "", card.text):
        return False
    is_free = card_format.is_safe_name(card_id) and card_id.casefold() not in taken
    if not is_free:
        collection.changed("the id was taken or unsafe, so it was left out", card.where)
    taken.add(card_id.casefold())
    return is_free


def _read(
    path: Path, colour: str | None, language: str | None, encoding: str | None, into: Collection
) -> str:
    """Add a file's cards, and return the name of its format."""
    data, suffix = files.read_bytes(path), path.suffix.lower()
    if not data or data.isspace():
        raise Fault("bad-value", "the file is empty, so there are no cards", hint="Save it first.")
    if suffix in (".yaml", ".yml"):
        hint = "A deck can name it as a set's 'cards' as it is."
        raise Fault("bad-value", "YAML needs no importing", hint=hint)
    is_workbook = data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0"))
    is_table = is_workbook or suffix in tables.SUFFIXES
    text, notes = ("", []) if is_table else _text(data, path, encoding, language)
    head = text[:4000]
    is_json = suffix in (".json", ".json5") or (suffix != ".txt" and _JSON_START.match(head))
    lines = [line.strip() for line in head.splitlines() if line.strip()]
    has_columns = 2 * sum("\t" in line for line in lines) > len(lines)
    if is_table or (has_columns and not is_json):
        sheets = tables.read_sheets(
            path, from_tables.HEADINGS, encoding=encoding, language=language, data=data
        )
        _read_sheets(sheets, colour, into)
        return "table"
    json_text.check_size(data, path)
    into.notes += notes
    if is_json or _JSON_START.match(head):
        try:
            value = json_text.parse(text, path)
        except Fault:
            if is_json or text.rstrip().endswith(("}", "]")):
                raise
        else:
            return from_json.read(value, path, into)
    from_tables.read_lines(text, path, colour, into)
    return "one card a line"


def _text(
    data: bytes, path: Path, encoding: str | None, language: str | None
) -> tuple[str, list[str]]:
    hint = "Save the cards as JSON, CSV, XLSX, ODS, or plain text with one card a line."
    other_kind = Fault("syntax", "deckkit cannot read this kind of file", hint=hint)
    try:
        text, _, notes = encodings.decode(data, path, encoding, language)
    except Fault as fault:
        raise (fault if encoding else other_kind) from None
    if "\0" in text[:4000] or text.startswith(("%PDF", "{\\rtf", "<?xml", "<!DOCTYPE", "<html")):
        raise other_kind
    return text, notes


def _read_sheets(sheets: list[tables.Table], colour: str | None, into: Collection) -> None:
    filled = [sheet for sheet in sheets if sheet.header or sheet.rows]
    named = [COLOURS.get(plain_name(sheet.sheet or "")) for sheet in filled]
    some_are_clear = any(named) or any(sheet.header for sheet in filled)
    for sheet, own in zip(filled, named, strict=True):
        into.notes += sheet.notes
        if sheet.hidden or (some_are_clear and not own and not sheet.header):
            why = "is hidden" if sheet.hidden else "has no header, unlike the other sheets"
            into.skipped.append(f"{sheet.name}: it {why} ({counted(len(sheet.rows), 'row')})")
        else:
            from_tables.read_table(sheet, own or colour, into)


def _convert(card: ImportedCard, colour: str | None, into: Collection) -> bool:
    """Convert a card's text to markup and decide its set and pick. Return whether to keep it."""
    on_change = partial(into.changed, where=card.where)
    if not card.verbatim:
        card.text = wording.cleaned(card.text, on_change)
    if not card.text and not (card.verbatim or "write-in" in card.fields):
        held = f", only {excerpt(', '.join(card.fields))}" if card.fields else ""
        into.skipped.append(f"{card.where}: no text{held}")
        return False
    card.set = card.set or colour
    if card.set is None:
        asks = markup.blanks_in(card.text.replace("＿", "__")) or _QUESTION.search(card.text[-8:])
        card.set = BLACK if asks or card.pick else WHITE
        on_change("no colour was stated, so those with a blank, a pick or a final ? are black")
    if not card.verbatim:
        if card.set == BLACK:
            card.text = wording.with_blanks(card.text, card.pick, on_change)
        else:
            card.text = wording.with_emphasis(card.text, on_change)
    blanks = markup.answers_wanted(card.text) if card.set == BLACK else 0
    if card.pick == (blanks or 1):
        card.pick = None
    elif card.pick and blanks:
        on_change("pick differs from the number of blanks, which `deckkit check` will report")
    return True
