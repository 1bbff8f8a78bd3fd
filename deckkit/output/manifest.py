"""manifest.json: which cards the deck has, what each looks like, and the files of this run."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from deckkit import files
from deckkit.deck.model import Card, Deck
from deckkit.deck.values import bare
from deckkit.problems import Fault, Place

FORMAT = 1
FINGERPRINTS = 2  # Raise this when the same card would get another fingerprint.

FileVersions = dict[str, dict[str, str]]  # The version of each part that a file shows.


class PrintedCard(NamedTuple):
    id: str
    label: str
    copies: int
    fingerprint: str
    fields: Mapping[str, Any] | None  # None in a manifest that does not record them.


class Manifest(NamedTuple):
    deck: str
    language: str
    cards: list[PrintedCard]
    fingerprints: object  # The way in which they were made.


def fields_of(card: Card, deck: Deck) -> dict[str, Any]:
    """Return a card's fields. Those of a card on its back are named like `back.text`."""
    fields = {name: bare(value) for name, value in card.fields.items()}
    if card.reverse and (reverse := deck.faces.get(card.reverse)):
        fields |= {f"back.{name}": bare(value) for name, value in reverse.fields.items()}
    return fields


def render(
    deck: Deck, fingerprints: Mapping[str, str], names: Iterable[str], versions: FileVersions
) -> bytes:
    cards = [
        {
            "id": card.id,
            "set": card.set,
            "label": card.label,
            "copies": card.copies,
            "fingerprint": fingerprints[card.id],
            "fields": fields_of(card, deck),
        }
        for card in deck.cards
    ]
    # A card a line: easier to compare than an indented one, and far quicker to write.
    write = json.JSONEncoder(ensure_ascii=False).encode
    lines = [
        f'{{"format": {FORMAT}, "deck": {write(deck.name)}, "lang": {write(deck.language)},',
        f' "fingerprints": {FINGERPRINTS},',
        ' "cards": [',
        ",\n".join([f"  {write(card)}" for card in cards]),
        f' ],\n "files": {write(list(names))},',
        f' "versions": {write(dict(sorted(versions.items())))}}}\n',
    ]
    return "\n".join(lines).encode(errors="replace")


def read(path: Path) -> Manifest:
    """Raise Fault if the file is no manifest."""
    hint = "Give --since the manifest.json of the build that you printed."
    try:
        manifest = json.loads(files.read_text(path))
        if manifest["format"] > FORMAT:
            stated = manifest["format"]
            message = f"this manifest is format {stated}, and this deckkit reads {FORMAT}"
            raise Fault("newer-format", message, Place(path), "Upgrade deckkit.")
        cards = [
            PrintedCard(
                str(card["id"]),
                str(card["label"]),
                int(card["copies"]),
                str(card["fingerprint"]),
                dict(card["fields"]) if "fields" in card else None,
            )
            for card in manifest["cards"]
        ]
        if any(card.copies < 0 for card in cards):
            raise ValueError
        made_in = manifest.get("fingerprints", 1)
        return Manifest(str(manifest["deck"]), str(manifest["lang"]), cards, made_in)
    except json.JSONDecodeError as error:
        raise Fault(
            "syntax", f"this is not JSON: {error.msg}", Place(path, error.lineno), hint
        ) from error
    except (LookupError, TypeError, ValueError, OverflowError, RecursionError) as error:
        raise Fault("bad-value", "this is not a deckkit manifest", Place(path), hint) from error


def read_versions(path: Path) -> FileVersions:
    """Return the versions of the files that are still there. A damaged manifest records none."""
    try:
        recorded = json.loads(path.read_bytes())["versions"].items()
        return {name: _by_part(each) for name, each in recorded if (path.parent / name).exists()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def _by_part(recorded: Any) -> dict[str, str]:
    if isinstance(recorded, list):  # An earlier form: ["cards+box", "1f3a+9c2e"].
        parts, versions = recorded
        return dict(zip(parts.split("+"), versions.split("+"), strict=True))
    return dict(recorded.items())
