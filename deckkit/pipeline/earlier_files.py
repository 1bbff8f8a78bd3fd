"""Which files of earlier builds, for another paper or a shop, no longer match the deck.

A manifest records the version of the cards, rules or box that each file in its folder shows.
"""

import hashlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from deckkit.compose.boxes import panels, plan
from deckkit.compose.faces import Faces
from deckkit.drawing import fingerprints
from deckkit.drawing.model import Picture
from deckkit.impose.sheets import Setup
from deckkit.output import manifest
from deckkit.pipeline.components import draw_booklet
from deckkit.units import Size

_ANY_BOX_FITS = Setup(Size(5000, 5000))

Versions = Mapping[str, str]  # By part: cards, rules or box.


def versions(faces: Faces, cards: Mapping[str, str], parts: Iterable[str]) -> Versions:
    """Return a digest of each part as drawn by default, so that print options do not change it.

    `cards` holds each card's fingerprint.
    """
    marks = {"cards": [f"{cards[card.id]} {card.copies}".encode() for card in faces.deck.cards]}
    marks |= {
        part: [fingerprints.of(each) for each in _pictures(part, faces)]
        for part in set(parts) - {"cards"}
    }
    return {part: hashlib.sha256(b"".join(each)).hexdigest()[:12] for part, each in marks.items()}


def _pictures(part: str, faces: Faces) -> Iterable[Picture]:
    pages = draw_booklet(faces).pages
    if part == "rules":
        return pages
    planned = plan.plan(faces.deck, "tuck", len(pages), None, _ANY_BOX_FITS)
    return [piece.picture for piece in panels.draw_all(planned, faces).pieces]


def out_of_date(folder: Path, current: Versions) -> list[str]:
    """Return the files and folders that show another version of one of these parts."""
    return sorted(
        name
        for path in folder.glob("manifest*.json")
        for name, shown in manifest.read_versions(path).items()
        if any(current.get(part, version) != version for part, version in shown.items())
    )
