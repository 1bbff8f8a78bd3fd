"""What a sheet carries besides the game: marks, the footer and the ruler."""

from collections.abc import Sequence
from typing import NamedTuple

from deckkit import origins
from deckkit.colors import BLACK, WHITE, Color
from deckkit.compose.renderer import FaceRenderer
from deckkit.drawing.geometry import segments, shift, turn
from deckkit.drawing.lettering import Type, Typesetter
from deckkit.drawing.model import Group, Node, Picture, Shape, Stroke
from deckkit.impose import marks
from deckkit.impose.marks import Segment
from deckkit.impose.sheets import BAND, Band
from deckkit.layout.text_boxes import ArrangedText, label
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


class Caption(NamedTuple):
    """Words that deckkit itself sets on a sheet."""

    nodes: list[Node]
    problems: list[Problem]

    @classmethod
    def of(cls, *parts: "Caption") -> "Caption":
        nodes = [node for part in parts for node in part.nodes]
        return cls(nodes, [problem for part in parts for problem in part.problems])


def caption(text: ArrangedText, words: str, renderer: FaceRenderer) -> Caption:
    """Paint traced words, and place their problems where they were typed."""
    typed, otherwise = origins.origins_of(words), renderer.deck.place_of("title")
    problems = [origins.located(each, typed, otherwise) for each in text.problems]
    return Caption(text.painted(), [*origins.problems_of(words), *problems])


class Footer:
    def __init__(self, renderer: FaceRenderer) -> None:
        self.renderer = renderer
        words = renderer.wording.say("sheet-ruler")
        self._ruler, text = ruler(renderer.typesetter, words)
        self._ruler_problems = caption(text, words, renderer).problems

    def draw(self, band: Band | None, *phrases: str) -> Caption:
        """Name the deck and the language, then add the phrases and the ruler."""
        if band is None:
            return Caption([], [])
        rect = band.rect
        length = (rect.height if band.sideways else rect.width) - 2 * _INSET
        nodes: list[Node] = []
        if length > RULER_WIDTH + _SHORT_CAPTION:
            nodes.append(Group((self._ruler,), shift(length - RULER_WIDTH, 0)))
            length -= RULER_WIDTH + _INSET
        elif length > _TERSE_RULER_WIDTH + _INSET + _SHORTEST_CAPTION:
            terse, _ = ruler(self.renderer.typesetter, f"{RULER} mm")
            nodes.append(Group((terse,), shift(length - RULER_WIDTH, 0)))
            length -= _TERSE_RULER_WIDTH + _INSET
        words, problems = self._words(phrases, Rect(0, 0, length, BAND))
        matrix = shift(rect.x + _INSET, rect.y)
        if band.sideways:
            matrix = shift(rect.x, rect.bottom - _INSET) @ turn(-90)
        return Caption([Group((*nodes, *words), matrix)], self._ruler_problems + problems)

    def _words(self, phrases: Sequence[str], rect: Rect) -> Caption:
        """Shorten the longest phrase with an ellipsis until all fit: they only label the sheet."""
        renderer = self.renderer
        given = [renderer.wording.title, renderer.deck.language, *phrases]
        parts = [" ".join(part.split()) for part in given]
        while True:
            words = origins.derived(SEPARATOR.join(parts), given)
            text = label(renderer.typesetter, words, TYPE, rect, _SIZE, _LEAST_SIZE)
            longest = max(parts, key=len)
            if len(longest) < 4 or all(problem.code != "overflow" for problem in text.problems):
                return caption(text, words, renderer)
            parts[parts.index(longest)] = longest[: len(longest) * 3 // 4 - 1].rstrip() + "…"


def ruler(setter: Typesetter, words: str) -> tuple[Picture, ArrangedText]:
    """Draw the scale that shows whether a sheet was printed at actual size, after its label."""
    base, x = BAND - 0.4, RULER_WIDTH - RULER
    heights = [2.4 if at % 10 == 0 else 1.6 if at % 5 == 0 else 0.9 for at in range(RULER + 1)]
    ticks = [((x + at, base), (x + at, base - height)) for at, height in enumerate(heights)]
    scale = Shape(segments([((x, base), (x + RULER, base)), *ticks]), None, Stroke(BLACK, 0.12))
    text = label(setter, words, TYPE, Rect(0, 0, x - 1.5, BAND), _SIZE, _LEAST_SIZE, anchor="end")
    return Picture((*text.painted(), scale)), text
