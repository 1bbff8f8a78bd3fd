"""An edition's fonts, art and templates. Reading them is the slow part of drawing."""

from collections.abc import Set
from pathlib import Path

from deckkit.compose import fonts, styles
from deckkit.compose.art import ArtLoader, face_sizes
from deckkit.compose.symbols import Variant
from deckkit.deck.model import Deck, IconFile
from deckkit.drawing.lettering import Artwork, Typesetter
from deckkit.drawing.model import Picture
from deckkit.problems import Fault
from deckkit.templates.environment import Templates
from deckkit.templates.text_filters import TextFilters
from deckkit.units import Size


class Assets:
    """`problems` are those of the fonts, icons and styles, which concern every part of the game."""

    def __init__(self, deck: Deck, ink_saver: bool = False, thorough: bool = False) -> None:
        self.deck = deck
        self.templates = _templates(deck)
        library, self.problems = fonts.load(deck)
        self.typesetter = Typesetter(library)
        self.art = ArtLoader(deck, self.typesetter, ink_saver, thorough)
        self.typesetter.load_icon = self._printed_icon
        # A folder or a sheet may hold thousands, so those are read only when they are printed.
        listed = (icon for icon in deck.icons.values() if icon.is_listed)
        self.problems += [problem for icon in listed for problem in self._icon(icon).problems]
        self.typesetter.named_styles, problems = styles.load(deck, self.typesetter)
        self.typesetter.vocabulary = styles.vocabulary(deck)
        self.problems += problems

    def _icon(self, icon: IconFile) -> Artwork:
        try:
            # A file that deck.yaml lists by itself prints as it is drawn.
            is_as_drawn = (icon.is_listed and not icon.symbol) or icon.path.suffix != ".svg"
            source = (
                icon.path if is_as_drawn else Variant(icon.path, icon.symbol, may_be_filled=True)
            )
            return self.art.load(source, icon.place)
        except Fault as fault:
            return Artwork(Picture(()), Size(1, 1), (fault.at(icon.place),))

    def _printed_icon(self, name: str) -> Artwork:
        """The problems of a listed icon have been reported once already."""
        art = self._icon(icon := self.deck.icons[name])
        return art._replace(problems=()) if icon.is_listed else art

    def forget(self, changed: Set[Path]) -> bool:
        """Forget what was read from these files. Return False if the rest is unusable too."""
        if self.templates.broken or not self.templates.paths.isdisjoint(changed):
            self.templates = _templates(self.deck)
        deck, stale = self.deck, {*changed, *self.art.forget(changed)}
        in_roles = (path for choice in deck.fonts.values() for path in choice.files)
        in_all_text = {*deck.font_files, *in_roles, *(each.path for each in deck.icons.values())}
        return not self.problems and in_all_text.isdisjoint(stale)


class AssetCache:
    """The assets of one deck in one language, which the studio keeps while its cards change."""

    def __init__(self, *, thorough: bool = False) -> None:
        """If `thorough`, each picture is decoded as it is read, and not only when it is written."""
        self._thorough = thorough
        self._kept: dict[bool, Assets] = {}  # By whether they save ink.

    def for_deck(self, deck: Deck, ink_saver: bool) -> Assets:
        if ink_saver not in self._kept or _needs(deck) != _needs(self._kept[ink_saver].deck):
            self._kept[ink_saver] = Assets(deck, ink_saver, self._thorough)
        return self._kept[ink_saver]

    def forget(self, changed: Set[Path]) -> None:
        self._kept = {key: each for key, each in self._kept.items() if each.forget(changed)}


def _templates(deck: Deck) -> Templates:
    templates = Templates(deck.files)
    templates.add_filters(TextFilters(deck).by_name())
    return templates


def _needs(deck: Deck) -> object:
    """Return all that assets depend on, besides their files."""
    styled = deck.styles and (deck.styles, deck.colors)
    bases = deck.files.roots, deck.files.recolorings
    return deck.language, deck.fonts, deck.font_files, deck.icons, styled, face_sizes(deck), bases
