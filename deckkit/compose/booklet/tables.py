"""Tables, a slice a row."""

from markdown_it.tree import SyntaxTreeNode

from deckkit.compose.booklet import flow
from deckkit.compose.booklet.flow import Slice
from deckkit.compose.booklet.prose import Prose
from deckkit.compose.booklet.source import RulesText
from deckkit.drawing.geometry import rectangle, shift
from deckkit.drawing.model import Group, Node, Shape
from deckkit.text.paragraph import Paragraph
from deckkit.units import Rect

_PAD_X, _PAD_Y, _RULE = 0.9, 0.5, 0.12
_ANCHORS = {"text-align:center": "middle", "text-align:right": "end"}
_KEPT_WHOLE = 7  # Rows.


def rows(table: SyntaxTreeNode, width: float, source: RulesText, prose: Prose) -> list[Slice]:
    found = [row for part in table.children for row in part.children]
    head = prose.body._replace(weight=700, color=prose.colors["heading"])
    cells = [
        [
            prose.paragraphs(
                cell.children, head if cell.type == "th" else prose.body, source.place_of(row)
            )
            for cell in row.children
        ]
        for row in found
    ]
    widths = _widths(cells, width, prose.small)
    slices, header = [], None
    for index, (row, contents) in enumerate(zip(found, cells, strict=True)):
        if not any(paragraph.text for cell in contents for paragraph in cell):
            continue
        at, x, height = source.place_of(row), 0.0, 0.0
        nodes: list[Node] = []
        for cell, paragraphs, column in zip(row.children, contents, widths, strict=True):
            anchor = _ANCHORS.get(str(cell.attrs.get("style")), "start")
            text, depth = flow.stacked(
                prose.lines(paragraphs, column - 2 * _PAD_X, prose.small, at, anchor)
            )
            nodes.append(
                Group(text, shift((width - x - column if prose.rtl else x) + _PAD_X, _PAD_Y))
            )
            x, height = x + column, max(height, depth + 2 * _PAD_Y)
        if index == 0:
            nodes.insert(0, Shape(rectangle(Rect(0, 0, width, height)), prose.tint(0.2)))
        nodes.append(
            Shape(rectangle(Rect(0, height - _RULE, width, _RULE)), prose.colors["accent"])
        )
        keep = index + 1 < len(found) and (index < 2 or len(found) <= _KEPT_WHOLE)
        if index == 0:
            header = Slice(tuple(nodes), height, at)
        slices.append(
            Slice(tuple(nodes), height, at, keep_with_next=keep, header=header if index else None)
        )
    return slices


def _widths(cells: list[list[list[Paragraph]]], width: float, size: float) -> list[float]:
    """Give each column room for its longest word, and share the rest by how much each holds."""
    least, most = [], []
    for column in zip(*cells, strict=True):
        paragraphs = [paragraph for cell in column for paragraph in cell]
        widest = max((word.width for each in paragraphs for word in each.words), default=0)
        least.append(widest * size + 2 * _PAD_X)
        most.append(
            max(sum(word.advance for word in each.words) for each in paragraphs) * size + 2 * _PAD_X
        )
    if sum(most) <= width or sum(least) >= width:
        shares = most if sum(most) <= width else least
        return [share * width / sum(shares) for share in shares]
    growth = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * growth for low, high in zip(least, most, strict=True)]
