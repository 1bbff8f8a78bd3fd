"""A drawn face, and the settings that it is drawn under."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit.drawing.model import Picture
from deckkit.problems import Place, Problem
from deckkit.svg.context import PrintedText
from deckkit.units import Size

BLEED = 3.0  # Templates draw at least this much, whatever part of it is printed.


class Face(NamedTuple):
    picture: Picture
    size: Size
    problems: tuple[Problem, ...] = ()
    art: bytes | None = None  # The digest of the largest picture placed on it.
    fields_read: frozenset[str] = frozenset()  # Of its card, by its template.
    is_built_in: bool = False  # Its template is one of deckkit's.
    notes: tuple[str, ...] = ()  # Guesses made in placing a finished picture.
    first_picture: Picture | None = None  # As the first manifests describe it, if that differs.
    place: Place | None = None  # Of its template's <svg> tag.
    texts: Sequence[PrintedText] = ()


class RenderSettings(NamedTuple):
    """What a kind of output asks of the faces."""

    bleed: float = BLEED
    ink_saver: bool = False
    safe: float = 2.0  # How far a card's text keeps from the trim.
    least_dpi: int = 200
    needed_bleed: float = 0.0  # How far colour must run past the trim, if bleed was asked for.
