"""manifest.json: which cards the deck has, what each looks like, and the files of this run."""

import json
from collections.abc import Iterable, Mapping

from deckkit.deck.model import Deck

FORMAT = 1


def render(deck: Deck, fingerprints: Mapping[str, str], files: Iterable[str]) -> bytes:
    cards = [
        {
            "id": card.id,
            "set": card.set,
            "label": card.label,
            "copies": card.copies,
            "fingerprint": fingerprints[card.id],
        }
        for card in deck.cards
    ]
    manifest = {
        "format": FORMAT,
        "deck": deck.name,
        "lang": deck.language,
        "cards": cards,
        "files": list(files),
    }
    return (json.dumps(manifest, ensure_ascii=False, indent=1) + "\n").encode(errors="replace")
