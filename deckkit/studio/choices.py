"""The print choices, as the page is offered them and sends them, and as they are remembered."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from deckkit import options
from deckkit.deck.model import Deck
from deckkit.options import Options, printers
from deckkit.options.choices import CHOICES
from deckkit.output import staging
from deckkit.pipeline import chosen_cards, selections
from deckkit.problems import DeckError, UsageError, counted, errors
from deckkit.studio.hints import named_as_controls
from deckkit.studio.preview import DOCUMENTS

Chosen = dict[str, str]  # By the choice's key. A switch that is on is "true".

KEYS = {name: re.sub("_(.)", lambda match: match[1].upper(), name) for name in CHOICES}
_OF_ONE_DECK = ("selection", "only", "parts")
_FILE = "print-choices.json"


def read(chosen: Mapping[str, str]) -> Options:
    given: dict[str, Any] = {
        name: value if CHOICES[name].metavar else value == "true"
        for name, key in KEYS.items()
        if (value := chosen.get(key))
    }
    return options.read(**given)


def offered(deck: Deck) -> dict[str, Mapping[str, str]]:
    """Return the values that each menu lists, with their titles."""
    titles = {
        name: title.value if (title := deck.strings.get(each.title_string)) else name
        for name, each in deck.selections.items()
    }
    return {KEYS[name]: choice.values for name, choice in CHOICES.items() if choice.values} | {
        "printer": {"": "None"} | {name: name for name in printers.names()},
        "stock": {"": "Usual card", **CHOICES["stock"].values},
        "selection": {"": "The whole game"} | titles,
    }


def settled(wanted: Chosen, deck: Deck, original: Deck) -> dict[str, Any]:
    """Split the wanted choices into those that can be used, and words on those that cannot."""
    menus, usable, faults, cards = offered(deck), Chosen(), [], deck.cards
    for name, key in KEYS.items():
        if not (value := wanted.get(key)) or not _applies(name, usable):
            continue
        try:
            if name in ("printer", "selection") and value not in menus[key]:
                raise UsageError(f"there is no {CHOICES[name].label.lower()} '{value}' any more.")
            if name == "selection":
                cards = tuple(selections.cards_of(deck, original, value))
            if name == "only":
                known, names = chosen_cards.by_name(cards), value.split(",")
                value = ",".join(each for each in names if each.casefold() in known)
                if gone := [each for each in names if each.casefold() not in known]:
                    whole = "selection" if "selection" in usable else "deck"
                    lacked = counted(len(gone), "chosen card")
                    faults.append(f"the {whole} lacks {lacked}: {', '.join(gone)}.")
            read(usable | {key: value})
            usable |= {key: value} if value else {}
        except UsageError as error:
            faults.append(named_as_controls(str(error)))
        except DeckError as error:  # A printer's file is faulty, or a selection is empty.
            last = errors(error.problems)[-1]
            faults.append(f"{named_as_controls(last.message)} ({last.place}).")
    # The query spells a saved printer out, so that what the page shows is what is printed.
    saved = printers.find(usable["printer"]) if "printer" in usable else {}
    usual = {KEYS[name]: each.usual for name, each in CHOICES.items() if each.usual in each.values}
    in_force = read(usable)
    query = usual | {"paper": in_force.paper} | saved | usable | {"printer": ""}
    return {
        "wanted": wanted,
        "usable": usable,
        "faults": faults,
        "query": {key: value for key, value in query.items() if value},
        "menus": menus,
        "printersPaper": saved.get("paper"),
        "documents": [name for name, part in DOCUMENTS.items() if part in in_force.parts],
        "selected": [card.id for card in cards] if "selection" in usable else None,
    }


def _applies(name: str, earlier: Chosen) -> bool:
    """Tell whether the earlier choices leave this one any meaning."""
    if name == "reverse_backs":
        return earlier.get("layout") == "manual"
    return name != "parts" or "only" not in earlier


def remembered(deck: Path) -> Chosen | None:
    """Return the choices that were last made, or None if their file is damaged."""
    stored = _stored()
    return None if stored is None else stored.get("", {}) | stored.get(str(deck.resolve()), {})


def remember(deck: Path, wanted: Chosen) -> None:
    """Keep the choices in the settings folder: a browser's storage is lost with the port."""
    own = {key: value for key, value in wanted.items() if key in _OF_ONE_DECK}
    common = {key: value for key, value in wanted.items() if key not in own}
    stored = (_stored() or {}) | {"": common, str(deck.resolve()): own}
    data = json.dumps({key: each for key, each in stored.items() if each}, indent=2).encode()
    staging.replace_files(printers.settings_folder(), {_FILE: data})


def _stored() -> dict[str, Chosen] | None:
    """Return the choices by their deck's file, and under "" those that all decks share."""
    try:
        stored = json.loads((printers.settings_folder() / _FILE).read_bytes())
        return {deck: cleaned(chosen) for deck, chosen in stored.items()}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, AttributeError):
        return None


def cleaned(chosen: Mapping[str, object]) -> Chosen:
    return {key: str(chosen[key]) for key in KEYS.values() if chosen.get(key)}
