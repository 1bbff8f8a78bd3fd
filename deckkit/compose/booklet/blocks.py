"""Markdown's blocks as slices: headings, paragraphs, steps, notes."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode

from deckkit.colors import WHITE
from deckkit.compose.booklet import figures, tables
from deckkit.compose.booklet.flow import Heading, Slice
from deckkit.compose.booklet.markdown import words_of
from deckkit.compose.booklet.prose import LEADING, Prose
from deckkit.compose.booklet.source import RulesText
from deckkit.drawing.geometry import ellipse, polyline, rectangle, shift
from deckkit.drawing.model import Group, Node, Shape
from deckkit.layout.text_boxes import label
from deckkit.problems import Place
from deckkit.text.paragraph import Paragraph
from deckkit.units import Rect, Size

_SHORT_LIST = 3  # Lines. So few are never split between pages.
_DIGIT = 0.22  # Ems by which each further digit widens a step's badge, on each side.
# Latin and Cyrillic. Greek ones would have to lose their stress marks.
_HAS_SMALL_CAPITALS = re.compile("[a-zа-я]", re.I)


class Blocks:
    def __init__(self, source: RulesText, prose: Prose) -> None:
        self.source, self.prose, self.em = source, prose, prose.size
        levels = Counter(node.tag for node in source.root.children if node.type == "heading")
        # Under a single title, the sections are the next level down.
        repeated = [tag for tag, count in levels.items() if count > 1]
        self._section_tag = min(repeated or levels or ["h1"])

    def slices(self, nodes: Sequence[SyntaxTreeNode], width: float) -> list[Slice]:
        found: list[Slice] = []
        after_heading = False
        for node in nodes:
            block, space = self._block(node, width)
            if block:
                space = 0.3 if after_heading and node.type != "heading" else space
                found += [block[0]._replace(space_before=space * self.em), *block[1:]]
                after_heading = node.type == "heading"
        return found

    def title(self, paragraphs: Sequence[Paragraph], width: float, at: Place) -> list[Slice]:
        """Set a section's heading, over its ornament."""
        widest = max((word.width for each in paragraphs for word in each.words), default=1)
        size = max(self.prose.small, min(1.3 * self.em, width / (widest or 1)))
        lines = self.prose.lines(paragraphs, width, size, at, "middle")
        return [each._replace(keep_with_next=True) for each in (*lines, self.ornament(width, at))]

    def ornament(self, width: float, at: Place) -> Slice:
        face = self.prose.faces.page("booklet/ornament", Size(width, self.em))
        self.prose.problems += face.problems
        return Slice((face.picture,), self.em, at)

    def _block(self, node: SyntaxTreeNode, width: float) -> tuple[list[Slice], float]:
        """Return a block's slices, and the space above it in ems."""
        prose, at = self.prose, self.source.place_of(node)
        match node.type:
            case "heading":
                return self._heading(node, width, at)
            case "paragraph":
                return self._paragraph(node, width, at), 0.6
            case "bullet_list" | "ordered_list":
                return self._list(node, width), 0.5
            case "blockquote":
                return self._note(node, width), 0.7
            case "table":
                return tables.rows(node, width, self.source, prose), 0.7
            case "hr":
                return [self.ornament(width, at)], 0.7
        return prose.lines(prose.code(node.content), width, prose.small, at), 0.55

    def _heading(self, node: SyntaxTreeNode, width: float, at: Place) -> tuple[list[Slice], float]:
        prose = self.prose
        if node.tag <= self._section_tag:
            first, *rest = self.title(prose.paragraphs(node.children, prose.display, at), width, at)
            heading = Heading(words_of(node), True) if node.tag == self._section_tag else None
            return [first._replace(heading=heading), *rest], 1.5
        type_ = prose.body._replace(weight=700, color=prose.colors["heading"])
        is_minor = int(node.tag[1]) > int(self._section_tag[1]) + 1
        if is_minor:
            type_ = type_._replace(italic=True)
        elif _HAS_SMALL_CAPITALS.search(words_of(node)):
            type_ = type_._replace(features=("smcp", "lnum"), spacing=0.03)
        lines = prose.lines(prose.paragraphs(node.children, type_, at), width, 1.08 * self.em, at)
        lines[0] = lines[0]._replace(heading=None if is_minor else Heading(words_of(node), False))
        return [line._replace(keep_with_next=True) for line in lines], 0.9

    def _paragraph(self, node: SyntaxTreeNode, width: float, at: Place) -> list[Slice]:
        inline = [child for each in node.children for child in each.children]
        # The spaces between two pictures do not end their row.
        parts = [list(part) for _, part in groupby(inline, lambda child: child.type == "image")]
        inline = [child for part in parts if not all(map(_is_space, part)) for child in part]
        slices: list[Slice] = []
        for is_image, group in groupby(inline, lambda child: child.type == "image"):
            if is_image:
                slices += figures.rows(list(group), width, at, self.prose)
            else:
                words = self.prose.paragraphs(list(group), self.prose.body, at)
                slices += self.prose.lines(words, width, self.em, at)
        if slices and words_of(node).rstrip().endswith(":"):  # It introduces what follows.
            slices[-1] = slices[-1]._replace(keep_with_next=True)
        return slices

    def _list(self, node: SyntaxTreeNode, width: float) -> list[Slice]:
        numbered = node.type == "ordered_list"
        start = int(node.attrs.get("start", 1))
        widening = _DIGIT * (len(str(start + len(node.children) - 1)) - 1)
        indent = (1.75 + 2 * widening if numbered else 1.0) * self.em
        found: list[Slice] = []
        for number, item in enumerate(node.children, start):
            at = self.source.place_of(item)
            body = self.slices(item.children, width - indent) or [Slice((), LEADING * self.em, at)]
            first, *rest = self._indented(body, indent)
            centre = (0.62 + widening if numbered else 0.35) * self.em
            marker = self._marker(
                number if numbered else None, width - centre if self.prose.rtl else centre
            )
            space = (0.4 if numbered else 0.15) * self.em
            found += [first._replace(nodes=(*marker, *first.nodes), space_before=space), *rest]
        if len(found) <= _SHORT_LIST:
            found[:-1] = [each._replace(keep_with_next=True) for each in found[:-1]]
        return found

    def _marker(self, number: int | None, x: float) -> list[Node]:
        prose, y = self.prose, LEADING * self.em / 2
        if number is None:
            r, y = 0.2 * self.em, y + 0.08 * self.em
            lozenge = polyline([(x - r, y), (x, y - r), (x + r, y), (x, y + r)], closed=True)
            return [Shape(lozenge, prose.colors["accent"])]
        radius = 0.58 * self.em
        wide = radius + _DIGIT * self.em * (len(str(number)) - 1)
        type_ = prose.body._replace(weight=700, color=WHITE)
        box = Rect(x, y, 0, 0).grown(10 * self.em)
        digits = label(prose.setter, str(number), type_, box, prose.small, anchor="middle")
        return [Shape(ellipse(x, y, wide, radius), prose.colors["heading"]), *digits.painted()]

    def _note(self, node: SyntaxTreeNode, width: float) -> list[Slice]:
        prose, pad, bar = self.prose, 0.45 * self.em, 0.5
        body = self._indented(
            self.slices(node.children, width - 3 * pad - bar), 1.5 * pad + bar, 1.5 * pad
        )
        found = []
        for index, each in enumerate(body):
            last = index + 1 == len(body)
            above = each.space_before if index else pad
            height = above + each.height + (pad if last else 0)
            reach = height + (0 if last else 0.1)  # The overlap hides the seam.
            ground = Shape(rectangle(Rect(0, 0, width, reach)), prose.tint(0.14))
            edge = Shape(
                rectangle(Rect(width - bar if prose.rtl else 0, 0, bar, reach)),
                prose.colors["accent"],
            )
            nodes = (ground, edge, Group(each.nodes, shift(0, above)))
            found.append(Slice(nodes, height, each.place, keep_with_next=not last))
        return found

    def _indented(self, slices: Sequence[Slice], start: float, end: float = 0) -> list[Slice]:
        matrix = shift(end if self.prose.rtl else start, 0)
        return [
            each._replace(nodes=(Group(each.nodes, matrix),), smaller=None, header=None)
            for each in slices
        ]


def _is_space(node: SyntaxTreeNode) -> bool:
    return node.type.endswith("break") or (node.type == "text" and not node.content.strip(" "))
