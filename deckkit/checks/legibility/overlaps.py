"""Two lines whose boxes meet: printed over each other, or one the ground of the other."""

from collections.abc import Iterator

from deckkit.checks import contrast, layers
from deckkit.checks.legibility.letters import Letter, Word, words_of
from deckkit.checks.legibility.lines import Line
from deckkit.checks.legibility.paints import fill_of
from deckkit.drawing.model import Lettering
from deckkit.units import Rect

_LEAST_SHARED = 0.3  # Of the smaller letter's box. A descender may graze the line below.
_GHOST_OFFSET = 0.15  # In ems. A copy in the same colour only thickens its text if it is nearer.
_BACKDROP_SCALE, _BACKDROP_CONTRAST = 2, 6


def is_ground_of(lower: Line, upper: Line) -> bool:
    """Tell whether a text is meant to be written on: a large symbol, or a large, unlike word."""
    ratio = contrast.between(fill_of(lower), fill_of(upper))
    if not any(each.isalnum() for each in lower.words):
        return lower.size > upper.size and (ratio >= contrast.LEAST or bool(lower.paints))
    return ratio >= _BACKDROP_CONTRAST and lower.size >= _BACKDROP_SCALE * upper.size


def is_ghost_of(copy: Line, line: Line) -> bool:
    """Tell a copy that doubles a text's letters from one that shades or outlines them."""
    is_alike = fill_of(copy) == fill_of(line) and not (copy.paints or line.paints)
    return is_alike and copy.words == line.words and copy.offset_from(line) > _GHOST_OFFSET


def are_in_one_row(one: Line, other: Line) -> bool:
    """Tell whether both are parts of one line of a text, such as letters along a path."""
    a, b = one.layer.node, other.layer.node
    if not (one.text is other.text and isinstance(a, Lettering) and isinstance(b, Lettering)):
        return False
    left, right = (a, b) if a.x < b.x else (b, a)
    return a.y == b.y and right.x > max(left.x, layers.box_of(left).right - 0.3 * left.size)


def collisions(one: Line, other: Line) -> Iterator[tuple[Word, Word]]:
    """Yield each pair of their words whose letters print over each other."""
    theirs = [(word, word.box) for word in words_of(other.layer)]
    for word in words_of(one.layer):
        box = word.box
        for each in (each for each, its_box in theirs if _area(box.within(its_box))):
            letters = list(each.letters())
            if any(_collide(a, b) for a in word.letters() for b in letters):
                yield word, each


def _collide(one: Letter, other: Letter) -> bool:
    small, large = sorted((one, other), key=lambda each: _area(each.box))
    shared = _area(small.box.within(large.box))
    return shared > _LEAST_SHARED * _area(small.box) > 0 and small.touches(large)


def _area(box: Rect) -> float:
    return box.width * box.height
