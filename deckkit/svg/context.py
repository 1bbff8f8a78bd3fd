"""What every part of the SVG reader needs: the document, lengths, references and the limits."""

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from deckkit.colors import Color, parse_color
from deckkit.drawing.geometry import Matrix, Outline, shift
from deckkit.drawing.lettering import Artwork, Typesetter
from deckkit.drawing.model import Node, Picture
from deckkit.origins import Origin
from deckkit.problems import Fault, Place, Problem, excerpt
from deckkit.svg import limits, tree, values
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import PROPERTIES, InheritedStyle, inherit
from deckkit.svg.tree import Document, Element
from deckkit.units import PT, Rect, Size

FAULTS = (Fault, ValueError, ArithmeticError)  # What reading one element may raise.
_IN_EMS = re.compile(r"\de[mx]")
_TEMPLATE_STYLE = InheritedStyle(font_size=12 * PT)


class Scene(NamedTuple):
    """What a document draws with. `image` loads what an <image> at that place names."""

    typesetter: Typesetter
    image: Callable[[str, Place], Artwork]
    has_blanks: bool = False  # Whether underscores in its text are blanks.


class PrintedText(NamedTuple):
    """One <text> as it was painted, for the checks."""

    place: Place
    words: str
    origins: Sequence[Origin]
    nodes: Sequence[Node]
    problems: Sequence[Problem]
    is_plain: bool  # Filled with one colour, and not stroked.
    may_be_unseen: bool = False  # It is hidden on purpose, or drawn only as a pattern or a mask.


class PlacedImage(NamedTuple):
    """One <image> as it was placed, for the checks."""

    art: Artwork
    port: Rect
    link: str
    place: Place


@dataclass(slots=True)
class Findings:
    """All that reading some elements gives, besides their drawing."""

    problems: list[Problem] = field(default_factory=list)
    texts: list[PrintedText] = field(default_factory=list)
    images: list[PlacedImage] = field(default_factory=list)
    outlines: list[tuple[Outline, Element]] = field(default_factory=list)  # A template's shapes.
    references: dict[str, Element | None] = field(default_factory=dict)  # Those followed, by id.
    blended: Element | None = None  # The last element with a blend mode.
    is_box_inexact: bool = False  # The bounding box of what was painted may not be SVG's.
    shapes: int = 0  # This and `reads` count towards the limits.
    reads: int = 0


