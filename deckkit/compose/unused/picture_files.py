"""Pictures that lie among those of a set's listed cards, and that no card names."""

import glob
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from deckkit.deck.model import Deck
from deckkit.deck.values import Text
from deckkit.pictures import names
from deckkit.problems import Place, Problem

_HINT = "To print it, add a card with it as its 'template'. If not, move it to another folder."


def unused(deck: Deck) -> Iterator[Problem]:
    cards = [
        card for each in deck.sets.values() if each.picture.are_its_cards for card in each.cards
    ]
    if not cards:
        return
    # The YAML also names the pictures of cards that this edition or selection leaves out.
    yaml = _yaml_text(deck, {deck.file, *(card.place.file for card in cards)})
    fronts = {_composed(card.template.value) for card in cards if card.template}
    sides = (side for card in deck.faces.values() for side in (card.template, card.back))
    used = {names.split_page(_composed(side.value))[0] for side in sides if isinstance(side, Text)}
    for folder in sorted({Path(name).parent for name in fronts if name in yaml}):
        if folder.is_absolute() or ".." in folder.parts:  # Drawing reports it.
            continue
        for path in deck.files.glob(f"{glob.escape(folder.as_posix())}/*"):
            name = _composed(deck.files.relative(path).as_posix())
            is_picture = names.is_picture(name) and not names.is_hidden(path)
            if is_picture and name not in used and name not in yaml:
                message = f"'{name}' is not printed: the set lists its cards, and none names it"
                yield Problem("unused-file", message, Place(path), _HINT)


def _yaml_text(deck: Deck, paths: set[Path]) -> str:
    yaml = (path for path in paths if path.suffix.lower() in (".yaml", ".yml"))
    return _composed(deck.files.joined_text(yaml))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\\", "/")
