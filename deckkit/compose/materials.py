"""The art, fonts and templates that easels share: reading them is the slow part of drawing."""

from collections.abc import Collection
from pathlib import Path

from deckkit.compose.assets import Assets
from deckkit.deck.model import Deck
from deckkit.templates.environment import Templates


class Materials:
    """Of one deck in one language. They may outlive changes to its files."""

    def __init__(self) -> None:
        self._assets: dict[bool, Assets] = {}  # By whether they save ink.
        self._templates: Templates | None = None

    def assets(self, deck: Deck, ink_saver: bool) -> Assets:
        if ink_saver not in self._assets or not self._assets[ink_saver].suits(deck):
            self._assets[ink_saver] = Assets(deck, ink_saver)
        return self._assets[ink_saver]

    def templates(self, deck: Deck) -> Templates:
        self._templates = self._templates or Templates(deck.folder)
        return self._templates

    def include(self, files: Collection[Path]) -> bool:
        """Tell whether a template was made from any of these files."""
        return self._templates is not None and not self._templates.files.isdisjoint(files)

    def refresh(self) -> None:
        """Forget the templates, and any art or fonts that have changed on disk."""
        self._templates = None
        self._assets = {kind: each for kind, each in self._assets.items() if each.refresh()}
