"""A booklet once it is set."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.drawing.model import Picture
from deckkit.origins import Origin
from deckkit.problems import Place, Problem
from deckkit.units import Size


class Booklet(NamedTuple):
    pages: list[Picture]
    size: Size
    bookmarks: list[tuple[str, int]]
    problems: list[Problem]
    places: Sequence[Sequence[Place]] = ()  # For each page, where its words were typed.
    origins: Sequence[Origin] = ()  # Of the strings that its text prints.
