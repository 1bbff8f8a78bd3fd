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
from deckkit.l10n.remarks import Remark
from deckkit.problems import Place, Problem, counted, errors, excerpt
from deckkit.translation import comments
from deckkit.translation.max_length import MaxLengths
from deckkit.translation.printed import PrintedGame

_FORM_NOTE = "Not printed: it is for reading answers in place, with `deckkit deal`."


class ImportedFile(NamedTuple):
    """What was read from a PO file or a worksheet."""

    pairs: list[TextPair]
    language: str | None
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()
    translators: Sequence[str] = ()


class Changes(NamedTuple):
    """What an imported file changes in a pack."""

    edits: list[PackEdit]
    remarks: dict[TextAddress, Remark]
    problems: list[Problem]


def exported(pack: OpenPack) -> list[TextPair]:
    """List the pack's texts, each with its place, guidance, greatest length and errors."""
    lengths, game = MaxLengths(pack.edition), PrintedGame(pack.edition)
    to_mend: dict[Place | None, list[str]] = {}
    for problem in [] if pack.pack_file.is_new else errors(game.problems):
        to_mend.setdefault(problem.place, []).append(f"To mend: {problem.message}.")
    pairs, lines = [], pack.text.split("\n")
    for pair, message in pack.pairs():
        if pair.address.field.startswith(FORM):
            notes = [_FORM_NOTE, *guidance(pack, pair, message)]
            pairs.append(_with_draft(replace(pair, notes=tuple(notes))))
            continue
        notes = [game.where(message), *guidance(pack, pair, message)]
        if message.kind == "card" and (fits := lengths.of_field(message.key, message.field)):
            notes.append(f"Room for about {fits} characters, at the smallest type.")
        if message.translation:
            notes += to_mend.get(message.place, ())
        if message.place.file == pack.parsed.file:
            notes += (f"In pack.yaml: {each}" for each in comments.typed_beside(message, lines))
        comment = comments.with_marks(pair.remark.comment, pack, pair.address)
        remark = pair.remark._replace(comment=comment)
        pairs.append(_with_draft(replace(pair, notes=tuple(notes), remark=remark)))
    return pairs


def _with_draft(pair: TextPair) -> TextPair:
    """Put a draft back in its translation's place, with its mark."""
    if not pair.remark.draft:
        return pair
    note = f"Until the mark is cleared, this prints: {pair.translation or pair.source}"
    remark = pair.remark._replace(needs_work=True)
    return replace(pair, translation=remark.draft, notes=(*pair.notes, note), remark=remark)


def build_errors(pack: OpenPack) -> list[Problem]:
    """Compose the whole edition as a build would, and return its errors."""
    return errors(pipeline.plan(FaceSource(pack.edition), options.read()).problems)


def changes_from(pack: OpenPack, imported: list[TextPair]) -> Changes:
    """Return what a file changes. An empty cell or an outdated translation erases nothing."""
    by_address = {pair.address: pair for pair, _ in pack.pairs()}
    # A card's id may have changed since the export, so cards are matched by their source too.
    cards = {pair.address.key: "" for pair in imported if pair.address.part == "cards"}
    cards |= {pair.address.key: pair.source for pair in imported if pair.address.is_card_text}
    ids = {old: new for new, old in match_cards.keys_by_card(pack.deck, cards).items()}
    edits, remarks, problems = changes = Changes([], {}, [])
    seen: dict[TextAddress, TextPair] = {}
    commented: dict[TextAddress, str] = {}
    for pair in (replace(each, translation=_tidy(each.translation)) for each in imported):
        address = pair.address
        if address.part == "cards":
            address = address._replace(key=ids.get(address.key, address.key))
        if not (pair.translation or pair.remark.comment or address in by_address):
            continue
        in_pack = by_address.get(address)
        if in_pack is None and address.field.startswith(FORM) and address.field != FORM:
            text = by_address.get(address._replace(field="text"))
            in_pack = text and TextPair(address, text.source)
        first = seen.setdefault(address, pair) if pair.translation else pair
        outcome = _refusal(pair, in_pack, first) or (_edit(pair, in_pack) if in_pack else None)
        if isinstance(outcome, Problem):
            problems.append(replace(outcome, lang=pack.language))
        elif outcome:
            edits.append(outcome)
        if in_pack and (remark := _remark(pair, in_pack, outcome)) != in_pack.remark:
            remarks[address] = remark
        if in_pack:
            commented[address] = _tidy(pair.remark.comment)
    edits += comments.mark_edits(pack, commented)
    return changes


