"""Walks an SVG document and builds its drawing."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from deckkit.colors import Color
from deckkit.drawing.geometry import IDENTITY, Matrix, Outline, around, rectangle, shift
from deckkit.drawing.lettering import Artwork, Typesetter
from deckkit.drawing.model import Group, Node, Paint, Picture, Shape, Stroke, extent
from deckkit.drawing.svg import css, gradients, shapes, text, tree, values
from deckkit.drawing.svg.style import PROPERTIES, Style, inherit, reference
from deckkit.drawing.svg.tree import Document, Element
from deckkit.problems import Fault, Place, Problem
from deckkit.units import PT, Rect, Size

MOST_ELEMENTS = 1_000_000
_NOT_DRAWN = frozenset(
    (
        *("", "defs", "title", "desc", "metadata", "style", "symbol", "view", "color-profile"),
        *("clipPath", "linearGradient", "radialGradient", "pattern", "mask", "filter", "marker"),
    )
)
_EFFECTS = frozenset(
    (
        *("filter", "mask", "marker", "marker-start", "marker-mid", "marker-end"),
        *("mix-blend-mode", "vector-effect", "transform-origin", "textLength", "font"),
    )
)


@dataclass(frozen=True)
class Scene:
    """What a document draws with. `image` fetches what an <image> names, from that place."""

    typesetter: Typesetter
    image: Callable[[str, Place], Artwork]
    is_template: bool = False
    blanks: bool = False


class Reader:
    def __init__(self, document: Document, scene: Scene) -> None:
        self.document, self.scene = document, scene
        self.unit = 1.0 if scene.is_template else values.PIXEL
        self.viewport = Size(100, 100)
        self.problems: list[Problem] = []
        self.texts: list[text.TextReport] = []
        self.images: list[tuple[Artwork, Rect]] = []
        self._rules = css.read_rules(document.style_sheets)
        self._used: dict[tuple[Element, Style], tuple[Picture, int]] = {}
        self._entered: list[Element] = []
        self._count = 0

    def template(self, size: Size) -> Picture:
        """Read a template, whose units are millimetres whatever its root says."""
        self.viewport = size
        root = self.document.root
        with self._reporting(root):
            box = values.view_box(root.attributes.get("viewBox"))
            if box and box.width > 2 * max(size):
                message = (
                    f"the viewBox is {box.width:g} wide, but a template's units are millimetres"
                )
                hint = "Draw in millimetres, or save the drawing as art and place it with <image>."
                raise Fault("template", message, hint=hint)
        return Picture(tuple(self._element(root, Style(font_size=12 * PT))))

    def artwork(self) -> Artwork:
        """Read a file of art, at its own size in millimetres."""
        root = self.document.root
        with self._reporting(root):
            box = values.view_box(root.attributes.get("viewBox"))
            stated = [root.attributes.get(side, "%") for side in ("width", "height")]
            width, height = (
                0 if side.endswith(("%", "auto")) else values.length(side, self.unit)
                for side in stated
            )
            if box:
                width = width or (height * box.width / box.height) or box.width
                height = height or width * box.height / box.width
            if min(width, height) <= 0:
                raise ValueError("the drawing has neither a viewBox nor a width and a height")
            box = box or Rect(0, 0, width, height)
            self.viewport = box.size
            page = Rect(0, 0, width * self.unit, height * self.unit)
            matrix = values.fit(box, page, root.attributes.get("preserveAspectRatio"))
            drawing = Group(tuple(self._element(root, Style())), matrix)
            return Artwork(Picture((Group((drawing,), clip=rectangle(page)),)), page.size)
        return Artwork(Picture(()), Size(1, 1))

    def cascade(self, element: Element) -> Mapping[str, str]:
        return css.cascade(element, self._rules)

    def inherit(self, style: Style, given: Mapping[str, str]) -> Style:
        declared = tuple([pair for pair in given.items() if pair[0] in PROPERTIES])
        return inherit(style, declared, self.unit) if declared else style

    def length(self, given: Mapping[str, str], name: str, em: float = 0) -> float:
        if name not in given:
            return 0.0
        width, height = self.viewport
        whole = width if "x" in name or name == "width" else height
        whole = math.hypot(width, height) / math.sqrt(2) if name == "r" else whole
        return values.length(given[name], self.unit, whole, em)

    def rect(self, given: Mapping[str, str]) -> Rect:
        return Rect(*[self.length(given, name) for name in Rect._fields])

    def _reporting(self, element: Element) -> "_Reporting":
        return _Reporting(
            element, self.problems, "template" if self.scene.is_template else "syntax"
        )

    def _element(self, element: Element, parent: Style) -> Sequence[Node]:
        if element.tag in _NOT_DRAWN:
            return ()
        self._spend(1, element)
        with self._reporting(element):
            given = self.cascade(element)
            if given.get("display") == "none":
                return ()
            for name in sorted(_EFFECTS.intersection(given)):
                if given[name].strip() not in ("none", "normal", "0 0"):
                    raise NotImplementedError(f"'{name}'")
            return self._grouped(self._content(element, given, self.inherit(parent, given)), given)
        return ()

    def _content(self, element: Element, given: Mapping[str, str], style: Style) -> Sequence[Node]:
        tag = element.tag
        if tag in shapes.TAGS:
            outline = shapes.outline(tag, given, lambda name: self.length(given, name))
            return self._painted(outline, style) if outline else ()
        if tag == "text":
            return text.read(element, given, style, self)
        if tag in ("g", "a") or element is self.document.root:
            return self._children(element, style)
        if tag == "use":
            return self._use(element, given, style)
        if tag == "image":
            return self._image(element, given) if style.visibility == "visible" else ()
        if tag == "svg":
            return self._viewport(element, given, style)
        if tag == "switch":
            plain = (c for c in element.elements() if "requiredExtensions" not in c.attributes)
            chosen = next((child for child in plain if child.tag not in _NOT_DRAWN), None)
            return self._element(chosen, style) if chosen else ()
        raise NotImplementedError(f"<{tag}>")

    def _children(self, element: Element, style: Style) -> list[Node]:
        return [node for child in element.elements() for node in self._element(child, style)]

    def _grouped(self, nodes: Sequence[Node], given: Mapping[str, str]) -> Sequence[Node]:
        matrix = values.transform(given["transform"]) if "transform" in given else IDENTITY
        opacity = values.fraction(given["opacity"]) if "opacity" in given else 1.0
        if not nodes or not opacity or not (matrix.a * matrix.d - matrix.b * matrix.c):
            return ()
        if given.get("clip-path", "none") != "none":
            nodes = self._clipped(nodes, given["clip-path"])
        if matrix is IDENTITY and opacity == 1:
            return nodes
        return [Group(tuple(nodes), matrix, opacity=opacity)]

    def _painted(self, outline: Outline, style: Style) -> Sequence[Node]:
        if style.visibility != "visible":
            return ()
        fill = self._paint(style.fill, style.fill_opacity, style, outline)
        ink = self._paint(style.stroke, style.stroke_opacity, style, outline)
        stroke = Stroke(ink, *style[6:12]) if ink and style.stroke_width > 0 else None
        even_odd = style.fill_rule == "evenodd"
        if fill and stroke:
            stroke_first = style.paint_order.replace("markers", "").split()[:1] == ["stroke"]
            # Painted together in a PDF, a translucent stroke would erase the fill beneath it.
            if stroke_first or stroke.paint.alpha < 1:
                apart = [Shape(outline, fill, None, even_odd), Shape(outline, None, stroke)]
                return apart[::-1] if stroke_first else apart
        return [Shape(outline, fill, stroke, even_odd)] if fill or stroke else ()

    def _paint(
        self, paint: Color | str | None, opacity: float, style: Style, outline: Outline
    ) -> Paint | None:
        if not isinstance(paint, str):
            return paint and paint.faded(opacity)
        if paint == "currentColor":
            return style.color.faded(opacity)
        server = self._target(paint)
        if not server.tag.endswith("Gradient"):
            raise NotImplementedError(f"a fill or stroke of <{server.tag}>")
        ids = self.document.ids
        found = gradients.read(server, ids, self.cascade, outline, self.viewport, self.unit)
        return found and found._replace(alpha=found.alpha * opacity)

    def _target(self, link: str) -> Element:
        if not link.startswith("#"):
            raise NotImplementedError(f"a reference to another file, '{link}'")
        if (target := self.document.ids.get(link[1:])) is None:
            raise ValueError(f"nothing has the id '{link[1:]}'")
        if target in self._entered or len(self._entered) > tree.DEEPEST // 4:
            raise Fault("limit", f"'{link}' leads to itself, or too deep", hint="Unlink the clone.")
        return target

    def _spend(self, count: int, element: Element) -> None:
        self._count += count
        if self._count > MOST_ELEMENTS:
            message = f"the drawing expands to more than {MOST_ELEMENTS:,} elements"
            raise _TooLarge("limit", message, element.place, "Simplify it, or export it as PNG.")

    def _use(self, element: Element, given: Mapping[str, str], style: Style) -> Sequence[Node]:
        target = self._target(tree.href(element))
        if known := self._used.get((target, style)):
            picture, count = known
            self._spend(count, element)
        else:
            before = self._count
            self._entered.append(target)
            try:
                if target.tag in ("symbol", "svg"):
                    sized = {side: given[side] for side in ("width", "height") if side in given}
                    own = {**self.cascade(target), **sized}
                    picture = Picture(tuple(self._viewport(target, own, self.inherit(style, own))))
                else:
                    picture = Picture(tuple(self._element(target, style)))
                    self._used[target, style] = picture, self._count - before
            finally:
                self._entered.pop()
        x, y = self.length(given, "x"), self.length(given, "y")
        return [Group((picture,), shift(x, y)) if x or y else picture]

    def _viewport(self, element: Element, given: Mapping[str, str], style: Style) -> Sequence[Node]:
        port = self.rect({"width": "100%", "height": "100%", **given})
        if min(port.size) <= 0:
            return ()
        box = values.view_box(given.get("viewBox")) or Rect(0, 0, *port.size)
        matrix = values.fit(box, port, given.get("preserveAspectRatio"))
        outer, self.viewport = self.viewport, box.size
        content = Group(tuple(self._children(element, style)), matrix)
        self.viewport = outer
        clipped = given.get("overflow") not in ("visible", "auto")
        return [Group((content,), clip=rectangle(port) if clipped else None)]

    def _image(self, element: Element, given: Mapping[str, str]) -> Sequence[Node]:
        art = self.scene.image(tree.href(element), element.place)
        x, y, width, height = self.rect(given)
        aspect = art.size.width / art.size.height
        if "width" not in given:
            width = height * aspect if "height" in given else art.size.width / self.unit
        port = Rect(x, y, width, height if "height" in given else width / aspect)
        if min(port.size) <= 0:
            return ()
        self.images.append((art, port))
        fitting = given.get("preserveAspectRatio", "")
        placed = Group((art.picture,), values.fit(Rect(0, 0, *art.size), port, fitting))
        return [Group((placed,), clip=rectangle(port)) if "slice" in fitting else placed]

    def _clipped(self, nodes: Sequence[Node], link: str) -> Sequence[Node]:
        if (name := reference(link)) is None:
            raise NotImplementedError(f"clip-path: {link}")
        clip = self._target(name)
        given = self.cascade(clip)
        matrix = values.transform(given.get("transform", ""))
        if given.get("clipPathUnits") == "objectBoundingBox":
            first = nodes[0]
            exact = len(nodes) == 1 and isinstance(first, Shape) and first.outline.flattened()
            box = around(exact) if exact else extent(nodes) or Rect(0, 0, 0, 0)
            matrix = Matrix(box.width, 0, 0, box.height, box.x, box.y) @ matrix
        self._entered.append(clip)
        try:
            style = self.inherit(Style(), given)
            parts = [p for child in clip.elements() if (p := self._clip_part(child, style, matrix))]
            if given.get("clip-path", "none") != "none":
                nodes = self._clipped(nodes, given["clip-path"])
        finally:
            self._entered.pop()
        if not parts:
            return ()
        outline, even_odd = parts[0]
        if len(parts) > 1:
            outline = sum((each.clockwise() for each, _ in parts), Outline("", ()))
        return [Group(tuple(nodes), clip=outline, clip_even_odd=even_odd and len(parts) == 1)]

    def _clip_part(
        self, element: Element, style: Style, outer: Matrix
    ) -> tuple[Outline, bool] | None:
        self._spend(1, element)
        given = self.cascade(element)
        if element.tag in _NOT_DRAWN or given.get("display") == "none":
            return None
        style = self.inherit(style, given)
        matrix = outer @ values.transform(given.get("transform", ""))
        if element.tag == "use" and (target := self._target(tree.href(element))).tag != "use":
            offset = shift(self.length(given, "x"), self.length(given, "y"))
            return self._clip_part(target, style, matrix @ offset)
        if element.tag not in shapes.TAGS or given.get("clip-path", "none") != "none":
            raise NotImplementedError(f"this <{element.tag}> as a clip")
        outline = shapes.outline(element.tag, given, lambda name: self.length(given, name))
        return (outline.moved(matrix), style.clip_rule == "evenodd") if outline else None


class _TooLarge(Fault):
    """Ends the whole document, where any other fault skips one element."""


class _Reporting:
    """Turns whatever goes wrong in one element into a problem at its line."""

    def __init__(self, element: Element, problems: list[Problem], code: str) -> None:
        self.element, self.problems, self.code = element, problems, code

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if error is None or isinstance(error, _TooLarge):
            return False
        place = self.element.place
        if isinstance(error, Fault):
            self.problems.append(error.at(place))
        elif isinstance(error, RecursionError):
            raise _TooLarge("limit", "clones are nested too deep", place, "Unlink them.") from error
        elif isinstance(error, NotImplementedError):
            hint = (
                "Convert it to plain paths, or export that part as a PNG and place it with <image>."
            )
            self.problems.append(
                Problem("unsupported-svg", f"deckkit cannot draw {error}", place, hint)
            )
        elif isinstance(error, ValueError):
            message = f"in <{self.element.tag}>, {error}"
            self.problems.append(Problem(self.code, message, place, "Correct that attribute."))
        else:
            return False
        return True