@dataclass(slots=True)
class Context:
    document: Document
    scene: Scene
    cascade: Callable[[Element], Mapping[str, str]]
    # Clips, patterns and markers hold elements too. Their modules cannot import the reader.
    read_element: Callable[[Element, InheritedStyle, "Context"], Sequence[Node]]
    viewport: Size
    found: Findings = field(default_factory=Findings)
    is_clipping: bool = False  # Inside a <clipPath>, only outlines count.
    is_measuring: bool = False  # For a bounding box, unpainted outlines count too.
    marked_style: InheritedStyle | None = None  # Of the path whose marker is being read.
    depth: int = 0
    entered: list[Element] = field(default_factory=list)  # The references being followed.
    _pictures: dict[tuple[object, ...], Picture] = field(default_factory=dict)

    @property
    def unit(self) -> float:
        """The document's unit of length, in millimetres."""
        return 1.0 if self.document.is_template else values.PIXEL

    @property
    def root_style(self) -> InheritedStyle:
        return _TEMPLATE_STYLE if self.document.is_template else InheritedStyle()

    def fresh(self) -> "Context":
        """Return a context for the same document, in which nothing has been read yet."""
        return Context(self.document, self.scene, self.cascade, self.read_element, self.viewport)

    def inherit(self, style: InheritedStyle, given: Mapping[str, str]) -> InheritedStyle:
        if PROPERTIES.isdisjoint(given):
            return style
        declared = tuple([pair for pair in given.items() if pair[0] in PROPERTIES])
        return inherit(style, declared, self.unit, self.viewport)

    def style_of(self, element: Element) -> InheritedStyle:
        """Return the style that an element has where it is written."""
        style = self.root_style
        for each in (*self.document.ancestors(element), element):
            style = self.inherit(style, self.cascade(each))
        return style

    def em(self, element: Element, *lengths: str) -> float:
        """Return an element's font size if one of the lengths needs it, and otherwise 0."""
        return self.style_of(element).font_size if _IN_EMS.search(" ".join(lengths)) else 0

    def inherited(self, element: Element, name: str, default: str) -> str:
        """Return a rare inherited property, which `InheritedStyle` does not hold."""
        outwards = map(self.cascade, [element, *reversed(self.document.ancestors(element))])
        return next((given[name].strip() for given in outwards if name in given), default)

    def color(self, element: Element, text: str) -> Color:
        is_current = text.strip().lower() == "currentcolor"
        return self.style_of(element).color if is_current else parse_color(text)

    def transform(
        self, element: Element, given: Mapping[str, str], name: str, box: Rect | None = None
    ) -> Matrix:
        """Read a transform, about its `transform-origin` in that box, or else in the viewport."""
        matrix = values.transform(given.get(name, ""))
        origin = given.get("transform-origin", "").strip()
        if origin in ("", "none", "normal"):
            if box is None:
                return matrix
            origin = "0 0"
        box = box or Rect(0, 0, *self.viewport)
        x, y = values.origin(origin, box, self.unit, self.em(element, origin))
        return shift(x, y) @ matrix @ shift(-x, -y)

    def length(self, given: Mapping[str, str], name: str, em: float = 0) -> float:
        if name not in given:
            return 0.0
        width, height = self.viewport
        whole = width if "x" in name or name == "width" else height
        whole = math.hypot(width, height) / math.sqrt(2) if name == "r" else whole
        return values.length(given[name], self.unit, whole, em)

    def rect(self, given: Mapping[str, str], em: float = 0) -> Rect:
        return Rect(*[self.length(given, name, em) for name in Rect._fields])

    def target(self, link: str, *tags: str) -> Element:
        """Return the element that a link names, which must be one of `tags` if any are given."""
        if link and not link.startswith("#"):
            hint = "Copy that element into this file, or place the whole file with <image>."
            raise Unsupported(f"a reference to another file, {excerpt(link)}", hint)
        if (target := self.document.ids.get(link[1:])) is None:
            raise ValueError(f"nothing has the id '{link[1:]}'")
        if tags and target.tag not in tags:
            raise ValueError(f"'{link}' is a <{target.tag}>, where a <{tags[0]}> is needed")
        if target in self.entered or len(self.entered) > tree.DEEPEST // 4:
            raise Fault("limit", f"'{link}' leads to itself, or too deep", hint="Unlink the clone.")
        self.found.references[link[1:]] = target
        return target

    @contextmanager
    def inside(self, element: Element) -> Iterator[None]:
        self.entered.append(element)
        try:
            yield
        finally:
            self.entered.pop()

    @contextmanager
    def within(self, viewport: Size) -> Iterator[None]:
        outer, self.viewport = self.viewport, viewport
        try:
            yield
        finally:
            self.viewport = outer

    def read_all(self, elements: Sequence[Element], style: InheritedStyle) -> list[Node]:
        return [node for each in elements for node in self.read_element(each, style, self)]

    def read_once(
        self, target: Element, read: Callable[[], Sequence[Node]], *settings: object
    ) -> Picture:
        """Read the target of a reference, once for each way in which it can come out."""
        key: tuple[object, ...] = (
            target,
            self.viewport,
            self.is_clipping,
            self.is_measuring,
            self.marked_style,
        )
        key = (*key, *settings)
        if key in self._pictures:
            self.count_shapes([self._pictures[key]], target)
        else:
            with self.inside(target):
                self._pictures[key] = Picture(tuple(read()))
        return self._pictures[key]

    def content_of(self, owner: Element, children: Sequence[Element] = ()) -> Picture:
        """Read a clip, mask, pattern or marker. It inherits from its parents, not its user."""

        def read() -> list[Node]:
            holder = self.document.ancestors(children[0])[-1] if children else owner
            return self.read_all(children or owner.elements(), self.style_of(holder))

        outer, self.is_clipping = self.is_clipping, owner.tag == "clipPath"
        try:
            return self.read_once(owner, read)
        finally:
            self.is_clipping = outer

    def count_shapes(self, nodes: Sequence[Node], element: Element) -> None:
        """Count nodes that are drawn without being read, such as a clone's."""
        self.found.shapes += limits.weight(nodes)
        if self.found.shapes > limits.MOST_SHAPES:
            message = f"the drawing expands to more than {limits.MOST_SHAPES:,} shapes"
            raise limits.too_large(message, element)

    def count_reads(self, count: int, element: Element) -> None:
        """Count work that costs about as much as reading so many elements."""
        self.found.reads += count
        if self.found.reads > limits.most_reads(self.document):
            raise limits.too_large("the drawing has too many clones, or too much text", element)

    def add(self, other: Findings, element: Element) -> None:
        """Take in what was found in a fresh context, on reading this element."""
        found = self.found
        found.problems += other.problems
        found.texts += other.texts
        found.images += other.images
        found.outlines += other.outlines
        found.blended = other.blended or found.blended
        found.shapes += other.shapes
        self.count_shapes((), element)
        self.count_reads(other.reads, element)

    def report(self, error: Exception, element: Element) -> None:
        """Turn what went wrong in one element into a problem at its line."""
        if isinstance(error, limits.TooLarge):
            raise error
        if isinstance(error, Fault):
            self.found.problems.append(error.at(element.place))
            return
        code = "template" if self.document.is_template else "syntax"
        reason = error if isinstance(error, ValueError) else "a number is too large or too small"
        message, hint = f"in <{element.tag}>, {reason}", "Correct that attribute."
        self.found.problems.append(Problem(code, message, element.place, hint))
