"""The booklet's fonts, sizes and colours, and Markdown's inline text set in them."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode

from deckkit import languages
from deckkit.checks import contrast
from deckkit.colors import BLACK, WHITE, Color, parse_color
from deckkit.compose.booklet.flow import Break, FlowRow
from deckkit.compose.booklet.markdown import words_of
from deckkit.compose.faces import Faces
from deckkit.drawing.lettering import Artwork, Type
from deckkit.layout import text_boxes
from deckkit.markup.vocabulary import Icon, Verbatim
from deckkit.problems import Fault, Place, Problem
from deckkit.svg import text_spans
from deckkit.templates import variables
from deckkit.text.paragraph import Paragraph
from deckkit.units import PT, Rect, Size

SMALLEST = 7 * PT
LEADING = 1.2
_NUMBER_CONTRAST = 3
# The largest spread that fits both A4 and Letter, and the size that a larger one is shrunk to.
_WHOLE_SHEET, _WITHIN_MARGINS = Size(210, 279.4), Size(180, 250)
_UNSPACED = re.compile("[\u2e80-\u9fff\uff00-\uffef]")
_HTML_BREAK = re.compile(r"<br ?/?>", re.I)


class _Part(NamedTuple):
    content: str | Verbatim | Artwork
    type: Type
    bold: bool = False
    italic: bool = False


class Typography:
    def __init__(self, faces: Faces, page: Size, area: Rect, scale: float = 1) -> None:
        self.area = area
        self.faces, self.setter = faces, faces.renderer.typesetter
        self.rtl = languages.is_right_to_left(faces.deck.language)
        self.problems: list[Problem] = []
        self.colors = {
            name: parse_color(code) for name, code in variables.colors(faces.deck).items()
        }
        # 8 pt on a playing card, growing to 11 pt on A5.
        points = 8 + (min(page) - 56) * (3 / 92 if min(page) > 56 else 1 / 12)
        least = math.ceil(4 * SMALLEST / PT / _print_scale(page) - 1e-6) / 4
        self.size = max(least, round(scale * min(11, points) * 4) / 4) * PT
        self.small = max(least * PT, 0.9 * self.size)
        self.body = Type(weight=450, color=self.colors["ink"], features=("lnum",))
        self.strong = self.body._replace(weight=700, color=self.colors["heading"])
        self.display = Type(("display",), weight=700, color=self.colors["heading"])
        heading, ink = (contrast.between(t.color, self.tint(0)) for t in (self.strong, self.body))
        self.has_faint_headings = heading < contrast.LEAST <= ink  # Numbers then take the ink.
        self.numbers = (
            self.strong._replace(color=self.body.color) if self.has_faint_headings else self.strong
        )

    def legible_on(self, ground: Color, wanted: Color) -> Color:
        """Return the wanted colour if it stands out, or else the ink, or else black or white."""
        choices = (wanted, self.colors["ink"], BLACK)
        return next((c for c in choices if contrast.between(c, ground) >= _NUMBER_CONTRAST), WHITE)

    def tint(self, strength: float) -> Color:
        """Mix the accent colour into the paper."""
        paper = Color(1, 1, 1) if self.faces.renderer.settings.ink_saver else self.colors["paper"]
        pairs = zip(paper[:3], self.colors["accent"][:3], strict=True)
        return Color(*(base + (accent - base) * strength for base, accent in pairs))

    def image(self, link: str, at: Place) -> Artwork:
        art = self.faces.image(link, at)
        self.problems += art.problems
        return art

    def paragraphs(
        self, nodes: Sequence[SyntaxTreeNode], type_: Type, at: Place
    ) -> list[Paragraph]:
        return self._set(list(self._parts(nodes, _Part("", type_), at)), type_, at)

    def plain(self, text: str, type_: Type) -> list[Paragraph]:
        return self._set([_Part(text, type_)], type_, None)

    def code(self, text: str) -> list[Paragraph]:
        """Set a block of code, keeping its indents and runs of spaces."""
        type_ = self.body._replace(families=("sans",))
        spaced = re.sub(r"^ | (?= )", "\u00a0", text.rstrip("\n").expandtabs(4), flags=re.M)
        return self.setter.paragraphs([self.setter.span(spaced, type_)], type_)

    def lines(
        self,
        paragraphs: Sequence[Paragraph],
        width: float,
        size: float,
        place: Place,
        anchor: str = "start",
    ) -> list[FlowRow]:
        """Return a row for each line, keeping the first two together, and the last two."""
        text = text_boxes.column(paragraphs, width, size, anchor, self.rtl)
        self.problems += [problem.at(place) for problem in text.problems]
        rows = [FlowRow(nodes, height, place) for nodes, height in text.painted_apart()]
        for index, row in enumerate(rows[:-1]):
            is_at_an_end = index in (0, len(rows) - 2)
            rows[index] = row.held(Break.FORBIDDEN if is_at_an_end else Break.IN_PARAGRAPH)
        return rows

    def _set(self, parts: Sequence[_Part], type_: Type, at: Place | None) -> list[Paragraph]:
        """Apply the deck's icons and styles to some inline text."""
        setter, spans = self.setter, []
        pieces, problems = setter.vocabulary.apply([part.content for part in parts])
        self.problems += [problem.at(at) for problem in problems if at]
        for index, content, styles in pieces:
            _, own, bold, italic = parts[index]
            if styles:
                own = text_spans.restyled(own, setter.declarations(styles), self.size)
            own = own.emphasised(bold, italic)
            if isinstance(content, Icon):
                spans.append(setter.picture(art := setter.load_icon(content.name), own))
                self.problems += art.problems
            elif isinstance(content, Artwork):
                spans.append(setter.picture(content, own))
            else:
                text = content.text if isinstance(content, Verbatim) else str(content)
                spans.append(setter.span(text, own))
        return setter.paragraphs(spans, type_)

    def _parts(self, nodes: Sequence[SyntaxTreeNode], like: _Part, at: Place) -> Iterator[_Part]:
        """Flatten inline Markdown. `like` has the type and the emphasis that it starts with."""
        for index, node in enumerate(nodes):
            if node.type == "text":
                yield like._replace(content=_HTML_BREAK.sub("\n", node.content))
            elif node.type == "text_special":
                yield like._replace(content=Verbatim(node.content))
            elif node.type == "hardbreak":
                yield like._replace(content="\n")
            elif node.type == "softbreak":
                # Chinese and Japanese have no space where the file's line ends.
                before = "".join(map(words_of, nodes[index - 1 : index]))[-1:]
                after = "".join(map(words_of, nodes[index + 1 : index + 2]))[:1]
                if not (_UNSPACED.match(before) and _UNSPACED.match(after)):
                    yield like._replace(content=" ")
            elif node.type == "code_inline":
                sans = like.type._replace(families=("sans",))
                yield like._replace(content=Verbatim(node.content), type=sans)
            else:
                if node.type == "image":
                    yield from self._inline_picture(node, like, at)
                bold, italic = (
                    like.bold or node.type == "strong",
                    like.italic != (node.type == "em"),
                )
                yield from self._parts(node.children, like._replace(bold=bold, italic=italic), at)
                for note in link_notes(node):
                    yield like._replace(content=Verbatim(f" ({note})"))

    def _inline_picture(self, image: SyntaxTreeNode, like: _Part, at: Place) -> Iterator[_Part]:
        """Among words, a picture is set like an icon."""
        try:
            yield like._replace(content=self.image(unquote(str(image.attrs["src"])), at))
        except Fault as fault:
            self.problems.append(fault.at(at))
        if image.children:
            yield like._replace(content=" ")


def link_notes(node: SyntaxTreeNode) -> list[str]:
    """Return the address and the title of a link or picture, which paper has to spell out."""
    address, title = unquote(str(node.attrs.get("href", ""))), str(node.attrs.get("title", ""))
    if address.startswith("#") or words_of(node) in (address, address.removeprefix("mailto:")):
        address = ""
    return [text for text in (address, title) if text]


def _print_scale(page: Size) -> float:
    """Return the scale at which the booklet may be printed on office paper."""
    spread = Size(2 * page.width, page.height).upright
    if spread.width <= _WHOLE_SHEET.width and spread.height <= _WHOLE_SHEET.height:
        return 1
    return min(_WITHIN_MARGINS.width / spread.width, _WITHIN_MARGINS.height / spread.height)
