"""Listing a pack's texts for export, and turning an imported list into edits."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deckkit import files, markup, options, pipeline
from deckkit.compose.faces import FaceSource
from deckkit.deck import sections
from deckkit.editing import pack_text
from deckkit.editing.edits import FORM, PackEdit, TextAddress
from deckkit.editing.open_pack import OpenPack, TextPair
from deckkit.l10n import catalog, match_cards, words
from deckkit.l10n.catalog import Message
from deckkit.problems import Place, Problem, counted, errors, excerpt
from deckkit.translation.max_length import MaxLengths


class ImportedFile(NamedTuple):
    """What was read from a PO file or a worksheet."""

    pairs: list[TextPair]
    language: str | None
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()


def exported(pack: OpenPack) -> list[TextPair]:
    """List the pack's texts, each with its guidance, its greatest length and its errors."""
    lengths = MaxLengths(pack.edition)
    errors_by_place: dict[Place | None, list[str]] = {}
    for problem in [] if pack.pack_file.is_new else build_errors(pack):
        errors_by_place.setdefault(problem.place, []).append(f"To mend: {problem.message}.")
    pairs = []
    for pair, message in pack.pairs():
        notes = [*guidance(pack, pair, message)]
        is_form = pair.address.field.startswith(FORM)
        is_on_card = message.kind == "card" and not is_form
        if is_on_card and (fits := lengths.of_field(message.key, message.field)):
            notes.append(f"Room for about {fits} characters, at the smallest type.")
        if message.translation and not is_form:
            notes += errors_by_place.get(message.place, ())
        pairs.append(replace(pair, notes=tuple(notes)))
    return pairs


def build_errors(pack: OpenPack) -> list[Problem]:
    """Compose the whole edition as a build would, and return its errors."""
    return errors(pipeline.plan(FaceSource(pack.edition), options.read()).problems)


def edits_from(pack: OpenPack, imported: list[TextPair]) -> tuple[list[PackEdit], list[Problem]]:
    """Return the edits that a file makes. An empty or outdated translation erases nothing."""
    by_address = {pair.address: pair for pair, _ in pack.pairs()}
    # A card's id may have changed since the export, so cards are matched by their source too.
    cards = {pair.address.key: "" for pair in imported if pair.address.part == "cards"}
    cards |= {pair.address.key: pair.source for pair in imported if pair.address.is_card_text}
    ids = {old: new for new, old in match_cards.keys_by_card(pack.deck, cards).items()}
    edits: list[PackEdit] = []
    problems: list[Problem] = []
    seen: dict[TextAddress, TextPair] = {}
    for pair in (replace(each, translation=_tidy(each.translation)) for each in imported):
        address = pair.address
        if address.part == "cards":
            address = address._replace(key=ids.get(address.key, address.key))
        if not pair.translation:
            continue
        in_pack = by_address.get(address)
        if in_pack is None and address.field.startswith(FORM) and address.field != FORM:
            text = by_address.get(address._replace(field="text"))
            in_pack = text and TextPair(address, text.source)
        refusal = _refusal(pair, in_pack, seen.setdefault(address, pair))
        outcome = refusal or (in_pack and _edit(pair, in_pack))
        if isinstance(outcome, Problem):
            problems.append(replace(outcome, lang=pack.language))
        elif outcome:
            edits.append(outcome)
    return edits, problems


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def _refusal(pair: TextPair, in_pack: TextPair | None, first: TextPair) -> Problem | None:
    """Say why a pair cannot be imported. `first` is the file's first with the same address."""
    if in_pack is None:
        message = f"the pack has no '{pair.address}', so {excerpt(pair.translation)} is left out"
        hint = "If the deck still has this text, export again and copy the translation over."
        return Problem("orphan", message, pair.place, hint)
    if first.translation != pair.translation:
        message = f"'{pair.address}' has another translation at {first.place}"
        return Problem("duplicate-key", message, pair.place, "Keep one of them.")
    if control := files.CONTROL.search(pair.translation + pair.source + pair.previous):
        message = f"there is an invisible control character here, U+{ord(control[0]):04X}"
        return Problem("syntax", message, pair.place, "Delete it.")
    if pair.address.part == "rules" and sections.MARKER.search(pair.translation):
        message = "a section's translation cannot hold a 'section:' comment"
        return Problem("bad-value", message, pair.place, "Delete the comment.")
    return None


def _edit(pair: TextPair, in_pack: TextPair) -> PackEdit | Problem | None:
    """Return the edit that an imported pair makes, a warning that it is left out, or None."""
    is_same = pair.translation == in_pack.translation
    is_current = not pair.source or catalog.same(_tidy(pair.source), in_pack.source)
    if is_current and not pair.stale:
        # With no source beside it, an unchanged translation confirms nothing.
        is_change = not is_same or (in_pack.stale and bool(pair.source))
        return PackEdit(in_pack.address, pair.translation) if is_change else None
    if is_same:
        return None
    old_source = (pair.previous or in_pack.previous) if pair.stale else pair.source
    # Only these texts record their source, and so can be saved as stale.
    is_tracked = in_pack.address.part != "rules" and in_pack.address.field != "keyword"
    if in_pack.stale or (old_source and is_tracked and not in_pack.translation):
        return PackEdit(in_pack.address, pair.translation, _tidy(old_source) or in_pack.source)
    if not (pair.stale or in_pack.translation or in_pack.address.part == "rules"):
        return PackEdit(in_pack.address, pair.translation)
    why = "is marked as needing work" if pair.stale else "translates an earlier source"
    message = f"{excerpt(pair.translation)} {why}, so it is left out"
    hint = "Clear the mark, and import again." if pair.stale else "Export again, and check it."
    return Problem("stale", message, pair.place, hint)


def guidance(pack: OpenPack, pair: TextPair, message: Message) -> Iterator[str]:
    """Yield the notes that tell a translator what a text must keep."""
    field = pair.address.field
    if field.startswith(FORM):
        yield f"Optional: this answer as it reads in the blank ___[{field.removeprefix(FORM)}]."
        return
    if message.kind == "card":
        card = pack.deck.faces[message.key]
        if field == "keyword":
            yield f"One word from your translation of: {card.plain('text') or card.label}"
        elif field == "text" and card.has_blanks:
            blanks = markup.answers_wanted(pair.source)
            yield f"Keep {counted(blanks, 'distinct blank')}, as ___." if blanks else "No blanks."
    elif message.kind == "style":
        yield pack_text.KEYWORDS_NOTE
    elif message.kind == "section":
        yield "Markdown. Keep what is inside {{ }} and {% %}, and the (links) of pictures."
    elif names := sorted(words.placeholders(pair.source)):
        yield f"Keep {', '.join(f'{{{name}}}' for name in names)}."
        yield from pack_text.plural_note(pair.source, pack.language)
    if names := [f"[...]{{{name}}}" for name in pack.deck.styles if f"]{{{name}}}" in pair.source]:
        yield f"Keep {', '.join(names)} around the words that it styles."
    if message.translation and not pack.translates(message) and message.kind != "section":
        yield f"Left empty, this prints: {message.translation.value}"
