"""rules.md set as a booklet."""

from deckkit.compose.booklet.pages import Booklet, compose

__all__ = ["Booklet", "compose"]
