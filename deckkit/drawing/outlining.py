"""Text turned into shapes, for pictures of cards, where it is not there to be read or searched."""

from functools import lru_cache

from deckkit.drawing.geometry import Matrix, Outline, Point
from deckkit.drawing.model import Group, Lettering, Node, Picture, Shape, Stroke
from deckkit.text.fonts import Font


def outlined(node: Node) -> Node:
    if isinstance(node, Lettering):
        return _lettering(node)
    if isinstance(node, Group):
        return node._replace(children=tuple(map(outlined, node.children)))
    if isinstance(node, Picture) and not node.is_all_shapes:
        return Picture(tuple(map(outlined, node.children)), is_art=node.is_art)
    return node


def _lettering(text: Lettering) -> Group:
    font = text.words[0].font
    stroke = Stroke(text.color, font.stroke * text.size, join="round") if font.stroke else None
    unit, pen = text.size / font.em, text.x
    shapes = []
    for glyph in (g for word in text.words for cluster in word.clusters for g in cluster.glyphs):
        if (outline := _glyph(font, glyph.id)).verbs:
            x = pen + (glyph.dx + font.slant * glyph.dy) * text.size
            y = text.y - glyph.dy * text.size
            matrix = Matrix(unit, 0, font.slant * unit, -unit, x, y)
            shapes.append(Shape(outline.moved(matrix), text.color, stroke))
        pen += glyph.advance * text.size
    return Group(tuple(shapes))


@lru_cache(maxsize=4096)
def _glyph(font: Font, glyph: int) -> Outline:
    pen = _Pen()
    font.hb.draw_glyph_with_pen(glyph, pen)
    return Outline(pen.verbs, tuple(pen.points))


class _Pen:
    """Takes the calls of the fontTools pen protocol, hence their spelling."""

    def __init__(self) -> None:
        self.verbs = ""
        self.points: list[Point] = []

    def _add(self, verb: str, *points: Point) -> None:
        self.verbs += verb
        self.points += points

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self._add("M", point)

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self._add("L", point)

    def curveTo(self, *points: Point) -> None:  # noqa: N802
        self._add("C", *points)

    def qCurveTo(self, pull: Point, end: Point) -> None:  # noqa: N802
        handles = [
            ((x + 2 * pull[0]) / 3, (y + 2 * pull[1]) / 3) for x, y in (self.points[-1], end)
        ]
        self._add("C", *handles, end)

    def closePath(self) -> None:  # noqa: N802
        self._add("Z")
