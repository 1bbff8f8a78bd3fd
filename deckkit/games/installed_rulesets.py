"""Rulesets from other packages. They are given plain data, so deckkit's classes stay internal."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deckkit.deck.model import Deck
from deckkit.deck.values import bare
from deckkit.problems import Problem

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "deckkit.rulesets"
_FAULT_KEYS = ("message", "hint", "card", "field")


def find(deck: Deck) -> dict[str, "EntryPoint"]:
    """Return the installed rulesets by name. This is slow: it reads every package's metadata."""
    from importlib.metadata import entry_points  # Late, since few decks need it.

    # `python -m` puts the current folder on the path. Code that came with a deck must not be run.
    folder = deck.folder.resolve()
    return {
        entry.name: entry
        for entry in entry_points(group=GROUP)
        if entry.dist and not folder.is_relative_to(Path(str(entry.dist.locate_file(""))).resolve())
    }


def problems(entry: "EntryPoint", deck: Deck) -> list[Problem]:
    try:
        return [_problem(fault, deck) for fault in entry.load()(_as_data(deck)) or ()]
    except MemoryError:
        raise
    except Exception as error:  # Another package's code can raise anything.
        message = f"the ruleset '{entry.name}' failed: {type(error).__name__}: {error}"
        package = entry.dist.name if entry.dist else entry.module
        hint = f"The fault is in {entry.value}. Upgrade the package {package}, or tell its author."
        return [Problem("bad-value", message, deck.place_of("rules"), hint)]


def _as_data(deck: Deck) -> dict[str, Any]:
    copies = {card.id: card.copies for card in deck.cards}
    sets = {
        name: [
            {key: bare(value) for key, value in card.fields.items()}
            | {"id": card.id, "copies": copies.get(card.id, 0)}
            for card in each.cards
        ]
        for name, each in deck.sets.items()
    }
    return {"language": deck.language, "sets": sets}


def _problem(fault: object, deck: Deck) -> Problem:
    if (
        not isinstance(fault, Mapping)
        or not fault.get("message")
        or not all(key in _FAULT_KEYS and isinstance(text, str) for key, text in fault.items())
    ):
        raise TypeError(f"a fault is a dict of texts under {_FAULT_KEYS}, not {fault!r}")
    place = deck.place_of("rules")
    if "card" in fault:
        if fault["card"] not in deck.faces:
            raise LookupError(f"it blames the card '{fault['card']}', which the deck lacks")
        place = deck.faces[fault["card"]].place_of(fault.get("field", ""))
    return Problem("broken-check", fault["message"], place, fault.get("hint"), fault.get("card"))
