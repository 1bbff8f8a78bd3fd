"""--since: which cards differ from those that an earlier manifest lists."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from deckkit.compose.face import Face
from deckkit.compose.faces import FaceSource
from deckkit.deck.model import Card
from deckkit.drawing import fingerprints as painted
from deckkit.output import manifest
from deckkit.pipeline import card_changes, first_fingerprints
from deckkit.pipeline.components import draw_cards
from deckkit.pipeline.results import Progress, silent
from deckkit.problems import DeckError, Fault, excerpt

_LABEL = "Fingerprinting cards"


def fingerprints(source: FaceSource, progress: Progress = silent) -> dict[str, str]:
    """Return each card's fingerprint, drawn by default so that print options do not change it."""
    drawn = draw_cards(source.default_faces(), progress(source.deck.cards, _LABEL))
    return {card.id: _fingerprint(front, back) for card, front, back in drawn}


def _fingerprint(front: Face, back: Face) -> str:
    both = b"".join(painted.of(face.picture, with_stamps=False) for face in (front, back))
    return hashlib.sha256(both + str(front.size).encode()).hexdigest()[:16]


def _candidates(front: Face, back: Face, kind: object) -> Iterable[str]:
    """Return the fingerprints that this card may have in a manifest, as far as can be judged."""
    if kind == 1:
        return first_fingerprints.candidates(front, back)
    return [_fingerprint(front, back)] if kind == manifest.FINGERPRINTS else []


def changed(source: FaceSource, path: Path, progress: Progress) -> tuple[list[Card], list[str]]:
    """Return the cards to print, and notes. A card that only has a new id is not printed again."""
    try:
        earlier = manifest.read(path)
    except Fault as fault:
        raise DeckError([fault.problem]) from fault
    deck, cards, notes = source.deck, [], []
    if earlier.deck != deck.name:
        notes.append(f"{path.name} is of the deck '{earlier.deck}', and this is '{deck.name}'.")
    if earlier.language != deck.language:
        notes.append(f"{path.name} is of the edition '{earlier.language}', not '{deck.language}'.")
    in_box: Counter[str] = Counter()
    for each in earlier.cards:
        in_box[each.fingerprint] += each.copies
    by_id, additions = {each.id: each for each in earlier.cards}, []
    for card, front, back in draw_cards(source.default_faces(), progress(deck.cards, _LABEL)):
        candidates = _candidates(front, back, earlier.fingerprints)
        fingerprint = next((each for each in candidates if in_box[each]), "")
        kept = min(card.copies, in_box[fingerprint]) if fingerprint else 0
        in_box[fingerprint] -= kept
        if kept < card.copies:
            cards.append(replace(card, copies=card.copies - kept))
            read = front.fields_read | back.fields_read
            why = "" if kept else card_changes.described(by_id.get(card.id), card, read, deck)
            additions.append((cards[-1], why))
    if additions:
        notes.append("\n".join(["Add these to the box:", *card_changes.lines(additions, deck)]))
    lines = []
    for each in earlier.cards:
        if spare := min(each.copies, in_box[each.fingerprint]):
            in_box[each.fingerprint] -= spare
            how_many = f" ({spare} of them)" if each.copies > 1 else ""
            lines.append(f"  {each.id}: {excerpt(each.label, 100)}{how_many}")
    if lines:
        notes.append("\n".join(["Take these out of the box:", *lines]))
    if not cards:
        notes.append(f"There is nothing to print: no card is new or changed since {path.name}.")
    return cards, notes