def _remark(pair: TextPair, in_pack: TextPair, outcome: PackEdit | Problem | None) -> Remark:
    """Return a text's remark after the import. `outcome` is what became of its translation."""
    _, needs_work, draft = in_pack.remark
    if _is_draft(pair, in_pack):
        draft = pair.translation
    elif pair.stale and pair.translation:
        # PO has one mark for both, and only a changed source explains it otherwise.
        needs_work |= pair.remark.needs_work or not (pair.previous or in_pack.stale)
    elif isinstance(outcome, PackEdit) or (pair.source and pair.translation == in_pack.translation):
        needs_work, draft = False, draft if not pair.translation else ""
    comment = comments.without_marks(_tidy(pair.remark.comment))
    return Remark(comment or in_pack.remark.comment, needs_work, draft)


def _is_draft(pair: TextPair, in_pack: TextPair) -> bool:
    """Tell whether a marked wording is new, and no stale translation: it may be a guess."""
    if not pair.stale or pair.translation in ("", in_pack.translation):
        return False
    # A keyword does not record its source, and so cannot be saved as stale.
    is_stale = pair.previous and not in_pack.translation and in_pack.address.field != "keyword"
    return pair.translation == in_pack.remark.draft or not (in_pack.stale or is_stale)


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def _refusal(pair: TextPair, in_pack: TextPair | None, first: TextPair) -> Problem | None:
    """Say why a pair cannot be imported. `first` is the file's first with the same address."""
    if in_pack is None:
        lost = pair.translation or pair.remark.comment
        message = f"the pack has no '{pair.address}', so {excerpt(lost)} is left out"
        hint = "If the deck still has this text, export again and copy the translation over."
        return Problem("orphan", message, pair.place, hint)
    if first.translation != pair.translation:
        message = f"'{pair.address}' has another translation at {first.place}"
        return Problem("duplicate-key", message, pair.place, "Keep one of them.")
    texts = pair.translation + pair.source + pair.previous + pair.remark.comment
    if control := files.CONTROL.search(texts):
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
    if not pair.translation:
        return None
    if is_current and not pair.stale:
        # With no source beside it, an unchanged translation confirms nothing.
        is_change = not is_same or (in_pack.stale and bool(pair.source))
        return PackEdit(in_pack.address, pair.translation) if is_change else None
    if is_same:
        return None
    if _is_draft(pair, in_pack):
        message = f"{excerpt(pair.translation)} is marked as needing work, so it is not printed"
        hint = "It is kept as a draft. When it is right, clear the mark and import again."
        is_known = pair.translation == in_pack.remark.draft
        return None if is_known else Problem("stale", message, pair.place, hint)
    old_source = _tidy((pair.previous or in_pack.previous) if pair.stale else pair.source)
    if in_pack.stale or not in_pack.translation:
        is_tracked = in_pack.address.field != "keyword" or in_pack.stale
        return PackEdit(
            in_pack.address,
            pair.translation,
            (old_source or in_pack.source) if is_tracked else None,
        )
    message = f"{excerpt(pair.translation)} translates an earlier source, so it is left out"
    return Problem("stale", message, pair.place, "Export again, and check it.")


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
    if names := [f":{name}:" for name in pack.deck.icons if f":{name}:" in pair.source]:
        yield f"Keep {' '.join(names)} as typed: each prints an icon."
    if message.translation and not pack.translates(message) and message.kind != "section":
        yield f"Left empty, this prints: {message.translation.value}"
