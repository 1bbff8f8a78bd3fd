"""Markdown's blocks as rows of a column: headings, paragraphs, lists and quotations."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode

from deckkit import markup
from deckkit.colors import WHITE
from deckkit.compose.booklet import figures, flow, tables
from deckkit.compose.booklet.flow import FlowRow, Heading
from deckkit.compose.booklet.markdown import words_of
from deckkit.compose.booklet.source import RulesText
from deckkit.compose.booklet.typography import LEADING, Typography
from deckkit.drawing.geometry import ellipse, polyline, rectangle, shift
from deckkit.drawing.model import Group, Node, Shape
from deckkit.layout.text_boxes import label
from deckkit.problems import Place
from deckkit.text.paragraph import Paragraph
from deckkit.units import Rect, Size

_DIGIT = 0.22  # Ems by which each further digit widens a list number's oval, on each side.
# Only Latin and Cyrillic: Greek small capitals would have to lose their stress marks.
_HAS_SMALL_CAPITALS = re.compile("[a-zа-я]", re.I)


class Blocks:
    def __init__(self, source: RulesText, style: Typography) -> None:
        self.source, self.style, self.em = source, style, style.size
        levels = Counter(node.tag for node in source.root.children if node.type == "heading")
        # Under a single title, the sections are the next level down.
        repeated = [tag for tag, count in levels.items() if count > 1]
        self._section_tag = min(repeated or levels or ["h1"])

    def rows(self, nodes: Sequence[SyntaxTreeNode], width: float) -> list[FlowRow]:
        found: list[FlowRow] = []
        after_heading = False
        for node in nodes:
            block, space = self._block(node, width)
            if block:
                space = 0.3 if after_heading and node.type != "heading" else space
                found += [block[0]._replace(space_before=space * self.em), *block[1:]]
                after_heading = node.type == "heading"
        return found

    def title(self, paragraphs: Sequence[Paragraph], width: float, at: Place) -> list[FlowRow]:
        """Set a section's heading, over its ornament."""
        widest = max((word.width for each in paragraphs for word in each.words), default=1)
        size = max(self.style.small, min(1.3 * self.em, width / (widest or 1)))
        lines = self.style.lines(paragraphs, width, size, at, "middle")
        return [each.held() for each in (*lines, self.ornament(width, at))]

    def ornament(self, width: float, at: Place) -> FlowRow:
        face = self.style.faces.page("booklet/ornament", Size(width, self.em))
        self.style.problems += face.problems
        return FlowRow((face.picture,), self.em, at)

    def _block(self, node: SyntaxTreeNode, width: float) -> tuple[list[FlowRow], float]:
        """Return a block's rows, and the space above it in ems."""
        style, at = self.style, self.source.place_of(node)
        match node.type:
            case "heading":
                return self._heading(node, width, at)
            case "paragraph":
                return self._paragraph(node, width, at), 0.6
            case "bullet_list" | "ordered_list":
                return self._list(node, width), 0.5
            case "blockquote":
                return self._blockquote(node, width), 0.7
            case "table":
                return tables.rows(node, width, self.source, style), 0.7
            case "hr":
                return [self.ornament(width, at)], 0.7
        return style.lines(style.code(node.content), width, style.small, at), 0.55

    def _heading(
        self, node: SyntaxTreeNode, width: float, at: Place
    ) -> tuple[list[FlowRow], float]:
        style = self.style
        if node.tag <= self._section_tag:
            first, *rest = self.title(style.paragraphs(node.children, style.display, at), width, at)
            heading = Heading(self._title_of(node), True) if node.tag == self._section_tag else None
            return [first._replace(heading=heading), *rest], 1.5
        type_ = style.strong
        is_minor = int(node.tag[1]) > int(self._section_tag[1]) + 1
        if is_minor:
            type_ = type_._replace(italic=True)
        elif _HAS_SMALL_CAPITALS.search(words_of(node)):
            type_ = type_._replace(features=("smcp", "lnum"), spacing=0.03)
        lines = style.lines(style.paragraphs(node.children, type_, at), width, 1.08 * self.em, at)
        lines[0] = lines[0]._replace(
            heading=None if is_minor else Heading(self._title_of(node), False)
        )
        return [line.held() for line in lines], 0.9

    def _title_of(self, heading: SyntaxTreeNode) -> str:
        """Return a heading's words for the contents and the bookmarks."""
        return markup.unstyled(words_of(heading), frozenset(self.style.setter.named_styles))

    def _paragraph(self, node: SyntaxTreeNode, width: float, at: Place) -> list[FlowRow]:
        inline = [child for each in node.children for child in each.children]
        rows: list[FlowRow] = []
        apart = figures.standing_apart(inline, at, self.style)
        for is_figure, group in groupby(inline, lambda child: child in apart):
            if is_figure:
                rows += figures.rows([n for n in group if n.type == "image"], width, at, self.style)
            else:
                words = self.style.paragraphs(list(group), self.style.body, at)
                rows += self.style.lines(words, width, self.em, at)
        if rows and words_of(node).rstrip().endswith(":"):  # It introduces what follows.
            rows[-1] = rows[-1].held()
        return rows

    def _list(self, node: SyntaxTreeNode, width: float) -> list[FlowRow]:
        start, numbered = int(node.attrs.get("start", 1)), node.type == "ordered_list"
        labels = [
            item.meta.get("label", str(number) if numbered else "")
            for number, item in enumerate(node.children, start)
        ]
        # A number gets a disc, in which it needs no full stop.
        labels = [re.sub(r"^\(?([0-9]+)[.)]$", r"\1", each) for each in labels]
        is_counted = any(each.isdecimal() for each in labels)
        longest = max(map(len, labels))
        widening = _DIGIT * (longest - 1)
        indent = (1.75 + 2 * widening if is_counted else max(1.0, 0.5 + 0.4 * longest)) * self.em
        items = []
        for text, item in zip(labels, node.children, strict=True):
            at = self.source.place_of(item)
            body = self.rows(item.children, width - indent) or [FlowRow((), LEADING * self.em, at)]
            first, *rest = self._indented(body, indent)
            if text and not text.isdecimal():
                words = self.style.plain(text.replace("-", "−"), self.style.numbers)
                marker = self.style.lines(words, width, self.em, at)[0].nodes
            else:
                centre = (0.62 + widening if is_counted else 0.35) * self.em
                marker = self._marker(text, width - centre if self.style.rtl else centre)
            space = (0.4 if is_counted else 0.15) * self.em
            items.append([first._replace(nodes=(*marker, *first.nodes), space_before=space), *rest])
        return flow.as_list(items)

    def _marker(self, number: str, x: float) -> tuple[Node, ...]:
        style, y = self.style, LEADING * self.em / 2
        if not number:
            r, y = 0.2 * self.em, y + 0.08 * self.em
            lozenge = polyline([(x - r, y), (x, y - r), (x + r, y), (x, y + r)], closed=True)
            return (Shape(lozenge, style.colors["accent"]),)
        radius = 0.58 * self.em
        wide = radius + _DIGIT * self.em * (len(number) - 1)
        disc = style.colors["heading"]
        type_ = style.body._replace(weight=700, color=style.legible_on(disc, WHITE))
        box = Rect(x, y, 0, 0).grown(10 * self.em)
        digits = label(style.setter, number, type_, box, style.small, anchor="middle")
        return (Shape(ellipse(x, y, wide, radius), disc), *digits.painted())

    def _blockquote(self, node: SyntaxTreeNode, width: float) -> list[FlowRow]:
        style, pad, bar = self.style, 0.45 * self.em, 0.5
        inner = self.rows(node.children, width - 3 * pad - bar)
        body = self._indented(inner, 1.5 * pad + bar, 1.5 * pad)
        bar_x = width - bar if style.rtl else 0
        found = []
        for index, each in enumerate(body):
            last = index + 1 == len(body)
            above = each.space_before if index else pad
            height = above + each.height + (pad if last else 0)
            reach = height + (0 if last else 0.1)  # The overlap hides the seam.
            ground = Shape(rectangle(Rect(0, 0, width, reach)), style.tint(0.14))
            edge = Shape(rectangle(Rect(bar_x, 0, bar, reach)), style.colors["accent"])
            nodes = (ground, edge, Group(each.nodes, shift(0, above)))
            row = FlowRow(nodes, height, each.place, break_cost=each.break_cost)
            found.append(row if last else row.held())
        return found

    def _indented(self, rows: Sequence[FlowRow], start: float, end: float = 0) -> list[FlowRow]:
        matrix = shift(end if self.style.rtl else start, 0)
        return [
            each._replace(nodes=(Group(each.nodes, matrix),), smaller=(), header=None)
            for each in rows
        ]
