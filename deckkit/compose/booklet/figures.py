"""A row of pictures with their captions."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from deckkit.compose.booklet import flow
from deckkit.compose.booklet.flow import Slice
from deckkit.compose.booklet.prose import Prose, asides
from deckkit.compose.renderer import CARD_LINKS
from deckkit.drawing.geometry import scale, shift
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Node, Picture, place
from deckkit.problems import Fault, Place
from deckkit.text.paragraph import Paragraph
from deckkit.units import Size

_LEAST_SHARE = 0.78
_AIR = 0.5
_FAN_STEP, _ROW_STEP = 0.21, 1.07  # In card widths: enough to show an index, or the whole card.
_GUTTER = 0.065  # Of the column.
_MOST_OF_PAGE = 0.6  # Of its height, which leaves room for a caption.
_TALLEST_CARDS, _TALLEST_FAN, _TALLEST_ART = 0.62, 0.46, 0.62  # In column widths.


class _Figure(NamedTuple):
    art: Artwork
    tallest: float
    caption: Sequence[Paragraph]

    @property
    def aspect(self) -> float:
        return self.art.size.width / self.art.size.height


def rows(images: Sequence[SyntaxTreeNode], width: float, at: Place, prose: Prose) -> list[Slice]:
    figures = []
    for image in images:
        try:
            figures.append(_figure(image, at, prose))
        except Fault as fault:
            prose.problems.append(fault.at(at))
    return _rows(figures, width, at, prose) if figures else []


def _rows(figures: Sequence[_Figure], width: float, at: Place, prose: Prose) -> list[Slice]:
    """Set the figures side by side, or in several rows if a caption would be too narrow."""
    for share in (1, _LEAST_SHARE):
        _, columns = _measure(figures, width, share, prose)
        widest = (max((w.width for p in f.caption for w in p.words), default=0) for f in figures)
        if len(figures) > 1 and any(
            word * prose.small > column for word, column in zip(widest, columns, strict=True)
        ):
            half = (len(figures) + 1) // 2
            halves = (figures[:half], figures[half:])
            return [row for part in halves for row in _rows(part, width, at, prose)]
    smaller = _row(figures, width, _LEAST_SHARE, at, prose)
    full = _row(figures, width, 1, at, prose)
    return [full._replace(smaller=smaller) if full.height <= prose.area.height else smaller]


def _measure(
    figures: Sequence[_Figure], width: float, share: float, prose: Prose
) -> tuple[float, list[float]]:
    """Return the pictures' height, and the width of the column that each stands in."""
    free = max(width - _GUTTER * width * (len(figures) - 1), 1.0)
    aspects = sum(figure.aspect for figure in figures)
    tallest = min(figure.tallest * min(width, 70) for figure in figures)
    height = share * min(free / aspects, tallest, _MOST_OF_PAGE * max(prose.area.height, 1))
    spare = (free - aspects * height) / len(figures)
    return height, [figure.aspect * height + spare for figure in figures]


def _row(figures: Sequence[_Figure], width: float, share: float, at: Place, prose: Prose) -> Slice:
    figures = figures[::-1] if prose.rtl else figures
    height, columns = _measure(figures, width, share, prose)
    nodes: list[Node] = []
    x = deepest = 0.0
    for figure, column in zip(figures, columns, strict=True):
        left = x + (column - figure.aspect * height) / 2
        nodes.append(
            place(figure.art.picture, shift(left, 0) @ scale(height / figure.art.size.height))
        )
        if figure.caption:
            lines = prose.lines(figure.caption, column, prose.small, at, "middle")
            caption, depth = flow.stacked(lines)
            nodes.append(Group(caption, shift(x, height + 0.7)))
            deepest = max(deepest, depth + 0.7)
        x += column + _GUTTER * width
    return Slice((Group(tuple(nodes), shift(0, _AIR)),), height + deepest + 2 * _AIR, at)


def _figure(image: SyntaxTreeNode, at: Place, prose: Prose) -> _Figure:
    link = unquote(str(image.attrs["src"]))
    italic = prose.body._replace(italic=True)
    caption = prose.paragraphs(image.children, italic, at) if image.children else []
    caption += [paragraph for title in asides(image) for paragraph in prose.plain(title, italic)]
    if not link.startswith(CARD_LINKS):
        return _Figure(prose.image(link, at), _TALLEST_ART, caption)
    side, _, ids = link.partition(":")
    nodes, x, size = [], 0.0, Size(1, 1)
    for fan in ids.split(","):
        for card_id in fan.split("+"):
            card = prose.image(f"{side}:{card_id.strip()}", at)
            nodes.append(place(card.picture, shift(x, 0)))
            size = Size(x + card.size.width, max(size.height, card.size.height))
            x += _FAN_STEP * card.size.width
        x += (_ROW_STEP - _FAN_STEP) * card.size.width
    tallest = _TALLEST_FAN if "+" in ids else _TALLEST_CARDS
    return _Figure(Artwork(Picture(tuple(nodes)), size), tallest, caption)
