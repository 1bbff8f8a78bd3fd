"""A pack as the flat list of texts that other translation tools work on, and back."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from deckkit import files, markup
from deckkit.deck import sections
from deckkit.deck.values import Entries, Text
from deckkit.editing import pack_text, rules_text
from deckkit.editing.edits import FORM, PackEdit, TextAddress, address_of
from deckkit.editing.open_pack import OpenPack
from deckkit.l10n import catalog, match_cards, words
from deckkit.l10n.catalog import Message
from deckkit.problems import Place, Problem, counted, excerpt
from deckkit.translation import status
from deckkit.translation.max_length import MaxLengths


@dataclass(frozen=True)
class TextPair:
    address: TextAddress
    source: str
    translation: str = ""
    stale: bool = False  # Or, in gettext's word, fuzzy.
    previous: str = ""  # The source that a stale translation was made from.
    notes: tuple[str, ...] = ()
    place: Place | None = None  # In the file that it was read from.


class ImportedFile(NamedTuple):
    """What was read from an exchanged file."""

    units: list[TextPair]
    language: str | None
    problems: Sequence[Problem] = ()
    notes: Sequence[str] = ()


def exported(job: OpenPack) -> list[TextPair]:
    """List the pack's texts, with notes that tell a translator what each one must do."""
    lengths = MaxLengths(job.edition)
    faults: dict[Place | None, list[str]] = {}
    for problem in [] if job.is_new else status.faults(job):
        faults.setdefault(problem.place, []).append(f"To mend: {problem.message}.")
    units = []
    for unit, message in with_messages(job):
        notes = [*guidance(job, unit, message)]
        is_form = unit.address.field.startswith(FORM)
        if (
            message.kind == "card"
            and not is_form
            and (fits := lengths.of_field(message.key, message.field))
        ):
            notes.append(f"Room for about {fits} characters, at the smallest type.")
        if message.translation and not is_form:
            notes += faults.get(message.place, ())
        units.append(replace(unit, notes=tuple(notes)))
    return units


def edits_from(job: OpenPack, received: Sequence[TextPair]) -> tuple[list[PackEdit], list[Problem]]:
    """Return what a file changes. An empty translation, or an outdated one, erases nothing."""
    present = {unit.address: unit for unit, _ in with_messages(job)}
    cards = {u.address.key: "" for u in received if u.address.part == "cards"}
    cards |= {u.address.key: u.source for u in received if u.address[::2] == ("cards", "text")}
    ids = {old: new for new, old in match_cards.keys_by_card(job.deck, cards).items()}
    edits: list[PackEdit] = []
    problems: list[Problem] = []
    seen: dict[TextAddress, TextPair] = {}
    for unit in (replace(each, translation=_tidy(each.translation)) for each in received):
        address = unit.address
        if address.part == "cards":
            address = address._replace(key=ids.get(address.key, address.key))
        if not unit.translation:
            continue
        own = present.get(address)
        if own is None and address.field.startswith(FORM) and address.field != FORM:
            text = present.get(address._replace(field="text"))
            own = text and TextPair(address, text.source)
        refusal = _refusal(unit, own, seen.setdefault(address, unit))
        outcome = refusal or (own and _edit(unit, own))
        if isinstance(outcome, Problem):
            problems.append(replace(outcome, lang=job.language))
        elif outcome:
            edits.append(outcome)
    return edits, problems


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n")).strip()


def _refusal(unit: TextPair, own: TextPair | None, first: TextPair) -> Problem | None:
    if own is None:
        message = f"the pack has no '{unit.address}', so {excerpt(unit.translation)} is left out"
        hint = "If the deck still has this text, export again and copy the translation over."
        return Problem("orphan", message, unit.place, hint)
    if first.translation != unit.translation:
        message = f"'{unit.address}' has another translation at {first.place}"
        return Problem("duplicate-key", message, unit.place, "Keep one of them.")
    if control := files.CONTROL.search(unit.translation + unit.source + unit.previous):
        message = f"there is an invisible control character here, U+{ord(control[0]):04X}"
        return Problem("syntax", message, unit.place, "Delete it.")
    if unit.address.part == "rules" and sections.MARKER.search(unit.translation):
        message = "a section's translation cannot hold a 'section:' comment"
        return Problem("bad-value", message, unit.place, "Delete the comment.")
    return None


