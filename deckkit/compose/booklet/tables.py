"""Markdown tables."""

from markdown_it.tree import SyntaxTreeNode

from deckkit.compose.booklet import flow
from deckkit.compose.booklet.flow import FlowRow
from deckkit.compose.booklet.source import RulesText
from deckkit.compose.booklet.typography import Typography
from deckkit.drawing.geometry import rectangle, shift
from deckkit.drawing.model import Group, Node, Shape
from deckkit.problems import Place
from deckkit.text.paragraph import Paragraph
from deckkit.units import Rect

_PAD_X, _PAD_Y, _RULE = 0.9, 0.5, 0.12
_ANCHORS = {"text-align:center": "middle", "text-align:right": "end"}
_KEPT_WHOLE = 7  # A table with no more rows than this is never split between pages.


def rows(
    table: SyntaxTreeNode, width: float, source: RulesText, style: Typography
) -> list[FlowRow]:
    found = [row for part in table.children for row in part.children]
    cells = [[_cell(cell, source.place_of(row), style) for cell in row.children] for row in found]
    widths = _widths(cells, width, style.small)
    laid_out, header = [], None
    for index, (row, contents) in enumerate(zip(found, cells, strict=True)):
        if not any(paragraph.text for cell in contents for paragraph in cell):
            continue
        at, x, height = source.place_of(row), 0.0, 0.0
        nodes: list[Node] = []
        for cell, paragraphs, column in zip(row.children, contents, widths, strict=True):
            anchor = _ANCHORS.get(str(cell.attrs.get("style")), "start")
            lines = style.lines(paragraphs, column - 2 * _PAD_X, style.small, at, anchor)
            text, depth = flow.stacked(lines)
            left = width - x - column if style.rtl else x
            nodes.append(Group(text, shift(left + _PAD_X, _PAD_Y)))
            x, height = x + column, max(height, depth + 2 * _PAD_Y)
        rule = Shape(rectangle(Rect(0, height - _RULE, width, _RULE)), style.colors["accent"])
        line = FlowRow((*nodes, rule), height, at, header=header)
        if index == 0:
            ground = Shape(rectangle(Rect(0, 0, width, height)), style.tint(0.2))
            line = header = line._replace(nodes=(ground, *line.nodes))
        keep = index + 1 < len(found) and (index < 2 or len(found) <= _KEPT_WHOLE)
        laid_out.append([line.held() if keep else line])
    return flow.as_list(laid_out)


def _cell(cell: SyntaxTreeNode, at: Place, style: Typography) -> list[Paragraph]:
    return style.paragraphs(cell.children, style.strong if cell.type == "th" else style.body, at)


def _widths(cells: list[list[list[Paragraph]]], width: float, size: float) -> list[float]:
    """Give each column room for its longest word, and share the rest by how much each holds."""
    least, most = [], []
    for column in zip(*cells, strict=True):
        paragraphs = [paragraph for cell in column for paragraph in cell]
        widest = max((word.width for each in paragraphs for word in each.words), default=0)
        least.append(widest * size + 2 * _PAD_X)
        unbroken = max(sum(word.advance for word in each.words) for each in paragraphs)
        most.append(unbroken * size + 2 * _PAD_X)
    if sum(most) <= width or sum(least) >= width:
        shares = most if sum(most) <= width else least
        return [share * width / sum(shares) for share in shares]
    growth = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * growth for low, high in zip(least, most, strict=True)]
