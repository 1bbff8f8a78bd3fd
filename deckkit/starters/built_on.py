"""The first files of a variant or an expansion, written to suit its base."""

import os
import re
from pathlib import Path
from typing import Any

from deckkit.deck import bases, loader, locate
from deckkit.deck.model import Card, CardSet, Deck
from deckkit.deck.values import bare
from deckkit.editing import yaml_edit
from deckkit.editing.yaml_style import scalar
from deckkit.problems import DeckError, Fault, UsageError, errors

_VARIANT = """\
# A variant. It has everything that its base has, and what is stated here wins.
# A file with the path of one of the base's replaces it, and a PNG may replace an SVG.
format: 1
extends: {base}
title: {title}

# To use an example, delete the '# ' before each of its lines.
{colors}
# A card with the id of one of the base's changes what it states. Any other card is added.
# sets:
#   {set}:
#     cards:
#       - id: {card}
#         {field}: {value}

# Cards to leave out.
# drop: [{card}]
"""
_COLORS = "\n# A colour that is restated changes the base's art too.\n# colors:\n{}"
_MARK_FILE = "art/expansion-mark.svg"
_EXPANSION = f"""\
# An expansion. It has its base's look and backs, a box of its own, and only the cards below.
format: 1
expands: {{base}}
title: {{title}}
# This is printed on every front, so that the cards can be sorted out again.
mark: {_MARK_FILE}

# Replace these examples with your own cards. For a booklet, add a rules.md.
sets:
"""
_MARK = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">
  <path d="M10,0 12.6,7.4 20,10 12.6,12.6 10,20 7.4,12.6 0,10 7.4,7.4Z" fill="#16161A"/>
</svg>
"""
_QUESTIONS = ["What came in the little box?", "This game was better before ___."]
_ANSWERS = ["A card of my very own.", "One joke too many.", "The sequel."]
_MOST_COLORS = 5


def contents(relation: str, name: str, target: Path) -> dict[str, bytes]:
    """Return the files of a deck in `target` that `extends` or `expands` the named one."""
    folder = Path(os.path.abspath(target))  # noqa: PTH100 - resolve() would rename a linked folder.
    try:
        base = loader.read_deck(bases.find(name, folder))
    except Fault as fault:
        raise UsageError(f"{fault.problem.message}. {fault.problem.hint}") from fault
    if errors(base.problems):
        raise DeckError(base.problems)
    texts = _variant(base) if relation == "extends" else _expansion(base, folder.name)
    return {file: text.encode() for file, text in texts.items()}


def _variant(base: Deck) -> dict[str, str]:
    cards = list(base.faces.values())
    card = next((each for each in reversed(cards) if each.text), cards[-1])
    shown = list(base.colors.items())[:_MOST_COLORS]
    colors = "".join(f'#   {scalar(name)}: "{swatch.hex}"\n' for name, swatch in shown)
    field, value = ("text", "New words.") if card.text else ("copies", "2")
    text = _VARIANT.format(
        base=scalar(base.name),
        title=scalar(" ".join(base.title.split())),
        colors=_COLORS.format(colors) if colors else "",
        set=card.set,
        card=card.id,
        field=field,
        value=value,
    )
    return {locate.DECK_FILE: text}


def _expansion(base: Deck, name: str) -> dict[str, str]:
    title = " ".join(word[:1].upper() + word[1:] for word in re.split("[-_ ]+", name))
    text = _EXPANSION.format(base=scalar(base.name), title=scalar(title.strip() or name))
    filled = [each for each in base.sets.values() if each.cards]
    worded = [each for each in filled if each.cards[-1].text] or filled[:1]
    sets = {each.name: {"cards": _examples(each)} for each in worded[:2]}
    text = yaml_edit.edited(text, {"sets": sets}, Path(locate.DECK_FILE))
    return {locate.DECK_FILE: text, _MARK_FILE: _MARK}


def _examples(of: CardSet) -> list[Any]:
    """Return cards that are sure to print: new texts, or else a copy of one of the base's."""
    card = of.cards[-1]
    if card.text and card.fields.keys() <= {"text", "keyword", "pack"} and not card.template:
        return _QUESTIONS if of.has_blanks else _ANSWERS
    return [_as_written(card)]


def _as_written(card: Card) -> dict[str, Any]:
    design = {"template": card.template.value} if card.template else {}
    return {"id": card.id, **design, **{name: bare(value) for name, value in card.fields.items()}}
