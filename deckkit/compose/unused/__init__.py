"""Finding what an author wrote to no effect: a misnamed file, block, font role, colour or string.

The files are read, and nothing is drawn, so the answer is the same under any options.
"""

from collections.abc import Sequence

from deckkit.compose.unused import blocks, picture_files, rules_files, settings, template_files
from deckkit.compose.unused.findings import Unused
from deckkit.compose.unused.template_use import TemplateUse
from deckkit.deck.model import Deck
from deckkit.templates.environment import Templates

__all__ = ["Unused", "find", "notes"]


def find(deck: Deck, templates: Templates) -> list[Unused]:
    use = TemplateUse(deck, templates)
    return [
        *template_files.unused(use),
        *blocks.unused(use),
        *map(Unused, rules_files.unused(deck)),
        *(Unused(each, is_spare=True) for each in picture_files.unused(deck)),
        *settings.unused(use),
    ]


def notes(found: Sequence[Unused]) -> list[str]:
    """Name what is merely spare. A warning would fail a deck that prints right under --strict."""
    return [f"{each.problem.place}: {each.problem.message}." for each in found if each.is_spare]
