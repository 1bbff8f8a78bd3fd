"""Walks an SVG document and builds its drawing."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from deckkit.drawing.geometry import IDENTITY, rectangle, shift
from deckkit.drawing.lettering import Artwork, Typesetter
from deckkit.drawing.model import Group, Node, Picture
from deckkit.problems import Fault, Place, Problem, excerpt
from deckkit.svg import (
    css,
    effects,
    limits,
    markers,
    paints,
    placing,
    rasters,
    shapes,
    text,
    tree,
    values,
)
from deckkit.svg.limits import Unsupported
from deckkit.svg.style import PROPERTIES, Style, inherit
from deckkit.svg.text_box import Hole
from deckkit.svg.tree import NOT_DRAWN, Document, Element
from deckkit.svg.writer import SvgWriter
from deckkit.units import PT, Rect, Size

_WIDEST_BLEED = 12.7
_AROUND = ("-10%", "-10%", "120%", "120%")
_FAULTS = (Fault, ValueError, ArithmeticError)


@dataclass(frozen=True)
class Scene:
    """What a document draws with. `image` fetches what an <image> names, from that place."""

    typesetter: Typesetter
    image: Callable[[str, Place], Artwork]
    is_template: bool = False
    blanks: bool = False
    leaves_holes: bool = False


class Reader:
    def __init__(self, document: Document, scene: Scene) -> None:
        self.document, self.scene = document, scene
        self.unit = 1.0 if scene.is_template else values.PIXEL
        self.viewport = Size(100, 100)
        self.problems: list[Problem] = []
        self.texts: list[text.TextReport] = []
        self.holes: list[Hole] = []
        self.images: list[tuple[Artwork, Rect]] = []
        self.rasters: dict[Place, str] = {}  # What became pixels, for a note.
        self.cascade = css.Cascade(document, self.problems).of
        self.is_clipping = False  # Inside a <clipPath>, only outlines count.
        self.context: Style | None = None  # Of the path whose marker is being read.
        self.blending: Element | None = None  # The last element with a blend mode.
        self._read: dict[tuple[object, ...], Picture] = {}
        self._entered: list[Element] = []
        self._parents: dict[Element, Element] = {}
        self._shapes = self._depth = 0
        self._spare = 2 * document.count + limits.MOST_REREAD

    def template(self, size: Size) -> Picture:
        """Read a template, whose units are millimetres whatever its root says."""
        self.viewport = size
        root = self.document.root
        try:
            box = values.view_box(root.attributes.get("viewBox"))
            if box and box.width > 2 * max(size):
                message = (
                    f"the viewBox is {box.width:g} wide, but a template's units are millimetres"
                )
                hint = "Draw in millimetres, or save the drawing as art and place it with <image>."
                raise Fault("template", message, hint=hint)
        except _FAULTS as error:
            self._report(error, root)
        picture = Picture(tuple(effects.blended(self.element(root, self._root_style()), self)))
        placed = [art for art, _ in self.images] + list(self.scene.typesetter.icons.values())
        if not self.rasters and not any(rasters.has_any(art.picture) for art in placed):
            return picture
        return rasters.sharpened(picture, 1, Rect(0, 0, *size).grown(_WIDEST_BLEED))

    def artwork(self) -> Artwork:
        """Read a file of art, at its own size in millimetres."""
        root = self.document.root
        try:
            box, page = placing.natural_size(root.attributes, self.unit)
            matrix = values.fit(box, page, root.attributes.get("preserveAspectRatio"))
        except _FAULTS as error:
            self._report(error, root)
            return Artwork(Picture(()), Size(1, 1))
        self.viewport = box.size
        drawing = Group(tuple(effects.blended(self.element(root, Style()), self)), matrix)
        return Artwork(Picture((Group((drawing,), clip=rectangle(page)),), is_art=True), page.size)

    def inherit(self, style: Style, given: Mapping[str, str]) -> Style:
        if PROPERTIES.isdisjoint(given):
            return style
        declared = tuple([pair for pair in given.items() if pair[0] in PROPERTIES])
        return inherit(style, declared, self.unit, self.viewport)

    def length(self, given: Mapping[str, str], name: str, em: float = 0) -> float:
        if name not in given:
            return 0.0
        width, height = self.viewport
        whole = width if "x" in name or name == "width" else height
        whole = math.hypot(width, height) / math.sqrt(2) if name == "r" else whole
        return values.length(given[name], self.unit, whole, em)

    def rect(self, given: Mapping[str, str], em: float = 0) -> Rect:
        return Rect(*[self.length(given, name, em) for name in Rect._fields])

    def region(
        self, given: Mapping[str, str], units: str, box: Rect, default: Sequence[str] = _AROUND
    ) -> Rect:
        """Read the rectangle of a mask, filter or pattern, for a user with that bounding box."""
        sides = {n: given.get(n, side) for n, side in zip(Rect._fields, default, strict=True)}
        if given.get(units) == "userSpaceOnUse":
            return self.rect(sides)
        x, y, width, height = (values.length(side, 1, whole=1) for side in sides.values())
        across, down = box.size
        return Rect(box.x + x * across, box.y + y * down, width * across, height * down)

    def target(self, link: str, *tags: str) -> Element:
        """Return the element that a link names, which must be one of `tags` if any are given."""
        if link and not link.startswith("#"):
            hint = "Copy that element into this file, or place the whole file with <image>."
            raise Unsupported(f"a reference to another file, {excerpt(link)}", hint)
        if (target := self.document.ids.get(link[1:])) is None:
            raise ValueError(f"nothing has the id '{link[1:]}'")
        if tags and target.tag not in tags:
            raise ValueError(f"'{link}' is a <{target.tag}>, where a <{tags[0]}> is needed")
        if target in self._entered or len(self._entered) > tree.DEEPEST // 4:
            raise Fault("limit", f"'{link}' leads to itself, or too deep", hint="Unlink the clone.")
        return target

    def templated(self, element: Element) -> tuple[Mapping[str, str], Sequence[Element]]:
        """Return a gradient's, pattern's or filter's settings and content, following its href."""
        given, children = self.cascade(element), element.drawn_children()
        if link := tree.href(element):
            with self.inside(element):
                base, inherited = self.templated(self.target(link))
            return {**base, **given}, children or inherited
        return given, children

    @contextmanager
    def inside(self, element: Element) -> Iterator[None]:
        self._entered.append(element)
        try:
            yield
        finally:
            self._entered.pop()

    def shared(
        self, target: Element, read: Callable[[], Sequence[Node]], *settings: object
    ) -> Picture:
        """Read what is referred to, once for each way in which it can come out."""
        key = (target, self.viewport, self.is_clipping, self.context, *settings)
        if key in self._read:
            self.spend([self._read[key]], target)
        else:
            with self.inside(target):
                self._read[key] = Picture(tuple(read()))
        return self._read[key]

    def content_of(self, owner: Element, children: Sequence[Element] = ()) -> Picture:
        """Read a clip, mask, pattern or marker. It inherits from where it stands, not its user."""

        def read() -> list[Node]:
            style = self._style_at(owner)
            elements = children or owner.elements()
            return [node for child in elements for node in self.element(child, style)]

        outer, self.is_clipping = self.is_clipping, owner.tag == "clipPath"
        try:
            return self.shared(owner, read)
        finally:
            self.is_clipping = outer

    def rasterised(
        self,
        sketch: SvgWriter,
        body: str,
        region: Rect | None,
        nodes: Sequence[Node],
        what: str,
        element: Element,
        unseen: Sequence[Node] = (),
    ) -> list[Node]:
        """Return pixels in place of `nodes`. `unseen` is whatever else the sketch draws."""
        if region is None:
            return []
        drawn = rasters.rendered(sketch, body, region, nodes, unseen, what, element.place)
        self.spend(drawn, element)
        self.rasters[element.place] = what
        return drawn

    def spend(self, nodes: Sequence[Node], element: Element) -> None:
        """Count nodes that are drawn without being read."""
        self._shapes += limits.weight(nodes)
        if self._shapes > limits.MOST_SHAPES:
            message = f"the drawing expands to more than {limits.MOST_SHAPES:,} shapes"
            raise limits.too_large(message, element)

    def reread(self, count: int, element: Element) -> None:
        self._spare -= count
        if self._spare < 0:
            raise limits.too_large("the drawing has too many clones, or too much text", element)

    def element(self, element: Element, parent: Style) -> Sequence[Node]:
        if element.tag in NOT_DRAWN:
            return ()
        self._spare -= 1
        self._depth += 1
        try:
            if self._entered:
                self._check_clone(element)
            given = self.cascade(element)
            if given.get("display") == "none":
                return ()
            nodes = self._content(element, given, self.inherit(parent, given))
            return self.finished(nodes, element, given)
        except _FAULTS as error:
            self._report(error, element)
            return ()
        finally:
            self._depth -= 1

    def children(self, element: Element, style: Style) -> list[Node]:
        nodes: list[Node] = []
        for child in element.children:
            if not isinstance(child, str):
                nodes += self.element(child, style)
        return nodes

    def finished(
        self, nodes: Sequence[Node], element: Element, given: Mapping[str, str]
    ) -> Sequence[Node]:
        """Apply an element's effects, transform and opacity."""
        matrix = values.transform(given["transform"]) if "transform" in given else IDENTITY
        if element.tag == "use" and ("x" in given or "y" in given):  # Its clip moves with it.
            matrix @= shift(self.length(given, "x"), self.length(given, "y"))
        opacity = values.fraction(given["opacity"]) if "opacity" in given else 1.0
        opacity = 1.0 if self.is_clipping else opacity
        if not nodes or not opacity or not matrix.determinant:
            return ()
        if not effects.NAMES.isdisjoint(given):
            return effects.applied(nodes, matrix, opacity, element, given, self)
        if matrix is IDENTITY and opacity == 1:
            return nodes
        return [Group(tuple(nodes), matrix, opacity=opacity)]

    def _content(self, element: Element, given: Mapping[str, str], style: Style) -> Sequence[Node]:
        tag = element.tag
        if tag in shapes.TAGS:
            if marked := style.marker_start or style.marker_mid or style.marker_end:
                self.reread(len(given.get("d") or given.get("points", "")) // 16, element)
            outline = shapes.outline(tag, given, lambda n: self.length(given, n, style.font_size))
            if outline is None:
                return ()
            nodes = paints.painted(outline, style, element, self)
            if marked and tag in markers.TAGS and style.visibility == "visible":
                return [*nodes, *markers.along(outline, style, element, self)]
            return nodes
        if tag == "text":
            return text.read(element, given, style, self)
        if tag in ("g", "a") or element is self.document.root:
            return self.children(element, style)
        if tag in placing.BY_TAG:
            return placing.BY_TAG[tag](element, given, style, self)
        if tag == "flowRoot":
            raise Unsupported("<flowRoot>", "In Inkscape, choose Text > Convert to Text.")
        raise Unsupported(f"<{tag}>")

    def _check_clone(self, element: Element) -> None:
        if self._depth > 2 * tree.DEEPEST:
            raise limits.too_large("clones are nested too deep", element)
        self.reread(0, element)
        self._shapes += len(element.attributes.get("d", "")) // 200
        self.spend((), element)

    def _root_style(self) -> Style:
        return Style(font_size=12 * PT) if self.scene.is_template else Style()

    def _style_at(self, element: Element) -> Style:
        if not self._parents:
            self._parents = tree.parents(self.document.root)
        parent = self._parents.get(element)
        style = self._style_at(parent) if parent else self._root_style()
        return self.inherit(style, self.cascade(element))

    def _report(self, error: Exception, element: Element) -> None:
        code = "template" if self.scene.is_template else "syntax"
        self.problems.append(limits.report(error, element, code))
