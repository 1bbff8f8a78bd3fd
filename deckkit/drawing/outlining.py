"""Text turned into shapes, for places where it need not be searched or copied."""

from functools import lru_cache, partial
from types import SimpleNamespace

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
    verbs: list[str] = []
    points: list[Point] = []

    def add(verb: str, *new: Point) -> None:
        verbs.append(verb)
        points.extend(new)

    def add_quadratic(control: Point, end: Point) -> None:
        cx, cy = control
        add("C", *[((x + 2 * cx) / 3, (y + 2 * cy) / 3) for x, y in (points[-1], end)], end)

    # HarfBuzz calls the methods of the fontTools pen protocol.
    methods = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "closePath": "Z"}
    pen = {name: partial(add, verb) for name, verb in methods.items()}
    font.hb.draw_glyph_with_pen(glyph, SimpleNamespace(**pen, qCurveTo=add_quadratic))
    return Outline("".join(verbs), tuple(points))
