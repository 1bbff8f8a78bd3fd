"""The booklet's type, and running text set in it."""

from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from deckkit import languages, markup
from deckkit.colors import Color, parse_color
from deckkit.compose import context
from deckkit.compose.booklet.flow import Slice
from deckkit.compose.easel import Easel
from deckkit.drawing import lettering
from deckkit.drawing.lettering import Type
from deckkit.problems import Place, Problem
from deckkit.text import fitting
from deckkit.text.paragraph import Paragraph, Span
from deckkit.units import PT, Size

SMALLEST = 7 * PT
LEADING = 1.2


class Prose:
    def __init__(self, easel: Easel, page: Size) -> None:
        self.easel, self.setter = easel, easel.typesetter
        self.rtl = languages.is_right_to_left(easel.deck.language)
        self.problems: list[Problem] = []
        self.colors = {name: parse_color(code) for name, code in context.colors(easel.deck).items()}
        # 8 pt on a playing card, growing to 11 pt on A5.
        points = 8 + (min(page) - 56) * (3 / 92 if min(page) > 56 else 1 / 12)
        self.size = round(min(11, max(7, points)) * 4) / 4 * PT
        self.small = max(SMALLEST, 0.9 * self.size)
        self.body = Type(weight=450, color=self.colors["ink"], features=("lnum",))
        self.display = Type(("display",), weight=700, color=self.colors["heading"])

    def tint(self, strength: float) -> Color:
        """Mix the accent colour into the paper."""
        paper = Color(1, 1, 1) if self.easel.ink_saver else self.colors["paper"]
        pairs = zip(paper[:3], self.colors["accent"][:3], strict=True)
        return Color(*(base + (accent - base) * strength for base, accent in pairs))

    def spans(self, nodes: Sequence[SyntaxTreeNode], type_: Type) -> Iterator[Span]:
        for node in nodes:
            if node.type == "text":
                yield from self._with_icons(node.content, type_)
            elif node.type in ("softbreak", "hardbreak"):
                yield self.setter.span("\n" if node.type == "hardbreak" else " ", type_)
            elif node.type == "code_inline":
                yield self.setter.span(node.content, type_._replace(families=("sans",)))
            else:
                inner = type_.emphasised(node.type == "strong", node.type == "em")
                yield from self.spans(node.children, inner)
                address = unquote(str(node.attrs.get("href", "")))
                if address[:1] not in ("", "#") and address.removeprefix("mailto:") != words_of(
                    node
                ):
                    yield self.setter.span(f" ({address})", type_)  # Paper has no links.

    def paragraphs(self, nodes: Sequence[SyntaxTreeNode], type_: Type) -> list[Paragraph]:
        return self.setter.paragraphs(self.spans(nodes, type_), type_)

    def plain(self, text: str, type_: Type) -> list[Paragraph]:
        return self.setter.paragraphs([self.setter.span(text, type_)], type_)

    def lines(
        self,
        paragraphs: Sequence[Paragraph],
        width: float,
        size: float,
        place: Place,
        anchor: str = "start",
    ) -> list[Slice]:
        """Set a slice a line, leaving no single line at the foot or the head of a page."""
        measure = max(width, 0.1) / size
        paragraphs = [paragraph.hyphenated(measure) for paragraph in paragraphs]
        found = [
            *fitting.missing_glyphs(paragraphs),
            fitting.too_wide(paragraphs, max(width, 0.1), size),
        ]
        self.problems += [problem.at(place) for problem in found if problem]
        pitch = fitting.leading_for(paragraphs, LEADING) * size
        slices = []
        for paragraph in paragraphs:
            baseline = (pitch + paragraph.style.fonts.first.cap_height * size) / 2
            share = lettering.alignment(anchor, paragraph.rtl)
            for line in paragraph.lines(
                paragraph.balanced(measure) if anchor == "middle" else measure
            ):
                nodes = lettering.draw_line(
                    line, (width - line.width * size) * share, baseline, size
                )
                slices.append(Slice(tuple(nodes), pitch, place))
        for index in (0, -2) if len(slices) > 1 else ():
            slices[index] = slices[index]._replace(keep_with_next=True)
        return slices

    def _with_icons(self, text: str, type_: Type) -> Iterator[Span]:
        # Markdown has read the emphasis already, so what is left of it is plain text.
        for run in markup.parse(
            text.replace("*", "\\*").replace("_", "\\_"), icons=self.setter.icons
        ):
            if isinstance(run.content, markup.Icon):
                yield self.setter.icon(run.content.name, type_)
            elif isinstance(run.content, str):
                yield self.setter.span(run.content, type_)


def words_of(node: SyntaxTreeNode) -> str:
    leaves = (each for each in node.walk() if not each.children)
    return "".join(" " if each.type.endswith("break") else each.content for each in leaves)
