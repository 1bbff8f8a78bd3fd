"""rules.md set as a booklet."""

from collections.abc import Sequence

from deckkit.compose.booklet.model import Booklet
from deckkit.compose.faces import Faces
from deckkit.deck.values import Text

__all__ = ["Booklet", "compose"]


def compose(faces: Faces, parts: Sequence[Text] = ()) -> Booklet:
    """Set the deck's rules, or these parts in their place. With neither, there are no pages."""
    if not (parts := parts or faces.deck.booklet.text):
        return Booklet([], faces.deck.booklet_size, [], [])
    from deckkit.compose.booklet import pages  # Markdown is slow to import.

    return pages.laid_out(faces, parts)
