"""Writing imported cards as a deck's YAML."""

import re
from collections.abc import Iterator
from typing import Any

from deckkit import files
from deckkit.deck.locate import DECK_FILE
from deckkit.deck.reader import FORMAT
from deckkit.exchange import general_design
from deckkit.exchange.collection import BLACK, WHITE, Collection, ImportedCard

RULES = "gentlemens-cards"

# Unquoted, these would be read as a boolean, null, mapping or comment.
_NEEDS_QUOTES = re.compile(r"^(?:yes|no|on|off|true|false|null|y|n)$|: | #|[: ]$", re.I)


def contents(found: Collection, title: str) -> dict[str, bytes]:
    """Return the deck's files by name."""
    sets: dict[str, list[Any]] = {}
    spelling: dict[str, str] = {}  # Red.yaml and red.yaml are one file on some disks.
    for card in sorted(found.cards, key=lambda card: card.set != WHITE):
        name = card.set or WHITE
        sets.setdefault(spelling.setdefault(name.casefold(), name), []).append(_entry(card))
    names = {name: name + ("_.yaml" if name.casefold() == "deck" else ".yaml") for name in sets}
    settings: dict[str, dict[str, Any]] = {name: {"cards": file} for name, file in names.items()}
    strings: dict[str, str] = {}
    others: dict[str, bytes] = {}
    for name in (name for name in sets if name in found.general):
        made = found.general[name]
        design = general_design.of(made, [card for card in found.cards if card.set == name])
        settings[name] |= {"translate": design.translate} if design.translate else {}
        strings |= design.strings
        others[f"templates/{name}.svg.j2"] = design.template.encode()
        others |= {copy: files.read_bytes(path) for copy, path in made.pictures.items()}
    deck = {
        "format": str(FORMAT),
        "title": title,
        "language": found.language,
        **({"rules": RULES} if sets.keys() <= {WHITE, BLACK} else {}),
        "sets": settings,
        **({"colors": {"ground": general_design.GROUND}} if found.general else {}),
        **({"strings": strings} if strings else {}),
    }
    documents: dict[str, Any] = {names[name]: each for name, each in sets.items()}
    documents[DECK_FILE] = deck
    return {name: "".join(_lines(value, "")).encode() for name, value in documents.items()} | others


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
