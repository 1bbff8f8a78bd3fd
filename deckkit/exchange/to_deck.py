"""Writing imported cards as a deck's YAML."""

import re
from collections.abc import Iterator
from typing import Any

from deckkit.deck.locate import DECK_FILE
from deckkit.deck.reader import FORMAT
from deckkit.exchange.collection import BLACK, WHITE, ImportedCard

RULES = "gentlemens-cards"

# Unquoted, these would be read as a boolean, null, mapping or comment.
_NEEDS_QUOTES = re.compile(r"^(?:yes|no|on|off|true|false|null|y|n)$|: | #|[: ]$", re.I)


def contents(cards: list[ImportedCard], title: str, language: str) -> dict[str, bytes]:
    """Return the deck's files by name."""
    sets: dict[str, list[Any]] = {}
    spelling: dict[str, str] = {}  # Red.yaml and red.yaml are one file on some disks.
    for card in sorted(cards, key=lambda card: card.set != WHITE):
        name = card.set or WHITE
        sets.setdefault(spelling.setdefault(name.casefold(), name), []).append(_entry(card))
    names = {name: name + ("_.yaml" if name.casefold() == "deck" else ".yaml") for name in sets}
    deck = {
        "format": str(FORMAT),
        "title": title,
        "language": language,
        **({"rules": RULES} if sets.keys() <= {WHITE, BLACK} else {}),
        "sets": {name: {"cards": file} for name, file in names.items()},
    }
    documents: dict[str, Any] = {names[name]: each for name, each in sets.items()}
    documents[DECK_FILE] = deck
    return {name: "".join(_lines(value, "")).encode() for name, value in documents.items()}


def _entry(card: ImportedCard) -> str | dict[str, Any]:
    entry: dict[str, Any] = {"id": card.fields["id"]} if "id" in card.fields else {}
    entry |= {"text": card.text} if card.text else {}
    entry |= {"pick": str(card.pick)} if card.pick else {}
    entry |= card.fields
    if card.packs:
        entry["pack"] = card.packs if len(card.packs) > 1 else card.packs[0]
    return entry if entry.keys() - {"text"} else card.text


def _lines(value: list[Any] | dict[str, Any], indent: str) -> Iterator[str]:
    """Write block style. PyYAML's own writer is ten times slower, and folds long texts."""
    inner = indent + "  "
    if isinstance(value, dict):
        for key, item in value.items():
            if isinstance(item, str):
                yield f"{indent}{_scalar(key)}: {_scalar(item)}\n"
            else:
                yield f"{indent}{_scalar(key)}:\n"
                yield from _lines(item, inner)
        return
    for item in value:
        text = f"{_scalar(item)}\n" if isinstance(item, str) else "".join(_lines(item, inner))
        yield f"{indent}- {text.removeprefix(inner)}"


def _scalar(text: str) -> str:
    has_safe_start = text[:1].isalpha() or text[:3] == "___" or re.fullmatch("[1-9][0-9]*", text)
    if has_safe_start and text.isprintable() and not _NEEDS_QUOTES.search(text):
        return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    return character if character.isprintable() else character.encode("unicode_escape").decode()