def _edit(unit: TextPair, own: TextPair) -> PackEdit | Problem | None:
    is_same = unit.translation == own.translation
    is_current = not unit.source or catalog.same(_tidy(unit.source), own.source)
    if is_current and not unit.stale:
        # With no source beside it, an unchanged translation confirms nothing.
        is_news = not is_same or (own.stale and bool(unit.source))
        return PackEdit(own.address, unit.translation) if is_news else None
    if is_same:
        return None
    was = (unit.previous or own.previous) if unit.stale else unit.source
    is_tracked = own.address.part != "rules" and own.address.field != "keyword"
    if own.stale or (was and is_tracked and not own.translation):
        return PackEdit(own.address, unit.translation, _tidy(was) or own.source)
    if not (unit.stale or own.translation or own.address.part == "rules"):
        return PackEdit(own.address, unit.translation)
    why = "is marked as needing work" if unit.stale else "translates an earlier source"
    message = f"{excerpt(unit.translation)} {why}, so it is left out"
    hint = "Clear the mark, and import again." if unit.stale else "Export again, and check it."
    return Problem("stale", message, unit.place, hint)


def with_messages(job: OpenPack) -> Iterator[tuple[TextPair, Message]]:
    asked = _forms_asked(job)
    rules = job.state.pack.rules_sections()
    is_free = bool(rules) and sections.is_unmarked(rules)
    for message in job.state.messages:
        address, source = address_of(message), message.source.value.strip()
        own = message.translation if job.is_own(message) else None
        stale, text = bool(own and message.stale), own.value.strip() if own else ""
        if message.kind == "section":
            if not is_free:
                yield TextPair(address, source, rules_text.body(text), stale), message
            continue
        previous = message.entry.source[message.field] if stale and message.entry else ""
        yield TextPair(address, source, text, stale, previous.strip()), message
        if address[::2] == ("cards", "text"):
            entry = job.state.entry(address)
            given = entry.given.values.get("forms") if entry else None
            forms = given.values if isinstance(given, Entries) else {}
            is_answer = job.deck.faces[address.key].set == "white"
            for name in dict.fromkeys([*forms, *(asked if is_answer else ())]):
                form = forms.get(name)
                text = form.value.strip() if isinstance(form, Text) else ""
                yield TextPair(address._replace(field=FORM + name), source, text), message


def _forms_asked(job: OpenPack) -> list[str]:
    texts = (card.text for card in job.edition.faces.values() if card.has_blanks)
    return sorted({blank.form for text in texts for blank in markup.blanks_in(text) if blank.form})


def guidance(job: OpenPack, unit: TextPair, message: Message) -> Iterator[str]:
    field = unit.address.field
    if field.startswith(FORM):
        yield f"Optional: this answer as it reads in the blank ___[{field.removeprefix(FORM)}]."
        return
    if message.kind == "card":
        card = job.deck.faces[message.key]
        if field == "keyword":
            yield f"One word from your translation of: {card.label}"
        elif field == "text" and card.has_blanks:
            blanks = markup.answers_wanted(unit.source)
            yield f"Keep {counted(blanks, 'distinct blank')}, as ___." if blanks else "No blanks."
    elif message.kind == "section":
        yield "Markdown. Keep what is inside {{ }} and {% %}, and the (links) of pictures."
    elif names := sorted(words.placeholders(unit.source)):
        yield f"Keep {', '.join(f'{{{name}}}' for name in names)}."
        yield from pack_text.plural_note(unit.source, job.language)
    if message.translation and not job.is_own(message) and message.kind != "section":
        yield f"Left empty, this prints: {message.translation.value}"
