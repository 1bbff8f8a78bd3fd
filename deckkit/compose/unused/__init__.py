"""Finding what an author wrote to no effect: a misnamed file, block, font role, colour or string.

The files are read, and nothing is drawn, so the answer is the same under any options.
"""

from deckkit.compose.unused import blocks, rules_files, settings, template_files
from deckkit.compose.unused.findings import Unused
from deckkit.compose.unused.template_use import TemplateUse
from deckkit.deck.model import Deck
from deckkit.templates.environment import Templates

__all__ = ["Unused", "find"]


def find(deck: Deck, templates: Templates) -> list[Unused]:
    use = TemplateUse(deck, templates)
    return [
        *template_files.unused(use),
        *blocks.unused(use),
        *map(Unused, (*rules_files.unused(deck), *settings.unused(use))),
    ]
