"""Text with a stroke, a gradient or a pattern.

The text engine knows only plain colours. Such text is set in a placeholder colour that holds the
index of its style, and gets its real paint once its outlines are known.
"""

from collections.abc import Iterator, Sequence

from deckkit.colors import BLACK, CLEAR, Color
from deckkit.drawing.geometry import IDENTITY, Matrix, Outline
from deckkit.drawing.model import Group, Lettering, Node, Shape
from deckkit.drawing.outlining import outlined
from deckkit.svg import font_metrics, paints, rasters
from deckkit.svg.context import Context
from deckkit.svg.style import InheritedStyle
from deckkit.svg.tree import Element

_PLACEHOLDER_ALPHA = -1


def color_of(style: InheritedStyle, styles: list[InheritedStyle], context: Context) -> Color:
    """Return the colour to set a style in: its own, or a placeholder that is added to `styles`."""
    if context.is_clipping and style.visibility == "visible":
        return BLACK
    if color := plain_color(style):
        return color
    if style not in styles:
        styles.append(style)
    return Color(styles.index(style), 0, 0, _PLACEHOLDER_ALPHA)


def is_placeholder(color: object) -> bool:
    return isinstance(color, Color) and color.alpha == _PLACEHOLDER_ALPHA


def plain_color(style: InheritedStyle) -> Color | None:
    """Return the text's colour, or None if it has a stroke, a gradient or a pattern."""
    color = style.color if style.fill == "currentColor" else style.fill
    if style.visibility != "visible":
        return CLEAR
    if isinstance(color, str) or (style.stroke and style.stroke_width > 0):
        return None
    return color.faded(style.fill_opacity) if color else CLEAR


def applied(
    nodes: Sequence[Node], styles: Sequence[InheritedStyle], element: Element, context: Context
) -> Sequence[Node]:
    """Replace the placeholders. The letters stay text; their outlines carry the other paint."""
    if not styles:
        return nodes
    box = rasters.bounds(list(font_metrics.as_cells(nodes, context)))
    under: list[Node] = []
    letters: list[Node] = []
    over: list[Node] = []
    for node, matrix in _ungrouped(nodes, IDENTITY):
        color = node.color if isinstance(node, Lettering) else getattr(node, "fill", None)
        if not isinstance(color, Color) or not is_placeholder(color):
            letters.append(_placed(node, matrix))
            continue
        style, plain = styles[int(color.red)], None
        if isinstance(node, Lettering):  # Otherwise an underline, or a blank's rule.
            plain = plain_color(style._replace(stroke=None))
            letters.append(_placed(node._replace(color=plain or CLEAR), matrix))
        shapes = [each for each, _ in _ungrouped([outlined(node)], IDENTITY)]
        outline = Outline.joined([s.outline for s in shapes if isinstance(s, Shape)])
        if not outline.verbs:
            continue
        inside = style._replace(stroke=None, fill=None if plain else style.fill)
        fill, edge = (
            paints.painted(outline.moved(matrix), each, element, context, box)
            for each in (inside._replace(fill_rule="nonzero"), style._replace(fill=None))
        )
        letters += fill
        (under if paints.is_stroke_first(style) else over).extend(edge)
    return [*under, *letters, *over]


def _ungrouped(nodes: Sequence[Node], matrix: Matrix) -> Iterator[tuple[Node, Matrix]]:
    """Yield the nodes inside any groups, with their transforms. Text has no clipped groups."""
    for node in nodes:
        if isinstance(node, Group):
            yield from _ungrouped(node.children, matrix @ node.matrix)
        else:
            yield node, matrix


def _placed(node: Node, matrix: Matrix) -> Node:
    return node if matrix is IDENTITY else Group((node,), matrix)
