"""A row of pictures with their captions."""

from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from deckkit.compose.booklet import flow
from deckkit.compose.booklet.flow import Slice
from deckkit.compose.booklet.prose import Prose
from deckkit.compose.easel import CARD_LINKS
from deckkit.drawing.geometry import scale, shift
from deckkit.drawing.lettering import Artwork
from deckkit.drawing.model import Group, Node, Picture, place
from deckkit.problems import Fault, Place
from deckkit.units import Size

_LEAST_SHARE = 0.78
_AIR = 0.5
_FAN_STEP, _ROW_STEP = 0.21, 1.07  # In card widths: enough to show an index, or the whole card.
_GUTTER = 0.045  # Of the column.
_TALLEST_CARDS, _TALLEST_FAN, _TALLEST_ART = 0.62, 0.46, 0.62  # In column widths.


class _Figure(NamedTuple):
    art: Artwork
    tallest: float
    caption: Sequence[SyntaxTreeNode]

    @property
    def aspect(self) -> float:
        return self.art.size.width / self.art.size.height


def row(images: Sequence[SyntaxTreeNode], width: float, at: Place, prose: Prose) -> list[Slice]:
    figures = []
    for image in images:
        try:
            figures.append(_figure(image, at, prose))
        except Fault as fault:
            prose.problems.append(fault.at(at))
    if not figures:
        return []
    return [
        _row(figures, width, 1, at, prose)._replace(
            smaller=_row(figures, width, _LEAST_SHARE, at, prose)
        )
    ]


def _row(figures: Sequence[_Figure], width: float, share: float, at: Place, prose: Prose) -> Slice:
    gutter = _GUTTER * width
    free = max(width - gutter * (len(figures) - 1), 1.0)
    aspects = sum(figure.aspect for figure in figures)
    height = share * min(free / aspects, *(figure.tallest * min(width, 70) for figure in figures))
    spare = (free - aspects * height) / len(figures)
    nodes: list[Node] = []
    x = deepest = 0.0
    for figure in reversed(figures) if prose.rtl else figures:
        column = figure.aspect * height + spare
        nodes.append(
            place(
                figure.art.picture, shift(x + spare / 2, 0) @ scale(height / figure.art.size.height)
            )
        )
        if figure.caption:
            words = prose.paragraphs(figure.caption, prose.body._replace(italic=True))
            lines = prose.lines(words, column + gutter * 0.8, prose.small, at, "middle")
            caption, depth = flow.stacked(lines)
            nodes.append(Group(caption, shift(x - gutter * 0.4, height + 0.7)))
            deepest = max(deepest, depth + 0.7)
        x += column + gutter
    return Slice((Group(tuple(nodes), shift(0, _AIR)),), height + deepest + 2 * _AIR, at)


def _figure(image: SyntaxTreeNode, at: Place, prose: Prose) -> _Figure:
    link = unquote(str(image.attrs["src"]))
    fetch, report = prose.easel.image, prose.problems.append
    if not link.startswith(CARD_LINKS):
        return _Figure(fetch(link, at, report), _TALLEST_ART, image.children)
    side, _, ids = link.partition(":")
    nodes, x, size = [], 0.0, Size(1, 1)
    for fan in ids.split(","):
        for card_id in fan.split("+"):
            card = fetch(f"{side}:{card_id.strip()}", at, report)
            nodes.append(place(card.picture, shift(x, 0)))
            size = Size(x + card.size.width, max(size.height, card.size.height))
            x += _FAN_STEP * card.size.width
        x += (_ROW_STEP - _FAN_STEP) * card.size.width
    tallest = _TALLEST_FAN if "+" in ids else _TALLEST_CARDS
    return _Figure(Artwork(Picture(tuple(nodes)), size), tallest, image.children)
