"""What a sheet carries besides the game: marks, the footer and the ruler."""

from collections.abc import Sequence

from deckkit.colors import BLACK, WHITE, Color
from deckkit.compose.easel import Easel
from deckkit.drawing.geometry import segments, shift, turn
from deckkit.drawing.lettering import Type, Typesetter
from deckkit.drawing.model import Group, Node, Picture, Shape, Stroke
from deckkit.impose import marks
from deckkit.impose.marks import Segment
from deckkit.impose.sheets import BAND, Band
from deckkit.problems import Problem
from deckkit.units import PT, Rect

TYPE = Type(("sans",), color=Color(0.15, 0.15, 0.15))
RULER, RULER_WIDTH = 50, 88  # The scale, and the scale with its label.
SEPARATOR = "  ·  "
_SIZE, _LEAST_SIZE = 7 * PT, 5 * PT
_INSET = 4.0
_TERSE_RULER_WIDTH, _SHORT_CAPTION, _SHORTEST_CAPTION = 60, 45, 15


def cut_marks(lines: Sequence[Segment], dashes: tuple[float, ...] = ()) -> list[Node]:
    if not lines:
        return []
    outline = segments(lines)
    halo, line = Stroke(WHITE, marks.HALO), Stroke(BLACK, marks.WEIGHT, dashes=dashes)
    return [Shape(outline, None, halo), Shape(outline, None, line)]


class Footer:
    def __init__(self, easel: Easel) -> None:
        self.easel = easel
        words = easel.wording.say("sheet-ruler")
        self._ruler, problems = ruler(easel.typesetter, words)
        self.problems = [easel.traced(problem, words) for problem in problems]

    def draw(self, band: Band | None, *phrases: str) -> list[Node]:
        """Name the deck and the language, then add the phrases."""
        if band is None:
            return []
        rect = band.rect
        length = (rect.height if band.sideways else rect.width) - 2 * _INSET
        nodes: list[Node] = []
        if length > RULER_WIDTH + _SHORT_CAPTION:
            nodes.append(Group((self._ruler,), shift(length - RULER_WIDTH, 0)))
            length -= RULER_WIDTH + _INSET
        elif length > _TERSE_RULER_WIDTH + _INSET + _SHORTEST_CAPTION:
            terse, _ = ruler(self.easel.typesetter, f"{RULER} mm")
            nodes.append(Group((terse,), shift(length - RULER_WIDTH, 0)))
            length -= _TERSE_RULER_WIDTH + _INSET
        nodes += self._caption(phrases, Rect(0, 0, length, BAND))
        if band.sideways:
            return [Group(tuple(nodes), shift(rect.x, rect.bottom - _INSET) @ turn(-90))]
        return [Group(tuple(nodes), shift(rect.x + _INSET, rect.y))]

    def _caption(self, phrases: Sequence[str], box: Rect) -> list[Node]:
        """The footer only labels the sheet, so where it is too long it visibly gives way."""
        deck = self.easel.deck
        parts = [" ".join(part.split()) for part in (deck.title, deck.language, *phrases)]
        while True:
            words = SEPARATOR.join(parts)
            text = self.easel.typesetter.label(words, TYPE, box, _SIZE, _LEAST_SIZE)
            longest = max(parts, key=len)
            if len(longest) < 4 or all(problem.code != "overflow" for problem in text.problems):
                self.problems += [self.easel.traced(each, words) for each in text.problems]
                return text.nodes
            parts[parts.index(longest)] = longest[: len(longest) * 3 // 4 - 1].rstrip() + "…"


def ruler(setter: Typesetter, words: str) -> tuple[Picture, list[Problem]]:
    """Draw the scale that shows whether a sheet was printed at actual size, after its label."""
    base, x = BAND - 0.4, RULER_WIDTH - RULER
    heights = [2.4 if at % 10 == 0 else 1.6 if at % 5 == 0 else 0.9 for at in range(RULER + 1)]
    ticks = [((x + at, base), (x + at, base - height)) for at, height in enumerate(heights)]
    scale = Shape(segments([((x, base), (x + RULER, base)), *ticks]), None, Stroke(BLACK, 0.12))
    label = setter.label(words, TYPE, Rect(0, 0, x - 1.5, BAND), _SIZE, _LEAST_SIZE, anchor="end")
    return Picture((*label.nodes, scale)), label.problems
