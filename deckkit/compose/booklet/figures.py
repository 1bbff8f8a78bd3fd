"""A row of pictures with their captions."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from deckkit.compose.booklet import flow
from deckkit.compose.booklet.flow import FIGURE_SCALES, FlowRow
from deckkit.compose.booklet.markdown import words_of
from deckkit.compose.booklet.typography import Typography, link_notes
from deckkit.compose.renderer import CARD_LINKS
from deckkit.drawing.geometry import scale, shift
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Node, Picture, place
from deckkit.problems import Fault, Place
from deckkit.text.paragraph import Paragraph
from deckkit.units import Size

_PADDING = 0.5  # Above and below a row.
_FAN_STEP, _ROW_STEP = 0.21, 1.07  # In card widths: enough to show an index, or the whole card.
_GUTTER = 0.065  # In column widths.
_MOST_OF_PAGE = 0.6  # The greatest height in page heights, which leaves room for a caption.
_TALLEST, _TALLEST_FAN = 0.62, 0.46  # In column widths.


class _Figure(NamedTuple):
    art: Artwork
    tallest: float
    caption: Sequence[Paragraph]

    @property
    def aspect(self) -> float:
        return self.art.size.width / self.art.size.height


def standing_apart(
    inline: Sequence[SyntaxTreeNode], at: Place, style: Typography
) -> set[SyntaxTreeNode]:
    """Return the pictures of a paragraph that are figures, and the spaces beside them.

    A picture that shares its line with words stays among them, as an icon does.
    """
    apart = set()
    for _, group in groupby(inline, lambda node: node.type.endswith("break")):
        line = list(group)
        words = ["" if node.type == "image" else words_of(node) for node in line]
        for index, node in enumerate(line):
            before, after = "".join(words[:index]).strip(), "".join(words[index:]).strip()
            if node.type == "image" and _is_figure(node, before, after, at, style):
                apart.add(node)
    for is_blank, group in groupby(
        inline, lambda n: n in apart or (n.type != "image" and not words_of(n).strip(" "))
    ):
        if is_blank and not apart.isdisjoint(run := list(group)):
            apart.update(run)
    return apart


def _is_figure(
    image: SyntaxTreeNode, before: str, after: str, at: Place, style: Typography
) -> bool:
    link = unquote(str(image.attrs["src"]))
    if link.startswith(CARD_LINKS) or not (before or after):  # A card cannot be read that small.
        return True
    if after or not before.endswith(tuple(".:!?。：")):
        return False
    try:  # After a sentence, only its shape tells an icon from a diagram.
        width, height = style.faces.image(link, at).size
    except Fault:
        return True
    return not 0.75 < width / height < 1.3


def rows(
    images: Sequence[SyntaxTreeNode], width: float, at: Place, style: Typography
) -> list[FlowRow]:
    figures = []
    for image in images:
        try:
            figures.append(_figure(image, at, style))
        except Fault as fault:
            style.problems.append(fault.at(at))
    return _rows(figures, width, at, style) if figures else []


def _rows(figures: Sequence[_Figure], width: float, at: Place, style: Typography) -> list[FlowRow]:
    """Set the figures side by side, or in several rows if a caption would be too narrow."""
    for share in FIGURE_SCALES:
        _, columns = _measure(figures, width, share, style)
        widest = (max((w.width for p in f.caption for w in p.words), default=0) for f in figures)
        overflows = (w * style.small > column for w, column in zip(widest, columns, strict=True))
        if len(figures) > 1 and any(overflows):
            half = (len(figures) + 1) // 2
            halves = (figures[:half], figures[half:])
            return [row for part in halves for row in _rows(part, width, at, style)]
    full, *smaller = (_row(figures, width, share, at, style) for share in FIGURE_SCALES)
    return [full._replace(smaller=tuple(smaller))]


def _measure(
    figures: Sequence[_Figure], width: float, share: float, style: Typography
) -> tuple[float, list[float]]:
    """Return the pictures' height, and the width of the column that each stands in."""
    free = max(width - _GUTTER * width * (len(figures) - 1), 1.0)
    aspects = sum(figure.aspect for figure in figures)
    tallest = min(figure.tallest * min(width, 70) for figure in figures)
    height = share * min(free / aspects, tallest, _MOST_OF_PAGE * max(style.area.height, 1))
    spare = (free - aspects * height) / len(figures)
    return height, [figure.aspect * height + spare for figure in figures]


def _row(
    figures: Sequence[_Figure], width: float, share: float, at: Place, style: Typography
) -> FlowRow:
    figures = figures[::-1] if style.rtl else figures
    height, columns = _measure(figures, width, share, style)
    nodes: list[Node] = []
    x = deepest = 0.0
    for figure, column in zip(figures, columns, strict=True):
        left = x + (column - figure.aspect * height) / 2
        zoom = height / figure.art.size.height
        nodes.append(place(figure.art.picture, shift(left, 0) @ scale(zoom)))
        if figure.caption:
            lines = style.lines(figure.caption, column, style.small, at, "middle")
            caption, depth = flow.stacked(lines)
            nodes.append(Group(caption, shift(x, height + 0.7)))
            deepest = max(deepest, depth + 0.7)
        x += column + _GUTTER * width
    padded = Group(tuple(nodes), shift(0, _PADDING))
    return FlowRow((padded,), height + deepest + 2 * _PADDING, at, is_figure=True)


def _figure(image: SyntaxTreeNode, at: Place, style: Typography) -> _Figure:
    link = unquote(str(image.attrs["src"]))
    italic = style.body._replace(italic=True)
    caption = style.paragraphs(image.children, italic, at) if image.children else []
    caption += [
        paragraph for title in link_notes(image) for paragraph in style.plain(title, italic)
    ]
    is_fan = link.startswith(CARD_LINKS) and "+" in link
    return _Figure(artwork(link, at, style), _TALLEST_FAN if is_fan else _TALLEST, caption)


def artwork(link: str, at: Place, style: Typography) -> Artwork:
    """Return a file of art, or the cards that a link lists, in fans and rows."""
    if not link.startswith(CARD_LINKS):
        return style.image(link, at)
    side, _, ids = link.partition(":")
    nodes, x, size = [], 0.0, Size(1, 1)
    for fan in ids.split(","):
        for card_id in fan.split("+"):
            card = style.image(f"{side}:{card_id.strip()}", at)
            nodes.append(place(card.picture, shift(x, 0)))
            size = Size(x + card.size.width, max(size.height, card.size.height))
            x += _FAN_STEP * card.size.width
        x += (_ROW_STEP - _FAN_STEP) * card.size.width
    return Artwork(Picture(tuple(nodes)), size)
